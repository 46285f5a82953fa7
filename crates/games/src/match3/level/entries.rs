//! A level file as keys and values, however an editor or a spreadsheet has saved it.

use gridlight_lights::{Note, NoteKind, Size, holds_row, is_frame, narrowed, unquoted};

use super::drawing::{self, Mark};
use crate::error::{Error, ErrorCode, Result};
use crate::match3::cells::MAX_SIDE;

const KEYS: [&str; 12] = [
    "version", "name", "name-zh", "tip", "tip-zh", "moves", "kinds", "goal", "stars", "guide",
    "board", "ice",
];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub struct Entry<'a> {
    pub key: &'static str,
    line: usize,
    value: &'a str,
    /// The numbered lines below a `board` or an `ice`.
    rows: Vec<(usize, &'a str)>,
}

/// The entries, and the numbered lines that are titles, comments or fences.
pub fn read(text: &str) -> Result<(Vec<Entry<'_>>, Vec<Skipped<'_>>)> {
    let (mut entries, mut skipped) = (Vec::<Entry>::new(), Vec::new());
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (line, typed) in (1..).zip(lines.map(unquoted).map(trim)) {
        let text = &*narrowed(typed);
        let is_word = |symbol: char| symbol.is_ascii_alphabetic() || symbol == '-' || symbol == '_';
        let start = text.trim_start_matches('"');
        let (word, rest) = start.split_at(start.find(|s| !is_word(s)).unwrap_or(start.len()));
        let rest = rest.trim_start_matches(['"', ' ']);
        let has_colon = rest.starts_with([':', '=']);
        let has_value = has_colon || rest.is_empty() || rest.starts_with(SEPARATORS);
        let has_words = text.chars().any(char::is_alphabetic);
        let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(&word.replace('_', "-")));
        match (key.filter(|_| has_value), entries.last_mut()) {
            _ if plain(text).trim_matches([' ', ',']).is_empty() => {}
            // A spreadsheet may name its separator.
            _ if (has_words && start.starts_with('#')) || is_frame(start) || start == "sep=" => {
                skipped.push(Skipped { line, text: typed, is_title: false });
            }
            (Some(key), _) => {
                let value = rest.trim_start_matches([':', '=', ',', ';', '\t', ' ']);
                // A name keeps its own punctuation.
                let skipped = text[..text.len() - value.len()].chars().count();
                let value = typed.char_indices().nth(skipped).map_or("", |(at, _)| &typed[at..]);
                let value = if text.starts_with('"') { value.trim_end_matches('"') } else { value };
                entries.push(Entry { key, line, value, rows: Vec::new() });
            }
            _ if has_words && has_colon => {
                let known = KEYS.join(", ");
                return Err(at(line, format!("unknown key `{word}`; the keys are {known}")));
            }
            (_, Some(grid)) if matches!(grid.key, "board" | "ice") => grid.rows.push((line, typed)),
            (_, Some(_)) => return Err(at(line, "expected a key, a colon and a value")),
            (_, None) => skipped.push(Skipped { line, text: typed, is_title: true }),
        }
    }
    Ok((entries, skipped))
}

pub struct Skipped<'a> {
    line: usize,
    text: &'a str,
    is_title: bool,
}

impl Skipped<'_> {
    /// The note that reports the line, unless it is a title that holds a row. `size` is that of the
    /// file's own board, if it has one.
    pub fn note(&self, size: Option<Size>) -> Result<Note> {
        // Digits with few dots are more likely a date or a version.
        let is_drawn = self.text.matches('.').count() > 2;
        let cells_in = |word: &str| drawing::marks(word).map_or(0, |marks| marks.len());
        let size = size.or_else(|| Size::new(cells_in(self.text), 1).ok());
        let cells: usize = self.text.split([' ', ',', ';', '\t', ':']).map(cells_in).sum();
        let is_row =
            |size: Size| cells == size.width() && holds_row(self.text, size, cells_in).is_some();
        if self.is_title && is_drawn && cells <= MAX_SIDE as usize && size.is_some_and(is_row) {
            return Err(at(self.line, "this looks like a row: put it under `board:`"));
        }
        Ok(Note::new(self.line, NoteKind::Skipped, self.text))
    }
}

impl Entry<'_> {
    pub fn fault(&self, why: impl AsRef<str>) -> Error {
        at(self.line, format!("{}: {}", self.key, why.as_ref()))
    }

    /// The value as it was typed, less a spreadsheet's quotes.
    pub fn text(&self) -> String {
        let quoted = self.value.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        quoted
            .filter(|text| !text.replace("\"\"", "").contains('"'))
            .unwrap_or(self.value)
            .replace("\"\"", "\"")
    }

    /// The words and numbers of the value, in lower case.
    pub fn words(&self) -> Vec<String> {
        let value = plain(self.value).to_lowercase();
        value.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    pub fn numbers<const COUNT: usize>(&self) -> Option<[u32; COUNT]> {
        let numbers: Option<Vec<_>> = self.words().iter().map(|word| word.parse().ok()).collect();
        numbers?.try_into().ok()
    }

    /// The width of a grid, and its cells. Rows end at a line end or a `/`.
    pub fn grid(&self) -> Result<(u32, Vec<Mark>)> {
        let (mut width, mut cells) = (None, Vec::new());
        for &(line, text) in [(self.line, self.value)].iter().chain(&self.rows) {
            for row in plain(text).split('/').filter(|row| !row.trim().is_empty()) {
                let mut fields = row.trim_end_matches([' ', ',']).split(',');
                if fields.any(|field| field.trim().is_empty()) {
                    return Err(at(line, "a cell is empty; write . for any tile, or _ for a hole"));
                }
                let marks = drawing::marks(&row.replace(',', " ")).map_err(|why| at(line, why))?;
                let (found, first) = (marks.len(), *width.get_or_insert(marks.len()));
                if found != first {
                    return Err(at(line, format!("this row has {found} cells, the first {first}")));
                }
                cells.extend(marks);
            }
        }
        Ok((width.ok_or_else(|| self.fault("no rows follow"))? as u32, cells))
    }
}

fn at(line: usize, why: impl AsRef<str>) -> Error {
    ErrorCode::BadLevel.because(format!("line {line}: {}", why.as_ref()))
}

/// Keeps a leading comma, which marks an empty cell.
fn trim(line: &str) -> &str {
    line.trim_start().trim_end_matches(|end: char| end.is_whitespace() || ",;，；".contains(end))
}

/// With ASCII for full-width forms, a comma for every separator, and no quotes.
fn plain(text: &str) -> String {
    narrowed(text)
        .chars()
        .filter(|&symbol| symbol != '"')
        .map(|symbol| match symbol {
            _ if SEPARATORS.contains(&symbol) => ',',
            _ if symbol.is_whitespace() => ' ',
            _ => symbol,
        })
        .collect()
}
