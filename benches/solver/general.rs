//! Elimination on random solvable boards, beside the first release, and on ten times their cells.

use std::fs;

use anyhow::Result;
use gridlight_lights::Rules;

use crate::{
    boards::solvable_board,
    timing::{cpu_time_and_memory, cpu_time_and_memory_of, gridlight, medians, peer, printed},
};

/// The pattern, the colours, and the holes in a hundred cells.
const CASES: [(&str, u8, usize); 6] = [
    ("knight", 2, 0),
    ("diagonal", 2, 0),
    ("plus", 4, 0),
    ("plus", 6, 0),
    ("plus", 2, 10),
    ("plus", 3, 10),
];

pub fn compare() -> Result<()> {
    let (release, folder) = (peer("build-first-release")?, tempfile::tempdir()?);
    let folder = folder.path();
    println!("| side | rules | holes | first release, one run | now | ratio |");
    println!("| ---: | --- | ---: | ---: | ---: | ---: |");
    for (side, (pattern, colours, holes)) in
        [949, 3000].into_iter().flat_map(|side| CASES.map(|it| (side, it)))
    {
        let board = solvable_board(
            side,
            side * side * holes / 100,
            Rules::new(colours, false, pattern.parse()?),
        )?;
        fs::write(folder.join("board.txt"), board.to_string())?;
        let rules = format!("--pattern {pattern} --colours {colours}");
        let (solve, mut peak) = (format!("solve board.txt {rules} --any -o out.txt"), 0);
        let before = cpu_time_and_memory_of(&release, &solve, folder);
        let [now] = medians([&mut || {
            cpu_time_and_memory(&solve, folder).inspect(|it| peak = it.1).map(|it| it.0)
        }])?;
        printed(
            gridlight(&format!("verify board.txt {rules} --presses out.txt")).current_dir(folder),
        )?;
        let (before, ratio) = match before {
            Ok((time, peak)) => {
                (format!("{time:.2?}, {peak} MiB"), format!("{:.1}", time.div_duration_f64(now)))
            }
            Err(error) if error.to_string().contains("too large") => {
                ("refused".into(), String::new())
            }
            Err(error) => return Err(error),
        };
        println!("| {side} | `{rules}` | {holes}% | {before} | {now:.2?}, {peak} MiB | {ratio} |");
    }
    Ok(())
}
