//! The pairs that clear a Link Pairs board, with their paths and what slides after each.

use std::collections::BTreeSet;

use gridlight_lights::Watcher;

use super::{MAX_MOVES_NOW, TileAnswer, TileBoard, TileMove, TileOutcome, TileRound};
use crate::error::{ErrorCode, Result};
use crate::link_pairs::{Board, Cell, Gravity, Link, Pair, Verdict};

pub fn clear(
    tiles: &TileBoard,
    gravity: Gravity,
    inside_only: bool,
    watcher: &dyn Watcher,
) -> Result<TileAnswer> {
    let cells: Vec<_> =
        tiles.cells.iter().map(|cell| cell.map_or(Cell::Wall, Cell::from)).collect();
    let mut board = Board::new(tiles.width as u32, tiles.height as u32, &cells, inside_only)
        .map_err(|error| ErrorCode::BadRequest.because(error.to_string()))?
        .with_gravity(gravity);
    let legal = board.legal_pairs().take(MAX_MOVES_NOW);
    let moves_now = legal.map(|pair| link(&mut board.clone(), pair)).collect();
    let outcome = match board.solve_watched(watcher) {
        Ok(Verdict::Cleared(pairs)) => TileOutcome::Cleared {
            steps: pairs.into_iter().map(|pair| link(&mut board, pair)).collect(),
            can_improve: false,
        },
        Ok(Verdict::Lost) => TileOutcome::Lost,
        Ok(Verdict::Unknown) => TileOutcome::Unknown,
        Err(_) => TileOutcome::OddKinds { kinds: odd_kinds(tiles) },
    };
    Ok(TileAnswer { outcome, moves_now, is_unsettled: false })
}

fn link(board: &mut Board, pair: Pair) -> TileMove {
    let Link { path, slides } = board.link(pair).expect("the board offered this pair");
    TileMove { cells: pair, path, rounds: vec![TileRound { cleared: pair.to_vec(), slides }] }
}

fn odd_kinds(tiles: &TileBoard) -> Vec<u32> {
    let mut odd = BTreeSet::new();
    for &kind in tiles.cells.iter().flatten().filter(|&&kind| kind > 0) {
        if !odd.remove(&kind) {
            odd.insert(kind);
        }
    }
    odd.into_iter().collect()
}
