//! Where a seeker flies.

use super::Rules;
use super::goals::Subject;
use super::position::Position;
use crate::match3::board::{Cells, Mask};

/// The cell that helps a goal most, among those that are not `hit` yet.
///
/// It is taken from the first of these groups that has any: the obstacles that a goal wants, with
/// the cells in a wanted parcel's way; the tiles that a goal wants; the obstacles that block tiles;
/// all tiles. It is the cell from which the seeker's `reach` covers most of that group, and of
/// equals the last in reading order, since the bottom of a board is the hardest to clear.
pub fn target<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    hit: Cells<M>,
    reach: impl Fn(Cells<M>) -> Cells<M>,
) -> Option<Cells<M>> {
    let Position { board, obstacles, goals, .. } = position;
    let (mut wanted_cells, mut wanted_tiles) = (Cells::NONE, Cells::NONE);
    for (subject, _) in goals.iter().filter(|&(_, left)| left > 0) {
        match subject {
            Subject::Layers { obstacle } => wanted_cells |= obstacles[obstacle].cells(),
            Subject::Parcel => {
                let beneath = |parcel| rules.routes.next(position.cells(), parcel);
                wanted_cells |=
                    board.parcels().filter_map(beneath).collect::<Cells<M>>() & !board.gaps;
            }
            Subject::Collect { kind } => wanted_tiles |= board.of_kind(kind),
            Subject::Fired { special } => wanted_tiles |= special.on(board),
            Subject::Score | Subject::Made { .. } => {}
        }
    }
    let open = position.targets::<true>() & !hit;
    let groups =
        [wanted_cells, wanted_tiles, obstacles.filled() | obstacles.held(), board.occupied()];
    let group = groups.map(|group| group & open).into_iter().find(|group| !group.is_empty())?;
    let last = group.last_cell();
    // A seeker that carries nothing covers one cell wherever it lands.
    if reach(last) == last {
        return Some(last);
    }
    group.max_by_key(|&cell| (reach(cell) & group).size())
}
