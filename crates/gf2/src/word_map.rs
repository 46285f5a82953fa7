//! Linear maps on words, by table.

/// A linear map from words to words, as the image of each value of each byte.
pub(crate) struct WordMap([[u64; 256]; 8]);

impl WordMap {
    /// The map that takes bit i to `images[i]`.
    pub const fn new(images: [u64; 64]) -> Self {
        let mut tables = [[0; 256]; 8];
        let mut entry: usize = 0;
        while entry < 8 * 256 {
            let (place, byte) = (entry / 256, entry % 256);
            if byte != 0 {
                let lowest_bit = 8 * place + byte.trailing_zeros() as usize;
                tables[place][byte] = tables[place][byte & (byte - 1)] ^ images[lowest_bit];
            }
            entry += 1;
        }
        Self(tables)
    }

    #[inline(always)]
    pub fn image(&self, word: u64) -> u64 {
        let bytes = word.to_le_bytes();
        (0..8).fold(0, |image, place| image ^ self.0[place][usize::from(bytes[place])])
    }

    #[inline(always)]
    pub fn image_of_byte(&self, byte: u8) -> u64 {
        self.0[0][usize::from(byte)]
    }
}
