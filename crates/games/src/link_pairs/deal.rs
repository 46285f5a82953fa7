//! Deals and shuffles that can be cleared, yet look random.
//!
//! The cells are first paired off by playing a game in which any two tiles match, and only then
//! given their kinds. That game never gets stuck: the topmost tile links with the next in its row,
//! or else with one in the next row that has any.

use super::board::{Board, KINDS};
use super::plan::{self, Plan};
use super::space::{Pair, Shape, Space, pairs_among};
use crate::random::Random;

/// Deals tried until the search clears one.
const DEAL_TRIES: u32 = 20;

/// A full board, with four tiles of a kind until the kinds run out.
///
/// A setup holds the board but no plan, so the deal is one whose plan the search finds again.
pub fn deal(shape: Shape, random: &mut Random) -> Board {
    let pairs = (shape.width * shape.height / 2) as usize;
    let mut kinds: Vec<u8> = (1..=KINDS).collect();
    random.shuffle(&mut kinds);
    kinds.truncate(pairs.div_ceil(2));
    let tiles = kinds.iter().cycle().take(pairs).flat_map(|&kind| [kind; 2]);
    let mut board = Board::of_shape(shape, tiles.collect());
    for _ in 0..DEAL_TRIES {
        (board, _) = shuffle(&board, random);
        if plan::search(&board).is_some() {
            break;
        }
    }
    board
}

/// The same tiles on the same cells, rearranged, with a way to clear them.
pub fn shuffle(board: &Board, random: &mut Random) -> (Board, Plan) {
    let by_kind = board.cells_by_kind();
    let plan = pair_off(by_kind.concat(), board.space.clone(), random);
    let mut kinds: Vec<u8> = (1..)
        .zip(&by_kind)
        .flat_map(|(kind, cells)| std::iter::repeat_n(kind, cells.len() / 2))
        .collect();
    random.shuffle(&mut kinds);
    let mut shuffled = board.clone();
    for (pair, kind) in plan.iter().zip(kinds) {
        for &cell in pair {
            shuffled.tiles[cell as usize] = kind;
        }
    }
    (shuffled, plan)
}

/// Pairs neighbours only when nothing else links: chance alone puts enough equal tiles side by side.
fn pair_off(mut cells: Vec<u32>, mut space: Space, random: &mut Random) -> Plan {
    let mut plan = Plan::new();
    while !cells.is_empty() {
        random.shuffle(&mut cells);
        let exposed: Vec<u32> =
            cells.iter().copied().filter(|&cell| space.is_exposed(cell)).collect();
        let pair: Pair = pairs_among(&exposed)
            .find(|&pair| !space.are_neighbours(pair) && space.links(pair))
            .or_else(|| pairs_among(&cells).find(|&pair| space.links(pair)))
            .expect("among two or more tiles, some two link");
        cells.retain(|cell| !pair.contains(cell));
        pair.into_iter().for_each(|cell| space.free(cell));
        plan.push(pair);
    }
    plan
}
