//! What the entries of a level file mean. `docs/levels.md` describes the format.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use gridlight_lights::{Note, Size};

use super::entries::{self, Entry};
use super::{Level, MIN_KINDS, drawing};
use crate::error::{ErrorCode, Result};
use crate::match3::board::Board;
use crate::match3::cells::Cells;
use crate::match3::goals::{Goal, Goals, MAX_GOALS};
use crate::match3::ice::Ice;
use crate::match3::lines::Lines;
use crate::match3::position::Position;
use crate::match3::swaps::{Swap, Swaps};
use crate::match3::tile::MAX_KINDS;
use crate::packs::Words;

const VERSION: u32 = 1;
const MAX_MOVES: u32 = 200;
const MAX_COUNT: u32 = 1_000_000;
const MAX_TEXT_CHARACTERS: usize = 200;

pub fn read(text: &str) -> Result<(Level, Vec<Note>)> {
    if text.len() > Level::MAX_FILE_BYTES {
        let limit = Level::MAX_FILE_BYTES >> 10;
        return Err(ErrorCode::BadLevel.because(format!("a level file has at most {limit} KiB")));
    }
    let (entries, skipped) = entries::read(text)?;
    let file = File(entries);
    let version = file.required("version")?;
    if version.numbers() != Some([VERSION]) {
        return Err(version.fault(format!("this Gridlight reads version {VERSION} only")));
    }
    let moves = number(file.required("moves")?, 1..=MAX_MOVES)?;
    let kinds =
        file.optional("kinds", 6, |entry| number(entry, MIN_KINDS.into()..=MAX_KINDS.into()))?;
    let board = file.optional("board", Board::empty(8, 8, Cells::NONE), board)?;
    let level = Level::on(board, kinds as u8).map_err(|why| match file.required("board") {
        Ok(entry) => entry.fault(why),
        Err(_) => ErrorCode::BadLevel.because(why),
    })?;
    let mut opening = level.with_specials().with_moves(moves).opening;
    opening.ice = file.optional("ice", Ice::default(), |entry| ice(entry, &board))?;
    opening.goals = file.goals(&opening)?;
    let size =
        file.all("board").next().and(Size::new(board.width as usize, board.height as usize).ok());
    let notes = skipped.iter().map(|line| line.note(size)).collect::<Result<_>>()?;
    let level = Level {
        opening,
        stars: file.optional("stars", [moves / 5, 2 * moves / 5], |entry| stars(entry, moves))?,
        guide: file.optional("guide", None, |entry| guide(entry, &board).map(Some))?,
        name: file.words("name", "name-zh")?,
        tip: file.words("tip", "tip-zh")?,
        id: None,
    };
    Ok((level, notes))
}

/// Writes as little as [`read`] needs.
pub fn write(level: &Level, with_words: bool) -> String {
    let Position { board, ice, kinds, goals, .. } = &level.opening;
    let (moves, [two, three]) = (level.moves().unwrap_or(0), level.stars);
    let mut lines = vec![format!("moves:{moves}\nkinds:{kinds}\nstars:{two} {three}")];
    lines.extend(goals.iter().map(|(goal, _)| format!("goal:{goal}")));
    lines.extend(level.guide.map(|swap| {
        let places = swap.places().map(|(row, column)| format!("{},{}", row + 1, column + 1));
        format!("guide:{}", places.join(" "))
    }));
    for (key, words) in [("name", &level.name), ("tip", &level.tip)] {
        if let (Some(Words { en, zh }), true) = (words, with_words) {
            let line = |key, text: &str| format!("{key}:\"{}\"", text.replace('"', "\"\""));
            lines.push(line(key.to_owned(), en));
            lines.extend((zh != en).then(|| line(format!("{key}-zh"), zh)));
        }
    }
    lines.extend((ice.layers() > 0).then(|| format!("ice:{}", drawing::of_ice(*ice, board, "/"))));
    lines.push(format!("board:{}", drawing::of_board(board, "/")));
    // The version comes last, so that a link that is cut short is refused.
    lines.push(format!("version:{VERSION}"));
    lines.join("\n")
}

struct File<'a>(Vec<Entry<'a>>);

impl<'a> File<'a> {
    fn all(&self, key: &str) -> impl Iterator<Item = &Entry<'a>> {
        self.0.iter().filter(move |entry| entry.key == key)
    }

    fn optional<T>(&self, key: &str, default: T, read: impl Fn(&Entry) -> Result<T>) -> Result<T> {
        if self.all(key).next().is_some() { read(self.required(key)?) } else { Ok(default) }
    }

    fn required(&self, key: &str) -> Result<&Entry<'a>> {
        match (self.all(key).next(), self.all(key).nth(1)) {
            (_, Some(again)) => Err(again.fault("it is given twice")),
            (Some(entry), _) => Ok(entry),
            (None, _) => {
                Err(ErrorCode::BadLevel.because(format!("the level has no `{key}:` line")))
            }
        }
    }

    /// Either language stands in for the other.
    fn words(&self, english: &str, chinese: &str) -> Result<Option<Words>> {
        let text = |entry: &Entry| match entry.text() {
            text if text.chars().count() <= MAX_TEXT_CHARACTERS => Ok(Some(text)),
            _ => Err(entry.fault(format!("it is longer than {MAX_TEXT_CHARACTERS} characters"))),
        };
        let (en, zh) = (self.optional(english, None, text)?, self.optional(chinese, None, text)?);
        Ok(en.clone().or(zh.clone()).zip(zh.or(en)).map(|(en, zh)| Words { en, zh }))
    }

    fn goals(&self, opening: &Position) -> Result<Goals> {
        let subject = |goal: &Goal| match goal {
            Goal::Collect { kind, .. } => (discriminant(goal), *kind),
            _ => (discriminant(goal), 0),
        };
        let mut goals = Vec::new();
        for entry in self.all("goal") {
            let goal = goal(entry, opening)?;
            if goals.len() == MAX_GOALS || goals.iter().any(|seen| subject(seen) == subject(&goal))
            {
                return Err(entry.fault(format!("a level has up to {MAX_GOALS}, all different")));
            }
            goals.push(goal);
        }
        if goals.is_empty() {
            self.required("goal")?;
        }
        Ok(Goals::new(&goals))
    }
}

fn number(entry: &Entry, range: RangeInclusive<u32>) -> Result<u32> {
    let number = entry.numbers().map(|[number]| number).filter(|number| range.contains(number));
    let (least, most) = range.into_inner();
    number.ok_or_else(|| entry.fault(format!("expected a number from {least} to {most}")))
}

fn board(entry: &Entry) -> Result<Board> {
    let (width, marks) = entry.grid()?;
    let board = drawing::board(width, &marks).map_err(|why| entry.fault(why))?;
    match Lines::on(&board).cells().next() {
        Some(cell) => Err(entry.fault(format!("a line starts at {}", drawing::place(cell)))),
        None => Ok(board),
    }
}

fn ice(entry: &Entry, board: &Board) -> Result<Ice> {
    let (width, marks) = entry.grid()?;
    let marks = if width == board.width { &marks[..] } else { &[] };
    drawing::ice(board, marks).map_err(|why| entry.fault(why))
}

fn goal(entry: &Entry, Position { board, ice, kinds, .. }: &Position) -> Result<Goal> {
    let count = |word: &str| word.parse().ok().filter(|count| (1..=MAX_COUNT).contains(count));
    let words = entry.words();
    let goal = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ice"] => Some(Goal::Ice { count: ice.layers() }),
        ["score", points] => count(points).map(|count| Goal::Score { count }),
        [tiles, "of", "kind", kind] => {
            let kind = kind.parse().ok().filter(|kind| (1..=MAX_KINDS).contains(kind));
            kind.zip(count(tiles)).map(|(kind, count)| Goal::Collect { kind, count })
        }
        _ => None,
    };
    match goal {
        Some(Goal::Ice { count: 0 }) => Err(entry.fault("the level has no ice to break")),
        Some(Goal::Collect { kind, count })
            if kind > *kinds && count > board.of_kind(kind).size() =>
        {
            Err(entry.fault(format!("kind {kind} never drops in, and the board has too few")))
        }
        Some(goal) => Ok(goal),
        None => Err(entry.fault(format!(
            "expected `ice`, `score N` or `N of kind K`, with N to {MAX_COUNT} and K to {MAX_KINDS}"
        ))),
    }
}

fn stars(entry: &Entry, moves: u32) -> Result<[u32; 2]> {
    let stars = entry.numbers().filter(|&[two, three]| two <= three && three < moves);
    stars.ok_or_else(|| entry.fault(format!("expected two rising numbers below the {moves} moves")))
}

fn guide(entry: &Entry, board: &Board) -> Result<Swap> {
    let places = entry.numbers().map(|numbers| numbers.map(|number| number.wrapping_sub(1)));
    let swap = places.and_then(|[a, b, c, d]| Swap::between((a, b), (c, d)));
    let swap = swap.ok_or_else(|| entry.fault("expected two neighbours, as in 3,4 3,5"))?;
    let clears = Swaps::on(board).contains(swap);
    clears.then_some(swap).ok_or_else(|| entry.fault("the given tiles do not make this swap clear"))
}
