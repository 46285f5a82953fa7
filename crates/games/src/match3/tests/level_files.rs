//! Level files as people write them.

use crate::error::ErrorCode;
use crate::match3::{Level, Table};

const VERSION_1: &str = include_str!("../../../tests/levels/v1.level");

#[track_caller]
fn refusal(lines: &str) -> String {
    let error = Level::read(&format!("version: 1\n{lines}")).unwrap_err();
    assert_eq!(error.code, ErrorCode::BadLevel);
    error.message
}

#[test]
fn a_version_1_file_opens_whole() {
    let level = Level::read(VERSION_1).unwrap();
    let code = "moves:18\nkinds:5\nstars:3 6\ngoal:ice\ngoal:12 of kind 3\ngoal:score 60\n\
                guide:1,2 1,3\nname:\"Thin \"\"ice\"\", again\"\nname-zh:\"薄冰\"\n\
                tip:\"Crack it: twice.\"\nice:_00000_/0000000/0111110/012_210/0111110\n\
                board:_@4..._/...2*.../.1-...3|./..._.../.......\nversion:1";
    assert_eq!(level.code(), code);
    assert_eq!(Level::from_code(code).unwrap(), level);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let text = "version: 1\nmoves: 9\ngoal: 5 of kind 2\nboard:\n. . . .\n. _ 2* .\n. . . .\n";
    let cells = |separator| text.replace(": ", separator).replace(" .", &format!("{separator}."));
    let cells = |by: &'static str| cells(by).replace(" _ ", &format!("{by}_{by}"));
    let variants = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('\n', ",,\n,,,\n"),
        format!("\u{feff}{text}"),
        format!("My first level\n# a remark\n{text}"),
        text.to_uppercase(),
        text.replace('2', "２").replace(": ", "："),
        text.replace(". ", "。").replace("moves: ", "ｍｏｖｅｓ　："),
        text.replace('\n', "，，\n"),
        format!("```text\n{text}```"),
        format!("[code]\n{text}[/code]"),
        format!("sep=;\n{}", cells(";")),
        cells("，"),
        cells("、"),
        cells(","),
        cells(";"),
        cells("\t"),
    ];
    for variant in variants {
        assert_eq!(Level::read(&variant), Level::read(text), "{variant:?}");
    }
    let named = Level::read(&format!("name：“冰”，再来。\n{text}")).unwrap();
    assert_eq!(named.name.unwrap().zh, "“冰”，再来。");
}

#[test]
fn a_level_that_cannot_work_is_refused_with_the_reason() {
    let cases = [
        ("moves: 5\ngoal: score 9\ncolour: red", "line 4: unknown key `colour`"),
        ("goal: score 9", "no `moves:` line"),
        ("moves: 5", "no `goal:` line"),
        ("moves: 5\nmoves: 6\ngoal: score 9", "line 3: moves: it is given twice"),
        ("moves: 0\ngoal: score 9", "line 2: moves: expected a number from 1 to 200"),
        ("moves: 5\ngoal: score 9\nboard: ../..", "line 4: board: no move is possible"),
        ("moves: 5\ngoal: score 9\nboard: ._._./_._._/._._.", "no move is possible"),
        ("moves: 5\ngoal: score 9\nboard: 1234/3412", "leave no first move"),
        ("moves: 5\ngoal: score 9\nboard: ..../.111", "a line starts at cell 2,2"),
        ("moves: 5\ngoal: score 9\nboard:\n....\n...", "line 6: this row has 3 cells, the first 4"),
        ("moves: 5\ngoal: score 9\nboard: ............", "1 to 11 cells each way"),
        ("moves: 5\ngoal: score 9\nboard: ..?.", "'?' is no cell"),
        ("moves: 5\ngoal: ice", "the level has no ice to break"),
        ("moves: 5\ngoal: 3 of kind 7", "kind 7 never drops in"),
        ("moves: 2\ngoal: score 5000", "`score 5000` is out of reach"),
        ("moves: 9\ngoal: ice\nboard: ..../____/____/___.\nice: 0000/0000/0000/0001", "cell 4,4"),
        ("moves: 5\ngoal: ice\nboard: ...._\nice: 00001", "cell 1,5 is a hole"),
        ("moves: 5\ngoal: score 9\nstars: 4 5", "stars: expected two rising numbers"),
        ("moves: 5\ngoal: score 9\nguide: 1,1 1,2", "do not make this swap clear"),
    ];
    for (lines, reason) in cases {
        assert!(refusal(lines).contains(reason), "{lines:?}: {}", refusal(lines));
    }
    assert!(refusal(&"\n".repeat(Level::MAX_FILE_BYTES)).contains("at most 64 KiB"));
    assert!(Level::read("version: 3").unwrap_err().message.contains("reads versions 1 to 2"));
}

#[test]
fn a_level_whose_moves_are_costly_is_tried_in_fewer_games() {
    let out_of_reach = "moves: 200\ngoal: score 1000000";
    let plain = refusal(out_of_reach);
    assert!(plain.contains("of 152 games"), "{plain}");
    let board = ["..........."; 11].join("/");
    let teeming = refusal(&format!("{out_of_reach}\nkinds: 3\nboard: {board}"));
    assert!(teeming.contains("of 2 games"), "{teeming}");
    let cramped = refusal(&format!("{out_of_reach}\nboard: ...."));
    assert!(cramped.contains("of 16 games"), "{cramped}");
}

#[test]
fn a_file_with_any_character_changed_is_refused_or_plays() {
    for (at, old) in VERSION_1.char_indices() {
        for new in ["", "9", "_", "\n", "/", "é"] {
            let text = [&VERSION_1[..at], new, &VERSION_1[at + old.len_utf8()..]].concat();
            if let Ok(level) = Level::from_code(&text) {
                let mut table = Table::deal(&level, 0);
                assert!(table.play(table.swaps().next().unwrap()) > 0);
                assert_eq!(Level::from_code(&level.code()), Ok(level));
            }
        }
    }
}
