//! What Lights Out explains: the chase, a hint's reason, the marks of presses and a win's review.

use gridlight_games::ErrorCode::{BadPosition, IllegalMove};
use gridlight_games::puzzle_id::{decode, encode};
use gridlight_lights::{Board, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::page::{Page, seeded};
use crate::puzzles::{fewest_presses, lamps, playable, press, rows, start};
use crate::refusals::assert_refused;
use crate::saves::version_1;

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

/// The puzzle that is left after pressing `cells`.
fn after(puzzle: &Puzzle, cells: &[usize]) -> Puzzle {
    puzzle.clone().with_start(&puzzle.after(&net_presses(puzzle, cells)).unwrap()).unwrap()
}

fn net_presses(puzzle: &Puzzle, cells: &[usize]) -> Board {
    let times = |cell| cells.iter().filter(|&&other| other == cell).count();
    puzzle.buttons().with_digits(|cell| (times(cell) % usize::from(puzzle.colours())) as u8)
}

fn is_solved(puzzle: &Puzzle) -> bool {
    puzzle.start() == puzzle.goal()
}

/// Presses under the first wrong lamp until only the last row can be wrong.
fn chased(puzzle: &Puzzle) -> (Puzzle, usize) {
    let (mut now, mut presses) = (puzzle.clone(), 0);
    let width = puzzle.start().size().width();
    for lamp in 0..puzzle.start().cells().len() - width {
        while now.start().cells()[lamp] != now.goal().cells()[lamp] {
            (now, presses) = (after(&now, &[lamp + width]), presses + 1);
        }
    }
    (now, presses)
}

/// A dark board of `id` after these presses.
fn scrambled(id: &str, cells: &[usize]) -> Page {
    start(&encode(&after(&decode(id).unwrap(), cells)))
}

fn review_after(mut page: Page, cells: &[usize]) -> Value {
    let events = cells.iter().map(|&cell| press(&mut page, cell)).collect::<Vec<_>>();
    assert_eq!(page.reply["status"], "won");
    events[cells.len() - 1][1].clone()
}

#[test]
fn the_table_of_five_by_five_has_seven_last_rows_and_is_no_help() {
    let mut page = scrambled("v1.5x5-0", &[12]);
    let table = page.ask_for("chase_table")[0].clone();
    let entries = [
        ("01101", vec![0]),
        ("11100", vec![1]),
        ("11011", vec![2]),
        ("00111", vec![3]),
        ("10110", vec![4]),
        ("10001", vec![0, 1]),
        ("01010", vec![0, 3]),
    ];
    let entries = entries.map(|(row, presses)| json!({"last_row": row, "presses": presses}));
    assert_eq!(table["entries"], json!(entries));
    assert_eq!((page.log_len(), &page.reply["helped"]), (0, &json!(false)));

    let quiet = Vec::from_iter(table["quiet_patterns"].as_array().unwrap().iter().map(numbers));
    assert_eq!(Vec::from_iter(quiet.iter().map(Vec::len)), [12, 12, 16]);
    assert!(quiet.iter().all(|cells| is_solved(&after(&decode("v1.5x5-0").unwrap(), cells))));

    let classic = Page::start("lights", json!({})).ask_for("chase_table");
    assert_eq!(classic[0]["entries"][0], json!({"last_row": "10010", "presses": [0]}));
}

#[test]
fn only_a_small_classic_board_has_a_table() {
    for id in ["v1.9x9-1", "v1.111", "v1.3x3-1.torus", "v1.3x3-1.colours-3", "v1.h1h-111-h1h"] {
        for action in ["chase_table", "chase_hint"] {
            assert_refused(start(id).try_act(json!({"type": action}), 0), IllegalMove, "table");
        }
    }
}

#[test]
fn a_hint_gives_each_of_its_reasons() {
    let reason = |mut page: Page| page.ask_for("hint")[0]["reason"].clone();
    let mut strayed = scrambled("v1.5x5-0", &[12]);
    press(&mut strayed, 3);
    assert_eq!(reason(strayed)["type"], "takes_back");
    assert_eq!(reason(scrambled("v1.5x5-0", &[12]))["type"], "wins");
    assert_eq!(
        reason(scrambled("v1.5x5-0", &[7, 20])),
        json!({"type": "last_to_reach", "lamp": 2})
    );
    assert_eq!(reason(scrambled("v1.5x5-0", &[1, 20]))["type"], "last_row");
    assert_eq!(reason(scrambled("v1.5x5-0", &[0, 2, 4]))["type"], "shortcut");
    assert_eq!(reason(scrambled("v1.4x4-0.torus", &[0, 5]))["type"], "in_solution");
    assert_eq!(reason(Page::start("lights", json!({"size": 100})))["type"], "last_row");
}

#[test]
fn a_released_save_gets_its_marks_from_its_log() {
    let [(_, classic), _, _, (_, puzzle)] = version_1();
    let marks =
        [json!(["10110", "00000", "00100", "00000", "00000"]), json!(["_10", "010", "001"])];
    for (save, pressed) in [classic, puzzle].into_iter().zip(marks) {
        let mut page = Page::resume("lights", &save).unwrap();
        page.act(json!({"type": "recount", "log": [save["log"][0]]}));
        assert_eq!(page.view()["pressed"], Value::Null);
        page.act(json!({"type": "recount", "log": save["log"]}));
        assert_eq!(page.save["log"], save["log"]);
        assert_eq!(Page::resume("lights", &page.save).unwrap().view()["pressed"], pressed);
        page.assert_replays();
    }
}

#[test]
fn marks_that_are_not_of_their_position_are_refused() {
    for (field, value, cause) in [
        ("pressed", json!("100/000/001"), "do not lead"),
        ("pressed", json!("1"), "do not lead"),
        ("pressed", json!("300/000/000"), "do not lead"),
        ("cycles", json!({"9": 1}), "no lamp"),
    ] {
        let mut page = Page::start("lights", json!({"size": 3}));
        press(&mut page, 0);
        page.save["position"]["game"][field] = value;
        assert_refused(page.try_act(json!({"type": "hint"}), 0), BadPosition, cause);
    }
}

#[test]
fn a_review_tells_cancelled_presses_from_a_quiet_pattern() {
    let classic = || Page::start("lights", json!({"size": 3}));
    assert_eq!(review_after(classic(), &[0, 2, 4, 6, 8]), Value::Null);
    let best = [1, 0, 1, 0, 1, 0, 1, 0, 1];
    assert_eq!(
        review_after(classic(), &[1, 0, 0, 0, 1, 2, 4, 6, 8]),
        json!({"type": "review", "start": ["000", "000", "000"], "fewest": 5, "best": best, "needed": best,
               "wasted": [2, 2, 0, 0, 0, 0, 0, 0, 0], "cancelled": 4, "detour": 0})
    );
    let long_way = [5, 7, 9, 15, 17, 19, 20, 22, 24];
    let review = review_after(scrambled("v1.5x5-0", &[0, 2, 4]), &long_way);
    assert_eq!([&review["fewest"], &review["cancelled"], &review["detour"]], [3, 0, 6]);
    assert_eq!(numbers(&review["wasted"]).iter().sum::<usize>(), 9);
}

#[test]
fn a_review_keeps_the_players_own_of_several_best_solutions() {
    let best = [0, 1, 5, 6, 8, 9, 12, 13, 14, 16, 17, 18, 21, 22, 24];
    for cells in [best, best.map(|cell| 24 - cell)] {
        let review =
            review_after(Page::start("lights", json!({})), &[&[2, 2], &cells[..]].concat());
        assert_eq!(review["needed"], review["best"]);
        assert_eq!(numbers(&review["wasted"]).iter().sum::<usize>(), 2);
    }
}

/// Boards of every kind, and as many that can be chased.
fn boards() -> impl Strategy<Value = Puzzle> {
    let plain =
        (2..=5_usize, 2..=3_u8, vec(any::<Index>(), 1..8)).prop_map(|(side, colours, picks)| {
            let colours = if colours == 2 { String::new() } else { format!(".colours-{colours}") };
            let dark = decode(&format!("v1.{side}x{side}-0{colours}")).unwrap();
            after(&dark, &Vec::from_iter(picks.iter().map(|pick| pick.index(side * side))))
        });
    prop_oneof![playable(5), plain.prop_filter("solved", |puzzle| !is_solved(puzzle))]
}

/// Makes the presses that do not win, and returns them.
fn stray(page: &mut Page, puzzle: &Puzzle, picks: &[Index]) -> Vec<usize> {
    let mut made = Vec::new();
    for pick in picks {
        let cell = *pick.get(&lamps(puzzle));
        if !is_solved(&after(puzzle, &[&made[..], &[cell]].concat())) {
            press(page, cell);
            made.push(cell);
        }
    }
    made
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn chase_hints_solve_five_by_five_with_one_look_at_the_table(
        cells in vec(0..25_usize, 1..20),
        goal in prop::sample::select(vec!["v1.5x5-0", "v1.5x5-1.goal-5x5-1"]),
    ) {
        prop_assume!(!is_solved(&after(&decode(goal).unwrap(), &cells)));
        let mut page = scrambled(goal, &cells);
        // Four rows, the table, and four rows again.
        for _ in 0..9 {
            if page.is_playing() {
                for cell in numbers(&page.ask_for("chase_hint")[0]["cells"]) {
                    press(&mut page, cell);
                }
            }
        }
        prop_assert_eq!(&page.reply["status"], "won");
        prop_assert_eq!(&page.reply["helped"], true);
    }

    #[test]
    fn every_reason_is_true(puzzle in boards(), picks in vec(any::<Index>(), 0..4)) {
        let mut page = start(&encode(&puzzle));
        let mut made = stray(&mut page, &puzzle, &picks);
        while page.is_playing() && made.len() < 12 {
            let (now, hint) = (after(&puzzle, &made), page.ask_for("hint")[0].clone());
            let cell = hint["cell"].as_u64().unwrap() as usize;
            let rest = numbers(&page.clone().ask_for("auto_finish")[0]["cells"]);
            prop_assert!(rest.contains(&cell));
            match hint["reason"]["type"].as_str().unwrap() {
                "wins" => prop_assert!(is_solved(&after(&now, &[cell]))),
                "takes_back" => {
                    let in_the_end = net_presses(&puzzle, &[&made[..], &rest[..]].concat());
                    prop_assert!(made.contains(&cell) && in_the_end.cells()[cell] == Some(0));
                }
                "last_to_reach" => {
                    let lamp = hint["reason"]["lamp"].as_u64().unwrap() as usize;
                    let reaches = |other: &usize| puzzle.lights_of(*other).contains(&lamp);
                    prop_assert_ne!(now.start().cells()[lamp], now.goal().cells()[lamp]);
                    prop_assert_eq!(lamps(&puzzle).into_iter().rfind(reaches), Some(cell));
                }
                "last_row" => prop_assert!(!is_solved(&chased(&now).0)),
                "shortcut" => prop_assert!(is_solved(&chased(&now).0) && chased(&now).1 > rest.len()),
                other => prop_assert_eq!(other, "in_solution"),
            }
            press(&mut page, cell);
            made.push(cell);
        }
    }

    #[test]
    fn marks_count_presses_through_hints_undo_and_resume(
        puzzle in boards(),
        picks in vec(any::<Index>(), 1..12),
    ) {
        let mut page = start(&encode(&puzzle));
        let mut made = stray(&mut page, &puzzle, &picks);
        page.ask_for("hint");
        page = Page::resume("lights", &page.save).unwrap();
        prop_assert_eq!(&page.view()["pressed"], &rows(&net_presses(&puzzle, &made)));
        if made.pop().is_some() {
            page.undo().unwrap();
            prop_assert_eq!(&page.view()["pressed"], &rows(&net_presses(&puzzle, &made)));
        }
    }

    #[test]
    fn a_review_has_a_best_solution_and_accounts_for_every_press(
        puzzle in playable(3).prop_filter("too many to try", |puzzle| {
            u32::from(puzzle.colours()).pow(puzzle.start().cells().len() as u32) <= 5_000
        }),
        picks in vec(any::<Index>(), 0..6),
    ) {
        let mut page = start(&encode(&puzzle));
        let mut presses = stray(&mut page, &puzzle, &picks).len();
        let mut review = Value::Null;
        while page.is_playing() {
            (review, presses) = (page.follow_hint()[1].clone(), presses + 1);
        }
        let fewest = fewest_presses(&puzzle) as usize;
        prop_assert_eq!(review.is_null(), presses == fewest);
        if presses > fewest {
            let (best, sum) = (numbers(&review["best"]), |key: &str| numbers(&review[key]).iter().sum::<usize>());
            let solution = puzzle.buttons().with_digits(|cell| best[cell] as u8);
            prop_assert_eq!(&puzzle.after(&solution).unwrap(), puzzle.goal());
            prop_assert_eq!((sum("best"), sum("needed") + sum("wasted")), (fewest, presses));
            let over = review["cancelled"].as_u64().unwrap() + review["detour"].as_u64().unwrap();
            prop_assert_eq!(over as usize, presses - fewest);
        }
    }
}

#[test]
fn a_position_that_has_moved_but_counts_no_press_plays_on_and_opens_again() {
    let mut page = Page::start("lights", json!({}));
    page.act(json!({"type": "press", "cell": 12}));
    let position = page.save["position"]["game"].as_object_mut().unwrap();
    position.remove("pressed");
    position["presses"] = json!(0);
    page.act(json!({"type": "press", "cell": 0}));
    assert_eq!(Page::resume("lights", &page.save).unwrap().view()["lit"], 8);
}
