//! What stays the same in a level, as numbers for a learning agent.

use std::array;

use super::Level;
use crate::error::Result;
use crate::match3::board::{Cells, MAX_CELLS, MAX_KINDS, MAX_SIDE, Obstacle};
use crate::match3::rules::{Drops, Family, MAX_GOALS, Spawn, Subject};

const KINDS: usize = MAX_KINDS as usize;
const FAMILIES: [(Family, &str); 5] = [
    (Family::Stripe, "stripes"),
    (Family::Bomb, "bombs"),
    (Family::Prism, "prisms"),
    (Family::Seeker, "seekers"),
    (Family::Any, "specials"),
];

/// A number for each cell of the largest board, in reading order.
type Plane = [i8; MAX_CELLS];

/// A level in the top left corner of the largest board.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Features {
    /// 1 for each cell that is no hole.
    pub cells: Plane,
    /// 1 for each cell that collects parcels.
    pub exits: Plane,
    /// The entrances, and then the outlets. Both ends of a portal hold its number, from 1.
    pub portals: [Plane; 2],
    /// For each column, the chance that a new tile is a plain one of each kind, a stripe, a bomb, a
    /// prism or a seeker. Last comes 1 if it drops parcels.
    pub drops: [[f32; Self::DROPS]; MAX_SIDE as usize],
    /// Whether squares make seekers, and how many parcels may be on the board before spawners wait.
    pub rules: [i8; 2],
    /// Each goal's index in [`Self::goal_names`].
    pub goals: [i8; MAX_GOALS],
    /// What each goal wants at first.
    pub goal_sizes: [i32; MAX_GOALS],
}

impl Features {
    /// The numbers for each column in [`Self::drops`].
    pub const DROPS: usize = KINDS + 5;
    /// The most goals of a level.
    pub const GOALS: usize = MAX_GOALS;

    /// The name of each subject of a goal, after "none". A kind's index is the kind.
    pub fn goal_names() -> Vec<String> {
        ["none".into()].into_iter().chain(subjects().map(|(_, name)| name)).collect()
    }
}

/// Trained agents depend on this order.
fn subjects() -> impl Iterator<Item = (Subject, String)> {
    let kinds = (1..=MAX_KINDS).map(|kind| (Subject::Collect { kind }, format!("kind {kind}")));
    let layers =
        Obstacle::all().map(|obstacle| (Subject::Layers { obstacle }, obstacle.name().into()));
    let made = FAMILIES.map(|(special, name)| (Subject::Made { special }, format!("make {name}")));
    let fired =
        FAMILIES.map(|(special, name)| (Subject::Fired { special }, format!("fire {name}")));
    let others = [(Subject::Parcel, "parcels".into()), (Subject::Score, "score".into())];
    kinds.chain(layers).chain(others).chain(made).chain(fired)
}

impl Level {
    /// All that play does not change.
    #[doc(hidden)]
    pub fn features(&self) -> Features {
        let (rules, cells) = (&self.rules, self.opening.cells());
        let plane =
            |set: Cells| array::from_fn(|cell| set.intersects(Cells::numbered(cell)).into());
        let mut portals = [[0; MAX_CELLS]; 2];
        for (number, (entrance, outlet)) in (1..).zip(rules.routes.portals()) {
            (portals[0][entrance.number()], portals[1][outlet.number()]) = (number, number);
        }
        let (mut goals, mut goal_sizes) = ([0; MAX_GOALS], [0; MAX_GOALS]);
        for (index, goal) in self.goals().enumerate() {
            let place = subjects().position(|(subject, _)| subject == goal.subject);
            goals[index] = 1 + place.expect("every subject is listed") as i8;
            goal_sizes[index] = goal.count as i32;
        }
        let drops = array::from_fn(|column| {
            let is_used = cells.intersects(Cells::column(column as u32));
            if is_used { chances(&rules.drops, column as u32) } else { [0.0; Features::DROPS] }
        });
        let parcels = if rules.drops.has_parcels() { rules.drops.parcels_at_once } else { 0 };
        Features {
            cells: plane(cells),
            exits: plane(rules.routes.exits),
            portals,
            drops,
            rules: [rules.makes_seekers.into(), parcels as i8],
            goals,
            goal_sizes,
        }
    }

    /// Reads the file of a level that was accepted before, without letting bots check its goals
    /// again.
    #[doc(hidden)]
    pub fn read_accepted(text: &str) -> Result<Self> {
        Self::from_code(text)
    }
}

fn chances(drops: &Drops, column: u32) -> [f32; Features::DROPS] {
    let weights: [f32; KINDS] = array::from_fn(|kind| match &drops.weights {
        Some(weights) => weights.of(kind).into(),
        None => (kind < drops.kinds.into()).into(),
    });
    let all_kinds: f32 = weights.iter().sum();

    let spawner = drops.spawners().find(|it| it.0 == column).map(|it| it.1);
    let spawns = spawner.map_or(vec![(Spawn::Any, 1)], |it| it.drops().collect());
    let all_spawns: f32 = spawns.iter().map(|it| f32::from(it.1)).sum();
    let mut chances = [0.0; Features::DROPS];
    for (spawn, weight) in spawns {
        let chance = f32::from(weight) / all_spawns;
        match spawn {
            Spawn::Any => (0..KINDS).for_each(|it| chances[it] += chance * weights[it] / all_kinds),
            Spawn::Kind(kind) => chances[usize::from(kind) - 1] += chance,
            Spawn::Special(family) => {
                let index = FAMILIES.iter().position(|it| it.0 == family);
                chances[KINDS + index.expect("every family is listed")] += chance;
            }
        }
    }
    chances[Features::DROPS - 1] = spawner.is_some_and(|it| it.drops_parcels).into();
    chances.map(|chance| chance.min(1.0))
}
