//! The tables of the OEIS, and the terms beyond them.

use anyhow::Result;

use crate::timing::{gridlight, time_and_memory, time_process};

const COMMANDS: [&str; 3] = ["nullity 1..25000", "fewest 1..78", "fewest 79..122 --witness ."];

pub fn measure() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| command | time | memory |\n| --- | ---: | ---: |");
    for command in COMMANDS {
        let (time, mebibytes) = time_and_memory(command, folder.path())?;
        println!("| `{command}` | {time:.1?} | {mebibytes} MiB |");
    }
    for side in 79..=122 {
        time_process(
            gridlight(&format!("verify --size {side} --presses {side}.txt")).current_dir(&folder),
        )?;
    }
    Ok(())
}
