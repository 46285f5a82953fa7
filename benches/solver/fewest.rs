//! The fewest presses: on boards with holes beside CP-SAT, and on tilings, which have many ties.

use std::{fs, path::Path, process::Command, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{Pattern, Rules};

use crate::{
    boards::solvable_board,
    timing::{cpu_time_and_memory, gridlight, medians, peer, printed, time_process},
};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/cp_sat.py");
const PEER_SECONDS: &str = "10";

const TILINGS: [&str; 4] = [
    "--size 9 --colours 3 --pattern square --wrap",
    "--size 99 --colours 3 --pattern square --wrap",
    "--size 315 --colours 3 --pattern square --wrap",
    "--size 80 --wrap",
];

pub fn compare() -> Result<()> {
    let python = peer("install-from-pypi ortools==9.15.6755")?;
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    println!("| colours | holes | presses | CP-SAT | `solve --fewest` | ratio |");
    println!("| ---: | ---: | ---: | ---: | ---: | ---: |");
    for colours in [2, 3] {
        for holes in [50, 45, 40, 35, 30] {
            let arguments = write_board(100, holes, colours, folder)?;
            let solve = &mut || Ok(cpu_time_and_memory(&arguments, folder)?.0);
            let [ours] = medians([solve])?;
            let count = verified_count(colours, folder)?;
            let (is_proven, theirs) = cp_sat(&python, colours, count, folder)?;
            let (theirs, ratio) = match is_proven {
                true => (format!("{theirs:.2?}"), format!("{:.0}", theirs.div_duration_f64(ours))),
                false => (format!("unproven after {theirs:.0?}"), String::new()),
            };
            println!("| {colours} | {holes}% | {count} | {theirs} | {ours:.0?} | {ratio} |");
        }
    }

    println!("\n| puzzle | `solve --fewest` | memory |\n| --- | ---: | ---: |");
    let measure = |name: &str, arguments: &str| -> Result<()> {
        let (time, mebibytes) = cpu_time_and_memory(arguments, folder)?;
        println!("| {name} | {time:.2?} | {mebibytes} MiB |");
        Ok(())
    };
    for (colours, holes) in [(2, 30), (2, 50), (3, 30), (3, 50)] {
        for side in [100, 316] {
            let name = format!("{side}², {holes}% holes, {colours} colours");
            measure(&name, &write_board(side, holes, colours, folder)?)?;
            verified_count(colours, folder)?;
        }
    }
    for puzzle in TILINGS {
        measure(&format!("`{puzzle}`"), &format!("solve {puzzle} --fewest -o out.txt"))?;
    }
    Ok(())
}

/// Returns the arguments that solve it. With those, the command fails unless it has the proof.
fn write_board(side: usize, holes: usize, colours: u8, folder: &Path) -> Result<String> {
    let rules = Rules::new(colours, false, Pattern::default());
    let board = solvable_board(side, side * side * holes / 100, rules)?;
    fs::write(folder.join("board.txt"), board.to_string())?;
    Ok(format!("solve board.txt --colours {colours} --fewest -o out.txt"))
}

fn verified_count(colours: u8, folder: &Path) -> Result<u32> {
    let verify = format!("verify board.txt --colours {colours} --presses out.txt");
    time_process(gridlight(&verify).current_dir(folder))?;
    Ok(fs::read_to_string(folder.join("out.txt"))?.chars().filter_map(|it| it.to_digit(10)).sum())
}

/// Whether the peer proves our count, and its CPU time. Our count must lie within its bounds.
fn cp_sat(python: &str, colours: u8, ours: u32, folder: &Path) -> Result<(bool, Duration)> {
    let mut command = Command::new(python);
    command.args([SCRIPT, "board.txt", &colours.to_string(), PEER_SECONDS]);
    let line = printed(command.current_dir(folder))?;
    let [count, lower_bound, seconds] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("the peer printed {line:?}");
    };
    let bounds =
        lower_bound.parse().context("the peer's bound")?..=count.parse().unwrap_or(u32::MAX);
    ensure!(bounds.contains(&ours), "we have {ours} presses, and the peer {bounds:?}");
    Ok((bounds.start() == bounds.end(), Duration::from_secs_f64(seconds.parse()?)))
}
