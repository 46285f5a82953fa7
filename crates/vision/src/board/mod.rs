//! Reads the board on one lattice (a grid laid over the picture): which cells belong to it, what
//! each holds, and how sure that is.
//!
//! `guesses` proposes sets of cells, each of which is sorted into kinds here. The best becomes the
//! [`Board`], and `plausibility` says whether that is a real board at all.

mod guesses;
mod plausibility;

use self::guesses::Guess;
use crate::kinds::{Appearances, Kinds};
use crate::lattice::{CellRect, Place, neighbours};
use crate::numeric::{average, median};
use crate::occupancy::{Class, Judgement, Occupancy};
use crate::raster::{Colour, brightness, difference, mean};
use crate::reading::DOUBTFUL;
use crate::{Cell, Content, Game, Reading};

/// Another guess that scores within this of the best one casts doubt on the cells where they differ.
const CLOSE: f32 = 0.6;

/// Where the board may be.
#[derive(Clone, Copy)]
pub enum Bounds {
    Anywhere,
    Within(CellRect),
    Exactly(CellRect),
}

pub struct Board {
    pub reading: Reading,
    /// How well the cells fall into kinds under the game's rules. A clear board has 3 or more.
    pub score: f32,
    /// The median of its tiles' [twin ratios](Judgement::twin_ratio).
    twin_ratio: f32,
    /// The share of its tiles that have an edge along each side.
    outlined: f32,
}

/// A guess with its cells sorted into kinds.
struct SortedGuess {
    guess: Guess,
    kinds: Kinds,
}

impl Board {
    /// The best reading under any of these games' rules.
    pub fn read(occupancy: &Occupancy, bounds: Bounds, games: &[Game]) -> Option<Self> {
        let guesses: Vec<_> =
            games.iter().flat_map(|&game| Guess::all(occupancy, bounds, game)).collect();
        let appearances = Appearances::new(
            &occupancy.raster,
            guesses.iter().flat_map(|guess| guess.places.iter().copied()),
        );
        let sort = |guess: Guess| SortedGuess {
            kinds: Kinds::sort(&appearances, &guess.places, guess.game),
            guess,
        };
        let mut rivals: Vec<_> = guesses.into_iter().map(sort).collect();
        let rank = |sorted: &SortedGuess| {
            sorted.score() + if games.len() > 1 { sorted.game_bonus() } else { 0.0 }
        };
        rivals.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        let best = rivals.pop()?;
        let (game, score) = (best.guess.game, best.score());
        rivals.retain(|rival| rival.guess.game == game && rival.score() > score - CLOSE);

        let block = if let Bounds::Exactly(block) = bounds { block } else { best.guess.block };
        let mut cells = best.cells(occupancy, block);
        for (cell, place) in cells.iter_mut().zip(block.places()) {
            if rivals.iter().any(|rival| rival.guess.holds(place) != best.guess.holds(place)) {
                cell.limit_confidence(DOUBTFUL);
            }
            if !matches!(bounds, Bounds::Exactly(_)) {
                cell.limit_confidence(confidence_at_edge(occupancy, game, block, place));
            }
        }
        let [columns, rows] = block.size();
        let judgements = best.guess.places.iter().filter_map(|&place| occupancy.at(place));
        Some(Self {
            reading: Reading {
                game,
                columns,
                rows,
                cells,
                corners: occupancy.lattice.corners(block)?,
            },
            score,
            twin_ratio: median(judgements.clone().map(|judgement| judgement.twin_ratio)),
            outlined: average(judgements.map(|judgement| f32::from(judgement.is_outlined))),
        })
    }

    pub fn has_cells_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|board| board.reading.cells.iter().map(|cell| cell.content));
        own.eq(others)
    }

    /// Marks the four corner cells as doubtful, so that a person checks where the board is.
    pub fn doubt_corners(&mut self) {
        let (columns, count) = (self.reading.columns as usize, self.reading.cells.len());
        for corner in [0, columns - 1, count - columns, count - 1] {
            self.reading.cells[corner].limit_confidence(DOUBTFUL);
        }
    }
}

impl SortedGuess {
    fn score(&self) -> f32 {
        self.kinds.score + self.guess.prior
    }

    /// A bonus for the guess's game, which decides between games whose rules all allow the board.
    fn game_bonus(&self) -> f32 {
        let tiles = self.guess.places.len() as f32;
        let is_full = tiles >= 0.7 * self.guess.block.area() as f32;
        match self.guess.game {
            Game::Lights => 1.0,
            // A random board would have about this many lines of three, and one of Match-3 has
            // none.
            Game::Match3 if is_full => {
                2.0 * tiles / (self.kinds.members.len() as f32).max(4.0).powi(2)
            }
            Game::Match3 | Game::Pairs => 0.0,
        }
    }

    fn cells(&self, occupancy: &Occupancy, block: CellRect) -> Vec<Cell> {
        let Guess { game, ref places, .. } = self.guess;
        let are_blanks_few =
            places.len() > 8 * occupancy.places(|other| other.class == Class::Blank).count();
        let confidence_if_empty = |judgement: Judgement| match (game, judgement.class) {
            (Game::Lights, _) | (_, Class::Tile) => judgement.confidence(),
            (_, Class::Blank) if are_blanks_few => DOUBTFUL,
            _ => 1.0,
        };
        let empty = |place: Place| Cell {
            content: if game == Game::Lights { Content::Hole } else { Content::Empty },
            confidence: occupancy.at(place).map_or(0.0, confidence_if_empty),
            colour: colour(occupancy, place)
                .unwrap_or_default()
                .map(|channel| channel.round() as u8),
        };
        let mut cells: Vec<Cell> = block.places().map(empty).collect();
        for (number, kind) in self.numbered_kinds(occupancy, block) {
            for &member in kind {
                let cell =
                    &mut cells[block.index(places[member]).expect("the block holds the guess")];
                (cell.content, cell.confidence) =
                    (Content::Kind(number), self.kinds.confidence[member]);
            }
        }
        if game == Game::Match3 {
            for index in block.columns()..cells.len() {
                let above = cells[index - block.columns()].content;
                if cells[index].content == Content::Empty && above != Content::Empty {
                    cells[index].content = Content::Hole;
                }
            }
        }
        cells
    }

    /// Each kind with its number, in the order that [`Content::Kind`] documents.
    fn numbered_kinds(
        &self,
        occupancy: &Occupancy,
        block: CellRect,
    ) -> impl Iterator<Item = (u32, &Vec<usize>)> {
        let mut kinds: Vec<_> = self.kinds.members.iter().collect();
        if self.guess.game != Game::Lights {
            kinds.sort_by_key(|kind| kind.iter().min());
            return (1..).zip(kinds);
        }
        let background = background_colour(occupancy, block);
        let prominence = |kind: &[usize]| {
            let look =
                mean(kind.iter().filter_map(|&cell| colour(occupancy, self.guess.places[cell])));
            background.map_or(brightness(look), |background| difference(look, background))
        };
        kinds.sort_by(|a, b| prominence(a).total_cmp(&prominence(b)));
        (0..).zip(kinds)
    }
}

fn colour(occupancy: &Occupancy, place: Place) -> Option<Colour> {
    occupancy.at(place).map(|_| occupancy.raster.cell(place).mean(3))
}

/// The usual colour of the cells just outside the board, if the picture shows any.
fn background_colour(occupancy: &Occupancy, block: CellRect) -> Option<Colour> {
    let around = block.grown(1).places().filter(|&place| !block.contains(place));
    let colours: Vec<Colour> = around.filter_map(|place| colour(occupancy, place)).collect();
    let usual = |channel: usize| median(colours.iter().map(|colour| colour[channel]));
    (!colours.is_empty()).then(|| [0, 1, 2].map(usual))
}

/// A cell at the board's rim is doubtful if the one beyond it may be a tile too.
fn confidence_at_edge(occupancy: &Occupancy, game: Game, block: CellRect, place: Place) -> f32 {
    let beyond = neighbours(place).into_iter().filter(|&place| !block.contains(place));
    let may_be_tile = |judgement: &Judgement| {
        judgement.is_background() && (game == Game::Lights || judgement.class == Class::Tile)
    };
    let judgements = beyond.filter_map(|place| occupancy.at(place)).filter(may_be_tile);
    judgements.map(|judgement| 0.25 + judgement.confidence()).fold(1.0, f32::min)
}
