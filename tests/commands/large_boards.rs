//! Boards that are too large for elimination to be their method.

use std::fs;

use assert_cmd::Command;
use predicates::str::contains;

use crate::runner::{run, verified_answers};

#[test]
fn a_torus_past_2_to_the_24_cells_is_solved() {
    let puzzle = "--size 4100 --wrap --colours 3";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("presses.txt");
    let with_file = |arguments: String| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
        command.args(arguments.split(' ')).arg(&path).assert()
    };
    with_file(format!("solve {puzzle} -o")).success();
    with_file(format!("verify {puzzle} --presses")).success().stdout("correct\n");

    // One more press in the last corner is first seen across the top edge.
    let mut text = fs::read(&path).unwrap();
    let last = text.len() - 2;
    text[last] = b'0' + (text[last] - b'0' + 1) % 3;
    fs::write(&path, text).unwrap();
    with_file(format!("verify {puzzle} --presses")).code(1).stdout(contains("at 1,4100 "));
}

#[test]
fn singular_boards_get_presses_or_a_certificate() {
    let dark = format!("{}\n", "0".repeat(119)).repeat(119);
    let holed = dark.replacen("0\n0", "_\n0", 3);
    let text = [&dark, &holed].map(|board| format!("{board}\n{}\n", board.replacen('0', "1", 1)));
    for rules in ["--pattern square --colours 6", "--pattern no-self --colours 5 --goal same"] {
        let answers = verified_answers(&text.concat(), rules);
        let are_solvable: Vec<_> = answers.iter().map(|it| it["solvable"] == true).collect();
        assert_eq!(are_solvable, [true, false, true, false], "{rules}");
    }
}

#[test]
fn nullities_follow_their_formulas() {
    // `no-self` has a quiet pattern for each cell of a row, and `square` one for each row and column but one.
    run("nullity 2000 --pattern no-self --colours 7", "").success().stdout("2000 2000\n");
    run("nullity 2000 --pattern square --colours 10", "").success().stdout("2000 3999\n");
}
