//! Finding the swaps that clear, for the whole board at once.

use super::board::Board;
use super::cells::Cells;

/// Two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Cells,
    pub to: Cells,
}

impl Swap {
    /// The swap of two cells, if they are neighbours.
    pub fn new(from: Cells, to: Cells) -> Option<Self> {
        let around = from.left() | from.right() | from.up() | from.down();
        around.meets(to).then_some(Self { from, to })
    }
}

/// The swaps that make a line on a board with none: the downward ones, then the rightward ones.
pub fn clearing(board: &Board) -> impl Iterator<Item = Swap> + use<> {
    let occupied = board.occupied();
    let (mut downward, mut rightward) = (Cells::NONE, Cells::NONE);
    for tiles in board.kinds {
        // Each set holds the cells that have this kind on the named side.
        let (west, east) = (tiles.right(), tiles.left());
        let (north, south) = (tiles.down(), tiles.up());
        let (two_west, two_east) = (west & west.right(), east & east.left());
        let (two_north, two_south) = (north & north.down(), south & south.up());
        let in_row = two_west | two_east | (west & east);
        let in_column = two_north | two_south | (north & south);
        // A tile that arrives from one side cannot count on a line to that side.
        downward |= (occupied & north & (in_row | two_south)).up();
        downward |= occupied & south & (in_row | two_north);
        rightward |= (occupied & west & (in_column | two_east)).left();
        rightward |= occupied & east & (in_column | two_west);
    }
    let downward = downward.map(|from| Swap { from, to: from.down() });
    let rightward = rightward.map(|from| Swap { from, to: from.right() });
    downward.chain(rightward)
}

/// Whether a board has no line and a move, as it must whenever the player is to move.
pub fn is_playable(board: &Board) -> bool {
    board.lines().is_empty() && clearing(board).next().is_some()
}

/// A swap whose own lines are the longest. It is given no generator, so it cannot see the refill.
pub fn hint(board: &Board) -> Option<Swap> {
    clearing(board).max_by_key(|swap| {
        let mut after = *board;
        after.exchange(swap.from, swap.to);
        after.lines().size()
    })
}
