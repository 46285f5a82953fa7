//! The general solver on random solvable boards, and on ten times their cells.

use std::fs;

use anyhow::{Context, Result};
use gridlight_lights::{Board, Pattern, Puzzle, Rules, Size};
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::timing::{cpu_time_and_memory, gridlight, time_process};

/// The sides, whether the edges wrap, the holes in a hundred cells, and the colours.
const CASES: [([usize; 2], bool, u32, u8); 3] =
    [([1000, 3162], true, 0, 2), ([300, 949], false, 10, 2), ([300, 949], false, 10, 3)];

pub fn measure() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!(
        "| side | rules | holes | `solve --any` | memory |\n| ---: | --- | ---: | ---: | ---: |"
    );
    for (sides, wrap, holes, colours) in CASES {
        for side in sides {
            let board = solvable_board(
                Size::square(side)?,
                holes,
                Rules::new(colours, wrap, Pattern::default()),
            )?;
            fs::write(folder.path().join("board.txt"), board.to_string())?;
            let rules = format!("--colours {colours}{}", if wrap { " --wrap" } else { "" });
            let (time, mebibytes) = cpu_time_and_memory(
                &format!("solve board.txt {rules} --any -o out.txt"),
                folder.path(),
            )?;
            time_process(
                gridlight(&format!("verify board.txt {rules} --presses out.txt"))
                    .current_dir(&folder),
            )?;
            println!("| {side} | `{rules}` | {holes}% | {time:.1?} | {mebibytes} MiB |");
        }
    }
    Ok(())
}

/// The lights that random presses leave.
fn solvable_board(size: Size, holes: u32, rules: Rules) -> Result<Board> {
    let mut random = Pcg64::new(1, 0);
    let cells = (0..size.cells()).map(|_| (random.next_u32() % 100 >= holes).then_some(0));
    let dark = Board::new(size, cells.collect()).context("a board")?;
    let presses = dark.with_digits(|_| (random.next_u32() % u32::from(rules.colours)) as u8);
    Ok(Puzzle::new(dark, rules)?.after(&presses)?)
}
