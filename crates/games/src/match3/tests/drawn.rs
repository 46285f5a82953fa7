//! Each special and combination, and faults that other programs have shipped, on drawn boards.

use super::oracle::Oracle;
use super::{drawn, swap_of};
use crate::match3::board::{Cells, Lines};
use crate::match3::game::messages::Event;
use crate::match3::level::file::drawing;
use crate::match3::rules::{Position, Power, deal};
use crate::match3::{Level, Table};

/// Swaps two cells, and draws the board as the first clearing leaves it, before anything falls.
fn first_clearing(rows: &str, from: usize, to: usize) -> (String, Vec<Power>) {
    let (mut table, mut events) = (drawn(rows), Vec::new());
    let mut board = table.position.board;
    let swap = swap_of(&table, from, to);
    board.exchange(swap.from, swap.to);
    assert!(table.play_with_sink(swap, &mut events) > 0);
    let (mut powers, frame) = (Vec::new(), board);
    let at = |cell| frame.cell(cell).unwrap();
    for event in events.into_iter().take_while(|event| !matches!(event, Event::Fell { .. })) {
        match event {
            Event::Fired { power, .. } => powers.push(power),
            Event::Cleared { cells, points, .. } => {
                assert_eq!(points as usize, cells.len());
                cells.into_iter().for_each(|cell| board.remove(at(cell)));
            }
            Event::Born { cell, kind, special, .. } => {
                board.put(at(cell), crate::match3::Tile { kind, special: Some(special) });
            }
            _ => {}
        }
    }
    (drawing::of_board(&Position { board, ..table.position }, "/"), powers)
}

#[track_caller]
fn check(before: &str, (from, to): (usize, usize), after: &str, powers: &[Power]) {
    assert_eq!(first_clearing(before, from, to), (after.to_owned(), powers.to_vec()));
}

#[test]
fn four_in_a_line_make_a_stripe_on_the_swapped_cell() {
    check("2313/1121", (2, 6), "2323/..1-.", &[]);
    check("3123/1211", (5, 1), "3223/.1-..", &[]);
    check("21/31/12/31", (4, 5), "2./3./21|/3.", &[]);
}

#[test]
fn an_l_a_t_and_a_cross_make_a_bomb_and_take_their_tails() {
    check("2134/3145/1211", (8, 9), "2.34/3.45/21*..", &[]);
    check("23145/11213/34145/45156", (2, 7), "23245/..1*.3/34.45/45.56", &[]);
    // The cross comes from a fall, so its bomb is born where the lines meet.
    let mut position = drawn("314/111/516").position;
    let board = &mut position.board;
    let new_specials: Vec<_> =
        Lines::on(board, false).new_specials(Cells::NONE, Cells::NONE).collect();
    board.remove(new_specials[0].from);
    assert_eq!((new_specials.len(), board.index(new_specials[0].cell)), (1, 4));
    assert_eq!(new_specials[0].special, crate::match3::Special::Bomb);
    assert_eq!(drawing::of_board(&position, "/"), "3.4/.../5.6");
}

#[test]
fn five_in_a_line_make_a_prism_whatever_crosses_them() {
    check("23145/11211", (2, 7), "23245/..@..", &[]);
    check("23145/11211/34145/45156", (2, 7), "23245/..@../34.45/45.56", &[]);
}

#[test]
fn one_swap_can_make_two_specials() {
    check("1121/2212", (2, 6), "..1-./..2-.", &[]);
}

#[test]
fn a_stripe_clears_its_row_or_its_column_across_holes() {
    check("1-12_5/34165", (7, 2), "..._./34265", &[Power::Row]);
    check("1|12/341/_56/678", (5, 2), ".../.42/_56/.78", &[Power::Column]);
}

#[test]
fn a_bomb_clears_the_three_by_three_around_it() {
    check("3456/11*21/4563/7878", (7, 6), "...6/...2/...3/7878", &[Power::Bomb]);
}

#[test]
fn a_prism_clears_the_kind_that_it_is_swapped_with() {
    check("@23/312/241", (0, 1), "..3/31./.41", &[Power::Prism]);
    check("@23/312/241", (3, 0), ".2./.12/241", &[Power::Prism]);
}

#[test]
fn two_stripes_clear_a_row_and_a_column() {
    check("1234/3-4-12/1234", (4, 5), "1.34/..../1.34", &[Power::Cross]);
}

#[test]
fn a_stripe_and_a_bomb_clear_three_rows_and_three_columns() {
    let before = "12345/34512/51|2*34/23451/45123";
    check(before, (11, 12), "1...5/...../...../...../4...3", &[Power::WideCross]);
}

#[test]
fn two_bombs_clear_five_by_five() {
    let before = "123456/345612/56*1*234/123456/345612/561234";
    check(before, (13, 14), ".....6/.....2/.....4/.....6/.....2/561234", &[Power::BigBomb]);
}

#[test]
fn a_prism_and_a_stripe_turn_a_kind_into_stripes() {
    let fired = [Power::PrismStripes, Power::Row, Power::Column];
    check("@1-34/3456/5671/2345", (0, 1), "..../345./567./234.", &fired);
}

#[test]
fn a_prism_and_a_bomb_turn_a_kind_into_bombs() {
    let fired = [Power::PrismBombs, Power::Bomb, Power::Bomb];
    check("@1*34/3456/5672/2341", (0, 1), "..34/..56/56../23..", &fired);
}

#[test]
fn two_prisms_clear_the_board() {
    check("@@3/4_6-", (0, 1), ".../._.", &[Power::TwoPrisms]);
}

#[test]
fn a_special_that_is_hit_fires_and_a_prism_takes_the_commonest_kind() {
    let fired = [Power::Row, Power::Column, Power::Prism];
    check("1-123|/4516/525@", (6, 2), "..../4.2./.2..", &fired);
}

#[test]
fn lines_on_the_last_row_and_column_clear_and_score_their_corner_once() {
    let mut table = drawn("2341/3421/2112/5671");
    table.rules.makes_specials = false;
    let mut events = Vec::new();
    table.play_with_sink(swap_of(&table, 15, 11), &mut events);
    assert!(matches!(events[1], Event::Cleared { points: 5, .. }));
    check("231/341/112/451", (11, 8), "23./34./..1*/452", &[]);
    check("2341/3411/1123", (6, 10), "2341/3421/...3", &[]);
    check("21/31/12", (4, 5), "2./3./2.", &[]);
}

#[test]
fn a_line_runs_neither_into_the_next_row_nor_through_a_hole() {
    for rows in ["23232323211/13232323232", "11_1", "1/1/_/1"] {
        let board = drawn(rows).position.board;
        assert!(Lines::on(&board, false).is_empty(), "{rows}");
    }
}

#[test]
fn tiles_fall_through_holes_and_refill_the_cells_under_them() {
    let mut table = drawn("5678/____/1121");
    table.play(swap_of(&table, 11, 10));
    let after = drawing::of_board(&table.position, "/");
    assert!(Oracle::of(&table).is_playable(), "{after}");
    let Table { mut position, rules, .. } = drawn("5678/____/1121");
    position.play(&rules, swap_of(&table, 11, 10), None, &mut ());
    assert_eq!(drawing::of_board(&position, "/"), "...8/____/5672");
}

#[test]
fn a_swap_without_a_line_swaps_back_and_draws_nothing() {
    let mut table = drawn("1123/4516");
    let (before, mut events) = (table.clone(), Vec::new());
    assert_eq!(table.play_with_sink(swap_of(&before, 4, 5), &mut events), 0);
    assert_eq!(table, before);
    assert_eq!(events, [Event::Swapped { from: 4, to: 5 }, Event::SwappedBack { from: 4, to: 5 }]);
}

#[test]
fn a_new_board_has_no_line_and_a_move_however_tight() {
    for (width, height, kinds) in [(8, 8, 8), (11, 11, 3), (4, 1, 8), (2, 3, 8), (3, 3, 3)] {
        let level = Level::rectangle(width, height, kinds).unwrap();
        assert!((0..40).all(|seed| Oracle::of(&Table::deal(&level, seed)).is_playable()));
    }
}

#[test]
fn a_reshuffle_moves_the_same_tiles() {
    let (mut table, mut events) = (drawn("1234/3412/1234*/3412"), Vec::new());
    let before = Oracle::of(&table);
    assert!(!before.is_playable());
    deal::reshuffle(&mut table.position, &table.rules, &mut table.supply, &mut events);
    let (after, [Event::Reshuffled { moves, .. }]) = (Oracle::of(&table), &events[..]) else {
        panic!("{events:?}");
    };
    let mut sources: Vec<_> = moves.iter().map(|slide| slide.from).collect();
    sources.sort();
    assert!(after.is_playable() && sources.into_iter().eq(0..16));
    assert!(moves.iter().all(|it| before.tiles[it.from as usize] == after.tiles[it.to as usize]));
}

#[test]
fn a_reshuffle_of_tiles_that_can_never_line_up_ends_in_a_new_deal() {
    let mut table = drawn("1234/5678");
    deal::reshuffle(&mut table.position, &table.rules, &mut table.supply, &mut ());
    assert!(Oracle::of(&table).is_playable());
}

#[test]
fn cascades_that_would_never_end_are_cut_short_on_a_playable_board() {
    let mut table = Table::deal(&Level::rectangle(11, 11, 3).unwrap().with_specials(), 1);
    let is_cut_short = |_| {
        let mut events = Vec::new();
        table.play_with_sink(table.swaps().next().unwrap(), &mut events);
        events.iter().any(|event| matches!(event, Event::Cleared { cascade: 100, .. }))
    };
    assert!((0..5000).any(is_cut_short));
    assert!(Oracle::of(&table).is_playable());
}

#[test]
fn a_swap_tells_what_it_cleared_even_when_the_score_can_rise_no_more() {
    let mut table = drawn("1123/4516");
    let (swap, mut topped) = (swap_of(&table, 6, 2), table.clone());
    topped.position.score = u32::MAX;
    assert_eq!(topped.play(swap), table.play(swap));
    assert_eq!(topped.score(), u32::MAX);
}
