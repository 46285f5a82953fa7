//! The `gridlight` command.

use clap::Parser;
use gridlight::server;

#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = ["play"])]
    command: Option<String>,
    #[arg(long, default_value_t = server::DEFAULT_PORT)]
    port: u16,
    #[arg(long)]
    no_open: bool,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    server::serve(arguments.port, !arguments.no_open)
}
