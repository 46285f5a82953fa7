//! What the bots may know, and how they rank.

use crate::match3::{Bot, Level, Simulation, Table};
use crate::random::Random;

fn level() -> Level {
    Level::rectangle(7, 7, 6).unwrap().with_specials().with_moves(10)
}

#[test]
fn no_bot_reads_the_tiles_to_come() {
    for (bot, seed) in Bot::all().flat_map(|bot| (0..5).map(move |seed| (bot, seed))) {
        let table = Table::deal(&level(), seed);
        let other = Table::new(table.position, Random::new(seed + 100));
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
fn a_tally_gives_the_textbook_intervals() {
    let level = Level::read("version: 1\nmoves: 6\ngoal: score 30").unwrap();
    let games = Simulation::new(&level, Bot::Random, 2).unwrap();
    let tables: Vec<_> = (0..100).map(|game| games.finished_game(game, &mut ())).collect();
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
