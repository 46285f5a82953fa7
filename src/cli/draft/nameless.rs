//! A temporary output file (a *draft*) with no name, by Linux's `O_TMPFILE`. The system frees it
//! however the process ends.

use std::{fs::File, io, os::fd::AsRawFd, path::Path};

use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

use super::create_beside;

/// `None` where the file system has no such files, as with NFS and FAT.
pub fn create(target: &Path) -> Option<File> {
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(open(target.parent()?, flags, Mode::from(0o666)).ok()?);
    Path::new(&path_of(&file)).exists().then_some(file)
}

/// Gives the file its name. `linkat` cannot replace a file, so it gets a hidden name first, and is
/// then renamed.
pub fn publish(file: &File, target: &Path) -> io::Result<()> {
    let link = |name: &Path| Ok(linkat(CWD, path_of(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    Ok(create_beside(target, link)?.into_temp_path().persist(target)?)
}

fn path_of(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}
