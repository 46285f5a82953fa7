//! `gridlight fewest`, with its witnesses and checkpoints.

use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert};
use gridlight_lights::{Grid, Size, presses_from_first_row};
use predicates::{boolean::PredicateBooleanExt, str::contains};
use tempfile::{TempDir, tempdir};

/// Version 1 checkpoints: N = 65 after its lists and first join, and N = 39 with its proof complete.
const UNFINISHED: &[u8] = include_bytes!("../fixtures/65.v1.checkpoint");
const FINISHED: &[u8] = include_bytes!("../fixtures/39.v1.checkpoint");

/// The first findings for N = 123, which version 2 cuts into other units than version 1 did.
const LONG_V1: &[u8] = include_bytes!("../fixtures/123.v1.checkpoint");
const LONG_V2: &[u8] = include_bytes!("../fixtures/123.v2.checkpoint");

const B_FILE: &str = include_str!("../../docs/b075464.txt");

fn run(folder: &TempDir, arguments: &str) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_gridlight"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .assert()
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn read(folder: &TempDir, name: impl AsRef<Path>) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn prints_proven_values_with_witnesses() {
    let folder = tempdir().unwrap();
    run(&folder, "fewest 3..5").success().stdout("3 5\n4 4\n5 15\n");
    run(&folder, "fewest 1x7").success().stdout("1x7 3\n");
    run(&folder, "fewest 61 --witness best").success().stdout("61 1629\n");
    run(&folder, "verify --size 61 --presses best/61.txt").success();
    assert_eq!(read(&folder, "best/61.txt").iter().filter(|&&digit| digit == b'1').count(), 1629);
    run(&folder, "solve --size 61 --threads 3").stdout(read(&folder, "best/61.txt"));
}

#[test]
fn the_b_file_agrees_with_the_solver() {
    let terms = B_FILE.lines().map(|line| line.trim_start_matches("# "));
    let terms = Vec::from_iter(terms.filter(|line| line.starts_with(|c: char| c.is_ascii_digit())));
    assert_eq!(terms.len(), 200);
    // The sizes between these take from seconds up.
    for (first, last) in
        [(1, 78), (80, 94), (96, 122), (124, 130), (132, 134), (136, 158), (160, 190), (192, 200)]
    {
        run(&tempdir().unwrap(), &format!("fewest {first}..{last}"))
            .success()
            .stdout(terms[first - 1..last].join("\n") + "\n");
    }
}

#[test]
fn the_b_file_has_a_witness_for_each_hard_size() {
    for side in [123, 131, 159, 191] {
        let rest_of_line = |start: String| {
            let mut lines = B_FILE.lines().map(|line| line.trim_start_matches("# "));
            lines.find_map(|line| line.strip_prefix(&start)).unwrap()
        };
        let first_row = rest_of_line(format!("First row for {side}: "));
        let mut lights = Grid::lit(Size::square(side).unwrap());
        let first_row = first_row.chars().map(|digit| digit == '1').collect();
        let presses = presses_from_first_row(lights.clone(), &first_row);
        lights.press_all(&presses);
        assert_eq!(lights.count(), 0);
        let count = rest_of_line(format!("{side} ")).rsplit(' ').next().unwrap();
        assert_eq!(presses.count().to_string(), count);
    }
}

#[test]
fn out_of_time_prints_no_unproven_value() {
    let folder = tempdir().unwrap();
    run(&folder, "fewest 79..80 --time-limit 0 --witness .")
        .code(3)
        .stdout("")
        .stderr(contains("79: not proven; the fewest presses are from 1249 to "));
    run(&folder, "verify --size 79 --presses 79.txt").success();
}

#[test]
fn a_proof_stopped_after_every_batch_gives_the_same_witness() {
    let folder = tempdir().unwrap();
    let step =
        || run(&folder, "fewest 65 --checkpoint work --witness resumed --time-limit 0 --threads 1");
    let stops = (0..50).take_while(|_| step().get_output().status.code() == Some(3)).count();
    assert!((2..50).contains(&stops));
    step().success().stdout("65 1867\n");
    run(&folder, "fewest 65 --witness straight").success();
    assert_eq!(read(&folder, "resumed/65.txt"), read(&folder, "straight/65.txt"));
}

#[test]
fn version_1_checkpoints_open_even_with_a_torn_end() {
    for len in [UNFINISHED.len(), UNFINISHED.len() - 3, UNFINISHED.len() / 2, 39, 5] {
        let folder = folder_with("65.checkpoint", &UNFINISHED[..len]);
        fs::write(folder.path().join("65.checkpoint.draft"), "left by a kill").unwrap();
        run(&folder, "fewest 65 --checkpoint . --time-limit 0 --threads 1");
        run(&folder, "fewest 65 --checkpoint .").success().stdout("65 1867\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
    let folder = folder_with("39.checkpoint", FINISHED);
    run(&folder, "fewest 39 --checkpoint . --time-limit 0").success().stdout("39 561\n");
}

#[test]
fn zeros_from_a_power_cut_cost_only_the_entries_that_they_replace() {
    let after_a_step = |bytes: &[u8]| {
        let folder = folder_with("65.checkpoint", bytes);
        run(&folder, "fewest 65 --checkpoint . --time-limit 0 --threads 1")
            .stderr(contains("damaged").not());
        read(&folder, "65.checkpoint")
    };
    for len in [UNFINISHED.len(), UNFINISHED.len() / 2, 45, 39, 0] {
        let whole = &UNFINISHED[..len];
        assert!(after_a_step(&[whole, &[0; 100_000]].concat()) == after_a_step(whole), "{len}");
    }
}

#[test]
fn version_1_checkpoints_of_other_rules_open_whether_or_not_their_units_are_still_needed() {
    let tiling = include_bytes!("../fixtures/12-a0d218893055.v1.checkpoint");
    let folder = folder_with("12-a0d218893055.checkpoint", tiling);
    run(&folder, "fewest 12 --pattern square --wrap --checkpoint .").success().stdout("12 16\n");
    assert!(read(&folder, "12-a0d218893055.checkpoint").len() < tiling.len());

    let begun = include_bytes!("../fixtures/17-a0f686a85408.v1.checkpoint");
    let folder = folder_with("17-a0f686a85408.checkpoint", begun);
    run(&folder, "fewest 17 --pattern row-column --checkpoint . --time-limit 0 --threads 1")
        .code(3);
    let resumed = read(&folder, "17-a0f686a85408.checkpoint");
    assert!(resumed.len() > begun.len() && resumed.starts_with(begun));
}

#[test]
fn a_long_search_goes_on_from_either_version() {
    let after_steps = |bytes: &[u8], steps: usize| {
        let folder = folder_with("123.checkpoint", bytes);
        for _ in 0..steps {
            run(&folder, "fewest 123 --checkpoint . --time-limit 0 --threads 1").code(3);
        }
        read(&folder, "123.checkpoint")
    };
    assert_eq!(after_steps(LONG_V2, 1), after_steps(b"", 3));
    let resumed = after_steps(LONG_V1, 1);
    assert!(resumed.len() > LONG_V1.len() && resumed.starts_with(LONG_V1));
    assert_eq!(after_steps(b"gridlight checkpoint 1\nall lights 123x123\n", 2), LONG_V2);
}

#[test]
fn a_wrong_checkpoint_is_refused_by_name_and_left_alone() {
    let [damaged, overlong] = [1000, 43].map(|place| {
        let mut bytes = UNFINISHED.to_vec();
        bytes[place] ^= 1;
        bytes
    });
    let relabelled = [b"gridlight checkpoint 1\nall lights 61x61\n", &UNFINISHED[40..]].concat();
    for (side, bytes, cause) in [
        (65, &damaged[..], "damaged at byte 40"),
        (65, &overlong[..], "length is wrong"),
        (65, FINISHED, "all lights 39x39"),
        (65, b"gridlight checkpoint 2\n", "checkpoint 2"),
        (61, &relabelled, "another search"),
    ] {
        let name = format!("{side}.checkpoint");
        let folder = folder_with(&name, bytes);
        run(&folder, &format!("fewest {side} --checkpoint ."))
            .code(2)
            .stderr(contains(&name))
            .stderr(contains(cause));
        assert_eq!(read(&folder, name), bytes);
    }
}

#[test]
fn a_checkpoint_serves_one_search_at_a_time() {
    let folder = folder_with("39.checkpoint", FINISHED);
    let file = fs::File::open(folder.path().join("39.checkpoint")).unwrap();
    file.lock().unwrap();
    run(&folder, "fewest 39 --checkpoint .").code(2).stderr(contains("another search is using it"));
}
