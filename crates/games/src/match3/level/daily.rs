//! The daily level: a short one, whose par is the number of moves that the greedy bot takes.
//!
//! Everyone must get the same level on the same day, so a test pins what this deals.

use std::ops::RangeInclusive;

use super::Level;
use super::file::read;
use crate::match3::bots::Bot;
use crate::match3::rules::Table;
use crate::random::Random;

/// The lines of each weekday's level file, from Monday.
const WEEK: [&str; 7] = [
    "goal: 16 of kind 1\ngoal: 16 of kind 4\n\
     board: ......./......./......./......./......./......./.......",
    "goal: ice\n\
     board: ......./......./......./......./......./......./.......\n\
     ice: 0000000/0111110/0111110/0112110/0111110/0111110/0000000",
    "goal: fire 3 stripes\ngoal: score 90\n\
     board: _....._/......./......./......./......./......./_....._",
    "goal: crates\n\
     board: ......./......./......./......./.A...A./AAA.AAA/_ABABA_",
    "goal: 24 of kind 2\ngoal: fire 4 specials\nseekers: yes\n\
     board: ......./......./......./..._.../......./......./.......",
    "goal: 2 parcels\n\
     board: ..P.P../......./......./......./......./.......",
    "goal: ice\ngoal: crates\nseekers: yes\n\
     board: _....._/......./......./..ABA../......./......./_....._\n\
     ice: _00000_/0011100/0100010/0100010/0100010/0011100/_00000_",
];

/// A deal is kept only if the greedy bot wins it in this many moves: neither by luck nor with
/// difficulty.
const PARS: RangeInclusive<u32> = 8..=12;

/// A win within this many moves over par earns two stars.
const TWO_STAR_MARGIN: u32 = 4;
/// The level allows this many moves over par.
const SPARE_MOVES: u32 = 10;

/// A weekday's level and the seed to deal it with. A win at par earns three stars.
pub fn daily(weekday: usize, random: &mut Random) -> (Level, u64) {
    let file = format!("version: 2\nkinds: 5\nmoves: 99\n{}", WEEK[weekday]);
    let level = read::read(&file).expect("a tested level").level;
    // This ends soon: a test shows that tries often succeed on every weekday.
    loop {
        let seed = random.seed();
        if let Some(par) = par_of(&level, seed) {
            let stars = [SPARE_MOVES - TWO_STAR_MARGIN, SPARE_MOVES];
            return (level.with_moves(par + SPARE_MOVES).with_stars(stars), seed);
        }
    }
}

fn par_of(level: &Level, seed: u64) -> Option<u32> {
    let mut table = Table::deal(level, seed);
    let wins_with_move = |_: &u32| {
        let swap = Bot::Greedy.suggest(&table, 0);
        swap.is_some_and(|swap| table.play(swap) > 0 && table.is_won())
    };
    (1..=*PARS.end()).find(wins_with_move).filter(|par| PARS.contains(par))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_each_weekday_many_deals_have_a_par_and_a_casual_player_mostly_wins() {
        for (weekday, lines) in WEEK.iter().enumerate() {
            let level = Level::read(&format!("version: 2\nkinds: 5\nmoves: 99\n{lines}")).unwrap();
            let kept = (0..200).filter(|&seed| par_of(&level, seed).is_some()).count();
            let mut random = Random::new(1);
            let is_won = |game: &u64| {
                let (level, seed) = daily(weekday, &mut random);
                let mut table = Table::deal(&level, seed);
                while let Some(swap) = Bot::Casual.suggest(&table, game + u64::from(table.score()))
                {
                    table.play(swap);
                }
                table.is_won()
            };
            let wins = (0..100).filter(is_won).count();
            assert!(kept >= 40 && wins >= 70, "weekday {weekday}: {kept} kept, {wins} wins");
        }
    }
}
