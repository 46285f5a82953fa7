//! Each obstacle, alone and with each special, on drawn boards.

use super::{position, swap_of};
use crate::match3::board::{Cells, Damage};
use crate::match3::game::messages::Event;
use crate::match3::level::file::drawing;
use crate::match3::rules::{Position, Sink};
use crate::match3::{Level, Obstacle, Special, Table, Tile};
use crate::play::protocol::Slide;

/// A game on a drawn board. Unless its lines say otherwise, it wants many tiles of kind 7.
#[track_caller]
fn game(rows: &str, lines: &str) -> Table {
    let goal = if lines.contains("goal") { "" } else { "goal: 99 of kind 7" };
    let text = format!("version: 2\nmoves: 9\nkinds: 8\n{goal}\n{lines}\nboard: {rows}");
    Table::deal(&Level::from_code(&text).unwrap(), 0)
}

/// The same, even if a parcel on it could reach no exit.
fn unchecked_game(rows: &str, lines: &str) -> Table {
    let (mut table, drawn) = (game(&rows.replace('P', "A"), lines), position(rows));
    table.position.board = drawn.board;
    table.position.obstacles[Obstacle::Crate] = drawn.obstacles[Obstacle::Crate];
    Table::new(&table.rules, table.position, table.supply)
}

fn play(table: &mut Table, (from, to): (usize, usize)) -> Vec<Event> {
    let mut events = Vec::new();
    assert!(table.play_with_sink(swap_of(table, from, to), &mut events) > 0);
    events
}

/// The position that a swap's first clearing leaves, before any special is born.
fn cleared(table: &Table, (from, to): (usize, usize)) -> Position {
    struct First(Option<Position>);
    impl Sink for First {
        fn cleared(&mut self, position: &Position, _: Cells, _: &Damage, _: u32) {
            self.0.get_or_insert(*position);
        }
    }
    let mut first = First(None);
    table.clone().play_with_sink(swap_of(table, from, to), &mut first);
    first.0.expect("the swap clears")
}

#[track_caller]
fn check(before: &str, lines: &str, swap: (usize, usize), after: &str) {
    assert_eq!(drawing::of_board(&cleared(&game(before, lines), swap), "/"), after, "{before}");
}

/// The board after a swap's cascades if nothing drops in.
#[track_caller]
fn check_fall(before: &str, lines: &str, (from, to): (usize, usize), after: &str) {
    let mut table = game(before, lines);
    let swap = swap_of(&table, from, to);
    assert!(table.swaps().any(|known| known.cells() == swap.cells()));
    table.position.play(&table.rules, swap, None, &mut ());
    assert_eq!(drawing::of_board(&table.position, "/"), after);
}

fn can_swap(table: &Table, from: usize, to: usize) -> bool {
    table.clone().play(swap_of(table, from, to)) > 0
}

fn first_slides(events: &[Event]) -> Vec<(u32, u32)> {
    let slid = events
        .iter()
        .find_map(|it| if let Event::Slid { moves } = it { Some(moves) } else { None });
    slid.into_iter().flatten().map(|&Slide { from, to }| (from, to)).collect()
}

fn landings(events: &[Event]) -> Vec<u32> {
    let first_cascade = events.iter().take_while(|event| !matches!(event, Event::Cleared { .. }));
    let landing = |event: &Event| match *event {
        Event::Fired { cell, from: Some(_), .. } => Some(cell),
        _ => None,
    };
    first_cascade.filter_map(landing).collect()
}

/// Each special and combination as a board, a swap and the board that it leaves. It hits `X`, and
/// passes beside `Y`. Seekers land on the tiles of kind 7.
const BLASTS: [(&str, (usize, usize), &str); 15] = [
    ("1-126X/341Y5", (7, 2), "....X/342Y5"),
    ("1|12/341/5Y6/X65", (5, 2), ".../.42/.Y6/X65"),
    ("3456/1211*/456X/56Y4", (4, 5), "34../2.../45.X/56Y4"),
    ("@83/31X/248/Y56", (0, 1), "..3/31X/24./Y56"),
    ("3X56/11+21/5345/Y567", (7, 6), "3X56/...2/5.45/Y56."),
    ("12Y4/3-4-1X/1234", (4, 5), "1.Y4/...X/1.34"),
    ("1234Y/34512/51|2*3X/23451/45123", (11, 12), "1...Y/...../....X/...../4...3"),
    ("X23456/34561Y/56*1*234", (13, 14), "X....6/.....Y/.....4"),
    ("@1-3X/34Y6/2345", (0, 1), "...X/34Y6/2345"),
    ("@1*34/3X56/5Y42", (0, 1), "..34/.X56/5Y42"),
    ("@1+34/X456/5Y47", (0, 1), "..34/X456/5Y4."),
    ("@@3/4X6", (0, 1), ".../.X."),
    ("1+2+X4/3456/Y717/2374", (0, 1), "..X4/3.56/Y.1./23.4"),
    ("1+2-34/3456/Y612/7X45", (0, 1), "...4/3.56/Y612/.X.."),
    ("1+2*34/3456/Y612/4X75", (0, 1), "...4/3.56/Y.../4X.."),
];

#[test]
fn every_blast_takes_one_layer_of_what_it_hits_and_spares_what_it_passes() {
    // A crate, a vine, a chained tile, a chained bomb and a parcel, before and after a hit.
    for (thing, hit) in [("C", "B"), ("A", "."), ("V", "."), ("8&", "8"), ("8*&", "8*"), ("P", "P")]
    {
        for (before, swap, after) in BLASTS {
            let before = before.replace('X', thing).replace('Y', "B");
            let after = after.replace('X', hit).replace('Y', "B");
            let position = cleared(&unchecked_game(&before, ""), swap);
            assert_eq!(drawing::of_board(&position, "/"), after, "{before}");
        }
    }
}

#[test]
fn every_blast_cracks_one_of_three_layers_of_ice_but_not_under_a_crate_a_vine_a_chain_or_a_parcel()
{
    for (thing, layers) in [("8", 2), ("A", 3), ("V", 3), ("8&", 3), ("P", 3)] {
        for (before, swap, _) in BLASTS {
            let ice = before.replace(|it: char| "-|*+".contains(it), "");
            let ice = ice.replace(|it| it != 'X' && it != '/', "0").replace('X', "3");
            let table = unchecked_game(
                &before.replace('X', thing).replace('Y', "B"),
                &format!("ice: {ice}"),
            );
            assert_eq!(cleared(&table, swap).obstacles[Obstacle::Ice].total(), layers, "{before}");
        }
    }
}

#[test]
fn every_special_passes_through_a_portal_whole() {
    for tile in ["5-", "5|", "5*", "5+", "@", "P"] {
        let (before, after) =
            (format!("{tile}_12/6_13/4_21/__56"), format!("._{tile}2/._63/._42/__56"));
        check_fall(&before, "portal: 3,1 1,3", (11, 10), &after);
    }
}

#[test]
fn no_blast_passes_through_a_portal() {
    check("1|12/341/562", "portal: 3,1 1,3", (5, 2), ".../.42/.62");
}

#[test]
fn a_spawner_drops_each_special_into_its_own_column() {
    use Special::{Bomb, Column, Prism, Row, Seeker};

    let families: [(_, &[_]); 4] = [
        ("stripes", &[Row, Column]),
        ("bombs", &[Bomb]),
        ("prisms", &[Prism]),
        ("seekers", &[Seeker]),
    ];
    for (name, specials) in families {
        let events = play(&mut game("1121/3456", &format!("spawner: 2 drops {name}")), (3, 2));
        let Event::Dropped { tiles } = &events[3] else { panic!("{events:?}") };
        assert!(specials.contains(&tiles[1].special.unwrap()));
        assert_eq!((tiles[0].special, tiles[2].special), (None, None));
    }
}

#[test]
fn kinds_drop_and_are_dealt_by_their_weights() {
    let text = "version: 2\nmoves: 200\nkinds: 6\nweights: 4 2 2 2 2 1\ngoal: score 999999\n\
                spawner: 1 drops 3 any, 1 of kind 8";
    let (level, mut dealt, mut dropped) = (Level::from_code(text).unwrap(), [0; 9], [[0; 9]; 2]);
    for seed in 0..20 {
        let (mut table, mut events) = (Table::deal(&level, seed), Vec::new());
        table.tiles().flatten().for_each(|tile| dealt[usize::from(tile.kind)] += 1);
        while let Some(swap) = table.swaps().next() {
            table.play_with_sink(swap, &mut events);
        }
        for event in events {
            let Event::Dropped { tiles } = event else { continue };
            tiles
                .iter()
                .for_each(|it| dropped[usize::from(it.cell % 8 > 0)][usize::from(it.kind)] += 1);
        }
    }
    let share = |counts: [u32; 9], kind: usize| {
        f64::from(counts[kind]) / f64::from(counts.iter().sum::<u32>())
    };
    assert!(dealt[1] > dealt[2] && dealt[2] > dealt[6] && dealt[8] == 0, "{dealt:?}");
    assert!((share(dropped[0], 8) - 0.25).abs() < 0.03 && dropped[1][8] == 0, "{dropped:?}");
    assert!((share(dropped[1], 1) - 4.0 / 13.0).abs() < 0.02, "{dropped:?}");
    assert!((share(dropped[1], 6) - 1.0 / 13.0).abs() < 0.02, "{dropped:?}");
}

#[test]
fn a_special_of_any_kind_is_dealt_a_kind() {
    let level =
        Level::from_code("version: 2\nmoves: 9\ngoal: score 99\nboard: .*.../..../....").unwrap();
    let first = |seed| Table::deal(&level, seed).tiles().next().flatten().unwrap();
    assert!((0..20).all(|seed| first(seed).special == Some(Special::Bomb) && first(seed).kind > 0));
    assert!((0..20).any(|seed| first(seed).kind != first(0).kind));
}

#[test]
fn a_line_takes_one_layer_from_each_crate_or_vine_beside_it_and_none_at_a_corner() {
    check("C2V4/1121/AB3B", "", (7, 6), "B2.4/...2/.A3B");
    // Two lines touch this crate in one cascade.
    check("1121/2212/34C5", "", (2, 6), "..../..../34B5");
    check("B21/A13/B14", "", (2, 1), "A.2/..3/A.4");
}

#[test]
fn nothing_falls_through_a_crate_and_tiles_slide_in_beneath_it() {
    check_fall("3456/5C34/1121", "", (11, 10), ".4.6/3B54/5.32");
    let mut table = game("3456/5C34/1121", "");
    // The gap takes the tile on its left first.
    assert_eq!(first_slides(&play(&mut table, (11, 10))), [(4, 9)]);
    assert!(table.position.board.gaps.is_empty());
    assert_eq!(first_slides(&play(&mut game("3456/CC34/1121", ""), (11, 10))), [(6, 9)]);
}

#[test]
fn a_cell_that_nothing_can_reach_stays_empty_and_a_blast_still_cracks_its_ice() {
    let mut table = game("3436/5365/CCCC/1121", "ice: 0000/0000/0000/3000");
    play(&mut table, (15, 14));
    assert!(drawing::of_board(&table.position, "/").ends_with("/BBBC/...2"));
    table.position.board = position("1|121/5365/BBBC/...2").board;
    let table = Table::new(&table.rules, table.position, table.supply);
    assert_eq!(cleared(&table, (3, 2)).obstacles[Obstacle::Ice].total(), 1);
}

#[test]
fn a_chained_tile_counts_in_a_line_and_stays_when_its_chain_breaks() {
    check("11&21/3456", "", (3, 2), ".1.2/3456");
    assert_eq!(cleared(&game("11&21/3456", ""), (3, 2)).score, 2);
}

#[test]
fn a_chained_tile_neither_swaps_nor_falls() {
    let table = game("1121&/3416", "");
    assert!(!can_swap(&table, 3, 2) && can_swap(&table, 6, 2));
    check_fall("3456/56&34/1121", "", (11, 10), ".4.6/36&54/5.32");
}

#[test]
fn no_special_is_born_on_a_chained_cell() {
    let mut table = game("3546/11&21/5415/2328/6282", "");
    table.position.board.exchange(Cells::at(1, 2), Cells::at(2, 2));
    let lines = crate::match3::board::Lines::on(&table.position.board, false);
    let new_special =
        lines.new_specials(Cells::NONE, table.position.obstacles.held()).next().unwrap();
    assert_eq!((new_special.special, new_special.cell), (Special::Row, Cells::at(1, 0)));
}

#[test]
fn a_vine_grows_only_after_a_move_that_cut_none_and_spares_parcels_and_chains() {
    let rows = "1121_3P/3456_4V/5634_58&";
    let mut table = game(rows, "goal: vines");
    let events = play(&mut table, (3, 2));
    assert!(events.contains(&Event::Grew { from: 13, cell: 12, left: vec![2] }), "{events:?}");

    let mut table = game("1121_34/V456_4V/5634_58", "goal: vines");
    assert!(!play(&mut table, (3, 2)).iter().any(|event| matches!(event, Event::Grew { .. })));
    assert!(table.goals_left().eq([1]));
}

#[test]
fn a_level_is_lost_when_obstacles_leave_no_room_for_a_move() {
    let mut table = game("CCCC/1121", "");
    assert_eq!(play(&mut table, (7, 6)).last(), Some(&Event::Stuck));
    assert!(table.is_finished() && !table.is_won());

    let mut table = game("CCCC/1121", "goal: score 3");
    assert!(!play(&mut table, (7, 6)).contains(&Event::Stuck));
    assert_eq!((table.is_won(), table.moves_left()), (true, Some(8)));
}

#[test]
fn a_parcel_swaps_only_into_a_line_and_never_with_a_prism() {
    let table = game("11P1/34@6/5643", "");
    assert!(can_swap(&table, 2, 3) && !can_swap(&table, 1, 2) && !can_swap(&table, 2, 6));
}

#[test]
fn a_parcel_is_collected_at_an_exit_even_in_passing() {
    let mut table = game("3P45/1121", "goal: parcels");
    assert!(play(&mut table, (7, 6)).contains(&Event::Delivered { cells: vec![5], left: vec![0] }));
    assert!(table.is_won());
    check_fall("5P/31/41/12", "exits: 2,2", (6, 7), "5./3./4./2.");
    check_fall("34P56/51121", "exits: 2,4", (9, 8), "3...6/54P52");
}

#[test]
fn a_spawner_drops_parcels_while_the_goal_wants_more_and_the_board_has_room() {
    let dropped = |lines: &str| {
        let mut table = game("1121/3456/5634", &format!("spawner: 1 2 3 drops parcels\n{lines}"));
        play(&mut table, (3, 2));
        table.tiles().filter(|&tile| tile == Some(Tile::PARCEL)).count()
    };
    assert_eq!(dropped("goal: 5 parcels"), 1);
    assert_eq!(dropped("goal: 5 parcels\nparcels: 3"), 3);
    assert_eq!(dropped("goal: 2 parcels\nparcels: 3"), 2);
}

#[test]
fn a_portal_feeds_its_outlet_and_nothing_else_does() {
    check_fall("5_12/6_13/4_21", "portal: 3,1 1,3", (11, 10), "._52/._63/._42");
    let events = play(&mut game("5_12/6_13/4_21", "portal: 3,1 1,3"), (11, 10));
    let drops = events
        .iter()
        .filter_map(|it| if let Event::Dropped { tiles } = it { Some(tiles) } else { None });
    assert!(drops.flatten().take(3).all(|tile| tile.cell == 0));
}

#[test]
fn no_tile_slides_back_to_before_a_portal_so_a_fall_always_ends() {
    // Column 2 is fed by column 1, which a crate cuts off. Slides from 2 to 1 would go round for ever.
    let mut table = game("C3_5656/41_6565/51_3434/12_4343", "portal: 4,1 1,2");
    let events = play(&mut table, (21, 22));
    assert_eq!(first_slides(&events), []);
    assert_eq!(table.position.board.gaps.size(), 3);
}

#[test]
fn a_square_makes_a_seeker_only_where_a_level_says_so() {
    assert!(!can_swap(&game("1134/1215/3453/4534", ""), 6, 5));
    let born = |rows, swap| {
        let events = play(&mut game(rows, "seekers: yes"), swap);
        let Event::Born { cell, special, ref from, .. } = events[2] else { panic!("{events:?}") };
        (cell, special, from.len())
    };
    assert_eq!(born("113/121", (5, 4)), (4, Special::Seeker, 4));
    // A line of three goes with its square. A line of four or a crossing earns its own special.
    assert_eq!(born("113/121/414", (5, 4)), (4, Special::Seeker, 5));
    assert_eq!(born("1134/1211/4153", (9, 5)), (5, Special::Row, 6));
    assert_eq!(born("3143/1134/1211/4153", (13, 9)), (9, Special::Bomb, 7));
}

#[test]
fn a_seeker_flies_to_the_cell_that_helps_a_goal_most() {
    let landing =
        |lines| landings(&play(&mut game("11+21P/34563/A56&47/45V32/56425", lines), (3, 2)));
    assert_eq!(landing("goal: crates"), [10]);
    assert_eq!(landing("goal: chains"), [12]);
    assert_eq!(landing("goal: vines"), [17]);
    assert_eq!(landing("goal: ice\nice: 00000/00000/00000/10000/00000"), [15]);
    assert_eq!(landing("goal: parcels"), [9]);
    assert_eq!(landing("goal: 9 of kind 7"), [14]);
    assert_eq!(landing("goal: 9 of kind 7\ngoal: crates"), [10]);
    assert_eq!(landing("goal: score 99"), [17]);
}

#[test]
fn goals_count_specials_as_they_are_made_and_as_they_go_off() {
    let goals =
        "goal: make 5 stripes\ngoal: make 5 bombs\ngoal: fire 5 specials\ngoal: fire 5 bombs";
    assert_eq!(cleared(&game("2313/1121", goals), (2, 6)).goals.left, [4, 5, 5, 5]);
    assert_eq!(cleared(&game("1-123*/3415", goals), (6, 2)).goals.left, [5, 5, 3, 4]);
    assert_eq!(cleared(&game("1-2|34/3415", goals), (0, 1)).goals.left, [5, 5, 3, 5]);
}
