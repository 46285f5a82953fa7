//! Beam search: it makes every move in the most promising positions, one layer of moves at a time.
//!
//! A run that never has to drop a position is a breadth-first search, and its failure is a proof.

mod batch;
mod choice;
#[cfg(test)]
mod fit;
mod layout;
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
use self::layout::Layout;
use self::measures::Measurer;
use self::positions::{PositionSet, Positions};
use self::score::{Scores, WEIGHTS, Weights, Worths, worths};
use super::Verdict;
use super::table::{Table, Tile};
use crate::link_pairs::board::Board;
use crate::link_pairs::gravity::Gravity;
use crate::link_pairs::space::{Pair, pairs_among};
use crate::random::Random;

/// With more pairs of equal tiles, a batch is too slow to be of use.
const MAX_PAIRS: usize = 1 << 15;
/// While nothing has been dropped, a layer may be this many times the width. It needs no scores.
const PROOF_WIDTHS: usize = 16;
/// The memory for making one layer, and again for the moves that lead to all the earlier ones.
const MEMORY_BYTES: usize = 64 << 20;
/// What making a layer takes for each move, besides the position after it.
const BYTES_PER_MOVE: usize = 48;
/// Steps between two questions whether to go on.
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

/// Counts steps, and asks now and then whether to go on.
struct Meter<'a> {
    goes_on: &'a dyn Fn() -> bool,
    steps: u64,
    next_check: u64,
}

impl Meter<'_> {
    fn spend(&mut self, steps: u64) -> Result<(), Stopped> {
        self.steps += steps;
        if self.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.steps + STEPS_PER_CHECK;
        (self.goes_on)().then_some(()).ok_or(Stopped)
    }
}

pub struct Beam<'a> {
    board: &'a Board,
    table: Table,
    layout: Layout,
    /// The vector instructions to use. They change no result.
    level: Level,
    weights: Weights<i8>,
    random: Random,
    meter: Meter<'a>,
    /// The most moves that fit in the memory for one layer.
    max_moves: usize,
    /// For each layer of this run after the first, the move that leads to each of its positions.
    history: Vec<Vec<Move>>,
    /// Whether this run has kept every position that has a move.
    is_exhaustive: bool,
}

impl<'a> Beam<'a> {
    /// `None` if the board has no gravity, no tiles, or too many equal ones.
    pub fn new(board: &'a Board, goes_on: &'a dyn Fn() -> bool) -> Option<Self> {
        if board.gravity() == Gravity::None {
            return None;
        }
        let table = Table::new(board);
        let layout = Layout::new(board, &table);
        (1..=MAX_PAIRS).contains(&layout.pairs).then(|| Self {
            board,
            level: vector_level(),
            weights: WEIGHTS,
            random: Random::new(0),
            meter: Meter { goes_on, steps: 0, next_check: 0 },
            max_moves: MEMORY_BYTES / (size_of_val(&table.present[..]) + BYTES_PER_MOVE),
            history: Vec::new(),
            is_exhaustive: true,
            table,
            layout,
        })
    }

    /// The steps of all runs so far.
    pub fn steps(&self) -> u64 {
        self.meter.steps
    }

    /// The narrowest run worth making: 32 on a classic board, and less where a position costs more.
    pub fn first_width(&self) -> usize {
        (8192 / self.layout.pairs).clamp(1, BATCH)
    }

    /// The widest run that fits in memory, beside a proof that takes the other half.
    pub fn max_width(&self) -> usize {
        MEMORY_BYTES / 2 / size_of::<Move>() / (self.layout.tiles() / 2)
    }

    /// Whether some lane has more tiles than half the number of rows.
    pub fn has_long_lanes(&self) -> bool {
        self.layout.lanes.iter().any(|lane| 2 * lane.tiles.len() > usize::from(self.layout.rows))
    }

    /// About the steps of a run, if later positions have as many moves as the first.
    pub fn estimate_steps(&self, width: usize) -> u64 {
        let batches = 1 + (width * self.openings().len()).div_ceil(BATCH);
        (batches * self.layout.tiles() / 2) as u64 * self.layout.steps_per_batch
    }

    /// Searches with at most `width` positions in a layer. No two runs are quite the same.
    pub fn run(&mut self, width: usize) -> Result<Verdict, Stopped> {
        let mut layer = self.start();
        while layer.len() > 0 && self.history.len() < self.layout.tiles() / 2 {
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
        let mut layer = Positions::new(self.layout.tiles());
        layer.push(&vec![u64::MAX; self.table.present.len()]);
        layer
    }

    fn next_layer(&mut self, layer: &Positions, width: usize) -> Result<Positions, Stopped> {
        let mut moves = if self.history.is_empty() { self.openings() } else { self.moves(layer)? };
        let mut children = PositionSet::new(self.layout.tiles(), moves.len());
        moves.retain(|&made| children.insert_after(layer.get(made.parent()), made.tiles()).is_ok());
        let children = children.into_list();
        self.meter.spend(2 * moves.len() as u64)?;

        let kept = if moves.len() <= width || self.has_room_for_proof(moves.len(), width) {
            Vec::from_iter(0..moves.len())
        } else {
            let scores = self.scores(&children, self.history.len() + 1)?;
            self.is_exhaustive &= scores.iter().flatten().count() <= width;
            choose(&self.layout, layer, &moves, &scores, width, &mut self.random)
        };
        let mut next = Positions::new(self.layout.tiles());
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

    /// Gravity has yet to act, so the first move is judged on the board itself.
    fn openings(&self) -> Vec<Move> {
        let spot = |tile: Tile| self.board.spot(self.table.origins[tile]);
        let pairs = self.layout.kinds.iter().flat_map(|tiles| pairs_among(tiles));
        pairs
            .filter(|pair| self.board.space.links(pair.map(spot)))
            .map(|pair| Move::new(0, pair))
            .collect()
    }

    /// Every move in every position, unless they do not fit in memory.
    fn moves(&mut self, layer: &Positions) -> Result<Vec<Move>, Stopped> {
        let mut moves = dispatch!(self.level, simd => self.possible_moves(simd, layer))?;
        if !self.layout.is_simple {
            moves.sort_by_key(|made| made.parent);
            moves.retain(|&made| {
                self.table.set_present(layer.get(made.parent()));
                self.table.links(made.tiles())
            });
            self.meter.spend(std::mem::take(&mut self.table.steps))?;
        }
        Ok(moves)
    }

    #[inline(always)]
    fn possible_moves<S: Simd>(
        &mut self,
        simd: S,
        layer: &Positions,
    ) -> Result<Vec<Move>, Stopped> {
        let (mut batch, mut moves) = (Batch::new(simd, &self.layout), Vec::new());
        for (first, positions) in (0..).step_by(BATCH).zip(layer.batches()) {
            self.meter.spend(self.layout.steps_per_batch)?;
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
        worths: &Worths,
    ) -> Result<Vec<Option<i16>>, Stopped> {
        let mut batch = Batch::new(simd, &self.layout);
        let mut measurer = Measurer::new(&batch);
        let mut all = Vec::with_capacity(layer.len() + BATCH);
        for positions in layer.batches() {
            self.meter.spend(self.layout.steps_per_batch)?;
            batch.load(positions);
            let mut scores = Scores::new(simd, worths);
            let can_move = measurer.measure(&batch, &mut scores).to_bitmask();
            let scores = scores.to_array().into_iter().enumerate();
            all.extend(scores.map(|(index, score)| (can_move >> index & 1 == 1).then_some(score)));
        }
        all.truncate(layer.len());
        Ok(all)
    }

    /// The scores of positions after so many moves, relative to the first position that has a move.
    fn scores(&mut self, layer: &Positions, made: usize) -> Result<Vec<Option<i16>>, Stopped> {
        let worths = worths(&self.weights, made, self.layout.tiles() / 2);
        let mut scores = dispatch!(self.level, simd => self.wrapped_scores(simd, layer, &worths))?;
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
        let (mut table, mut pairs) = (Table::new(self.board), Vec::new());
        for pair in line.into_iter().rev() {
            pairs.push(if pairs.is_empty() {
                pair.map(|tile| table.origins[tile])
            } else {
                table.cells_of(pair)
            });
            pair.into_iter().for_each(|tile| table.take(tile));
        }
        pairs
    }
}

/// The processor's vectors, unless the program is kept to slower instructions.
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
