//! The tables of the OEIS, and the terms beyond them.

use std::ops::RangeInclusive;

use anyhow::Result;

use crate::timing::{gridlight, time_and_memory, time_process};

/// The sizes up to 200 beyond the published ones, without the four hardest.
const NEW_SIZES: [RangeInclusive<usize>; 5] =
    [79..=122, 124..=130, 132..=158, 160..=190, 192..=200];

pub fn measure() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| command | time | memory |\n| --- | ---: | ---: |");
    let new = NEW_SIZES.map(|it| format!("fewest {}..{} --witness .", it.start(), it.end()));
    for command in ["nullity 1..25000", "fewest 1..78"].map(String::from).iter().chain(&new) {
        let (time, mebibytes) = time_and_memory(command, folder.path())?;
        println!("| `{command}` | {time:.1?} | {mebibytes} MiB |");
    }
    for side in NEW_SIZES.into_iter().flatten() {
        time_process(
            gridlight(&format!("verify --size {side} --presses {side}.txt")).current_dir(&folder),
        )?;
    }
    Ok(())
}
