//! Measures the time and memory of functions and processes. Contenders take turns and their medians
//! are compared, so that changes in the machine's load affect them all alike.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

const RUNS: usize = 5;

pub type Contender<'a> = &'a mut dyn FnMut() -> Result<Duration>;

pub fn medians<const N: usize>(mut contenders: [Contender; N]) -> Result<[Duration; N]> {
    let mut times = [[Duration::ZERO; RUNS]; N];
    for run in 0..RUNS {
        for (times, contender) in times.iter_mut().zip(&mut contenders) {
            times[run] = contender()?;
        }
    }
    Ok(times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1))
}

pub fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed())
}

/// The whole life of a process, which must succeed.
pub fn time_process(command: &mut Command) -> Result<Duration> {
    time(|| printed(command).map(drop))
}

/// The output of a process, which must succeed.
pub fn printed(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a script of `benches/peers` with any arguments. It makes a peer ready and prints its path.
pub fn peer(command: &str) -> Result<String> {
    let (mut words, peers) =
        (command.split(' '), concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers"));
    let script = Path::new(peers).join(words.next().unwrap_or_default());
    Ok(printed(Command::new(script).args(words))?.trim().into())
}

pub fn gridlight(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.args(arguments.split(' '));
    command
}

/// The median time of a command in `folder`, and its peak memory in MiB as GNU time reports it.
pub fn time_and_memory(arguments: &str, folder: &Path) -> Result<(Duration, u64)> {
    let mut command = Command::new("time");
    command.args(["-f", "%M", "-o", "peak.txt", env!("CARGO_BIN_EXE_gridlight")]);
    command.args(arguments.split(' ')).current_dir(folder);
    let [time] = medians([&mut || time_process(&mut command)])?;
    let kibibytes: u64 = fs::read_to_string(folder.join("peak.txt"))?.trim().parse()?;
    Ok((time, kibibytes >> 10))
}

/// The CPU time of a command in `folder`, on all its threads, and its peak memory in MiB.
pub fn cpu_time_and_memory(arguments: &str, folder: &Path) -> Result<(Duration, u64)> {
    cpu_time_and_memory_of(env!("CARGO_BIN_EXE_gridlight"), arguments, folder)
}

/// The same for any program.
pub fn cpu_time_and_memory_of(
    program: &str,
    arguments: &str,
    folder: &Path,
) -> Result<(Duration, u64)> {
    // Bash counts milliseconds, and GNU time only hundredths.
    let script = r#"TIMEFORMAT="%3U %3S"; { time command time -f %M -o peak.txt "$@" 2>&3; } 3>&2 2>cpu.txt"#;
    let mut command = Command::new("bash");
    command.args(["-c", script, "bash", program]);
    printed(command.args(arguments.split(' ')).current_dir(folder))?;
    let seconds = fs::read_to_string(folder.join("cpu.txt"))?;
    let seconds = seconds.split_whitespace().map(str::parse::<f64>).sum::<Result<f64, _>>()?;
    let kibibytes: u64 = fs::read_to_string(folder.join("peak.txt"))?.trim().parse()?;
    Ok((Duration::from_secs_f64(seconds), kibibytes >> 10))
}
