//! Commands under a cap on memory or time.

use std::{
    fs,
    process::{Command, Stdio},
};

use predicates::str::contains;

use crate::runner::{run, verified_answers};

#[test]
fn a_deadline_ends_any_phase_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    // Each would go on for minutes, or for ever: reading, solving, or writing to a pipe that nobody reads.
    for job in [
        "solve - -o out.txt",
        "verify --size 5 --presses -",
        "solve --size 9000 --pattern knight --colours 6 -o out.txt",
        "nullity 1..100000000",
        "solve --size 2000 --any",
        &format!("solve --board {} -o out.txt", "01/11\n".repeat(3000)),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
        command.args(job.split(' ')).args(["--deadline", "0.3"]).current_dir(&folder);
        let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = pipes.spawn().unwrap();
        let _never_closed = process.stdin.take();
        assert_eq!(process.wait().unwrap().code(), Some(3), "{job}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{job}");
    }
}

#[test]
fn a_deadline_stops_a_search_and_changes_nothing_if_it_is_kept() {
    run("solve --size 131 --fewest --deadline 1", "").code(3).stderr(contains("--deadline"));
    run("fewest 131 --deadline 1", "").code(3);
    run("solve --size 3 --deadline 1000", "").success().stdout("101\n010\n101\n");
}

#[test]
fn a_wide_board_has_the_nullity_of_the_tall_one() {
    run("nullity 4000000000x5", "").success().stdout("4000000000x5 0\n");
    run("nullity 3999999999x5", "").success().stdout("3999999999x5 4\n");
}

#[test]
fn puzzles_that_are_read_again_get_the_same_answers_as_those_that_are_kept() {
    let four = "01/11\n111/101/111\n1000/0000/0000/0000\n1_/11\n";
    let (kept, read_again) = (verified_answers(four, ""), verified_answers(&four.repeat(300), ""));
    assert_eq!((kept.len(), read_again.len()), (4, 1200));
    assert!(read_again.chunks(4).all(|answers| answers == kept));

    let faulty = format!("{}[.#] (0) (1)\n", four.repeat(300));
    run("solve - --wrap", faulty).code(2).stdout("").stderr(contains("puzzle 1201: --wrap"));
}

#[cfg(target_os = "linux")]
mod under_ulimit {
    use assert_cmd::assert::Assert;

    use super::*;

    fn run_within(kibibytes: u32, arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
        let script = format!(r#"ulimit -v {kibibytes}; exec "$0" {arguments}"#);
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridlight")]).write_stdin(input).assert()
    }

    #[test]
    fn a_board_that_cannot_fit_is_refused_before_it_is_made() {
        for puzzle in ["--wrap", "--goal same", "--colours 3 --start 2"] {
            let refusal = run_within(700_000, &format!("solve --size 30000 {puzzle}"), "");
            refusal.code(2).stderr(contains("30000x30000 puzzle needs"));
        }
    }

    #[test]
    fn a_list_of_too_many_buttons_is_refused_while_it_is_read() {
        let refusal = run_within(200_000, "solve -", format!("[.#] {}", "(0) ".repeat(800_000)));
        refusal.code(2).stderr(contains("buttons in a list"));
    }

    #[test]
    fn what_cannot_fit_is_refused_with_its_cause() {
        let matrix = [b"P4\n16000 16000\n".to_vec(), vec![0x55; 16_000 * 2000]].concat();
        for (arguments, input, cause) in [
            ("--size 3x1000000 --wrap --colours 4", vec![], "3x1000000 puzzle needs"),
            ("--size 3x2000000 --pattern diagonal", vec![], "3x2000000 puzzle needs"),
            ("--size 700 --pattern row-column", vec![], "700x700 puzzle needs"),
            ("--matrix - --colours 9", matrix, "16000x16000 puzzle needs"),
            ("-", b"1\n".repeat(3_000_000), "a text of 3000000 lines needs"),
            ("--size 39500 -o /dev/null --threads 2", vec![], "39500x39500 grid needs"),
            ("--graph -", b"1 2\n".repeat(1_000_000), "this graph needs"),
            ("--size 5 --threads 1024", vec![], "work on 1024 threads needs"),
        ] {
            let refusal = run_within(200_000, &format!("solve --any {arguments}"), input).code(2);
            refusal.stderr(contains(cause)).stderr(contains("MiB is available under ulimit -v"));
        }
    }
}
