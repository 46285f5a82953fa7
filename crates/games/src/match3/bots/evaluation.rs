//! The evaluation function of the casual, greedy and search bots.

use crate::match3::board::{Mask, Obstacle, Obstacles, Placement, Swap};
use crate::match3::rules::{Position, Rules, Subject};

// The weights, in a unit of which a cleared tile is worth 4.
const TILE: i64 = 4;
const WANTED_LAYER: i64 = 8 * TILE;
/// A layer that stands in the tiles' way, whether or not a goal wants it.
const BLOCKING_LAYER: i64 = 2 * TILE;
const WANTED_SPECIAL: i64 = 16 * TILE;
const PARCEL: i64 = 12 * TILE;
const PARCEL_STEP: i64 = 4 * TILE;
const STRIPE_OR_BOMB: i64 = 6 * TILE;
const PRISM: i64 = 14 * TILE;
const WIN: i64 = 100 * TILE;
const SPARE_MOVE: i64 = 20 * TILE;

/// Over this many last moves, the value of holding a special falls to zero.
pub const ENDGAME_MOVES: u32 = 4;

/// The distance from an exit that is assumed for a parcel that has not dropped in yet, or cannot
/// reach one.
const FAR: u8 = 40;

/// The position after a swap, if nothing drops in.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn without_refill<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    swap: Swap<M>,
) -> Position<M> {
    let mut after = *position;
    after.play(rules, swap, None, &mut ());
    after
}

/// The value of the position after a swap, if nothing drops in.
#[inline]
pub fn evaluate_after<M: Mask>(position: &Position<M>, rules: &Rules<M>, swap: Swap<M>) -> i64 {
    evaluate(&without_refill(position, rules, swap), rules)
}

/// The value after the best next swap, if nothing drops in. If there is no swap, the position's own
/// value.
pub fn evaluate_with_reply<M: Mask>(position: &Position<M>, rules: &Rules<M>) -> i64 {
    let replies = position.swaps(rules).filter(|_| !position.is_finished());
    let values = replies.map(|reply| evaluate_after(position, rules, reply));
    values.max().unwrap_or_else(|| evaluate(position, rules))
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn evaluate<M: Mask>(position: &Position<M>, rules: &Rules<M>) -> i64 {
    let Position { board, obstacles, goals, score, moves_left } = position;
    if goals.are_met() {
        return WIN + i64::from(*score) + SPARE_MOVE * i64::from(moves_left.unwrap_or(0));
    }
    let wanting = goals.iter().map(|(subject, left)| match subject {
        Subject::Score => TILE * i64::from(left),
        Subject::Collect { .. } => TILE * i64::from(rules.drops.kinds) * i64::from(left),
        Subject::Layers { .. } => WANTED_LAYER * i64::from(left),
        Subject::Made { .. } | Subject::Fired { .. } => WANTED_SPECIAL * i64::from(left),
        Subject::Parcel => {
            PARCEL * i64::from(left) + PARCEL_STEP * parcel_distance(position, rules, left)
        }
    });
    let blocking = if rules.is_extended { BLOCKING_LAYER * blocking_layers(obstacles) } else { 0 };
    // In a level the score only breaks ties, and a special is worth nothing after the last move.
    let scored = i64::from(*score) * if goals.is_empty() { TILE } else { 1 };
    // Prisms are so rare that counting them one by one is quickest.
    let prisms = board.prisms().count() as i64;
    let held = STRIPE_OR_BOMB * (i64::from(board.specials().size()) - prisms) + PRISM * prisms;
    let time_to_use = moves_left.unwrap_or(ENDGAME_MOVES).min(ENDGAME_MOVES);
    let held = held * i64::from(time_to_use) / i64::from(ENDGAME_MOVES);
    scored - wanting.sum::<i64>() - blocking + held
}

/// The layers that stand in the tiles' way.
pub fn blocking_layers<M: Mask>(obstacles: &Obstacles<M>) -> i64 {
    let blockers = Obstacle::all().filter(|it| it.placement() != Placement::UnderTile);
    blockers.map(|it| obstacles[it].total()).sum::<u32>().into()
}

/// The total distance of the parcels from the exits, including those that the goal wants but that
/// have not dropped in yet.
pub fn parcel_distance<M: Mask>(position: &Position<M>, rules: &Rules<M>, wanted: u32) -> i64 {
    let parcels = position.board.parcels();
    let steps = parcels.map(|parcel| i64::from(rules.routes.distance(parcel).unwrap_or(FAR)));
    let to_drop = i64::from(wanted.saturating_sub(parcels.size()));
    steps.sum::<i64>() + to_drop * i64::from(FAR)
}
