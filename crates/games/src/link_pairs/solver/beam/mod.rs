//! Beam search for Link Pairs under gravity.
//!
//! A layer holds positions after the same number of moves. The search makes every move in each of
//! them, and keeps the most promising results as the next layer.
//!
//! A run that never has to drop a position is a breadth-first search, and its failure is a proof.

mod batch;
mod choice;
#[cfg(test)]
mod fit;
mod geometry;
mod measures;
mod positions;
mod score;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch, prelude::*};
use gridlight_gf2::InstructionSet;
use gridlight_gf2::set_bits;
use gridlight_lights::Stopped;

use self::batch::{BATCH, Batch};
use self::choice::choose;
use self::geometry::Geometry;
use self::measures::Measurer;
use self::positions::{PositionSet, Positions};
use self::score::{ScoreTable, Scores, WEIGHTS, Weights, score_table};
use super::Verdict;
use super::search_board::{SearchBoard, Tile};
use crate::link_pairs::board::Board;
use crate::link_pairs::gravity::Gravity;
use crate::link_pairs::paths::{Pair, pairs_among};
use crate::random::Random;

/// With more pairs of equal tiles, a batch is too slow to be of use.
const MAX_PAIRS: usize = 1 << 15;
/// While no position has been dropped, a layer may grow to this many times the beam's width, in the
/// hope of a proof. Such a layer is cheap, since it needs no scores.
const PROOF_WIDTHS: usize = 16;
/// The memory for making one layer, and again for the moves that lead to all the earlier ones.
const MEMORY_BYTES: usize = 64 << 20;
/// What making a layer takes for each move, besides the position after it.
const BYTES_PER_MOVE: usize = 48;
/// How often, in steps, the search asks whether to continue.
const STEPS_PER_CHECK: u64 = 50_000;

/// A move in one of the positions of a layer.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Move {
    parent: u32,
    tiles: [u16; 2],
}

impl Move {
    fn new(parent: usize, [one, other]: [Tile; 2]) -> Self {
        Self { parent: parent as u32, tiles: [one as u16, other as u16] }
    }

    fn parent(self) -> usize {
        self.parent as usize
    }

    fn tiles(self) -> [Tile; 2] {
        self.tiles.map(Tile::from)
    }
}

/// Counts steps, and asks at intervals whether to continue.
struct StepCounter<'a> {
    should_continue: &'a dyn Fn() -> bool,
    steps: u64,
    next_check: u64,
}

impl StepCounter<'_> {
    fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        self.steps += steps;
        if self.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.steps + STEPS_PER_CHECK;
        (self.should_continue)().then_some(()).ok_or(Stopped)
    }
}

pub struct Beam<'a> {
    board: &'a Board,
    search_board: SearchBoard,
    geometry: Geometry,
    /// The vector instructions to use. They change no result.
    level: Level,
    weights: Weights<i8>,
    random: Random,
    counter: StepCounter<'a>,
    /// The most moves that fit in the memory for one layer.
    max_moves: usize,
    /// For each layer of this run after the first, the move that leads to each of its positions.
    history: Vec<Vec<Move>>,
    /// Whether this run has kept every position that has a move.
    is_exhaustive: bool,
}

impl<'a> Beam<'a> {
    /// `None` if the board has no gravity, no tiles, or too many equal ones.
    pub fn new(board: &'a Board, should_continue: &'a dyn Fn() -> bool) -> Option<Self> {
        if board.gravity() == Gravity::None {
            return None;
        }
        let search_board = SearchBoard::new(board);
        let geometry = Geometry::new(board, &search_board);
        (1..=MAX_PAIRS).contains(&geometry.pairs).then(|| Self {
            board,
            level: vector_level(),
            weights: WEIGHTS,
            random: Random::new(0),
            counter: StepCounter { should_continue, steps: 0, next_check: 0 },
            max_moves: MEMORY_BYTES / (size_of_val(&search_board.present[..]) + BYTES_PER_MOVE),
            history: Vec::new(),
            is_exhaustive: true,
            search_board,
            geometry,
        })
    }

    /// The steps of all runs so far.
    pub fn steps(&self) -> u64 {
        self.counter.steps
    }

    /// The narrowest run worth making: 32 on a classic board, and less where a position costs more.
    pub fn first_width(&self) -> usize {
        (8192 / self.geometry.pairs).clamp(1, BATCH)
    }

    /// The widest run that fits in half the memory. The other half is for the wider layers of a
    /// proof.
    pub fn max_width(&self) -> usize {
        MEMORY_BYTES / 2 / size_of::<Move>() / (self.geometry.tiles() / 2)
    }

    /// Whether some lane has more tiles than half the number of rows.
    pub fn has_long_lanes(&self) -> bool {
        self.geometry
            .lanes
            .iter()
            .any(|lane| 2 * lane.tiles.len() > usize::from(self.geometry.rows))
    }

    /// Estimates the steps of a run, assuming that later positions have as many moves as the first.
    pub fn estimate_steps(&self, width: usize) -> u64 {
        let batches = 1 + (width * self.openings().len()).div_ceil(BATCH);
        (batches * self.geometry.tiles() / 2) as u64 * self.geometry.steps_per_batch
    }

    /// Searches with at most `width` positions in a layer. Ties are broken at random, so each run
    /// differs.
    pub fn run(&mut self, width: usize) -> Result<Verdict, Stopped> {
        let mut layer = self.start();
        while layer.len() > 0 && self.history.len() < self.geometry.tiles() / 2 {
            layer = self.next_layer(&layer, width)?;
        }
        Ok(if layer.len() > 0 {
            Verdict::Cleared(self.solution())
        } else if self.is_exhaustive {
            Verdict::Lost
        } else {
            Verdict::Unknown
        })
    }

    /// Begins a run, and returns its first layer.
    fn start(&mut self) -> Positions {
        self.history.clear();
        self.is_exhaustive = true;
        let mut layer = Positions::new(self.geometry.tiles());
        layer.push(&vec![u64::MAX; self.search_board.present.len()]);
        layer
    }

    fn next_layer(&mut self, layer: &Positions, width: usize) -> Result<Positions, Stopped> {
        let mut moves = if self.history.is_empty() { self.openings() } else { self.moves(layer)? };
        let mut children = PositionSet::new(self.geometry.tiles(), moves.len());
        moves.retain(|&made| children.insert_after(layer.get(made.parent()), made.tiles()).is_ok());
        let children = children.into_list();
        self.counter.spend(2 * moves.len() as u64)?;

        let kept = if moves.len() <= width || self.has_room_for_proof(moves.len(), width) {
            Vec::from_iter(0..moves.len())
        } else {
            let scores = self.scores(&children, self.history.len() + 1)?;
            self.is_exhaustive &= scores.iter().flatten().count() <= width;
            choose(&self.geometry, layer, &moves, &scores, width, &mut self.random)
        };
        let mut next = Positions::new(self.geometry.tiles());
        kept.iter().for_each(|&child| next.push(children.get(child)));
        self.history.push(kept.iter().map(|&child| moves[child]).collect());
        Ok(next)
    }

    fn has_room_for_proof(&self, positions: usize, width: usize) -> bool {
        let remembered = positions + self.history.iter().map(Vec::len).sum::<usize>();
        self.is_exhaustive
            && positions <= (PROOF_WIDTHS * width).min(self.max_moves / 8)
            && remembered * size_of::<Move>() <= MEMORY_BYTES / 2
    }

    /// The moves of the first position. Gravity has not acted on it yet, so they are checked on the
    /// board as it was given.
    fn openings(&self) -> Vec<Move> {
        let padded_point = |tile: Tile| self.board.padded_point(self.search_board.origins[tile]);
        let pairs = self.geometry.kinds.iter().flat_map(|tiles| pairs_among(tiles));
        pairs
            .filter(|pair| self.board.free_cells.links(pair.map(padded_point)))
            .map(|pair| Move::new(0, pair))
            .collect()
    }

    /// Every move in every position, unless they do not fit in memory.
    fn moves(&mut self, layer: &Positions) -> Result<Vec<Move>, Stopped> {
        let mut moves = dispatch!(self.level, simd => self.possible_moves(simd, layer))?;
        if !self.geometry.is_simple {
            moves.sort_by_key(|made| made.parent);
            moves.retain(|&made| {
                self.search_board.set_present(layer.get(made.parent()));
                self.search_board.links(made.tiles())
            });
            self.counter.spend(std::mem::take(&mut self.search_board.steps))?;
        }
        Ok(moves)
    }

    #[inline(always)]
    fn possible_moves<S: Simd>(
        &mut self,
        simd: S,
        layer: &Positions,
    ) -> Result<Vec<Move>, Stopped> {
        let (mut batch, mut moves) = (Batch::new(simd, &self.geometry), Vec::new());
        for (first, positions) in (0..).step_by(BATCH).zip(layer.batches()) {
            self.counter.spend(self.geometry.steps_per_batch)?;
            batch.load(positions);
            for tiles in &batch.kinds {
                for (index, &one) in tiles.iter().enumerate() {
                    for &other in &tiles[index + 1..] {
                        for parent in set_bits(batch.links([one, other]).to_bitmask()) {
                            moves.push(Move::new(first + parent, [one, other]));
                        }
                    }
                    if moves.len() > self.max_moves {
                        self.is_exhaustive = false;
                        return Ok(moves);
                    }
                }
            }
        }
        Ok(moves)
    }

    /// The score of each position modulo 2^16, or `None` for one with no move.
    #[inline(always)]
    fn wrapped_scores<S: Simd>(
        &mut self,
        simd: S,
        layer: &Positions,
        score_table: &ScoreTable,
    ) -> Result<Vec<Option<i16>>, Stopped> {
        let mut batch = Batch::new(simd, &self.geometry);
        let mut measurer = Measurer::new(&batch);
        let mut all = Vec::with_capacity(layer.len() + BATCH);
        for positions in layer.batches() {
            self.counter.spend(self.geometry.steps_per_batch)?;
            batch.load(positions);
            let mut scores = Scores::new(simd, score_table);
            let can_move = measurer.measure(&batch, &mut scores).to_bitmask();
            let scores = scores.to_array().into_iter().enumerate();
            all.extend(scores.map(|(index, score)| (can_move >> index & 1 == 1).then_some(score)));
        }
        all.truncate(layer.len());
        Ok(all)
    }

    /// The scores of positions after so many moves, relative to the first position that has a move.
    fn scores(&mut self, layer: &Positions, made: usize) -> Result<Vec<Option<i16>>, Stopped> {
        let score_table = score_table(&self.weights, made, self.geometry.tiles() / 2);
        let mut scores =
            dispatch!(self.level, simd => self.wrapped_scores(simd, layer, &score_table))?;
        let first = scores.iter().find_map(|&score| score).unwrap_or(0);
        scores.iter_mut().flatten().for_each(|score| *score = score.wrapping_sub(first));
        Ok(scores)
    }

    /// The moves that lead to the one position of the last layer, by their cells at the time.
    fn solution(&self) -> Vec<Pair> {
        let (mut line, mut index) = (Vec::new(), 0);
        for moves in self.history.iter().rev() {
            line.push(moves[index].tiles());
            index = moves[index].parent();
        }
        let (mut search_board, mut pairs) = (SearchBoard::new(self.board), Vec::new());
        for pair in line.into_iter().rev() {
            pairs.push(if pairs.is_empty() {
                pair.map(|tile| search_board.origins[tile])
            } else {
                search_board.cells_of(pair)
            });
            pair.into_iter().for_each(|tile| search_board.take(tile));
        }
        pairs
    }
}

/// The best SIMD instructions that the processor has, unless the program has been limited to a
/// slower set.
fn vector_level() -> Level {
    match InstructionSet::in_use() {
        InstructionSet::Portable => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Vpclmulqdq | InstructionSet::Pclmulqdq => {
            Level::new().as_avx2().map_or_else(Level::new, Level::Avx2)
        }
        _ => Level::new(),
    }
}
