//! Which levels a player may play, given those that they have won.

use serde_json::{Value, json};

use crate::page::ask;

/// The open levels of the first pack of Lights Out, by number, after winning these.
fn open_after(won: &[u32]) -> Vec<u32> {
    let won = Vec::from_iter(won.iter().map(|number| format!("first-{number}")));
    let open = ask("lights", json!({"open_levels": {"won": won}})).unwrap();
    let number = |id: &Value| id.as_str()?.strip_prefix("first-")?.parse().ok();
    open.as_array().unwrap().iter().filter_map(number).collect()
}

#[test]
fn each_win_opens_one_more_level_and_two_may_be_left_behind() {
    assert_eq!(open_after(&[]), [1, 2, 3]);
    assert_eq!(open_after(&[3]), [1, 2, 3, 4]);
    assert_eq!(open_after(&[1, 2, 3]), [1, 2, 3, 4, 5, 6]);
    // A level that was won from a link stays open, and so does the next.
    assert_eq!(open_after(&[9]), [1, 2, 3, 9, 10]);
}

#[test]
fn every_pack_opens_with_three_levels() {
    for game in ["lights", "match3", "pairs"] {
        let packs = ask(game, json!({"packs": {}})).unwrap();
        let levels =
            packs.as_array().unwrap().iter().map(|pack| pack["levels"].as_array().unwrap());
        let firsts = levels.flat_map(|levels| &levels[..3]).map(|level| level["id"].clone());
        let open = ask(game, json!({"open_levels": {"won": ["unknown"]}})).unwrap();
        assert_eq!(open, Value::from_iter(firsts));
    }
}
