//! `match3 settle`, and through it the reader of tile boards.

use predicates::str::contains;

use crate::runner::run;

const SETTLE: &str = "match3 settle -";

#[test]
fn lines_clear_in_cascade() {
    run(SETTLE, "2000 0 0\n5 5 5\n3 2000 2000\n9 9 9\n")
        .success()
        .stdout("0 0 0\n0 0 0\n2000 0 0\n3 2000 2000\n")
        .stderr("3x4: 6 tiles cleared in 1 round\n");
    run(SETTLE, "1 0 0/2 0 0/2 0 0/2 1 1").stderr("3x4: 6 tiles cleared in 2 rounds\n");
}

#[test]
fn tiles_fall_through_a_wall_and_no_line_crosses_it() {
    run(SETTLE, "7 0 0 0/# 0 0 0/0 1 1 2").stdout("0 0 0 0\n# 0 0 0\n7 1 1 2\n");
    run(SETTLE, "1 1 # 1").stdout("1 1 # 1\n");
    run(SETTLE, "1/1/#/1").stdout("1\n1\n#\n1\n");
}

#[test]
fn a_board_reads_the_same_however_it_is_saved() {
    let clean = "12 0 #\n3 4 5\n";
    let utf16 = "\u{feff}12\t0\t#\r\n3\t4\t5".encode_utf16().flat_map(u16::to_le_bytes);
    run(SETTLE, utf16.collect::<Vec<_>>()).success().stdout(clean);
    for text in [
        "12 0 #/3 4 5",
        "12,0,#|3,4,5|",
        "\u{feff}12;0;#;\r\n;;;\r\n3;4;5;\r\n",
        "\n  12   0 #\r\r   3   4 5",
        "\"12\",\"0\",\"#\"\n\"3\",\"4\",\"5\"",
        "１２，０，＃\n３、４、５",
        "【【１２　０　＃】，【３　４　５】】",
        "12.0 0.0 #\n3.000e+00 4. 5",
        "# Level 7, from the paper\n\n```text\n12 0 #\n3 4 5\n```\nSaved on Monday",
        "A,B,C\n12,0,#\n3,4,5",
        "2 3\n12 0 #\n3 4 5",
        "[[12,0,\"#\"],[3,4,5]]",
        "[\n [\n  12,\n  0,\n  '#'\n ],\n [3 4 5]\n]",
    ] {
        run(SETTLE, text).success().stdout(clean);
    }
}

#[test]
fn a_first_line_that_can_be_a_row_is_one() {
    run(SETTLE, "2 2\n1 3\n3 1").stdout("2 2\n1 3\n3 1\n").stderr(contains("read as a row"));
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (text, message) in [
        ("", "line 1, column 1: there is no board"),
        ("[[]]", "line 1, column 2: an array holds rows in brackets"),
        ("1 2 3\n4 5", "line 2, column 1: row 2 has 2 cells, but row 1 has 3"),
        ("1 2 3\n4 _ 6", "line 2, column 3: `_` is no cell"),
        ("1 -2", "line 1, column 3: `-2` is no cell"),
        ("1 2.5", "line 1, column 3: `2.5` is no cell"),
        ("1 4294967296", "line 1, column 3: `4294967296` is no cell"),
        ("1,,3", "line 1, column 3: an empty cell: write 0 for no tile"),
        ("1,2;3", "line 1, column 4: both commas and semicolons"),
        ("NaN 1\n2 3", "line 1, column 1: unknown symbol 'N': this line looks like a row"),
        ("1 2\nsecond board\n3 4", "line 3, column 1: more follows the 1 expected board"),
        ("120\n012", "line 2, column 1: put spaces between the cells"),
        ("| 1 | 2 |\n| 3 | 4 |", "line 1, column 1: | ends a row"),
        ("[1 2; 3 4]", "line 1, column 6: this could be one row or 2"),
        ("So here it is: 1 2 3\n4 5 6", "line 1, column 16: this looks like a row"),
        ("[[1,2],[3,4", "line 1, column 8: this [ is never closed"),
    ] {
        run(SETTLE, text).code(2).stdout("").stderr(contains(format!("standard input: {message}")));
    }
}

#[test]
fn the_limits_are_50_a_side_and_a_mebibyte() {
    let board = |width, height| ("1 ".repeat(width) + "\n").repeat(height);
    run(SETTLE, format!("50 50\n{}", board(50, 50))).success().stderr(contains("2500 tiles"));
    run(SETTLE, board(51, 1))
        .code(2)
        .stderr(contains("column 101: a board has at most 50 columns"));
    run(SETTLE, board(3, 51))
        .code(2)
        .stderr(contains("line 51, column 1: a board has at most 50 rows"));
    run(SETTLE, " ".repeat((1 << 20) + 1)).code(2).stderr(contains("longer than 1 MiB"));
}
