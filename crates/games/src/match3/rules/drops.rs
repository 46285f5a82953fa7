//! What drops in at the top of each column.

use super::goals::Family;
use crate::match3::board::{Cells, MAX_KINDS, MAX_SIDE, Mask, Special, Tile};
use crate::random::Random;

/// Chances for up to `N` outcomes, held as running totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights<const N: usize>([u16; N]);

impl<const N: usize> Weights<N> {
    pub fn new(weight_of: impl Fn(usize) -> u8) -> Self {
        let mut total = 0;
        Self(std::array::from_fn(|outcome| {
            total += u16::from(weight_of(outcome));
            total
        }))
    }

    pub fn of(&self, outcome: usize) -> u8 {
        (self.0[outcome] - outcome.checked_sub(1).map_or(0, |before| self.0[before])) as u8
    }

    /// An outcome, or `N` if none has any weight.
    #[inline]
    pub fn pick(&self, random: &mut Random) -> usize {
        let roll = random.below(self.0[N - 1].into()) as u16;
        self.0.iter().map(|&total| u16::from(total <= roll)).sum::<u16>().into()
    }
}

/// One thing that a spawner may drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    /// What a column with no spawner would get.
    Any,
    Kind(u8),
    /// A special, whose kind is picked as for `Any`.
    Special(Family),
}

const SPAWNS: [Spawn; 13] = {
    use Spawn::{Any, Kind, Special};
    [
        Any,
        Kind(1),
        Kind(2),
        Kind(3),
        Kind(4),
        Kind(5),
        Kind(6),
        Kind(7),
        Kind(8),
        Special(Family::Stripe),
        Special(Family::Bomb),
        Special(Family::Prism),
        Special(Family::Seeker),
    ]
};

/// What enters one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawner {
    weights: Weights<{ SPAWNS.len() }>,
    /// Whether it drops a parcel instead, whenever one is due.
    pub drops_parcels: bool,
}

impl Spawner {
    pub fn new(weight_of: impl Fn(Spawn) -> u8, drops_parcels: bool) -> Self {
        Self { weights: Weights::new(|outcome| weight_of(SPAWNS[outcome])), drops_parcels }
    }

    /// What it drops beside parcels, each with its weight.
    pub fn drops(&self) -> impl Iterator<Item = (Spawn, u8)> {
        let weights = (0..SPAWNS.len()).map(|outcome| self.weights.of(outcome));
        SPAWNS.into_iter().zip(weights).filter(|&(_, weight)| weight > 0)
    }
}

/// What drops into a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drops {
    /// How many kinds drop in.
    pub kinds: u8,
    /// The kinds' chances, unless they are equal.
    pub weights: Option<Weights<{ MAX_KINDS as usize }>>,
    /// A parcel is due while the board holds fewer than this, and fewer than the goal wants.
    pub parcels_at_once: u8,
    spawners: [Option<Spawner>; MAX_SIDE as usize],
}

impl Drops {
    pub fn uniform(kinds: u8) -> Self {
        let spawners = [None; MAX_SIDE as usize];
        Self { kinds, weights: None, parcels_at_once: 1, spawners }
    }

    pub fn set_spawner(&mut self, column: u32, spawner: Spawner) {
        self.spawners[column as usize] = Some(spawner);
    }

    /// Each spawner's column, and the spawner.
    pub fn spawners(&self) -> impl Iterator<Item = (u32, &Spawner)> {
        (0..).zip(&self.spawners).filter_map(|(column, spawner)| Some((column, spawner.as_ref()?)))
    }

    pub fn has_parcels(&self) -> bool {
        self.spawners().any(|(_, spawner)| spawner.drops_parcels)
    }

    /// The tile that drops into a cell.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn tile<const EXTENDED: bool>(
        &self,
        cell: Cells<impl Mask>,
        is_parcel_due: impl FnOnce() -> bool,
        random: &mut Random,
    ) -> Tile {
        if EXTENDED && let Some(spawner) = &self.spawners[cell.place().1 as usize] {
            if spawner.drops_parcels && is_parcel_due() {
                return Tile::PARCEL;
            }
            return self.spawn(spawner, random);
        }
        Tile::plain(self.kind::<EXTENDED>(random))
    }

    #[inline(always)]
    fn kind<const EXTENDED: bool>(&self, random: &mut Random) -> u8 {
        match &self.weights {
            Some(weights) if EXTENDED => weights.pick(random) as u8 + 1,
            _ => random.below(self.kinds.into()) as u8 + 1,
        }
    }

    fn spawn(&self, spawner: &Spawner, random: &mut Random) -> Tile {
        match SPAWNS[spawner.weights.pick(random)] {
            Spawn::Any => Tile::plain(self.kind::<true>(random)),
            Spawn::Kind(kind) => Tile::plain(kind),
            Spawn::Special(family) => {
                let members = family.members();
                match members[random.below(members.len() as u32) as usize] {
                    Special::Prism => Tile::PRISM,
                    special => Tile { kind: self.kind::<true>(random), special: Some(special) },
                }
            }
        }
    }
}
