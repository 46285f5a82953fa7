//! Builds a level from the entries of a level file, and checks them. `docs/levels.md` describes the
//! format.

use gridlight_lights::{Note, Size};

use super::drawing::{self, Version};
use super::entries::{Entries, Entry};
use super::fault::{Fault, Reason, Result};
use super::phrases::{self, GOAL_EXAMPLES, MAX_WEIGHT, SPAWNER_EXAMPLES};
use crate::match3::board::{Board, Cells, Layers, Lines, MAX_KINDS, Obstacle, Special, Swap};
use crate::match3::level::{Level, MIN_KINDS, check_moves};
use crate::match3::rules::{
    Drops, Family, Goal, Goals, MAX_GOALS, Position, Routes, Rules, Spawn, Subject, Weights,
};
use crate::play::packs::Words;

pub const MAX_TEXT_CHARACTERS: u32 = 200;
pub const MAX_PARCELS_AT_ONCE: u32 = 11;

pub struct ParsedLevel {
    pub level: Level,
    /// A note for each line that was skipped.
    pub notes: Vec<Note>,
    /// The line number of each goal.
    pub goal_lines: Vec<u32>,
}

pub fn read(text: &str) -> Result<ParsedLevel> {
    if text.len() > Level::MAX_FILE_BYTES {
        return Err(Reason::FileTooLarge { most_kib: Level::MAX_FILE_BYTES as u32 >> 10 }.into());
    }
    let file = Entries::read(text, has_likely_value)?;
    let version = file.required("version")?;
    if version.numbers() != Some([file.version as u32]) {
        return Err(version.fault(Reason::UnknownVersion { newest: Version::Two as u32 }));
    }
    let moves = file.required("moves")?.number(1, Level::MAX_MOVES)?;
    let kinds = file.read_optional("kinds", |it| it.number(MIN_KINDS.into(), MAX_KINDS.into()))?;
    let mut rules = Rules { makes_specials: true, ..Rules::plain(kinds.unwrap_or(6) as u8) };
    rules.makes_seekers = file.read_optional("seekers", yes_or_no)?.unwrap_or(false);
    rules.drops.weights = file.read_optional("weights", |it| weights(it, &rules.drops))?.flatten();

    let drawn = file.read_optional("board", |entry| board(entry, file.version, &rules))?;
    let mut opening =
        drawn.unwrap_or_else(|| Position::new(Board::empty(8, 8), Default::default()));
    opening.moves_left = Some(moves);
    opening.obstacles[Obstacle::Ice] =
        file.read_optional("ice", |entry| ice(entry, file.version, &opening))?.unwrap_or_default();
    rules.routes = portals(&file, &opening)?;
    add_spawners(&file, &opening, &mut rules)?;
    opening.goals = goals(&file, &opening, &rules)?;
    add_parcels(&file, &opening, &mut rules)?;
    rules.is_extended = is_extended(&rules, &opening);

    let Board { width, height, .. } = opening.board;
    let notes = file.notes(drawn.and(Size::new(width as usize, height as usize).ok()))?;
    let level = Level {
        stars: file.read_optional("stars", |entry| stars(entry, moves))?,
        guide: file.read_optional("guide", |entry| guide(entry, &opening, &rules))?,
        name: words(&file, "name", "name-zh")?,
        tip: words(&file, "tip", "tip-zh")?,
        ..Level::new(rules, opening)
    };
    Ok(ParsedLevel { level, notes, goal_lines: file.all("goal").map(|entry| entry.line).collect() })
}

/// Whether a line with no colon after its key is meant as an entry, rather than as a title.
pub fn has_likely_value(entry: &Entry) -> bool {
    match entry.key {
        "goal" => phrases::read_goal(&entry.words()).is_some(),
        "spawner" => phrases::read_spawner(&entry.words()).is_some(),
        "seekers" => yes_or_no(entry).is_ok(),
        "board" | "ice" => false,
        _ => !entry.is_text() && entry.all_numbers().is_some(),
    }
}

/// Whether the level needs the slower code for moves: see [`Rules::is_extended`].
fn is_extended(rules: &Rules, Position { board, obstacles, goals, .. }: &Position) -> bool {
    let new_things = obstacles.filled()
        | obstacles.held()
        | board.parcels()
        | board.of_special(Special::Seeker)
        | rules.routes.entrances;
    !new_things.is_empty()
        || rules.makes_seekers
        || rules.drops != Drops::uniform(rules.drops.kinds)
        || goals.iter().any(|(it, _)| matches!(it, Subject::Made { .. } | Subject::Fired { .. }))
}

/// Reads a text in both languages. If only one is given, it is used for both.
fn words(file: &Entries, english: &str, chinese: &str) -> Result<Option<Words>> {
    let text = |entry: &Entry| match entry.text() {
        text if text.chars().count() <= MAX_TEXT_CHARACTERS as usize => Ok(text),
        _ => Err(Reason::TextTooLong { most: MAX_TEXT_CHARACTERS }.into()),
    };
    let (en, zh) = (file.read_optional(english, text)?, file.read_optional(chinese, text)?);
    Ok(en.clone().or(zh.clone()).zip(zh.or(en)).map(|(en, zh)| Words { en, zh }))
}

fn yes_or_no(entry: &Entry) -> Result<bool> {
    match entry.words().join(" ").as_str() {
        "yes" | "on" | "true" => Ok(true),
        "no" | "off" | "false" => Ok(false),
        _ => Err(Reason::NotLike { examples: &["yes", "no"] }.into()),
    }
}

/// Reads the weights of the kinds. `None` if all are equal, which is the default.
fn weights(entry: &Entry, drops: &Drops) -> Result<Option<Weights<{ MAX_KINDS as usize }>>> {
    let fits = |weights: &Vec<u32>| {
        weights.len() == usize::from(drops.kinds)
            && weights.iter().all(|it| (1..=MAX_WEIGHT).contains(it))
    };
    let weights = entry.all_numbers().filter(fits);
    let weights = weights.ok_or(Reason::NotWeights { kinds: drops.kinds, most: MAX_WEIGHT })?;
    let differ = weights.iter().any(|&weight| weight != weights[0]);
    Ok(differ.then(|| Weights::new(|kind| weights.get(kind).map_or(0, |&weight| weight as u8))))
}

fn board(entry: &Entry, version: Version, rules: &Rules) -> Result<Position> {
    let (width, marks) = entry.grid(version)?;
    let position = drawing::board(width, &marks)?;
    if let Some(cell) = Lines::on(&position.board, rules.makes_seekers).cells().next() {
        return Err(Reason::LineGiven.at(cell));
    }
    check_moves(&position, &Rules { is_extended: true, ..rules.clone() })?;
    Ok(position)
}

fn ice(entry: &Entry, version: Version, opening: &Position) -> Result<Layers> {
    let (width, marks) = entry.grid(version)?;
    let ice = drawing::ice(opening, if width == opening.board.width { &marks } else { &[] })?;
    match ice.cells().find(|&cell| ice.at(cell) == Layers::MAX) {
        Some(cell) if version == Version::One => Err(Reason::NeedsVersion2.at(cell)),
        _ => Ok(ice),
    }
}

/// The cells of the board that an entry lists as `ROW,COLUMN`, or `None` if it is no such list.
fn cells(entry: &Entry, opening: &Position) -> Result<Option<Vec<Cells>>> {
    let Board { width, height, .. } = opening.board;
    let cell = |place: &[u32]| {
        let [row, column] = [place[0], place[1]];
        if !(1..=height).contains(&row) || !(1..=width).contains(&column) {
            return Err(Fault { cell: Some([row, column]), ..Reason::OffBoard.into() });
        }
        let cell = Cells::at(row - 1, column - 1);
        if opening.cells().intersects(cell) { Ok(cell) } else { Err(Reason::Hole.at(cell)) }
    };
    let numbers = entry.all_numbers().filter(|it| !it.is_empty() && it.len().is_multiple_of(2));
    let cells = numbers.map(|numbers| numbers.chunks(2).map(cell).collect::<Result<_>>());
    cells.transpose().map_err(|fault| entry.fault(fault))
}

fn portals(file: &Entries, opening: &Position) -> Result<Routes> {
    let portal = |entry: &Entry| match cells(entry, opening)?.as_deref() {
        Some(&[entrance, outlet]) => Ok((entrance, outlet)),
        _ => Err(entry.fault(Reason::NotLike { examples: &["4,1 1,6"] })),
    };
    let entries: Vec<_> = file.all("portal").collect();
    let portals = entries.iter().map(|entry| portal(entry)).collect::<Result<Vec<_>>>()?;
    Routes::with_portals(opening.cells(), &portals)
        .map_err(|(index, fault)| entries[index].fault(fault))
}

fn add_spawners(file: &Entries, opening: &Position, rules: &mut Rules) -> Result<()> {
    for entry in file.all("spawner") {
        let (columns, spawner) = phrases::read_spawner(&entry.words())
            .ok_or_else(|| entry.fault(Reason::NotLike { examples: SPAWNER_EXAMPLES }))?;
        if matches!(Vec::from_iter(spawner.drops())[..], [(Spawn::Kind(_), _)]) {
            return Err(entry.fault(Reason::SpawnerOfOneKind));
        }
        for column in columns {
            let top =
                (1..=opening.board.width).contains(&column).then(|| opening.top_of(column - 1));
            if !top.is_some_and(|top| top.intersects(!rules.routes.outlets)) {
                return Err(entry.fault(Reason::NoSuchColumn { column }));
            }
            if rules.drops.spawners().any(|(taken, _)| taken == column - 1) {
                return Err(entry.fault(Reason::GivenTwice));
            }
            rules.drops.set_spawner(column - 1, spawner);
        }
    }
    Ok(())
}

/// Sets the exits, and makes sure that every parcel can reach one.
fn add_parcels(file: &Entries, opening: &Position, rules: &mut Rules) -> Result<()> {
    let (drawn, all) = (opening.board.parcels(), opening.cells());
    let at_once = file.read_optional("parcels", |entry| entry.number(1, MAX_PARCELS_AT_ONCE))?;
    rules.drops.parcels_at_once = at_once.filter(|_| rules.drops.has_parcels()).unwrap_or(1) as u8;
    if drawn.is_empty() && !rules.drops.has_parcels() {
        let needless = file.all("exits").chain(file.all("parcels")).next();
        return needless.map_or(Ok(()), |entry| Err(entry.fault(Reason::NoParcels)));
    }
    let exits = file.read_optional("exits", |entry| {
        let exits = cells(entry, opening)?.ok_or(Reason::NotLike { examples: &["8,1 8,2"] })?;
        Ok(Cells::from_iter(exits))
    })?;
    let exits = exits.unwrap_or_else(|| rules.routes.ends(all));
    let blockers = opening.obstacles.filled() | opening.obstacles.held() | rules.routes.entrances;
    rules.routes.set_exits(all, exits, rules.makes_seekers, !blockers.is_empty());

    let check = |entry: &Entry, parcel: Cells| match rules.routes.distance(parcel) {
        None => Err(entry.fault(Reason::ParcelCannotLeave.at(parcel))),
        Some(0) => Err(entry.fault(Reason::ParcelOnExit.at(parcel))),
        Some(_) => Ok(()),
    };
    drawn.into_iter().try_for_each(|parcel| check(file.required("board")?, parcel))?;
    for entry in file.all("spawner") {
        let spawner = phrases::read_spawner(&entry.words()).filter(|it| it.1.drops_parcels);
        for column in spawner.map(|(columns, _)| columns).unwrap_or_default() {
            if opening.goals.wanted(Subject::Parcel) == 0 {
                return Err(entry.fault(Reason::ParcelsWithoutGoal));
            }
            check(entry, opening.top_of(column - 1))?;
        }
    }
    Ok(())
}

fn goals(file: &Entries, opening: &Position, rules: &Rules) -> Result<Goals> {
    let mut goals = Vec::<Goal>::new();
    for entry in file.all("goal") {
        let goal = goal(entry, file.version, opening, rules).map_err(|why| entry.fault(why))?;
        if goals.len() == MAX_GOALS || goals.iter().any(|seen| seen.subject == goal.subject) {
            return Err(entry.fault(Reason::TooManyGoals { most: MAX_GOALS as u32 }));
        }
        goals.push(goal);
    }
    if goals.is_empty() {
        file.required("goal")?;
    }
    Ok(Goals::new(&goals))
}

fn goal(entry: &Entry, version: Version, opening: &Position, rules: &Rules) -> Result<Goal> {
    let (Position { board, obstacles, .. }, drops) = (opening, &rules.drops);
    let (subject, count) =
        phrases::read_goal(&entry.words()).ok_or(Reason::NotLike { examples: GOAL_EXAMPLES })?;
    let drawn = board.parcels().size();
    let count = count.unwrap_or(match subject {
        Subject::Layers { obstacle } => obstacles[obstacle].total(),
        _ => drawn,
    });
    let is_spawned =
        |kind| drops.spawners().any(|it| it.1.drops().any(|(drop, _)| drop == Spawn::Kind(kind)));
    let reason = match subject {
        Subject::Parcel | Subject::Made { .. } | Subject::Fired { .. }
            if version == Version::One =>
        {
            Reason::NeedsVersion2
        }
        Subject::Layers { obstacle } if count == 0 => Reason::NothingToClear { obstacle },
        Subject::Collect { kind }
            if kind > drops.kinds && !is_spawned(kind) && count > board.of_kind(kind).size() =>
        {
            Reason::KindTooRare { kind }
        }
        Subject::Parcel if count == 0 => Reason::NotLike { examples: &["3 parcels"] },
        Subject::Parcel if count > drawn && !drops.has_parcels() => Reason::TooFewParcels { drawn },
        Subject::Made { special: Family::Seeker } if !rules.makes_seekers => Reason::SeekersAreOff,
        _ => return Ok(Goal { subject, count }),
    };
    Err(reason.into())
}

fn stars(entry: &Entry, moves: u32) -> Result<[u32; 2]> {
    let stars = entry.numbers().filter(|&[two, three]| two <= three && three < moves);
    Ok(stars.ok_or(Reason::NotStars { moves })?)
}

fn guide(entry: &Entry, opening: &Position, rules: &Rules) -> Result<Swap> {
    let places = entry.numbers().map(|numbers| numbers.map(|number| number.wrapping_sub(1)));
    let swap = places.and_then(|[a, b, c, d]| Swap::between((a, b), (c, d)));
    let swap = swap.ok_or(Reason::NotLike { examples: &["3,4 3,5"] })?;
    Ok(opening.swaps(rules).contains(swap).then_some(swap).ok_or(Reason::GuideClearsNothing)?)
}
