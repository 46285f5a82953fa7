//! Solving a giant PBM board, file to file, beside copying that file with `dd`.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
    time::Duration,
};

use anyhow::Result;
use gridlight_lights::{Grid, Size};
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::timing::{gridlight, medians, time_process};

/// Each has 900 million cells.
const SIZES: [&str; 3] = ["30000x30000", "9000000x100", "100x9000000"];

pub fn compare() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    println!("| board | `dd bs=1M` | `solve --any` | ratio |\n| ---: | ---: | ---: | ---: |");
    for size in SIZES {
        let board = File::create(folder.join("board.pbm"))?;
        solvable_board(size.parse()?).write_pbm(&board)?;
        board.sync_all()?;
        let mut copy = Command::new("dd");
        copy.args(["if=board.pbm", "of=out.pbm", "bs=1M"]);
        let mut solve = gridlight("solve board.pbm --any -o out.pbm");
        let [dd, ours] = medians([&mut || time_afresh(&mut copy, folder), &mut || {
            time_afresh(&mut solve, folder)
        }])?;
        time_process(gridlight("verify board.pbm --presses out.pbm").current_dir(folder))?;
        let ratio = ours.div_duration_f64(dd);
        println!("| {size} | {dd:.1?} | {ours:.1?} | {ratio:.1} |");
    }
    Ok(())
}

/// The lights that random presses leave.
fn solvable_board(size: Size) -> Grid {
    let mut random = Pcg64::new(1, 0);
    let mut lights = Grid::dark(size);
    lights.press_all(&Grid::from_fn(size, |_, _| random.next_u32() % 2 == 1));
    lights
}

/// Neither contender pays for the removal of the other's file.
fn time_afresh(command: &mut Command, folder: &Path) -> Result<Duration> {
    let out = folder.join("out.pbm");
    if out.exists() {
        fs::remove_file(out)?;
    }
    time_process(command.current_dir(folder))
}
