//! Reads and writes the phrases for goals and spawners in a level file, such as `make 2 bombs`.

use crate::match3::board::{MAX_KINDS, Obstacle};
use crate::match3::rules::{Family, Goal, Spawn, Spawner, Subject};

pub const MAX_WEIGHT: u32 = 100;
pub const MAX_COUNT: u32 = 1_000_000;

pub const GOAL_EXAMPLES: &[&str] = &[
    "score 300",
    "12 of kind 3",
    "ice",
    "crates",
    "chains",
    "vines",
    "3 parcels",
    "make 2 bombs",
    "fire 4 stripes",
];
pub const SPAWNER_EXAMPLES: &[&str] =
    &["4 drops parcels", "1 8 drops 9 any, 1 bomb", "2 drops 3 any, 1 of kind 7"];

const FAMILIES: [(&str, Family); 5] = [
    ("stripe", Family::Stripe),
    ("bomb", Family::Bomb),
    ("prism", Family::Prism),
    ("seeker", Family::Seeker),
    ("special", Family::Any),
];

/// A goal's subject and its count. One that asks for all that the board has gives no count.
pub fn read_goal(words: &[String]) -> Option<(Subject, Option<u32>)> {
    let count = |word: &str| number(word, MAX_COUNT).map(Some);
    Some(match singular(words)[..] {
        ["score", points] => (Subject::Score, count(points)?),
        [tiles, "of", "kind", word] => (Subject::Collect { kind: kind(word)? }, count(tiles)?),
        ["parcel"] => (Subject::Parcel, None),
        [parcels, "parcel"] => (Subject::Parcel, count(parcels)?),
        ["make", many, word] => (Subject::Made { special: family(word)? }, count(many)?),
        ["fire", many, word] => (Subject::Fired { special: family(word)? }, count(many)?),
        [word] => (Subject::Layers { obstacle: Obstacle::named(word)? }, None),
        _ => return None,
    })
}

pub fn write_goal(Goal { subject, count }: Goal) -> String {
    match subject {
        Subject::Score => format!("score {count}"),
        Subject::Collect { kind } => format!("{count} of kind {kind}"),
        Subject::Parcel => format!("{count} parcels"),
        Subject::Made { special } => format!("make {count} {}s", family_name(special)),
        Subject::Fired { special } => format!("fire {count} {}s", family_name(special)),
        Subject::Layers { obstacle: Obstacle::Ice } => "ice".into(),
        Subject::Layers { obstacle } => format!("{}s", obstacle.name()),
    }
}

/// A spawner's columns, from 1, and what it drops. One that names only parcels drops `any` tiles
/// between them.
pub fn read_spawner(words: &[String]) -> Option<(Vec<u32>, Spawner)> {
    let words = singular(words);
    let (columns, rest) = words.split_at(words.iter().position(|&word| word == "drop")?);
    let columns = columns.strip_prefix(&["column"]).unwrap_or(columns);
    let columns: Vec<u32> = columns.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (mut rest, mut drops, mut drops_parcels) = (&rest[1..], Vec::new(), false);
    while let [first, others @ ..] = rest {
        if *first == "parcel" {
            (drops_parcels, rest) = (true, others);
            continue;
        }
        let (weight, item) = number(first, MAX_WEIGHT).map_or((1, rest), |weight| (weight, others));
        let drop;
        (drop, rest) = match item.strip_prefix(&["of"]).unwrap_or(item) {
            ["any", rest @ ..] => (Spawn::Any, rest),
            ["kind", word, rest @ ..] => (Spawn::Kind(kind(word)?), rest),
            [word, rest @ ..] => {
                (Spawn::Special(family(word).filter(|&it| it != Family::Any)?), rest)
            }
            [] => return None,
        };
        if drops.iter().any(|&(known, _)| known == drop) {
            return None;
        }
        drops.push((drop, weight as u8));
    }
    drops.extend((drops.is_empty() && drops_parcels).then_some((Spawn::Any, 1)));
    let weight_of = |drop| drops.iter().find(|it| it.0 == drop).map_or(0, |it| it.1);
    let is_whole = !columns.is_empty() && !drops.is_empty();
    is_whole.then(|| (columns, Spawner::new(weight_of, drops_parcels)))
}

pub fn write_spawner(column: u32, spawner: &Spawner) -> String {
    let drops = spawner.drops().map(|(drop, weight)| match drop {
        Spawn::Any => format!("{weight} any"),
        Spawn::Kind(kind) => format!("{weight} of kind {kind}"),
        Spawn::Special(family) => format!("{weight} {}s", family_name(family)),
    });
    let parcels = spawner.drops_parcels.then(|| "parcels".into());
    format!("{column} drops {}", Vec::from_iter(drops.chain(parcels)).join(","))
}

fn singular(words: &[String]) -> Vec<&str> {
    words
        .iter()
        .map(|word| word.strip_suffix('s').filter(|it| it.len() > 3).unwrap_or(word))
        .collect()
}

fn number(word: &str, most: u32) -> Option<u32> {
    word.parse().ok().filter(|number| (1..=most).contains(number))
}

fn kind(word: &str) -> Option<u8> {
    number(word, MAX_KINDS.into()).map(|kind| kind as u8)
}

fn family(word: &str) -> Option<Family> {
    FAMILIES.iter().find(|(name, _)| *name == word).map(|&(_, family)| family)
}

fn family_name(family: Family) -> &'static str {
    FAMILIES.iter().find(|&&(_, known)| known == family).map_or("", |(name, _)| name)
}
