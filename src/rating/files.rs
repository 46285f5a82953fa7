//! Opens Match-3 level files, and finds them in folders.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridlight_games::match3::Level;
use gridlight_lights::Note;
use walkdir::{DirEntry, WalkDir};

use super::csv::is_report;
use crate::input;

/// Well above a level's own size limit in any encoding, so that a file that is too long gets the
/// level parser's clearer message.
const MAX_LEVEL_BYTES: usize = 1 << 20;

/// What editors and spreadsheets save a level as.
const EXTENSIONS: [&str; 4] = ["level", "txt", "csv", "tsv"];

/// Whether a file's goals must be within reach of its own moves.
#[derive(Clone, Copy)]
pub enum Moves {
    AsInFile,
    ToBeChanged,
}

impl Moves {
    /// For a command that may be given other moves than the file's.
    pub fn given(moves: Option<u32>) -> Self {
        if moves.is_some() { Self::ToBeChanged } else { Self::AsInFile }
    }
}

pub struct LevelFile {
    pub level: Level,
    pub text: String,
    /// The parser's notes on the lines that it skipped.
    pub notes: Vec<Note>,
}

impl LevelFile {
    /// A file, or if there is none of that name, the game's own level with that ID.
    pub fn open(path: &Path, moves: Moves) -> Result<Self> {
        match path.to_str().and_then(|id| Level::built_in(id).ok()) {
            Some(level) if !path.is_file() => {
                Ok(Self { level: level.clone(), text: level.to_file(), notes: Vec::new() })
            }
            _ => input::read_short_with_mark(path, MAX_LEVEL_BYTES, |text| {
                let (level, notes) = match moves {
                    Moves::AsInFile => Level::read_with_notes(text)?,
                    Moves::ToBeChanged => Level::read_for_tuning(text)?,
                };
                Ok(Self { level, text: text.to_owned(), notes })
            }),
        }
    }
}

/// The files that a path stands for.
#[derive(Default)]
pub struct Files {
    pub levels: Vec<PathBuf>,
    /// The files whose extension is not a level's.
    pub skipped: Vec<PathBuf>,
}

impl Files {
    /// The path itself or, for a folder, the files in it and in those within it, by name. Hidden
    /// files and CSV reports are left out.
    pub fn at(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self { levels: vec![path.to_owned()], skipped: Vec::new() });
        }
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut folder = Self::default();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            let file =
                entry.with_context(|| format!("cannot read {}", path.display()))?.into_path();
            if file.is_dir() || (file.is_file() && is_report(&file)) {
                continue;
            }
            let extension = file.extension().unwrap_or_default();
            match file.is_file() && EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it)) {
                true => folder.levels.push(file),
                false => folder.skipped.push(file),
            }
        }
        ensure!(
            !folder.levels.is_empty(),
            "{}: no file in this folder ends in .{}",
            path.display(),
            EXTENSIONS.join(", .")
        );
        Ok(folder)
    }
}
