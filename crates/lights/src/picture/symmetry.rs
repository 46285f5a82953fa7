//! The choice of the most symmetric among a board's solutions.
//!
//! A solution's mirror image is a solution, and a first row determines the rest. So a solution has a
//! symmetry exactly when its image has the same first row: a linear condition on the quiet patterns.

use gridlight_gf2::Bits;

use self::Symmetry::{Antidiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, TopBottom};
use crate::{Grid, Size, presses_from_first_row};

#[derive(Clone, Copy)]
enum Symmetry {
    LeftRight,
    TopBottom,
    HalfTurn,
    Diagonal,
    Antidiagonal,
    QuarterTurn,
}

/// Generators of each group of symmetries, the largest first and mirrors before turns. A square has
/// a solution with the mirror left out here whenever it has one with its quarter-turned twin.
const SQUARE_GROUPS: &[&[Symmetry]] = &[
    &[LeftRight, Diagonal],
    &[LeftRight, TopBottom],
    &[Diagonal, Antidiagonal],
    &[QuarterTurn],
    &[LeftRight],
    &[Diagonal],
    &[HalfTurn],
];
const OBLONG_GROUPS: &[&[Symmetry]] = &[
    &[LeftRight, TopBottom],
    &[LeftRight],
    &[TopBottom],
    &[HalfTurn],
];

/// The border of a grid of presses, each side read downwards or to the right.
struct Border {
    top: Bits,
    bottom: Bits,
    left: Bits,
    right: Bits,
}

impl Border {
    fn chased(toggles: Grid, top: Bits) -> Self {
        let presses = presses_from_first_row(toggles, &top);
        let (width, height) = (presses.size().width(), presses.size().height());
        let side = |column| (0..height).map(|row| presses.get(row, column)).collect();
        Self {
            top,
            bottom: presses.row(height - 1),
            left: side(0),
            right: side(width - 1),
        }
    }

    /// Where the first row differs from that of its image.
    fn flaws(&self, symmetry: Symmetry) -> Bits {
        let mut image = match symmetry {
            LeftRight => self.top.reversed(),
            TopBottom => self.bottom.clone(),
            HalfTurn => self.bottom.reversed(),
            Diagonal => self.left.clone(),
            Antidiagonal => self.right.reversed(),
            QuarterTurn => self.right.clone(),
        };
        image ^= &self.top;
        image
    }
}

/// A first row and its flaws under a group, which add up together.
struct Candidate {
    first_row: Bits,
    flaws: Bits,
}

impl Candidate {
    /// Clears its flaws at the basis's leading places.
    fn reduced(border: &Border, group: &[Symmetry], basis: &[(usize, Self)]) -> Self {
        let flaws = group.iter().map(|&symmetry| border.flaws(symmetry));
        let words: Vec<u64> = flaws.flat_map(Bits::into_words).collect();
        let len = 64 * words.len();
        let (mut first_row, mut flaws) = (border.top.clone(), Bits::from_words(words, len));
        for (leading, quiet) in basis {
            if flaws.get(*leading) {
                first_row ^= &quiet.first_row;
                flaws ^= &quiet.flaws;
            }
        }
        Self { first_row, flaws }
    }
}

/// The first row of a solution with the most symmetries, given that of any solution.
pub(super) fn most_symmetric(
    size: Size,
    first_row: Bits,
    quiet_rows: impl Iterator<Item = Bits>,
) -> Bits {
    let solution = Border::chased(Grid::lit(size), first_row);
    let quiet: Vec<Border> = quiet_rows
        .map(|row| Border::chased(Grid::dark(size), row))
        .collect();
    let groups = if size.is_square() {
        SQUARE_GROUPS
    } else {
        OBLONG_GROUPS
    };
    let found = groups
        .iter()
        .find_map(|group| flawless(&solution, &quiet, group));
    found.unwrap_or(solution.top)
}

fn flawless(solution: &Border, quiet: &[Border], group: &[Symmetry]) -> Option<Bits> {
    let mut basis = Vec::new();
    for border in quiet {
        let candidate = Candidate::reduced(border, group, &basis);
        if let Some(leading) = candidate.flaws.first_one() {
            basis.push((leading, candidate));
        }
    }
    let Candidate { first_row, flaws } = Candidate::reduced(solution, group, &basis);
    flaws.first_one().is_none().then_some(first_row)
}
