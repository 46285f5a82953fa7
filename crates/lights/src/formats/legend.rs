//! Keeps the cells of a board that are not 0 or 1, and decides what they mean once all are known.

use super::{
    ReadError, ReadFault,
    symbols::{HOLE, OFF, digit},
};
use crate::{AnyBoard, Board, Grid, Puzzle, Size};

const DIGITS_ONLY: &str = "among digits a cell is a digit, or _ for a hole";

/// How the boards of one text are to be understood.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub colours: u8,
    /// The lit symbol, if the user named it.
    pub lit: Option<char>,
    /// The symbol that an earlier board showed to be the lit one.
    pub lit_so_far: Option<char>,
}

pub(super) struct Legend<'a> {
    text: &'a str,
    /// Each character but 0 and 1, with the text from its first use on.
    marks: Vec<(char, &'a str)>,
    /// For each cell up to the last marked one, 0 or else its mark's number from 1.
    cells: Vec<u8>,
    has_digits: bool,
    /// Whether any two cells touch, and whether any two are separated.
    spacings: [bool; 2],
}

impl<'a> Legend<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, marks: Vec::new(), cells: Vec::new(), has_digits: false, spacings: [false; 2] }
    }

    pub fn note_spacing(&mut self, is_separated: bool) {
        self.spacings[usize::from(is_separated)] = true;
    }

    /// Takes the character of the cell with this number.
    #[inline]
    pub fn note(&mut self, symbol: char, cell: u64, place: &'a str) -> Result<(), ReadError> {
        let digit = digit(symbol);
        if digit.is_some() && !self.has_digits {
            self.has_digits = true;
            self.check_marks()?;
        }
        if matches!(digit, Some(0 | 1)) { Ok(()) } else { self.mark(symbol, cell, place) }
    }

    fn mark(&mut self, symbol: char, cell: u64, place: &'a str) -> Result<(), ReadError> {
        let index = self.marks.iter().position(|&(known, _)| known == symbol);
        if index.is_none() {
            if symbol.is_control() || "[]{}\u{fffd}".contains(symbol) {
                return Err(ReadError::unknown_symbol(self.text, place, "it cannot be a cell"));
            }
            if cell == 0 && place.starts_with("> ") {
                let advice = "remove the marks of quotation before the rows";
                return Err(ReadError::unknown_symbol(self.text, place, advice));
            }
            self.marks.push((symbol, place));
            self.check_marks()?;
        }
        self.check_cells(cell + 1, (symbol, place))?;
        self.cells.resize(cell as usize, 0);
        self.cells.push(index.map_or(self.marks.len(), |index| index + 1) as u8);
        Ok(())
    }

    fn check_marks(&self) -> Result<(), ReadError> {
        let (most, advice) = match self.has_digits {
            true => (0, DIGITS_ONLY),
            false => (2, "a board has one symbol for lit and one for off"),
        };
        match self.symbols().filter(|(symbol, _)| !OFF.contains(symbol)).nth(most) {
            Some((_, place)) => Err(ReadError::unknown_symbol(self.text, place, advice)),
            None => Ok(()),
        }
    }

    fn check_cells(&self, cells: u64, (symbol, place): (char, &str)) -> Result<(), ReadError> {
        if cells <= Puzzle::MAX_CELLS {
            return Ok(());
        }
        let most = Puzzle::MAX_CELLS;
        let cause = format!("a board of more than {most} cells has only 0 and 1, not {symbol:?}");
        Err(ReadError::at(self.text, place, ReadFault::TooLarge, cause))
    }

    /// The marks that are neither digits nor holes.
    fn symbols(&self) -> impl Iterator<Item = (char, &'a str)> {
        self.marks.iter().copied().filter(|&(mark, _)| mark != HOLE && digit(mark).is_none())
    }

    /// The whole board, given its zeros and ones.
    pub fn explain(mut self, bits: Grid, key: &mut Key) -> Result<AnyBoard, ReadError> {
        let Some(&first_mark) = self.marks.first() else {
            return Ok(AnyBoard::Plain(bits));
        };
        let size = bits.size();
        self.check_cells(size.cells(), first_mark)?;
        self.cells.resize(size.cells() as usize, 0);
        let bits = bits.to_bits();
        let cells = || self.cells.iter().zip(bits.iter());

        // Dots may stand for the zeros, but `0.5` and `-1 1` are numbers that no cell can be.
        if let Some((_, place)) = self.symbols().next().filter(|_| self.has_digits)
            && (self.spacings == [true; 2] || cells().any(|cell| cell == (&0, false)))
        {
            return Err(ReadError::unknown_symbol(self.text, place, DIGITS_ONLY));
        }
        self.check_dashes(size)?;
        self.check_colours(key.colours)?;
        let lit = if self.has_digits { None } else { self.lit_symbol(key)? };
        let value = |(&number, bit): (&u8, bool)| match number.checked_sub(1) {
            None => Some(bit.into()),
            Some(index) => {
                let (mark, _) = self.marks[usize::from(index)];
                (mark != HOLE).then(|| digit(mark).unwrap_or((Some(mark) == lit).into()))
            }
        };
        Ok(Board::new(size, cells().map(value).collect()).expect("a digit for each cell").into())
    }

    /// Among dots, dashes that fill just one edge are more likely a rule, or the bullets of a list.
    fn check_dashes(&self, size: Size) -> Result<(), ReadError> {
        let index_of = |symbol| self.marks.iter().position(|&(mark, _)| mark == symbol);
        let (Some(dash), Some(_)) = (index_of('-'), index_of('.')) else { return Ok(()) };
        let (width, len) = (size.width(), self.cells.len());
        let dashes = || (0..len).filter(|&cell| usize::from(self.cells[cell]) == dash + 1);
        let edges = [(0..width).step_by(1), (len - width..len).step_by(1), (0..len).step_by(width)];
        if edges.into_iter().any(|edge| edge.len() > 1 && edge.eq(dashes())) {
            let advice = "if these dashes are cells, write dots for them, and else remove them";
            return Err(ReadError::unknown_symbol(self.text, self.marks[dash].1, advice));
        }
        Ok(())
    }

    fn check_colours(&self, colours: u8) -> Result<(), ReadError> {
        let digits = self.marks.iter().filter_map(|&(mark, place)| Some((digit(mark)?, place)));
        let Some((digit, place)) = digits.clone().find(|&(digit, _)| digit >= colours) else {
            return Ok(());
        };
        let needed = 1 + digits.map(|(digit, _)| digit).fold(digit, u8::max);
        let cause = format!("the digit {digit} is too large for {colours} colours");
        Err(ReadError::at(self.text, place, ReadFault::NeedsColours(needed), cause))
    }

    fn lit_symbol(&self, key: &mut Key) -> Result<Option<char>, ReadError> {
        let mut candidates = self.symbols().filter(|(symbol, _)| !OFF.contains(symbol));
        let Some((first, place)) = candidates.next() else {
            return Ok(key.lit);
        };
        let which_is_lit = |pair @ [a, b]: [char; 2], place| {
            let cause = match key.lit {
                None => format!("either {a:?} or {b:?} could be the lit symbol"),
                Some(lit) => {
                    format!("the lit symbol is {lit:?}, but this board has {a:?} and {b:?}")
                }
            };
            Err(ReadError::at(self.text, place, ReadFault::WhichIsLit(pair), cause))
        };
        let other = candidates.next().or(self.symbols().find(|&(symbol, _)| symbol != first));
        match (key.lit, other) {
            (Some(lit), _) if self.symbols().any(|(symbol, _)| symbol == lit) => Ok(Some(lit)),
            (Some(lit), None) if !lit.eq_ignore_ascii_case(&first) => Ok(None),
            (Some(lit), None) => {
                Err(ReadError::unknown_symbol(self.text, place, &format!("the lit one is {lit:?}")))
            }
            (lit, Some((second, place))) if lit.is_some() || !OFF.contains(&second) => {
                which_is_lit([first, second], place)
            }
            _ => match *key.lit_so_far.get_or_insert(first) {
                earlier if earlier == first => Ok(Some(first)),
                earlier => which_is_lit([earlier, first], place),
            },
        }
    }
}
