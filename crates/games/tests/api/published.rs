//! The tile rules on the published examples of four judges, and Lights Out on games of Flip, all
//! found in `$GRIDLIGHT_DATA`.

use std::path::PathBuf;
use std::{env, fs};

use gridlight_games::{link_pairs, match3, puzzle_id};
use gridlight_lights::{ReadOptions, read_puzzles, read_tiles};
use serde_json::json;

use crate::page::Page;

fn data() -> PathBuf {
    env::var_os("GRIDLIGHT_DATA").expect("GRIDLIGHT_DATA is not set").into()
}

fn read(name: &str) -> String {
    fs::read_to_string(data().join("tiles").join(name)).unwrap()
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split_whitespace().map(|word| word.parse().unwrap())
}

fn take<const N: usize>(numbers: &mut impl Iterator<Item = u32>) -> [u32; N] {
    std::array::from_fn(|_| numbers.next().unwrap())
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn csp_201512_2_lines_clear_once() {
    for name in ["csp201512_2_sample1", "csp201512_2_sample2"] {
        let board = |end| read_tiles(&read(&format!("{name}.{end}")), 50).unwrap();
        let mut rows = board("in");
        match3::clear_lines(&mut rows);
        assert_eq!(rows, board("out"));
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn hdu_1175_pairs_link_inside_the_board() {
    let input = read("hdu1175_sample.in");
    let mut input = numbers(&input);
    let mut answers = String::new();
    while let [height @ (1..), width] = take(&mut input) {
        let cells: Vec<_> =
            input.by_ref().take((width * height) as usize).map(Into::into).collect();
        let board = link_pairs::Board::new(width, height, &cells, true).unwrap();
        for _ in 0..input.next().unwrap() {
            let [row, column, other_row, other_column] = take(&mut input).map(|place| place - 1);
            let path = board.path([row * width + column, other_row * width + other_column]);
            answers += if path.is_ok() { "YES\n" } else { "NO\n" };
        }
    }
    assert_eq!(answers, read("hdu1175_sample.out"));
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn poj_1101_pairs_link_exactly_within_three_segments() {
    for name in ["sample", "two_boards", "detour1", "detour2"] {
        let input = read(&format!("poj1101_{name}.in"));
        let mut lines = input.lines();
        let mut segments = Vec::new();
        while let [width @ (1..), height] = take(&mut numbers(lines.next().unwrap())) {
            let rows = lines.by_ref().take(height as usize);
            let tiles: Vec<_> =
                rows.flat_map(str::bytes).map(|cell| u32::from(cell == b'X').into()).collect();
            let board = link_pairs::Board::new(width, height, &tiles, false).unwrap();
            while let [x @ (1..), y, other_x, other_y] = take(&mut numbers(lines.next().unwrap())) {
                let path =
                    board.path([(y - 1) * width + x - 1, (other_y - 1) * width + other_x - 1]);
                segments.push(path.ok().map(|path| path.len() - 1));
            }
        }
        let expected: Vec<_> = read(&format!("poj1101_{name}.out"))
            .lines()
            .filter(|line| line.starts_with("Pair"))
            .map(|line| line.split(' ').nth(2)?.parse().ok().filter(|&count: &usize| count <= 3))
            .collect();
        assert_eq!(segments, expected, "{name}");
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn auto_complete_wins_games_of_flip_in_the_fewest_presses() {
    let games = fs::read_to_string(data().join("lights/flip_ids.txt")).unwrap();
    assert_eq!(games.lines().count(), 10);
    for game in games.lines() {
        let words: Vec<_> = game.split(' ').collect();
        let id = puzzle_id::encode(&read_puzzles(words[1], &ReadOptions::default()).unwrap()[0]);
        let mut page = Page::start("lights", json!({"puzzle": id}));
        page.ask_for("auto_finish");
        assert_eq!(page.reply["status"], "won");
        assert_eq!(page.view()["presses"].to_string(), words[2]);
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn leetcode_723_settles_in_two_rounds() {
    let board = |end| read_tiles(&read(&format!("leetcode723_example1.{end}")), 50).unwrap();
    let mut rows = board("in");
    assert_eq!(match3::settle(&mut rows), [9, 16]);
    assert_eq!(rows, board("out"));
}
