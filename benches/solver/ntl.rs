//! Our whole process beside the GCD alone of the textbook method on NTL.

use std::{
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use crate::timing::{gridlight, medians, time_process};

const SIDES: [usize; 1] = [100_000];

pub fn compare() -> Result<()> {
    let peer = printed(&mut Command::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/peers/build-ntl"
    )))?;
    let folder = tempfile::tempdir()?;
    println!(
        "| N | NTL, GCD alone | Gridlight, whole process | ratio |\n| ---: | ---: | ---: | ---: |"
    );
    for side in SIDES {
        let mut solve = gridlight(&format!("solve --size {side} --first-row -o row.txt"));
        let [ntl, ours] = medians([&mut || gcd_time(&peer, side), &mut || {
            time_process(solve.current_dir(&folder))
        }])?;
        time_process(
            gridlight(&format!(
                "verify --size {side} --first-row --presses row.txt"
            ))
            .current_dir(&folder),
        )?;
        println!(
            "| {side} | {ntl:.1?} | {ours:.1?} | {:.1} |",
            ntl.div_duration_f64(ours)
        );
    }
    Ok(())
}

/// The peer prints N, the nullity and its seconds.
fn gcd_time(peer: &str, side: usize) -> Result<Duration> {
    let line = printed(Command::new(peer).arg(side.to_string()))?;
    let (_, seconds) = line.rsplit_once(' ').context("the peer printed no time")?;
    Ok(Duration::from_secs_f64(seconds.parse()?))
}

fn printed(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?.trim().into())
}
