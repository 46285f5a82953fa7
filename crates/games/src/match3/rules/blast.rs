//! What special tiles clear: alone, when two are swapped together, and when one sets off another.

use serde::Serialize;

use super::position::Position;
use super::sink::Sink;
use super::{Rules, seeker};
use crate::match3::board::{Board, Cells, Mask, Special, Swap};

/// The seekers that fly when two are swapped together.
const SEEKERS_OF_A_PAIR: usize = 3;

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
    /// A seeker takes off, and clears its four neighbours.
    Seeker,
    /// The same, but three fly.
    TwoSeekers,
    /// The same, but it carries a stripe or a bomb, which goes off where it lands.
    CarryingSeeker,
    PrismSeekers,
    /// A seeker that carries nothing lands on a cell.
    Landing,
}

impl Power {
    /// The cells that it reaches from a centre, unless those depend on the tiles' kinds.
    pub fn shape<M: Mask>(self, centre: Cells<M>) -> Cells<M> {
        let (row, column) = centre.place();
        let cross = || Cells::row(row) | Cells::column(column);
        match self {
            Self::Row => Cells::row(row),
            Self::Column => Cells::column(column),
            Self::Bomb => centre.with_surroundings(),
            Self::Cross => cross(),
            Self::WideCross => cross().with_surroundings(),
            Self::BigBomb => centre.with_surroundings().with_surroundings(),
            Self::TwoPrisms => Cells::ALL,
            Self::Seeker | Self::TwoSeekers | Self::CarryingSeeker => centre | centre.neighbours(),
            Self::Prism
            | Self::PrismStripes
            | Self::PrismBombs
            | Self::PrismSeekers
            | Self::Landing => centre,
        }
    }

    /// What the special on a cell does alone.
    pub fn at<M: Mask>(board: &Board<M>, cell: Cells<M>) -> Self {
        match board.special_at(cell) {
            Some(Special::Row) => Self::Row,
            Some(Special::Column) => Self::Column,
            Some(Special::Bomb) => Self::Bomb,
            Some(Special::Seeker) => Self::Seeker,
            _ => Self::Prism,
        }
    }

    /// What two tiles do when they are swapped, if they need no line.
    fn of_pair(one: Option<Special>, other: Option<Special>) -> Option<Self> {
        use Special::{Bomb, Parcel, Prism, Seeker};

        let has = |special| one == Some(special) || other == Some(special);
        let is_lone = one.is_none() || other.is_none();
        Some(match () {
            _ if has(Parcel) => return None,
            _ if has(Prism) && is_lone => Self::Prism,
            _ if is_lone => return None,
            _ if has(Prism) && one == other => Self::TwoPrisms,
            _ if has(Prism) && has(Seeker) => Self::PrismSeekers,
            _ if has(Prism) && has(Bomb) => Self::PrismBombs,
            _ if has(Prism) => Self::PrismStripes,
            _ if has(Seeker) && one == other => Self::TwoSeekers,
            _ if has(Seeker) => Self::CarryingSeeker,
            _ if has(Bomb) && one == other => Self::BigBomb,
            _ if has(Bomb) => Self::WideCross,
            _ => Self::Cross,
        })
    }
}

/// One power going off.
#[derive(Clone, Copy)]
pub struct Shot<M = u128> {
    pub power: Power,
    pub centre: Cells<M>,
    pub reach: Cells<M>,
    /// 0 if a swap or a line set it off, and more for each special that passed the blast on.
    pub wave: u32,
    /// Where the seeker took off that brought it here, if one did.
    pub flown_from: Option<Cells<M>>,
}

/// The cells that one cascade hits, with its lines and all the specials that they set off.
#[derive(Default)]
pub struct Blast<M = u128> {
    pub hit: Cells<M>,
    /// The tiles of lines, and those that a prism alone clears. They damage what is beside them.
    pub lined: Cells<M>,
    /// The specials that have gone off.
    spent: Cells<M>,
    wave: u32,
}

impl<M: Mask> Blast<M> {
    pub fn of_lines(lines: Cells<M>) -> Self {
        Self { hit: lines, lined: lines, ..Self::default() }
    }

    pub fn of_specials(specials: Cells<M>) -> Self {
        Self { hit: specials, ..Self::default() }
    }

    /// What two tiles do that have just been exchanged, if they need no line.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of_swap<const EXTENDED: bool>(
        position: &mut Position<M>,
        rules: &Rules<M>,
        swap: Swap<M>,
        sink: &mut impl Sink<M>,
    ) -> Option<Self> {
        let board = &position.board;
        if !board.specials().intersects(swap.cells()) {
            return None;
        }
        let power = Power::of_pair(board.special_at(swap.from), board.special_at(swap.to))?;
        Some(Self::of_combination::<EXTENDED>(position, rules, swap, power, sink))
    }

    fn of_combination<const EXTENDED: bool>(
        position: &mut Position<M>,
        rules: &Rules<M>,
        swap: Swap<M>,
        power: Power,
        sink: &mut impl Sink<M>,
    ) -> Self {
        let board = &position.board;
        let prism = board.prisms() & swap.cells();
        let (centre, reach, spent) = match power {
            Power::TwoPrisms => (swap.to, Cells::ALL, Cells::ALL),
            _ if prism.is_empty() => (swap.to, power.shape(swap.to), swap.cells()),
            // A prism's partner goes off with the rest of its kind.
            _ => (prism, prism | board.of_kind(board.kind_at(swap.cells() ^ prism)), prism),
        };
        let mut blast = Self { spent, ..Self::default() };
        blast.shoot::<EXTENDED>(position, power, centre, reach, None, sink);
        blast.wave += 1;
        let mut fly = |cargo| blast.land(position, rules, centre, cargo, sink);
        match power {
            Power::TwoSeekers => (0..SEEKERS_OF_A_PAIR).for_each(|_| fly(Power::Landing)),
            Power::CarryingSeeker => {
                fly(Power::at(board, swap.cells() & !board.of_special(Special::Seeker)));
            }
            _ => {
                copy_special(position, blast.hit, power, sink);
                return blast;
            }
        }
        blast.wave += 1;
        blast
    }

    /// Sets off every special that is hit, wave by wave. Seekers choose where to land once nothing
    /// else is going off, so that none lands on a cell that is hit anyway.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn spread<const EXTENDED: bool>(
        &mut self,
        position: &Position<M>,
        rules: &Rules<M>,
        sink: &mut impl Sink<M>,
    ) {
        let board = &position.board;
        let unheld = board.specials() & !position.obstacles.held().only_if(EXTENDED);
        let mut flying = Cells::NONE;
        loop {
            let primed = self.hit & unheld & !self.spent;
            if !primed.is_empty() {
                primed.for_each(|cell| self.fire::<EXTENDED>(position, cell, sink));
                self.spent |= primed;
                flying |= (primed & board.of_special(Special::Seeker)).only_if(EXTENDED);
            } else if flying.is_empty() {
                return;
            } else {
                for from in std::mem::take(&mut flying) {
                    self.land(position, rules, from, Power::Landing, sink);
                }
            }
            self.wave += 1;
        }
    }

    fn fire<const EXTENDED: bool>(
        &mut self,
        position: &Position<M>,
        cell: Cells<M>,
        sink: &mut impl Sink<M>,
    ) {
        let (board, power) = (&position.board, Power::at(&position.board, cell));
        let most_common =
            if power == Power::Prism { board.most_common_kind(!self.hit) } else { Cells::NONE };
        self.shoot::<EXTENDED>(position, power, cell, power.shape(cell) | most_common, None, sink);
    }

    /// Lands a seeker, unless every cell is hit already.
    fn land(
        &mut self,
        position: &Position<M>,
        rules: &Rules<M>,
        from: Cells<M>,
        power: Power,
        sink: &mut impl Sink<M>,
    ) {
        if let Some(cell) = seeker::target(position, rules, self.hit, |cell| power.shape(cell)) {
            self.shoot::<true>(position, power, cell, power.shape(cell), Some(from), sink);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn shoot<const EXTENDED: bool>(
        &mut self,
        position: &Position<M>,
        power: Power,
        centre: Cells<M>,
        reach: Cells<M>,
        flown_from: Option<Cells<M>>,
        sink: &mut impl Sink<M>,
    ) {
        let reach = reach & position.targets::<EXTENDED>();
        sink.fired(&position.board, Shot { power, centre, reach, wave: self.wave, flown_from });
        self.hit |= reach;
        self.lined |= reach.only_if(power == Power::Prism);
    }
}

/// When a prism is swapped with a special, turns the plain tiles that it hits into that special.
/// Row and column stripes alternate like the squares of a chessboard.
fn copy_special<M: Mask>(
    position: &mut Position<M>,
    hit: Cells<M>,
    power: Power,
    sink: &mut impl Sink<M>,
) {
    let specials = match power {
        Power::PrismStripes => [Special::Row, Special::Column],
        Power::PrismBombs => [Special::Bomb; 2],
        Power::PrismSeekers => [Special::Seeker; 2],
        _ => return,
    };
    for cell in hit & position.loose_tiles() & !position.board.specials() {
        let (row, column) = cell.place();
        let special = specials[(row + column) as usize % 2];
        position.board.make_special(cell, special);
        sink.charged(&position.board, cell, special);
    }
}
