//! A level file as keys and values, however an editor or a spreadsheet has saved it.

use std::borrow::Cow;
use std::ops::Range;

use gridlight_lights::{Note, NoteKind, Size, holds_row, is_frame, narrowed, unquoted};

use super::drawing::{self, DrawnCell, Version};
use super::fault::{Fault, Reason, Result};
use crate::match3::board::MAX_SIDE;

const KEYS: [&str; 12] = [
    "version", "name", "name-zh", "tip", "tip-zh", "moves", "kinds", "goal", "stars", "guide",
    "board", "ice",
];
const KEYS_OF_VERSION_2: [&str; 6] =
    ["seekers", "weights", "spawner", "parcels", "exits", "portal"];
const TEXT_KEYS: [&str; 4] = ["name", "name-zh", "tip", "tip-zh"];
const GRID_KEYS: [&str; 2] = ["board", "ice"];
const REPEATED_KEYS: [&str; 3] = ["goal", "spawner", "portal"];
pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub struct Entries<'a> {
    /// The version that the file states, or else 1.
    pub version: Version,
    list: Vec<Entry<'a>>,
    /// The lines that are titles, remarks or fences, each with whether it is a title.
    skipped: Vec<(Line<'a>, bool)>,
}

impl<'a> Entries<'a> {
    /// Splits a file into entries.
    ///
    /// Lines above the first entry are usually titles. There, a line with no colon, such as `kinds
    /// 3`, is taken as an entry only if `is_valid` accepts its value and no other line gives the
    /// same key.
    pub fn read(text: &'a str, is_valid: impl Fn(&Entry) -> bool) -> Result<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let lines = (1..).zip(lines).map(|(number, typed)| Line::new(number, typed));
        let lines: Vec<_> = lines.filter(|line| !line.is_blank()).collect();
        let stated = |key| lines.iter().filter(move |line| line.key == Some(key));
        let given = |key| stated(key).find(|line| line.has_separator());
        let keys = KEYS.iter().chain(&KEYS_OF_VERSION_2);
        let given_keys: Vec<_> = keys.copied().filter(|&key| given(key).is_some()).collect();
        let version = match given("version").or_else(|| stated("version").next_back()) {
            Some(line) if line.entry("version").numbers() == Some([2]) => Version::Two,
            _ => Version::One,
        };
        let mut entries = Self { version, list: Vec::new(), skipped: Vec::new() };
        for line in lines {
            entries.add(line, |entry| {
                is_valid(entry)
                    && (REPEATED_KEYS.contains(&entry.key) || !given_keys.contains(&entry.key))
            })?;
        }
        Ok(entries)
    }

    fn add(&mut self, line: Line<'a>, needs_no_colon: impl Fn(&Entry) -> bool) -> Result<()> {
        let is_at_top = self.list.is_empty();
        let grid = self.list.last().filter(|entry| GRID_KEYS.contains(&entry.key));
        let entry = line.key.map(|key| line.entry(key)).filter(|entry| match () {
            _ if self.version == Version::One && KEYS_OF_VERSION_2.contains(&entry.key) => {
                line.has_colon() || !is_at_top
            }
            _ if line.has_separator() => true,
            _ if is_at_top => needs_no_colon(entry),
            _ => true,
        });
        if line.is_remark(grid, self.version) {
            self.skipped.push((line, false));
        } else if let Some(entry) = entry {
            if self.version == Version::One && KEYS_OF_VERSION_2.contains(&entry.key) {
                return Err(entry.fault(Reason::NeedsVersion2));
            }
            self.list.push(entry);
        } else if line.has_colon() && line.has_letters() && (!is_at_top || line.is_like_entry()) {
            let newer = KEYS_OF_VERSION_2.iter().filter(|_| self.version == Version::Two);
            let keys = Vec::from_iter(KEYS.iter().chain(newer).copied()).join(", ");
            return Err(Reason::UnknownKey { word: line.word().into(), keys }.on_line(line.number));
        } else if is_at_top {
            self.skipped.push((line, true));
        } else {
            let grid = self.list.last_mut().filter(|entry| GRID_KEYS.contains(&entry.key));
            let grid = grid.ok_or_else(|| Reason::NotAnEntry.on_line(line.number))?;
            grid.rows.push((line.number, line.typed));
        }
        Ok(())
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &Entry<'a>> {
        self.list.iter().filter(move |entry| entry.key == key)
    }

    pub fn optional(&self, key: &str) -> Result<Option<&Entry<'a>>> {
        match self.all(key).nth(1) {
            Some(again) => Err(again.fault(Reason::GivenTwice)),
            None => Ok(self.all(key).next()),
        }
    }

    pub fn required(&self, key: &'static str) -> Result<&Entry<'a>> {
        self.optional(key)?.ok_or_else(|| Reason::MissingKey { key }.into())
    }

    /// Reads the value of a key that may be left out.
    pub fn read_optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Entry) -> Result<T>,
    ) -> Result<Option<T>> {
        self.optional(key)?.map(|entry| read(entry).map_err(|fault| entry.fault(fault))).transpose()
    }

    /// A note for each line that was skipped. It is an error if a skipped title looks like a row of
    /// the board. `size` is that of the file's board, if it has one.
    pub fn notes(&self, size: Option<Size>) -> Result<Vec<Note>> {
        let cells_in =
            |word: &str| drawing::read_cells(word, self.version).map_or(0, |it| it.len());
        let note = |&(Line { number, typed, .. }, is_title): &(Line, bool)| {
            // Digits with few dots are more likely a date or a version.
            let is_drawn = typed.matches('.').count() > 2;
            let size = size.or_else(|| Size::new(cells_in(typed), 1).ok());
            let cells: usize = typed.split([' ', ',', ';', '\t', ':']).map(cells_in).sum();
            let is_row =
                |size: Size| cells == size.width() && holds_row(typed, size, cells_in).is_some();
            if is_title && is_drawn && cells <= MAX_SIDE as usize && size.is_some_and(is_row) {
                return Err(Reason::RowOutsideBoard.on_line(number));
            }
            Ok(Note::new(number as usize, NoteKind::Skipped, typed))
        };
        self.skipped.iter().map(note).collect()
    }
}

/// A line before it is known to be an entry, a row, a remark or a title.
struct Line<'a> {
    number: u32,
    typed: &'a str,
    /// `typed`, with each full-width character replaced by its ASCII form.
    text: Cow<'a, str>,
    /// The key that its first word is, if it is one.
    key: Option<&'static str>,
}

impl<'a> Line<'a> {
    fn new(number: u32, typed: &'a str) -> Self {
        // A leading comma stays, since it marks an empty cell.
        let is_padding = |end: char| end.is_whitespace() || ",;，；".contains(end);
        let typed = unquoted(typed).trim_start().trim_end_matches(is_padding);
        let line = Self { number, typed, text: narrowed(typed), key: None };
        let word = line.word().replace('_', "-");
        let mut keys = KEYS.into_iter().chain(KEYS_OF_VERSION_2);
        Self { key: keys.find(|key| key.eq_ignore_ascii_case(&word)), ..line }
    }

    fn start(&self) -> &str {
        self.text.trim_start_matches('"')
    }

    fn word(&self) -> &str {
        let is_in_word = |symbol: char| symbol.is_ascii_alphabetic() || "-_".contains(symbol);
        self.start().split(|symbol| !is_in_word(symbol)).next().unwrap_or_default()
    }

    fn after_word(&self) -> &str {
        self.start()[self.word().len()..].trim_start_matches(['"', ' '])
    }

    fn is_blank(&self) -> bool {
        normalized(self.typed).trim_matches([' ', ',']).is_empty()
    }

    fn has_letters(&self) -> bool {
        self.text.chars().any(char::is_alphabetic)
    }

    fn has_colon(&self) -> bool {
        self.after_word().starts_with([':', '='])
    }

    /// Whether its first word stands alone, or is followed by a colon or a separator as a key is.
    fn has_separator(&self) -> bool {
        self.has_colon()
            || self.after_word().is_empty()
            || self.after_word().starts_with(SEPARATORS)
    }

    /// Whether a `word: value` is more likely an entry with a wrong key than a title.
    fn is_like_entry(&self) -> bool {
        let word = self.word().to_ascii_lowercase();
        let is_misspelt = |key: &&str| strsim::damerau_levenshtein(key, &word) <= 1;
        let is_numeric = self.entry("").words().iter().all(|word| word.parse::<u32>().is_ok());
        (is_numeric && !self.entry("").words().is_empty())
            || KEYS.iter().chain(&KEYS_OF_VERSION_2).any(is_misspelt)
    }

    /// `#` also marks a hole, so under a `grid` a line that starts with it may be a row.
    fn is_remark(&self, grid: Option<&Entry>, version: Version) -> bool {
        let Some(rest) = self.start().strip_prefix('#') else {
            // A spreadsheet may name its separator.
            return is_frame(self.start()) || self.start() == "sep=";
        };
        let Some(grid) = grid else { return true };
        let cells = normalized(rest).replace([',', '/'], " ");
        let numbers: Vec<_> = cells.split_whitespace().map(str::parse::<usize>).collect();
        let counts_from = |first| (first..).zip(&numbers).all(|(count, it)| *it == Ok(count));
        let is_ruler = numbers.len() > 2 && (counts_from(0) || counts_from(1));
        let is_bare = numbers.is_empty() && !grid.grid(version).is_ok_and(|(width, _)| width == 1);
        is_ruler || is_bare || !is_row(&cells, version)
    }

    fn entry(&self, key: &'static str) -> Entry<'a> {
        let rest = self.after_word();
        let mut value = rest.trim_start_matches([':', '=', ',', ';', '\t', ' ']);
        // A name keeps its own punctuation, even the `=` or `:` that begins it after the key's own.
        if TEXT_KEYS.contains(&key) && !value.is_empty() && value.len() < rest.len() {
            let between = rest[1..rest.len() - value.len()].trim_end_matches([':', '=']);
            value = &rest[1 + between.len()..];
        }
        let before = self.text[..self.text.len() - value.len()].chars().count();
        let value = self.typed.char_indices().nth(before).map_or("", |(at, _)| &self.typed[at..]);
        let value = if self.text.starts_with('"') { value.trim_end_matches('"') } else { value };
        Entry { key, line: self.number, value, rows: Vec::new() }
    }
}

/// A key and its value.
pub struct Entry<'a> {
    pub key: &'static str,
    pub line: u32,
    /// With any remark that follows it.
    value: &'a str,
    /// The numbered lines below a `board` or an `ice`.
    rows: Vec<(u32, &'a str)>,
}

impl Entry<'_> {
    /// Gives a fault this entry's key and line, unless it has a line already. A fault in a cell of
    /// a grid gets the line of that cell's row.
    pub fn fault(&self, fault: impl Into<Fault>) -> Fault {
        let fault: Fault = fault.into();
        let row = fault.cell.filter(|_| GRID_KEYS.contains(&self.key));
        let row = row.and_then(|[row, _]| self.grid_rows(Version::Two).nth(row as usize - 1));
        match fault.line {
            Some(_) => fault,
            None => Fault {
                line: Some(row.map_or(self.line, |row| row.0)),
                key: Some(self.key),
                ..fault
            },
        }
    }

    pub fn is_text(&self) -> bool {
        TEXT_KEYS.contains(&self.key)
    }

    /// The value as it was typed, less a spreadsheet's quotes and any remark. Here a remark starts
    /// at a `#` that stands alone and outside the quotes, so that "Level #3" keeps its number.
    pub fn text(&self) -> String {
        fn unquote(text: &str) -> Option<&str> {
            let quoted = text.strip_prefix('"')?.strip_suffix('"');
            quoted.filter(|text| !text.replace("\"\"", "").contains('"'))
        }
        let stands_alone = |&(at, mark): &(usize, &str)| {
            let (before, after) = (&self.value[..at], &self.value[at + mark.len()..]);
            [before.chars().next_back(), after.chars().next()]
                .iter()
                .flatten()
                .all(|side| side.is_whitespace() || SEPARATORS.contains(side))
        };
        let remarks = self.value.match_indices(['#', '＃']).filter(stands_alone);
        let mut cuts = remarks
            .map(|(at, _)| self.value[..at].trim_end_matches(SEPARATORS).trim_end())
            .chain([self.value]);
        let quoted = cuts.clone().find_map(unquote);
        quoted.or_else(|| cuts.next()).unwrap_or_default().replace("\"\"", "\"")
    }

    /// The words and numbers of the value, in lower case.
    pub fn words(&self) -> Vec<String> {
        let value = normalized(self.value).to_lowercase();
        let value = value.split('#').next().unwrap_or_default();
        value.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    pub fn all_numbers(&self) -> Option<Vec<u32>> {
        self.words().iter().map(|word| word.parse().ok()).collect()
    }

    pub fn numbers<const COUNT: usize>(&self) -> Option<[u32; COUNT]> {
        self.all_numbers()?.try_into().ok()
    }

    pub fn number(&self, least: u32, most: u32) -> Result<u32> {
        let number = self.numbers().map(|[it]| it).filter(|it| (least..=most).contains(it));
        number.ok_or_else(|| self.fault(Reason::NotANumber { least, most }))
    }

    /// The bytes of the file from the value's first digit to its last, if it holds numbers.
    pub fn digits_in(&self, file: &str) -> Option<Range<usize>> {
        let value = self.value.split(['#', '＃']).next()?;
        let (first, last) = (value.find(char::is_numeric)?, value.rfind(char::is_numeric)?);
        let length = value[last..].chars().next()?.len_utf8();
        let start = value.as_ptr().addr() - file.as_ptr().addr();
        Some(start + first..start + last + length)
    }

    /// The width of a grid, and its cells.
    pub fn grid(&self, version: Version) -> Result<(u32, Vec<DrawnCell>)> {
        let (mut width, mut cells) = (None, Vec::new());
        for (line, row) in self.grid_rows(version) {
            if row.trim_end_matches([' ', ',']).split(',').any(|field| field.trim().is_empty()) {
                return Err(Reason::EmptyField.on_line(line));
            }
            let marks = drawing::read_cells(&row.replace(',', " "), version);
            let marks = marks.map_err(|fault| fault.reason.on_line(line))?;
            let (found, first) = (marks.len() as u32, *width.get_or_insert(marks.len() as u32));
            if found != first {
                return Err(Reason::UnevenRow { cells: found, first }.on_line(line));
            }
            cells.extend(marks);
        }
        Ok((width.ok_or_else(|| self.fault(Reason::NoRows))?, cells))
    }

    /// The rows of a grid without their remarks, each with its line number. Rows end at a line end
    /// or a `/`.
    fn grid_rows(&self, version: Version) -> impl Iterator<Item = (u32, String)> {
        let lines = std::iter::once((self.line, self.value)).chain(self.rows.iter().copied());
        lines.flat_map(move |(line, text)| {
            let text = normalized(text);
            // A remark starts at the first `#` that is followed by something other than cells.
            let mut end = 0;
            let cells = text.split('#').enumerate().take_while(|&(index, part)| {
                index == 0 || is_row(&part.replace([',', '/'], " "), version)
            });
            cells.for_each(|(index, part)| end += part.len() + usize::from(index > 0));
            let rows = text[..end].split('/').filter(|row| !row.trim().is_empty());
            rows.map(|row| (line, row.to_owned())).collect::<Vec<_>>()
        })
    }
}

/// Whether the text after a `#` is cells rather than a remark. Some letters are cells in version 2,
/// so there a word such as "cap" is told from them by having no dot or digit beside it.
fn is_row(text: &str, version: Version) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    drawing::read_cells(text, version).is_ok() && !text.split_whitespace().any(is_word)
}

/// Normalizes a text: ASCII for full-width characters, a comma for every separator, and no quotes.
fn normalized(text: &str) -> String {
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
