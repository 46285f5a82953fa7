//! The Lights Out commands on plain rectangles.

use std::{
    fs,
    io::Read,
    process::{self, Stdio},
};

use assert_cmd::{Command, assert::Assert};
use predicates::str::contains;

use crate::runner::run as run_with_input;

const BINARY: &str = env!("CARGO_BIN_EXE_gridlight");

fn run(arguments: &str) -> Assert {
    run_with_input(arguments, "")
}

fn printed(arguments: &str) -> Vec<u8> {
    run(arguments).success().get_output().stdout.clone()
}

#[test]
fn solve_prints_a_grid_and_a_summary() {
    run("solve --size 3").success().stdout("101\n010\n101\n");
    run("solve --size 5").stderr(contains("15 presses, proven fewest; one of 4 solutions"));
    run("solve --size 3x1").stdout("010\n");
    run("solve --board 010/110/011 --goal 111/000/001").stderr(contains("5 presses"));
    run("solve --board 1/1/1/1/1/1/1").stderr(contains("3 presses"));
    run("solve --size 2 --goal OFF").stdout("00\n00\n");
    run("solve --board 00/00 --goal on").stdout("11\n11\n");
}

#[test]
fn slower_instructions_give_the_same_answer() {
    let arguments = "solve --size 400000 --first-row";
    let with = |instructions: &str| {
        let mut command = Command::new(BINARY);
        command.args(arguments.split(' ')).env("GRIDLIGHT_INSTRUCTIONS", instructions).assert()
    };
    let expected = printed(arguments);
    for instructions in ["avx2", "Portable"] {
        assert!(with(instructions).success().get_output().stdout == expected, "{instructions}");
    }
    with("sse2")
        .code(2)
        .stderr(contains("GRIDLIGHT_INSTRUCTIONS must be avx2 or portable, not sse2"));
}

#[test]
fn json_has_the_promised_shape() {
    run("solve --size 3 --json").stdout(concat!(
        r#"{"solvable":true,"presses":["101","010","101"],"count":5,"#,
        r#""proven_fewest":true,"lower_bound":5,"solutions":"1"}"#,
        "\n"
    ));
    run("solve --size 3 --json --first-row").stdout(contains(r#""presses":["101"],"count":5"#));
    run("solve --size 10000 --json --first-row").stdout(contains(r#""count":null"#));
    run("solve --size 79 --any --json").stdout(contains(r#""solutions":"2^64""#));
}

#[test]
fn an_unsolvable_board_gets_a_certificate() {
    run("solve --board 10").code(1).stdout("11\n").stderr(contains("no solution"));
    run("solve --board 10 --json")
        .code(1)
        .stdout("{\"solvable\":false,\"certificate\":[\"11\"]}\n");
    run("solve --board 01000/00100/11000/00100/01110").code(1);
}

#[test]
fn verify_accepts_what_solve_prints() {
    for (puzzle, search) in [
        ("--size 35", ""),
        ("--size 300x200", " --any"),
        ("--size 100000 --first-row", ""),
        ("--size 5 --first-row", " --fewest"),
        ("--board 0110/1001/1111 --first-row", ""),
    ] {
        let presses = printed(&format!("solve {puzzle}{search}"));
        let verify = format!("verify {puzzle} --presses -");
        run_with_input(&verify, presses.clone()).success().stdout("correct\n");

        let mut spoiled = presses;
        spoiled[0] ^= 1;
        run_with_input(&verify, spoiled).code(1).stdout(contains("wrong: the light at"));
    }
}

#[test]
fn files_are_read_as_editors_save_them() {
    let text = "\u{feff}My puzzle\r\n0;1;0\r\n1;1;1\r\n0;1;0\r\n\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16] {
        run_with_input("solve -", bytes).stdout("000\n010\n000\n");
    }
}

#[test]
fn a_fault_of_the_encoding_is_called_one() {
    let (comma_in_gbk, utf16_with_no_mark) = (b"1\xa3\xac1", b"1\0,\x001\0");
    for command in ["solve -", "match3 settle -", "match3 rate -", "replay -"] {
        for bytes in [&comma_in_gbk[..], utf16_with_no_mark] {
            run_with_input(command, bytes).code(2).stderr(contains("not plain text in UTF-8"));
        }
    }
}

#[test]
fn output_goes_to_a_file_and_nothing_else_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    command
        .current_dir(&folder)
        .args(["solve", "--size", "2", "-o", "presses.txt"])
        .assert()
        .success()
        .stdout("");
    assert_eq!(fs::read_to_string(folder.path().join("presses.txt")).unwrap(), "11\n11\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_proof_past_the_limits_is_not_begun() {
    run("solve --size 30719 --fewest --first-row").code(3).stderr(contains("too many solutions"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_text_is_refused_when_memory_runs_short() {
    let script = r#"ulimit -v 700000; exec "$0" solve /dev/zero"#;
    Command::new("sh").args(["-c", script, BINARY]).assert().code(2).stderr(contains("memory"));
}

#[test]
fn a_time_limit_gives_the_best_answer_so_far() {
    let answer = run("solve --size 159 --fewest --time-limit 0")
        .code(3)
        .stderr(contains("not proven fewest"));
    run_with_input("verify --size 159 --presses -", answer.get_output().stdout.clone()).success();
}

#[test]
fn the_answer_does_not_depend_on_the_threads() {
    assert_eq!(printed("solve --size 62 --threads 1"), printed("solve --size 62 --threads 3"));
}

#[test]
fn nullity_prints_a_b_file() {
    run("nullity 3..5").success().stdout("3 0\n4 4\n5 2\n");
    run("nullity 3..5 --wrap").stdout("3 4\n4 0\n5 8\n");
    run("nullity ３。。４").stdout("3 0\n4 4\n");
    run("nullity 79").stdout("79 64\n");
    run("nullity 2x1").stdout("2x1 1\n");
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("solve --size 0", "at least one row"),
        ("solve --size five", "N or WxH"),
        ("solve --size 1000000", "--first-row"),
        ("solve --board 010/11", "line 1, column 5: row 2 has 2 cells"),
        ("solve --board 01/?1", "line 1, column 4: unknown symbol '?'"),
        ("solve missing.txt", "cannot read missing.txt"),
        ("solve -", "standard input: line 1, column 1: there is no board"),
        ("solve --size 2 --goal 111", "the goal is 3x1, but the board is 2x2"),
        ("solve --size 2 --goal missing.txt", "a file that exists"),
        ("solve --size 2 -o missing/presses.txt", "cannot write missing/presses.txt"),
        ("solve --size 2 --time-limit soon", "number of seconds"),
        ("solve", "--size"),
        ("solve 010/111", "Did you mean --board 010/111?"),
        ("solve 6x4", "Did you mean --size 6x4?"),
        ("nullity 1-3", "a range A..B"),
        ("nullity 5..3", "runs upwards"),
    ] {
        run(arguments).code(2).stdout("").stderr(contains(cause));
    }
    run_with_input("verify --size 3 --presses -", "101")
        .code(2)
        .stderr(contains("add --first-row"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = process::Command::new(BINARY);
    let mut child = command
        .args(["solve", "--size", "2000", "--any"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
