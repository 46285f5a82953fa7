//! Measures how many uniformly random Link Pairs boards the solver clears, or proves lost, within a
//! CPU second each.

use std::{fs, time::Duration};

use anyhow::{Context, Result};
use gridlight_games::link_pairs::{Board, Cell, Gravity, Verdict};
use gridlight_lights::Stopped;
use rand_pcg::{Pcg64, rand_core::Rng};
use rustix::time::{ClockId, clock_gettime};

use crate::{TIME_HEADINGS, check_solution, time_columns};

const TIME_LIMIT: Duration = Duration::from_secs(1);

/// A full board that has equally many tiles of each kind.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub kinds: u32,
}

pub fn measure(shape: Shape, gravities: &[Gravity], boards: u32) -> Result<()> {
    println!("{} × {}, {} kinds\n", shape.width, shape.height, shape.kinds);
    println!("| gravity | cleared | proved lost | unknown | {TIME_HEADINGS} |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for &gravity in gravities {
        let mut random = Pcg64::new(1, 0);
        let (mut times, mut cleared, mut lost, mut unknown) = (Vec::new(), 0, 0, 0);
        for _ in 0..boards {
            let board = random_board(shape, &mut random)?.with_gravity(gravity);
            let start = cpu_time();
            let in_time = |_, _| (cpu_time() - start < TIME_LIMIT).then_some(()).ok_or(Stopped);
            let verdict = board.solve_watched(&in_time)?;
            let time = cpu_time() - start;
            times.push(time);
            match verdict {
                Verdict::Cleared(moves) if time < TIME_LIMIT => {
                    check_solution(board, &moves)?;
                    cleared += 1;
                }
                Verdict::Lost if time < TIME_LIMIT => lost += 1,
                _ => unknown += 1,
            }
        }
        println!("| `{gravity}` | {cleared} | {lost} | {unknown} | {} |", time_columns(times));
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
    println!("\nPeak memory of the process so far: {}\n", peak.trim());
    Ok(())
}

fn cpu_time() -> Duration {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// A board on which every arrangement of the tiles is equally likely.
fn random_board(Shape { width, height, kinds }: Shape, random: &mut Pcg64) -> Result<Board> {
    let each = width * height / kinds;
    let mut cells: Vec<_> = (0..width * height).map(|tile| Cell::Tile(tile / each + 1)).collect();
    cells.sort_by_cached_key(|_| random.next_u64());
    Ok(Board::new(width, height, &cells, false)?)
}
