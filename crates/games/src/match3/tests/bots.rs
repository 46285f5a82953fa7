//! What the bots may know, and how they rank.

use crate::match3::bots::{GameSeries, middling_swap};
use crate::match3::{Bot, Level, Simulation, Table};
use crate::random::Random;

fn level() -> Level {
    Level::rectangle(7, 7, 6).unwrap().with_specials().with_moves(10)
}

#[test]
fn no_bot_reads_the_tiles_to_come() {
    let levels = [level(), Level::built_in("grand-parade").unwrap().clone()];
    for (bot, seed) in Bot::all().flat_map(|bot| (0..8).map(move |seed| (bot, seed))) {
        let table = Table::deal(&levels[seed as usize % 2], seed);
        let other = Table::new(&table.rules, table.position, Random::new(seed + 100));
        let swap = bot.suggest(&table, 1).unwrap();
        assert!(table.swaps().any(|known| known == swap));
        assert_eq!(bot.suggest(&other, 1), Some(swap));
    }
}

#[test]
fn each_bot_beats_the_one_before_beyond_their_intervals() {
    let level = level();
    let score = |bot, games| Simulation::new(&level, bot, 1).unwrap().play(0..games).score();
    let (random, greedy) = (score(Bot::Random, 500), score(Bot::Greedy, 500));
    assert!(random.interval[1] < greedy.interval[0], "{random:?} {greedy:?}");
    let search = score(Bot::Search, 60);
    assert!(greedy.interval[1] < search.interval[0], "{greedy:?} {search:?}");
}

#[test]
fn the_expert_wins_more_than_the_search_bot_beyond_their_intervals() {
    let level = Level::built_in("corners").unwrap().clone().with_moves(8);
    let wins = |bot, games| Simulation::new(&level, bot, 1).unwrap().play(0..games).win_rate();
    let (search, expert) = (wins(Bot::Search, 120), wins(Bot::Expert, 25));
    assert!(search.interval[1] < expert.interval[0], "{search:?} {expert:?}");
}

#[test]
fn the_casual_bot_scores_more_with_more_skill() {
    let level = level();
    let casual = Simulation::new(&level, Bot::Casual, 1).unwrap();
    let mut scores = vec![Simulation::new(&level, Bot::Random, 1).unwrap().play(0..1000).score()];
    scores.extend(
        [0.0, 0.5, 1.0].map(|skill| casual.with_skill(skill).unwrap().play(0..1000).score()),
    );
    assert!(scores.windows(2).all(|pair| pair[0].interval[1] < pair[1].interval[0]), "{scores:?}");
    assert!([-0.1, 1.1, f64::NAN].iter().all(|&skill| casual.with_skill(skill).is_err()));
    assert!(Simulation::new(&level, Bot::Greedy, 1).unwrap().with_skill(0.5).is_err());
}

#[test]
fn the_swap_for_an_idle_player_clears_and_is_not_the_greedy_one() {
    for table in (0..100).map(|seed| Table::deal(&level(), seed)) {
        let swap = middling_swap(&table).unwrap();
        assert!(table.swaps().any(|known| known == swap));
        assert!(table.swaps().len() == 1 || Bot::Greedy.suggest(&table, 0) != Some(swap));
    }
}

#[test]
fn a_tally_gives_the_textbook_intervals() {
    let level = Level::read("version: 1\nmoves: 6\ngoal: score 30").unwrap();
    let games = Simulation::new(&level, Bot::Random, 2).unwrap();
    let series = GameSeries::new(&level.rules, &level.opening, Bot::Random, 2);
    let tables: Vec<_> = (0..100).map(|game| series.play(game, || true, &mut ())).collect();
    let scores = tables.iter().map(|table| f64::from(table.score()));
    let mean = scores.clone().sum::<f64>() / 100.0;
    let deviation = (scores.map(|score| (score - mean).powi(2)).sum::<f64>() / 99.0).sqrt();
    let tally = games.play(0..100);
    assert!((tally.score().interval[1] - mean - 1.96 * deviation / 10.0).abs() < 1e-3);

    // Wilson's ends are the rates from which the observed one is 1.96 standard errors away.
    let won = tables.iter().filter(|table| table.is_won()).count() as f64 / 100.0;
    assert!(0.0 < won && won < 1.0 && tally.win_rate().mean == won);
    for end in tally.win_rate().interval {
        assert!(((won - end).abs() / (end * (1.0 - end) / 100.0).sqrt() - 1.96).abs() < 1e-3);
    }
}
