//! An answer of `gridlight solve` as a grid, as JSON and as a summary.

use std::{
    fmt,
    io::{self, Write},
};

use gridlight_lights::{Bits, FirstRow, Grid, Solution};

use super::output::counted;

pub enum Report {
    Solved {
        solution: Solution,
        first_row_only: bool,
    },
    /// A first row whose board was never chased.
    Uncounted(FirstRow),
    Unsolvable(Grid),
}

impl Report {
    pub fn is_proven_fewest(&self) -> bool {
        match self {
            Self::Solved { solution, .. } => solution.is_proven_fewest(),
            Self::Uncounted(first_row) => first_row.nullity == 0,
            Self::Unsolvable(_) => false,
        }
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.for_each_row(|_, row| writeln!(out, "{row}"))
    }

    /// Streams the rows, since they may run to gigabytes. Nothing here needs escaping.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (solvable, key) = if let Self::Unsolvable(_) = self {
            (false, "certificate")
        } else {
            (true, "presses")
        };
        write!(out, r#"{{"solvable":{solvable},"{key}":["#)?;
        self.for_each_row(|index, row| {
            write!(out, r#"{}"{row}""#, if index == 0 { "" } else { "," })
        })?;
        let (count, lower_bound, nullity) = match self {
            Self::Solved { solution, .. } => (
                solution.count.to_string(),
                solution.lower_bound.to_string(),
                solution.nullity,
            ),
            Self::Uncounted(first_row) => ("null".into(), "null".into(), first_row.nullity),
            Self::Unsolvable(_) => return writeln!(out, "]}}"),
        };
        let (proven, solutions) = (self.is_proven_fewest(), power_of_two(nullity));
        writeln!(
            out,
            r#"],"count":{count},"proven_fewest":{proven},"lower_bound":{lower_bound},"solutions":"{solutions}"}}"#
        )
    }

    fn for_each_row(
        &self,
        mut write: impl FnMut(usize, &Bits) -> io::Result<()>,
    ) -> io::Result<()> {
        let (grid, rows) = match self {
            Self::Uncounted(first_row) => return write(0, &first_row.presses),
            Self::Solved {
                solution,
                first_row_only: true,
            } => (&solution.presses, 1),
            Self::Solved {
                solution: Solution { presses: grid, .. },
                ..
            }
            | Self::Unsolvable(grid) => (grid, grid.size().height()),
        };
        (0..rows).try_for_each(|index| write(index, &grid.row(index)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solutions = |nullity| match nullity {
            0 => "the only solution".into(),
            _ => format!("one of {} solutions", power_of_two(nullity)),
        };
        match self {
            Self::Solved { solution, .. } => {
                write!(f, "{}, ", counted(solution.count, "press", "presses"))?;
                if solution.is_proven_fewest() {
                    write!(f, "proven fewest")?;
                } else {
                    write!(f, "not proven fewest (at least {})", solution.lower_bound)?;
                }
                write!(f, "; {}", solutions(solution.nullity))
            }
            Self::Uncounted(first_row) => write!(f, "the first row of {}", solutions(first_row.nullity)),
            Self::Unsolvable(_) => f.write_str(
                "no solution. The grid is the proof: every press flips an even number of the lights marked 1, \
                 but an odd number of them must flip",
            ),
        }
    }
}

fn power_of_two(exponent: usize) -> String {
    if exponent < 64 {
        (1u64 << exponent).to_string()
    } else {
        format!("2^{exponent}")
    }
}
