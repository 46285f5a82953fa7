//! [`read`], the crate's entry point. It finds the lattices (grids of cells) that a board may lie
//! on, reads the board on each, and keeps the best.

use crate::board::{Board, Bounds};
use crate::corners::Homography;
use crate::lattice::{CellRect, Lattice};
use crate::occupancy::Occupancy;
use crate::pyramid::{Level, Pyramid};
use crate::search::{self, Candidate, Freedom, align, centre};
use crate::{Corners, Game, Hints, MAX_SIDE, Picture, ReadError, Reading};

/// The most lattices on which a board is read.
const MAX_LATTICES: usize = 5;

/// This many cells a side are enough to align a lattice.
const ALIGNED_SIDE: u32 = 18;

/// A smaller cell, in pixels, cannot be read.
const MIN_PITCH: f32 = 4.0;

/// The longer side, in pixels, to which a board is reduced when it is straightened.
const STRAIGHTENED_SIDE: f32 = 1400.0;

/// A different board whose score is within this of the best one's casts doubt on it.
const CLOSE: f32 = 0.4;

/// Finds the board in a picture, and sorts its cells into kinds.
pub fn read(picture: Picture, hints: &Hints) -> Result<Reading, ReadError> {
    if hints.size.is_some_and(|size| size.iter().any(|side| !(1..=MAX_SIDE).contains(side))) {
        return Err(ReadError::BadSize);
    }
    let games = hints.game.map_or(vec![Game::Lights, Game::Match3, Game::Pairs], |game| vec![game]);
    let reader = Reader { pyramid: Pyramid::of(picture), games };
    if let Some(corners) = &hints.corners {
        reader.check(corners, hints.size.unwrap_or([2, 2]))?;
    }
    let board = match (&hints.corners, hints.size) {
        (Some(corners), Some(size)) => reader.at(corners, size),
        (Some(corners), None) => reader.within(corners),
        (None, size) => reader.anywhere(size),
    };
    board.map(|board| board.reading).ok_or(ReadError::NoBoard)
}

struct Reader<'a> {
    pyramid: Pyramid<'a>,
    games: Vec<Game>,
}

impl Reader<'_> {
    /// The middle of every cell must lie in the picture.
    fn check(&self, corners: &Corners, size: [u32; 2]) -> Result<(), ReadError> {
        let (lattice, block) = (Lattice::between(corners, size), CellRect::of_size(size));
        let [width, height] = self.pyramid.size();
        let is_inside = block.places().all(|[column, row]| {
            let [x, y] = lattice.point(column as f32 + 0.5, row as f32 + 0.5);
            (0.0..width).contains(&x) && (0.0..height).contains(&y)
        });
        let is_large = lattice.pitch(block).iter().all(|&pitch| pitch >= MIN_PITCH);
        if is_inside && is_large { Ok(()) } else { Err(ReadError::OutsidePicture) }
    }

    /// Looks for a board in the whole picture.
    fn anywhere(&self, size: Option<[u32; 2]>) -> Option<Board> {
        self.best_of(
            &search::candidates(&self.pyramid),
            |&Candidate { lattice, region, .. }| {
                let lattice =
                    align(&self.pyramid, lattice, region.trimmed_to(ALIGNED_SIDE), Freedom::Pitch);
                let occupancy = Occupancy::new(&self.pyramid, lattice, region)?;
                let bounds = match size {
                    Some(size) => Bounds::Exactly(occupancy.fullest_block(size)?),
                    None => Bounds::Anywhere,
                };
                Board::read(&occupancy, bounds, &self.games)
            },
        )
    }

    /// Straightens what lies within the corners, and looks for a lattice there.
    fn within(&self, corners: &Corners) -> Option<Board> {
        let (straightened, to_picture) = straighten(&self.pyramid, corners);
        self.best_of(
            &search::candidates(&straightened),
            |&Candidate { lattice, region, .. }| {
                let (origin, pitch) = (lattice.point(0.0, 0.0), lattice.pitch(region));
                let [[left, top], [right, bottom]] = [[0.0; 2], straightened.size()].map(|pixel| {
                    [0, 1].map(|axis| ((pixel[axis] - origin[axis]) / pitch[axis]).round() as i32)
                });
                let lattice = Lattice(to_picture.after(&lattice.0));
                let lattice = align(
                    &self.pyramid,
                    lattice,
                    region.trimmed_to(ALIGNED_SIDE),
                    Freedom::Perspective,
                );
                let occupancy = Occupancy::new(&self.pyramid, lattice, region)?;
                Board::read(
                    &occupancy,
                    Bounds::Within(CellRect { left, top, right, bottom }),
                    &self.games,
                )
            },
        )
    }

    /// Reads a board whose corners and size are both given.
    fn at(&self, corners: &Corners, size: [u32; 2]) -> Option<Board> {
        let block = CellRect::of_size(size);
        let lattice =
            align(&self.pyramid, Lattice::between(corners, size), block, Freedom::Perspective);
        let occupancy =
            Occupancy::new(&self.pyramid, centre(&self.pyramid, lattice, block), block)?;
        let given = Board::read(&occupancy, Bounds::Exactly(block), &self.games)?;
        if given.is_sure() {
            return Some(given);
        }
        // The corners may have been put around the board's frame.
        let is_better = |found: &Board| {
            [found.reading.columns, found.reading.rows] == size && found.score > given.score
        };
        self.within(corners).filter(is_better).or(Some(given))
    }

    /// The best board that `read` finds on the candidates, which must come best first.
    fn best_of(
        &self,
        candidates: &[Candidate],
        read: impl Fn(&Candidate) -> Option<Board>,
    ) -> Option<Board> {
        let mut boards = Vec::new();
        let mut least_score = 0.0;
        for candidate in candidates.iter().take(MAX_LATTICES) {
            if candidate.score < least_score {
                break;
            }
            let Some(board) =
                read(candidate).filter(|board| board.is_plausible(self.pyramid.size()))
            else {
                continue;
            };
            least_score =
                f32::max(least_score, candidate.score * if board.is_sure() { 0.6 } else { 0.2 });
            boards.push((board.rank_score() + 0.3 * candidate.score.ln(), board));
        }
        boards.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (best_score, mut best) = boards.pop()?;
        if boards.iter().any(|(rank_score, rival)| {
            *rank_score > best_score - CLOSE && !rival.has_cells_of(&best)
        }) {
            best.doubt_corners();
        }
        Some(best)
    }
}

/// What lies within the corners as an upright picture, and the map from its pixels back.
fn straighten(pyramid: &Pyramid, corners: &Corners) -> (Pyramid<'static>, Homography) {
    let sides = Lattice::between(corners, [1, 1]).pitch(CellRect::of_size([1, 1]));
    let spacing = (sides[0].max(sides[1]) / STRAIGHTENED_SIDE).max(1.0);
    let [width, height] = sides.map(|side| ((side / spacing) as usize).max(1));
    let to_picture = Lattice::between(corners, [width as u32, height as u32]).0;
    let colour_at = pyramid.sampler(spacing);
    let pixel = |index: usize| {
        let [x, y] = [index % width, index / width].map(|at| at as f32 + 0.5);
        let [red, green, blue] = colour_at(to_picture.apply(x, y));
        [red, green, blue, 255.0].map(|channel| channel as u8)
    };
    let pixels = (0..width * height).map(pixel).collect();
    (Pyramid::new(Level { width, height, pixels }), to_picture)
}
