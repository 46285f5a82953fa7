//! Measures the speed of `match3 simulate`, mostly with random clearing moves on 8 × 8 tiles of 6
//! kinds, 30 to a game. The *peer* that it is compared with is the Python package `tile-match-gym`.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{number, reports, timing};

const GAMES: u32 = 300_000;
const MOVES: f64 = 30.0 * GAMES as f64;

pub fn beside_the_peer() -> Result<()> {
    let peer = peer_rates()?;
    println!("| specials | tile-match-gym | `simulate` | ratio |\n| --- | ---: | ---: | ---: |");
    for ((name, flag), peer) in [("none", ""), ("all", " --specials")].into_iter().zip(peer) {
        let arguments = format!("match3 simulate --kinds 6 --games {GAMES} --threads 1{flag}");
        // On one thread the time that passes is no less than the CPU time.
        let [time] =
            timing::medians([&mut || timing::time_process(&mut timing::gridlight(&arguments))])?;
        let ours = MOVES / time.as_secs_f64();
        println!("| {name} | {peer:.0} | {ours:.0} | {:.0} |", ours / peer);
    }
    Ok(())
}

/// Time and memory with specials: for ten times the games, and on the largest board.
pub fn at_scale() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| board | games | CPU time | memory |\n| --- | ---: | ---: | ---: |");
    for (side, games) in [(8, GAMES), (8, 10 * GAMES), (11, GAMES)] {
        let arguments = format!(
            "match3 simulate --size {side} --kinds 6 --specials --games {games} --threads 1"
        );
        let (time, memory) = timing::cpu_time_and_memory(&arguments, folder.path())?;
        println!("| {side} × {side} | {games} | {time:.2?} | {memory} MiB |");
    }
    Ok(())
}

/// A level of the same size and kinds that has every obstacle, beside the plain board with specials.
pub fn with_obstacles() -> Result<()> {
    let mut moves = [0.0; 2];
    let [plain_moves, level_moves] = &mut moves;
    let play = |board: &str, moves: &mut f64| {
        let arguments = format!("simulate {board} --games {GAMES} --threads 1");
        timing::time(|| reports(&arguments).map(|reports| *moves = number(&reports[0]["moves"])))
    };
    let times = timing::medians([&mut || play("--kinds 6 --specials", plain_moves), &mut || {
        play("--level grand-parade", level_moves)
    }])?;
    let [plain, level] = [0, 1].map(|index| moves[index] / times[index].as_secs_f64());
    println!(
        "Plain {plain:.0} moves a second, with every obstacle {level:.0}: {:.2} times.",
        level / plain
    );
    Ok(())
}

pub fn on_two_threads() -> Result<()> {
    let mut results = [Vec::new(), Vec::new()];
    let [on_one, on_two] = &mut results;
    let play = |threads: u32, result: &mut Vec<_>| {
        let arguments =
            format!("simulate --kinds 6 --specials --games {GAMES} --threads {threads}");
        timing::time(|| reports(&arguments).map(|reports| *result = reports))
    };
    let [one, two] = timing::medians([&mut || play(1, on_one), &mut || play(2, on_two)])?;
    ensure!(on_one == on_two, "the results differ");
    let ratio = one.div_duration_f64(two);
    println!(
        "One thread {one:.2?}, two {two:.2?}: {ratio:.2} times as fast, with the same results."
    );
    Ok(())
}

/// The peer's steps a CPU second, leaving out its resets: without specials, and with.
fn peer_rates() -> Result<Vec<f64>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/tile_match_gym_rate.py");
    let python = timing::peer("install-from-pypi tile-match-gym==1.0.6")?;
    let printed = timing::printed(Command::new(python).arg(script))?;
    let rate = |line: &str| line.split_once(": ")?.1.split(' ').next()?.parse().ok();
    let rates: Vec<_> = printed.lines().filter_map(rate).collect();
    ensure!(rates.len() == 2, "the peer printed {printed:?}");
    Ok(rates)
}
