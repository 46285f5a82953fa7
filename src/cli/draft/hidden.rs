//! A temporary output file (a *draft*) under a hidden name beside its target. It is removed after
//! an error, Ctrl-C or SIGTERM.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempPath;

use super::create_beside;

/// The one draft in progress. Dropping the path removes the file.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the draft in progress. While the result is held, no draft is started or published.
pub fn discard_unfinished() -> impl Sized {
    let mut unfinished = unfinished();
    unfinished.take();
    unfinished
}

pub struct HiddenName(());

impl HiddenName {
    pub fn create(target: &Path) -> io::Result<(File, Self)> {
        #[cfg(unix)]
        discard_on_signal()?;
        let mut unfinished = unfinished();
        let (file, path) = create_beside(target, |path| File::create_new(path))?.into_parts();
        *unfinished = Some(path);
        Ok((file, Self(())))
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        let mut unfinished = unfinished();
        Ok(unfinished.take().ok_or(ErrorKind::NotFound)?.persist(target)?)
    }
}

impl Drop for HiddenName {
    fn drop(&mut self) {
        unfinished().take();
    }
}

/// Lets SIGINT and SIGTERM end the process as they otherwise would, once the draft is gone. SIGHUP is
/// left alone, since a handler would undo `nohup`.
#[cfg(unix)]
fn discard_on_signal() -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::{
        consts::{SIGINT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Ordering::Relaxed) {
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _no_more_drafts = discard_unfinished();
                let _ = emulate_default_handler(signal);
            }
        })?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, fs, os::unix::process::ExitStatusExt, process::Command, thread};

    use signal_hook::{consts::SIGTERM, low_level::raise};

    use super::*;

    /// The signal would end all tests, so this one starts itself again as a process of its own.
    #[test]
    fn only_a_published_draft_outlives_a_signal() {
        if let Some(folder) = env::var_os("DRAFTS") {
            let target = Path::new(&folder).join("whole");
            HiddenName::create(&target).unwrap().1.replace(&target).unwrap();
            drop(HiddenName::create(&target).unwrap());
            let _unfinished = HiddenName::create(&target).unwrap();
            assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
            raise(SIGTERM).unwrap();
            loop {
                thread::park();
            }
        }
        let folder = tempfile::tempdir().unwrap();
        let mut again = Command::new(env::current_exe().unwrap());
        let ended = again.arg("only_a_published_draft").env("DRAFTS", folder.path()).output();
        assert_eq!(ended.unwrap().status.signal(), Some(SIGTERM));
        let names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
        assert_eq!(names.collect::<Vec<_>>(), ["whole"]);
    }
}
