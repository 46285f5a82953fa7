//! An answer of `gridlight solve` or `quiet` as a grid, as JSON and as a summary.

use std::{
    borrow::Cow,
    fmt,
    io::{self, Write},
};

use gridlight_lights::{
    AnyBoard, Bits, Board, FirstRow, Grid, Shape, Size, Solution, SolutionCount,
};

use crate::question::counted;

pub struct Report {
    pub content: Content,
    /// The shape to draw it in.
    pub shape: Option<Shape>,
}

pub enum Content {
    Solved {
        solution: Solution<AnyBoard>,
        first_row_only: bool,
    },
    /// A first row whose board was never chased.
    Uncounted(FirstRow),
    Unsolvable {
        certificate: AnyBoard,
        colours: u8,
        is_goal_same: bool,
    },
    Quiet(AnyBoard),
}

impl Report {
    pub fn is_proven_fewest(&self) -> bool {
        match &self.content {
            Content::Solved { solution, .. } => solution.is_proven_fewest(),
            Content::Uncounted(first_row) => first_row.nullity == 0,
            Content::Unsolvable { .. } | Content::Quiet(_) => false,
        }
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.for_each_row(false, |_, row| writeln!(out, "{row}"))
    }

    /// Streams the rows, since they may run to gigabytes. Nothing here needs escaping.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(match self.content {
            Content::Unsolvable { .. } => br#"{"solvable":false,"certificate":["#,
            Content::Quiet(_) => br#"{"presses":["#,
            _ => br#"{"solvable":true,"presses":["#,
        })?;
        self.for_each_row(true, |index, row| {
            write!(out, r#"{}"{row}""#, if index == 0 { "" } else { "," })
        })?;
        let (count, lower_bound, solutions) = match &self.content {
            Content::Solved { solution, .. } => {
                (solution.count.to_string(), solution.lower_bound.to_string(), solution.solutions)
            }
            Content::Uncounted(first_row) => {
                ("null".into(), "null".into(), SolutionCount::power_of_two(first_row.nullity))
            }
            Content::Unsolvable { .. } | Content::Quiet(_) => return writeln!(out, "]}}"),
        };
        let proven = self.is_proven_fewest();
        writeln!(
            out,
            r#"],"count":{count},"proven_fewest":{proven},"lower_bound":{lower_bound},"solutions":"{solutions}"}}"#
        )
    }

    /// The size of what is written.
    pub fn size(&self) -> Size {
        match self.cells() {
            Cells::Grid(grid) => grid.size(),
            Cells::Board(board) => board.size(),
            Cells::Row(row) => Size::new(row.len(), 1).expect("the width of a board"),
        }
    }

    /// What is written, as an image has it: a hole is a cell that is not set.
    pub fn grid(&self) -> Cow<'_, Grid> {
        match self.cells() {
            Cells::Grid(grid) => Cow::Borrowed(grid),
            Cells::Board(board) => Cow::Owned(board.odd_cells()),
            Cells::Row(row) => {
                Cow::Owned(row.into_owned().try_into().expect("the width of a board"))
            }
        }
    }

    /// With `is_bare`, a shape is drawn without its spaces and empty lines.
    fn for_each_row(
        &self,
        is_bare: bool,
        mut write: impl FnMut(usize, &dyn fmt::Display) -> io::Result<()>,
    ) -> io::Result<()> {
        match (self.cells(), self.shape) {
            (Cells::Row(row), _) => write(0, &row),
            (Cells::Board(board), None) => (0..board.size().height())
                .try_for_each(|index| write(index, &board.row_text(index))),
            (Cells::Board(board), Some(shape)) => {
                let text = shape.draw(board);
                let text = if is_bare { text.replace(' ', "").replace("\n\n", "\n") } else { text };
                text.lines().enumerate().try_for_each(|(index, row)| write(index, &row))
            }
            (Cells::Grid(grid), _) => {
                (0..grid.size().height()).try_for_each(|index| write(index, &grid.row(index)))
            }
        }
    }

    fn cells(&self) -> Cells<'_> {
        match &self.content {
            Content::Uncounted(first_row) => Cells::Row(Cow::Borrowed(&first_row.presses)),
            Content::Solved { solution, first_row_only } => match Cells::of(&solution.presses) {
                Cells::Grid(grid) if *first_row_only => Cells::Row(Cow::Owned(grid.row(0))),
                cells => cells,
            },
            Content::Unsolvable { certificate: board, .. } | Content::Quiet(board) => {
                Cells::of(board)
            }
        }
    }
}

enum Cells<'a> {
    Row(Cow<'a, Bits>),
    Grid(&'a Grid),
    Board(&'a Board),
}

impl<'a> Cells<'a> {
    fn of(board: &'a AnyBoard) -> Self {
        match board {
            AnyBoard::Plain(grid) => Self::Grid(grid),
            AnyBoard::General(board) => Self::Board(board),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.content {
            Content::Solved { solution, .. } => {
                write!(f, "{}, ", counted(solution.count, "press", "presses"))?;
                if solution.is_proven_fewest() {
                    write!(f, "proven fewest")?;
                } else {
                    write!(f, "not proven fewest (at least {})", solution.lower_bound)?;
                }
                write!(f, "; {}", which_solution(solution.solutions))
            }
            Content::Uncounted(first_row) => write!(f, "the first row of {}", which_solution(SolutionCount::power_of_two(first_row.nullity))),
            Content::Quiet(_) => f.write_str("a quiet pattern"),
            Content::Unsolvable { colours, is_goal_same, .. } if *colours > 2 || *is_goal_same => write!(
                f,
                "no solution. The grid is the proof: multiply each light by its digit there, and add. \
                 No press changes that sum modulo {colours}, but the board and {} differ in it",
                if *is_goal_same { "any lights that are all alike" } else { "the goal" }
            ),
            Content::Unsolvable { .. } => f.write_str(
                "no solution. The grid is the proof: every press flips an even number of the lights marked 1, \
                 but an odd number of them must flip",
            ),
        }
    }
}

/// Presses as text, in their shape if they have one.
pub fn drawn(presses: &AnyBoard, shape: Option<Shape>) -> String {
    match (presses, shape) {
        (AnyBoard::General(board), Some(shape)) => shape.draw(board),
        _ => presses.to_string(),
    }
}

pub fn which_solution(solutions: SolutionCount) -> String {
    match solutions.to_u64() {
        Some(1) => "the only solution".into(),
        _ => format!("one of {solutions} solutions"),
    }
}
