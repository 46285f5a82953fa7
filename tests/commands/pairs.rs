//! `pairs path`, `solve` and `deal`, checked against the rules as the manual states them.

use std::collections::HashMap;

use predicates::str::contains;

use crate::pairs_rules::Table;
use crate::runner::run;

const GRAVITIES: [&str; 9] = [
    "none",
    "down",
    "up",
    "left",
    "right",
    "in-vertical",
    "in-horizontal",
    "out-vertical",
    "out-horizontal",
];

fn printed(arguments: &str, input: &str) -> String {
    String::from_utf8(run(arguments, input).success().get_output().stdout.clone()).unwrap()
}

fn assert_solved(board: &str, inside: bool, gravity: &str) {
    let paths = if inside { " --inside" } else { "" };
    let moves = printed(&format!("pairs solve - --gravity {gravity}{paths}"), board);
    let mut table = Table::new(board, inside, gravity);
    moves.lines().for_each(|line| table.play(line));
    assert!(table.is_clear(), "{gravity}\n{board}");
}

#[test]
fn a_path_lists_its_ends_and_corners() {
    assert_eq!(printed("pairs path - 1,1 1,3", "700 0 700"), "1,1 1,3\n");
    assert_eq!(printed("pairs path - 2,2 1,1", "1 0/# 1"), "2,2 1,2 1,1\n");
    assert_eq!(printed("pairs path - 1,1 1,3", "1 2 1/3 2 3"), "1,1 0,1 0,3 1,3\n");
    assert_eq!(printed("pairs path - 1,2 3,2", "3 1/2 2/3 1"), "1,2 1,3 3,3 3,2\n");
}

#[test]
fn the_fewest_turns_beat_a_staircase() {
    let board = "0 0 0 0 0 / 1 0 2 2 0 / 2 0 0 2 0 / 2 2 0 0 1";
    assert_eq!(printed("pairs path - 2,1 4,5 --inside", board), "2,1 1,1 1,5 4,5\n");
    assert_eq!(printed("pairs path - --inside 4,5 2,1", board), "4,5 1,5 1,1 2,1\n");
}

#[test]
fn no_path_is_a_no_with_its_reason() {
    for (cells, reason) in [
        ("1,1 1,1", "a tile does not pair with itself"),
        ("1,1 2,1", "the tiles differ"),
        ("1,1 1,2", "one of the cells holds no tile"),
        ("2,2 1,1", "one of the cells holds no tile"),
        ("1,1 1,3 --inside", "no path of at most two turns joins the tiles"),
    ] {
        let refused = run(&format!("pairs path - {cells}"), "1 # 1/2 0 2");
        refused.code(1).stdout("").stderr(format!("no path: {reason}\n"));
    }
}

#[test]
fn a_cell_off_the_board_or_a_kind_without_a_partner_is_named() {
    for cell in ["2,1", "1,3", "0,1", "-1,2"] {
        let refused = run(&format!("pairs path - 1,1 {cell}"), "1 1");
        refused.code(2).stderr(contains(format!("cell {cell} is off the board")));
    }
    run("pairs path - 1,1 x", "1 1").code(2).stderr(contains("a cell is ROW,COLUMN"));
    let odd = "kind 700 has an odd number of tiles: 3";
    run("pairs solve -", "5 5 700 700 700").code(2).stdout("").stderr(contains(odd));
    run("pairs path - 1,1 1,2", "5 5 700 700 700").success().stderr(contains(odd));
}

#[test]
fn a_lost_board_has_no_solution() {
    run("pairs solve -", "1 2/2 1").code(1).stdout("").stderr(contains("no solution"));
    run("pairs solve - --inside", "1 # 1").code(1);
    assert_solved("1 # 1", false, "none");
    assert_solved("0 #", false, "none");
}

#[test]
fn gravity_acts_after_each_move_and_walls_stop_it() {
    // Once the 3s go, the left column falls and the crossed pairs meet.
    let board = "1 2/2 1/3 #/3 #";
    run("pairs solve - --inside", board).code(1);
    assert_solved(board, true, "down");
    assert_solved("3 3 #/1 0 1/# 0 #/2 0 2", true, "down");
}

#[test]
fn a_deal_is_cleared_under_its_own_rules() {
    for gravity in GRAVITIES {
        for (size, paths) in [("7x4", ""), ("6x5", " --inside")] {
            let board = printed(
                &format!("pairs deal --size {size} --gravity {gravity}{paths} --seed 1"),
                "",
            );
            assert_solved(&board, !paths.is_empty(), gravity);
        }
    }
}

#[test]
fn a_deal_has_four_of_a_kind_and_its_seed_repeats_it() {
    let counts = |options: &str| {
        let mut counts = HashMap::new();
        for tile in printed(&format!("pairs deal --seed 1 {options}"), "").split_whitespace() {
            *counts.entry(tile.parse::<u8>().unwrap()).or_insert(0) += 1;
        }
        (1..=counts.len() as u8).map(|kind| counts[&kind]).collect::<Vec<u32>>()
    };
    assert_eq!(counts("--size 18x8"), [4; 36]);
    assert_eq!(counts("--size 6x4"), [4; 6]);
    assert_eq!(counts("--size 6x4 --kinds 3"), [8; 3]);

    let unseeded = run("pairs deal --size 6x4", "").success().get_output().clone();
    let note = String::from_utf8(unseeded.stderr).unwrap();
    let seed = note.split_whitespace().last().unwrap();
    let board = printed(&format!("pairs deal --size 6x4 --seed {seed}"), "");
    assert_eq!(board.as_bytes(), unseeded.stdout);
    assert_eq!(board.lines().count(), 4);
    assert_ne!(printed("pairs deal --size 6x4", ""), board);
}

#[test]
fn a_deal_that_cannot_be_made_is_bad_usage() {
    for options in ["3x3", "100x2", "4294967296x2", "4 --kinds 0", "4 --kinds 9", "4 --gravity in"]
    {
        run(&format!("pairs deal --size {options}"), "").code(2).stdout("");
    }
}

#[test]
fn a_time_limit_that_comes_first_is_status_3() {
    let deal = printed("pairs deal --size 30x16 --seed 1 --gravity down", "");
    run("pairs solve - --gravity down --time-limit 0", deal).code(3).stdout("");
}
