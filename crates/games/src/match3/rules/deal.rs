//! Deals and reshuffles a Match-3 board, so that it has a move and no line. Both make a bounded
//! number of tries.

use super::position::Position;
use super::sink::Sink;
use super::{Rules, Weights};
use crate::match3::board::{Board, Cells, MAX_CELLS, MAX_KINDS, MAX_SIDE, Mask, Tile};
use crate::random::Random;

/// On the Classic board nearly every deal will do, and about one reshuffle in five.
const TRIES: u32 = 200;
const KINDS: usize = MAX_KINDS as usize;

/// Fills a board's gaps at random. If that fails it falls back on [`fixed_deal`], so it succeeds on
/// every board on which that does.
pub fn deal<M: Mask>(
    template: &Board<M>,
    held: Cells<M>,
    rules: &Rules<M>,
    random: &mut Random,
) -> Option<Board<M>> {
    try_to_deal(template, held, rules, random).or_else(|| fixed_deal(template, held, rules))
}

/// Fills a board's gaps from a fixed seed. A level is accepted only if this succeeds.
pub fn fixed_deal<M: Mask>(
    template: &Board<M>,
    held: Cells<M>,
    rules: &Rules<M>,
) -> Option<Board<M>> {
    try_to_deal(template, held, rules, &mut Random::new(0))
}

/// Rearranges the loose tiles until the board is playable, or failing that gives them new kinds.
/// Returns false, and changes nothing, if the obstacles leave no room for a move.
#[cold]
pub fn reshuffle<M: Mask>(
    position: &mut Position<M>,
    rules: &Rules<M>,
    random: &mut Random,
    sink: &mut impl Sink<M>,
) -> bool {
    let (old, loose, held) = (position.board, position.loose_tiles(), position.obstacles.held());
    let mut template = old;
    template.close(old.gaps);
    template.remove(loose);
    let mut sources = [Cells::NONE; MAX_CELLS];
    let sources = &mut sources[..loose.size() as usize];
    for (source, cell) in sources.iter_mut().zip(loose) {
        *source = cell;
    }
    let mut board = template;
    let rearranged = (0..TRIES).any(|_| {
        random.shuffle(sources);
        board = template;
        for (cell, tile) in loose.zip(sources.iter().filter_map(|&source| old.tile_at(source))) {
            board.put(cell, tile);
        }
        rules.is_playable(&board, held)
    });
    if !rearranged {
        let Some(dealt) = deal(&template, held, rules, random) else { return false };
        let shuffled = std::mem::replace(&mut board, dealt);
        for cell in shuffled.specials() & loose {
            shuffled
                .special_at(cell)
                .into_iter()
                .for_each(|special| board.make_special(cell, special));
        }
        // Putting the specials back may have replaced a tile of the only move with a prism. A prism
        // can always be swapped itself, unless all its neighbours are chained.
        if !rules.is_playable(&board, held) {
            return false;
        }
    }
    board.open(old.gaps);
    position.board = board;
    sink.reshuffled(&board, loose, sources);
    true
}

/// The first try is purely random. Each later one first places the tiles for a move.
fn try_to_deal<M: Mask>(
    template: &Board<M>,
    held: Cells<M>,
    rules: &Rules<M>,
    random: &mut Random,
) -> Option<Board<M>> {
    (0..TRIES).find_map(|attempt| {
        let mut board = *template;
        if attempt > 0 {
            plant_move(&mut board, held, random.below(rules.drops.kinds.into()) as u8 + 1, random);
        }
        fill_without_lines(board, rules, random).filter(|board| rules.is_playable(board, held))
    })
}

/// Lays three tiles that are one swap from a line, if they fit anywhere.
fn plant_move<M: Mask>(board: &mut Board<M>, held: Cells<M>, kind: u8, random: &mut Random) {
    let usable = board.gaps | board.of_kind(kind);
    let sites = (board.area & !held).flat_map(|target| {
        let (west, east, north, south) =
            (target.left(), target.right(), target.up(), target.down());
        let in_row = [west | west.left(), west | east, east | east.right()];
        let in_column = [north | north.up(), north | south, south | south.down()];
        let pairs = [in_row, in_column].into_iter().flatten();
        pairs.flat_map(move |pair| {
            (target.neighbours() & !pair & !held).map(move |mover| pair | mover)
        })
    });
    let mut sites = sites.filter(|&site| (site & usable).size() == 3);
    let count = sites.clone().count() as u32;
    if let Some(site) = sites.nth(random.below(count) as usize) {
        board.put(site & board.gaps, Tile::plain(kind));
    }
}

fn fill_without_lines<M: Mask>(
    mut board: Board<M>,
    rules: &Rules<M>,
    random: &mut Random,
) -> Option<Board<M>> {
    // A bit for each cell's kind, with a margin of two cells.
    const ROW: usize = MAX_SIDE as usize + 2;
    let mut bits = [0_u8; ROW * (ROW + 3)];
    let index = |cell: Cells<M>| (cell.place().0 as usize + 2) * ROW + cell.place().1 as usize;
    for cell in board.coloured() {
        bits[index(cell)] = 1 << (board.kind_at(cell) - 1);
    }
    let mut of_kind = [Cells::NONE; KINDS];
    for cell in board.gaps {
        let at = index(cell);
        let forbidden = |step: usize| {
            let (before, after) = (bits[at - step], bits[at + step]);
            (before & (bits[at - 2 * step] | after)) | (after & bits[at + 2 * step])
        };
        let mut allowed = u8::MAX >> (8 - rules.drops.kinds) & !forbidden(1) & !forbidden(ROW);
        if rules.makes_seekers {
            for upright in [at - ROW, at + ROW] {
                let beside =
                    (bits[at - 1] & bits[upright - 1]) | (bits[at + 1] & bits[upright + 1]);
                allowed &= !(bits[upright] & beside);
            }
        }
        let bit = pick_bit(allowed, rules.drops.weights.as_ref(), random)?;
        bits[at] = 1 << bit;
        of_kind[usize::from(bit)] |= cell;
    }
    (1..).zip(of_kind).for_each(|(kind, cells)| board.put(cells, Tile::plain(kind)));
    Some(board)
}

/// One of the bits that are set, by their weights or else with equal chances.
#[inline]
fn pick_bit(bits: u8, weights: Option<&Weights<KINDS>>, random: &mut Random) -> Option<u8> {
    if let Some(weights) = weights {
        let allowed = Weights::<KINDS>::new(|bit| weights.of(bit) * (bits >> bit & 1));
        return Some(allowed.pick(random) as u8).filter(|&bit| bit < MAX_KINDS);
    }
    let (count, choices) = &SET_BITS[usize::from(bits)];
    choices[..*count as usize].get(random.below((*count).into()) as usize).copied()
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
