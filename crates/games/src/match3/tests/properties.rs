//! Property tests of Match-3 on random levels, mostly against the oracle.

use std::collections::{BTreeMap, BTreeSet};

use super::oracle::Oracle;
use super::{assert_comes_back_whole, drawn, swap_of};
use crate::json::{self, Opaque};
use crate::match3::bots::GameSeries;
use crate::match3::game::messages::{Action, Event, Params};
use crate::match3::rules::Subject;
use crate::match3::{Bot, Level, Match3, Obstacle, Table, Tile};
use crate::play::game::Game;
use crate::play::protocol::{Slide, Status};
use crate::play::save::Save;
use crate::play::session::Session;
use crate::random::Random;

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// A level of any size with holes, ice and specials, and in version 2 with some of all else.
fn random_level(version: u32, random: &mut Random) -> Level {
    loop {
        let (width, height) = (1 + random.below(11), 1 + random.below(11));
        let mut marks = vec!["."; 24];
        let mut add =
            |more: &[&'static str], most| marks.extend(more.repeat(random.below(most) as _));
        add(&["_", "_"], 4);
        add(&["@", "@", "1-", "2|", "3*", "4*"], 3);
        if version == 2 {
            for more in [&["A", "B", "C"][..], &[".&", ".*&"], &["V"], &["P"], &[".+", "4+", ".-"]]
            {
                add(more, 3);
            }
        }
        let (mut board, mut ice) = (String::new(), String::new());
        for cell in 1..=width * height {
            let is_bottom = cell > width * (height - 1);
            let mark =
                Some(pick(&marks, random)).filter(|&it| it != "P" || !is_bottom).unwrap_or(".");
            let layers = if mark == "_" { 0 } else { random.below(2 + version) };
            let end = if cell % width == 0 { "/" } else { "" };
            board += &format!("{mark}{end}");
            ice += &format!("{layers}{end}");
        }
        let kinds = 4 + random.below(5);
        let mut text =
            format!("version: {version}\nmoves: 20\nkinds: {kinds}\nboard: {board}\nice: {ice}");
        let mut optional = vec!["goal: score 9999".to_owned()];
        if version == 2 {
            let mut cell = || format!("{},{}", 1 + random.below(height), 1 + random.below(width));
            let portals = [(); 3].map(|()| format!("portal: {} {}", cell(), cell()));
            let exits = format!("exits: {} {} {}", cell(), cell(), cell());
            let weights =
                String::from_iter((0..kinds).map(|_| format!("{} ", 1 + random.below(3))));
            let mut column = || 1 + random.below(width);
            let goals =
                ["ice", "crates", "chains", "vines", "parcels", "make 9 specials", "fire 9 bombs"];
            optional.extend(portals.into_iter().chain([
                "seekers: yes".into(),
                format!("weights: {weights}"),
                format!("goal: 6 parcels\nspawner: {} drops parcels\nparcels: 2", column()),
                format!(
                    "spawner: {} drops 20 any, 3 of kind 8, stripes, bombs, prisms, seekers",
                    column()
                ),
                exits,
                "goal: 99 of kind 2".into(),
            ]));
            optional.extend(goals.map(|goal| format!("goal: {goal}")));
        }
        // Each line is kept by chance, if the level can still work with it.
        text += &format!("\n{}", optional.remove(0));
        let Ok(mut level) = Level::from_code(&text) else { continue };
        random.shuffle(&mut optional);
        for line in optional.iter().filter(|_| random.below(3) > 0) {
            if let Ok(with_line) = Level::from_code(&format!("{text}\n{line}")) {
                (level, text) = (with_line, format!("{text}\n{line}"));
            }
        }
        return level;
    }
}

/// Does what a page would do with an event, and checks that it makes sense on this board.
fn show(board: &mut Oracle, event: &Event) {
    let fill = |board: &mut Oracle, cell: u32, tile| {
        assert!(board.is_empty(cell as usize));
        board.tiles[cell as usize] = Some(tile);
    };
    let take = |board: &mut Oracle, cell: u32| {
        assert!(!board.has(Obstacle::Chain, cell as usize));
        board.tiles[cell as usize].take().unwrap()
    };
    let width = board.width as u32;
    match *event {
        Event::Swapped { from, to } | Event::SwappedBack { from, to } => {
            board.tiles.swap(from as _, to as _);
        }
        Event::Charged { cell, special } | Event::Spent { cell, special, .. } => {
            assert_eq!(board.tiles[cell as usize].as_mut().unwrap().special.replace(special), None);
        }
        Event::Cleared { ref cells, ref cracked, ref damaged, points, .. } => {
            let ice = damaged.iter().filter(|it| it.obstacle == Obstacle::Ice);
            assert!(ice.map(|it| &it.cell).eq(cracked));
            assert_eq!(points as usize, cells.len());
            cells.iter().for_each(|&cell| assert_ne!(take(board, cell), Tile::PARCEL));
            board.score += points;
            for it in damaged {
                *board.layers(it.obstacle, it.cell as usize) -= 1;
                assert_eq!(*board.layers(it.obstacle, it.cell as usize), it.layers);
            }
        }
        Event::Born { cell, kind, special, .. } => {
            fill(board, cell, Tile { kind, special: Some(special) });
        }
        Event::Fell { ref moves } | Event::Warped { ref moves } | Event::Slid { ref moves } => {
            for &Slide { from, to } in moves {
                assert!(match event {
                    Event::Fell { .. } => to > from && (to - from) % width == 0,
                    Event::Warped { .. } => board.portals[&(from as usize)] == to as usize,
                    _ => to / width == from / width + 1 && (to % width).abs_diff(from % width) == 1,
                });
                let tile = take(board, from);
                fill(board, to, tile);
            }
        }
        Event::Dropped { ref tiles } => {
            let starts = tiles.iter().map(|new| (new.cell % width, new.rows - new.cell / width));
            let starts: BTreeSet<_> = starts.filter(|&(_, rows_above)| rows_above > 0).collect();
            assert_eq!(starts.len(), tiles.len(), "each starts on its own above the board");
            tiles.iter().for_each(|new| {
                fill(board, new.cell, Tile { kind: new.kind, special: new.special })
            });
        }
        Event::Delivered { ref cells, .. } => {
            for &cell in cells {
                assert!(
                    board.exits.contains(&(cell as usize)) && take(board, cell) == Tile::PARCEL
                );
            }
        }
        Event::Grew { from, cell, .. } => {
            assert!(
                board.has(Obstacle::Vine, from as usize)
                    && [1, width].contains(&from.abs_diff(cell))
            );
            assert_ne!(take(board, cell), Tile::PARCEL);
            *board.layers(Obstacle::Vine, cell as usize) = 1;
        }
        Event::Reshuffled { ref tiles, ref specials, ref moves } => {
            assert!(!board.is_playable());
            moves.iter().for_each(|slide| assert_ne!(take(board, slide.from), Tile::PARCEL));
            for &Slide { to, .. } in moves {
                fill(board, to, Tile { kind: tiles[to as usize], special: specials[to as usize] });
            }
        }
        Event::Stuck => assert!(!board.is_playable()),
        Event::Fired { .. } | Event::Hint { .. } | Event::Finale { .. } => {}
    }
    if let Event::Cleared { left, .. } | Event::Delivered { left, .. } | Event::Grew { left, .. } =
        event
    {
        board.goals.iter_mut().zip(left).for_each(|(goal, &left)| goal.1 = left);
    }
}

/// Plays random games beside the oracle, and counts the kinds of event and the powers that came up.
fn play_beside_the_oracle(version: u32, games: u32) -> BTreeMap<String, u32> {
    let (mut random, mut seen) = (Random::new(version.into()), BTreeMap::new());
    for game in 0..games {
        let level = random_level(version, &mut random);
        let mut table = Table::deal(&level, random.seed());
        table.rules.makes_specials = game % 5 > 0 || version == 2;
        for turn in 0..12 {
            let (mut shown, mut expected) = (Oracle::of(&table), Oracle::of(&table));
            if table.is_finished() {
                break;
            }
            assert!(shown.is_playable(), "{shown:?}");
            let clearing = shown.clearing_swaps();
            assert!(table.swaps().eq(clearing.iter().map(|&(a, b)| swap_of(&table, a, b))));
            let listed = Vec::from_iter(table.swaps());
            for skipped in 0..=listed.len() {
                assert!(table.swaps().skip(skipped).eq(listed[skipped..].iter().copied()));
            }

            let (a, b) =
                pick(&if turn % 4 == 3 { shown.neighbours() } else { clearing }, &mut random);
            let (from, to) = pick(&[(a, b), (b, a)], &mut random);
            if shown.clears(from, to) {
                expected.play(from, to, table.moves_left() == Some(1), &mut table.supply.clone());
            }

            let (swap, before) = (swap_of(&table, from, to), table.clone());
            let (mut unheard, mut events) = (table.clone(), Vec::new());
            let place = format!("game {game}, turn {turn}: {}", level.code());
            assert_eq!(
                table.play_with_sink(swap, &mut events),
                expected.score - shown.score,
                "{place}"
            );
            unheard.play(swap);
            assert_eq!(unheard, table);
            for event in &events {
                if let Event::Reshuffled { .. } = event {
                    assert_eq!(shown, expected, "{place}");
                    show(&mut expected, event);
                }
                show(&mut shown, event);
                let json = serde_json::json!(event);
                let name = json["power"].as_str().or(json["type"].as_str()).unwrap();
                *seen.entry(name.to_owned()).or_default() += 1;
            }
            assert_eq!(shown, expected, "{place}");
            assert_eq!(shown, Oracle::of(&table), "{place}");
            assert_parcels_add_up(&before, &events, &table);
        }
    }
    seen
}

/// None is lost or doubled, and no more drop in than the goal wants.
fn assert_parcels_add_up(before: &Table, events: &[Event], after: &Table) {
    let (mut dropped, mut delivered) = (0, 0);
    for event in events {
        match event {
            Event::Dropped { tiles } => {
                dropped +=
                    tiles.iter().filter(|new| new.special == Tile::PARCEL.special).count() as u32;
            }
            Event::Delivered { cells, .. } => delivered += cells.len() as u32,
            _ => {}
        }
    }
    let [on_board_before, on_board] = [before, after].map(|it| it.position.board.parcels().size());
    let [wanted_before, wanted] =
        [before, after].map(|it| it.position.goals.wanted(Subject::Parcel));
    assert_eq!(on_board_before + dropped, on_board + delivered);
    assert_eq!(wanted, wanted_before.saturating_sub(delivered));
    assert!(dropped == 0 || on_board <= wanted);
}

#[test]
fn plain_moves_and_their_events_agree_with_the_oracle_and_leave_a_playable_board() {
    let seen = play_beside_the_oracle(1, 300);
    // Eight kinds of event, and ten powers.
    assert!(seen.len() == 18 && seen["reshuffled"] > 10, "{seen:?}");
}

#[test]
fn so_do_moves_among_all_obstacles_and_no_parcel_is_lost_or_doubled() {
    let seen = play_beside_the_oracle(2, 250);
    // Thirteen kinds of event, and fifteen powers.
    assert!(seen.len() == 28, "{seen:?}");
}

#[test]
fn every_bot_plays_the_same_game_on_64_bit_masks() {
    let (mut random, mut sizes) = (Random::new(8), BTreeSet::new());
    for number in 0..400 {
        let level = random_level(1 + number % 2, &mut random);
        let (bot, moves) = match number % 25 {
            0 => (Bot::Expert, 1),
            1 => (Bot::Search, 4),
            _ => (pick(&[Bot::Random, Bot::Casual, Bot::Greedy], &mut random), 20),
        };
        let (level, mut storage) = (level.with_moves(moves), None);
        let wide = GameSeries::new(&level.rules, &level.opening, bot, random.seed());
        let Some(narrow) = wide.on_u64_masks(&mut storage) else { continue };
        let (wide, narrow) = (wide.play(0, || true, &mut ()), narrow.play(0, || true, &mut ()));
        assert_eq!(
            wide.position.on_u64_masks(),
            Some(narrow.position),
            "{bot}\n{}",
            level.to_file()
        );
        assert_eq!(wide.supply, narrow.supply);
        sizes.insert(level.size());
    }
    assert_eq!(sizes.last(), Some(&(8, 8)));
}

#[test]
fn the_nth_swap_is_the_one_that_stepping_reaches() {
    let mut random = Random::new(9);
    for _ in 0..50 {
        let table = Table::deal(&random_level(1, &mut random), random.seed());
        let all = Vec::from_iter(table.swaps());
        for skipped in (0..=all.len()).chain([usize::MAX]) {
            let mut swaps = table.swaps();
            let rest = Vec::from_iter(swaps.nth(skipped).into_iter().chain(swaps));
            assert_eq!(rest, all[skipped.min(all.len())..]);
        }
    }
}

#[test]
fn a_finale_leads_to_the_board_that_it_states_and_spends_every_spare_move() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let table = Table::deal(&random_level(2, &mut random), random.seed());
        let (mut shown, mut events) = (Oracle::of(&table), Vec::new());
        let end = Table::new(&table.rules, table.finale(&mut events), Random::new(0));
        events.iter().for_each(|event| show(&mut shown, event));
        assert_eq!(shown, Oracle::of(&end));
        let was_spent = events.iter().any(|event| matches!(event, Event::Spent { .. }));
        assert_eq!(end.moves_left() == Some(0), was_spent);
        assert!(events.iter().filter(|event| matches!(event, Event::Cleared { .. })).count() <= 6);
    }
}

#[test]
fn a_level_comes_back_whole_from_its_code_and_its_file() {
    let mut random = Random::new(5);
    for version in [1, 2].repeat(60) {
        let level = random_level(version, &mut random);
        assert!(level.version() <= version);
        assert_comes_back_whole(&level);
    }
}

#[test]
fn a_refill_draws_all_eight_kinds_alike() {
    let (mut table, mut events) = (Table::deal(&Level::rectangle(8, 8, 8).unwrap(), 6), Vec::new());
    for _ in 0..2_000 {
        table.play_with_sink(table.swaps().next().unwrap(), &mut events);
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
    let (board, neighbours) = (table.position.board, Oracle::of(&table).neighbours());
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
    for version in [1, 2, 2].repeat(10) {
        setups.push(format!(
            "level:v1:{:016x}:{}",
            random.seed(),
            random_level(version, &mut random).code()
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
            for action in [Action::Tick {}, Action::Swap { from, to }] {
                let entry = session.act(action, random.below(900), &mut Vec::new()).unwrap();
                log.extend(entry.as_ref().map(Opaque::new));
            }
        }
        let (entries, log) = (log.len(), serde_json::from_str(&json::write(&log)).unwrap());
        let save = Save::new(Match3::NAME, setup, log, Opaque::new(&session));
        let stored = Session::<Match3>::stored_in(&save).unwrap();
        assert_eq!(stored.history(&save).map(|moves| moves.len()), Some(entries));
        assert_eq!(stored.reply(Vec::new(), None).view.score, table.score());
    }
}

#[test]
fn kinds_and_specials_say_what_the_tiles_do() {
    let random = &mut Random::new(8);
    for seed in 0..200 {
        let table = Table::deal(&random_level(2, random), seed);
        let tiles: Vec<_> = table.tiles().collect();
        let mut kinds = vec![u8::MAX; tiles.len()];
        table.write_kinds(&mut kinds);
        assert!(tiles.iter().map(|tile| tile.map_or(0, |tile| tile.kind)).eq(kinds));
        let specials = (0..).zip(tiles).filter_map(|(cell, tile)| Some((cell, tile?.special?)));
        assert!(specials.eq(table.specials()));
    }
}
