//! Button lists: `[.##.] (3) (1,3) {…}` is the pattern to reach from all off, and each button's lights.

use super::{Entry, ReadError, legend::Key, rows::Rows, symbols::is_separator};
use crate::{Board, Puzzle, Size};

pub(super) fn is_button_list(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else {
        return false;
    };
    let has_buttons = |(pattern, rest): (&str, &str)| {
        !pattern.contains(char::is_alphabetic)
            && rest.trim_start_matches(is_separator).starts_with('(')
    };
    inside.starts_with(['.', '#']) || inside.split_once(']').is_some_and(has_buttons)
}

/// With `takes_pattern`, a pattern with no buttons after it is a board, such as a goal.
pub(super) fn read(
    text: &str,
    line: &str,
    key: &mut Key,
    takes_pattern: bool,
) -> Result<Entry, ReadError> {
    let unfit = |error| ReadError::of_puzzle(text, line, &error);
    let (pattern, mut rest) = enclosed(text, line.trim_start_matches(is_separator), ['[', ']'])?;
    let goal = Rows::read(text, pattern, key)?;
    if takes_pattern && rest.is_empty() {
        return Ok(Entry::Board(goal));
    }
    let goal = goal.into_board().map_err(unfit)?;
    let mut buttons = Vec::new();
    while !rest.is_empty() {
        let inside;
        if rest.starts_with('{') {
            (_, rest) = enclosed(text, rest, ['{', '}'])?;
        } else {
            (inside, rest) = enclosed(text, rest, ['(', ')'])?;
            buttons.push(lights(text, inside, &goal)?);
        }
    }
    let layout = Size::new(buttons.len(), 1).map_err(|_| {
        ReadError::malformed(
            text,
            &line[line.len()..],
            "the pattern has no buttons, such as (0,2), after it",
        )
    })?;
    let puzzle = Puzzle::with_buttons(goal.with_digits(|_| 0), key.colours, buttons, layout);
    puzzle.and_then(|puzzle| puzzle.with_goal(&goal)).map(Entry::Puzzle).map_err(unfit)
}

/// What lies between the brackets that `rest` begins with, and what follows them.
fn enclosed<'a>(
    text: &str,
    rest: &'a str,
    [open, close]: [char; 2],
) -> Result<(&'a str, &'a str), ReadError> {
    let Some(inside) = rest.strip_prefix(open) else {
        return Err(ReadError::unknown_symbol(text, rest, "a button is a list such as (0,2)"));
    };
    match inside.split_once(close).filter(|(inside, _)| !inside.contains(open)) {
        Some((inside, after)) => Ok((inside, after.trim_start_matches(is_separator))),
        None => Err(ReadError::malformed(text, rest, format!("this {open} is never closed"))),
    }
}

fn lights(text: &str, list: &str, goal: &Board) -> Result<Vec<usize>, ReadError> {
    let words = list.split(is_separator).filter(|word| !word.is_empty());
    let light = |word: &str| {
        let is_light = |&light: &usize| matches!(goal.cells().get(light), Some(Some(_)));
        word.parse().ok().filter(is_light).ok_or_else(|| {
            let last = goal.cells().len() - 1;
            ReadError::malformed(
                text,
                word,
                format!("there is no such light: they run from 0 to {last}"),
            )
        })
    };
    words.map(light).collect()
}
