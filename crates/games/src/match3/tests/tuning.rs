//! The win curve, tuning and the analysis of games, against games that are played one by one.

use crate::match3::bots::GameSeries;
use crate::match3::game::messages::Event;
use crate::match3::{Analysis, Bot, Level, Simulation};

fn level(id: &str) -> &'static Level {
    Level::built_in(id).unwrap()
}

#[test]
fn one_run_counts_the_wins_that_each_move_limit_gives() {
    for id in ["corners", "wisteria", "side-door", "grand-parade"] {
        for bot in [Bot::Random, Bot::Casual, Bot::Greedy] {
            let games = Simulation::new(level(id), bot, 3).unwrap();
            let curve = games.win_curve(0..5, 30, || true) + games.win_curve(5..12, 30, || true);
            for moves in 1..=30 {
                let level = level(id).clone().with_moves(moves);
                let tally = Simulation::new(&level, bot, 3).unwrap().play(0..12);
                assert_eq!(curve.win_rate(moves), tally.win_rate(), "{id}, {bot}, {moves} moves");
            }
        }
    }
}

#[test]
fn other_games_confirm_a_tuned_level_and_its_stars() {
    let games = Simulation::new(level("glacier"), Bot::Greedy, 0).unwrap();
    let tuning = games.tune(0.4, 500, || true).unwrap();
    let whole_curve = games.win_curve(0..500, Level::MAX_MOVES, || true);
    assert_eq!(tuning.level.moves(), Some(whole_curve.moves_for(0.4)));
    assert_eq!(tuning.win_rate, whole_curve.win_rate(whole_curve.moves_for(0.4)));

    let level = Level::read(&tuning.level.to_file()).unwrap();
    let tally = Simulation::new(&level, Bot::Greedy, 1).unwrap().play(0..2000);
    assert!((tally.win_rate().mean - 0.4).abs() < 0.07, "{tally:?}");
    let [one, two, three] = tally.stars.map(|wins| wins as f64 / 2000.0 / tally.win_rate().mean);
    assert!((one - 0.33).abs() < 0.12 && two > 0.2 && (three - 0.25).abs() < 0.12, "{tally:?}");
}

#[test]
fn tuning_needs_a_goal_and_a_share_and_can_be_stopped() {
    let games = Simulation::new(level("corners"), Bot::Greedy, 0).unwrap();
    assert!([0.0, 40.0, f64::NAN].iter().all(|&rate| games.tune(rate, 9, || true).is_err()));
    assert!(games.tune(0.5, 9, || false).is_err());
    let open = Level::rectangle(8, 8, 6).unwrap().with_moves(9);
    assert!(Simulation::new(&open, Bot::Greedy, 0).unwrap().tune(0.5, 9, || true).is_err());
}

#[test]
fn an_analysis_counts_what_the_events_of_its_games_show() {
    let file = "version: 2\nmoves: 8\nkinds: 6\ngoal: score 25\ngoal: crates\n\
                board: ...../...../..A../._..B";
    let level = Level::read(file).unwrap();
    let series = GameSeries::new(&level.rules, &level.opening, Bot::Random, 4);
    let longer = level.clone().with_moves(8 + Analysis::NEAR_MISS_MOVES);
    let (mut cleared, mut reshuffles, mut failed, mut left) = ([0; 20], 0, [0; 2], [0; 8]);
    for game in 0..200 {
        let mut events = Vec::new();
        let table = series.play(game, || true, &mut events);
        for event in events {
            match event {
                Event::Cleared { cells, .. } => {
                    cells.iter().for_each(|&it| cleared[it as usize] += 1)
                }
                Event::Reshuffled { .. } => reshuffles += 1,
                _ => {}
            }
        }
        table.goals_left().zip(&mut failed).for_each(|(left, it)| *it += u64::from(left > 0));
        left[table.moves_left().unwrap() as usize] += u64::from(table.is_won());
    }

    let games = Simulation::new(&level, Bot::Random, 4).unwrap();
    let mut analysis = games.analyse(0..70, || true) + games.analyse(70..200, || true);
    analysis.wins_by_moves_left.resize(8, 0);
    assert_eq!(analysis.tally, games.play(0..200));
    assert_eq!((&analysis.cleared[..], analysis.reshuffles), (&cleared[..], reshuffles));
    assert_eq!(
        (&analysis.failed_goals[..], &analysis.wins_by_moves_left[..]),
        (&failed[..], &left[..])
    );
    // The random bot plays alike under any limit.
    let longer_wins = Simulation::new(&longer, Bot::Random, 4).unwrap().play(0..200).stars;
    assert_eq!(analysis.near_misses, longer_wins.iter().sum::<u64>() - left.iter().sum::<u64>());
    assert!(reshuffles > 0 && analysis.near_misses > 0 && !failed.contains(&0), "{analysis:?}");
}
