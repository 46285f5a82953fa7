//! A whole Lights Out puzzle as one word that is safe in a link, and will always mean the same.
//!
//! An ID is the version and the lights, then whatever differs from the classic rules and the goal of
//! all off, joined by dots. `docs/protocol.md` lists the fields.
//!
//! ```
//! use gridlight_games::puzzle_id;
//!
//! let puzzle = puzzle_id::decode("v1.h1h-121-h1h.colours-3.torus")?;
//! assert_eq!(puzzle.start().to_string(), "_1_\n121\n_1_");
//! assert_eq!(puzzle_id::encode(&puzzle), "v1.h1h-121-h1h.colours-3.torus");
//! # Ok::<(), gridlight_games::Error>(())
//! ```

mod board;

use std::fmt::Display;

use gridlight_lights::{Pattern, Puzzle, Rules, Size};

use crate::error::{Error, ErrorCode, Result};

/// The longest side of a board that an ID can hold.
pub const MAX_SIDE: usize = 100;

const MAX_BUTTONS: u64 = (MAX_SIDE * MAX_SIDE) as u64;
const VERSION: &str = "v1";
const NO_LIGHTS: &str = "none";

/// The ID of a puzzle. [`decode`] reads it if no side is above [`MAX_SIDE`], and there are no more
/// buttons than such a board has cells.
pub fn encode(puzzle: &Puzzle) -> String {
    let mut fields = vec![VERSION.to_owned(), board::write(puzzle.start())];
    if puzzle.colours() != 2 {
        fields.push(format!("colours-{}", puzzle.colours()));
    }
    match puzzle.rules() {
        Some(rules) => {
            if rules.wrap {
                fields.push("torus".to_owned());
            }
            if rules.pattern != Pattern::default() {
                fields.push(format!("pattern-{}", rules.pattern).replace('/', "-"));
            }
        }
        None => fields.push(format!("buttons-{}", write_buttons(puzzle))),
    }
    if puzzle.goal().sum() > 0 {
        fields.push(format!("goal-{}", board::write(puzzle.goal())));
    }
    fields.join(".")
}

/// The puzzle of an ID, or a [`BadPuzzle`](ErrorCode::BadPuzzle) that names the faulty field.
pub fn decode(id: &str) -> Result<Puzzle> {
    let mut fields = id.split('.').peekable();
    if fields.next() != Some(VERSION) {
        return Err(fault("version")(format!("this Gridlight reads IDs that begin `{VERSION}.`")));
    }
    let start = board::read(fields.next().unwrap_or_default()).map_err(fault("lights"))?;
    let mut field = |name: &str| fields.next_if(|field| field.starts_with(name))?.get(name.len()..);

    let colours = field("colours-").map_or(Ok(2), str::parse).map_err(fault("colours"))?;
    let mut puzzle = if let Some(text) = field("buttons-") {
        let (buttons, layout) = read_buttons(text)?;
        Puzzle::with_buttons(start, colours, buttons, layout)
    } else {
        let wrap = match field("torus") {
            Some("") => true,
            Some(_) => return Err(fault("torus")("this field takes no value")),
            None => false,
        };
        let pattern = field("pattern-").map(read_pattern).transpose()?;
        Puzzle::new(start, Rules::new(colours, wrap, pattern.unwrap_or_default()))
    }
    .map_err(fault("rules"))?;
    if let Some(text) = field("goal-") {
        let goal = board::read(text).map_err(fault("goal"))?;
        puzzle = puzzle.with_goal(&goal).map_err(fault("goal"))?;
    }
    match fields.next() {
        Some(rest) => Err(fault("fields")(format!("`{rest:.20}` is unknown, or out of order"))),
        None => Ok(puzzle),
    }
}

fn read_pattern(text: &str) -> Result<Pattern> {
    text.parse().or_else(|_| text.replace('-', "/").parse()).map_err(fault("pattern"))
}

fn write_buttons(puzzle: &Puzzle) -> String {
    let layout = puzzle.buttons().size();
    let buttons = (0..layout.cells() as usize).map(|button| {
        let lights: Vec<_> = puzzle.lights_of(button).iter().map(usize::to_string).collect();
        if lights.is_empty() { NO_LIGHTS.to_owned() } else { lights.join("_") }
    });
    format!("{layout}-{}", buttons.collect::<Vec<_>>().join("-"))
}

fn read_buttons(text: &str) -> Result<(Vec<Vec<usize>>, Size)> {
    let (layout, buttons) = text.split_once('-').unwrap_or((text, ""));
    let layout: Size = layout.parse().map_err(fault("buttons"))?;
    if layout.cells() > MAX_BUTTONS {
        return Err(fault("buttons")(format!("there are more than {MAX_BUTTONS}")));
    }
    let buttons = buttons.split('-').map(|lights| match lights {
        NO_LIGHTS => Ok(Vec::new()),
        _ => lights.split('_').map(|light| light.parse().map_err(fault("buttons"))).collect(),
    });
    Ok((buttons.collect::<Result<_>>()?, layout))
}

fn fault<Cause: Display>(field: &str) -> impl Fn(Cause) -> Error {
    move |cause| ErrorCode::BadPuzzle.because(format!("the puzzle ID's {field}: {cause}"))
}
