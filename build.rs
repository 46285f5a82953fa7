//! Rebuilds the binary when a file of the app is added or removed; rust-embed sees only changes.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
