//! `gridlight fewest`, with its witnesses and checkpoints.

use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert};
use predicates::str::contains;
use tempfile::{TempDir, tempdir};

/// Version 1 checkpoints: N = 65 after its lists and first join, and N = 39 with its proof complete.
const UNFINISHED: &[u8] = include_bytes!("../fixtures/65.v1.checkpoint");
const FINISHED: &[u8] = include_bytes!("../fixtures/39.v1.checkpoint");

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
