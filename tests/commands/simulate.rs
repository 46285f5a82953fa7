//! `match3 simulate` and `match3 rate`.

use gridlight_games::match3::Level;
use predicates::str::contains;
use serde_json::Value;

use crate::runner::run;

const LEVEL: &str = "version: 1\nmoves: 6\ngoal: score 40\n";

fn reports(arguments: &str, input: &str) -> Vec<Value> {
    let assert = run(&format!("match3 {arguments} --json"), input).success();
    let lines = serde_json::Deserializer::from_slice(&assert.get_output().stdout);
    lines.into_iter().map(Result::unwrap).collect()
}

#[test]
fn the_default_is_a_thousand_games_of_thirty_random_moves() {
    let report = &reports("simulate", "")[0];
    assert_eq!([&report["games"], &report["moves"]], [1000, 30_000]);
    assert_eq!(report["bot"], "random");
    assert!(report["mean_score"].as_f64() > Some(90.0));
    assert!(report.get("win_rate").is_none());
}

#[test]
fn the_seed_decides_the_results_and_the_threads_do_not() {
    for games in ["--games 700 --specials --size 9x7 --kinds 5", "--games 5 --bot search --moves 3"]
    {
        let play = |more| reports(&format!("simulate {games} {more}"), "");
        assert_eq!(play("--threads 1"), play("--threads 3"));
        assert_ne!(play("--seed 1"), play("--seed 2"));
    }
}

#[test]
fn a_level_has_a_win_rate_inside_its_interval() {
    let report = &reports("simulate --level - --bot greedy", LEVEL)[0];
    let [low, high] = [0, 1].map(|end| report["win_rate_interval"][end].as_f64().unwrap());
    assert!(0.0 < low && (low..high).contains(&report["win_rate"].as_f64().unwrap()) && high < 1.0);
    assert_eq!(reports("rate -", LEVEL)[0]["win_rate"], report["win_rate"]);
    run("match3 simulate --level -", LEVEL).success().stdout(contains("win rate: "));
    let [by_id, by_file] = ["glacier", "crates/games/levels/glacier.level"]
        .map(|level| reports(&format!("simulate --games 20 --level {level}"), ""));
    assert_eq!(by_id, by_file);
}

#[test]
fn the_casual_bot_reports_its_skill_and_wins_more_with_more() {
    let play = |skill| reports(&format!("rate - --bot casual --games 300{skill}"), LEVEL).remove(0);
    let (weak, usual) = (play(" --skill 0"), play(""));
    assert_eq!([&weak["skill"], &usual["skill"]], [0.0, 0.5]);
    assert!(weak["win_rate"].as_f64() < usual["win_rate"].as_f64());
}

#[test]
fn bare_rate_lists_every_level_in_playing_order_and_the_released_ones_grow_harder() {
    let (reports, levels) = (reports("rate --games 60", ""), Level::all_built_in());
    let named: Vec<_> = reports.iter().map(|it| it["level"].as_str()).collect();
    assert_eq!(named, Vec::from_iter(levels.iter().map(Level::id)));
    let released = reports.iter().zip(levels).filter(|(_, level)| level.version() == 1);
    let rates: Vec<_> = released.map(|(report, _)| report["win_rate"].as_f64().unwrap()).collect();
    let packs: Vec<_> = rates.chunks(7).map(|pack| pack.iter().sum::<f64>() / 7.0).collect();
    assert!(packs[0] > 0.95 && rates.iter().all(|&rate| rate > 0.05), "{rates:?}");
    assert!(packs.windows(2).all(|two| (0.0..0.3).contains(&(two[0] - two[1]))), "{packs:?}");
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (arguments, input, reason) in [
        ("simulate --size 12", "", "each side is from 1 to 11"),
        ("simulate --size 2", "", "no move is possible"),
        ("simulate --kinds 2", "", "3 to 8 kinds"),
        ("simulate --bot clever", "", "random, casual, greedy, search and expert"),
        ("simulate --bot casual --skill 2", "", "from 0 to 1"),
        ("simulate --skill 1", "", "only the casual bot"),
        ("simulate --games 0", "", "--games"),
        ("simulate --level -", "version: 1\nspeed: 9", "standard input: line 2: unknown key"),
        ("rate no.level", "", "no.level"),
    ] {
        run(&format!("match3 {arguments}"), input).code(2).stdout("").stderr(contains(reason));
    }
}
