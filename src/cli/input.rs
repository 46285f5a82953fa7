//! Reads a grid from a file or from standard input, as text or as a raw PBM image.

use std::{
    fs::File,
    io::{self, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use gridlight_gf2::vec_in_huge_pages;
use gridlight_lights::{Grid, PbmReader, is_raw_pbm};

use super::memory;

/// Twice the text of the largest grid that `solve` prints.
const MAX_TEXT_BYTES: u64 = 1 << 33;

const USE_PBM: &str = "A raw PBM image (P4) takes a bit a cell";

pub fn read_grid(path: &Path) -> Result<Grid> {
    if path == Path::new("-") {
        return read(io::stdin(), None).context("standard input");
    }
    let unreadable = || format!("cannot read {}", path.display());
    let file = File::open(path).with_context(unreadable)?;
    let metadata = file.metadata().with_context(unreadable)?;
    read(file, metadata.is_file().then_some(metadata.len()))
        .with_context(|| path.display().to_string())
}

fn read(mut source: impl Read, len: Option<u64>) -> Result<Grid> {
    let mut bytes = Vec::new();
    source.by_ref().take(3).read_to_end(&mut bytes)?;
    if is_raw_pbm(&bytes) {
        let image = PbmReader::new(BufReader::new(bytes.chain(source)), len)?;
        memory::check_grid(image.size(), "Use a machine with more memory")?;
        return Ok(image.read_grid()?);
    }
    if let Some(len) = len {
        check_text_length(len)?;
        memory::check(len + len / 8, "this text", USE_PBM)?;
        let start = std::mem::replace(&mut bytes, vec_in_huge_pages(len as usize));
        bytes.extend(start);
    }
    source.take(MAX_TEXT_BYTES).read_to_end(&mut bytes)?;
    check_text_length(bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.parse()?)
}

fn check_text_length(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MAX_TEXT_BYTES,
        "the text is longer than {} GiB. {USE_PBM}",
        MAX_TEXT_BYTES >> 30
    );
    Ok(())
}
