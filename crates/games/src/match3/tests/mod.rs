//! The bitboard rules against the obvious ones, on random boards of every size.

mod drawn;
mod oracle;

use self::oracle::Plain;
use super::*;
use crate::protocol::Opaque;
use crate::save::Save;
use crate::session::Session;

fn random_table(random: &mut Random) -> Table {
    let (width, height) = (3 + random.below(9), 2 + random.below(10));
    Table::deal(width, height, 4 + random.below(6) as u8, Random::new(random.seed()))
}

fn swap_of(board: &Board, (from, to): (usize, usize)) -> Swap {
    Swap::new(board.cell(from as u32).unwrap(), board.cell(to as u32).unwrap()).unwrap()
}

#[test]
fn lines_and_gravity_agree_with_the_oracle() {
    let mut random = Random::new(1);
    for (width, height) in (1..=11).flat_map(|width| (1..=11).map(move |height| (width, height))) {
        for kinds in [1, 2, 2, 3, 3, 9] {
            let tiles: Vec<_> =
                (0..width * height).map(|_| random.below(kinds + 1) as u8).collect();
            let mut board = Board::new(width, height, &tiles).unwrap();
            let mut plain = Plain { width: width as usize, tiles };
            let lines = plain.lines();
            lines.iter().for_each(|&cell| plain.tiles[cell] = 0);
            assert_eq!(board.clear_lines() as usize, lines.len());
            assert_eq!(board.tiles(), plain.tiles);
            board.fall();
            plain.fall();
            assert_eq!(board.tiles(), plain.tiles);
        }
    }
}

#[test]
fn a_deal_is_playable_and_its_moves_are_the_oracles() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let board = random_table(&mut random).board;
        let plain = Plain::of(&board);
        assert!(plain.is_playable(), "{plain:?}");
        let expected = plain.clearing_swaps().into_iter().map(|cells| swap_of(&board, cells));
        assert!(swaps::clearing(&board).eq(expected), "{plain:?}");
    }
}

#[test]
fn only_neighbours_can_be_swapped() {
    let board = Table::deal(11, 11, 8, Random::new(3)).board;
    let neighbours = Plain::of(&board).neighbours();
    for (from, to) in (0..121).flat_map(|from| (0..121).map(move |to| (from, to))) {
        let swap = Swap::new(board.cell(from as u32).unwrap(), board.cell(to as u32).unwrap());
        assert_eq!(swap.is_some(), neighbours.contains(&(from.min(to), from.max(to))));
    }
}

#[test]
fn a_move_and_its_events_agree_with_the_oracle() {
    let mut random = Random::new(4);
    let (mut reshuffles, mut deepest) = (0, 0);
    for _ in 0..60 {
        let mut table = random_table(&mut random);
        for turn in 0..12 {
            let mut shown = Plain::of(&table.board);
            let choices = if turn % 4 == 0 { shown.neighbours() } else { shown.clearing_swaps() };
            let cells = choices[random.below(choices.len() as u32) as usize];
            let mut expected = shown.swapped(cells.0, cells.1);
            let points = expected.cascade(table.kinds, &mut table.random.clone());
            if points == 0 {
                expected = shown.clone();
            }

            let (swap, mut unheard, mut events) =
                (swap_of(&table.board, cells), table.clone(), Vec::new());
            assert_eq!(table.swap(swap, &mut events) as usize, points);
            unheard.swap(swap, &mut ());
            assert_eq!(unheard, table);

            events.iter().for_each(|event| shown.show(event));
            assert_eq!(shown, Plain::of(&table.board));
            assert!(shown.is_playable());
            if expected.is_playable() {
                assert_eq!(shown, expected);
            } else {
                reshuffles += 1;
            }
            for event in events {
                if let Event::Cleared { cascade, .. } = event {
                    deepest = deepest.max(cascade);
                }
            }
        }
    }
    assert!(reshuffles > 10 && deepest > 3, "{reshuffles} reshuffles, {deepest} cascades");
}

#[test]
fn a_hint_clears_as_much_as_any_swap_can_be_seen_to() {
    let mut random = Random::new(5);
    for _ in 0..50 {
        let board = random_table(&mut random).board;
        let plain = Plain::of(&board);
        let gain = |(from, to)| plain.swapped(from, to).lines().len();
        let Swap { from, to } = swaps::hint(&board).unwrap();
        let hinted = gain((board.index(from) as usize, board.index(to) as usize));
        assert_eq!(Some(hinted), plain.neighbours().into_iter().map(gain).max());
    }
}

#[test]
fn a_refill_draws_all_eight_kinds_alike() {
    let mut table = Table::deal(SIDE, SIDE, KINDS, Random::new(6));
    let mut events = Vec::new();
    for _ in 0..2_000 {
        table.swap(swaps::hint(&table.board).unwrap(), &mut events);
    }
    let mut counts = [0_u32; KINDS as usize];
    for event in events {
        if let Event::Dropped { tiles } = event {
            tiles.iter().for_each(|tile| counts[usize::from(tile.kind) - 1] += 1);
        }
    }
    let mean = counts.iter().sum::<u32>() / 8;
    assert!(counts.iter().all(|count| count.abs_diff(mean) < mean / 8), "{counts:?}");
}

#[test]
fn a_log_without_its_ticks_replays_to_the_same_score_and_time() {
    let mut random = Random::new(7);
    let setup = Match3::deal(Params {}, &mut random).unwrap();
    let mut session = Session::<Match3>::start(&setup).unwrap();
    let mut log = Vec::new();
    while session.reply(Vec::new(), None).status == Status::Playing {
        let from = 8 * random.below(7) + random.below(7);
        let to = from + [1, 8][random.below(2) as usize];
        for action in [Action::Tick, Action::Swap { from, to }] {
            let entry = session.act(action, random.below(300), &mut Vec::new()).unwrap();
            log.extend(entry.as_ref().map(Opaque::new));
        }
    }
    let save = Save::new(Match3::NAME, setup, log, Opaque::new(&session));
    let moves = session.history(&save).expect("the replay ends on the same view");
    assert!(moves.len() > 10);
    assert_eq!(save.log.len(), moves.len() + 1);
}
