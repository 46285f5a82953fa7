//! An easier game that needs no search. A board that is lost even there is lost.
//!
//! In it a tile goes alone, as soon as it could link with any other of its kind, taken or not, with
//! each of the two anywhere between where it was and where it has slid to. If tiles are left over,
//! consider the first real move to take one of them: all are still there, so its path is free in
//! the easier game too, and its ends are within those ranges. So there is no such move.

use super::bars::Bars;
use super::table::{Slot, Table, Tile};

/// Whether the easier game clears these kinds. The table is left as it was.
pub fn clears(table: &mut Table, kinds: &[Vec<Tile>], bars: &Bars) -> bool {
    let highest = table.slots.clone();
    let mut waiting: Vec<(Tile, &[Tile])> =
        kinds.iter().flat_map(|kind| kind.iter().map(|&tile| (tile, &kind[..]))).collect();
    let mut taken = Vec::with_capacity(waiting.len());
    loop {
        let before = waiting.len();
        waiting.retain(|&(tile, kind)| {
            let mut partners = kind.iter().filter(|&&other| other != tile);
            let goes = partners.any(|&other| {
                bars.allow([tile, other]) && could_link(table, [tile, other], &highest)
            });
            if goes {
                table.take(tile);
                taken.push(tile);
            }
            !goes
        });
        if waiting.len() == before {
            break;
        }
    }
    taken.into_iter().for_each(|tile| table.put_back(tile));
    waiting.is_empty()
}

fn could_link(table: &mut Table, pair: [Tile; 2], highest: &[Slot]) -> bool {
    let [ones, others] = pair.map(|tile| table.slots[tile]..highest[tile] + 1);
    ones.rev().any(|one| others.clone().rev().any(|other| table.links_slots([one, other])))
}
