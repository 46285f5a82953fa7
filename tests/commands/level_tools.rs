//! `match3 tune`, `match3 generate`, and the folders and reports of `match3 rate`.

use std::{collections::HashMap, fs, path::Path};

use assert_cmd::{Command, assert::Assert};
use predicates::str::contains;
use serde_json::Value;

use crate::runner::run;

const LEVEL: &str = "version: 1\nmoves: 6\ngoal: score 40\ngoal: 9 of kind 2\n";

/// Runs a `match3` command in a folder.
fn run_in(folder: &Path, arguments: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.current_dir(folder).arg("match3").args(arguments.split(' ')).assert()
}

fn printed(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(run(&format!("match3 {arguments} --json"), input).success()))
        .unwrap()
}

fn win_rate(report: &Value) -> f64 {
    report["win_rate"].as_f64().unwrap()
}

fn csv_rows(path: &Path) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}

#[test]
fn other_games_confirm_the_rate_of_a_tuned_level() {
    let tuned = json("tune corners --win-rate 40% --games 600", "");
    let (moves, curve) = (tuned["moves"].as_u64().unwrap(), tuned["curve"].as_array().unwrap());
    assert_eq!((curve.len(), win_rate(&curve[moves as usize - 1])), (200, win_rate(&tuned)));
    let miss = |point: &Value| (win_rate(point) - 0.4).abs();
    assert!(curve.iter().all(|point| miss(point) >= miss(&tuned)));
    let again =
        json(&format!("simulate --level corners --bot greedy --moves {moves} --seed 9"), "");
    assert!((win_rate(&again) - win_rate(&tuned)).abs() < 0.06, "{again} {moves}");
    let [one, three] =
        [1, 3].map(|n| json(&format!("tune - --win-rate 0.5 --games 40 --threads {n}"), LEVEL));
    assert_eq!(one, three);
}

#[test]
fn tuning_in_place_changes_only_the_moves_and_the_stars() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (
        folder.path().join("a.level"),
        "\u{feff}# 薄冰\r\nversion: 1\r\nmoves: 1 # a guess\r\ngoal: score 200\r\n",
    );
    fs::write(&path, file).unwrap();
    let said = printed(
        run_in(folder.path(), "tune a.level --win-rate 0.5 --games 100 -o a.level").success(),
    );
    let line = |key| said.lines().find(|line| line.starts_with(key)).unwrap();
    let lines = format!("{} # a guess\r\n{}", line("moves:"), line("stars:"));
    assert_eq!(fs::read_to_string(&path).unwrap(), file.replace("moves: 1 # a guess", &lines));
    assert_eq!(said.matches(" <\n").count(), 1, "{said}");
    run_in(folder.path(), "rate a.level --games 10").success();
}

#[test]
fn no_level_is_damaged_by_being_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (path, latin_1) =
        (folder.path().join("a.csv"), [b"name,Caf\xe9\n", LEVEL.as_bytes()].concat());
    fs::write(&path, &latin_1).unwrap();
    run_in(folder.path(), "tune a.csv --win-rate 0.5 -o a.csv").code(2).stderr(contains("UTF-8"));
    run_in(folder.path(), "rate . --report a.csv").code(2).stderr(contains("a.csv is a level"));
    assert_eq!(fs::read(&path).unwrap(), latin_1);
}

#[test]
fn a_rate_between_two_moves_gets_the_nearer_and_a_note() {
    let level = "version: 1\nmoves: 9\ngoal: score 6";
    let assert = run("match3 tune - --win-rate 0.6 --bot random --games 200", level).success();
    assert.stderr(contains("no number of moves gives 60%; the nearest is"));
}

#[test]
fn a_rate_that_no_moves_give_is_a_definite_no() {
    for (score, reason) in [(3, "100% even with one move"), (1500, "0% even with 200 moves")] {
        let level = format!("version: 1\nmoves: 9\ngoal: score {score}");
        let arguments = "match3 tune - --win-rate 0.5 --bot random --games 20 -o -";
        run(arguments, level).code(1).stdout("").stderr(contains(reason));
    }
}

#[test]
fn other_moves_give_what_an_edited_file_gives() {
    let file = |moves| format!("version: 1\nmoves: {moves}\ngoal: score 150");
    for command in ["simulate --level - --bot greedy --games 50", "rate - --games 50"] {
        for moves in [1, 12] {
            assert_eq!(
                json(&format!("{command} --moves 20"), &file(moves)),
                json(command, &file(20))
            );
        }
    }
}

#[test]
fn a_seed_gives_one_level_which_can_be_tuned_as_it_is_made() {
    let generate =
        |arguments: &str| printed(run(&format!("match3 generate {arguments}"), "").success());
    assert_eq!(generate("--seed 3"), generate("--seed 3"));
    assert_ne!(generate("--seed 3"), generate("--seed 4"));
    let easy = generate("--seed 3 --win-rate 0.85 --games 200");
    assert!((win_rate(&json("rate - --games 300", &easy)) - 0.85).abs() < 0.08, "{easy}");
    assert_eq!(easy.split("board:").last(), generate("--seed 3").split("board:").last());
}

#[test]
fn a_folder_is_rated_past_its_bad_files_and_its_old_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("more")).unwrap();
    let files = [
        ("a.level", "speed: 9"),
        ("b.LEVEL", LEVEL),
        ("more/c.txt", LEVEL),
        (".d.level", ""),
        ("e.png", ""),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    for _ in 0..2 {
        let assert =
            run_in(folder.path(), "rate . gone.level --games 5 --bot greedy --report r.csv");
        let assert = assert.code(2).stderr(contains("a.level: line 1: unknown key"));
        let said =
            printed(assert.stderr(contains("skipped 1 file")).stderr(contains("gone.level")));
        let names =
            Vec::from_iter(said.lines().map(|line| Path::new(line.split(' ').nth(3).unwrap())));
        assert_eq!(names, ["./b.LEVEL", "./more/c.txt"].map(Path::new));
        let rows = csv_rows(&folder.path().join("r.csv"));
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row["error"].is_empty())),
            [true, true, false, false]
        );
    }
}

#[test]
fn a_report_sets_the_bots_side_by_side_with_the_figures_of_their_games() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.level"), format!("{LEVEL}board: _...../....../....../......"))
        .unwrap();
    let said = printed(
        run_in(folder.path(), "rate a.level --games 30 --skill 0.9 --json --report r.csv")
            .success(),
    );
    let rows = csv_rows(&folder.path().join("r.csv"));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row["bot"])),
        ["random", "casual", "greedy", "search"]
    );
    assert_eq!([&rows[0]["skill"], &rows[1]["skill"], &rows[0]["cleared_r1_c1"]], ["", "0.9", ""]);
    for (row, line) in rows.iter().zip(said.lines()) {
        let line: Value = serde_json::from_str(line).unwrap();
        let number = |column: &str| row[column].parse::<f64>().unwrap();
        let total = |start| {
            row.keys()
                .filter(|it| it.starts_with(start) && !row[*it].is_empty())
                .map(|it| number(it))
                .sum::<f64>()
        };
        assert!((number("win_rate") - win_rate(&line)).abs() < 1e-4);
        assert_eq!(total("wins_with_"), (30.0 * win_rate(&line)).round());
        assert!((total("cleared_") - number("mean_score")).abs() < 0.1);
        assert_eq!(number("near_misses"), line["near_misses"].as_f64().unwrap());
        assert_eq!(row["goal_2"], "9 of kind 2");
        assert_eq!(number("goal_2_failed"), line["failed_goals"][1]["games"].as_f64().unwrap());
    }

    run_in(folder.path(), "rate a.level corners --games 5 --bot casual,greedy --report r.html")
        .success();
    let page = fs::read_to_string(folder.path().join("r.html")).unwrap();
    assert_eq!([page.matches("class=\"heat\"").count(), page.matches("<polyline").count()], [4, 6]);
    assert!(
        page.contains("goal failed: 9 of kind 2")
            && !page.contains("http")
            && !page.contains("src=")
    );
}

#[test]
fn a_name_stays_text_in_a_page_and_in_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        ("</title><script>alert(1)</script>", ""),
        ("=HYPERLINK(\"x\",\"y\")", "'"),
        (" +1+cmd", "'"),
        ("@SUM(A1)", "'"),
        ("-2+3", "'"),
        ("1-2", "'"),
        ("007", "'"),
        ("March 5", "'"),
        ("3 PM", "'"),
        ("True", "'"),
        ("薄冰, a;=1", ""),
        ("3 in a row", ""),
    ];
    for (index, (name, _)) in names.iter().enumerate() {
        let file = format!("name: \"{}\"\n{LEVEL}", name.replace('"', "\"\""));
        fs::write(folder.path().join(format!("={index:x}.level")), file).unwrap();
    }
    fs::write(folder.path().join("bad.level"), format!("{LEVEL}board: <")).unwrap();
    for report in ["r.html", "r.csv"] {
        run_in(folder.path(), &format!("rate . =0.level --games 2 --bot random --report {report}"))
            .code(2);
    }
    let page = fs::read_to_string(folder.path().join("r.html")).unwrap();
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && !page.contains("<script")
            && !page.contains("'<'")
    );
    let rows = csv_rows(&folder.path().join("r.csv"));
    for ((name, mark), row) in names.iter().zip(&rows) {
        assert_eq!(row["name"], format!("{mark}{name}"));
    }
    assert_eq!(rows[names.len()]["level"], "'=0.level");
}

#[test]
fn bad_arguments_are_refused_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, reason) in [
        ("tune corners --win-rate 40", "as in 0.4"),
        ("tune corners --win-rate often", "0.4 or 40%"),
        ("tune corners --win-rate 0.4 -o no/folder.level", "cannot write"),
        ("generate --bot casual", "--win-rate"),
        ("rate --report r.pdf", "ends in .html or .csv"),
        ("rate --report no/r.csv", "cannot write"),
        ("rate --moves 201", "--moves"),
        ("rate --skill 0.3 --bot greedy,search", "only the casual bot"),
        ("rate .", "no file in this folder"),
    ] {
        run_in(folder.path(), arguments).code(2).stdout("").stderr(contains(reason));
    }
}
