//! Making a board playable in bounded time: by filling its gaps, or by reshuffling it.

use super::board::Board;
use super::cells::{Cells, MAX_SIDE};
use super::sink::Sink;
use super::swaps::is_playable;
use super::tile::Tile;
use crate::random::Random;

/// On the Classic board nearly every deal will do, and about one reshuffle in five.
const TRIES: u32 = 200;

/// Fills a board's gaps. Every level has been checked by [`sample`], which is the last resort.
pub fn deal(frame: &Board, kinds: u8, random: &mut Random) -> Board {
    let dealt = try_to_deal(frame, kinds, random);
    dealt.or_else(|| sample(frame, kinds)).expect("a level's board can be dealt")
}

/// Always the same deal, unless none is found.
pub fn sample(frame: &Board, kinds: u8) -> Option<Board> {
    try_to_deal(frame, kinds, &mut Random::new(0))
}

/// Rearranges the tiles until the board is playable, or failing that gives them new kinds.
#[cold]
pub fn reshuffle(board: &mut Board, kinds: u8, random: &mut Random, sink: &mut impl Sink) {
    let old = *board;
    let mut sources = [Cells::NONE; (MAX_SIDE * MAX_SIDE) as usize];
    let sources = &mut sources[..old.area.size() as usize];
    for (source, cell) in sources.iter_mut().zip(old.area) {
        *source = cell;
    }
    let rearranged = (0..TRIES).any(|_| {
        random.shuffle(sources);
        *board = old.emptied();
        for (cell, tile) in old.area.zip(sources.iter().filter_map(|&source| old.tile_at(source))) {
            board.put(cell, tile);
        }
        is_playable(board)
    });
    if !rearranged {
        let shuffled = std::mem::replace(board, deal(&old.emptied(), kinds, random));
        // A prism that spoils the only move is next to a tile, and so is a move itself.
        for cell in shuffled.specials() {
            shuffled.special_at(cell).into_iter().for_each(|special| board.charge(cell, special));
        }
    }
    sink.reshuffled(board, sources);
}

/// If chance gives the first try no move, the others are built around one.
fn try_to_deal(frame: &Board, kinds: u8, random: &mut Random) -> Option<Board> {
    (0..TRIES).find_map(|attempt| {
        let mut board = *frame;
        if attempt > 0 {
            plant_move(&mut board, random.below(kinds.into()) as u8 + 1, random);
        }
        fill_without_lines(board, kinds, random).filter(is_playable)
    })
}

/// Lays three tiles that are one swap from a line, if they fit anywhere.
fn plant_move(board: &mut Board, kind: u8, random: &mut Random) {
    let usable = board.gaps | board.of_kind(kind);
    let sites = board.area.flat_map(|target| {
        let (west, east, north, south) =
            (target.left(), target.right(), target.up(), target.down());
        let in_row = [west | west.left(), west | east, east | east.right()];
        let in_column = [north | north.up(), north | south, south | south.down()];
        let pairs = [in_row, in_column].into_iter().flatten();
        pairs.flat_map(move |pair| (target.neighbours() & !pair).map(move |mover| pair | mover))
    });
    let mut sites = sites.filter(|&site| (site & usable).size() == 3);
    let count = sites.clone().count() as u32;
    if let Some(site) = sites.nth(random.below(count) as usize) {
        board.put(site & board.gaps, Tile::plain(kind));
    }
}

fn fill_without_lines(mut board: Board, kinds: u8, random: &mut Random) -> Option<Board> {
    // A bit for each cell's kind, with a margin of two cells.
    const ROW: usize = MAX_SIDE as usize + 2;
    let mut bits = [0_u8; ROW * (ROW + 3)];
    let index = |cell: Cells| (cell.place().0 as usize + 2) * ROW + cell.place().1 as usize;
    for cell in board.coloured() {
        bits[index(cell)] = 1 << (board.kind_at(cell) - 1);
    }
    for cell in board.gaps {
        let at = index(cell);
        let barred = |step: usize| {
            let (before, after) = (bits[at - step], bits[at + step]);
            (before & (bits[at - 2 * step] | after)) | (after & bits[at + 2 * step])
        };
        let allowed = u8::MAX >> (8 - kinds) & !barred(1) & !barred(ROW);
        let (count, choices) = &SET_BITS[usize::from(allowed)];
        let bit = *choices[..*count as usize].get(random.below((*count).into()) as usize)?;
        bits[at] = 1 << bit;
        board.put(cell, Tile::plain(bit + 1));
    }
    Some(board)
}

/// For each byte, how many bits it has set, and which.
static SET_BITS: [(u8, [u8; 8]); 256] = {
    let mut table = [(0, [0; 8]); 256];
    let mut step = 0;
    while step < 256 * 8 {
        let (byte, bit) = (step / 8, step % 8);
        if byte >> bit & 1 == 1 {
            table[byte].1[table[byte].0 as usize] = bit as u8;
            table[byte].0 += 1;
        }
        step += 1;
    }
    table
};
