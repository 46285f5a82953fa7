//! The Atlas's jobs, against a plain chase.

use gridlight_games::{Error, ErrorCode, JobReply, Jobs};
use gridlight_lights::{Stage, Stopped, Unwatched};
use serde_json::{Value, json};

fn run(jobs: &Jobs, request: Value) -> Result<JobReply, Error> {
    jobs.run(request.to_string().as_bytes(), &Unwatched)
}

fn tile(size: usize, step: usize, [top, left, width, height]: [usize; 4]) -> Value {
    json!({"tile": {
        "size": size, "step": step, "top": top, "left": left, "width": width, "height": height
    }})
}

fn samples(jobs: &Jobs, size: usize, step: usize, place: [usize; 4]) -> Vec<Vec<bool>> {
    let Ok(JobReply::Bytes(bytes)) = run(jobs, tile(size, step, place)) else {
        panic!("no tile at {place:?} of {size}");
    };
    let width = place[2];
    let unpack = |row: &[u8]| (0..width).map(|x| row[x / 8] >> (x % 8) & 1 == 1).collect();
    bytes.chunks(width.div_ceil(8)).map(unpack).collect()
}

/// Chases the first row that the tiles show, and checks that it lights the board.
fn chase(jobs: &Jobs, size: usize) -> Vec<Vec<bool>> {
    let piece = |left| samples(jobs, size, 1, [0, left, 1024.min(size - left), 1]).concat();
    let first = (0..size).step_by(1024).flat_map(piece).collect();
    let mut rows = vec![vec![false; size], first];
    for y in 1..=size {
        let at = |x: usize| rows[y].get(x) == Some(&true);
        let dark = |x: usize| !(rows[y - 1][x] ^ at(x.wrapping_sub(1)) ^ at(x) ^ at(x + 1));
        rows.push((0..size).map(dark).collect());
    }
    assert_eq!(rows.pop(), Some(vec![false; size]), "size {size}");
    rows.split_off(1)
}

#[test]
fn tiles_equal_a_plain_chase() {
    let jobs = Jobs::default();
    for size in (1..=35).chain([63, 64, 65, 255, 1025, 2047, 2159]) {
        let presses = chase(&jobs, size);
        for step in (0..=size.ilog2()).map(|power| 1 << power) {
            let across = size / step;
            for (top, left) in [(0, 0), (across / 2, across / 3), (across - 1, across - 1)] {
                let (width, height) = (1024.min(across - left), 300.min(across - top));
                let cells = |skipped, count| (1..=count).map(move |n| (skipped + n) * step - 1);
                let row = |y: usize| cells(left, width).map(|x| presses[y][x]).collect();
                let chased: Vec<Vec<bool>> = cells(top, height).map(row).collect();
                let drawn = samples(&jobs, size, step, [top, left, width, height]);
                assert!(drawn == chased, "size {size}, step {step}, top {top}");
            }
        }
    }
}

#[test]
fn facts_call_a_count_the_fewest_only_when_it_is_proven() {
    let jobs = Jobs::default();
    let facts = |size: usize| match run(&jobs, json!({"facts": {"size": size}})) {
        Ok(JobReply::Json(facts)) => serde_json::from_str::<Value>(&facts).unwrap(),
        other => panic!("{other:?}"),
    };
    for (size, nullity, fewest) in
        [(7, 0, Some(33)), (5, 2, Some(15)), (19, 16, Some(141)), (239, 94, None)]
    {
        let presses = chase(&jobs, size).concat().into_iter().filter(|&p| p);
        let expected = json!({"nullity": nullity, "presses": presses.count(), "fewest": fewest});
        assert_eq!(facts(size), expected);
    }
    let uncounted = json!({"nullity": 0, "presses": null, "fewest": null});
    assert_eq!(facts(65_535), uncounted);
}

#[test]
fn bad_requests_name_their_fault() {
    let most = u32::MAX as usize;
    for (request, fault) in [
        (json!({"facts": {"size": 0}}), "size: 0 is not from 1 to"),
        (json!({"facts": {"size": 10_000_001}}), "1 to 10000000"),
        (json!({"facts": {"size": -1}}), "request.facts.size"),
        (json!({"map": {}}), "unknown variant `map`"),
        (tile(9, 0, [0, 0, 1, 1]), "power of two"),
        (tile(9, 3, [0, 0, 1, 1]), "power of two"),
        (tile(9, 16, [0, 0, 1, 1]), "beyond"),
        (tile(9, 2, [0, 1, 4, 4]), "beyond"),
        (tile(9, 1 << 31, [most, most, 2, 2]), "beyond"),
        (tile(9, 1, [0, 0, 0, 1]), "width: 0"),
        (tile(5000, 1, [0, 0, 1, 1025]), "height: 1025"),
    ] {
        let error = run(&Jobs::default(), request).unwrap_err();
        assert!(error.message.contains(fault), "{error}");
    }
}

#[test]
fn a_stopped_job_spoils_no_later_one() {
    let (jobs, request) = (Jobs::default(), tile(100_000, 4, [9, 9, 64, 64]));
    for at in [Stage::Solving, Stage::Drawing] {
        let stop = |stage, _| if stage == at { Err(Stopped) } else { Ok(()) };
        let error = jobs.run(request.to_string().as_bytes(), &stop).unwrap_err();
        assert_eq!(error.code, ErrorCode::Stopped);
    }
    let fresh = run(&Jobs::default(), request.clone()).unwrap();
    assert_eq!(run(&jobs, request), Ok(fresh));
}
