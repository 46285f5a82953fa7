//! A file that takes its name only once it is whole, and leaves no trace after an error or Ctrl-C.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::TempPath;

/// The one draft in progress. Dropping the path removes the file.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Draft<'a> {
    file: File,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// Starts a hidden file beside `target`. An existing target must be writable, and passes on its
    /// permissions.
    pub fn of(target: &'a Path) -> io::Result<Self> {
        let permissions = match File::options().write(true).open(target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            existing => Some(existing?.metadata()?.permissions()),
        };
        #[cfg(unix)]
        discard_on_signal()?;
        let mut unfinished = unfinished();
        let (file, path) = tempfile::Builder::new()
            .prefix(".gridlight")
            .make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?
            .into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        *unfinished = Some(path);
        Ok(Self { file, target })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn publish(self) -> io::Result<()> {
        let mut unfinished = unfinished();
        let path = unfinished.take().ok_or(ErrorKind::NotFound)?;
        path.persist(self.target).map_err(|failure| failure.error)
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        unfinished().take();
    }
}

/// Lets SIGINT and SIGTERM end the process as they otherwise would, once the draft is gone.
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
                // The lock is held to the end, so that no draft is started or published meanwhile.
                let mut unfinished = unfinished();
                unfinished.take();
                let _ = emulate_default_handler(signal);
            }
        })?;
    }
    Ok(())
}
