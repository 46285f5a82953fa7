//! What each phase of a proof costs on one thread, for planning a run on many machines.
//!
//! `PROOF_SIDE` picks a size, and `PROOF_SECONDS` how long to work on it.

use std::{env, time::Duration};

use anyhow::{Result, ensure};
use gridlight_lights::{Foreign, Proof, Size, Unwatched};

use crate::timing::time;

const SIDES: [usize; 4] = [79, 95, 123, 131];
const SECONDS: u64 = 15;

#[derive(Default)]
struct Tally {
    units: usize,
    work: Duration,
    slowest: Duration,
    merging: Duration,
    bytes: usize,
}

pub fn measure() -> Result<()> {
    let sides = match env::var("PROOF_SIDE") {
        Ok(side) => vec![side.parse()?],
        Err(_) => SIDES.to_vec(),
    };
    let seconds = env::var("PROOF_SECONDS").map_or(Ok(SECONDS), |seconds| seconds.parse())?;
    ensure!(seconds > 0, "PROOF_SECONDS must be at least 1");
    println!(
        "| N | phase | units | done | work | a unit | slowest | merging | findings | bounds |"
    );
    println!("| ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- |");
    for side in sides {
        let mut proof = Proof::all_lights(Size::square(side)?, &Unwatched)?;
        let mut left = Duration::from_secs(seconds);
        while proof.unit_count() > 0 && !left.is_zero() {
            let (phase, planned) = (proof.phase(), proof.unit_count());
            let Tally { units, work, slowest, merging, bytes } = run(&mut proof, phase, left)?;
            println!(
                "| {side} | {phase} | {planned} | {units} | {work:.1?} | {:.1?} | {slowest:.1?} \
                 | {merging:.1?} | {:.1} MB | {} to {} |",
                work / units as u32,
                bytes as f64 / 1e6,
                proof.lower_bound(),
                proof.count()
            );
            left = left.saturating_sub(work);
        }
    }
    Ok(())
}

/// Works until the phase or the time is over. The last merge includes planning the next phase.
fn run(proof: &mut Proof, phase: u32, limit: Duration) -> Result<Tally> {
    let mut tally = Tally::default();
    while let Some(unit) = { proof.units().next() } {
        if proof.phase() != phase || tally.work >= limit {
            break;
        }
        let mut finding = Err(Foreign);
        let work = time(|| {
            finding = proof.work(unit);
            Ok(())
        })?;
        let finding = finding?;
        tally.bytes += postcard::to_stdvec(&finding)?.len();
        tally.merging += time(|| Ok(proof.merge(finding)?))?;
        tally.units += 1;
        tally.work += work;
        tally.slowest = tally.slowest.max(work);
    }
    Ok(tally)
}
