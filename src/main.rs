//! The `gridlight` command.

fn main() -> std::process::ExitCode {
    gridlight::run(std::env::args_os()).into()
}
