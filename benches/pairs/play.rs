//! The check on every answer that is timed.

use anyhow::{Result, ensure};
use gridlight_games::link_pairs::{Board, Pair};

/// Makes the solver's moves by the game's own rules. They must leave the board empty.
pub fn clear(mut board: Board, moves: &[Pair]) -> Result<()> {
    for &pair in moves {
        board.link(pair)?;
    }
    ensure!(board.pairs_left() == 0, "the moves leave {} pairs", board.pairs_left());
    Ok(())
}
