//! Any toggle puzzle: lights of some colours, a goal, and the buttons that change them.

mod effect;
mod error;
mod graph;
mod limits;
mod pattern;
mod rules;
mod shape;
mod steps;

use std::sync::Arc;

pub use error::PuzzleError;
pub use graph::Graph;
use gridlight_gf2::DigitMatrix;
pub(crate) use limits::is_swept;
pub use pattern::{Pattern, PatternError};
pub use rules::{Rules, Surface, SurfaceError};
pub use shape::{Shape, ShapeError};

use self::steps::StepMatrix;
use crate::{
    Board, Grid, Search, Size, Stopped, Verdict, Watcher, digits,
    general::{self, ChaseOrder},
    sparse::SparseMatrix,
};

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
    is_goal_same: bool,
    colours: u8,
    button_effects: ButtonEffects,
}

/// Which lights each button changes.
#[derive(Clone, Debug, PartialEq, Eq)]
enum ButtonEffects {
    /// Each cell of a rectangle is a button, and all follow the same rules.
    Cells(Rules),
    /// Each button's lights with their steps, and the buttons' own rows and columns.
    Listed(StepMatrix, Size),
    Graph(Arc<GraphEffects>),
}

/// Each light is a button that changes its neighbours in a graph or a shape.
#[derive(Debug, PartialEq, Eq)]
struct GraphEffects {
    effects: SparseMatrix,
    order: ChaseOrder,
    pattern: Pattern,
    shape: Option<Shape>,
}

impl Puzzle {
    /// The puzzle of turning `start` off, where each cell that is not a hole is a light and a
    /// button.
    pub fn new(start: Board, rules: Rules) -> Result<Self, PuzzleError> {
        limits::check_board(&start, &rules)?;
        Self::with_effects(start, rules.colours, ButtonEffects::Cells(rules))
    }

    /// The puzzle of turning `start` off with any buttons, each a list of the cells that it changes.
    /// Presses are given as a board of the size `layout`, which must have a cell for each button.
    pub fn with_buttons(
        start: Board,
        colours: u8,
        buttons: Vec<Vec<usize>>,
        layout: Size,
    ) -> Result<Self, PuzzleError> {
        let by_one = |lights: Vec<usize>| lights.into_iter().map(|light| (light, 1)).collect();
        Self::with_steps(start, colours, buttons.into_iter().map(by_one).collect(), layout)
    }

    /// As [`with_buttons`](Self::with_buttons), but each light comes with the steps that a press turns
    /// it by, which may be negative. Of a light that one button names twice, the first counts.
    pub fn with_steps(
        start: Board,
        colours: u8,
        buttons: Vec<Vec<(usize, i64)>>,
        layout: Size,
    ) -> Result<Self, PuzzleError> {
        if layout.cells() != buttons.len() as u64 {
            return Err(PuzzleError::Layout { layout, buttons: buttons.len() });
        }
        let links = buttons.iter().map(|turns| turns.len() as u64).sum();
        limits::check_listed(start.size(), colours, buttons.len(), links)?;
        let mut effects = SparseMatrix::new();
        for (button, mut turns) in buttons.into_iter().enumerate() {
            turns.sort_by_key(|&(light, _)| light);
            turns.dedup_by_key(|&mut (light, _)| light);
            if let Some(&(light, _)) = turns.iter().find(|&&(light, _)| !start.has_cell(light)) {
                return Err(PuzzleError::NoSuchLight { button, light });
            }
            let forwards = |steps: i64| steps.rem_euclid(colours.into()) as u8;
            effects.push(turns.into_iter().map(|(light, steps)| (light, forwards(steps))));
        }
        let steps = StepMatrix::new(effects, start.size().cells() as usize, colours);
        Self::with_effects(start, colours, ButtonEffects::Listed(steps, layout))
    }

    /// The puzzle of lighting a row of dark lights. The matrix of its buttons' steps has a row for each
    /// button, or else a column. `fill` writes its `links` entries that are not 0 into a matrix of zeros.
    pub(crate) fn of_matrix(
        size: Size,
        by_columns: bool,
        colours: u8,
        links: u64,
        fill: impl FnOnce(&mut DigitMatrix),
    ) -> Result<Self, PuzzleError> {
        let by_rows = if by_columns { size.transposed() } else { size };
        let [lights, layout] = [by_rows, by_rows.transposed()].map(Size::first_row);
        let is_dense = StepMatrix::are_dense([layout.width(), lights.width()], links);
        limits::check_listed(lights, colours, layout.width(), if is_dense { 0 } else { links })?;
        let mut matrix = DigitMatrix::zeros(colours, size.height(), size.width());
        fill(&mut matrix);
        let matrix = if by_columns { matrix.transposed(size.width(), 0) } else { matrix };
        let steps =
            if is_dense { StepMatrix::Dense(matrix.into()) } else { StepMatrix::listed(&matrix) };
        let dark = Board::dark(lights);
        let lit = dark.filled(1);
        Self::with_effects(dark, colours, ButtonEffects::Listed(steps, layout))?.with_goal(&lit)
    }

    /// The puzzle of lighting a dark graph, whose lights stand in a row. A press changes a light and
    /// its neighbours, or with the pattern `no-self` the neighbours alone.
    pub fn on_graph(graph: &Graph, rules: &Rules) -> Result<Self, PuzzleError> {
        let row = Size::new(graph.labels().len(), 1).expect("a graph has a vertex");
        let links = graph.edges.iter().flat_map(|&[from, to]| [[from, to], [to, from]]);
        Self::linked(Board::dark(row), links, rules, None)
    }

    /// The puzzle of lighting a dark [`Shape`], with presses as in [`on_graph`](Self::on_graph).
    pub fn on_shape(shape: Shape, rules: &Rules) -> Result<Self, PuzzleError> {
        Self::linked(shape.dark(), shape.links().into_iter(), rules, Some(shape))
    }

    /// The puzzle of lighting `dark`, where each of `links` is a button and another light that it
    /// changes.
    fn linked(
        dark: Board,
        links: impl Iterator<Item = [usize; 2]>,
        rules: &Rules,
        shape: Option<Shape>,
    ) -> Result<Self, PuzzleError> {
        let changes_itself = rules.pattern == Pattern::default();
        if rules.surface() != Surface::Plane || !(changes_itself || rules.pattern.is_no_self()) {
            return Err(PuzzleError::RectangleRules);
        }
        let cells = dark.as_digits().len();
        let lights = || (0..cells).filter(|&cell| dark.has_cell(cell));
        let own = lights().filter(|_| changes_itself).map(|light| [light, light]);
        let effects = graph::effects(cells, links.chain(own));
        let order = ChaseOrder::best(&effects, lights().collect());
        limits::check_chase(&order, rules.colours)?;
        let graph = GraphEffects { effects, order, pattern: rules.pattern.clone(), shape };
        let lit = dark.filled(1);
        Self::with_effects(dark, rules.colours, ButtonEffects::Graph(graph.into()))?.with_goal(&lit)
    }

    fn with_effects(
        start: Board,
        colours: u8,
        button_effects: ButtonEffects,
    ) -> Result<Self, PuzzleError> {
        limits::check_colours(colours)?;
        let goal = error::checked_against("board", &start, &start, colours)?.filled(0);
        Ok(Self { start, goal, is_goal_same: false, colours, button_effects })
    }

    /// The same puzzle with another goal. That may have zeros where the board has holes.
    pub fn with_goal(self, goal: &Board) -> Result<Self, PuzzleError> {
        let goal = error::checked_against("goal", goal, &self.start, self.colours)?;
        Ok(Self { goal, is_goal_same: false, ..self })
    }

    /// The same puzzle, but solved once all lights are alike, in whichever colour.
    pub fn with_goal_same(self) -> Self {
        Self { goal: self.start.filled(0), is_goal_same: true, ..self }
    }

    /// The same puzzle from other lights. They may have zeros where the board has holes.
    pub fn with_start(self, start: &Board) -> Result<Self, PuzzleError> {
        Ok(Self {
            start: error::checked_against("board", start, &self.start, self.colours)?,
            ..self
        })
    }

    /// The lights at first.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The lights to reach. If [any one colour will do](Self::is_goal_same), they are all off.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// Whether the lights only have to be alike.
    pub fn is_goal_same(&self) -> bool {
        self.is_goal_same
    }

    /// The puzzle with each goal that solves this one.
    pub(crate) fn with_each_goal(&self) -> impl Iterator<Item = Self> {
        (0..if self.is_goal_same { self.colours } else { 1 })
            .map(|colour| self.with_nth_goal(colour))
    }

    /// The puzzle whose goal is all lights in this colour, or for 0 its own goal.
    pub(crate) fn with_nth_goal(&self, colour: u8) -> Self {
        let goal = if colour == 0 { self.goal.clone() } else { self.goal.filled(colour) };
        Self { goal, is_goal_same: false, ..self.clone() }
    }

    /// The number of colours.
    pub fn colours(&self) -> u8 {
        self.colours
    }

    /// The rules, if the buttons are the cells of a rectangle and all act alike.
    pub fn rules(&self) -> Option<&Rules> {
        match &self.button_effects {
            ButtonEffects::Cells(rules) => Some(rules),
            _ => None,
        }
    }

    /// The press pattern, unless the buttons were listed one by one.
    pub fn pattern(&self) -> Option<&Pattern> {
        match &self.button_effects {
            ButtonEffects::Cells(rules) => Some(&rules.pattern),
            ButtonEffects::Listed(..) => None,
            ButtonEffects::Graph(graph) => Some(&graph.pattern),
        }
    }

    /// The shape that it was made [on](Self::on_shape).
    pub fn shape(&self) -> Option<Shape> {
        match &self.button_effects {
            ButtonEffects::Graph(graph) => graph.shape,
            _ => None,
        }
    }

    pub(crate) fn chase_order(&self) -> Option<&[usize]> {
        match &self.button_effects {
            ButtonEffects::Graph(graph) => Some(&graph.order.unknowns),
            _ => None,
        }
    }

    /// A row for each button with its steps on each light, if the buttons are listed and dense.
    pub(crate) fn step_matrix(&self) -> Option<&DigitMatrix> {
        match &self.button_effects {
            ButtonEffects::Listed(StepMatrix::Dense(matrix), _) => Some(matrix),
            _ => None,
        }
    }

    /// The buttons as a board of zeros: the shape of every grid of presses.
    pub fn buttons(&self) -> Board {
        match &self.button_effects {
            ButtonEffects::Listed(_, layout) => Board::dark(*layout),
            _ => self.start.filled(0),
        }
    }

    /// A digit for each button, in the shape of [`buttons`](Self::buttons).
    pub(crate) fn presses(&self, digits: Vec<u8>) -> Board {
        match &self.button_effects {
            ButtonEffects::Listed(_, layout) => Board::of_parts(*layout, digits, None),
            _ => self.start.with_digit_vec(digits),
        }
    }

    /// The size of [`buttons`](Self::buttons).
    pub(crate) fn presses_size(&self) -> Size {
        match &self.button_effects {
            ButtonEffects::Listed(_, layout) => *layout,
            _ => self.start.size(),
        }
    }

    /// The cells that a button changes, in order. A hole, or a number past the last button, has none.
    pub fn lights_of(&self, button: usize) -> Vec<usize> {
        self.steps_of(button).into_iter().map(|(light, _)| light).collect()
    }

    /// The cells that a button changes, in order, each with the steps forwards that a press turns
    /// it by.
    pub fn steps_of(&self, button: usize) -> Vec<(usize, u8)> {
        let mut steps = Vec::new();
        self.list_steps(button, &mut steps);
        steps
    }

    /// [`steps_of`](Self::steps_of), into a vector that can be used again.
    pub(crate) fn list_steps(&self, button: usize, steps: &mut Vec<(usize, u8)>) {
        steps.clear();
        let effects = match &self.button_effects {
            ButtonEffects::Cells(rules) => {
                if self.start.has_cell(button) {
                    rules.pattern.list_reached(self.start.size(), rules.surface(), button, steps);
                    steps.retain(|&(light, _)| self.start.has_cell(light));
                }
                return;
            }
            ButtonEffects::Listed(listed, _) => return listed.list(button, steps),
            ButtonEffects::Graph(graph) => &graph.effects,
        };
        if button < effects.len() {
            steps.extend(effects.row(button));
        }
    }

    /// A row for each button, with the steps that it turns each light by. `None` if there are more
    /// than `most_links` such pairs of a button and a light.
    pub(crate) fn steps_by_button(&self, most_links: usize) -> Option<SparseMatrix> {
        let (mut rows, mut steps) = (SparseMatrix::new(), Vec::new());
        for button in 0..self.presses_size().cells() as usize {
            self.list_steps(button, &mut steps);
            rows.push(steps.iter().copied());
            (rows.entry_count() <= most_links).then_some(())?;
        }
        Some(rows)
    }

    /// The steps forwards from the start to the goal, for each light.
    pub(crate) fn steps_to_goal(&self) -> Vec<u8> {
        let mut steps = digits::copy_of(self.goal.as_digits());
        digits::subtract(&mut steps, self.start.as_digits(), self.colours);
        steps
    }

    /// The most steps that one press makes, on all its lights together. It is at least 1.
    pub(crate) fn most_steps_of_a_press(&self) -> u64 {
        let size = self.start.size();
        let pattern = self.rules().map(|rules| &rules.pattern);
        if self.is_row_column() {
            return most_lights_in_row_and_column(&self.start);
        } else if let Some(matrix) = self.step_matrix() {
            return (0..matrix.rows()).map(|button| matrix.digit_sum(button)).fold(1, u64::max);
        }
        // On most boards one of the first rows has a press that reaches its whole stencil.
        let whole = pattern.map_or(u64::MAX, |pattern| pattern.most_lights(size));
        let (mut most, mut turns) = (1, Vec::new());
        // Unless there are holes or a twist, no press reaches more than those near the first corner.
        let is_regular = self.start.hole_count() == 0
            && self.rules().is_some_and(|rules| rules.surface().joins().is_some());
        let buttons = self.presses_size();
        let span = pattern.and_then(Pattern::span).filter(|_| is_regular).unwrap_or(usize::MAX);
        let [rows, columns] = [buttons.height(), buttons.width()].map(|len| 0..=span.min(len - 1));
        let in_row = |row| columns.clone().map(move |column| row * buttons.width() + column);
        for button in rows.flat_map(in_row) {
            self.list_steps(button, &mut turns);
            most = most.max(turns.iter().map(|&(_, steps)| u64::from(steps)).sum());
            if most == whole {
                break;
            }
        }
        most
    }

    /// The lights that must flip, if this is a rectangle with the classic rules and no holes.
    pub fn plain_toggles(&self) -> Option<Grid> {
        self.rules().filter(|&rules| *rules == Rules::default() && !self.is_goal_same)?;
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
            None if self.is_goal_same => general::solve_for_any_colour(self, search, watcher),
            None => general::solve(self, search, watcher),
        }
    }
}

/// The most lights that share a row or a column with one light, itself included.
fn most_lights_in_row_and_column(board: &Board) -> u64 {
    let (width, height) = (board.size().width(), board.size().height());
    let lights = || (0..width * height).filter(|&cell| board.has_cell(cell));
    let (mut in_row, mut in_column) = (vec![0; height], vec![0; width]);
    for light in lights() {
        in_row[light / width] += 1;
        in_column[light % width] += 1;
    }
    lights().map(|light| in_row[light / width] + in_column[light % width] - 1).fold(1, u64::max)
}
