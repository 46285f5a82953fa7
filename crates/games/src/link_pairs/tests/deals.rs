//! Deals and shuffles, checked by playing them.

use super::*;
use crate::link_pairs::layouts::{DRAWINGS, Layout};
use crate::link_pairs::paths::are_neighbours;

fn deals(sizes: &[(u32, u32)]) -> impl Iterator<Item = Deal> {
    let rules = Gravity::all().flat_map(|gravity| [(gravity, false), (gravity, true)]);
    rules.flat_map(move |(gravity, inside_only)| {
        sizes.iter().map(move |&(width, height)| Deal {
            gravity,
            inside_only,
            ..Deal::new(width, height)
        })
    })
}

fn counts(board: &Board) -> Vec<usize> {
    let mut counts: Vec<_> = board.cells_by_kind().values().map(Vec::len).collect();
    counts.sort_unstable();
    counts
}

#[test]
fn every_deal_is_cleared_under_its_own_rules() {
    for deal in deals(&[(2, 1), (1, 12), (2, 2), (2, 32), (32, 3), (6, 10), (18, 8), (30, 16)]) {
        let (board, plan) = deal.draw("seed").unwrap();
        assert_eq!((board.gravity(), board.inside_only()), (deal.gravity, deal.inside_only));
        assert_eq!(plan.len() as u32, deal.width * deal.height / 2);
        assert!(clears(&board, &plan), "{deal:?}");
    }
}

#[test]
fn a_deal_has_four_of_a_kind_until_the_kinds_run_out() {
    let dealt = |width, height, kinds| {
        Deal { kinds, ..Deal::new(width, height) }.draw("").map(|(board, _)| counts(&board))
    };
    assert_eq!(dealt(3, 2, None), Ok(vec![2, 4]));
    assert_eq!(dealt(6, 10, None), Ok(vec![4; 15]));
    assert_eq!(dealt(18, 8, None), Ok(vec![4; 36]));
    assert_eq!(dealt(24, 12, None), Ok(vec![8; 36]));
    assert_eq!(dealt(30, 16, None), Ok([&[12; 12][..], &[14; 24]].concat()));
    assert_eq!(dealt(18, 8, Some(72)), Ok(vec![2; 72]));
    assert_eq!(dealt(18, 8, Some(73)), Err(BoardError::Kinds { kinds: 73, most: 72 }));
    assert_eq!(dealt(3, 3, None), Err(BoardError::OddCells(3, 3)));
    assert_eq!(dealt(u32::MAX, 2, None), Err(BoardError::Size(u32::MAX, 2)));
}

#[test]
fn deals_have_no_more_equal_neighbours_than_chance_within_a_fifth() {
    for deal in deals(&[(6, 4), (6, 10)]) {
        let (cells, boards) = (deal.width * deal.height, 100);
        let mut equal = 0.0;
        for seed in 0..boards {
            let (board, _) = deal.draw(&seed.to_string()).unwrap();
            let kinds = board.cells_by_kind();
            let twins = kinds.values().flat_map(|cells| pairs_among(cells));
            equal += twins
                .filter(|pair| are_neighbours(pair.map(|cell| board.padded_point(cell))))
                .count() as f64;
        }
        let edges = 2 * cells - deal.width - deal.height;
        let by_chance = f64::from(boards * edges * 3) / f64::from(cells - 1);
        assert!(equal < 1.2 * by_chance, "{deal:?}: {equal} against {by_chance}");
    }
}

#[test]
fn every_layout_is_dealt_and_shuffled_at_any_point_under_any_rules() {
    let mut random = Random::new(1);
    for (layout, name, _) in DRAWINGS {
        assert_eq!([layout.name(), name], [serde_json::json!(layout).as_str().unwrap(); 2]);
        for Deal { gravity, inside_only, .. } in deals(&[(0, 0)]) {
            let template = layout.template(inside_only).with_gravity(gravity);
            let kinds = Vec::from_iter(1..=deal::default_kinds(&template));
            let (mut board, _) = deal::fill(&template, &kinds, &mut random).unwrap();
            assert_eq!(Layout::of(&board), Some(layout));
            while board.pairs_left() > 0 {
                let (shuffled, plan) = deal::shuffle(&board, &mut random).unwrap();
                assert!(clears(&shuffled, &plan));
                assert_eq!(
                    (counts(&shuffled), shuffled.emptied()),
                    (counts(&board), board.emptied())
                );
                board = shuffled;
                for _ in 0..6 {
                    let mut legal: Vec<_> = board.legal_pairs().collect();
                    random.shuffle(&mut legal);
                    let Some(&pair) = legal.first() else { break };
                    board.link(pair).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_shuffle_never_gives_the_crossed_square() {
    for seed in 0..100 {
        let (shuffled, _) = deal::shuffle(&board("11/22", false), &mut Random::new(seed)).unwrap();
        assert_ne!(shuffled.cells()[0], shuffled.cells()[3]);
    }
}

#[test]
fn a_shuffle_keeps_to_the_same_cells_unless_it_cannot() {
    let cells = |board: &Board| board.tiles().map(|(cell, _)| cell).collect::<Vec<_>>();
    let (crossed, walled_off) = (board("120/210", false), board("1#0/0#1", true));
    for seed in 0..100 {
        for (board, stays) in [(&crossed, true), (&walled_off, false)] {
            let (shuffled, plan) = deal::shuffle(board, &mut Random::new(seed)).unwrap();
            assert!(clears(&shuffled, &plan));
            assert_eq!(cells(&shuffled) == cells(board), stays);
        }
    }
    let hopeless = deal::shuffle(&board("1#1", true), &mut Random::new(0));
    assert_eq!(hopeless, Err(BoardError::NoArrangement));
}
