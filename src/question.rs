//! Puts a Lights Out puzzle together from the parts that a user gives, and says what it has become.

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{
    AnyBoard, Board, Entry, Goal, Graph, Grid, Puzzle, ReadOptions, Rules, Shape, Size, Surface,
    Task, Toggles,
};

use crate::memory;

/// A summary repeats a board of up to this many cells.
const MAX_QUOTED_CELLS: u64 = 40;

/// An answer is put in words if it presses up to this many buttons.
const MAX_NAMED_BUTTONS: usize = 60;

const GRID_WAY_OUT: &str =
    "The classic puzzle needs no grid with --first-row, or as a `gridlight picture`";

#[derive(Clone, Copy)]
pub enum Extent {
    Rectangle(Size),
    Shape(Shape),
}

/// What has the lights and the buttons.
pub enum Subject {
    Dark(Size),
    Shape(Shape),
    Graph(Graph),
    Matrix(Puzzle),
    Entry(Entry),
}

/// The lights to begin with and those to reach, where the user gave them.
#[derive(Default)]
pub struct Ends {
    pub start: Option<Goal>,
    pub goal: Option<Goal>,
}

pub struct Question {
    pub task: Task,
    pub wording: Wording,
}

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

impl Subject {
    /// The subjects of a size or shape and of a text's entries. With an extent, a board is the start.
    pub fn all(
        extent: Option<Extent>,
        mut entries: Vec<Entry>,
        ends: &mut Ends,
    ) -> Result<Vec<Self>> {
        if let (Some(_), [Entry::Board(_)], None) = (extent, &entries[..], &ends.start)
            && let Some(Entry::Board(board)) = entries.pop()
        {
            ends.start = Some(Goal::Board(board));
        }
        Ok(match (extent, &entries[..], &ends.start) {
            (Some(Extent::Rectangle(size)), [], _) => vec![Self::Dark(size)],
            (Some(Extent::Shape(shape)), [], _) => vec![Self::Shape(shape)],
            (None, [], Some(Goal::Board(board))) => vec![Self::Dark(board.size())],
            (Some(Extent::Shape(_)), ..) => bail!("a shape takes one board as its start"),
            (Some(_), ..) if entries.iter().any(|entry| matches!(entry, Entry::Puzzle(_))) => {
                bail!("a size does not apply: this puzzle has its own")
            }
            _ => entries.into_iter().map(Self::Entry).collect(),
        })
    }

    /// Whether a surface and a pattern mean nothing to it.
    pub fn has_own_buttons(&self) -> bool {
        matches!(self, Self::Entry(Entry::Puzzle(_)) | Self::Matrix(_))
    }
}

impl Ends {
    /// The lights that one word stands for: `off`, `on`, `same`, or the number of a state.
    pub fn of_word(word: &str, options: &ReadOptions) -> Option<Goal> {
        let is_board = word.len() > 1 && (options.first_state == 0 || word.starts_with('0'));
        match word.to_ascii_lowercase().as_str() {
            "off" => Some(Goal::Every(0)),
            "on" => Some(Goal::Every(1)),
            "same" => Some(Goal::Same),
            number if !is_board => {
                let state = number.parse::<u8>().ok()?.checked_sub(options.first_state)?;
                (state < options.rules.colours).then_some(Goal::Every(state))
            }
            _ => None,
        }
    }

    /// The same ends, with any that is a list of the shape's lights laid out in it.
    fn in_shape(&self, shape: Shape) -> Self {
        let dark = shape.dark();
        let list = Size::new(dark.cells().iter().flatten().count(), 1);
        let [start, goal] = [&self.start, &self.goal].map(|end| match end {
            Some(Goal::Board(lights)) if Ok(lights.size()) == list => {
                let lights = lights.clone().into_board().expect("a shape is within the limits");
                let mut states = lights.digits();
                Some(Goal::Board(dark.with_digits(|_| states.next().unwrap_or(0)).into()))
            }
            end => end.clone(),
        });
        Self { start, goal }
    }

    /// The number of lights, if either end is a board.
    pub fn lights(&self) -> Option<usize> {
        [&self.start, &self.goal].into_iter().find_map(|end| match end {
            Some(Goal::Board(board)) => usize::try_from(board.size().cells()).ok(),
            _ => None,
        })
    }
}

impl Question {
    /// Checks that the puzzle's solver fits in memory.
    pub fn new(subject: Subject, ends: &Ends, options: &ReadOptions) -> Result<Self> {
        let (rules, mut labels) = (&options.rules, None);
        let in_shape = match subject {
            Subject::Shape(shape) => Some(ends.in_shape(shape)),
            _ => None,
        };
        let ends = in_shape.as_ref().unwrap_or(ends);
        let entry = match (subject, &ends.start) {
            (Subject::Dark(size), None) => return Self::of_dark(size, ends, options),
            (Subject::Dark(size), Some(start)) => Entry::Board(start_of(start, size)?),
            (Subject::Entry(Entry::Board(_)), Some(_)) => {
                bail!("a board is its own start: give one or the other")
            }
            (Subject::Entry(Entry::Puzzle(puzzle)), Some(start)) => {
                Entry::Puzzle(started(puzzle, start)?)
            }
            (Subject::Entry(entry), None) => entry,
            (Subject::Shape(shape), start) => classic(Puzzle::on_shape(shape, rules)?, start)?,
            (Subject::Matrix(puzzle), start) => classic(puzzle, start)?,
            (Subject::Graph(graph), start) => {
                labels = Some(graph.labels().to_vec());
                classic(Puzzle::on_graph(&graph, rules)?, start)?
            }
        };
        let (size, start) = match &entry {
            Entry::Board(board) => (board.size(), lights_in_words(board, options)),
            Entry::Puzzle(puzzle) => {
                (puzzle.start().size(), board_in_words(puzzle.start(), options))
            }
        };
        let goal = ends.goal.as_ref().map(|goal| fitted(goal, size));
        let task = Task::of(entry, rules, goal.as_ref())?;
        Self::of_task(
            task,
            [start, goal_in_words(&goal.unwrap_or(Goal::Every(0)), options)],
            labels,
            options,
        )
    }

    fn of_dark(size: Size, ends: &Ends, options: &ReadOptions) -> Result<Self> {
        let goal = ends.goal.as_ref().map_or(Goal::Every(1), |goal| fitted(goal, size));
        if goal != Goal::Every(1) && options.rules == Rules::default() {
            memory::check_grid(size, GRID_WAY_OUT)?;
        }
        let task = Task::dark(size, options.rules.clone(), Some(&goal))?;
        Self::of_task(
            task,
            [Goal::Every(0), goal].map(|end| goal_in_words(&end, options)),
            None,
            options,
        )
    }

    fn of_task(
        task: Task,
        [start, mut goal]: [String; 2],
        labels: Option<Vec<String>>,
        options: &ReadOptions,
    ) -> Result<Self> {
        let (size, colours) = (task.presses_size(), task.colours());
        let (mut name, mut layout) = (size.to_string(), size.to_string());
        let (mut shape, mut buttons) = (None, None);
        match &task {
            Task::Plain(_) => memory::check_solver(size)?,
            Task::General(puzzle) => {
                memory::check_puzzle(puzzle)?;
                shape = puzzle.shape();
                if !puzzle.is_goal_same() {
                    goal = board_in_words(puzzle.goal(), options);
                }
                let lights = counted(
                    puzzle.start().cells().iter().flatten().count() as u64,
                    "light",
                    "lights",
                );
                match (shape, puzzle.rules().map(Rules::surface)) {
                    (Some(shape), _) => {
                        (name, layout) = (shape.to_string(), format!("{shape}, {lights}"))
                    }
                    (_, Some(Surface::Plane)) => {}
                    (_, Some(surface)) => layout = format!("{size} {surface}"),
                    _ if size.height() > 1 => layout = format!("{size} with its own buttons"),
                    _ => {
                        name = counted(size.cells(), "button", "buttons");
                        layout = format!("{lights} and {name}");
                    }
                }
                if size.height() == 1 && puzzle.rules().is_none() {
                    buttons = labels.or_else(|| Some((0..size.width()).map(button_name).collect()));
                }
            }
        }
        let description = format!("{layout}, {colours} states, from {start} to {goal}");
        Ok(Self { task, wording: Wording { name, description, shape, buttons, colours } })
    }
}

/// Checks the memory for the grid of a puzzle that holds none yet.
pub fn check_holdable(task: &Task) -> Result<()> {
    match task {
        Task::Plain(Toggles::All(size)) => memory::check_grid(*size, GRID_WAY_OUT),
        _ => Ok(()),
    }
}

/// A puzzle from dark to lit, unless it has a start, which is then to be turned off.
fn classic(puzzle: Puzzle, start: &Option<Goal>) -> Result<Entry> {
    Ok(Entry::Puzzle(match start {
        Some(start) => Goal::Every(0).set_for(started(puzzle, start)?)?,
        None => puzzle,
    }))
}

fn started(puzzle: Puzzle, start: &Goal) -> Result<Puzzle> {
    let start = match start {
        &Goal::Every(state) => puzzle.start().with_digits(|_| state),
        _ => start_of(start, puzzle.start().size())?.into_board()?,
    };
    puzzle.with_start(&start).context("the start")
}

fn start_of(start: &Goal, size: Size) -> Result<AnyBoard> {
    let board = match fitted(start, size) {
        Goal::Board(board) => board,
        Goal::Every(state) => {
            Puzzle::check_size(size)?;
            Board::dark(size).with_digits(|_| state).into()
        }
        _ => bail!("a start is off, on, the number of a state, or a board"),
    };
    ensure!(
        board.size() == size,
        "the start is {}, but the puzzle's lights are {size}",
        board.size()
    );
    Ok(board)
}

/// The same lights in this size, if there are as many and either is one row.
fn fitted(lights: &Goal, size: Size) -> Goal {
    let Goal::Board(board) = lights else { return lights.clone() };
    let found = board.size();
    if found == size || found.cells() != size.cells() || found.height().min(size.height()) > 1 {
        return lights.clone();
    }
    Goal::Board(match board {
        AnyBoard::Plain(grid) => AnyBoard::Plain(Grid::from_bits(size, &grid.to_bits())),
        AnyBoard::General(board) => Board::new(size, board.cells().into()).expect("as many").into(),
    })
}

fn goal_in_words(goal: &Goal, options: &ReadOptions) -> String {
    match goal {
        Goal::Every(state) if options.first_state == 0 && options.rules.colours == 2 => {
            ["all off", "all on"][usize::from(*state > 0)].into()
        }
        Goal::Every(state) => format!("all {}", state + options.first_state),
        Goal::Board(board) => lights_in_words(board, options),
        _ => "all alike".into(),
    }
}

fn lights_in_words(lights: &AnyBoard, options: &ReadOptions) -> String {
    match lights {
        AnyBoard::General(board) => board_in_words(board, options),
        AnyBoard::Plain(grid) if grid.size().cells() > MAX_QUOTED_CELLS => {
            format!("{} lit", grid.count())
        }
        AnyBoard::Plain(grid) => board_in_words(&grid.into(), options),
    }
}

fn board_in_words(board: &Board, options: &ReadOptions) -> String {
    let states = || board.cells().iter().flatten().copied();
    match states().next().filter(|&first| states().all(|state| state == first)) {
        Some(state @ 2..) => format!("all {}", state + options.first_state),
        Some(state) => goal_in_words(&Goal::Every(state), options),
        None if board.size().cells() > MAX_QUOTED_CELLS => {
            format!("{} lit", states().filter(|&state| state > 0).count())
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

/// A to Z, and then AA, as a spreadsheet names its columns.
fn button_name(button: usize) -> String {
    let letter = char::from(b'A' + (button % 26) as u8);
    format!("{}{letter}", (button / 26).checked_sub(1).map(button_name).unwrap_or_default())
}

impl Wording {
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

/// "1 press", "2 presses".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A size as a table names it: `N` if it is square.
pub fn label(size: Size) -> String {
    if size.is_square() { size.width().to_string() } else { size.to_string() }
}
