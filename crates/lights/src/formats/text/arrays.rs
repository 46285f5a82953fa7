//! Boards as arrays of rows, as JSON and most programming languages write them.

use super::{
    Form, LINE_ENDS, Notation, Rows, first_of, is_cell, is_padding, is_separator, start_of,
};
use crate::formats::error::{Read, Reason};

const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 2] = [']', '}'];
const QUOTES: [char; 2] = ['"', '\''];

pub(super) struct Arrays<'a> {
    /// Each with whether brackets enclose its rows.
    pub boards: Vec<(Rows<'a>, bool)>,
    pub comments: Vec<&'a str>,
    /// The text after the last bracket, and after any that close a call.
    pub rest: &'a str,
}

enum Item<'a> {
    Row(&'a str, Form),
    List(Vec<Item<'a>>),
}

/// The text from an array's first bracket on, if the line begins one, alone or after a name.
pub(super) fn start<'a>(text: &'a str, line: &'a str) -> Option<&'a str> {
    let begins = |&(at, opener): &(usize, &str)| {
        let (name, inside) = (line[..at].trim_matches(is_separator), line[at + 1..].trim_start());
        let is_after_name = name.ends_with(['=', ':', '(', '!']);
        // A brace and a string alone begin an object of JSON.
        let is_object = name.is_empty() && opener == "{" && inside.starts_with(QUOTES);
        inside.starts_with(opener)
            || ((name.is_empty() || is_after_name)
                && !is_object
                && is_content(inside, is_after_name))
    };
    let (at, _) = start_of(line).match_indices(OPENERS).find(begins)?;
    Some(&text[line.as_ptr().addr() - text.as_ptr().addr() + at..])
}

/// Whether the text after a bracket is rows or cells, as it is not in `[Level 1]` or `Note: [1]`.
fn is_content(inside: &str, is_after_name: bool) -> bool {
    let (first, rest) = inside.split_at(inside.find([',', ' ', ']', '}']).unwrap_or(inside.len()));
    let is_nested = inside.is_empty() || inside.starts_with(OPENERS) || inside.starts_with("vec![");
    let is_constant = ["true", "false", "null", "none"].contains(&first.to_lowercase().as_str());
    let is_cell = match first.contains(char::is_alphabetic) {
        true => first.chars().count() == 1 && rest.starts_with(','),
        false => !(is_after_name && rest.starts_with(CLOSERS)),
    };
    is_nested || inside.starts_with(QUOTES) || is_constant || is_cell
}

/// Reads the arrays that `array` begins with: rows, a board, or a list of boards.
pub(super) fn read<'a>(array: &'a str, notation: &impl Notation) -> Read<Arrays<'a>> {
    let mut found = Arrays { boards: Vec::new(), comments: Vec::new(), rest: array };
    let mut items = vec![found.item(notation, 0)?];
    while let (Item::Row(row, _), next) = (&items[0], found.rest.trim_start_matches(is_separator))
        && next.starts_with(OPENERS)
        && start(next, next).is_some()
    {
        // `[0][1]` are more likely cells than rows.
        if notation.width(row) == 1
            && !found.rest[..found.rest.len() - next.len()].contains(LINE_ENDS)
        {
            return Reason::BadArray.at(array);
        }
        found.rest = next;
        items.push(found.item(notation, 0)?);
    }
    let boards = match items.pop() {
        Some(Item::List(inner)) if items.is_empty() => match inner[0] {
            Item::List(_) => inner,
            Item::Row(..) => vec![Item::List(inner)],
        },
        last => {
            items.extend(last);
            found.boards.push((board(items, array)?, false));
            Vec::new()
        }
    };
    for item in boards {
        let Item::List(rows) = item else { return Reason::BadArray.at(array) };
        found.boards.push((board(rows, array)?, true));
    }
    found.rest = found.rest.trim_start_matches([')', '}', ';', ',', ' ']);
    Ok(found)
}

fn board<'a>(items: Vec<Item<'a>>, place: &str) -> Read<Rows<'a>> {
    let mut board = Rows { rows: Vec::new(), form: Form::Array };
    for item in items {
        let Item::Row(row, form) = item else { return Reason::BadArray.at(place) };
        board.rows.push(row);
        board.form = form;
    }
    Ok(board)
}

impl<'a> Arrays<'a> {
    /// Takes a pair of brackets with all that is in them.
    fn item(&mut self, notation: &impl Notation, depth: usize) -> Read<Item<'a>> {
        let (opener, inside) = (self.rest, &self.rest[1..]);
        let (mut items, comments) = (Vec::new(), self.comments.len());
        self.rest = inside;
        loop {
            self.skip_to_item(!items.is_empty());
            let string = self
                .rest
                .strip_prefix(QUOTES)
                .and_then(|rest| rest.split_once(first_of(self.rest)));
            let is_row = |(row, _): &(&str, &str)| {
                !items.is_empty() || notation.width(row) > 1 || row.len() > 1 && row.contains(' ')
            };
            if self.rest.starts_with(OPENERS) && depth < 2 {
                items.push(self.item(notation, depth + 1)?);
            } else if let Some((row, rest)) = string.filter(is_row) {
                items.push(Item::Row(row, Form::Lines));
                self.rest = rest;
            } else {
                break;
            }
        }
        let Some(end) = self.rest.find(['[', ']', '{', '}']).map(|end| &self.rest[end..]) else {
            return Reason::Unclosed { bracket: first_of(opener) }.at(opener);
        };
        let cells = &inside[..inside.len() - end.len()];
        let has_cells = self.rest[..self.rest.len() - end.len()].contains(is_cell);
        // Brackets hold either cells or other brackets.
        if end.starts_with(OPENERS) || has_cells != items.is_empty() {
            return Reason::BadArray.at(opener);
        }
        self.rest = &end[1..];
        if has_cells {
            self.comments.truncate(comments);
        }
        Ok(if has_cells { Item::Row(cells, Form::Array) } else { Item::List(items) })
    }

    fn skip_to_item(&mut self, follows_item: bool) {
        loop {
            let rest = self
                .rest
                .trim_start_matches(|it| (is_padding(it) && !QUOTES.contains(&it)) || it == ',');
            self.rest = rest.strip_prefix("vec!").unwrap_or(rest);
            if !(self.rest.starts_with("//") || (follows_item && self.rest.starts_with('#'))) {
                return;
            }
            let (comment, rest) =
                self.rest.split_at(self.rest.find(LINE_ENDS).unwrap_or(self.rest.len()));
            self.comments.push(comment);
            self.rest = rest;
        }
    }
}
