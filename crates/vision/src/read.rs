//! The reader's steps in order: find lattices, read the board on each, and keep the best.

use crate::align::{Freedom, align, centre};
use crate::board::{self, Board, Bounds};
use crate::candidates::{self, Candidate};
use crate::corners::Homography;
use crate::lattice::{Block, Lattice};
use crate::plausibility::{coarseness, merit};
use crate::pyramid::{Level, Pyramid};
use crate::survey::Survey;
use crate::{Corners, Game, Hints, MAX_SIDE, Picture, ReadError, Reading};

/// The most lattices on which a board is read.
const MAX_LATTICES: usize = 5;

/// A smaller cell, in pixels, cannot be read.
const MIN_PITCH: f32 = 4.0;

/// Finds the board in a picture, and sorts its cells into kinds.
pub fn read(picture: Picture, hints: &Hints) -> Result<Reading, ReadError> {
    if hints.size.is_some_and(|size| size.iter().any(|side| !(1..=MAX_SIDE).contains(side))) {
        return Err(ReadError::BadSize);
    }
    let pyramid = Pyramid::of(picture);
    let games = hints
        .game
        .as_ref()
        .map_or(&[Game::Lights, Game::Match3, Game::Pairs][..], std::slice::from_ref);
    let reader = Reader { pyramid: &pyramid, games };
    let board = match (hints.corners, hints.size) {
        (Some(corners), Some(size)) => reader.at(&corners, size)?,
        (Some(corners), None) => reader.within(&corners)?,
        (None, size) => reader.anywhere(size),
    };
    board.map(|board| board.reading).ok_or(ReadError::NoBoard)
}

struct Reader<'a> {
    pyramid: &'a Pyramid<'a>,
    games: &'a [Game],
}

impl Reader<'_> {
    fn anywhere(&self, size: Option<[u32; 2]>) -> Option<Board> {
        let candidates = candidates::find(self.pyramid);
        self.best_of(&candidates, |candidate| {
            let lattice = align(
                self.pyramid,
                candidate.lattice,
                candidate.region.trimmed_to(18),
                Freedom::Pitch,
            );
            let survey = Survey::new(self.pyramid, &lattice, candidate.region)?;
            let bounds = match size {
                Some(size) => Bounds::Exactly(survey.fullest_block(size)?),
                None => Bounds::Anywhere,
            };
            board::read(&survey, &lattice, bounds, self.games)
        })
    }

    /// Straightens what lies within the corners, and looks for a lattice there.
    fn within(&self, corners: &Corners) -> Result<Option<Board>, ReadError> {
        self.check(corners, [2, 2])?;
        let (straightened, to_picture) = straighten(self.pyramid, corners);
        let candidates = candidates::find(&straightened);
        Ok(self.best_of(&candidates, |candidate| {
            let (origin, pitch) =
                (candidate.lattice.point(0.0, 0.0), candidate.lattice.pitch(candidate.region));
            let cell_at =
                |axis: usize, pixel: f32| ((pixel - origin[axis]) / pitch[axis]).round() as i32;
            let [width, height] = straightened.size();
            let block = Block {
                left: cell_at(0, 0.0),
                top: cell_at(1, 0.0),
                right: cell_at(0, width),
                bottom: cell_at(1, height),
            };
            let lattice = Lattice(to_picture.after(&candidate.lattice.0));
            let lattice =
                align(self.pyramid, lattice, candidate.region.trimmed_to(18), Freedom::Perspective);
            let survey = Survey::new(self.pyramid, &lattice, candidate.region)?;
            board::read(&survey, &lattice, Bounds::Within(block), self.games)
        }))
    }

    fn at(&self, corners: &Corners, size: [u32; 2]) -> Result<Option<Board>, ReadError> {
        self.check(corners, size)?;
        let block = Block::of_size(size);
        let lattice =
            align(self.pyramid, Lattice::between(corners, size), block, Freedom::Perspective);
        let lattice = centre(self.pyramid, lattice, block);
        let survey = Survey::new(self.pyramid, &lattice, block);
        Ok(survey
            .and_then(|survey| board::read(&survey, &lattice, Bounds::Exactly(block), self.games)))
    }

    /// The middle of every cell must lie in the picture.
    fn check(&self, corners: &Corners, size: [u32; 2]) -> Result<(), ReadError> {
        let (lattice, block) = (Lattice::between(corners, size), Block::of_size(size));
        let [width, height] = self.pyramid.size();
        let is_inside = block.places().all(|[column, row]| {
            let [x, y] = lattice.point(column as f32 + 0.5, row as f32 + 0.5);
            (0.0..width).contains(&x) && (0.0..height).contains(&y)
        });
        let is_large = lattice.pitch(block).iter().all(|&pitch| pitch >= MIN_PITCH);
        if is_inside && is_large { Ok(()) } else { Err(ReadError::OutsidePicture) }
    }

    fn best_of(
        &self,
        candidates: &[Candidate],
        read: impl Fn(&Candidate) -> Option<Board>,
    ) -> Option<Board> {
        let mut boards: Vec<(Board, f32)> = Vec::new();
        let mut bar = 0.0;
        for candidate in candidates.iter().take(MAX_LATTICES) {
            if candidate.score < bar {
                break;
            }
            let Some(board) = read(candidate) else { continue };
            let Some(merit) = merit(&board, self.pyramid.size()) else { continue };
            let is_sure = board.score > 2.0
                && coarseness(&board.reading) < 2.0
                && !board.reading.cells.iter().any(|cell| cell.is_doubtful());
            bar = f32::max(bar, candidate.score * if is_sure { 0.6 } else { 0.2 });
            let merit = merit + 0.3 * candidate.score.ln();
            boards.push((board, merit));
        }
        boards.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut boards = boards.into_iter();
        let (mut best, merit) = boards.next()?;
        // If another lattice gives another board nearly as well, the corners should be checked.
        let differs = |rival: &Board| {
            !rival.reading.cells.iter().map(|cell| cell.content).eq(best
                .reading
                .cells
                .iter()
                .map(|cell| cell.content))
        };
        if boards.any(|(rival, close)| close > merit - 0.4 && differs(&rival)) {
            let (columns, count) = (best.reading.columns as usize, best.reading.cells.len());
            for corner in [0, columns - 1, count - columns, count - 1] {
                best.reading.cells[corner].confidence =
                    best.reading.cells[corner].confidence.min(0.4);
            }
        }
        Some(best)
    }
}

/// What lies within the corners as an upright picture, and the map from its pixels back.
fn straighten(pyramid: &Pyramid, corners: &Corners) -> (Pyramid<'static>, Homography) {
    let sides = Lattice::between(corners, [1, 1]).pitch(Block::of_size([1, 1]));
    let spacing = (sides[0].max(sides[1]) / 1400.0).max(1.0);
    let [width, height] = sides.map(|side| ((side / spacing) as usize).max(1));
    let to_picture = Lattice::between(corners, [width as u32, height as u32]).0;
    let colour_at = pyramid.sampler(spacing);
    let pixel = |index: usize| {
        let [red, green, blue] =
            colour_at(to_picture.apply((index % width) as f32 + 0.5, (index / width) as f32 + 0.5));
        [red, green, blue, 255.0].map(|channel| channel as u8)
    };
    (
        Pyramid::new(Level { width, height, pixels: (0..width * height).map(pixel).collect() }),
        to_picture,
    )
}
