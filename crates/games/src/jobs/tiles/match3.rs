//! The best swaps on a Match-3 board, and the fewest that clear it, each with its cascade.

use gridlight_lights::Watcher;

use super::{MAX_MOVES_NOW, TileAnswer, TileBoard, TileMove, TileOutcome, TileRound};
use crate::match3::no_refill::{Board, Move, Place, Round, Verdict};
use crate::play::protocol::Slide;

/// Lists the best swaps. Given a watcher, which can stop the search, it also looks for the fewest
/// swaps that clear the board.
pub fn swaps(tiles: &TileBoard, watcher: Option<&dyn Watcher>) -> TileAnswer {
    let rows: Vec<_> = tiles.cells.chunks(tiles.width).map(<[_]>::to_vec).collect();
    let mut board = Board::new(&rows).expect("the page's boards are within the engine's limit");
    let best = board.best_swaps().into_iter().take(MAX_MOVES_NOW);
    let moves_now = best.map(|swap| play(&mut board.clone(), swap)).collect();
    let is_unsettled = !board.is_at_rest();
    let answer = |outcome| TileAnswer { outcome, moves_now, is_unsettled };
    let (swaps, can_improve) = match watcher.map(|watcher| board.solve(None, watcher)) {
        Some(Verdict::Cleared(swaps)) => (swaps, false),
        Some(Verdict::Stopped { best: Some(swaps), .. }) => (swaps, true),
        Some(Verdict::Impossible) => return answer(TileOutcome::Lost),
        _ => return answer(TileOutcome::Unknown),
    };
    let steps = swaps.into_iter().map(|swap| play(&mut board, swap)).collect();
    answer(TileOutcome::Cleared { steps, can_improve })
}

fn play(board: &mut Board, swap: Move) -> TileMove {
    let width = board.width();
    let number = |(row, column): Place| (row * width + column) as u32;
    let mut tiles = tiles_by_column(board);
    let rounds = board.play(swap.cells).expect("the board offered this swap");
    let describe = |Round { cleared, board, .. }| {
        // Tiles keep their order within a column, so the nth tile that was not cleared is the nth
        // tile after the fall.
        let before = std::mem::replace(&mut tiles, tiles_by_column(&board));
        let survivors = before.into_iter().filter(|place| !cleared.contains(place));
        let slides = survivors
            .zip(&tiles)
            .filter(|&(from, &to)| from != to)
            .map(|(from, &to)| Slide { from: number(from), to: number(to) })
            .collect();
        TileRound { cleared: cleared.into_iter().map(number).collect(), slides }
    };
    let rounds = rounds.into_iter().map(describe).collect();
    TileMove { cells: swap.cells.map(number), path: Vec::new(), rounds }
}

/// The places that hold a tile, column by column from the top.
fn tiles_by_column(board: &Board) -> Vec<Place> {
    let rows = board.rows();
    (0..board.width())
        .flat_map(|column| (0..board.height()).map(move |row| (row, column)))
        .filter(|&(row, column)| rows[row][column] > Some(0))
        .collect()
}
