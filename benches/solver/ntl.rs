//! Our whole process beside the GCD alone of the textbook method on NTL.

use std::{path::Path, process::Command, time::Duration};

use anyhow::{Context, Result};
use plotters::prelude::{IntoLogRange, SeriesLabelPosition};

use crate::{
    chart::{self, Axis},
    timing::{gridlight, medians, peer, printed, time_process},
};

const SIDES: [usize; 6] = [10_000, 100_000, 1_000_000, 1_000_001, 10_000_000, 10_000_001];

/// The peer would take too long on these.
const GIANT_SIDES: [usize; 2] = [100_000_000, 1_000_000_000];

pub fn compare() -> Result<()> {
    let peer = peer("build-ntl")?;
    let folder = tempfile::tempdir()?;
    let run = |arguments: String| time_process(gridlight(&arguments).current_dir(&folder));
    let solve = |side| run(format!("solve --size {side} --first-row -o row.txt"));
    let verify = |side| run(format!("verify --size {side} --first-row --presses row.txt"));
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    println!("| N | NTL, GCD alone | `solve`, whole process | ratio | `verify` |");
    println!("| ---: | ---: | ---: | ---: | ---: |");
    for side in SIDES {
        let [ntl, solve, verify] =
            medians([&mut || gcd_time(&peer, side), &mut || solve(side), &mut || verify(side)])?;
        println!(
            "| {side} | {ntl:.1?} | {solve:.1?} | {:.1} | {verify:.1?} |",
            ntl.div_duration_f64(solve)
        );
        theirs.push((side, ntl));
        ours.push((side, solve));
    }
    for side in GIANT_SIDES {
        let [solve, verify] = medians([&mut || solve(side), &mut || verify(side)])?;
        println!("| {side} | | {solve:.1?} | | {verify:.1?} |");
        ours.push((side, solve));
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed.svg");
    plot(&path, [("NTL, GCD alone", theirs), ("Gridlight, whole process", ours)])?;
    println!("\nThe plot is {}.", path.display());
    Ok(())
}

/// The peer prints N, the nullity and its seconds.
fn gcd_time(peer: &str, side: usize) -> Result<Duration> {
    let line = printed(Command::new(peer).arg(side.to_string()))?;
    let (_, seconds) = line.trim().rsplit_once(' ').context("the peer printed no time")?;
    Ok(Duration::from_secs_f64(seconds.parse()?))
}

fn plot(path: &Path, series: [(&str, Vec<(usize, Duration)>); 2]) -> Result<()> {
    let axes = [
        Axis { name: "N", range: (1e4..1.01e9).log_scale(), label: |side| format!("{side:.0e}") },
        Axis {
            name: "seconds",
            range: (1e-4..1.01e2).log_scale(),
            label: |seconds| format!("{seconds:.*}", (-seconds.log10()).round() as usize),
        },
    ];
    let point = |(side, time): (usize, Duration)| (side as f64, time.as_secs_f64());
    let lines = series.map(|(name, times)| (name, times.into_iter().map(point).collect()));
    chart::draw(path, axes, lines.into(), SeriesLabelPosition::UpperLeft)
}
