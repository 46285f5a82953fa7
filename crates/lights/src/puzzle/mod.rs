//! Any toggle puzzle: lights of some colours, a goal, and the buttons that change them.

mod error;
mod limits;
mod pattern;

pub use error::PuzzleError;
pub use pattern::{Pattern, PatternError};

use crate::{Board, Grid, Search, Size, Stopped, Verdict, Watcher, general};

/// How the cells of a board act as its buttons. The default is the classic game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// From 2 to 10. A press adds 1 modulo this to each light that it reaches, and 0 is off.
    pub colours: u8,
    /// Whether opposite edges are joined. A light that one press reaches twice changes once.
    pub wrap: bool,
    /// The lights that a press reaches.
    pub pattern: Pattern,
}

impl Rules {
    /// Rules with these three choices. [`Puzzle::new`] checks them.
    pub fn new(colours: u8, wrap: bool, pattern: Pattern) -> Self {
        Self { colours, wrap, pattern }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(2, false, Pattern::default())
    }
}

/// A puzzle that makes sense and is within the solver's limits.
///
/// ```
/// use gridlight_lights::{Board, Pattern, Puzzle, Rules, Search, Size, Unwatched, Verdict};
///
/// let start = Board::new(Size::new(3, 2)?, [0, 2, 0, 0, 0, 0].map(Some).into()).unwrap();
/// let puzzle = Puzzle::new(start, Rules::new(4, false, Pattern::default()))?;
/// let Verdict::Solved(solution) = puzzle.solve(Search::Short, &Unwatched)? else { panic!() };
/// assert_eq!(solution.count, 8);
/// assert_eq!(&puzzle.after(&solution.presses)?, puzzle.goal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    colours: u8,
    wiring: Wiring,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wiring {
    Cells(Rules),
    /// Each button's lights in order, and the buttons' own rows and columns.
    Listed(Vec<Vec<usize>>, Size),
}

impl Puzzle {
    /// The puzzle of turning `start` off, where each cell that is no hole is a light and a button.
    pub fn new(start: Board, rules: Rules) -> Result<Self, PuzzleError> {
        limits::check_board(&start, &rules)?;
        Self::wired(start, rules.colours, Wiring::Cells(rules))
    }

    /// The puzzle of turning `start` off with any buttons, each a list of the cells that it changes.
    /// Presses are given as a board of the size `layout`, which must have a cell for each button.
    pub fn with_buttons(
        start: Board,
        colours: u8,
        mut buttons: Vec<Vec<usize>>,
        layout: Size,
    ) -> Result<Self, PuzzleError> {
        if layout.cells() != buttons.len() as u64 {
            return Err(PuzzleError::Layout { layout, buttons: buttons.len() });
        }
        limits::check_buttons(&start, colours, &buttons)?;
        for (button, lights) in buttons.iter_mut().enumerate() {
            lights.sort_unstable();
            lights.dedup();
            if let Some(&light) =
                lights.iter().find(|&&light| !matches!(start.cells().get(light), Some(Some(_))))
            {
                return Err(PuzzleError::NoSuchLight { button, light });
            }
        }
        Self::wired(start, colours, Wiring::Listed(buttons, layout))
    }

    fn wired(start: Board, colours: u8, wiring: Wiring) -> Result<Self, PuzzleError> {
        if !(2..=10).contains(&colours) {
            return Err(PuzzleError::Colours(colours));
        }
        let goal = error::fitted("board", &start, &start, colours)?.with_digits(|_| 0);
        Ok(Self { start, goal, colours, wiring })
    }

    /// The same puzzle with another goal. That may have zeros where the board has holes.
    pub fn with_goal(self, goal: &Board) -> Result<Self, PuzzleError> {
        Ok(Self { goal: error::fitted("goal", goal, &self.start, self.colours)?, ..self })
    }

    /// The same puzzle from other lights. They may have zeros where the board has holes.
    pub fn with_start(self, start: &Board) -> Result<Self, PuzzleError> {
        Ok(Self { start: error::fitted("board", start, &self.start, self.colours)?, ..self })
    }

    /// The lights at first.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The lights to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The number of colours.
    pub fn colours(&self) -> u8 {
        self.colours
    }

    /// The rules, unless the buttons were listed one by one.
    pub fn rules(&self) -> Option<&Rules> {
        match &self.wiring {
            Wiring::Cells(rules) => Some(rules),
            Wiring::Listed(..) => None,
        }
    }

    /// The buttons as a board of zeros: the shape of every grid of presses.
    pub fn buttons(&self) -> Board {
        match &self.wiring {
            Wiring::Cells(_) => self.start.with_digits(|_| 0),
            Wiring::Listed(_, layout) => Board::dark(*layout),
        }
    }

    /// The cells that a button changes, in order. A hole, or a number past the last button, has none.
    pub fn lights_of(&self, button: usize) -> Vec<usize> {
        let mut lights = Vec::new();
        self.list_lights(button, &mut lights);
        lights
    }

    pub(crate) fn list_lights(&self, button: usize, lights: &mut Vec<usize>) {
        lights.clear();
        match &self.wiring {
            Wiring::Cells(rules) if matches!(self.start.cells().get(button), Some(Some(_))) => {
                rules.pattern.reach(self.start.size(), rules.wrap, button, lights);
                lights.retain(|&light| self.start.cells()[light].is_some());
            }
            Wiring::Cells(_) => {}
            Wiring::Listed(buttons, _) => lights.extend(buttons.get(button).into_iter().flatten()),
        }
    }

    /// The lights after each button is pressed as often as `presses` says.
    pub fn after(&self, presses: &Board) -> Result<Board, PuzzleError> {
        let (mut board, mut lights) = (self.start.clone(), Vec::new());
        for (button, times) in
            error::fitted("presses", presses, &self.buttons(), 10)?.digits().enumerate()
        {
            self.list_lights(button, &mut lights);
            for &light in &lights {
                board.set(light, (board.cells()[light].unwrap_or(0) + times) % self.colours);
            }
        }
        Ok(board)
    }

    /// The lights that must flip, if this is a rectangle with the classic rules and no holes.
    pub fn plain_toggles(&self) -> Option<Grid> {
        self.rules().filter(|&rules| *rules == Rules::default())?;
        let mut toggles = self.start.to_grid()?;
        toggles ^= &self.goal.to_grid()?;
        Some(toggles)
    }

    /// Finds presses that reach the goal, or proves that there are none.
    ///
    /// When a search runs to its end, ties go to the smallest when read row by row.
    pub fn solve(&self, search: Search, watcher: &dyn Watcher) -> Result<Verdict<Board>, Stopped> {
        match self.plain_toggles() {
            Some(toggles) => {
                Ok(crate::solve(toggles, search, watcher)?.map(|grid| Board::from(&grid)))
            }
            None => general::solve(self, search, watcher),
        }
    }
}
