//! Fuzzes the readers of boards: of lights as text, JSON and PBM, and of tiles. What they accept
//! must read back the same once it is written, and an error must name a place within the text.

#![no_main]

use gridlight_lights::{
    PbmReader, ReadError, ReadOptions, Rules, Size, read_board, read_boards, read_entries,
    read_tiles,
};

const MAX_TILE_SIDE: usize = 8;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    raw_image(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        lights(text, &ReadOptions::default());
        lights(text, &ReadOptions::new(Rules::new(10, false, Default::default()), Some('O')));
        let mut stated = ReadOptions::new(Rules::new(10, false, Default::default()), None);
        (stated.first_state, stated.size) = (1, Size::new(3, 2).ok());
        ok_or_check_error(text, read_entries(text, &stated));
        tiles(text);
    }
});

fn raw_image(bytes: &[u8]) {
    let read = |bytes: &[u8], len| PbmReader::new(bytes, len).and_then(PbmReader::read_grid).ok();
    let grid = read(bytes, None);
    assert_eq!(read(bytes, Some(bytes.len() as u64)), grid);
    if let Some(grid) = grid {
        let mut written = Vec::new();
        grid.write_pbm(&mut written).unwrap();
        assert_eq!(read(&written, None), Some(grid));
    }
}

fn lights(text: &str, options: &ReadOptions) {
    let entries = ok_or_check_error(text, read_entries(text, options));
    assert_eq!(read_entries(&as_saved_on_windows(text), options).ok(), entries);
    ok_or_check_error(text, read_boards(text, &[1, 2], options));
    if let Some(board) = ok_or_check_error(text, read_board(text, options)) {
        assert_eq!(read_board(&board.to_string(), options), Ok(board));
    }
}

fn tiles(text: &str) {
    let rows = ok_or_check_error(text, read_tiles(text, MAX_TILE_SIDE));
    assert_eq!(read_tiles(&as_saved_on_windows(text), MAX_TILE_SIDE).ok(), rows);
    if let Some(rows) = rows {
        let word = |cell: &Option<u32>| cell.map_or("# ".into(), |tile| format!("{tile} "));
        let lines = rows.iter().map(|row| row.iter().map(word).collect::<String>() + "\n");
        assert_eq!(read_tiles(&lines.collect::<String>(), MAX_TILE_SIDE), Ok(rows));
    }
}

fn as_saved_on_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace("\r\n", "\n").replace(['\r', '\n'], "\r\n"))
}

/// What was read, unless there is a fault, whose place must lie within the text.
fn ok_or_check_error<T>(text: &str, read: Result<T, ReadError>) -> Option<T> {
    read.inspect_err(|error| {
        let text = text.replace("\r\n", "\n");
        let line = text.split(['\n', '\r']).nth(error.line - 1);
        assert!(line.is_some_and(|line| error.column <= line.chars().count() + 1), "{error}");
    })
    .ok()
}
