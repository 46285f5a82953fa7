//! The commands against published puzzles, which are not part of the project.

#[path = "commands/runner.rs"]
mod runner;

use std::{env, fs, path::Path};

use predicates::str::contains;
use runner::{fewest, run, verified_answers};

fn data(name: &str) -> String {
    let folder = env::var_os("GRIDLIGHT_DATA").expect("GRIDLIGHT_DATA names the data folder");
    fs::read_to_string(Path::new(&folder).join("lights").join(name)).unwrap()
}

fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().map(|line| line.split_whitespace().collect()).collect()
}

/// Compares the fewest presses of the puzzles in one column with the numbers in another.
fn assert_fewest(rows: &[Vec<&str>], [puzzle, presses]: [usize; 2], options: &str) {
    let puzzles: Vec<&str> = rows.iter().map(|row| row[puzzle]).collect();
    let expected: Vec<_> = rows.iter().map(|row| Some(row[presses].parse().unwrap())).collect();
    assert_eq!(fewest(&puzzles.join("\n"), options), expected, "{puzzles:?}");
}

fn press_rows(answer: &serde_json::Value) -> Vec<String> {
    serde_json::from_value(answer["presses"].clone()).unwrap()
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn all_1050_levels_meet_their_minimums() {
    let text = data("levels_5x5.tsv");
    let levels = &table(&text)[1..];
    assert_eq!(levels.len(), 1050);
    assert_fewest(levels, [2, 3], "");
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn all_33_variants_take_their_fewest_presses() {
    let text = data("variants.tsv");
    let variants = &table(&text)[1..];
    assert_eq!(variants.len(), 33);
    for alike in variants.chunk_by(|a, b| a[..2] == b[..2]) {
        let rule = match alike[0][0] {
            "torus" => "--wrap".into(),
            pattern => format!("--pattern {pattern}"),
        };
        assert_fewest(alike, [2, 3], &format!("{rule} --colours {}", alike[0][1]));
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn all_10_flip_games_take_their_fewest_presses() {
    let text = data("flip_ids.txt");
    let games = table(&text);
    assert_eq!(games.len(), 10);
    assert_fewest(&games, [1, 2], "");
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn poj_1222_gets_the_judges_grids() {
    let (input, output) = (data("judges/poj1222.in"), data("judges/poj1222.out").replace(' ', ""));
    let output: Vec<_> = output.lines().collect();
    let grids: Vec<_> = verified_answers(&input, "").iter().map(press_rows).collect();
    assert_eq!(grids, output.chunks(6).map(|case| &case[1..]).collect::<Vec<_>>());
    assert_eq!(grids.len(), 2);
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn poj_3279_gets_the_judges_choice_among_ties() {
    run("solve -", data("judges/poj3279.in"))
        .success()
        .stdout(data("judges/poj3279.out").replace(' ', ""));
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn uva_10309_gets_the_judges_counts_once_told_what_is_lit() {
    let input = data("judges/uva10309.in");
    let expected: Vec<Option<u64>> =
        table(&data("judges/uva10309.out")).iter().map(|row| row[1].parse().ok()).collect();
    assert_eq!(fewest(&input, "--lit O"), expected);
    run("solve -", input).code(2).stderr(contains("--lit"));
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn advent_of_code_machines_get_the_judges_counts() {
    let expected: Vec<Option<u64>> =
        data("judges/aoc2025_day10.out").lines().map(|line| line.parse().ok()).collect();
    assert_eq!(fewest(&data("judges/aoc2025_day10.in"), ""), expected);
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn the_hdu_1175_pairs_link_as_published() {
    let input = data("../tiles/hdu1175_sample.in");
    let (mut lines, mut answers) = (input.lines(), String::new());
    while let Some(header) = lines.next().filter(|&line| line != "0 0") {
        let rows: Vec<_> = lines.by_ref().take(table(header)[0][0].parse().unwrap()).collect();
        let queries = lines.next().unwrap().parse().unwrap();
        for query in lines.by_ref().take(queries) {
            let cells: Vec<_> = table(query)[0].chunks(2).map(|cell| cell.join(",")).collect();
            let arguments = format!("pairs path - {} --inside", cells.join(" "));
            let status =
                run(&arguments, format!("{header}\n{}", rows.join("\n"))).get_output().status;
            answers += ["YES\n", "NO\n"][status.code().unwrap() as usize];
        }
    }
    assert_eq!(answers, data("../tiles/hdu1175_sample.out"));
}

/// The judge allows any number of segments. Three are the two turns of Link Pairs.
#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn the_poj_1101_paths_have_the_published_segments() {
    for name in ["sample", "two_boards", "detour1", "detour2"] {
        let [input, output] =
            ["in", "out"].map(|end| data(&format!("../tiles/poj1101_{name}.{end}")));
        let mut published =
            table(&output).into_iter().filter(|words| words.first() == Some(&"Pair"));
        let mut lines = input.lines();
        while let Some(header) = lines.next().filter(|&line| line != "0 0") {
            let rows: Vec<_> = lines.by_ref().take(table(header)[0][1].parse().unwrap()).collect();
            let board = rows.join("\n").replace(' ', "0 ").replace('X', "1 ");
            for query in lines.by_ref().take_while(|&line| line != "0 0 0 0") {
                let cells: Vec<_> = table(query)[0]
                    .chunks(2)
                    .map(|cell| format!("{},{}", cell[1], cell[0]))
                    .collect();
                let answer = run(&format!("pairs path - {}", cells.join(" ")), board.as_str());
                match published.next().unwrap()[2].parse() {
                    Ok(segments @ 1..=3) => answer.success().stdout(contains(" ").count(segments)),
                    _ => answer.code(1),
                };
            }
        }
        assert_eq!(published.next(), None);
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn the_leetcode_723_board_settles_as_published() {
    let published = data("../tiles/leetcode723_example1.out");
    let rows = published.trim().trim_matches(['[', ']']).replace("],[", "\n").replace(',', " ");
    run("match3 settle -", data("../tiles/leetcode723_example1.in")).success().stdout(rows + "\n");
}
