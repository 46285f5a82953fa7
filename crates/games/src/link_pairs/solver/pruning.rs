//! Two ways for the depth-first search of Link Pairs to rule out moves without trying them:
//! pairs that it has forbidden, and a relaxation of the rules.

use super::search_board::{SearchBoard, Slot, Tile};

/// Pairs of tiles that no solution from the current position clears together. It is a stack: the
/// search adds a pair when it has ruled it out, and removes it when it backtracks.
pub struct ForbiddenPairs {
    /// For each tile, the tiles that it may not be paired with.
    partners: Vec<Vec<Tile>>,
    added: Vec<[Tile; 2]>,
}

impl ForbiddenPairs {
    pub fn new(tiles: usize) -> Self {
        Self { partners: vec![Vec::new(); tiles], added: Vec::new() }
    }

    pub fn allows(&self, [one, other]: [Tile; 2]) -> bool {
        !self.partners[one].contains(&other)
    }

    pub fn add(&mut self, [one, other]: [Tile; 2]) {
        self.partners[one].push(other);
        self.partners[other].push(one);
        self.added.push([one, other]);
    }

    pub fn len(&self) -> usize {
        self.added.len()
    }

    /// Removes all but the first `count` pairs.
    pub fn truncate(&mut self, count: usize) {
        for tile in self.added.drain(count..).flatten() {
            self.partners[tile].pop();
        }
    }
}

/// Whether the tiles of these kinds can be cleared under relaxed rules, which need no search. If
/// they cannot, the real game is lost too. The board is left as it was.
///
/// Under the relaxed rules a tile is removed alone, as soon as it could link with another tile of
/// its kind, even one that has been removed. Each of the two may be anywhere between where it
/// started and where it has slid to.
///
/// To see why a failure proves the real game lost, suppose that a real game takes one of the tiles
/// that are left over, and look at the first move that does. All the leftover tiles are still on
/// the board at that move. So its path is also free under the relaxed rules, and its two tiles are
/// within their ranges. The relaxed rules would then have removed that tile, which is a
/// contradiction.
pub fn clears_when_relaxed(
    search_board: &mut SearchBoard,
    kinds: &[Vec<Tile>],
    forbidden: &ForbiddenPairs,
) -> bool {
    let highest = search_board.slots.clone();
    let mut waiting: Vec<(Tile, &[Tile])> =
        kinds.iter().flat_map(|kind| kind.iter().map(|&tile| (tile, &kind[..]))).collect();
    let mut taken = Vec::with_capacity(waiting.len());
    loop {
        let before = waiting.len();
        waiting.retain(|&(tile, kind)| {
            let mut partners = kind.iter().filter(|&&other| other != tile);
            let goes = partners.any(|&other| {
                forbidden.allows([tile, other]) && could_link(search_board, [tile, other], &highest)
            });
            if goes {
                search_board.take(tile);
                taken.push(tile);
            }
            !goes
        });
        if waiting.len() == before {
            break;
        }
    }
    taken.into_iter().for_each(|tile| search_board.put_back(tile));
    waiting.is_empty()
}

/// Whether two tiles link from any of the slots between their `highest` and their current ones.
fn could_link(search_board: &mut SearchBoard, pair: [Tile; 2], highest: &[Slot]) -> bool {
    let [ones, others] = pair.map(|tile| search_board.slots[tile]..highest[tile] + 1);
    ones.rev().any(|one| others.clone().rev().any(|other| search_board.links_slots([one, other])))
}
