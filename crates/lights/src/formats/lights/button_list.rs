//! Button lists: `[.##.] (3) (1,3) {…}` is the pattern to reach, and the lights that each button turns.

use std::collections::{HashMap, HashSet};

use super::cells::{self, Key};
use crate::{
    Board, Entry, Puzzle, ReadOptions, Size,
    formats::{
        error::{Read, Reason, placed},
        notes::{NoteKind, Notes},
        text::{Form, Line, first_of, is_separator, words},
    },
};

/// The limit on the memory of elimination refuses any list this long, so reading need not go further.
const MAX_BUTTONS: usize = 200_000;

/// A light as a button names it.
struct Turn<'a> {
    word: &'a str,
    /// A letter's place in the alphabet counts from 0.
    light: usize,
    is_letter: bool,
    steps: i64,
}

pub(super) fn is_button_list(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    if let Some((_, rest)) = line.split_once(')').filter(|_| line.starts_with('(')) {
        // `(see below)` and `(1) Easy` are titles.
        let next = first_of(rest.trim_start_matches(is_separator));
        return next == '(' || (begins_with_button(line) && !next.is_alphabetic());
    }
    let has_buttons = |(pattern, rest): (&str, &str)| {
        !pattern.contains(char::is_alphabetic)
            && rest.trim_start_matches(is_separator).starts_with('(')
    };
    line.strip_prefix('[').is_some_and(|inside| {
        inside.starts_with(['.', '#']) || inside.split_once(']').is_some_and(has_buttons)
    })
}

pub(super) fn begins_with_button(line: &str) -> bool {
    let inside =
        line.trim_start_matches(is_separator).strip_prefix('(').and_then(|it| it.split_once(')'));
    inside.is_some_and(|(inside, _)| words(inside).all(|word| turn(word).is_some()))
}

/// Whether the line has more buttons for the list that `first` began.
pub(super) fn continues(first: &str, line: Line) -> bool {
    is_button_list(first)
        && !line.follows_empty_row
        && line.text.trim_start_matches(is_separator).starts_with('(')
}

/// With `takes_pattern`, a pattern with no buttons after it is a board, such as a goal.
pub(super) fn read(
    lines: &[&str],
    options: &ReadOptions,
    key: &mut Key,
    takes_pattern: bool,
    notes: &mut Notes,
) -> Read<Entry> {
    let first = lines[0].trim_start_matches(is_separator);
    let (mut goal, mut buttons) = (None, Vec::new());
    for line in lines {
        let mut rest = line.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let (opener, inside);
            (opener, inside, rest) = enclosed(rest, rest.as_ptr() == first.as_ptr())?;
            let turn = |word| {
                turn(word).map_or_else(|| Reason::BadButton { symbol: first_of(word) }.at(word), Ok)
            };
            match opener {
                '[' => {
                    goal = Some(cells::read(
                        &Line { text: inside, below: "", follows_empty_row: false }.rows(),
                        Form::Lines,
                        key,
                    )?)
                }
                '(' if buttons.len() == MAX_BUTTONS => {
                    return Reason::too_many("buttons in a list", MAX_BUTTONS).at(inside);
                }
                '(' => buttons.push(words(inside).map(turn).collect::<Read<Vec<_>>>()?),
                _ if !rest.is_empty() || inside.contains(char::is_alphabetic) => {
                    notes.add(NoteKind::Skipped, inside)
                }
                _ => {}
            }
        }
    }
    let Ok(layout) = Size::new(buttons.len(), 1) else {
        let board = goal.filter(|_| takes_pattern).map(Entry::Board);
        return board.map_or_else(|| Reason::NoButtons.at(&first[first.len()..]), Ok);
    };
    notes.add(if goal.is_some() { NoteKind::BracketIsGoal } else { NoteKind::NoPattern }, first);
    let goal = goal.map(|goal| placed(goal.into_board(), first)).transpose()?;

    // As in `(0,1,0) (1,1,1)`.
    let is_row = |turns: &Vec<Turn>| {
        turns.len() == buttons[0].len().max(3)
            && turns.iter().all(|it| matches!(it.word, "0" | "1"))
    };
    if goal.is_none() && buttons.len() > 1 && buttons.iter().all(is_row) {
        return Reason::RowsAsButtons.at(first);
    }
    let count = goal.as_ref().map(|goal| goal.cells().len()).or(options.lights);
    let names = |light| buttons.iter().flatten().any(|turn| !turn.is_letter && turn.light == light);
    let base = options.base.unwrap_or(usize::from(!names(0) && count.is_none_or(names)));
    if options.base.is_none() && !names(0) && buttons.iter().flatten().any(|it| !it.is_letter) {
        notes.add([NoteKind::CountedFromZero, NoteKind::CountedFromOne][base], first);
    }
    let index = |turn: &Turn| turn.light.checked_sub(if turn.is_letter { 0 } else { base });
    let goal = match goal {
        Some(goal) => goal,
        None => {
            let named: HashSet<usize> = buttons.iter().flatten().filter_map(index).collect();
            let is_past = |turn: &&Turn| count.is_none() && index(turn) >= Some(named.len());
            if let Some(turn) = buttons.iter().flatten().find(is_past) {
                return Reason::UnnamedLights.at(turn.word);
            }
            let size =
                Size::new(count.unwrap_or(named.len()).clamp(1, Size::MAX_SIDE), 1).expect("a row");
            placed(Puzzle::check_size(size), first).map(|()| Board::dark(size))?
        }
    };

    if let Some(turn) =
        buttons.iter().flatten().find(|turn| key.colours == 2 && !(0..2).contains(&turn.steps))
    {
        notes.add(NoteKind::StepsInTwoStates, turn.word);
    }
    let mut effects = Vec::new();
    for turns in &buttons {
        let mut steps = HashMap::new();
        for turn in turns {
            let Some(light) =
                index(turn).filter(|&light| matches!(goal.cells().get(light), Some(Some(_))))
            else {
                if turn.is_letter {
                    return Reason::UnnamedLights.at(turn.word);
                }
                return Reason::NoSuchLight { first: base, last: base + goal.cells().len() - 1 }
                    .at(turn.word);
            };
            match steps.insert(light, turn.steps) {
                Some(earlier) if earlier != turn.steps => return Reason::StepsDiffer.at(turn.word),
                Some(_) => notes.add(NoteKind::NamedTwice, turn.word),
                None => {}
            }
        }
        effects.push(steps.into_iter().collect());
    }
    let puzzle = Puzzle::with_steps(goal.with_digits(|_| 0), key.colours, effects, layout);
    placed(puzzle.and_then(|puzzle| puzzle.with_goal(&goal)), first).map(Entry::Puzzle)
}

/// The bracket that `rest` begins with, what lies inside it, and what follows.
fn enclosed(rest: &str, may_be_pattern: bool) -> Read<(char, &str, &str)> {
    let (bracket, closer) = match first_of(rest) {
        '(' => ('(', ')'),
        '{' => ('{', '}'),
        '[' if may_be_pattern => ('[', ']'),
        symbol => return Reason::BadButton { symbol }.at(rest),
    };
    match rest[1..].split_once(closer).filter(|(inside, _)| !inside.contains(bracket)) {
        Some((inside, _))
            if bracket == '[' && !inside.contains(|it| !is_separator(it) && !"/|".contains(it)) =>
        {
            Reason::NoBoard.at(rest)
        }
        Some((inside, after)) => Ok((bracket, inside, after.trim_start_matches(is_separator))),
        None => Reason::Unclosed { bracket }.at(rest),
    }
}

/// Reads `LIGHT` or `LIGHT:STEPS`.
fn turn(word: &str) -> Option<Turn<'_>> {
    let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
    let (light, is_letter) = match name.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => (usize::from(letter - b'a'), true),
        _ => (name.parse().ok()?, false),
    };
    Some(Turn { word, light, is_letter, steps: steps.parse().ok()? })
}
