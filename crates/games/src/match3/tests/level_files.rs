//! Level files as people write them.

use super::assert_comes_back_whole;
use crate::error::ErrorCode;
use crate::match3::{Level, Obstacle, Reason, Table};

const VERSION_1: &str = include_str!("../../../tests/levels/v1.level");
const VERSION_2: &str = include_str!("../../../tests/levels/v2.level");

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
    let few_kinds = refusal(&format!("{out_of_reach}\nkinds: 3\nboard: {board}"));
    assert!(few_kinds.contains("of 2 games"), "{few_kinds}");
    let cramped = refusal(&format!("{out_of_reach}\nboard: ...."));
    assert!(cramped.contains("of 16 games"), "{cramped}");
}

#[test]
fn a_file_with_any_character_changed_is_refused_or_plays() {
    let places = [VERSION_1, VERSION_2].map(|file| file.char_indices().map(move |it| (file, it)));
    for (file, (at, old)) in places.into_iter().flatten() {
        for new in ["", "9", "_", "\n", "/", "é", "#"] {
            let text = [&file[..at], new, &file[at + old.len_utf8()..]].concat();
            if let Ok(level) = Level::from_code(&text) {
                let mut table = Table::deal(&level, 0);
                assert!(table.play(table.swaps().next().unwrap()) > 0);
                assert_comes_back_whole(&level);
            }
        }
    }
}
#[test]
fn a_version_2_file_opens_whole() {
    let level = Level::read(VERSION_2).unwrap();
    let code = "moves:30\nkinds:5\nstars:3 6\ngoal:3 parcels\ngoal:crates\ngoal:make 2 seekers\n\
                goal:fire 4 specials\nguide:1,2 1,3\nname:\"Everything\"\nname-zh:\"全部\"\n\
                tip:\"One of each.\"\nseekers:yes\nweights:3 2 2 2 1\n\
                spawner:1 drops 40 any,2 of kind 7,1 stripes,1 bombs,1 prisms,1 seekers\n\
                spawner:4 drops 1 any,parcels\nspawner:5 drops 1 any,parcels\nparcels:2\n\
                exits:8,3 8,4 8,5 8,6\nportal:8,1 1,8\n\
                ice:00000000/00000000/01000000/00000000/00123000/00321000/00000001/0_0000_0\n\
                board:.@4...../..*.P..+../..&.2+..3&./......../..ABC.../......../.......V/._...._.\n\
                version:2";
    assert_eq!(level.code(), code);
    assert_eq!(Level::from_code(code).unwrap(), level);
    let lower_board =
        VERSION_2.replace("A B  C", "a,b;c").replace(" P ", " p ").replace(" V\n", " v\n");
    for variant in [lower_board, VERSION_2.replace('\n', ",,\r\n"), VERSION_2.replace(": ", "\t")] {
        assert_eq!(Level::read(&variant).as_ref(), Ok(&level), "{variant}");
    }
}

#[test]
fn a_file_plays_alike_in_both_versions_if_version_1_can_hold_it() {
    assert_eq!(Level::read(&VERSION_1.replace("version: 1", "version: 2")), Level::read(VERSION_1));
}

#[test]
fn remarks_rulers_titles_and_missing_colons_read_as_a_clean_file_does() {
    for version in [1, 2] {
        let clean = format!(
            "kinds: 4\nversion: {version}\nname: Mine\nmoves: 10\ngoal: score 9\n\
             board:\n. . . . . .\n# . . . . #\n. . . . . .\n"
        );
        let variants = [
            clean.replace("kinds: 4", "kinds 4"),
            clean.replace(": ", " "),
            clean.replace("board:\n", "board:\n# 1 2 3 4 5\n"),
            clean.replace("board:\n", "board:\n#,0,1,2,3,4,5\n"),
            format!("{clean}# 1 2 3 4 5 6\n# ------\n# a cap\n"),
            clean.replace("10", "10 # plenty"),
            clean.replace("10", "10#plenty"),
            clean.replace("score 9", "score 9 ＃ 九"),
            clean.replace("board:\n. . . . . .", "board: # three rows\n. . . . . . # the top"),
            clean.replace("# . . . . #", "_ . . . . # # both ends are holes"),
            clean.replace('\n', "\n#\n"),
            clean.replace("Mine", "Mine # draft"),
            clean.replace("Mine", "\"Mine\" # draft"),
            format!("Draft: my first level\n{clean}"),
            format!("Moves 20\nPortal\nIce cave\nTip of the iceberg\nVersion 7\n{clean}")
                .replace(if version == 2 { "Portal\n" } else { "\0" }, ""),
        ];
        for variant in variants {
            assert_eq!(Level::read(&variant), Level::read(&clean), "{variant}");
        }
        assert_eq!(Level::read(&clean).unwrap().size(), (6, 3));
        for name in ["Level #3", "\"Mine # draft\"", "C#"] {
            let level = Level::read(&clean.replace("Mine", name)).unwrap();
            assert_eq!(level.name.as_ref().unwrap().en, name.trim_matches('"'));
            assert_comes_back_whole(&level);
        }
    }
    let column = "version: 1\nmoves: 9\ngoal: score 9\nboard:\n.\n#\n.\n.\n.\n.";
    assert_eq!(Level::read(column).unwrap().size(), (1, 6));
}

#[test]
fn a_wrong_key_above_the_first_right_one_is_not_taken_for_a_title() {
    for line in ["colours: 5", "goals: ice", "nmae: Mine"] {
        let error =
            Level::read(&format!("{line}\nversion: 1\nmoves: 9\ngoal: score 9")).unwrap_err();
        assert!(matches!(error.fault.unwrap().reason, Reason::UnknownKey { .. }), "{line}");
    }
}

#[test]
fn what_version_2_adds_is_refused_in_version_1_at_its_line() {
    let ice = "ice: 0003\nboard: ....";
    for line in ["seekers: yes", "board: ..A..", "board: .*...", "goal: make 2 bombs", ice] {
        let message = refusal(&format!("moves: 5\ngoal: score 9\n{line}"));
        assert!(
            message.starts_with("line 4: ") && message.ends_with("needs `version: 2`"),
            "{message}"
        );
    }
}

#[test]
fn a_version_2_level_that_cannot_work_is_refused_with_its_line_and_reason() {
    let cases = [
        ("board: ..A&.", 4, Reason::CannotBeChained),
        ("board:\n....\n.11.\n.11.\nseekers: yes", 6, Reason::LineGiven),
        ("board: .A./A.A/.A.", 4, Reason::NoFirstMove),
        ("board: .&.&.&.&", 4, Reason::NoFirstMove),
        ("ice: 0004\nboard: ....", 4, Reason::NotLayers { most: 3 }),
        ("portal: 8,1 1,9", 4, Reason::OffBoard),
        ("portal: 1,5 1,1\nboard: ...._", 4, Reason::Hole),
        ("portal: 8,1", 4, Reason::NotLike { examples: &["4,1 1,6"] }),
        ("portal: 8,1 1,2\nportal: 8,3 1,2", 5, Reason::PortalsShareCell),
        ("portal: 8,1 1,2\nportal: 8,2 3,1", 4, Reason::PortalLoop),
        ("portal: 4,4 4,4", 4, Reason::PortalLoop),
        ("weights: 1 2 3", 4, Reason::NotWeights { kinds: 6, most: 100 }),
        ("spawner: 9 drops bombs", 4, Reason::NoSuchColumn { column: 9 }),
        ("spawner: 2 drops bombs\nportal: 8,1 1,2", 4, Reason::NoSuchColumn { column: 2 }),
        ("spawner: 2 drops bombs\nspawner: 2 drops prisms", 5, Reason::GivenTwice),
        ("spawner: 2 drops kind 7", 4, Reason::SpawnerOfOneKind),
        ("spawner: 2 drops parcels", 4, Reason::ParcelsWithoutGoal),
        ("exits: 8,1", 4, Reason::NoParcels),
        ("board:\n....\n..P.", 6, Reason::ParcelOnExit),
        ("exits: 2,1\nboard:\n...._P\n...._.", 6, Reason::ParcelCannotLeave),
        // The parcel has a neighbour, but no line could pass through its cell to swap it there.
        ("exits: 2,1\nboard:\n....P\n...._", 6, Reason::ParcelCannotLeave),
        (
            "goal: 2 parcels\nspawner: 6 drops parcels\nexits: 2,1\nboard: ...._./...._.",
            5,
            Reason::ParcelCannotLeave,
        ),
        ("goal: 2 parcels\nboard: .P../....", 4, Reason::TooFewParcels { drawn: 1 }),
        ("goal: vines", 4, Reason::NothingToClear { obstacle: Obstacle::Vine }),
        ("goal: make 1 seeker", 4, Reason::SeekersAreOff),
    ];
    for (lines, line, reason) in cases {
        let fault = Level::read(&format!("version: 2\nmoves: 5\ngoal: score 9\n{lines}"))
            .unwrap_err()
            .fault;
        assert_eq!(
            fault.map(|fault| (fault.line, fault.reason)),
            Some((Some(line), reason)),
            "{lines}"
        );
    }
    let walled_in =
        "version: 2\nmoves: 9\ngoal: score 9\ngoal: crates\nboard: ...._/_____/_____/____A";
    let fault = Level::read(walled_in).unwrap_err().fault.unwrap();
    assert_eq!((fault.line, fault.key, fault.cell), (Some(4), Some("goal"), Some([4, 5])));
}

#[test]
fn any_name_comes_back_from_a_written_file() {
    let names =
        ["\"Mine\"", "a # b", "#", " a ", "a, b,", ": a", "=1+1", "<b>", "灯，", "a\"\"b", "🏮"];
    for name in names {
        let line = format!("name: \"{}\"", name.replace('"', "\"\""));
        let level = Level::read(&format!("version: 1\nmoves: 9\ngoal: score 9\n{line}")).unwrap();
        assert_eq!(level.name(), Some(name));
        assert_comes_back_whole(&level);
    }
}

#[test]
fn a_name_keeps_the_sign_that_it_begins_with() {
    let cases = [
        ("name: =1+1", "=1+1"),
        ("name,=A1", "=A1"),
        ("name=:)", ":)"),
        ("name = Mine", "Mine"),
        ("name:,Mine", "Mine"),
        ("name=\"Mine\"", "Mine"),
    ];
    for (line, name) in cases {
        let level = Level::read(&format!("version: 1\nmoves: 9\ngoal: score 9\n{line}")).unwrap();
        assert_eq!(level.name(), Some(name));
    }
}

#[test]
fn a_written_file_has_its_columns_aligned() {
    let file = "version: 2\nname: Two crates\nmoves: 9\nkinds: 5\ngoal: crates\n\
                board:\n. 2* . .\n. .  . .\nA _  B .\n";
    assert_eq!(Level::read(file).unwrap().to_file(), file);
}

#[test]
fn other_moves_give_what_an_edited_file_gives() {
    for stars in ["", "stars: 2 4"] {
        let file = |moves| format!("version: 1\nmoves: {moves}\ngoal: score 9\n{stars}");
        assert_eq!(Level::read(&file(10)).unwrap().with_moves(30), Level::read(&file(30)).unwrap());
    }
}

#[test]
fn new_moves_and_stars_change_nothing_else_in_a_file() {
    let cases = [
        (
            "My level\r\nversion,1,\r\nMoves,9,# was 8\r\ngoal,score 9,\r\n",
            "My level\r\nversion,1,\r\nMoves,20,# was 8\r\nstars,3,11\r\ngoal,score 9,\r\n",
        ),
        (
            "\u{feff}version: 1\nstars：１　２ # 3\ngoal: score 9\n\"moves: 9\"",
            "\u{feff}version: 1\nstars：3　11 # 3\ngoal: score 9\n\"moves: 20\"",
        ),
        (
            "version: 1\rmoves: 9\rgoal: score 9",
            "version: 1\rmoves: 20\rstars: 3 11\rgoal: score 9",
        ),
    ];
    for (before, after) in cases {
        let tuned = Level::read(before).unwrap().with_moves(20).with_stars([3, 11]);
        assert_eq!(tuned.write_moves_and_stars_into(before).unwrap(), after);
        assert_eq!(Level::read(after), Ok(tuned));
    }
}

#[test]
fn a_level_with_too_few_moves_can_be_read_for_tuning() {
    let file = |score| format!("version: 1\nmoves: 1\ngoal: score {score}");
    assert!(Level::read(&file(500)).is_err());
    assert_eq!(Level::read_for_tuning(&file(500)).unwrap().0.moves(), Some(1));
    assert!(Level::read_for_tuning(&file(500_000)).is_err());
}
