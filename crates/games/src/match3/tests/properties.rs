//! What holds on random sizes, holes, ice and seeds.

use std::collections::BTreeSet;

use super::oracle::Plain;
use super::{drawn, swap_of};
use crate::game::Game;
use crate::match3::messages::{Action, Event, Params};
use crate::match3::{Level, Match3, Table, Tile};
use crate::protocol::{Opaque, Slide, Status};
use crate::random::Random;
use crate::save::Save;
use crate::session::Session;

fn random_level(random: &mut Random) -> Level {
    loop {
        let (width, height, holes) = (1 + random.below(11), 1 + random.below(11), random.below(4));
        let (mut board, mut ice) = (String::new(), String::new());
        let first_special = 9 + random.below(3);
        for cell in 1..=width * height {
            let (tile, layers) = match random.below(12) {
                chance if chance < holes => ("_", 0),
                chance if chance >= first_special => {
                    (["@", "1-", "2|", "3*"][random.below(4) as usize], 0)
                }
                _ => (".", random.below(3)),
            };
            let end = if cell % width == 0 { "/" } else { "" };
            board += &format!("{tile}{end}");
            ice += &format!("{layers}{end}");
        }
        let kinds = 4 + random.below(5);
        let rules = format!("version: 1\nmoves: 20\nkinds: {kinds}\ngoal: score 9999\n");
        if let Ok(level) = Level::from_code(&format!("{rules}board: {board}\nice: {ice}")) {
            return level;
        }
    }
}

/// Does what a page would do with an event, and checks that it makes sense on this board.
fn show(board: &mut Plain, event: &Event) {
    let slide = |board: &mut Plain, from: u32, to: u32| board.tiles.swap(from as _, to as _);
    let fill = |board: &mut Plain, cell: u32, tile| {
        assert!(!board.holes.contains(&(cell as usize)));
        assert_eq!(board.tiles[cell as usize].replace(tile), None);
    };
    match *event {
        Event::Swapped { from, to } | Event::SwappedBack { from, to } => slide(board, from, to),
        Event::Charged { cell, special } => {
            assert_eq!(board.tiles[cell as usize].as_mut().unwrap().special.replace(special), None);
        }
        Event::Cleared { ref cells, ref cracked, points, .. } => {
            assert!(cracked.iter().eq(cells.iter().filter(|&&cell| board.ice[cell as usize] > 0)));
            assert_eq!(points as usize, cells.len());
            cells.iter().for_each(|&cell| board.clear(cell as usize));
        }
        Event::Born { cell, kind, special, .. } => {
            fill(board, cell, Tile { kind, special: Some(special) });
        }
        Event::Fell { ref moves } => {
            for &Slide { from, to } in moves {
                let tile = board.tiles[from as usize].take().unwrap();
                fill(board, to, tile);
            }
        }
        Event::Dropped { ref tiles } => {
            let width = board.width as u32;
            let starts = tiles.iter().map(|new| (new.cell % width, new.rows - new.cell / width));
            let starts: BTreeSet<_> = starts.filter(|&(_, rows_above)| rows_above > 0).collect();
            assert_eq!(starts.len(), tiles.len(), "each starts on its own above the board");
            tiles.iter().for_each(|new| fill(board, new.cell, Tile::plain(new.kind)));
        }
        Event::Reshuffled { ref tiles, ref specials, ref moves } => {
            assert!(board.clearing_swaps().is_empty());
            for &Slide { to, .. } in moves {
                let (kind, special) = (tiles[to as usize], specials[to as usize]);
                board.tiles[to as usize] = Some(Tile { kind, special });
            }
        }
        Event::Fired { .. } | Event::Hint { .. } => {}
    }
}

#[test]
fn moves_and_their_events_agree_with_the_oracle_and_leave_a_playable_board() {
    let mut random = Random::new(4);
    let (mut reshuffles, mut powers) = (0, BTreeSet::new());
    for game in 0..250 {
        let mut table = Table::deal(&random_level(&mut random), random.seed());
        table.position.makes_specials = game % 5 > 0;
        for turn in 0..12 {
            let (mut shown, mut expected) = (Plain::of(&table), Plain::of(&table));
            assert!(shown.is_playable(), "{shown:?}");
            let clearing = shown.clearing_swaps();
            assert!(table.swaps().eq(clearing.iter().map(|&(a, b)| swap_of(&table, a, b))));

            let choices = if turn % 4 == 3 { shown.neighbours() } else { clearing };
            let (a, b) = choices[random.below(choices.len() as u32) as usize];
            let (from, to) = [(a, b), (b, a)][random.below(2) as usize];
            if shown.clears(from, to) {
                let (kinds, specials) = (table.position.kinds, table.position.makes_specials);
                expected.play(from, to, kinds, specials, &mut table.supply.clone());
            }

            let (swap, mut unheard, mut events) =
                (swap_of(&table, from, to), table.clone(), Vec::new());
            assert_eq!(table.play_to(swap, &mut events), expected.score - shown.score);
            unheard.play(swap);
            assert_eq!(unheard, table);
            for event in &events {
                match event {
                    Event::Reshuffled { .. } => {
                        assert_eq!(shown, expected);
                        show(&mut expected, event);
                        reshuffles += 1;
                    }
                    Event::Fired { power, .. } => drop(powers.insert(*power as u8)),
                    _ => {}
                }
                show(&mut shown, event);
            }
            assert_eq!(shown, expected);
            assert_eq!(shown, Plain::of(&table));
        }
    }
    assert!(reshuffles > 10 && powers.len() == 10, "{reshuffles} reshuffles, {powers:?}");
}

#[test]
fn a_refill_draws_all_eight_kinds_alike() {
    let (mut table, mut events) = (Table::deal(&Level::rectangle(8, 8, 8).unwrap(), 6), Vec::new());
    for _ in 0..2_000 {
        table.play_to(table.swaps().next().unwrap(), &mut events);
    }
    let mut counts = [0_u32; 8];
    for event in events {
        if let Event::Dropped { tiles } = event {
            tiles.iter().for_each(|tile| counts[usize::from(tile.kind) - 1] += 1);
        }
    }
    let mean = counts.iter().sum::<u32>() / 8;
    assert!(counts.iter().all(|count| count.abs_diff(mean) < mean / 8), "{counts:?}");
}

#[test]
fn only_neighbours_can_be_swapped() {
    let table = drawn(&["12345678123", "45678123456"].repeat(6)[..11].join("/"));
    let (board, neighbours) = (table.position.board, Plain::of(&table).neighbours());
    for (from, to) in (0..121).flat_map(|from| (0..121).map(move |to| (from, to))) {
        let [one, other] = [from, to].map(|cell| board.cell(cell as u32).unwrap().place());
        let expected = neighbours.contains(&(from.min(to), from.max(to)));
        assert_eq!(crate::match3::Swap::between(one, other).is_some(), expected);
    }
}

#[test]
fn a_log_replays_to_the_same_score_in_every_mode() {
    let mut random = Random::new(7);
    let mut setups = vec![Match3::deal(Params::default(), &mut random).unwrap()];
    setups.push(setups[0].replace("classic", "relaxed"));
    for _ in 0..12 {
        setups.push(format!(
            "level:v1:{:016x}:{}",
            random.seed(),
            random_level(&mut random).code()
        ));
    }
    for setup in setups {
        let (mut session, mut log) = (Session::<Match3>::start(&setup, false).unwrap(), Vec::new());
        let mut table = Match3::start(&setup).unwrap().table;
        while session.reply(Vec::new(), None).status == Status::Playing && log.len() < 40 {
            let swap =
                table.swaps().nth(random.below(table.swaps().len() as u32) as usize).unwrap();
            let [from, to] = [swap.from, swap.to].map(|cell| table.position.board.index(cell));
            table.play(swap);
            for action in [Action::Tick, Action::Swap { from, to }] {
                let entry = session.act(action, random.below(900), &mut Vec::new()).unwrap();
                log.extend(entry.as_ref().map(Opaque::new));
            }
        }
        let save = Save::new(Match3::NAME, setup, log, Opaque::new(&session));
        let stored = Session::<Match3>::stored_in(&save).unwrap();
        assert_eq!(stored.history(&save).map(|moves| moves.len()), Some(save.log.len()));
        assert_eq!(stored.reply(Vec::new(), None).view.score, table.score());
    }
}

#[test]
fn kinds_and_specials_say_what_the_tiles_do() {
    let random = &mut Random::new(8);
    for seed in 0..200 {
        let table = Table::deal(&random_level(random), seed);
        let tiles: Vec<_> = table.tiles().collect();
        let mut kinds = vec![u8::MAX; tiles.len()];
        table.write_kinds(&mut kinds);
        assert!(tiles.iter().map(|tile| tile.map_or(0, |tile| tile.kind)).eq(kinds));
        let specials = (0..).zip(tiles).filter_map(|(cell, tile)| Some((cell, tile?.special?)));
        assert!(specials.eq(table.specials()));
    }
}
