//! The beam, against the game's own rules and against trying every order of moves.

use std::collections::{BTreeSet, HashSet};

use gridlight_gf2::on_every_cpu;

use super::*;
use crate::link_pairs::tests::{clears, is_clearable, shuffled_board, small_board};
use crate::link_pairs::{Cell, Deal};

fn beam(board: &Board) -> Beam<'_> {
    Beam::new(board, &|| true).unwrap()
}

/// Up to 11 × 9 with many equal tiles, and in half of the boards a few walls.
fn crowded_board(gravity: Gravity, random: &mut Random) -> Board {
    let (width, height) = (1 + random.below(11), 2 + random.below(8));
    let pairs = (width * height / 2).saturating_sub(random.below(4)).max(1);
    let mut cells: Vec<_> = (0..2 * pairs).map(|tile| Cell::Tile(tile / 2 % 7 + 1)).collect();
    cells.resize((width * height) as usize, [Cell::Empty, Cell::Wall][random.below(2) as usize]);
    random.shuffle(&mut cells);
    Board::new(width, height, &cells, random.below(3) == 0).unwrap().with_gravity(gravity)
}

#[test]
fn a_layer_has_the_moves_that_the_rules_allow() {
    let mut random = Random::new(1);
    for gravity in Gravity::all().skip(1) {
        for _ in 0..60 {
            let start = crowded_board(gravity, &mut random);
            let (mut board, mut search_board) = (start.clone(), SearchBoard::new(&start));
            board.settle();
            // The positions of one game, in which any two equal tiles may go.
            let mut beam = beam(&start);
            let mut pairs = beam
                .geometry
                .kinds
                .iter()
                .flat_map(|tiles| tiles.as_chunks().0)
                .copied()
                .collect::<Vec<[Tile; 2]>>();
            random.shuffle(&mut pairs);
            let (mut layer, mut allowed) = (Positions::new(beam.geometry.tiles()), Vec::new());
            for pair in pairs {
                layer.push(&search_board.present);
                allowed.push(BTreeSet::from_iter(board.legal_pairs()));
                board =
                    board.with_cells(search_board.cells_of(pair).map(|cell| (cell, Cell::Empty)));
                board.settle();
                pair.into_iter().for_each(|tile| search_board.take(tile));
            }
            let mut found = vec![BTreeSet::new(); layer.len()];
            for made in beam.moves(&layer).unwrap() {
                search_board.set_present(layer.get(made.parent()));
                let [one, other] = search_board.cells_of(made.tiles());
                found[made.parent()].insert([one.min(other), one.max(other)]);
            }
            assert_eq!(found, allowed, "{start:?}");
        }
    }
}

#[test]
fn every_verdict_is_that_of_exhaustive_search() {
    let mut random = Random::new(2);
    for gravity in Gravity::all().skip(1) {
        let (mut cleared, mut lost_with_moves) = (0, 0);
        for _ in 0..600 {
            let board = small_board(gravity, &mut random);
            let is_clearable = is_clearable(&board, &mut HashSet::new());
            // The second run has room for few moves, and only the third has room for everything.
            for (width, max_moves) in [(1, 1000), (4, 3), (1 << 16, 1 << 20)] {
                match (Beam { max_moves, ..beam(&board) }).run(width).unwrap() {
                    Verdict::Cleared(plan) => assert!(clears(&board, &plan), "{board:?}"),
                    Verdict::Lost => assert!(!is_clearable, "{board:?}"),
                    Verdict::Unknown => assert!(width <= 4, "{board:?}"),
                }
            }
            cleared += u32::from(is_clearable);
            lost_with_moves += u32::from(!is_clearable && board.legal_pairs().count() > 1);
        }
        assert!(cleared > 20 && lost_with_moves > 20, "{gravity}: {cleared} {lost_with_moves}");
    }
}

#[test]
fn a_run_that_dropped_positions_never_says_lost() {
    let mut failures = 0;
    for seed in 0..100 {
        let deal = Deal { gravity: Gravity::Left, ..Deal::new(18, 8) };
        let (board, _) = deal.draw(&seed.to_string()).unwrap();
        match beam(&board).run(1).unwrap() {
            Verdict::Cleared(plan) => assert!(clears(&board, &plan)),
            Verdict::Lost => panic!("seed {seed}"),
            Verdict::Unknown => failures += 1,
        }
    }
    assert!(failures > 5, "{failures}");
}

#[test]
fn every_instruction_set_makes_the_same_moves() {
    for gravity in [Gravity::Right, Gravity::InHorizontal] {
        let (board, mut runs) = (shuffled_board(gravity, &mut Random::new(3)), Vec::new());
        on_every_cpu(|| {
            let mut beam = beam(&board);
            beam.run(50).unwrap();
            runs.push(beam.history);
        });
        assert!(runs[0].len() > 20 && runs.iter().all(|run| *run == runs[0]));
    }
}

#[test]
fn a_run_stops_when_it_is_told_to() {
    let board = shuffled_board(Gravity::Left, &mut Random::new(3));
    let mut beam = Beam::new(&board, &|| false).unwrap();
    assert_eq!(beam.run(10_000), Err(Stopped));
    assert!(beam.steps() < STEPS_PER_CHECK);
}
