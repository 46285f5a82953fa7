//! Says what a puzzle was read as, and puts its answer in words.

use gridlight_lights::{
    AnyBoard, Board, Goal, Puzzle, ReadOptions, Rules, Shape, Size, Surface, Task,
};

/// A summary repeats a board of up to this many cells.
const MAX_QUOTED_CELLS: u64 = 40;

/// An answer is put in words if it presses up to this many buttons.
const MAX_NAMED_BUTTONS: usize = 60;

/// How to speak of a puzzle and its answer.
pub struct Wording {
    /// Its size, its shape or its number of buttons.
    pub name: String,
    /// Its lights, buttons and states, and where it starts and ends.
    pub description: String,
    pub shape: Option<Shape>,
    /// Each button's name, if the buttons stand in a row.
    pub buttons: Option<Vec<String>>,
    colours: u8,
}

impl Wording {
    /// `start` is in words already, since a plain task does not keep it. A graph has `labels`.
    pub(super) fn new(
        task: &Task,
        start: &str,
        goal: &Goal,
        labels: Option<Vec<String>>,
        options: &ReadOptions,
    ) -> Self {
        let (size, colours) = (task.presses_size(), task.colours());
        let puzzle = match task {
            Task::General(puzzle) => Some(puzzle),
            Task::Plain(_) => None,
        };
        let (name, layout) =
            puzzle.map_or((size.to_string(), size.to_string()), |it| name_and_layout(it, size));
        let goal = match puzzle.filter(|puzzle| !puzzle.is_goal_same()) {
            Some(puzzle) => board_in_words(puzzle.goal(), options),
            None => goal_in_words(goal, options),
        };
        let has_names = size.height() == 1 && puzzle.is_some_and(|puzzle| puzzle.rules().is_none());
        let letters = || (0..size.width()).map(button_name).collect();
        Self {
            name,
            description: format!("{layout}, {colours} states, from {start} to {goal}"),
            shape: puzzle.and_then(Puzzle::shape),
            buttons: has_names.then(|| labels.unwrap_or_else(letters)),
            colours,
        }
    }

    /// As in "press C once, D three times", if the buttons have names and not too many are pressed.
    pub fn presses(&self, presses: &AnyBoard) -> Option<String> {
        const TIMES: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
        let (Some(names), AnyBoard::General(presses)) = (&self.buttons, presses) else {
            return None;
        };
        let pressed = names.iter().zip(presses.digits()).filter(|&(_, times)| times > 0);
        let words = pressed.take(MAX_NAMED_BUTTONS + 1).map(|(name, times)| match times {
            _ if self.colours == 2 => name.clone(),
            1 => format!("{name} once"),
            2 => format!("{name} twice"),
            _ => format!("{name} {} times", TIMES[usize::from(times) - 3]),
        });
        let words: Vec<String> = words.collect();
        (1..=MAX_NAMED_BUTTONS)
            .contains(&words.len())
            .then(|| format!("press {}", words.join(", ")))
    }
}

/// A puzzle's short name, and a longer one for its lights and buttons. `size` is that of its presses.
fn name_and_layout(puzzle: &Puzzle, size: Size) -> (String, String) {
    let lights = counted(light_count(puzzle.start()), "light", "lights");
    match (puzzle.shape(), puzzle.rules().map(Rules::surface)) {
        (Some(shape), _) => (shape.to_string(), format!("{shape}, {lights}")),
        (_, Some(Surface::Plane)) => (size.to_string(), size.to_string()),
        (_, Some(surface)) => (size.to_string(), format!("{size} {surface}")),
        _ if size.height() > 1 => (size.to_string(), format!("{size} with its own buttons")),
        _ => {
            let buttons = counted(size.cells(), "button", "buttons");
            (buttons.clone(), format!("{lights} and {buttons}"))
        }
    }
}

pub(super) fn goal_in_words(goal: &Goal, options: &ReadOptions) -> String {
    match goal {
        Goal::Every(state) if options.first_state == 0 && options.rules.colours == 2 => {
            ["all off", "all on"][usize::from(*state > 0)].into()
        }
        Goal::Every(state) => format!("all {}", state + options.first_state),
        Goal::Board(board) => lights_in_words(board, options),
        _ => "all alike".into(),
    }
}

pub(super) fn lights_in_words(lights: &AnyBoard, options: &ReadOptions) -> String {
    match lights {
        AnyBoard::General(board) => board_in_words(board, options),
        AnyBoard::Plain(grid) if grid.size().cells() > MAX_QUOTED_CELLS => {
            format!("{} lit", grid.count())
        }
        AnyBoard::Plain(grid) => board_in_words(&grid.into(), options),
    }
}

pub(super) fn board_in_words(board: &Board, options: &ReadOptions) -> String {
    let lights = light_count(board);
    match board.first_digit().filter(|&first| board.count(first) == lights) {
        Some(state @ 2..) => format!("all {}", state + options.first_state),
        Some(state) => goal_in_words(&Goal::Every(state), options),
        None if board.size().cells() > MAX_QUOTED_CELLS => {
            format!("{} lit", lights - board.count(0))
        }
        None => {
            let number = |cell: &Option<u8>| {
                cell.map_or("_".into(), |it| (it + options.first_state).to_string())
            };
            let gap = if options.first_state + options.rules.colours > 10 { " " } else { "" };
            let row = |row: &[Option<u8>]| row.iter().map(number).collect::<Vec<_>>().join(gap);
            board.cells().chunks(board.size().width()).map(row).collect::<Vec<_>>().join("/")
        }
    }
}

fn light_count(board: &Board) -> u64 {
    board.size().cells() - board.hole_count()
}

/// A to Z, and then AA, as a spreadsheet names its columns.
fn button_name(button: usize) -> String {
    let letter = char::from(b'A' + (button % 26) as u8);
    format!("{}{letter}", (button / 26).checked_sub(1).map(button_name).unwrap_or_default())
}

/// "1 press", "2 presses".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A size as a table names it: `N` if it is square.
pub fn label(size: Size) -> String {
    if size.is_square() { size.width().to_string() } else { size.to_string() }
}
