//! Rebuilds the binary when a file of the app is added or removed; rust-embed sees only changes.

use std::{fs, io};

fn main() -> io::Result<()> {
    // `web` is not watched whole, because every test run rewrites `web/types`. A new folder is
    // noticed through the file that imports from it.
    for entry in fs::read_dir("web")? {
        let path = entry?.path();
        if !path.ends_with("types") {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    Ok(())
}
