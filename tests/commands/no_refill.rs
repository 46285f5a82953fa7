//! `gridlight match3 best` and `match3 solve` on texts.

use predicates::{prelude::*, str::contains};

use crate::runner::run;

#[test]
fn the_best_swaps_come_first_and_ties_in_reading_order() {
    run("match3 best -", "1 1 2 1 0 3 3 4 3 4 4 0 5 6 5 5")
        .success()
        .stdout("1,8 1,9 6\n1,3 1,4 3\n1,13 1,14 3\n")
        .stderr("16x1: 3 swaps; the best clears 6 of 14 tiles\n");
    run("match3 best - --json", "A / B / A / A")
        .success()
        .stdout("[{\"from\":[1,1],\"to\":[2,1],\"tiles\":3}]\n");
}

#[test]
fn a_cascade_counts_and_falls_through_a_wall() {
    run("match3 best -", "0 0 2 0 0 / 0 0 # 0 0 / 1 2 1 1 0").success().stdout("3,1 3,2 3\n");
    run("match3 best -", "0 0 2 0 / 0 2 # 0 / 1 2 1 1").success().stdout("3,1 3,2 6\n");
}

#[test]
fn a_board_with_no_swap_has_an_empty_list() {
    run("match3 best -", "1 1 0 1").success().stdout("").stderr(contains("no swap makes a line"));
    run("match3 best - --json", "1 1 # 1").success().stdout("[]\n");
}

#[test]
fn a_board_that_is_not_at_rest_is_taken_as_it_stands_with_a_warning() {
    run("match3 best -", "1 1 2 1 / 3 3 2 3 / # # 2 #")
        .success()
        .stderr(contains("warning: the board holds a line"));
    run("match3 solve -", "1 1 1").success().stdout("").stderr(contains("cleared in 0 swaps"));
    run("match3 solve -", "1 1 2 1 2 2").success().stderr(contains("warning").not());
}

#[test]
fn the_fewest_swaps_are_proven_or_shown_to_be_too_many() {
    let board = "1 1 2 1 2 2 # 3 3 4 3 4 4";
    for arguments in ["match3 solve -", "match3 solve - --moves 2"] {
        run(arguments, board)
            .success()
            .stdout("1,3 1,4\n1,10 1,11\n")
            .stderr("13x1: cleared in 2 swaps, proven fewest\n");
    }
    run("match3 solve - --moves 1", board)
        .code(1)
        .stdout("")
        .stderr(contains("in 1 swap or fewer"));
    run("match3 solve -", "1 1 2 1").code(1).stdout("").stderr(contains("no solution"));
}

#[test]
fn a_search_that_is_out_of_time_says_what_it_knows() {
    let row = |row: usize| (0..12).map(move |column| (1 + (row + column / 2) % 3).to_string());
    let rows: Vec<String> = (0..12).map(|index| row(index).collect()).collect();
    run("match3 solve - --digits --time-limit 0", rows.join("\n"))
        .code(3)
        .stderr(contains("at least"));
}

#[test]
fn the_options_of_a_picture_are_refused_for_a_text() {
    for option in ["--crop 0,0,9,9", "--corners 0,0,9,0,9,9,0,9", "--overlay unwritten.png"] {
        for (command, board) in [("match3 best", "1 2"), ("pairs solve", "1 1"), ("solve", "11")] {
            let refused = run(&format!("{command} - {option}"), board).code(2).stdout("");
            refused.stderr(contains("only to a picture"));
        }
    }
    run("match3 solve - --size 2x1", "1 2").code(2).stderr(contains("only to a picture"));
    run("solve - --lit dark", "11").code(2).stderr(contains("one character"));
}
