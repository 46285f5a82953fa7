//! Where results and notes go.

use std::{
    fmt,
    io::{self, BufWriter, Write},
    path::Path,
};

use anyhow::{Context, Result};

/// Writes a result to standard output, or to a file that appears only once it is whole.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let buffered = |sink: &mut dyn Write| {
        let mut sink = BufWriter::with_capacity(1 << 16, sink);
        content(&mut sink)?;
        sink.flush()
    };
    match path {
        None => Ok(buffered(&mut io::stdout().lock())?),
        Some(path) => {
            replace(path, buffered).with_context(|| format!("cannot write {}", path.display()))
        }
    }
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new()
        .prefix(".gridlight")
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    content(&mut draft)?;
    draft.persist(path)?;
    Ok(())
}

/// Prints a line on standard error, if anyone is there to read it.
pub fn note(line: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// "1 press", "2 presses".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
