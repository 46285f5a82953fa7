//! Our whole process on a random dense system, beside the elimination alone in M4RI or FLINT.

use std::{fs, process::Command, time::Duration};

use anyhow::Result;
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::timing::{cpu_time_and_memory, gridlight, medians, peer, printed};

/// The peer, the colours, and the number of buttons and lights, which the second time makes ten times the entries.
const CASES: [(&str, u8, [usize; 2]); 2] =
    [("M4RI", 2, [20_000, 63_246]), ("FLINT", 3, [3000, 9487])];

pub fn compare() -> Result<()> {
    let (program, folder) = (peer("build-dense")?, tempfile::tempdir()?);
    println!("| system | peer, elimination alone | `solve`, whole process | ratio | memory |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for (name, colours, [side, larger]) in CASES {
        let puzzle = format!("--matrix matrix --colours {colours}");
        let mut mebibytes = 0;
        let mut solve = || {
            let arguments = format!("solve {puzzle} --any --threads 1 -o out.txt");
            cpu_time_and_memory(&arguments, folder.path())
                .inspect(|it| mebibytes = it.1)
                .map(|it| it.0)
        };
        let verify = || {
            printed(gridlight(&format!("verify {puzzle} --presses out.txt")).current_dir(&folder))
        };
        let mut eliminate = || {
            let seconds = printed(
                Command::new(&program).args([side, colours.into()].map(|it| it.to_string())),
            )?;
            Ok(Duration::from_secs_f64(seconds.trim().parse()?))
        };
        fs::write(folder.path().join("matrix"), random_matrix(side, colours))?;
        let [theirs, ours] = medians([&mut eliminate, &mut solve])?;
        verify()?;
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "| {side}², {colours} colours | {name}, {theirs:.2?} | {ours:.2?} | {ratio:.1} | {mebibytes} MiB |"
        );

        fs::write(folder.path().join("matrix"), random_matrix(larger, colours))?;
        let (time, mebibytes) = cpu_time_and_memory(
            &format!("solve {puzzle} --any --threads 1 -o out.txt"),
            folder.path(),
        )?;
        verify()?;
        println!("| {larger}², one run | | {time:.2?} | | {mebibytes} MiB |");
    }
    Ok(())
}

/// A raw PBM image for two colours, and otherwise text. The first button turns every light, so that there
/// is a solution; the work is the same.
fn random_matrix(side: usize, colours: u8) -> Vec<u8> {
    let mut random = Pcg64::new(1, 0);
    if colours == 2 {
        let mut rows = vec![u8::MAX; side * side.div_ceil(8)];
        random.fill_bytes(&mut rows[side.div_ceil(8)..]);
        return [format!("P4\n{side} {side}\n").into_bytes(), rows].concat();
    }
    let entry = |entry: usize| {
        let digit = if entry < side { 1 } else { (random.next_u32() % u32::from(colours)) as u8 };
        [b'0' + digit, if (entry + 1).is_multiple_of(side) { b'\n' } else { b' ' }]
    };
    (0..side * side).flat_map(entry).collect()
}
