//! Commands that must stay small or end in time, whatever they are given.

use std::{fs, process::Command};

use anyhow::{Result, ensure};
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::timing::{cpu_time_and_memory_of, gridlight, time};

pub fn measure() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("boards.txt"), "01/11\n".repeat(1_000_000))?;
    fs::write(folder.path().join("lists.txt"), dense_button_lists(400, 300))?;
    // Status 1 only says that some puzzle has no solution.
    let script = "ulimit -v 204800; \"$@\" >/dev/null 2>&1; test $? -le 1";
    fs::write(folder.path().join("capped.sh"), script)?;

    println!("| command, under `ulimit -v 204800` | CPU time | memory |\n| --- | ---: | ---: |");
    for job in ["solve boards.txt", "solve lists.txt", "nullity 4000000000x5"] {
        let arguments = format!("capped.sh {} {job}", env!("CARGO_BIN_EXE_gridlight"));
        let (time, mebibytes) = cpu_time_and_memory_of("sh", &arguments, folder.path())?;
        println!("| `{job}` | {time:.2?} | {mebibytes} MiB |");
    }

    println!("\n| command, with `--deadline 1` | status 3 after |\n| --- | ---: |");
    for job in ["solve --size 9000 --pattern knight --colours 6", "solve --size 131 --fewest"] {
        let time = time(|| run_out_of_time(&mut gridlight(&format!("{job} --deadline 1"))))?;
        println!("| `{job}` | {time:.2?} |");
    }
    Ok(())
}

fn run_out_of_time(command: &mut Command) -> Result<()> {
    let status = command.output()?.status;
    ensure!(status.code() == Some(3), "{command:?} ended with {status}");
    Ok(())
}

/// Each list has a button for each light, and each button turns about half of them.
fn dense_button_lists(count: usize, lights: usize) -> String {
    let mut random = Pcg64::new(1, 0);
    let mut button = |_| {
        let turned = (0..lights).filter(|_| random.next_u32().is_multiple_of(2));
        format!(" ({})", Vec::from_iter(turned.map(|light| light.to_string())).join(","))
    };
    let buttons: String = (0..lights).map(&mut button).collect();
    format!("[{}]{buttons}\n", "#".repeat(lights)).repeat(count)
}
