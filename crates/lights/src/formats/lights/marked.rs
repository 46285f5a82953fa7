//! The cells of a board that has more than zeros and ones, a byte to a cell, as they are read.

use gridlight_gf2::{prefer_huge_pages, vectorized};
use memchr::memchr_iter;

use crate::digits;

/// The ASCII cells that are checked at once.
const BLOCK: usize = 64;

/// No cell has this byte.
const NO_CELL: u8 = u8::MAX;

pub(super) struct MarkedCells {
    /// An ASCII cell is its own byte, and any other is 128 plus its place in `seen`.
    pub bytes: Vec<u8>,
    /// The symbols that have been pushed. A board has few, or is refused.
    seen: Vec<char>,
    /// The last of them with each lowest byte, and the byte that stands for it.
    lookup: Vec<Option<(char, u8)>>,
}

impl MarkedCells {
    /// `None` if there is no memory for so many cells.
    pub fn with_room(cells: usize) -> Option<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(cells).ok()?;
        prefer_huge_pages(&mut bytes);
        Some(Self { bytes, seen: Vec::new(), lookup: vec![None; 256] })
    }

    pub fn push(&mut self, symbol: char) {
        if !self.seen.contains(&symbol) {
            self.seen.push(symbol);
        }
        let byte = self.byte_of(symbol);
        self.lookup[symbol as usize % 256] = Some((symbol, byte));
        self.bytes.push(byte);
    }

    /// Takes symbols that have been pushed before, and that each follow the gap. Returns the bytes taken.
    pub fn push_known(&mut self, text: &str, gap: &str) -> usize {
        let mut rest = &text[if gap.is_empty() { self.push_ascii(text.as_bytes()) } else { 0 }..];
        let lookup = &self.lookup[..256];
        // Comparing strings would call a function for each cell.
        while let Some((before, cell)) = rest.split_at_checked(gap.len())
            && before.bytes().zip(gap.bytes()).all(|(a, b)| a == b)
            && let mut symbols = cell.chars()
            && let Some(symbol) = symbols.next()
            && let Some((known, byte)) = lookup[symbol as usize % 256]
            && known == symbol
        {
            self.bytes.push(byte);
            rest = symbols.as_str();
        }
        text.len() - rest.len()
    }

    /// The same for whole blocks of ASCII with no gaps.
    fn push_ascii(&mut self, text: &[u8]) -> usize {
        let blocks = vectorized(
            #[inline(always)]
            || {
                let mut taken = 0;
                for block in text.as_chunks::<BLOCK>().0 {
                    let mut is_known = [0; BLOCK];
                    for &symbol in self.seen.iter().filter(|symbol| symbol.is_ascii()) {
                        for (is_known, &byte) in is_known.iter_mut().zip(block) {
                            *is_known |= u8::from(byte == symbol as u8);
                        }
                    }
                    if is_known != [1; BLOCK] {
                        break;
                    }
                    taken += 1;
                }
                taken
            },
        );
        self.bytes.extend(&text[..blocks * BLOCK]);
        blocks * BLOCK
    }

    /// The cells that have this symbol, in reading order.
    pub fn places_of(&self, symbol: char) -> impl Iterator<Item = usize> {
        memchr_iter(self.byte_of(symbol), &self.bytes)
    }

    /// A digit is its own value, each of at most two lit symbols is 1, and any other is 0.
    pub fn into_digits(mut self, lit: &[char]) -> Vec<u8> {
        let [first, second] =
            [0, 1].map(|it| lit.get(it).map_or(NO_CELL, |&lit| self.byte_of(lit)));
        digits::map(&mut self.bytes, move |byte| match byte.wrapping_sub(b'0') {
            digit @ ..=9 => digit,
            _ => u8::from((byte == first) | (byte == second)),
        });
        self.bytes.shrink_to_fit();
        self.bytes
    }

    fn byte_of(&self, symbol: char) -> u8 {
        if symbol.is_ascii() {
            return symbol as u8;
        }
        self.seen.iter().position(|&seen| seen == symbol).map_or(NO_CELL, |place| 128 + place as u8)
    }
}
