//! A draft with no name, which the system frees however the process ends.

use std::{fs::File, io, os::fd::AsRawFd, path::Path};

use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

use super::beside;

/// `None` where the file system has no such files, as with NFS and FAT.
pub fn create(target: &Path) -> Option<File> {
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(open(target.parent()?, flags, Mode::from(0o666)).ok()?);
    Path::new(&path_of(&file)).exists().then_some(file)
}

/// A link cannot replace a file, so the draft has a hidden name for a moment.
pub fn publish(file: &File, target: &Path) -> io::Result<()> {
    let link = |name: &Path| Ok(linkat(CWD, path_of(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?);
    Ok(beside(target, link)?.into_temp_path().persist(target)?)
}

fn path_of(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}
