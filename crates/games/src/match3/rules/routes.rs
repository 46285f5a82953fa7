//! The ways that tiles take over a board: down the columns, through portals, and out at exits.

use crate::match3::board::{Cells, MAX_CELLS, Mask};

/// In a parcel's distance from an exit, a fall counts 1, and a move to another column this much.
const SIDESTEP: u8 = 4;
const UNREACHABLE: u8 = u8::MAX;

/// A level's portals and exits, and what follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Routes<M = u128> {
    /// A tile that falls out of one of these cells comes in at the top of its outlet.
    pub entrances: Cells<M>,
    /// These cells take nothing from above.
    pub outlets: Cells<M>,
    /// Where parcels are collected.
    pub exits: Cells<M>,
    /// The cells from which a tile may slide diagonally down to the right.
    pub slides_right: Cells<M>,
    /// The same, to the left.
    pub slides_left: Cells<M>,
    /// By [`Cells::number`], the number of each entrance's outlet.
    outlet_numbers: [u8; MAX_CELLS],
    /// By [`Cells::number`], how far a parcel is from an exit.
    distances: [u8; MAX_CELLS],
}

/// Why portals cannot work.
pub enum PortalFault {
    /// Two share this entrance, or this outlet.
    Shared(Cells),
    /// What falls into this entrance comes back to it.
    Loop(Cells),
}

impl Routes {
    /// No portals and no exits.
    pub const STRAIGHT: Self = Self {
        entrances: Cells::NONE,
        outlets: Cells::NONE,
        exits: Cells::NONE,
        slides_right: Cells::ALL,
        slides_left: Cells::ALL,
        outlet_numbers: [0; MAX_CELLS],
        distances: [UNREACHABLE; MAX_CELLS],
    };

    /// The routes over a board that has these cells. An error holds the index of the portal at
    /// fault.
    pub fn with_portals(
        cells: Cells,
        portals: &[(Cells, Cells)],
    ) -> Result<Self, (usize, PortalFault)> {
        let mut routes = Self::STRAIGHT;
        for (index, &(entrance, outlet)) in portals.iter().enumerate() {
            let mut shared = (routes.entrances & entrance) | (routes.outlets & outlet);
            shared.next().map_or(Ok(()), |cell| Err((index, PortalFault::Shared(cell))))?;
            routes.entrances |= entrance;
            routes.outlets |= outlet;
            routes.outlet_numbers[entrance.number()] = outlet.number() as u8;
        }
        // No cell is fed by two, so a path that never ends must come back to its start.
        for (index, &(entrance, outlet)) in portals.iter().enumerate() {
            if routes.path_from(cells, outlet).any(|cell| cell == entrance) {
                return Err((index, PortalFault::Loop(entrance)));
            }
        }
        routes.limit_slides(cells);
        Ok(routes)
    }

    pub fn on_u64_masks(&self) -> Routes<u64> {
        let (mut outlet_numbers, mut distances) = ([0; MAX_CELLS], [UNREACHABLE; MAX_CELLS]);
        let number = |cell: Cells| cell.on_u64_masks().number();
        for (entrance, outlet) in self.portals() {
            outlet_numbers[number(entrance)] = number(outlet) as u8;
        }
        for (number, cell) in Cells::<u128>::rectangle(u64::SIDE, u64::SIDE).enumerate() {
            distances[number] = self.distances[cell.number()];
        }
        Routes {
            entrances: self.entrances.on_u64_masks(),
            outlets: self.outlets.on_u64_masks(),
            exits: self.exits.on_u64_masks(),
            slides_right: self.slides_right.on_u64_masks(),
            slides_left: self.slides_left.on_u64_masks(),
            outlet_numbers,
            distances,
        }
    }

    /// Each portal's entrance and outlet, in the reading order of the entrances.
    pub fn portals(&self) -> impl Iterator<Item = (Cells, Cells)> {
        self.entrances.map(|entrance| (entrance, self.outlet_of(entrance)))
    }

    /// The cells from which a tile can fall no further.
    pub fn ends(&self, cells: Cells) -> Cells {
        cells.filter(|&cell| self.next(cells, cell).is_none()).collect()
    }

    /// Sets the exits, and measures each cell's distance from them. If tiles `can_slide`, every
    /// diagonal slide is assumed to be possible, so a cell is marked unreachable only if it
    /// certainly is.
    pub fn set_exits(&mut self, cells: Cells, exits: Cells, makes_seekers: bool, can_slide: bool) {
        let steps_from = |cell: Cells| {
            let swaps = (cell.neighbours() & cells)
                .filter(move |&other| fits_line(cell, cells & !other, makes_seekers));
            let slides = (cell & self.slides_right).right() | (cell & self.slides_left).left();
            let sidesteps = swaps.chain((slides.down() & cells).only_if(can_slide));
            sidesteps.map(|to| (to, SIDESTEP)).chain(self.next(cells, cell).map(|to| (to, 1)))
        };
        // The Bellman–Ford algorithm.
        let mut distances = [UNREACHABLE; MAX_CELLS];
        exits.for_each(|exit| distances[exit.number()] = 0);
        loop {
            let before = distances;
            for cell in cells {
                for (to, length) in steps_from(cell) {
                    let (beyond, own) = (distances[to.number()], &mut distances[cell.number()]);
                    if beyond != UNREACHABLE {
                        *own = beyond.saturating_add(length).min(UNREACHABLE - 1).min(*own);
                    }
                }
            }
            if distances == before {
                break;
            }
        }
        (self.exits, self.distances) = (exits, distances);
    }

    fn path_from(&self, cells: Cells, first: Cells) -> impl Iterator<Item = Cells> {
        std::iter::successors(Some(first), move |&cell| self.next(cells, cell))
    }

    /// Makes sure that tiles cannot circle for ever through portals and diagonal slides.
    ///
    /// It counts the portals that a falling tile can have passed on its way to each cell, and
    /// forbids a slide into a cell with a lower count. Every step of a tile then raises the count,
    /// or keeps it and goes down, so every fall ends.
    fn limit_slides(&mut self, cells: Cells) {
        let mut portals_before = [0_u8; MAX_CELLS];
        for outlet in self.outlets {
            self.path_from(cells, outlet).for_each(|cell| portals_before[cell.number()] += 1);
        }
        let sliding = |step: fn(Cells) -> Cells| {
            let allowed = |&from: &Cells| {
                (step(from).down() & cells)
                    .all(|to| portals_before[to.number()] >= portals_before[from.number()])
            };
            cells.filter(allowed).collect()
        };
        (self.slides_right, self.slides_left) = (sliding(Cells::right), sliding(Cells::left));
    }
}

impl<M: Mask> Routes<M> {
    #[inline]
    pub fn outlet_of(&self, entrance: Cells<M>) -> Cells<M> {
        Cells::numbered(self.outlet_numbers[entrance.number()].into())
    }

    /// How far a parcel on this cell is from an exit, if it can reach one.
    pub fn distance(&self, cell: Cells<M>) -> Option<u8> {
        Some(self.distances[cell.number()]).filter(|&distance| distance != UNREACHABLE)
    }

    /// The cell that a tile falls into from this one.
    pub fn next(&self, cells: Cells<M>, cell: Cells<M>) -> Option<Cells<M>> {
        if self.entrances.intersects(cell) {
            return Some(self.outlet_of(cell));
        }
        (cell.down().and_below() & cells).next().filter(|below| !self.outlets.intersects(*below))
    }
}

/// Whether these cells have room for a line, or a square, through one of them.
fn fits_line(cell: Cells, cells: Cells, squares_count: bool) -> bool {
    let (across, upright) = (cells & cells.left(), cells & cells.up());
    let in_rows = (across & across.left()).right();
    let in_columns = (upright & upright.up()).down();
    let squares = (across & across.up()).only_if(squares_count);
    let in_squares = squares | squares.right();
    (in_rows | in_rows.left() | in_rows.right()).intersects(cell)
        || (in_columns | in_columns.up() | in_columns.down()).intersects(cell)
        || (in_squares | in_squares.down()).intersects(cell)
}
