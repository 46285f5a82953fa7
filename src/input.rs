//! Reads puzzles and boards from a file or from standard input, as text, a raw PBM image or a picture.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::{Context, Result, anyhow, ensure};
use gridlight_gf2::vec_in_huge_pages;
use gridlight_lights::{Grid, PbmReader, is_raw_pbm};
use image::RgbaImage;

use crate::{memory, screenshot};

/// Twice the text of the largest grid that `solve` prints.
const MAX_TEXT_BYTES: u64 = 1 << 33;

/// A stream has no length, so it is checked after each piece of this size.
const STEP_BYTES: u64 = 1 << 28;

const TOO_LONG_FOR_MEMORY: &str = "the text does not fit in the available memory";
const USE_PBM: &str = "A raw PBM image (P4) takes one bit per cell";

pub enum Content<'a> {
    Text(&'a str),
    Image(Grid),
}

/// What came of a file that may be a picture.
pub enum Input<T> {
    Parsed(T),
    Picture(PictureFile),
}

pub struct PictureFile {
    pub path: PathBuf,
    pub pixels: RgbaImage,
}

/// Hands what the file holds to `parse`, and names the file in any error.
pub fn read<T>(path: &Path, parse: impl FnOnce(Content) -> Result<T>) -> Result<T> {
    open(path, |source, len| read_from(source, len, parse))
}

/// The same for a text that is never giant.
pub fn read_short<T>(
    path: &Path,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    open(path, |source, _| read_short_from(source, max_bytes, parse))
}

/// [`read_short`], for a text that is to be written back. It keeps its byte order mark.
pub fn read_short_with_mark<T>(
    path: &Path,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    open(path, |source, _| {
        let head = read_head(source)?;
        let mark = if encoding_rs::Encoding::for_bom(&head).is_some() { "\u{feff}" } else { "" };
        read_short_from(head.chain(source), max_bytes, |text| parse(&format!("{mark}{text}")))
    })
}

/// [`read`], unless the file is a picture.
pub fn read_or_picture<T>(
    path: &Path,
    parse: impl FnOnce(Content) -> Result<T>,
) -> Result<Input<T>> {
    open_or_picture(path, |source, len| read_from(source, len, parse))
}

/// [`read_short`], unless the file is a picture.
pub fn read_short_or_picture<T>(
    path: &Path,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<Input<T>> {
    open_or_picture(path, |source, _| read_short_from(source, max_bytes, parse))
}

pub fn read_picture(path: &Path) -> Result<PictureFile> {
    open(path, |source, _| picture_from(path, read_head(source)?, source))
}

fn open_or_picture<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read, Option<u64>) -> Result<T>,
) -> Result<Input<T>> {
    open(path, |source, len| match read_head(source)? {
        head if screenshot::is_picture(&head) => {
            picture_from(path, head, source).map(Input::Picture)
        }
        head => read(&mut head.chain(source), len).map(Input::Parsed),
    })
}

fn read_head(source: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(screenshot::HEAD_BYTES as u64).read_to_end(&mut head)?;
    Ok(head)
}

fn picture_from(path: &Path, mut file: Vec<u8>, rest: &mut dyn Read) -> Result<PictureFile> {
    if screenshot::is_picture(&file) {
        rest.take(screenshot::MAX_FILE_BYTES as u64).read_to_end(&mut file)?;
        file.shrink_to_fit();
    }
    Ok(PictureFile { path: path.into(), pixels: screenshot::decode(file)? })
}

fn read_short_from<T>(
    source: impl Read,
    max_bytes: usize,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let mut bytes = Vec::new();
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= max_bytes, "the text is longer than {} MiB", max_bytes >> 20);
    decoded(&bytes, parse)
}

/// Hands the file to `read`, with its length if it has one.
fn open<T>(path: &Path, read: impl FnOnce(&mut dyn Read, Option<u64>) -> Result<T>) -> Result<T> {
    if path == Path::new("-") {
        static IS_SPENT: AtomicBool = AtomicBool::new(false);
        ensure!(
            !IS_SPENT.swap(true, Ordering::Relaxed),
            "only one argument can be - for standard input"
        );
        return read(&mut io::stdin(), None).context("standard input");
    }
    let unreadable = || format!("cannot read {}", path.display());
    let mut file = File::open(path).with_context(unreadable)?;
    let metadata = file.metadata().with_context(unreadable)?;
    read(&mut file, metadata.is_file().then_some(metadata.len()))
        .with_context(|| path.display().to_string())
}

fn read_from<T>(
    mut source: impl Read,
    len: Option<u64>,
    parse: impl FnOnce(Content) -> Result<T>,
) -> Result<T> {
    let mut bytes = Vec::new();
    source.by_ref().take(3).read_to_end(&mut bytes)?;
    if is_raw_pbm(&bytes) {
        let image = PbmReader::new(BufReader::new(bytes.chain(source)), len)?;
        memory::check_grid(image.size(), "Use a machine with more memory")?;
        return parse(Content::Image(image.read_grid()?));
    }
    if let Some(len) = len {
        check_text_length(len)?;
        memory::check(len + len / 8, "this text", USE_PBM)?;
        let start = std::mem::replace(&mut bytes, vec_in_huge_pages(len as usize));
        bytes.extend(start);
    }
    let mut read_more =
        |bytes: &mut Vec<u8>| match source.by_ref().take(STEP_BYTES).read_to_end(bytes) {
            Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
                Err(anyhow!("{TOO_LONG_FOR_MEMORY}. {USE_PBM}"))
            }
            read => Ok(read?),
        };
    while read_more(&mut bytes)? as u64 == STEP_BYTES {
        check_text_length(bytes.len() as u64)?;
        if len.is_none() {
            memory::check(STEP_BYTES + bytes.len() as u64 / 8, "the rest of this text", USE_PBM)?;
            // Left to itself the buffer would double, and a failure to do so would abort.
            bytes.try_reserve_exact(STEP_BYTES as usize).context(TOO_LONG_FOR_MEMORY)?;
        }
    }
    check_text_length(bytes.len() as u64)?;
    check_room_for_symbols(&bytes)?;
    check_room_for_lines(&bytes)?;
    decoded(&bytes, |text| parse(Content::Text(text)))
}

/// Zeros and ones are packed as they are read, but a board with any other cell takes a byte for each.
fn check_room_for_symbols(text: &[u8]) -> Result<()> {
    const MOST_TITLE_BYTES: usize = 1 << 16;
    let is_plain = |byte: &u8| byte.is_ascii_whitespace() || b"01,;[]".contains(byte);
    match memory::check(
        text.len() as u64,
        "a board of these cells",
        "Use a machine with more memory",
    ) {
        Err(_) if text.iter().skip(MOST_TITLE_BYTES).all(is_plain) => Ok(()),
        checked => checked,
    }
}

/// Finding the boards of a text takes memory for each line, however short.
fn check_room_for_lines(text: &[u8]) -> Result<()> {
    const BYTES_PER_LINE: u64 = 128;
    let check = |lines: usize| {
        let what = format!("a text of {lines} lines");
        memory::check(BYTES_PER_LINE * lines as u64, &what, memory::SPLIT_IT)
    };
    // Counting takes time, and is not needed if lines of one character would fit.
    check(text.len() / 2).or_else(|_| check(text.iter().filter(|&&byte| byte == b'\n').count()))
}

/// A title in another encoding does no harm, so the encoding is blamed only after a fault.
fn decoded<T>(bytes: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    ensure!(
        !screenshot::is_picture(bytes),
        "this must be text: only the board itself can be a picture"
    );
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    parse(&text).map_err(|error| match is_malformed || text.contains('\0') {
        true => anyhow!("{error:#}. The file is not plain text in UTF-8: save it as that"),
        false => error,
    })
}

fn check_text_length(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MAX_TEXT_BYTES,
        "the text is longer than {} GiB. {USE_PBM}",
        MAX_TEXT_BYTES >> 30
    );
    Ok(())
}
