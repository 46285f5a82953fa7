//! Beside the classic method, which tries all 2^N first rows.

use std::hint::black_box;

use anyhow::{Result, ensure};
use gridlight_lights::{Grid, Search, Size, Unwatched, Verdict, solve};

use crate::timing::{medians, time};

const SIDE: usize = 20;

pub fn compare() -> Result<()> {
    let (mut theirs, mut ours) = (None, None);
    let [classic, gridlight] = medians([
        &mut || {
            time(|| {
                theirs = fewest_by_first_rows(black_box(SIDE));
                Ok(())
            })
        },
        &mut || {
            time(|| {
                if let Verdict::Solved(solution) =
                    solve(Grid::lit(Size::square(SIDE)?), Search::Fewest, &Unwatched)?
                {
                    ours = Some(solution.count);
                }
                Ok(())
            })
        },
    ])?;
    ensure!(ours.is_some() && ours == theirs, "the answers differ: {ours:?} and {theirs:?}");
    println!("| N | all first rows | Gridlight | ratio |\n| ---: | ---: | ---: | ---: |");
    println!(
        "| {SIDE} | {classic:.1?} | {gridlight:.1?} | {:.0} |",
        classic.div_duration_f64(gridlight)
    );
    Ok(())
}

/// A row is one word, which is as fast as the method gets without changing it.
fn fewest_by_first_rows(side: usize) -> Option<u64> {
    let all = (1u64 << side) - 1;
    let rows = |first| {
        std::iter::successors(Some((0, first)), move |&(above, here): &(u64, u64)| {
            Some((here, !(above ^ here ^ (here << 1) ^ (here >> 1)) & all))
        })
        .map(|(_, here)| here)
    };
    let solutions = (0..=all).filter(|&first| rows(first).nth(side) == Some(0));
    solutions.map(|first| rows(first).take(side).map(|row| u64::from(row.count_ones())).sum()).min()
}
