//! Pictures and PBM files on the command line.

use std::{fs, io::Cursor};

use assert_cmd::{Command, assert::Assert};
use predicates::str::contains;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &str) -> Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
        let command = command.current_dir(&self.0).args(arguments.split(' '));
        command.assert()
    }

    fn printed(&self, arguments: &str) -> Vec<String> {
        let output = self.run(arguments).success().get_output().stdout.clone();
        let text = String::from_utf8(output).unwrap();
        text.lines().map(String::from).collect()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// A line of digits for each line of pixels, with 1 for the brighter colour.
    fn png(&self, name: &str) -> Vec<String> {
        let decoder = png::Decoder::new(Cursor::new(self.read(name)));
        let mut reader = decoder.read_info().unwrap();
        let palette = reader.info().palette.as_ref().unwrap();
        assert!(palette.len() == 6 && palette[0] < palette[3]);
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        let digits = |line: &[u8]| {
            let bits: String = line.iter().map(|byte| format!("{byte:08b}")).collect();
            bits[..frame.width as usize].to_string()
        };
        pixels.chunks(frame.line_size).map(digits).collect()
    }
}

fn enlarged(rows: &[String], scale: usize) -> Vec<String> {
    let widened = |row: &String| row.chars().flat_map(|cell| vec![cell; scale]).collect();
    let lines = rows.iter().flat_map(|row| vec![widened(row); scale]);
    lines.collect()
}

#[test]
fn a_png_shows_the_cells_that_solve_prints() {
    let folder = Folder::new();
    let board = folder.printed("solve --size 100x70");
    for (options, scale) in [(" --scale 1", 1), (" --scale 3", 3), ("", 10)] {
        let picture = format!("picture --size 100x70 -o a.PNG{options}");
        folder.run(&picture).stderr(contains("the only solution"));
        assert_eq!(folder.png("a.PNG"), enlarged(&board, scale));
    }
    folder.run("solve --size 100x70 -o b.Png").success();
    assert_eq!(folder.png("b.Png"), enlarged(&board, 10));

    let picture = "picture --size 100x70 -o a.png --scale 1 --window 4,6,11x9";
    folder.run(picture).success();
    let close_up: Vec<_> = board[3..12].iter().map(|row| &row[5..16]).collect();
    assert_eq!(folder.png("a.png"), close_up);
    folder.run(&format!("{picture} --step 4")).success();
    let samples = |row: usize| [8, 12, 16].map(|cell| &board[row - 1][cell - 1..cell]);
    assert_eq!(folder.png("a.png"), [4, 8, 12].map(|row| samples(row).concat()));
}

#[test]
fn an_svg_has_a_stroke_for_each_run() {
    let folder = Folder::new();
    assert_eq!(folder.printed("solve --size 6")[..2], ["101101", "011110"]);
    folder.run("picture --size 6 --scale 5 -o a.svg").success();
    let svg = String::from_utf8(folder.read("a.svg")).unwrap();
    assert!(svg.contains(r#"width="30" height="30" viewBox="0 0 6 6""#));
    assert!(svg.contains("<path d=\"M0 0.5m0 0h1m1 0h2m1 0h1\"/>\n<path d=\"M0 1.5m1 0h4\"/>"));
}

#[test]
fn a_giant_board_gets_an_overview_and_says_so() {
    let folder = Folder::new();
    let picture = folder.run("picture --size 65535 -o a.svg");
    picture.success().stderr(contains("overview with --step 64"));
}

#[test]
fn pbm_serves_as_board_goal_and_presses() {
    let folder = Folder::new();
    folder.write("board.pbm", b"P4\n# a plus\n3 3\n\x40\xe0\x40");
    folder.write("goal.pbm", b"P1\n3 3\n000 000\n000\n");
    let puzzle = "board.pbm --goal goal.pbm";
    folder.run(&format!("solve {puzzle} -o out.PBM")).success();
    assert_eq!(folder.read("out.PBM"), b"P4\n3 3\n\x00\x40\x00");
    let verify = format!("verify {puzzle} --presses out.PBM");
    folder.run(&verify).success();

    let puzzle = "--size 100001 --first-row";
    folder.run(&format!("solve {puzzle} -o row.pbm")).success();
    let verify = format!("verify {puzzle} --presses row.pbm");
    folder.run(&verify).success();

    folder.run("solve --board 10 -o proof.pbm").code(1);
    assert_eq!(folder.read("proof.pbm"), b"P4\n2 1\n\xc0");
}

#[test]
fn refusals_name_the_cause_and_write_nothing() {
    let folder = Folder::new();
    folder.write("cut.pbm", b"P4 4000000000 4000000000\nabc");
    for (arguments, cause) in [
        ("picture --size 9 -o a.jpg", "must end in .png or .svg"),
        ("picture --size 9 -o a.png --step 3", "power of two"),
        ("picture --size 9 -o a.png --step 16", "holds no cell"),
        ("picture --size 9 -o a.png --scale 0", "--scale"),
        ("picture --size 9 -o a.png --window 0,1,2", "count from 1"),
        ("picture --size 9 -o a.png --window 1,1", "ROW,COLUMN,WxH"),
        ("picture --size 9 -o a.png --window 9,1,2", "beyond the 9x9"),
        ("picture --size 1000000 -o a.png --step 1", "larger --step"),
        ("picture --size 10000 -o a.svg --step 1", "an SVG can have"),
        ("picture --size 1x4000000000 -o a.png", "a side can have"),
        ("solve cut.pbm -o a.pbm", "cut.pbm: the image is cut short"),
        ("solve --size 3 --json -o a.png", "--json writes text"),
        ("solve --size 100000", "9.3 GiB of digits"),
        ("solve --size 100000000 -o a.pbm", "1164153.3 GiB of memory"),
    ] {
        folder.run(arguments).code(2).stderr(contains(cause));
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1, "{arguments}");
    }
}
