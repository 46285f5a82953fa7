//! A row of bits of a fixed length.

use std::{cmp::Ordering, fmt, ops::BitXorAssign};

use crate::{shift, vectorized, weight};

/// A row of bits, packed 64 to a word with the first in the lowest place.
///
/// ```
/// use gridlight_gf2::Bits;
///
/// let row: Bits = [true, true, false].into_iter().collect();
/// assert_eq!(row.reversed().to_string(), "011");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    /// Zero beyond `len`.
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    /// A row of `len` zeros.
    pub fn zeros(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)], len }
    }

    /// A row of `len` ones.
    pub fn ones(len: usize) -> Self {
        Self::from_words(vec![!0; len.div_ceil(64)], len)
    }

    /// The first `len` bits of `words`, padded with zeros.
    pub fn from_words(mut words: Vec<u64>, len: usize) -> Self {
        words.resize(len.div_ceil(64), 0);
        if let Some(last) = words.last_mut() {
            *last &= !0 >> (len.wrapping_neg() % 64);
        }
        Self { words, len }
    }

    /// The packed bits. Those beyond the row's end are zero.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Gives up the packed bits.
    pub fn into_words(self) -> Vec<u64> {
        self.words
    }

    /// The number of bits.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no bits at all.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Bit `index`, from 0. Panics beyond the end.
    #[inline]
    pub fn get(&self, index: usize) -> bool {
        assert!(index < self.len, "bit {index} of {}", self.len);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Flips bit `index`, from 0. Panics beyond the end.
    pub fn toggle(&mut self, index: usize) {
        assert!(index < self.len, "bit {index} of {}", self.len);
        self.words[index / 64] ^= 1 << (index % 64);
    }

    /// Each bit in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = bool> {
        (0..self.len).map(|index| self.get(index))
    }

    /// The place of the first one, if there is any.
    pub fn first_one(&self) -> Option<usize> {
        self.next_one(0)
    }

    /// The place of the first one from `start` on, if there is any.
    pub fn next_one(&self, start: usize) -> Option<usize> {
        let masks = [!0 << (start % 64)].into_iter().chain(std::iter::repeat(!0));
        let words = self.words.get(start / 64..)?.iter().zip(masks).map(|(word, mask)| word & mask);
        let (place, word) = (start / 64..).zip(words).find(|&(_, word)| word != 0)?;
        Some(64 * place + word.trailing_zeros() as usize)
    }

    /// The number of ones.
    pub fn count_ones(&self) -> u64 {
        weight::count_ones(&self.words)
    }

    /// The number of places in which two rows of one length differ.
    pub fn distance(&self, other: &Bits) -> u64 {
        assert_eq!(self.len, other.len, "rows of different lengths");
        weight::distance(&self.words, &other.words)
    }

    /// Fills `distances` with the distance to each of some rows of this length, given one after
    /// another in whole words.
    #[doc(hidden)]
    pub fn distances_to(&self, rows: &[u64], distances: &mut [u32]) {
        weight::distances(&self.words, rows, distances);
    }

    /// The `len` bits from `start` on, padded with zeros.
    pub fn slice(&self, start: usize, len: usize) -> Self {
        let mut words = vec![0; len.div_ceil(64)];
        shift::add_from(&mut words, &self.words, start.min(self.len) as isize);
        Self::from_words(words, len)
    }

    /// Puts another row after this one.
    pub fn append(&mut self, other: &Bits) {
        self.words.resize((self.len + other.len).div_ceil(64), 0);
        shift::add_from(&mut self.words, &other.words, -(self.len as isize));
        self.len += other.len;
    }

    /// The same row, cut or padded with zeros to `len` bits.
    pub fn resized(self, len: usize) -> Self {
        Self::from_words(self.words, len)
    }

    /// The same bits, last first.
    pub fn reversed(&self) -> Self {
        let mut reversed = Self::zeros(self.len);
        shift::add_backwards_from(&mut reversed.words, &self.words, self.len as isize - 1);
        reversed
    }

    /// Adds to `target` the bits from `start` on of this row between two mirrors: the endless
    /// sequence that repeats the row, a zero, the reversed row and a zero.
    #[doc(hidden)]
    pub fn add_mirrored_to(&self, target: &mut [u64], start: isize) {
        let (len, end) = (self.len as isize, start + 64 * target.len() as isize);
        let period = 2 * (len + 1);
        for copy in start.div_euclid(period)..=end.div_euclid(period) {
            let origin = copy * period - start;
            shift::add_from(target, &self.words, -origin);
            shift::add_backwards_from(target, &self.words, origin + 2 * len);
        }
    }
}

impl BitXorAssign<&Bits> for Bits {
    fn bitxor_assign(&mut self, other: &Bits) {
        assert_eq!(self.len, other.len, "rows of different lengths");
        vectorized(
            #[inline(always)]
            || shift::add(&mut self.words, &other.words),
        );
    }
}

/// Shorter rows come first, and rows of one length sort as their digits do.
impl Ord for Bits {
    fn cmp(&self, other: &Self) -> Ordering {
        let [ours, theirs] =
            [self, other].map(|row| row.words.iter().map(|word| word.reverse_bits()));
        self.len.cmp(&other.len).then_with(|| ours.cmp(theirs))
    }
}

impl PartialOrd for Bits {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut row = Self::default();
        for bit in bits {
            row.words.resize(row.len / 64 + 1, 0);
            row.words[row.len / 64] |= u64::from(bit) << (row.len % 64);
            row.len += 1;
        }
        row
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PIECE_BITS: usize = 1 << 18;
        let mut digits = Vec::new();
        for (index, words) in self.words.chunks(PIECE_BITS / 64).enumerate() {
            digits.resize(8 * words.len(), [0; 8]);
            for (digits, word) in digits.chunks_exact_mut(8).zip(words) {
                digits.copy_from_slice(&word.to_le_bytes().map(digits_of));
            }
            let len = PIECE_BITS.min(self.len - index * PIECE_BITS);
            f.write_str(str::from_utf8(&digits.as_flattened()[..len]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

/// A byte's bits in ASCII, lowest first.
fn digits_of(byte: u8) -> [u8; 8] {
    static DIGITS: [[u8; 8]; 256] = {
        let mut digits = [[0; 8]; 256];
        let mut place = 0;
        while place < 8 * 256 {
            digits[place / 8][place % 8] = b'0' + ((place / 8) >> (place % 8)) as u8 % 2;
            place += 1;
        }
        digits
    };
    DIGITS[usize::from(byte)]
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bits({self})")
    }
}

/// The places of a word's ones, from the lowest.
#[inline(always)]
pub fn set_bits(word: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut rest = word.into();
    std::iter::from_fn(move || {
        let lowest = rest.trailing_zeros() as usize;
        rest &= rest.checked_sub(1)?;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::Samples;

    #[test]
    fn mirrored_windows_agree_with_a_written_out_period() {
        let mut samples = Samples::new();
        for len in [0, 1, 2, 63, 64, 65, 200] {
            let row = samples.bits(len);
            let mut period: Vec<bool> = row.iter().collect();
            period.push(false);
            period.extend(row.reversed().iter().chain([false]));
            for start in -450..450 {
                let mut window = vec![0; 3];
                row.add_mirrored_to(&mut window, start);
                let expected = (start..start + 192)
                    .map(|i| period[i.rem_euclid(period.len() as isize) as usize]);
                assert_eq!(Bits::from_words(window, 192), expected.collect());
            }
        }
    }

    #[test]
    fn text_has_a_digit_for_each_bit() {
        for len in [0, 1, 64, 65, 1 << 18, (1 << 18) + 1] {
            let row = Samples::new().bits(len);
            let digits: String = row.iter().map(|bit| if bit { '1' } else { '0' }).collect();
            assert_eq!(row.to_string(), digits);
        }
    }

    #[test]
    fn slices_searches_and_order_agree_with_the_digits() {
        let mut samples = Samples::new();
        for len in [1, 63, 64, 65, 200] {
            let (row, other) = (samples.bits(len), samples.bits(len));
            assert_eq!(row.cmp(&other), row.to_string().cmp(&other.to_string()));
            assert_eq!(row.slice(usize::MAX, 70), Bits::zeros(70));
            for cut in 0..=len {
                let mut joined = row.slice(0, cut);
                joined.append(&row.slice(cut, len - cut));
                assert_eq!(joined, row);
                assert_eq!(row.next_one(cut), (cut..len).find(|&place| row.get(place)));
            }
        }
    }

    #[test]
    fn the_unused_part_of_the_last_word_stays_zero() {
        assert_eq!(Bits::ones(65).words(), [!0, 1]);
        assert_eq!(Bits::ones(64).resized(3).resized(70).words(), [7, 0]);
        assert_eq!(Bits::ones(65).reversed(), Bits::ones(65));
    }
}
