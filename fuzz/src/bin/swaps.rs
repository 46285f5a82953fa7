//! Fuzzes Match-3 boards that are never refilled, from reading their text to playing out the
//! solver's answer.

#![no_main]

use gridlight_games::match3::{
    no_refill::{Board, Verdict},
    settle,
};
use gridlight_lights::{Reader, Stopped};

/// Larger boards would take the time from small ones, whose searches end.
const MAX_SIDE: usize = 16;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(tiles) = Reader::default().tiles(text, MAX_SIDE) else { return };
    let mut board = Board::new(&tiles.rows).unwrap();
    assert_eq!(board.rows(), tiles.rows);
    for swap in board.best_swaps() {
        let (mut rows, [a, b]) = (tiles.rows.clone(), swap.cells);
        (rows[a.0][a.1], rows[b.0][b.1]) = (rows[b.0][b.1], rows[a.0][a.1]);
        assert_eq!(settle(&mut rows).iter().sum::<usize>(), swap.cleared);
    }
    if let Verdict::Cleared(moves) | Verdict::Stopped { best: Some(moves), .. } =
        board.solve(None, &|_, _| Err(Stopped))
    {
        moves.iter().for_each(|swap| assert!(board.play(swap.cells).is_some()));
        assert_eq!(board.settled().tiles(), 0);
    }
});
