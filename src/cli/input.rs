//! Reads a grid from a file or from standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use gridlight_lights::Grid;

/// Twice the text of the largest grid that `solve` prints.
const MAX_TEXT_BYTES: u64 = 1 << 33;

pub fn read_grid(path: &Path) -> Result<Grid> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".into()
    } else {
        path.display().to_string()
    };
    let bytes = if is_stdin {
        read_all(io::stdin())
    } else {
        read_file(path)
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    text.parse().context(name)
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    check_length(file.metadata()?.len())?;
    read_all(file)
}

fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_length(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MAX_TEXT_BYTES,
        "it is longer than {} GiB",
        MAX_TEXT_BYTES >> 30
    );
    Ok(())
}
