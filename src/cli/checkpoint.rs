//! The file that lets a proof go on after it was stopped: a header, then a journal of its findings.
//!
//! Each entry is its length, the length's CRC-32 and its own, all in four little-endian bytes, and
//! then its postcard encoding. Once the proof is complete, one entry with the answer replaces them.

use std::{
    fs::{File, TryLockError},
    io::{self, BufRead, BufReader, ErrorKind, Read, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{Bits, Finding, Grid, Proof, Size, presses_from_first_row};
use serde::{Deserialize, Serialize};

use super::{output, sizes::label};

const FORMAT: &str = "gridlight checkpoint 1";

#[derive(Serialize, Deserialize)]
enum Entry {
    Finding(Finding),
    Proven { first_row: Vec<u64> },
}

pub struct Checkpoint {
    path: PathBuf,
    file: File,
}

pub enum Opened {
    Unfinished(Checkpoint),
    Proven(Grid),
}

impl Checkpoint {
    /// Starts the checkpoint of a size, or merges what it holds into a fresh proof.
    pub fn open(folder: &Path, size: Size, proof: &mut Proof) -> Result<Opened> {
        let path = folder.join(format!("{}.checkpoint", label(size)));
        Self::resume(path.clone(), size, proof)
            .with_context(|| format!("cannot use {}", path.display()))
    }

    fn resume(path: PathBuf, size: Size, proof: &mut Proof) -> Result<Opened> {
        if !path.try_exists()? {
            output::write(Some(&path), |out| out.write_all(header(size).as_bytes()))?;
        }
        let file = File::options().read(true).append(true).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another search is using it"),
            locked => locked?,
        }
        let mut reader = BufReader::new(&file);
        check_header(&mut reader, size)?;
        loop {
            let end = reader.stream_position()?;
            let damaged =
                || format!("it is damaged at byte {end}. Delete it to start this size again");
            match read_entry(&mut reader).with_context(damaged)? {
                Some(Entry::Finding(finding)) => proof.merge(finding).with_context(damaged)?,
                Some(Entry::Proven { first_row }) => {
                    return witness(size, first_row).with_context(damaged);
                }
                None => {
                    // A kill can leave the last entry short. Its unit is simply done again.
                    file.set_len(end)?;
                    return Ok(Opened::Unfinished(Self { path, file }));
                }
            }
        }
    }

    pub fn append(&mut self, findings: &[Finding]) -> Result<()> {
        let written = findings
            .iter()
            .try_for_each(|finding| write_entry(&mut self.file, &Entry::Finding(finding.clone())));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn finish(self, presses: &Grid) -> Result<()> {
        output::write(Some(&self.path), |out| {
            out.write_all(header(presses.size()).as_bytes())?;
            write_entry(out, &Entry::Proven { first_row: presses.row(0).into_words() })
        })
    }
}

fn header(size: Size) -> String {
    format!("{FORMAT}\nall lights {size}\n")
}

fn check_header(reader: &mut impl BufRead, size: Size) -> Result<()> {
    for expected in header(size).lines() {
        let mut line = Vec::new();
        reader.take(80).read_until(b'\n', &mut line)?;
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        ensure!(line == expected, "its header says {line:?} where this search needs {expected:?}");
    }
    Ok(())
}

fn witness(size: Size, first_row: Vec<u64>) -> Result<Opened> {
    let mut lights = Grid::lit(size);
    let presses =
        presses_from_first_row(lights.clone(), &Bits::from_words(first_row, size.width()));
    lights.press_all(&presses);
    ensure!(lights.count() == 0, "its answer is no solution");
    Ok(Opened::Proven(presses))
}

fn write_entry(out: &mut dyn Write, entry: &Entry) -> io::Result<()> {
    let bytes = postcard::to_stdvec(entry).map_err(io::Error::other)?;
    let len = u32::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes();
    out.write_all(&[&len, &checksum(&len), &checksum(&bytes), &bytes[..]].concat())
}

/// `None` at the end of the file, or of its whole entries.
fn read_entry(reader: &mut impl Read) -> Result<Option<Entry>> {
    let mut numbers = [[0; 4]; 3];
    match reader.read_exact(numbers.as_flattened_mut()) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
        read => read?,
    }
    let [len, len_checksum, entry_checksum] = numbers;
    // A damaged length could otherwise pass for an entry that a kill cut short.
    ensure!(checksum(&len) == len_checksum, "an entry's length is wrong");
    let (len, mut bytes) = (u32::from_le_bytes(len), Vec::new());
    if reader.take(len.into()).read_to_end(&mut bytes)? < len as usize {
        return Ok(None);
    }
    ensure!(checksum(&bytes) == entry_checksum, "an entry's checksum is wrong");
    Ok(Some(postcard::from_bytes(&bytes)?))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
