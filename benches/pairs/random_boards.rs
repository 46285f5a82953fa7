//! How many uniformly random boards of 18 × 8 the solver decides within a second each.

use std::time::{Duration, Instant};

use anyhow::Result;
use gridlight_games::link_pairs::{Board, Cell, Gravity, Verdict};
use gridlight_lights::Stopped;
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::{play, times};

const TIME_LIMIT: Duration = Duration::from_secs(1);

pub fn measure(gravities: impl IntoIterator<Item = Gravity>, boards: u32) -> Result<()> {
    println!("| gravity | cleared | proved lost | unknown | {} |", times::HEADINGS);
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for gravity in gravities {
        let mut random = Pcg64::new(1, 0);
        let (mut times, mut cleared, mut lost, mut unknown) = (Vec::new(), 0, 0, 0);
        for _ in 0..boards {
            let board = random_board(&mut random)?.with_gravity(gravity);
            let start = Instant::now();
            let in_time = |_, _| (start.elapsed() < TIME_LIMIT).then_some(()).ok_or(Stopped);
            let verdict = board.solve_watched(&in_time)?;
            let time = start.elapsed();
            times.push(time);
            match verdict {
                Verdict::Cleared(moves) if time < TIME_LIMIT => {
                    play::clear(board, &moves)?;
                    cleared += 1;
                }
                Verdict::Lost if time < TIME_LIMIT => lost += 1,
                _ => unknown += 1,
            }
        }
        println!("| `{gravity}` | {cleared} | {lost} | {unknown} | {} |", times::columns(times));
    }
    Ok(())
}

/// Four tiles of each of 36 kinds, in any order alike.
fn random_board(random: &mut Pcg64) -> Result<Board> {
    let mut cells: Vec<_> = (1..=36).flat_map(|kind| [Cell::Tile(kind); 4]).collect();
    cells.sort_by_cached_key(|_| random.next_u64());
    Ok(Board::new(18, 8, &cells, false)?)
}
