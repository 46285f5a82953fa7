//! Finds the symmetric solutions of the classic puzzle, in which every light of a rectangle must
//! flip.
//!
//! A solution's mirror image is a solution, and a first row determines the rest. So a solution has a
//! symmetry exactly when its image has the same first row: a linear condition on the quiet patterns.

use gridlight_gf2::Bits;

use self::Symmetry::{Antidiagonal, Diagonal, HalfTurn, LeftRight, QuarterTurn, TopBottom};
use super::{
    Equation,
    fibonacci::Argument,
    jump::{all_lights_row, jump},
};
use crate::{Grid, Size, presses_from_first_row, watch::unwatched};

/// Up to this side a board is chased for its columns, which diagonals and quarter turns need.
const MAX_CHASED_SIDE: usize = 2000;

/// A larger board takes a jump for each quiet pattern, up to so many of them and of their cells.
const MAX_JUMPED_NULLITY: usize = 256;
const MAX_JUMPED_CELLS: usize = 1 << 28;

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
const OBLONG_GROUPS: &[&[Symmetry]] =
    &[&[LeftRight, TopBottom], &[LeftRight], &[TopBottom], &[HalfTurn]];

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
        Self { top, bottom: presses.row(height - 1), left: side(0), right: side(width - 1) }
    }

    /// Without the columns.
    fn jumped(top: Bits, bottom: Bits) -> Self {
        Self { top, bottom, left: Bits::default(), right: Bits::default() }
    }

    /// Where the first row differs from that of its image.
    fn asymmetry(&self, symmetry: Symmetry) -> Bits {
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

/// A first row, and the cells in which it differs from its image under each symmetry of a group.
/// Both are linear, so candidates can be added.
struct Candidate {
    first_row: Bits,
    asymmetry: Bits,
}

impl Candidate {
    /// The candidate of a border, after a step of Gaussian elimination by each row of `basis`.
    fn reduced(border: &Border, group: &[Symmetry], basis: &[(usize, Self)]) -> Self {
        let asymmetry = group.iter().map(|&symmetry| border.asymmetry(symmetry));
        let words: Vec<u64> = asymmetry.flat_map(Bits::into_words).collect();
        let len = 64 * words.len();
        let (mut first_row, mut asymmetry) = (border.top.clone(), Bits::from_words(words, len));
        for (leading, quiet) in basis {
            if asymmetry.get(*leading) {
                first_row ^= &quiet.first_row;
                asymmetry ^= &quiet.asymmetry;
            }
        }
        Self { first_row, asymmetry }
    }
}

/// The solutions with some symmetry, by their first rows: one, plus any sum of the quiet ones.
pub(crate) struct Symmetric {
    pub first_row: Bits,
    pub quiet_rows: Vec<Bits>,
}

/// Each kind of symmetric solution that is within reach, the most symmetric first, given any solution.
pub(crate) fn symmetric_solutions(
    size: Size,
    first_row: Bits,
    equation: &Equation,
) -> impl Iterator<Item = Symmetric> + use<> {
    let (quiet_rows, last) = (equation.quiet_rows(), size.height() - 1);
    let (groups, borders): (_, Vec<Border>) = if size.width().max(size.height()) <= MAX_CHASED_SIDE
    {
        let quiet = quiet_rows.map(|row| Border::chased(Grid::dark(size), row));
        let groups = if size.is_square() { SQUARE_GROUPS } else { OBLONG_GROUPS };
        (groups, quiet.chain([Border::chased(Grid::lit(size), first_row)]).collect())
    } else if equation.nullity() <= MAX_JUMPED_NULLITY.min(MAX_JUMPED_CELLS / size.width()) {
        let quiet = quiet_rows.map(|row| {
            let before = Bits::zeros(row.len());
            let bottom =
                unwatched(|watcher| jump(Argument::XPlusOne, before, row.clone(), last, watcher));
            Border::jumped(row, bottom)
        });
        let bottom = unwatched(|watcher| all_lights_row(&first_row, last, watcher));
        (OBLONG_GROUPS, quiet.chain([Border::jumped(first_row, bottom)]).collect())
    } else {
        (&[][..], Vec::new())
    };
    groups.iter().filter_map(move |group| {
        let (solution, quiet) = borders.split_last()?;
        solutions_with_symmetry(solution, quiet, group)
    })
}

/// The solutions that every symmetry of a group leaves unchanged, if there are any.
fn solutions_with_symmetry(
    solution: &Border,
    quiet: &[Border],
    group: &[Symmetry],
) -> Option<Symmetric> {
    let (mut basis, mut quiet_rows) = (Vec::new(), Vec::new());
    for border in quiet {
        let candidate = Candidate::reduced(border, group, &basis);
        match candidate.asymmetry.first_one() {
            Some(leading) => basis.push((leading, candidate)),
            None => quiet_rows.push(candidate.first_row),
        }
    }
    let Candidate { first_row, asymmetry } = Candidate::reduced(solution, group, &basis);
    asymmetry.first_one().is_none().then_some(Symmetric { first_row, quiet_rows })
}
