//! Refuses a job that cannot fit in this machine's memory, before it starts.

use anyhow::{Result, ensure};
use gridlight_gf2::DigitMatrix;
use gridlight_lights::{Puzzle, Rules, Size};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The solver's peak need for each cell of a board's width, and again for each cell of an oblong
/// board's shorter side, since only a square's GCD shrinks to a quarter.
const SOLVER_BYTES_PER_CELL: u64 = 3;

/// A smaller need is granted without asking the system, which keeps small jobs quick to start.
const SMALL_NEED: u64 = 1 << 26;

/// The address space that Rust reserves for the stack of a thread.
const STACK_BYTES: u64 = 2 << 20;

/// The way out where a file has too many puzzles.
pub const SPLIT_IT: &str = "Split the file, or use a machine with more memory";

/// A job needs more memory than there is.
#[derive(Debug, thiserror::Error)]
// Rounding in opposite directions keeps the two figures apart.
#[error(
    "{what} needs {} of memory, but {} is available {}. {way_out}",
    in_units(*.need, f64::ceil),
    in_units(.available.bytes, f64::floor),
    .available.limit
)]
pub struct Shortage {
    what: String,
    need: u64,
    available: Available,
    way_out: String,
}

#[derive(Clone, Copy, Debug)]
struct Available {
    bytes: u64,
    /// What sets the limit, as in "on this machine".
    limit: &'static str,
}

/// Checks the memory for work on a board's rows, without the board.
pub fn check_solver(size: Size) -> Result<()> {
    check_solvers(size, 1)
}

/// The same for `count` such boards at once, each on its own thread.
pub fn check_solvers(size: Size, count: usize) -> Result<()> {
    let full_gcd = if size.is_square() { 0 } else { size.width().min(size.height()) };
    let need = SOLVER_BYTES_PER_CELL * (size.width() + full_gcd) as u64 * count as u64;
    let way_out = match count {
        1 => "Take a narrower board, or a machine with more memory",
        _ => "Use fewer --threads, or smaller sizes",
    };
    check(need, &format!("the work on {size}"), way_out)
}

/// Checks the memory for the general solver.
pub fn check_puzzle(puzzle: &Puzzle) -> Result<()> {
    // Its start and its goal are in memory already.
    let size = puzzle.start().size();
    check_general(puzzle.memory().saturating_sub(2 * size.cells()), size)
}

/// The same for a rectangle with so many holes, and its limits too, before its boards are made.
pub fn check_rectangle(size: Size, rules: &Rules, holes: u64) -> Result<()> {
    check_general(Puzzle::memory_for(size, rules, holes)?, size)
}

/// The same for a matrix of buttons and lights, before it is copied from a grid. It is held twice.
pub fn check_matrix(size: Size, colours: u8) -> Result<()> {
    check_general(size.cells() / 8 * 2 * DigitMatrix::places_for(colours) as u64, size)
}

fn check_general(need: u64, size: Size) -> Result<()> {
    let way_out = "Take a smaller board, or a machine with more memory";
    check(need, &format!("this {size} puzzle"), way_out)
}

/// Checks the memory for one more grid of this size.
pub fn check_grid(size: Size, way_out: &str) -> Result<()> {
    let need = 8 * size.width().div_ceil(64) as u64 * size.height() as u64;
    check(need, &format!("a {size} grid"), way_out)
}

pub fn check(need: u64, what: &str, way_out: &str) -> Result<()> {
    if need < SMALL_NEED {
        return Ok(());
    }
    available().map_or(Ok(()), |available| fits(need, available, what, way_out))
}

/// Checks that the stacks of so many threads leave half of the address space to the work.
pub fn check_threads(count: usize, way_out: &str) -> Result<()> {
    let (need, what) = (2 * STACK_BYTES * count as u64, format!("work on {count} threads"));
    address_space().map_or(Ok(()), |available| fits(need, available, &what, way_out))
}

/// Under `ulimit -v`, keeps the allocator from reserving more than an eighth of it for threads.
pub fn fit_heaps_to_address_space() {
    if let Some(Available { bytes, .. }) = address_space() {
        gridlight_gf2::limit_thread_heaps(bytes / 8);
    }
}

fn fits(need: u64, available: Available, what: &str, way_out: &str) -> Result<()> {
    ensure!(
        need <= available.bytes,
        Shortage { what: what.into(), need, available, way_out: way_out.into() }
    );
    Ok(())
}

/// The tightest limit, unless the system tells none.
fn available() -> Option<Available> {
    let ram = MemoryRefreshKind::nothing().with_ram();
    let system = System::new_with_specifics(RefreshKind::nothing().with_memory(ram));
    if system.total_memory() == 0 {
        return None;
    }
    let machine = Available { bytes: system.available_memory(), limit: "on this machine" };
    // A control group's own figure for free memory leaves out the file cache, which gives way.
    let group = system.cgroup_limits().map(|group| Available {
        bytes: group.total_memory.saturating_sub(group.rss),
        limit: "in this container",
    });
    [Some(machine), group, address_space()].into_iter().flatten().min_by_key(|it| it.bytes)
}

/// What is left under the cap of `ulimit -v`, which batch systems set.
fn address_space() -> Option<Available> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    let bytes = rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    let bytes = None;
    let left = |cap: u64| cap.saturating_sub(address_space_in_use().unwrap_or(0));
    bytes.map(|cap| Available { bytes: left(cap), limit: "under ulimit -v" })
}

/// Only Linux tells it in this way.
fn address_space_in_use() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("VmSize:"))?;
    Some(size.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

/// A number of bytes in whole MiB, or from 1 GiB on in tenths of a GiB.
pub fn in_units(bytes: u64, round: fn(f64) -> f64) -> String {
    let mebibytes = bytes as f64 / f64::from(1 << 20);
    match mebibytes < 1024.0 {
        true => format!("{} MiB", round(mebibytes)),
        false => format!("{:.1} GiB", round(10.0 * mebibytes / 1024.0) / 10.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_need_the_limit_and_the_way_out() {
        let refusal = |need, bytes| {
            let fit = fits(need, Available { bytes, limit: "here" }, "this", "Wait");
            fit.err().map(|error| error.to_string())
        };
        assert_eq!(refusal(1 << 30, 1 << 30), None);
        for (need, available, figures) in [
            (3 << 29, 1 << 30, "1.5 GiB of memory, but 1.0 GiB"),
            ((2 << 30) + 1, 2 << 30, "2.1 GiB of memory, but 2.0 GiB"),
            (100 << 20, (100 << 20) - 1, "100 MiB of memory, but 99 MiB"),
        ] {
            let expected = format!("this needs {figures} is available here. Wait");
            assert_eq!(refusal(need, available), Some(expected));
        }
    }
}
