//! Puts a Lights Out puzzle together from the parts that a user gives.

mod wording;

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{
    AnyBoard, Board, Entry, Goal, Graph, Grid, Puzzle, ReadOptions, Rules, Shape, Size, Task,
    Toggles,
};

pub use self::wording::{Wording, counted, label};
use self::wording::{board_in_words, goal_in_words, lights_in_words};
use crate::memory;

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
            _ => entries.into_iter().map(|it| Self::of_entry(extent, it)).collect::<Result<_>>()?,
        })
    }

    /// The subject of an entry that is not the start of a size or shape.
    pub fn of_entry(extent: Option<Extent>, entry: Entry) -> Result<Self> {
        match (extent, entry) {
            (Some(Extent::Shape(_)), _) => bail!("a shape takes one board as its start"),
            (Some(_), Entry::Puzzle(_)) => bail!("a size does not apply: this puzzle has its own"),
            (_, entry) => Ok(Self::Entry(entry)),
        }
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
            (Subject::Dark(size), Some(start)) => {
                check_unless_plain(size, 0, ends, rules)?;
                Entry::Board(start_of(start, size)?)
            }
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
            Entry::Board(board) => {
                let holes =
                    if let AnyBoard::General(board) = board { board.hole_count() } else { 0 };
                check_unless_plain(board.size(), holes, ends, rules)?;
                (board.size(), lights_in_words(board, options))
            }
            Entry::Puzzle(puzzle) => {
                (puzzle.start().size(), board_in_words(puzzle.start(), options))
            }
        };
        let goal = ends.goal.as_ref().map(|goal| fitted(goal, size));
        let task = Task::of(entry, rules, goal.as_ref())?;
        let goal = goal.unwrap_or(Goal::Every(0));
        Self { wording: Wording::new(&task, &start, &goal, labels, options), task }.checked()
    }

    fn of_dark(size: Size, ends: &Ends, options: &ReadOptions) -> Result<Self> {
        let goal = ends.goal.as_ref().map_or(Goal::Every(1), |goal| fitted(goal, size));
        check_unless_plain(size, 0, ends, &options.rules)?;
        if goal != Goal::Every(1) && options.rules == Rules::default() {
            memory::check_grid(size, GRID_WAY_OUT)?;
        }
        let task = Task::dark(size, options.rules.clone(), Some(&goal))?;
        let start = goal_in_words(&Goal::Every(0), options);
        Self { wording: Wording::new(&task, &start, &goal, None, options), task }.checked()
    }

    fn checked(self) -> Result<Self> {
        match &self.task {
            Task::Plain(toggles) => memory::check_solver(toggles.size())?,
            Task::General(puzzle) => memory::check_puzzle(puzzle)?,
        }
        Ok(self)
    }
}

/// Checks a rectangle that the general solver will take, before a byte is spent on each of its cells.
fn check_unless_plain(size: Size, holes: u64, ends: &Ends, rules: &Rules) -> Result<()> {
    let is_plain = holes == 0 && *rules == Rules::default() && ends.goal != Some(Goal::Same);
    if is_plain { Ok(()) } else { memory::check_rectangle(size, rules, holes) }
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
        Goal::Every(state @ (0 | 1)) => {
            memory::check_grid(size, GRID_WAY_OUT)?;
            AnyBoard::Plain(if state == 0 { Grid::dark(size) } else { Grid::lit(size) })
        }
        Goal::Every(state) => AnyBoard::General(Board::dark(size).with_digits(|_| state)),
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
        AnyBoard::General(board) => board.reshaped(size).into(),
    })
}
