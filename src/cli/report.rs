//! An answer of `gridlight solve` as a grid, as JSON and as a summary.

use std::{
    borrow::Cow,
    fmt,
    io::{self, Write},
};

use gridlight_lights::{AnyBoard, Bits, Board, FirstRow, Grid, Size, Solution, SolutionCount};

use super::output::counted;

pub enum Report {
    Solved {
        solution: Solution<AnyBoard>,
        first_row_only: bool,
    },
    /// A first row whose board was never chased.
    Uncounted(FirstRow),
    Unsolvable {
        certificate: AnyBoard,
        colours: u8,
    },
}

impl Report {
    pub fn is_proven_fewest(&self) -> bool {
        match self {
            Self::Solved { solution, .. } => solution.is_proven_fewest(),
            Self::Uncounted(first_row) => first_row.nullity == 0,
            Self::Unsolvable { .. } => false,
        }
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.for_each_row(|_, row| writeln!(out, "{row}"))
    }

    /// Streams the rows, since they may run to gigabytes. Nothing here needs escaping.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (solvable, key) = if let Self::Unsolvable { .. } = self {
            (false, "certificate")
        } else {
            (true, "presses")
        };
        write!(out, r#"{{"solvable":{solvable},"{key}":["#)?;
        self.for_each_row(|index, row| {
            write!(out, r#"{}"{row}""#, if index == 0 { "" } else { "," })
        })?;
        let (count, lower_bound, solutions) = match self {
            Self::Solved { solution, .. } => {
                (solution.count.to_string(), solution.lower_bound.to_string(), solution.solutions)
            }
            Self::Uncounted(first_row) => {
                ("null".into(), "null".into(), SolutionCount::power_of_two(first_row.nullity))
            }
            Self::Unsolvable { .. } => return writeln!(out, "]}}"),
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
            Cells::Board(board) => Cow::Owned(Grid::from_fn(board.size(), |row, column| {
                board.cells()[row * board.size().width() + column] == Some(1)
            })),
            Cells::Row(row) => {
                Cow::Owned(row.into_owned().try_into().expect("the width of a board"))
            }
        }
    }

    fn for_each_row(
        &self,
        mut write: impl FnMut(usize, &dyn fmt::Display) -> io::Result<()>,
    ) -> io::Result<()> {
        match self.cells() {
            Cells::Row(row) => write(0, &row),
            Cells::Board(board) => board
                .to_string()
                .lines()
                .enumerate()
                .try_for_each(|(index, row)| write(index, &row)),
            Cells::Grid(grid) => {
                (0..grid.size().height()).try_for_each(|index| write(index, &grid.row(index)))
            }
        }
    }

    fn cells(&self) -> Cells<'_> {
        match self {
            Self::Uncounted(first_row) => Cells::Row(Cow::Borrowed(&first_row.presses)),
            Self::Solved { solution, first_row_only } => match Cells::of(&solution.presses) {
                Cells::Grid(grid) if *first_row_only => Cells::Row(Cow::Owned(grid.row(0))),
                cells => cells,
            },
            Self::Unsolvable { certificate, .. } => Cells::of(certificate),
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
        match self {
            Self::Solved { solution, .. } => {
                write!(f, "{}, ", counted(solution.count, "press", "presses"))?;
                if solution.is_proven_fewest() {
                    write!(f, "proven fewest")?;
                } else {
                    write!(f, "not proven fewest (at least {})", solution.lower_bound)?;
                }
                write!(f, "; {}", which_solution(solution.solutions))
            }
            Self::Uncounted(first_row) => write!(f, "the first row of {}", which_solution(SolutionCount::power_of_two(first_row.nullity))),
            Self::Unsolvable { colours: colours @ 3.., .. } => write!(
                f,
                "no solution. The grid is the proof: multiply each light by its digit there, and add. \
                 No press changes that sum modulo {colours}, but the board and the goal differ in it"
            ),
            Self::Unsolvable { .. } => f.write_str(
                "no solution. The grid is the proof: every press flips an even number of the lights marked 1, \
                 but an odd number of them must flip",
            ),
        }
    }
}

pub fn which_solution(solutions: SolutionCount) -> String {
    match solutions.to_u64() {
        Some(1) => "the only solution".into(),
        _ => format!("one of {solutions} solutions"),
    }
}
