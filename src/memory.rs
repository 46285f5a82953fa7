//! Refuses a job that cannot fit in this machine's memory, before it starts.

use anyhow::{Result, ensure};
use gridlight_lights::{Puzzle, Rules, Size};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The solver's peak need for each cell of a board's width, and again for each cell of an oblong
/// board's shorter side, since only a square's GCD shrinks to a quarter.
const SOLVER_BYTES_PER_CELL: u64 = 3;

/// A smaller need is granted without asking the system, which keeps small jobs quick to start.
const SMALL_NEED: u64 = 1 << 26;

/// A job needs more memory than there is.
#[derive(Debug, thiserror::Error)]
#[error("{what} needs {} of memory, but {} is available. {way_out}", gibibytes(*.need), gibibytes(*.available))]
pub struct Shortage {
    what: String,
    need: u64,
    available: u64,
    way_out: String,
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
    check_general(puzzle.memory(), puzzle.start().size())
}

/// The same for a rectangle with so many holes, and its limits too, before its boards are made.
pub fn check_rectangle(size: Size, rules: &Rules, holes: u64) -> Result<()> {
    check_general(Puzzle::memory_for(size, rules, holes)?, size)
}

/// The same for a matrix of buttons and lights, before it is copied from a grid. It is held twice.
pub fn check_matrix(size: Size, colours: u8) -> Result<()> {
    let bits_of_digit = colours.next_power_of_two().ilog2();
    check_general(size.cells() / 8 * 2 * u64::from(bits_of_digit), size)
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
    fits(need, available(), what, way_out)
}

fn fits(need: u64, available: u64, what: &str, way_out: &str) -> Result<()> {
    ensure!(
        need <= available,
        Shortage { what: what.into(), need, available, way_out: way_out.into() }
    );
    Ok(())
}

fn available() -> u64 {
    let ram = MemoryRefreshKind::nothing().with_ram();
    let system = System::new_with_specifics(RefreshKind::nothing().with_memory(ram));
    if system.total_memory() == 0 {
        // The system does not say.
        return u64::MAX;
    }
    // A control group's own figure for free memory leaves out the file cache, which gives way.
    let in_group = system
        .cgroup_limits()
        .map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    system.available_memory().min(in_group).min(address_space().unwrap_or(u64::MAX))
}

/// The cap of `ulimit -v`, which batch systems set.
fn address_space() -> Option<u64> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    None
}

pub fn gibibytes(bytes: u64) -> String {
    format!("{:.1} GiB", bytes as f64 / f64::from(1 << 30))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_need_and_the_way_out() {
        assert!(fits(1 << 30, 1 << 30, "this", "Wait").is_ok());
        assert_eq!(
            fits(3 << 29, 1 << 30, "this", "Wait").unwrap_err().to_string(),
            "this needs 1.5 GiB of memory, but 1.0 GiB is available. Wait"
        );
    }
}
