//! Writes a file atomically: as a temporary file, the *draft*, that replaces its target only once
//! it is complete, and leaves no trace if it never is.
//!
//! On Linux the draft has no name at all (`nameless`). Elsewhere it has a hidden one (`hidden`).

mod hidden;
#[cfg(target_os = "linux")]
mod nameless;

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use self::hidden::HiddenName;
pub use self::hidden::discard_unfinished;

pub struct Draft {
    file: File,
    target: PathBuf,
    name: Name,
}

enum Name {
    #[cfg(target_os = "linux")]
    None,
    Hidden(HiddenName),
}

impl Draft {
    /// Starts a file beside `target`. An existing target must be writable, and passes on its permissions.
    pub fn of(target: &Path) -> io::Result<Self> {
        let permissions = match File::options().write(true).open(target) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            existing => Some(existing?.metadata()?.permissions()),
        };
        let (file, name) = create(target)?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { file, target: target.into(), name })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn publish(self) -> io::Result<()> {
        match self.name {
            #[cfg(target_os = "linux")]
            Name::None => nameless::publish(&self.file, &self.target),
            Name::Hidden(name) => name.replace(&self.target),
        }
    }
}

fn create(target: &Path) -> io::Result<(File, Name)> {
    #[cfg(target_os = "linux")]
    if let Some(file) = nameless::create(target) {
        return Ok((file, Name::None));
    }
    HiddenName::create(target).map(|(file, name)| (file, Name::Hidden(name)))
}

/// Has `make` create a file under a fresh hidden name in the target's folder.
fn create_beside<T>(
    target: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".gridlight").make_in(target.parent().unwrap_or(target), make)
}
