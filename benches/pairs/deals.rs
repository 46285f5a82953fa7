//! Measures how long a Link Pairs deal takes under each gravity, and whether its equal tiles lie
//! side by side as often as on a random board.

use std::time::Instant;

use anyhow::{Context, Result};
use gridlight_games::link_pairs::{Board, Deal, Gravity};

use crate::{TIME_HEADINGS, check_solution, time_columns};

pub fn measure(width: u32, height: u32, deals: u32) -> Result<()> {
    println!("| gravity | cleared | {TIME_HEADINGS} | equal neighbours, against chance |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for gravity in Gravity::all() {
        let mut deal = Deal::new(width, height);
        deal.gravity = gravity;
        let (mut times, mut equal, mut by_chance) = (Vec::new(), 0.0, 0.0);
        for number in 0..deals {
            let seed = format!("{gravity}-{number}");
            let start = Instant::now();
            let (board, moves) = deal.draw(&seed)?;
            times.push(start.elapsed());
            equal += equal_neighbours(&board) as f64;
            by_chance += expected_equal_neighbours(&board);
            check_solution(board, &moves).with_context(|| format!("seed {seed}"))?;
        }
        println!("| `{gravity}` | {deals} | {} | {:.2} |", time_columns(times), equal / by_chance);
    }
    Ok(())
}

fn equal_neighbours(board: &Board) -> usize {
    let (cells, width) = (board.cells(), board.width() as usize);
    let across = cells.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let down = cells.iter().zip(&cells[width..]);
    across.chain(down).filter(|(one, other)| one == other).count()
}

/// The mean over all arrangements of the tiles of a full board.
fn expected_equal_neighbours(board: &Board) -> f64 {
    let (cells, count) = (board.cells(), board.cells().len());
    let twins: usize =
        cells.iter().map(|one| cells.iter().filter(|&other| other == one).count() - 1).sum();
    let neighbours = 2 * count as u32 - board.width() - board.height();
    f64::from(neighbours) * twins as f64 / (count * (count - 1)) as f64
}
