//! Raw PBM images (`P4`): eight cells a byte, the first in the highest bit, and whole bytes a row.
//!
//! Both directions go through a buffer that stays in the cache, so the grid is touched only once.

mod header;
pub(super) mod plain;

use std::io::{self, BufRead, Read, Write};

use gridlight_gf2::{vec_in_huge_pages, vectorized};

use crate::{Grid, Size};

/// A multiple of a word's eight bytes.
const BUFFER_LEN: usize = 1 << 18;

/// Why some bytes are not a raw PBM image.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PbmError {
    /// What is wrong with the header.
    #[error("{0}")]
    Header(String),
    /// There are too few bytes for this size.
    #[error("the image is cut short: its PBM header promises {0} cells, in {len} bytes", len = raster_len(*.0))]
    Short(Size),
    /// There are too many bytes for this size.
    #[error("the image is too long: its PBM header promises {0} cells, in {len} bytes", len = raster_len(*.0))]
    Long(Size),
    /// The source failed.
    #[error(transparent)]
    Source(#[from] io::Error),
}

/// A raw PBM image whose header has been read, so that its size can be judged before its cells are.
///
/// ```
/// use gridlight_lights::PbmReader;
///
/// let image = PbmReader::new(&b"P4 3 2\n\x40\xe0"[..], None)?;
/// assert_eq!(image.size().width(), 3);
/// assert_eq!(image.read_grid()?.to_string(), "010\n111");
/// # Ok::<(), gridlight_lights::PbmError>(())
/// ```
#[derive(Debug)]
pub struct PbmReader<R> {
    source: R,
    size: Size,
    /// Whether the source's length bears the header out.
    is_confirmed: bool,
    /// What may follow the cells: an editor's line end, unless the header may have ended in CRLF.
    endings: &'static [&'static [u8]],
}

impl<R: BufRead> PbmReader<R> {
    /// Reads the header, and compares it with the source's whole length if that is known.
    pub fn new(mut source: R, len: Option<u64>) -> Result<Self, PbmError> {
        let mut magic = Vec::new();
        source.by_ref().take(3).read_to_end(&mut magic)?;
        if !is_raw_pbm(&magic) {
            return Err(PbmError::Header("a raw PBM image begins with P4".into()));
        }
        let (mut header_len, mut last_byte, mut failure) = (0, 0, None);
        let bytes = magic.chain(source.by_ref()).bytes();
        let bytes = bytes.map_while(|byte| byte.map_err(|error| failure = Some(error)).ok());
        let size =
            header::read(bytes.inspect(|&byte| (header_len, last_byte) = (header_len + 1, byte)));
        let size = size.map_err(|cause| failure.map_or(PbmError::Header(cause), Into::into))?;
        let endings: &[&[u8]] = if last_byte == b'\r' { &[b""] } else { &[b"", b"\n", b"\r\n"] };
        if let Some(len) = len {
            let extra =
                len.checked_sub(header_len + raster_len(size)).ok_or(PbmError::Short(size))?;
            // A small image is in the buffer, so its end can be judged at once.
            let seen = source.fill_buf()?.get(raster_len(size) as usize..).unwrap_or_default();
            if !endings.iter().any(|end| end.len() as u64 == extra && end.starts_with(seen)) {
                return Err(PbmError::Long(size));
            }
        }
        Ok(Self { source, size, is_confirmed: len.is_some(), endings })
    }

    /// The size that the header states.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Reads the cells; a one is a set cell. With no length known, it takes memory only as they arrive.
    pub fn read_grid(mut self) -> Result<Grid, PbmError> {
        let (size, row_len) = (self.size, self.size.width().div_ceil(8));
        let last_word_mask = !0 >> (size.width().wrapping_neg() % 64);
        let sure_rows = if self.is_confirmed { size.height() } else { 0 };
        let mut words = vec_in_huge_pages(sure_rows * row_len.div_ceil(8));
        let mut buffer = vec![0; BUFFER_LEN + 8];
        let (mut left, mut left_in_row) = (raster_len(size), row_len);
        while left > 0 {
            // Whole rows, or else whole words of one row.
            let len = match BUFFER_LEN / row_len {
                0 => left_in_row.min(BUFFER_LEN),
                rows => left.min((rows * row_len) as u64) as usize,
            };
            match self.source.read_exact(&mut buffer[..len]) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Err(PbmError::Short(size));
                }
                result => result?,
            }
            reverse_each_byte(&mut buffer[..len]);
            for start in (0..len).step_by(row_len) {
                let taken = row_len.min(len);
                let eights = buffer[start..].as_chunks::<8>().0[..taken.div_ceil(8)].iter();
                words.extend(eights.map(|&eight| u64::from_le_bytes(eight)));
                left_in_row -= taken;
                if left_in_row == 0 {
                    left_in_row = row_len;
                    *words.last_mut().expect("a row has a word") &= last_word_mask;
                }
            }
            left -= len as u64;
        }
        let mut end = Vec::new();
        self.source.take(3).read_to_end(&mut end)?;
        if !self.endings.contains(&&end[..]) {
            return Err(PbmError::Long(size));
        }
        Ok(Grid::from_words(size, words))
    }
}

impl Grid {
    /// Writes a raw PBM image, in which a set cell is a one.
    pub fn write_pbm(&self, mut out: impl Write) -> io::Result<()> {
        let size = self.size();
        let row_padding = size.width().div_ceil(8).wrapping_neg() % 8;
        // The header shares the buffer, so that every write covers whole pages of the file.
        let mut buffer = format!("P4\n{} {}\n", size.width(), size.height()).into_bytes();
        reverse_each_byte(&mut buffer);
        let mut len = buffer.len();
        buffer.resize(2 * BUFFER_LEN, 0);
        for row in self.rows() {
            for words in row.chunks(BUFFER_LEN / 8) {
                if len >= BUFFER_LEN {
                    reverse_each_byte(&mut buffer[..BUFFER_LEN]);
                    out.write_all(&buffer[..BUFFER_LEN])?;
                    buffer.copy_within(BUFFER_LEN..len, 0);
                    len -= BUFFER_LEN;
                }
                for (eight, word) in buffer[len..].as_chunks_mut().0.iter_mut().zip(words) {
                    *eight = word.to_le_bytes();
                }
                len += 8 * words.len();
            }
            len -= row_padding;
        }
        reverse_each_byte(&mut buffer[..len]);
        out.write_all(&buffer[..len])
    }
}

/// Whether these first three bytes or more are those of a raw PBM image, for [`PbmReader`].
pub fn is_raw_pbm(start: &[u8]) -> bool {
    header::has_magic(start, b'4')
}

fn raster_len(size: Size) -> u64 {
    size.width().div_ceil(8) as u64 * size.height() as u64
}

fn reverse_each_byte(bytes: &mut [u8]) {
    vectorized(
        #[inline(always)]
        || {
            for byte in bytes {
                *byte = byte.reverse_bits();
            }
        },
    );
}
