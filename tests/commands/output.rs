//! What `-o` does to links, pipes and devices, and what an interrupted job leaves behind.

#![cfg(unix)]

use std::{
    fs::{self, File, Permissions},
    io::Read,
    os::unix::fs::{FileTypeExt, PermissionsExt, symlink},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;
use tempfile::tempdir;

const PRESSES: &str = "11\n11\n";

fn gridlight(arguments: &str, output: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.args(arguments.split(' '));
    command.arg("-o").arg(output.as_ref());
    command
}

fn solve_to(output: impl AsRef<Path>) -> Command {
    gridlight("solve --size 2", output)
}

#[test]
fn a_link_stays_and_its_file_keeps_its_permissions() {
    let folder = tempdir().unwrap();
    let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    solve_to(&link).assert().success();
    assert_eq!(fs::read_to_string(&file).unwrap(), PRESSES);

    fs::write(&file, "an older and longer result").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
    solve_to(&link).assert().success();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), PRESSES);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_named_pipe_stays_and_carries_the_result() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    Command::new("mkfifo").arg(&pipe).assert().success();
    let reader = thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    solve_to(&pipe).assert().success();
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), PRESSES);
}

#[test]
fn devices_and_descriptors_are_written_where_they_are() {
    solve_to("/dev/null").assert().success().stdout("");
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    for name in ["/dev/stdout", "/dev/fd/1", "-"] {
        solve_to(name).assert().success().stdout(PRESSES);
        fs::write(&log, "before\n").unwrap();
        let appending = File::options().append(true).open(&log).unwrap();
        solve_to(name).stdout(appending).assert().success();
        assert_eq!(fs::read_to_string(&log).unwrap(), "before\n11\n11\n");
    }
}

#[test]
fn a_closed_pipe_ends_a_picture_quietly() {
    let mut picture = gridlight("picture --size 10000", "-");
    let picture = picture.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut job = picture.spawn().unwrap();
    job.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = job.wait_with_output().unwrap();
    output.assert().success().stderr("");
}

#[test]
fn an_unwritable_path_fails_before_the_job() {
    let folder = tempdir().unwrap();
    for name in ["missing/presses", "missing/", "."] {
        // This search would run for years.
        let endless = gridlight("solve --size 159 --fewest", folder.path().join(name));
        let mut endless = assert_cmd::Command::from_std(endless);
        let refusal = endless.timeout(Duration::from_secs(60)).assert();
        refusal.code(2).stderr(contains("cannot write"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_leaves_the_old_file_and_nothing_else() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::TERM, Signal::KILL] {
        let folder = tempdir().unwrap();
        let target = folder.path().join("board.png");
        fs::write(&target, "old").unwrap();
        let mut job = gridlight("picture --size 200000 --step 1", &target).spawn().unwrap();
        let descriptors = format!("/proc/{}/fd", job.id());
        let is_half_written = || {
            let open = fs::read_dir(&descriptors).unwrap().filter_map(|it| Some(it.ok()?.path()));
            open.filter(|file| file.read_link().is_ok_and(|place| place.starts_with(&folder)))
                .any(|file| file.metadata().is_ok_and(|draft| draft.len() > 1000))
        };
        while !is_half_written() {
            assert_eq!(job.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&job), signal).unwrap();
        assert_eq!(job.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(fs::read_to_string(&target).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    for name in ["presses.txt", "presses.pbm", "presses.png", "presses.svg"] {
        let folder = tempdir().unwrap();
        let target = folder.path().join(name);
        fs::write(&target, "old").unwrap();
        // With its signal ignored, the cap on a file's size fails a write as a full disk does.
        let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" solve --size 300 --any -o "$1""#;
        let mut capped = Command::new("sh");
        capped.args(["-c", script, env!("CARGO_BIN_EXE_gridlight")]).arg(&target);
        capped.assert().code(2).stderr(contains("cannot write"));
        assert_eq!(fs::read_to_string(&target).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
