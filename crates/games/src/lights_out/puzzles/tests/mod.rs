//! Checks the par of every level, and of many random puzzles.

mod recipes;

use std::collections::{HashMap, HashSet};

use gridlight_lights::Puzzle;

use super::generate::{dark_board, proven_par, try_generate};
use super::levels::LEVELS_TXT;
use super::{Difficulty, Level, packs};
use crate::puzzle_id;
use crate::random::Random;

fn levels() -> impl Iterator<Item = (&'static Level, Puzzle)> {
    let listed = packs().into_iter().flat_map(|pack| pack.levels);
    let levels = listed.map(|listing| Level::find(&listing.id).unwrap());
    levels.map(|level| (level, puzzle_id::decode(level.puzzle).unwrap()))
}

/// Tries every set of presses, by meeting in the middle, unless there are more than 2^26.
fn fewest_by_brute_force(puzzle: &Puzzle) -> Option<u32> {
    let (cells, colours) = (puzzle.start().cells(), puzzle.colours());
    let buttons: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell].is_some()).collect();
    u32::from(colours).checked_pow(buttons.len() as u32).filter(|&sets| sets <= 1 << 26)?;
    let reachable = |from: Vec<u8>, buttons: &[usize], step: u8| {
        let mut boards = vec![(from, 0)];
        for reach in buttons.iter().map(|&button| puzzle.lights_of(button)) {
            for earlier in 0..boards.len() * usize::from(colours - 1) {
                let (mut board, presses) = boards[earlier].clone();
                reach.iter().for_each(|&light| board[light] = (board[light] + step) % colours);
                boards.push((board, presses + 1));
            }
        }
        boards.sort_by_key(|&(_, presses)| u32::MAX - presses);
        boards.into_iter().collect::<HashMap<_, u32>>()
    };
    let (early, late) = buttons.split_at(buttons.len() / 2);
    let forwards = reachable(cells.iter().map(|cell| cell.unwrap_or(0)).collect(), early, 1);
    let backwards = reachable(vec![0; cells.len()], late, colours - 1);
    forwards.iter().filter_map(|(board, presses)| Some(presses + backwards.get(board)?)).min()
}

/// Players' saved stars refer to these levels, so new levels must be added after them.
#[test]
fn released_levels_never_change() {
    let released: Vec<_> = LEVELS_TXT.lines().take(144).collect();
    assert_eq!(Random::from_text(&released.join("\n")).seed(), 0x2702_85cc_dd1e_b0d7);
}

#[test]
fn the_recipes_generate_the_levels() {
    let generated = recipes::table();
    assert!(LEVELS_TXT.lines().eq(generated.lines()), "the recipes give:\n{generated}");
}

#[test]
fn every_par_is_proven_and_brute_force_agrees() {
    let mut tried = 0;
    for (level, puzzle) in levels() {
        assert_eq!(proven_par(&puzzle), Some(level.par), "{}", level.id);
        if let Some(fewest) = fewest_by_brute_force(&puzzle) {
            assert_eq!(fewest, level.par, "{}", level.id);
            tried += 1;
        }
    }
    assert!(tried >= 80, "{tried}");
}

#[test]
fn levels_are_symmetric_and_differ_even_when_turned() {
    let mut seen = HashSet::new();
    for (level, puzzle) in levels() {
        assert!(recipes::images(puzzle.start()).any(|image| image == *puzzle.start()));
        assert!(seen.insert(recipes::canonical_id(&puzzle)), "{}", level.id);
    }
    assert_eq!(seen.len(), LEVELS_TXT.lines().count());
}

#[test]
fn each_pack_starts_gently_with_its_news_and_rises_by_small_steps() {
    let mut before = 0;
    for (level, _) in levels() {
        let pars = if level.news().is_some() { 1..=5 } else { before..=before + 2 };
        assert!(pars.contains(&level.par), "{}", level.id);
        before = level.par;
    }
}

#[test]
fn random_puzzles_come_quickly_on_every_board_and_have_their_par() {
    let mut random = Random::new(1);
    for difficulty in Difficulty::ALL {
        for &(shape, rules) in difficulty.boards() {
            let (dark, par) = (dark_board(shape, rules), difficulty.par());
            let drawn: Vec<_> =
                (0..100).filter_map(|_| try_generate(&dark, par, &mut random)).collect();
            assert!(drawn.len() >= 10, "{shape}{rules}: {}", drawn.len());
            assert!(fewest_by_brute_force(&drawn[0]).is_none_or(|fewest| fewest == par));
        }
    }
}
