//! Large boards under `plus`, `no-self` and `square`, each beside the plain board in the same run.

use std::{fs, path::Path, time::Duration};

use anyhow::Result;
use gridlight_lights::{Rules, Surface};

use crate::{
    boards,
    timing::{cpu_time_and_memory, gridlight, medians, printed},
};

#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    colours: u8,
    surface: Surface,
    pattern: &'static str,
    holes: usize,
    /// How the text writes 0 and 1.
    symbols: [&'static str; 2],
    /// The second has about ten times the cells.
    sides: [usize; 2],
}

const PLAIN: Case = Case {
    name: "plain",
    colours: 2,
    surface: Surface::Plane,
    pattern: "plus",
    holes: 0,
    symbols: ["0", "1"],
    sides: [3000, 9487],
};
const TORUS: Case = Case { name: "torus", surface: Surface::Torus, ..PLAIN };

/// Those with other sides have thousands of quiet patterns.
const CASES: [Case; 13] = [
    TORUS,
    Case { name: "cylinder", surface: Surface::Cylinder, ..PLAIN },
    Case { name: "3 colours", colours: 3, ..PLAIN },
    Case { name: "5 colours", colours: 5, ..PLAIN },
    Case { name: "`square`", pattern: "square", ..PLAIN },
    Case { name: "`no-self`", pattern: "no-self", ..PLAIN },
    Case { name: "10 colours, torus", colours: 10, ..TORUS },
    Case { name: "20 holes", holes: 20, ..PLAIN },
    Case { name: "20 holes, sides 3,071 and 9,215", holes: 20, sides: [3071, 9215], ..PLAIN },
    Case {
        name: "20 holes, `square`, sides 2,999 and 9,485",
        holes: 20,
        pattern: "square",
        sides: [2999, 9485],
        ..PLAIN
    },
    Case { name: "20 holes, 5 colours, torus", holes: 20, colours: 5, ..TORUS },
    Case { name: "in `.` and `#`", symbols: [".", "#"], ..PLAIN },
    Case { name: "in `.` and `●`", symbols: [".", "●"], ..PLAIN },
];

/// `solve --any` on random solvable boards from text files.
pub fn compare() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for (index, side) in PLAIN.sides.into_iter().enumerate() {
        println!("| about {side}² | CPU | plain board | ratio | memory |");
        println!("| --- | ---: | ---: | ---: | ---: |");
        fs::write(folder.join("plain.txt"), PLAIN.solvable_board(side)?)?;
        for case in CASES {
            fs::write(folder.join("board.txt"), case.solvable_board(case.sides[index])?)?;
            let (puzzle, mut mebibytes) = (format!("board.txt {}", case.options()), 0);
            let [plain, ours] = medians([&mut || Ok(solve("plain.txt", folder)?.0), &mut || {
                solve(&puzzle, folder).inspect(|&(_, peak)| mebibytes = peak).map(|(time, _)| time)
            }])?;
            verify(&puzzle, folder)?;
            let (name, ratio) = (case.name, ours.div_duration_f64(plain));
            let [ours, plain] = [ours, plain].map(|time| time.as_millis());
            println!("| {name} | {ours} ms | {plain} ms | {ratio:.1} | {mebibytes} MiB |");
        }
        println!();
    }
    Ok(())
}

/// One run of `solve --size 30000 --any` under each of the rules.
pub fn measure_giants() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| 30,000² | CPU | memory |\n| --- | ---: | ---: |");
    let is_dark_board = |case: &Case| case.holes == 0 && case.symbols == PLAIN.symbols;
    for case in [PLAIN].into_iter().chain(CASES).filter(is_dark_board) {
        let puzzle = format!("--size 30000 {}", case.options());
        let (time, mebibytes) = solve(&puzzle, folder.path())?;
        verify(&puzzle, folder.path())?;
        println!("| {} | {time:.1?} | {mebibytes} MiB |", case.name);
    }
    Ok(())
}

fn solve(puzzle: &str, folder: &Path) -> Result<(Duration, u64)> {
    // No run pays for the removal of the last one's file.
    fs::write(folder.join("out.txt"), "")?;
    cpu_time_and_memory(&format!("solve {puzzle} --any -o out.txt"), folder)
}

fn verify(puzzle: &str, folder: &Path) -> Result<()> {
    printed(gridlight(&format!("verify {puzzle} --presses out.txt")).current_dir(folder)).map(drop)
}

impl Case {
    fn options(&self) -> String {
        format!("--colours {} --surface {} --pattern {}", self.colours, self.surface, self.pattern)
    }

    /// The text of the lights that random presses leave.
    fn solvable_board(&self, side: usize) -> Result<String> {
        let rules = Rules::new(self.colours, false, self.pattern.parse()?).on(self.surface);
        let text = boards::solvable_board(side, self.holes, rules)?.to_string();
        Ok(match self.symbols {
            ["0", "1"] => text,
            [off, on] => text.replace('0', off).replace('1', on),
        })
    }
}
