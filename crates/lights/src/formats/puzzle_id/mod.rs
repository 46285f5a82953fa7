//! A whole puzzle as one word that is safe in a link. `gridlight_games::puzzle_id` is its public face.

mod board;

use std::fmt::Display;

pub use self::board::Spelling;
use super::{Reason, text::start_of};
use crate::{Board, Pattern, Puzzle, Rules, Shape, Size, Surface};

/// The longest side of a board that an ID can hold.
pub const MAX_SIDE: usize = 100;

const MAX_BUTTONS: u64 = (MAX_SIDE * MAX_SIDE) as u64;
const VERSION: &str = "v1";
const NO_LIGHTS: &str = "none";
const SAME: &str = "same";

/// The ID of a puzzle.
pub fn encode(puzzle: &Puzzle) -> String {
    let mut fields = vec![VERSION.to_owned(), board::write(puzzle.start())];
    if puzzle.colours() != 2 {
        fields.push(format!("colours-{}", puzzle.colours()));
    }
    match (puzzle.shape(), puzzle.rules().map(Rules::surface)) {
        (Some(shape), _) => fields.push(format!("shape-{shape}").replace(':', "-")),
        (_, Some(Surface::Plane)) => {}
        (_, Some(surface)) => fields.push(surface.to_string()),
        (None, None) => fields.push(format!("buttons-{}", write_buttons(puzzle))),
    }
    let pattern = puzzle.pattern().filter(|_| puzzle.shape().is_some() || puzzle.rules().is_some());
    if let Some(pattern) = pattern.filter(|&pattern| *pattern != Pattern::default()) {
        fields.push(format!("pattern-{pattern}").replace('/', "-"));
    }
    if puzzle.is_goal_same() {
        fields.push(format!("goal-{SAME}"));
    } else if puzzle.goal().sum() > 0 {
        fields.push(format!("goal-{}", board::write(puzzle.goal())));
    }
    fields.join(".")
}

/// The puzzle of an ID, or a [`Reason::BadId`].
pub fn decode(id: &str) -> Result<Puzzle, Reason> {
    let mut fields = id.split('.').peekable();
    if fields.next() != Some(VERSION) {
        return Err(fault("version")(format!("this Gridlight reads IDs that begin `{VERSION}.`")));
    }
    let start = board::read(fields.next().unwrap_or_default()).map_err(fault("lights"))?;
    let mut field = |name: &str| fields.next_if(|field| field.starts_with(name))?.get(name.len()..);

    let colours = field("colours-").map_or(Ok(2), str::parse).map_err(fault("colours"))?;
    let puzzle = if let Some(text) = field("buttons-") {
        read_buttons(text, start, colours)?
    } else {
        let shape = field("shape-").map(|text| text.replace('-', ":").parse::<Shape>());
        let surface = match Surface::all().find_map(|it| Some((it, field(&it.to_string())?))) {
            Some((surface, "")) => surface,
            Some(_) => return Err(fault("surface")("this field takes no value")),
            None => Surface::Plane,
        };
        let pattern = field("pattern-").map(read_pattern).transpose()?.unwrap_or_default();
        let rules = Rules::new(colours, false, pattern).on(surface);
        match shape.transpose().map_err(fault("shape"))? {
            Some(shape) if shape.size() != start.size() => {
                return Err(fault("shape")(format!("its lights are {}", shape.size())));
            }
            Some(shape) => Puzzle::on_shape(shape, &rules)
                .and_then(|puzzle| puzzle.with_start(&start)?.with_goal(&shape.dark())),
            None => Puzzle::new(start, rules),
        }
        .map_err(fault("rules"))?
    };
    let puzzle = match field("goal-") {
        Some(SAME) => puzzle.with_goal_same(),
        Some(text) => {
            puzzle.with_goal(&board::read(text).map_err(fault("goal"))?).map_err(fault("goal"))?
        }
        None => puzzle,
    };
    match fields.next() {
        Some(rest) => Err(fault("fields")(format!("`{rest:.20}` is unknown, or out of order"))),
        None => Ok(puzzle),
    }
}

/// The ID on a line, or in a link to a puzzle or a deal. In `Lights Out v1.0` there is none.
pub(super) fn find(line: &str) -> Option<&str> {
    let begins = ["v1.", "classic%3A"].into_iter().find_map(|start| start_of(line).find(start))?;
    let (before, rest) = line.split_at(begins);
    let end = rest.find(|it: char| !it.is_ascii_alphanumeric() && !"._-%".contains(it));
    let id = rest[..end.unwrap_or(rest.len())].trim_end_matches('.');
    let is_linked = ["puzzle=", "deal=", "%3A"].iter().any(|mark| before.ends_with(mark));
    (is_linked || (id.contains('-') && decode(id).is_ok()) || id == line.trim()).then_some(id)
}

/// The puzzle of what [`find`] found: an ID, or the size of a Classic deal.
pub(super) fn read(found: &str) -> Result<Puzzle, Reason> {
    match found.strip_prefix("classic%3A") {
        Some(size) => decode(&format!("{VERSION}.{size}-0.goal-{size}-1")),
        None => decode(found),
    }
}

fn read_pattern(text: &str) -> Result<Pattern, Reason> {
    text.parse().or_else(|_| text.replace('-', "/").parse()).map_err(fault("pattern"))
}

fn write_buttons(puzzle: &Puzzle) -> String {
    let layout = puzzle.buttons().size();
    let turn = |(light, steps): (usize, u8)| match steps {
        1 => light.to_string(),
        _ => format!("{light}s{steps}"),
    };
    let buttons = (0..layout.cells() as usize).map(|button| {
        let turns: Vec<_> = puzzle.steps_of(button).into_iter().map(turn).collect();
        if turns.is_empty() { NO_LIGHTS.to_owned() } else { turns.join("_") }
    });
    format!("{layout}-{}", buttons.collect::<Vec<_>>().join("-"))
}

fn read_buttons(text: &str, start: Board, colours: u8) -> Result<Puzzle, Reason> {
    let (layout, buttons) = text.split_once('-').unwrap_or((text, ""));
    let layout: Size = layout.parse().map_err(fault("buttons"))?;
    if layout.cells() > MAX_BUTTONS {
        return Err(fault("buttons")(format!("there are more than {MAX_BUTTONS}")));
    }
    let turn = |text: &str| {
        let (light, steps) = text.split_once('s').unwrap_or((text, "1"));
        Ok((light.parse().map_err(fault("buttons"))?, steps.parse().map_err(fault("buttons"))?))
    };
    let buttons = buttons.split('-').map(|turns| match turns {
        NO_LIGHTS => Ok(Vec::new()),
        _ => turns.split('_').map(turn).collect(),
    });
    Puzzle::with_steps(start, colours, buttons.collect::<Result<_, _>>()?, layout)
        .map_err(fault("rules"))
}

fn fault<Cause: Display>(field: &'static str) -> impl Fn(Cause) -> Reason {
    move |cause| Reason::BadId { field, cause: cause.to_string() }
}
