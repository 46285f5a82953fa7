//! The file that lets a proof go on after it was stopped: a header, then a journal of its findings.
//!
//! Each entry is its length, the length's CRC-32 and its own, all in four little-endian bytes, and
//! then its postcard encoding. Once the proof is complete, one entry with the answer replaces them.
//! A kill can leave the last entry short, and a power cut can leave zeros in place of the last entries.
//! Their units are simply done again.
//!
//! Version 2 is for the longest searches only. It has the same entries, but of other units.

use std::{
    fs::{File, TryLockError},
    io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{Bits, Finding};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "gridlight checkpoint";
const FIRST_VERSION: &str = "gridlight checkpoint 1";

#[derive(Serialize, Deserialize)]
enum Entry {
    Finding(Finding),
    Proven { answer: Vec<u64> },
}

pub struct Checkpoint {
    path: PathBuf,
    file: File,
    header: String,
    /// When it was opened, only zeros came after so many bytes.
    written_len: u64,
}

pub enum Opened {
    Unfinished(Checkpoint),
    Proven(Bits),
}

impl Checkpoint {
    /// Starts the checkpoint of a job, or passes on what it holds: each finding, or the answer.
    pub fn open(
        path: &Path,
        version: u8,
        job: &str,
        merge: impl FnMut(Finding) -> Result<()>,
        presses_of: impl FnOnce(Vec<u64>) -> Result<Bits>,
    ) -> Result<Opened> {
        Self::lock(path, version, job)
            .and_then(|checkpoint| checkpoint.replay(merge, presses_of))
            .with_context(|| format!("cannot use {}", path.display()))
    }

    fn lock(path: &Path, version: u8, job: &str) -> Result<Self> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another search is using it"),
            locked => locked?,
        }
        let header = format!("{FORMAT} {version}\n{job}\n");
        let (written_len, mut start) = (len_without_last_zeros(&file)?, Vec::new());
        file.rewind()?;
        (&file).take(written_len.min(header.len() as u64)).read_to_end(&mut start)?;
        // The file is new, or a full disk or a power cut left its header short.
        let headers = [&header, &format!("{FIRST_VERSION}\n{job}\n")];
        let is_begun = headers.iter().any(|header| header.as_bytes().starts_with(&start));
        if is_begun && start.len() < header.len() {
            file.rewind()?;
            file.write_all(header.as_bytes())?;
        }
        file.rewind()?;
        Ok(Self { path: path.canonicalize()?, file, header, written_len })
    }

    fn replay(
        self,
        mut merge: impl FnMut(Finding) -> Result<()>,
        presses_of: impl FnOnce(Vec<u64>) -> Result<Bits>,
    ) -> Result<Opened> {
        let mut reader = BufReader::new(&self.file);
        let is_outdated = check_header(&mut reader, &self.header)?;
        loop {
            let end = reader.stream_position()?;
            let damaged =
                || format!("it is damaged at byte {end}. Delete it to start this search again");
            let entry = match read_entry(&mut reader) {
                Err(_) if reader.stream_position()? > self.written_len => None,
                entry => entry.with_context(damaged)?,
            };
            match entry {
                Some(Entry::Finding(finding)) => merge(finding).with_context(damaged)?,
                Some(Entry::Proven { answer }) => {
                    return presses_of(answer).map(Opened::Proven).with_context(damaged);
                }
                None => {
                    self.file.set_len(end)?;
                    // A search keeps the units of the findings that it has.
                    if is_outdated && end == self.header.len() as u64 {
                        (&self.file).rewind()?;
                        (&self.file).write_all(self.header.as_bytes())?;
                    }
                    (&self.file).seek(SeekFrom::Start(end))?;
                    return Ok(Opened::Unfinished(self));
                }
            }
        }
    }

    pub fn append(&mut self, findings: &[Finding]) -> Result<()> {
        let written = findings
            .iter()
            .try_for_each(|finding| write_entry(&mut self.file, &Entry::Finding(finding.clone())));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn finish(self, answer: Vec<u64>) -> Result<()> {
        let failure = format!("cannot write {}", self.path.display());
        self.replace_with(&Entry::Proven { answer }).context(failure)
    }

    /// The lock makes a fixed name safe for the draft, so the next run takes up one that a kill left.
    fn replace_with(self, entry: &Entry) -> io::Result<()> {
        let mut draft = tempfile::Builder::new()
            .prefix(self.path.file_name().unwrap_or_default())
            .rand_bytes(0)
            .suffix(".draft")
            .make_in(self.path.parent().unwrap_or(&self.path), |path| File::create(path))?;
        draft.write_all(self.header.as_bytes())?;
        write_entry(&mut draft, entry)?;
        draft.as_file().set_permissions(self.file.metadata()?.permissions())?;
        draft.as_file().sync_all()?;
        // Windows does not rename over a file that is open.
        drop(self.file);
        Ok(draft.into_temp_path().persist(&self.path)?)
    }
}

fn len_without_last_zeros(mut file: &File) -> io::Result<u64> {
    let (mut end, mut buffer) = (file.metadata()?.len(), [0; 1 << 16]);
    while end > 0 {
        let start = end.saturating_sub(buffer.len() as u64);
        let bytes = &mut buffer[..(end - start) as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(bytes)?;
        if let Some(last) = bytes.iter().rposition(|&byte| byte != 0) {
            return Ok(start + last as u64 + 1);
        }
        end = start;
    }
    Ok(0)
}

/// Returns whether the file is of the first version, where the search has a later one.
fn check_header(reader: &mut impl BufRead, header: &str) -> Result<bool> {
    let mut is_outdated = false;
    for expected in header.lines() {
        let mut line = Vec::new();
        reader.take(80).read_until(b'\n', &mut line)?;
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        if line != expected {
            is_outdated = line == FIRST_VERSION && expected.starts_with(FORMAT);
            ensure!(is_outdated, "its header says {line:?} where this search needs {expected:?}");
        }
    }
    Ok(is_outdated)
}

fn write_entry(out: &mut dyn Write, entry: &Entry) -> io::Result<()> {
    let bytes = postcard::to_stdvec(entry).map_err(io::Error::other)?;
    let len = u32::try_from(bytes.len()).map_err(io::Error::other)?.to_le_bytes();
    out.write_all(&[&len, &checksum(&len), &checksum(&bytes), &bytes[..]].concat())
}

/// `None` at the end of the file, or of its whole entries.
fn read_entry(reader: &mut impl Read) -> Result<Option<Entry>> {
    let mut numbers = [[0; 4]; 3];
    match reader.read_exact(numbers.as_flattened_mut()) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
        read => read?,
    }
    let [len, len_checksum, entry_checksum] = numbers;
    // A damaged length could otherwise pass for an entry that a kill cut short.
    ensure!(checksum(&len) == len_checksum, "an entry's length is wrong");
    let (len, mut bytes) = (u32::from_le_bytes(len), Vec::new());
    if reader.take(len.into()).read_to_end(&mut bytes)? < len as usize {
        return Ok(None);
    }
    ensure!(checksum(&bytes) == entry_checksum, "an entry's checksum is wrong");
    Ok(Some(postcard::from_bytes(&bytes)?))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
