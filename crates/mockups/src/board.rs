//! The true board of a mockup: dealing one at random by its game's rules, writing it as text, and
//! comparing it with what the reader found.

use std::collections::HashSet;
use std::fmt;

use crate::{Random, Style};

/// A genre of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    /// Lights Out.
    Lights,
    /// Link Pairs.
    Pairs,
    /// Match-3.
    Match3,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A board of any of the games. It displays as the text that [`Board::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The game that it belongs to.
    pub game: Game,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row by row: a lamp's look from 0, a tile's kind from 1, or `None` for a hole or an empty cell.
    pub cells: Vec<Option<u8>>,
}

impl Board {
    /// Reads rows of digits with `_` for a hole (lamps), or of spaced numbers with 0 for an empty
    /// cell (tiles). Gives `None` unless they make a rectangle with something in it.
    pub fn parse(game: Game, text: &str) -> Option<Self> {
        let lamp = |c: char| if c == '_' { Some(None) } else { Some(Some(c.to_digit(10)? as u8)) };
        let tile = |word: &str| word.parse().ok().map(|kind| (kind != 0).then_some(kind));
        let row = |line: &str| match game {
            Game::Lights => line.trim().chars().map(lamp).collect(),
            _ => line.split_whitespace().map(tile).collect(),
        };
        let rows: Vec<Vec<_>> = text.trim().lines().map(row).collect::<Option<_>>()?;
        let (width, cells) = (rows.first()?.len(), rows.concat());
        let valid = rows.iter().all(|row| row.len() == width) && cells.iter().any(Option::is_some);
        valid.then_some(Self { game, width, height: rows.len(), cells })
    }

    /// Whether renaming looks or kinds, one to one, turns this board into the other.
    /// Holes and empty cells are not renamed.
    pub fn same_up_to_renaming(&self, other: &Self) -> bool {
        let names = |board: &Self| board.cells.iter().collect::<HashSet<_>>().len();
        let renamings: HashSet<_> = self.cells.iter().zip(&other.cells).collect();
        (self.width, self.height) == (other.width, other.height)
            && renamings.iter().all(|(from, to)| from.is_some() == to.is_some())
            && [names(self), names(other)] == [renamings.len(); 2]
    }

    /// The indices of the cells that hold something.
    pub(crate) fn occupied(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&i| self.cells[i].is_some()).collect()
    }

    /// The smallest rectangle that holds everything, with its first column and row.
    pub(crate) fn trimmed(&self) -> (Self, usize, usize) {
        let (mut left, mut top, mut right, mut bottom) = (self.width, self.height, 0, 0);
        for (x, y) in self.occupied().iter().map(|i| (i % self.width, i / self.width)) {
            (left, top) = (left.min(x), top.min(y));
            (right, bottom) = (right.max(x + 1), bottom.max(y + 1));
        }
        let rows = self.cells.chunks(self.width).take(bottom).skip(top);
        let cells = rows.flat_map(|row| &row[left..right]).copied().collect();
        (Self { game: self.game, width: right - left, height: bottom - top, cells }, left, top)
    }

    /// A random board that obeys the rules, in a shape that suits a tall screen or a wide one.
    pub(crate) fn deal(game: Game, style: &Style, tall: bool, random: &mut Random) -> Self {
        let (width, height) = match game {
            Game::Lights if random.chance(0.75) => {
                [random.pick(&[3, 4, 5, 5, 5, 5, 6, 6, 7, 7, 8, 9, 10, 12]); 2].into()
            }
            Game::Lights => (random.int(3, 9), random.int(4, 9)),
            Game::Pairs if tall => (2 * random.int(3, 5), random.int(7, 13)),
            Game::Pairs => (2 * random.int(4, 10), random.int(6, 10)),
            Game::Match3 => (random.int(6, 9), random.int(6, 10)),
        };
        let mut board = Self { game, width, height, cells: vec![Some(0); width * height] };
        if style.holes && game != Game::Pairs && width.min(height) >= 5 && random.chance(0.5) {
            board.cut_holes(random);
        }
        match game {
            Game::Lights => board.press_lamps(random.pick(&[2, 2, 2, 2, 3]), random),
            Game::Pairs => board.deal_pairs(style.kinds, random),
            Game::Match3 => board.fill_without_lines(random.pick(&[4, 5, 5, 6, 6, 7]), random),
        }
        board
    }

    /// Cuts the corners, the centre, or notches in two sides.
    fn cut_holes(&mut self, random: &mut Random) {
        let (width, height, shape) = (self.width, self.height, random.int(0, 4));
        for (i, cell) in self.cells.iter_mut().enumerate() {
            let [x, y] =
                [(i % width, width), (i / width, height)].map(|(at, n)| at.min(n - 1 - at));
            let (mid_x, mid_y) = (x == (width - 1) / 2, y == (height - 1) / 2);
            let centre = mid_x && mid_y;
            if [x + y < 1, x + y < 2, centre, centre || x + y < 1, x < 2 && mid_y][shape] {
                *cell = None;
            }
        }
    }

    /// Presses at random, until every look shows.
    fn press_lamps(&mut self, looks: u8, random: &mut Random) {
        let (lamps, width) = (self.occupied(), self.width);
        let mut presses = random.int(3, lamps.len());
        while presses > 0 || (0..looks).any(|look| !self.cells.contains(&Some(look))) {
            let pressed = random.pick(&lamps);
            for &i in &lamps {
                if (i % width).abs_diff(pressed % width) + (i / width).abs_diff(pressed / width) < 2
                {
                    self.cells[i] = self.cells[i].map(|look| (look + 1) % looks);
                }
            }
            presses = presses.saturating_sub(1);
        }
    }

    /// Deals pairs, clears some of them, and perhaps lets the others fall.
    fn deal_pairs(&mut self, most_kinds: usize, random: &mut Random) {
        let (width, pairs) = (self.width, self.cells.len() / 2);
        let kinds = (pairs / random.pick(&[2, 2, 2, 3, 4])).min(most_kinds);
        let percent_left = random.pick(&[100, 100, 100, 100, 90, 80, 65, 50, 35, 15]);
        let mut tiles: Vec<_> = (0..pairs).map(|pair| Some((pair % kinds) as u8 + 1)).collect();
        random.shuffle(&mut tiles);
        tiles[(pairs * percent_left / 100).max(5)..].fill(None);
        self.cells = tiles.repeat(2);
        random.shuffle(&mut self.cells);
        if random.chance(0.35) {
            for x in 0..width {
                let mut column: Vec<_> = self.cells[x..].iter().step_by(width).copied().collect();
                column.sort_by_key(Option::is_some);
                self.cells[x..].iter_mut().step_by(width).zip(column).for_each(|(to, c)| *to = c);
            }
        }
    }

    fn fill_without_lines(&mut self, kinds: u8, random: &mut Random) {
        for i in self.occupied() {
            let ends_line = |kind, step| {
                i >= 2 * step && [self.cells[i - step], self.cells[i - 2 * step]] == [kind; 2]
            };
            let allowed = |&kind: &Option<u8>| !ends_line(kind, 1) && !ends_line(kind, self.width);
            self.cells[i] = random.pick(&(1..=kinds).map(Some).filter(allowed).collect::<Vec<_>>());
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (nothing, separator) = if self.game == Game::Lights { ("_", "") } else { ("0", " ") };
        let word = |cell: &Option<u8>| cell.map_or(nothing.to_owned(), |value| value.to_string());
        self.cells.chunks(self.width).try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(word).collect::<Vec<_>>().join(separator))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renaming_is_one_to_one_and_keeps_empty_cells() {
        let board = |text| Board::parse(Game::Pairs, text).unwrap();
        let same = |text| board("1 2\n0 1").same_up_to_renaming(&board(text));
        assert!(same("7 1\n0 7"));
        for other in ["1 1\n0 1", "1 2\n0 3", "1 0\n2 1", "1 2 0 1"] {
            assert!(!same(other), "{other}");
        }
    }

    #[test]
    fn deals_obey_the_rules_and_survive_as_text() {
        for (style, seed) in Style::DEVELOPMENT.iter().flat_map(|s| (0..20).map(move |n| (s, n))) {
            for &game in style.games {
                let board = Board::deal(game, style, seed % 2 == 0, &mut Random::new("", seed));
                assert!(style.can_draw(&board));
                assert_eq!(Board::parse(game, &board.to_string()).as_ref(), Some(&board));
                let Board { width, cells, .. } = &board;
                for i in board.occupied() {
                    let line = |step| (1..3).all(|n| cells.get(i + n * step) == Some(&cells[i]));
                    let count = cells.iter().filter(|&&cell| cell == cells[i]).count();
                    match game {
                        Game::Lights => assert!(count < board.occupied().len()),
                        Game::Pairs => assert_eq!(count % 2, 0),
                        Game::Match3 => assert!(!line(1) && !line(*width)),
                    }
                }
            }
        }
    }
}
