//! Linear maps on words, by table.

/// A browser has to download the tables, so there they are an eighth of the size.
const DIGIT_BITS: usize = if cfg!(target_family = "wasm") { 4 } else { 8 };
const PLACES: usize = 64 / DIGIT_BITS;
const DIGITS: usize = 1 << DIGIT_BITS;

/// A linear map from words to words, as the image of each digit in each place.
pub struct WordMap([[u64; DIGITS]; PLACES]);

impl WordMap {
    /// The map that takes bit i to `images[i]`.
    pub const fn new(images: [u64; 64]) -> Self {
        let mut tables = [[0; DIGITS]; PLACES];
        let mut entry: usize = 0;
        while entry < PLACES * DIGITS {
            let (place, digit) = (entry / DIGITS, entry % DIGITS);
            if digit != 0 {
                let lowest_bit = DIGIT_BITS * place + digit.trailing_zeros() as usize;
                tables[place][digit] = tables[place][digit & (digit - 1)] ^ images[lowest_bit];
            }
            entry += 1;
        }
        Self(tables)
    }

    /// Where the map takes a word.
    #[inline(always)]
    pub fn image(&self, word: u64) -> u64 {
        self.image_of_digits::<PLACES>(word)
    }

    #[inline(always)]
    pub(crate) fn image_of_byte(&self, byte: u8) -> u64 {
        self.image_of_digits::<{ 8 / DIGIT_BITS }>(byte.into())
    }

    #[inline(always)]
    fn image_of_digits<const COUNT: usize>(&self, word: u64) -> u64 {
        let digit = |place| (word >> (DIGIT_BITS * place)) as usize % DIGITS;
        (0..COUNT).fold(0, |image, place| image ^ self.0[place][digit(place)])
    }
}
