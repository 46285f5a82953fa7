//! Packs cells into a grid as they are read, several at a time where the text is regular.

use crate::{Grid, Size, digits};

/// Rows of cells, which take memory only as they arrive.
#[derive(Default)]
pub(in crate::formats) struct Packer {
    words: Vec<u64>,
    /// The cells of the current row that do not fill a word yet.
    partial: u64,
    row_len: usize,
}

impl Packer {
    /// The cells in the current row so far.
    pub fn row_len(&self) -> usize {
        self.row_len
    }

    pub fn push(&mut self, is_set: bool) {
        self.push_bits(is_set.into(), 1);
    }

    /// Takes the digits 0 and 1 that the text begins with, in eights. Returns the bytes taken.
    pub fn push_digits(&mut self, text: &[u8]) -> usize {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        const GATHER: u64 = 0x0102_0408_1020_4080;
        self.push_eights(text, u64::from_le_bytes([b'0'; 8]), LOW_BITS, GATHER)
    }

    /// Takes digits that each follow the separator. Returns the bytes taken.
    pub fn push_separated(&mut self, text: &[u8], separator: &[u8]) -> usize {
        const LOW_BITS: u64 = 0x0100_0100_0100_0100;
        const GATHER: u64 = 0x0010_0020_0040_0080;
        if let &[separator] = separator {
            let zeros = u64::from(u16::from_le_bytes([separator, b'0'])) * 0x0001_0001_0001_0001;
            return self.push_eights(text, zeros, LOW_BITS, GATHER);
        }
        let mut taken = 0;
        for cell in text.chunks_exact(separator.len() + 1) {
            let digit = cell[separator.len()];
            if digit & !1 != b'0' || cell.iter().zip(separator).any(|(a, b)| a != b) {
                break;
            }
            self.push(digit == b'1');
            taken += cell.len();
        }
        taken
    }

    /// Takes eight bytes at a time while they differ from `zeros` only in `low_bits`. Multiplying by
    /// `gather` lines those bits up at the top of the word.
    #[inline(always)]
    fn push_eights(&mut self, text: &[u8], zeros: u64, low_bits: u64, gather: u64) -> usize {
        let count = low_bits.count_ones() as usize;
        let mut taken = 0;
        for &eight in text.as_chunks::<8>().0 {
            let ones = u64::from_le_bytes(eight) ^ zeros;
            if ones & !low_bits != 0 {
                break;
            }
            self.push_bits(ones.wrapping_mul(gather) >> (64 - count), count);
            taken += 8;
        }
        taken
    }

    #[inline(always)]
    fn push_bits(&mut self, bits: u64, count: usize) {
        let used = self.row_len % 64;
        self.partial |= bits << used;
        self.row_len += count;
        if used + count >= 64 {
            self.words.push(self.partial);
            self.partial = bits >> (64 - used);
        }
    }

    pub fn end_row(&mut self) {
        if !self.row_len.is_multiple_of(64) {
            self.words.push(self.partial);
        }
        (self.partial, self.row_len) = (0, 0);
    }

    /// Appends a digit for each cell so far, given the width of the finished rows.
    pub fn unpack(mut self, width: usize, digits: &mut Vec<u8>) {
        let (current, current_len) = (self.words.len() - self.row_len / 64, self.row_len);
        self.end_row();
        let (finished, current) = self.words.split_at(current);
        for row in finished.chunks(width.div_ceil(64).max(1)) {
            digits::unpack(row, width, digits);
        }
        digits::unpack(current, current_len, digits);
    }

    pub fn into_grid(self, size: Size) -> Grid {
        Grid::from_words(size, self.words)
    }
}
