//! `solve` and `verify` with every rule and input form.

use std::fs;

use predicates::str::contains;

use crate::runner::{fewest, run};

/// Button 0 changes both lights and button 1 only its own, so the matrix has a direction.
const FLIP_ID: &str = "2x1:d,8";
const BUTTON_LISTS: &str = "[#.#] (0,1) (1,2) (1) {4,4,4}\n[.#] (0) (0,1)\n";

#[test]
fn faults_of_other_solvers_are_absent() {
    for (board, options, presses) in [
        ("01000/00100/11000/00100/01110", "", None),
        ("010/110/011", "--goal 111/000/001", Some(5)),
        ("1/1/1/1/1/1/1", "", Some(3)),
        ("10", "", None),
        ("_1_/111/_1_", "", Some(1)),
        ("1_1/_1_/1_1", "", Some(5)),
        ("11/10", "--wrap", Some(1)),
        ("020/000", "--colours 4", Some(8)),
        ("200/000", "--colours 4", None),
        ("100/000/000", "--colors 6", Some(15)),
        ("22/22", "--colours 6", None),
    ] {
        assert_eq!(fewest(board, options), [presses], "{board} {options}");
    }
    run("solve --size 5 --json", "")
        .stdout(contains(r#""count":15,"proven_fewest":true,"lower_bound":15,"solutions":"4""#));
    run("solve --board 2x1:d,8", "").stdout("11\n");
    run("solve -", "#O#\nOOO\n#O#").code(2).stderr(contains("--lit '#' or --lit 'O'"));
}

#[test]
fn each_pattern_undoes_its_own_shape_in_one_press() {
    for (pattern, board) in [
        ("plus", "00000/00100/01110/00100/00000"),
        ("diagonal", "00000/01010/00100/01010/00000"),
        ("square", "00000/01110/01110/01110/00000"),
        ("knight", "01010/10001/00100/10001/01010"),
        ("row-column", "00100/00100/11111/00100/00100"),
        ("no-self", "00000/00100/01010/00100/00000"),
        ("110/010/000", "00000/01100/00100/00000/00000"),
    ] {
        run(&format!("solve - --pattern {pattern}"), board)
            .success()
            .stdout("00000\n00000\n00100\n00000\n00000\n");
    }
}

#[test]
fn a_size_goes_from_dark_to_ones_under_any_rules() {
    run("solve --size 3x1 --colours 3", "").stdout("010\n");
    run("solve --size 3x1 --wrap", "").stdout("001\n");
    run("solve --size 2 --pattern 1 --colours 5", "").stdout("11\n11\n");
    run("solve --size 2x1 --pattern 1 --colours 5 --goal 43", "").stdout("43\n");
}

#[test]
fn every_form_gives_the_same_presses() {
    for (text, options) in [
        (".#./###/.#.", ""),
        ("-x-\nxxx\n-x-", ""),
        ("#O#\nOOO\n#O#", " --lit O"),
        ("⬛\u{fe0f}🟨⬛\u{fe0f}\n🟨🟨🟨\n⬛\u{fe0f}🟨⬛\u{fe0f}", " --lit 🟨"),
        ("⬛⬜⬛/⬜⬜⬜/⬛⬜⬛", " --lit ⬜\u{fe0f}"),
        ("Level 1\n3 3\n0 1 0\n1 1 1\n0 1 0", ""),
        ("[[0,1,0],[1,1,1],[0,1,0]]", ""),
        ("P1 3 3 010111010", ""),
        ("020/222/020", " --colours 3"),
    ] {
        run(&format!("solve -{options}"), text).success().stdout("000\n010\n000\n");
    }
    run("solve --board _1_/111/_1_", "").stdout("_0_\n010\n_0_\n");
    run("solve - --wrap", &b"P4 3 1\n\xe0"[..]).stdout("001\n");
}

#[test]
fn goals_come_in_every_form() {
    for goal in ["on", "111", "###", "[[1,1,1]]", "[###]"] {
        run(&format!("solve --board 000 --colours 3 --goal {goal}"), "").stdout("010\n");
    }
    run("solve --board 000 --goal -", "Goal\nx x x").stdout("010\n");
    run("solve --board 000 --goal -xx", "").stdout("001\n");
    run("solve --board 0_0 --goal on", "").stdout("1_1\n");
    run("solve - --goal [.##]", "[#.#] (0,1) (1,2)").stdout("01\n");
    run("solve - --goal off", "[#.#] (0,1) (1,2)").stdout("00\n");
}

#[test]
fn several_puzzles_are_answered_in_order_with_the_highest_status() {
    run("solve -", BUTTON_LISTS)
        .success()
        .stdout("110\n11\n")
        .stderr(contains("puzzle 2, 2 buttons"));
    run("solve -", "11/10\n01/11").success().stdout("10\n00\n\n00\n01\n");
    run("solve - --json", "A first\n10\nA second\n1_").code(1).stdout(concat!(
        r#"{"solvable":false,"certificate":["11"]}"#,
        "\n",
        r#"{"solvable":true,"presses":["1_"],"count":1,"proven_fewest":true,"lower_bound":1,"solutions":"1"}"#,
        "\n"
    ));
    let mixed = format!("{BUTTON_LISTS}[#.] (0,1)\n{FLIP_ID}\n11\n10\n\n1_1/111");
    assert_eq!(fewest(&mixed, ""), [Some(2), Some(2), None, Some(2), Some(1), Some(2)]);
    assert_eq!(fewest("[21] (0) (0,1)\n2x1:d,8", "--colours 3"), [Some(2), Some(3)]);
    let slow = format!("10\nA large one\n{}", format!("{}\n", "1".repeat(159)).repeat(159));
    run("solve - --fewest --time-limit 0", slow).code(3);
}

#[test]
fn verify_judges_each_puzzle() {
    let verify = |presses| run("verify --board 11/10\n1_/11 --presses -", presses);
    verify("10\n00\n0_\n10").success().stdout("correct\ncorrect\n");
    verify("10/00\n00/01").code(1).stdout("correct\nwrong: the light at 1,1 misses the goal\n");
    verify("10\n00").code(2).stderr(contains("ends after 1 of 2 boards"));
    verify("10/00\n0_/10\n1").code(2).stderr(contains("line 3, column 1: more follows"));
    verify("10/00\n01/10").code(2).stdout("").stderr(contains("puzzle 2: row 1, column 2"));
}

#[test]
fn only_a_true_certificate_passes_for_one() {
    for (puzzle, grid) in
        [("10", "10"), ("11", "11"), ("10 --colours 3", "11"), ("11 --colours 3", "12")]
    {
        run(&format!("verify --presses - --board {puzzle}"), grid)
            .code(1)
            .stdout(contains("wrong"));
    }
    run("solve --board 10 --colours 3", "").code(1).stderr(contains("modulo 3"));
}

#[test]
fn an_image_shows_holes_as_unpressed() {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("presses.pbm");
    run(&format!("solve --board _1_/111 -o {}", image.display()), "").success();
    let image = fs::read(image).unwrap();
    assert_eq!(image, b"P4\n3 2\n\x00\x40");
    run("verify --board _1_/111 --presses -", image).success();
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    for (arguments, input, cause) in [
        ("solve -", "012\n300", "line 1, column 3: the digit 2 is too large for 2 colours"),
        ("solve - --colours 3", "012\n300", "needs --colours 4"),
        ("solve - --colours 11", "0", "2..=10"),
        ("solve - --pattern cross", "0", "a pattern is plus"),
        ("solve - --lit ab", "a", "one character"),
        ("solve - --lit 0", "0", "--goal on"),
        ("solve - --wrap", FLIP_ID, "--wrap does not apply"),
        ("solve - --pattern plus", BUTTON_LISTS, "--pattern does not apply"),
        ("solve - --first-row", "1_", "--first-row is for"),
        ("solve --size 3 --first-row --wrap", "", "--first-row is for"),
        ("verify --size 3 --first-row --colours 3 --presses -", "101", "--first-row is for"),
        ("solve - -o presses.pbm", BUTTON_LISTS, "an image holds one answer"),
        ("solve - --colours 3 -o presses.png", "2", "more than two colours"),
        ("solve - --goal 1_", "11", "the goal has holes"),
        ("solve - --goal 11", "1_", "column 2 of the goal"),
        ("solve - --goal 11/11", "11/10\n111/000", "puzzle 2: the goal is 2x2"),
        ("solve - --goal -", "1", "only one argument"),
        ("solve --size 4000000000 --wrap", "", "too large for the general solver"),
        ("solve --size 3000 --pattern row-column", "", "too large for the general solver"),
        ("solve -", "010\n111\n\n010\n111", "line 4, column 1: one board or several?"),
    ] {
        run(arguments, input).code(2).stdout("").stderr(contains(cause));
    }
}
