//! Where results and notes go.

use std::{
    fmt,
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result};
use gridlight_lights::{Note, NoteKind};
use serde::Serialize;

use super::draft::Draft;
pub use crate::question::counted;

/// Writes a result to standard output, or to a file that appears only once it is whole.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut output = Output::new(path);
    output.append(content)?;
    output.finish()
}

/// The same for a result that is written piece by piece.
pub struct Output<'a> {
    path: Option<&'a Path>,
    /// Opened for the first piece.
    sink: Option<Sink>,
}

enum Sink {
    StandardOutput,
    Stream(File),
    Draft(Draft),
}

impl<'a> Output<'a> {
    pub fn new(path: Option<&'a Path>) -> Self {
        Self { path, sink: None }
    }

    pub fn append(&mut self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let buffered = |sink: &mut dyn Write| {
            let mut sink = BufWriter::with_capacity(1 << 16, sink);
            content(&mut sink)?;
            sink.flush()
        };
        let sink = self.sink.take().map_or_else(|| self.open(), Ok);
        let written = sink.and_then(|sink| match self.sink.insert(sink) {
            Sink::StandardOutput => buffered(&mut io::stdout().lock()),
            Sink::Stream(file) => buffered(file),
            Sink::Draft(draft) => buffered(draft.file()),
        });
        written.with_context(|| self.failure())
    }

    /// Gives a file its name. Without this, nothing is left of it.
    pub fn finish(&mut self) -> Result<()> {
        match self.sink.take() {
            Some(Sink::Draft(draft)) => draft.publish().with_context(|| self.failure()),
            _ => Ok(()),
        }
    }

    fn open(&self) -> io::Result<Sink> {
        let Some(path) = self.path else { return Ok(Sink::StandardOutput) };
        Ok(match Target::of(path)? {
            Target::StandardOutput => Sink::StandardOutput,
            Target::Stream => Sink::Stream(File::options().append(true).open(path)?),
            Target::File(file) => Sink::Draft(Draft::of(&file)?),
        })
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.unwrap_or(Path::new("the result")).display())
    }
}

/// Prints a line for each item on standard output.
pub fn print_lines(lines: impl IntoIterator<Item: fmt::Display>) -> Result<()> {
    write(None, |out| lines.into_iter().try_for_each(|line| writeln!(out, "{line}")))
}

/// Fails now, before a long job, if [`write`] could not begin.
pub fn check_writable(path: &Path) -> Result<()> {
    let checked = Target::of(path).and_then(|target| match target {
        Target::File(file) => Draft::of(&file).map(drop),
        // Opening and closing a pipe would end its reader's input.
        Target::StandardOutput | Target::Stream => Ok(()),
    });
    checked.with_context(|| format!("cannot write {}", path.display()))
}

enum Target {
    StandardOutput,
    /// A device, a pipe or an open descriptor, which is written where it is.
    Stream,
    /// The file to create or replace, at the end of any symbolic links.
    File(PathBuf),
}

impl Target {
    fn of(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") || path == Path::new("/dev/stdout") {
            return Ok(Self::StandardOutput);
        }
        // A loop of links is an error here, so the walk below ends.
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ if path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(ErrorKind::IsADirectory.into());
            }
            _ => {}
        }
        let mut file = path::absolute(path)?;
        loop {
            let folder = file.parent().unwrap_or(&file).canonicalize()?;
            if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
                return Ok(Self::Stream);
            } else if !file.is_symlink() {
                return Ok(Self::File(file));
            }
            file = folder.join(file.read_link()?);
        }
    }
}

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// `ROW,COLUMN` for each cell, counted from 1.
pub fn spell_cells(cells: impl IntoIterator<Item = (usize, usize)>) -> String {
    let words = cells.into_iter().map(|(row, column)| format!("{},{}", row + 1, column + 1));
    words.collect::<Vec<_>>().join(" ")
}

/// Prints a line on standard error, if anyone is there to read it.
pub fn note(line: impl fmt::Display) {
    // Standard error has no buffer, so this saves a system call for each part of the line.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints the first of a reader's notes, each after `source`, and counts the rest.
pub fn notes(source: &str, notes: impl IntoIterator<Item = Note>) {
    const MOST_SHOWN: usize = 20;
    let mut notes = notes.into_iter();
    for shown in notes.by_ref().take(MOST_SHOWN) {
        let (level, advice) = match shown.kind {
            NoteKind::Skipped
            | NoteKind::RowNumbers
            | NoteKind::GraphHeader
            | NoteKind::CountedFromOne => ("note", ""),
            NoteKind::OneColumn => ("warning", ". If each digit is a tile, add --digits"),
            NoteKind::StepsInTwoStates => ("warning", ". Say how many with --colours"),
            NoteKind::CountedFromZero => ("warning", ". Say which with --base 0 or --base 1"),
            _ => ("warning", ""),
        };
        note(format_args!("{level}: {source}{shown}{advice}"));
    }
    let rest: Vec<String> = notes.map(|note| note.line.to_string()).collect();
    if !rest.is_empty() {
        note(format_args!("note: {source}likewise for lines {}", rest.join(", ")));
    }
}
