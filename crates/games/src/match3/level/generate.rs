//! Makes up a level from a seed: a symmetric board, one or two goals, and moves to suit them.
//!
//! Researchers name their training and test sets by seed, so a test pins what this makes.

use super::file::read;
use super::{Level, stars};
use crate::match3::bots::{Bot, GameSeries, splitmix64};
use crate::random::Random;

/// A design is judged by so many games of the greedy bot, of at most so many moves.
const TRIAL_GAMES: usize = 48;
const TRIAL_MOVES: u32 = 60;

/// A design is dropped if the bot loses more games than this, as it does when a cell is very hard
/// to reach.
const MAX_LOSSES: usize = 3;

/// It is also dropped if its median game is not of this length.
const MOVES: std::ops::RangeInclusive<u32> = 14..=30;

/// What a level is about. Each has a goal.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Ice,
    Crates,
    Chains,
    Vines,
    Parcels,
    Kinds,
    Specials,
    Score,
}

pub fn generate(seed: u64) -> Level {
    use Theme::{Chains, Crates, Ice, Kinds, Parcels, Score, Specials, Vines};

    let mut random = Random::new(splitmix64(seed));
    // The first theme is kept through all retries, so that a theme whose designs often fail does
    // not become rarer.
    let mut others = vec![Ice, Crates, Chains, Vines, Parcels, Kinds, Specials, Score];
    let first =
        pick(&[Ice, Ice, Crates, Crates, Chains, Vines, Parcels, Kinds, Specials], &mut random);
    others.retain(|&theme| theme != first);
    // A test shows that a design is soon found for every theme.
    loop {
        let second = (random.below(3) > 0).then(|| pick(&others, &mut random));
        let mut design = Design::new(&mut random);
        [first].into_iter().chain(second).for_each(|theme| design.add(theme));
        design.add_twist();
        let file = format!(
            "version: 2\nname: Generated level {seed}\nname-zh: 生成关卡 {seed}\n\
             moves: {TRIAL_MOVES}\n{}",
            design.text()
        );
        if let Some(level) = read::read(&file).ok().and_then(|it| with_median_moves(it.level)) {
            return level;
        }
    }
}

/// The level with the moves of the bot's median game, unless the design is to be dropped.
fn with_median_moves(level: Level) -> Option<Level> {
    let series = GameSeries::new(&level.rules, &level.opening, Bot::Greedy, 0);
    let (mut lengths, mut losses) = (Vec::new(), 0);
    for game in 0..TRIAL_GAMES {
        let table = series.play(game as u64, || true, &mut ());
        losses += usize::from(!table.is_won());
        if losses > MAX_LOSSES {
            return None;
        }
        lengths.push(level.moves_made(&table));
    }
    lengths.sort_unstable();
    let moves = Some(lengths[TRIAL_GAMES / 2 - 1]).filter(|moves| MOVES.contains(moves))?;
    let wins_with = |left| lengths.iter().filter(|&&length| length + left == moves).count() as u64;
    let stars = stars::from_wins(&Vec::from_iter((0..moves).map(wins_with)));
    Some(level.with_moves(moves).with_stars(stars))
}

/// A cell's distances from the edges of the board. A pattern that uses only these is the same on
/// the left and the right.
#[derive(Clone, Copy)]
struct EdgeDistances {
    top: u32,
    bottom: u32,
    /// From the nearer side.
    side: u32,
    /// From the middle column, or the nearer of the two middle ones.
    middle: u32,
}

impl EdgeDistances {
    /// From the top or the bottom, whichever is nearer.
    fn end(self) -> u32 {
        self.top.min(self.bottom)
    }

    /// From the nearest edge.
    fn edge(self) -> u32 {
        self.end().min(self.side)
    }
}

type Pattern = fn(EdgeDistances) -> bool;

const HOLES: &[Pattern] = &[
    |_| false,
    |_| false,
    |at| at.end() + at.side == 0,
    |at| at.end() + at.side <= 1,
    |at| at.top + at.side <= 1,
    |at| at.bottom + at.side <= 1,
    |at| at.middle == 0 && at.top.abs_diff(at.bottom) <= 1,
    |at| at.side == 0 && at.top.abs_diff(at.bottom) <= 2,
    |at| at.middle == 0 && at.top <= 1,
    |at| at.middle + at.bottom <= 1,
    |at| at.side == 2 && at.end() == 2,
];

const ICE: &[Pattern] = &[
    |at| at.edge() >= 1,
    |at| at.edge() >= 2,
    |at| at.edge() == 1,
    |at| at.bottom <= 2,
    |at| at.middle <= 1,
    |at| at.middle == 0 || at.top.abs_diff(at.bottom) <= 1,
    |at| (at.top + at.side).is_multiple_of(2),
    |at| at.end() + at.side >= 3,
    |at| at.side <= 1 && at.end() >= 1,
];

/// For crates, chains and vines. None reaches the top two rows, so that there is room to start.
const BLOCKERS: &[Pattern] = &[
    |at| at.bottom <= 1,
    |at| at.bottom == 2,
    |at| at.bottom + at.middle <= 2,
    |at| at.bottom + at.side <= 2,
    |at| at.edge() == 2,
    |at| at.side == 0 && at.top >= 2,
    |at| at.side % 2 == 1 && at.bottom <= 3,
    |at| at.bottom <= 2 && (at.bottom + at.side).is_multiple_of(2),
    |at| at.bottom == at.middle && at.top >= 2,
];

/// A level file in the making. It may turn out not to be valid.
struct Design<'a> {
    random: &'a mut Random,
    width: u32,
    height: u32,
    kinds: u32,
    /// Each cell's symbol in reading order, and its layers of ice.
    cells: Vec<(&'static str, u32)>,
    lines: Vec<String>,
}

impl<'a> Design<'a> {
    fn new(random: &'a mut Random) -> Self {
        let (width, height) = (7 + random.below(3), 7 + random.below(3));
        let kinds = pick(&[4, 5, 5, 5, 5, 6, 6], random);
        let lines = vec![format!("kinds: {kinds}\nseekers: {}", pick(&["yes", "no"], random))];
        let cells = vec![(".", 0); (width * height) as usize];
        let mut design = Self { random, width, height, kinds, cells, lines };
        design.paint(HOLES, "_");
        design
    }

    fn add(&mut self, theme: Theme) {
        let goal = match theme {
            Theme::Ice => {
                self.lay_ice();
                "ice".into()
            }
            Theme::Crates => {
                let symbol = pick(&["A", "B", "B", "C"], self.random);
                self.paint(BLOCKERS, symbol);
                "crates".into()
            }
            Theme::Chains => {
                self.paint(BLOCKERS, ".&");
                "chains".into()
            }
            Theme::Vines => {
                self.paint(BLOCKERS, "V");
                "vines".into()
            }
            Theme::Parcels => {
                let (middle, top) = (self.random.below(3), self.random.below(2));
                self.paint_where(|at| (at.middle, at.top) == (middle, top), "P");
                "parcels".into()
            }
            Theme::Kinds => {
                let (count, kind) =
                    (5 * (6 + self.random.below(12)), self.random.below(self.kinds));
                if self.random.below(2) == 0 {
                    self.lines
                        .push(format!("goal: {count} of kind {}", (kind + 2) % self.kinds + 1));
                }
                format!("{count} of kind {}", kind + 1)
            }
            Theme::Specials => {
                let verb = pick(&["make", "fire"], self.random);
                let (name, least) =
                    pick(&[("stripes", 4), ("bombs", 2), ("specials", 8)], self.random);
                format!("{verb} {} {name}", least + self.random.below(least + 1))
            }
            Theme::Score => format!("score {}", 50 * (3 + self.random.below(6))),
        };
        self.lines.push(format!("goal: {goal}"));
    }

    /// One design in three gets portals or spawners, in a column and its mirror image.
    fn add_twist(&mut self) {
        let (left, bottom) = (2 + self.random.below(2), self.height);
        let (right, middle) = (self.width + 1 - left, self.width.div_ceil(2));
        match self.random.below(6) {
            0 => self.lines.extend([
                format!("portal: {bottom},{left} 1,{middle}"),
                format!("portal: {bottom},{right} 1,{}", right + 1),
            ]),
            1 => {
                let special = pick(&["stripe", "bomb"], self.random);
                self.lines.push(format!("spawner: {left} {right} drops 12 any, 1 {special}"));
            }
            _ => {}
        }
    }

    /// A pattern of ice, with a second layer where it crosses another.
    fn lay_ice(&mut self) {
        let (first, second) = (pick(ICE, self.random), pick(ICE, self.random));
        for (at, (_, layers)) in self.places().zip(&mut self.cells) {
            *layers = u32::from(first(at)) + u32::from(first(at) && second(at));
        }
    }

    fn paint(&mut self, patterns: &[Pattern], symbol: &'static str) {
        let pattern = pick(patterns, self.random);
        self.paint_where(pattern, symbol);
    }

    /// Paints only the cells that are still plain.
    fn paint_where(&mut self, pattern: impl Fn(EdgeDistances) -> bool, symbol: &'static str) {
        for (at, (cell, _)) in self.places().zip(&mut self.cells) {
            if *cell == "." && pattern(at) {
                *cell = symbol;
            }
        }
    }

    fn places(&self) -> impl Iterator<Item = EdgeDistances> + use<> {
        let Self { width, height, .. } = *self;
        (0..width * height).map(move |cell| {
            let (top, column) = (cell / width, cell % width);
            let side = column.min(width - 1 - column);
            EdgeDistances { top, bottom: height - 1 - top, side, middle: (width - 1) / 2 - side }
        })
    }

    fn text(&self) -> String {
        let grid = |symbol: fn(&(&str, u32)) -> String| {
            let rows = self.cells.chunks(self.width as usize);
            Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(symbol)))).join("/")
        };
        let board = grid(|&(symbol, _)| symbol.into());
        let ice = grid(|&(symbol, layers)| if symbol == "_" { 0 } else { layers }.to_string());
        format!("{}\nboard: {board}\nice: {ice}", self.lines.join("\n"))
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len() as u32) as usize]
}
