//! What specials clear: alone, swapped together, and by setting each other off.

use serde::Serialize;

use super::board::Board;
use super::cells::Cells;
use super::sink::Sink;
use super::swaps::Swap;
use super::tile::Special;

/// What goes off: one special, or two that were swapped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Power"))]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Row,
    Column,
    Bomb,
    Prism,
    /// Two stripes: a row and a column.
    Cross,
    /// A stripe and a bomb: three rows and three columns.
    WideCross,
    /// Two bombs: 5 × 5.
    BigBomb,
    PrismStripes,
    PrismBombs,
    TwoPrisms,
}

/// Tiles that are about to clear.
pub struct Blast {
    hit: Cells,
    /// The specials among them that have gone off.
    spent: Cells,
    wave: u32,
}

impl Blast {
    pub fn of_lines(lines: Cells) -> Self {
        Self { hit: lines, spent: Cells::NONE, wave: 0 }
    }

    /// What two tiles do that have just been exchanged, if they need no line.
    pub fn of_swap(board: &mut Board, swap: Swap, sink: &mut impl Sink) -> Option<Self> {
        use Special::{Bomb, Prism};

        if !board.specials().meets(swap.cells()) {
            return None;
        }
        let prism = board.prisms() & swap.cells();
        let partners_kind = || board.of_kind(board.kind_at(swap.cells() ^ prism));
        let (row, column) = swap.to.place();
        let cross = Cells::row(row) | Cells::column(column);
        let (power, centre, reach) = match [swap.from, swap.to].map(|cell| board.special_at(cell)) {
            [Some(Prism), Some(Prism)] => (Power::TwoPrisms, swap.to, board.area),
            [Some(Prism), None] | [None, Some(Prism)] => (Power::Prism, prism, partners_kind()),
            [Some(Prism), Some(Bomb)] | [Some(Bomb), Some(Prism)] => {
                (Power::PrismBombs, prism, partners_kind())
            }
            [Some(Prism), _] | [_, Some(Prism)] => (Power::PrismStripes, prism, partners_kind()),
            [None, _] | [_, None] => return None,
            [Some(Bomb), Some(Bomb)] => {
                (Power::BigBomb, swap.to, swap.to.and_around().and_around())
            }
            [Some(Bomb), _] | [_, Some(Bomb)] => (Power::WideCross, swap.to, cross.and_around()),
            _ => (Power::Cross, swap.to, cross),
        };
        let hit = (reach | centre) & board.occupied();
        sink.fired(board, centre, power, hit, 0);
        charge(board, hit & !board.specials(), power, sink);
        // A prism's partner goes off with the rest of its kind.
        let spent = if prism.is_empty() { swap.cells() } else { prism };
        let spent = if power == Power::TwoPrisms { hit } else { spent };
        Some(Self { hit, spent, wave: 1 })
    }

    /// Sets off every special that is hit, wave by wave. Returns all the tiles to clear.
    #[inline]
    pub fn spread(mut self, board: &Board, sink: &mut impl Sink) -> Cells {
        loop {
            let primed = self.hit & board.specials() & !self.spent;
            if primed.is_empty() {
                return self.hit;
            }
            primed.for_each(|cell| self.fire(board, cell, sink));
            self.spent |= primed;
            self.wave += 1;
        }
    }

    fn fire(&mut self, board: &Board, cell: Cells, sink: &mut impl Sink) {
        let (row, column) = cell.place();
        let (power, reach) = match board.special_at(cell) {
            Some(Special::Row) => (Power::Row, Cells::row(row)),
            Some(Special::Column) => (Power::Column, Cells::column(column)),
            Some(Special::Bomb) => (Power::Bomb, cell.and_around()),
            _ => (Power::Prism, cell | board.commonest(!self.hit)),
        };
        let reach = reach & board.occupied();
        sink.fired(board, cell, power, reach, self.wave);
        self.hit |= reach;
    }
}

/// Turns the plain tiles that a prism hits into its partner's like. Stripes alternate as the
/// squares of a chessboard do.
fn charge(board: &mut Board, plain: Cells, power: Power, sink: &mut impl Sink) {
    let specials = match power {
        Power::PrismStripes => [Special::Row, Special::Column],
        Power::PrismBombs => [Special::Bomb; 2],
        _ => return,
    };
    for cell in plain {
        let (row, column) = cell.place();
        let special = specials[(row + column) as usize % 2];
        board.charge(cell, special);
        sink.charged(board, cell, special);
    }
}
