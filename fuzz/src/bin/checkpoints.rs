//! Fuzzes the checkpoint files of a search for the fewest presses. One that is refused must be left
//! as it was, and one that opens must still give a solution.

#![no_main]

use std::{fs, sync::LazyLock};

use gridlight::prover::Prover;
use gridlight_lights::{Outcome, Rules, Size, Task, Unwatched};
use tempfile::TempDir;

/// An input of more bytes than this is read as a checkpoint of the 65 × 65 board, whose search
/// takes a second to start. A shorter one is read as one of 9 × 9.
const SHORT: usize = 512;

static FOLDER: LazyLock<TempDir> =
    LazyLock::new(|| TempDir::new_in(concat!(env!("CARGO_MANIFEST_DIR"), "/target")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let side = if bytes.len() > SHORT { 65 } else { 9 };
    let task = || Task::dark(Size::square(side).unwrap(), Rules::default(), None).unwrap();
    let (path, bytes) =
        (FOLDER.path().join(format!("{side}.checkpoint")), with_valid_checksums(bytes));
    fs::write(&path, &bytes).unwrap();

    let mut prover = Prover::new(task(), &Unwatched).unwrap();
    if prover.resume(FOLDER.path(), |_| Ok(())).is_err() {
        assert_eq!(fs::read(&path).unwrap(), bytes);
        return;
    }
    let next = prover.unfinished().and_then(|proof| proof.work(proof.units().next()?).ok());
    next.into_iter().for_each(|finding| prover.merge(finding).unwrap());
    assert!(prover.lower_bound() <= prover.count());
    assert_eq!(task().check(prover.presses(), &Unwatched), Ok(Outcome::Correct));
});

/// Makes the checksums of whole entries right, or no change would get past them.
fn with_valid_checksums(bytes: &[u8]) -> Vec<u8> {
    let mut file = bytes.to_vec();
    let header = bytes.split_inclusive(|&byte| byte == b'\n').take(2);
    let mut rest = &mut file[header.map(<[u8]>::len).sum()..];
    while let Some((numbers, after)) = rest.split_first_chunk_mut::<12>() {
        let [len, len_checksum, checksum] = numbers.as_chunks_mut::<4>().0 else { unreachable!() };
        let Some((entry, after)) = after.split_at_mut_checked(u32::from_le_bytes(*len) as usize)
        else {
            break;
        };
        *len_checksum = crc32fast::hash(len).to_le_bytes();
        *checksum = crc32fast::hash(entry).to_le_bytes();
        rest = after;
    }
    file
}
