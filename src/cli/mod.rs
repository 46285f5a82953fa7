//! The command line: its commands and exit statuses.

mod advice;
mod deadline;
mod draft;
mod lights;
mod manual;
mod match3;
mod output;
mod overlay;
mod pairs;
mod progress;
mod read;
mod replay;
mod scan;
mod threads;
mod tiles;

use std::{ffi::OsString, io};

use anyhow::{Result, bail};
use clap::{Args, Parser, Subcommand};
use gridlight_lights::InstructionSet;

// The commands import it from here, beside `output`.
use crate::input;

use self::lights::{fewest, nullity, picture, quiet, solve, verify};
use crate::{
    memory,
    server::{self, Reach},
};

/// Lights Out, Match-3 and Link Pairs, and the solvers behind them. With no command, opens the games in a browser.
#[derive(Parser)]
#[command(name = "gridlight", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit status: 0 done, 1 a definite no, 2 bad usage or input, 3 out of time."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the browser
    Play(Play),
    /// Find the presses that solve a Lights Out puzzle
    #[command(after_help = "Prints how often to press each cell, in any order. Examples:
  gridlight solve --board 01100/11011/00100/11011/01100    turn these lights off
  gridlight solve --size 5                                 light a dark 5x5 board
  gridlight solve puzzle.txt --colours 3 --wrap            read the board from a file
  gridlight solve shot.png --overlay presses.png           or from a screenshot
  gridlight solve --shape hexagon:3                        light a dark hexagon
  gridlight solve --states 1..4 --start 412 --goal same --board '(A,B) (A,B,C) (B,C)'
                                                           make three dials alike")]
    Solve(solve::Solve),
    /// Check that given presses solve a Lights Out puzzle
    Verify(verify::Verify),
    /// Print the nullity d of board sizes: a solvable board has 2^d solutions
    Nullity(nullity::Nullity),
    /// Print a basis of the quiet patterns: the presses that change nothing
    Quiet(quiet::Quiet),
    /// Prove the fewest presses that light every cell of a dark board
    Fewest(fewest::Fewest),
    /// Draw the presses that light every cell of a dark board, as PNG or SVG
    Picture(picture::Draw),
    /// Print the board in a screenshot of any Lights Out, Link Pairs or Match-3 game
    #[command(
        after_help = "Prints the board as the other commands read it. They also take the picture itself. Examples:
  gridlight read shot.png --game pairs --overlay read.png    check what is read
  gridlight read shot.png --game lights --crop 40,300,500,500 --size 5x5"
    )]
    Read(read::Read),
    /// Link, solve or deal Link Pairs boards
    #[command(subcommand)]
    Pairs(pairs::Pairs),
    /// Solve or settle Match-3 boards, and let bots play, rate, tune and generate levels
    #[command(subcommand)]
    Match3(match3::Match3),
    /// Check a saved game or a race link, and print its outcome
    Replay(replay::Replay),
    /// Print a shell's completion script
    Completions(manual::Completions),
    /// Print or install the man pages
    Man(manual::Man),
}

#[derive(Args)]
struct Play {
    /// The port; 0 picks a free one. Browsers keep saves for each port apart
    #[arg(long, value_name = "N", default_value_t = server::DEFAULT_PORT)]
    port: u16,
    /// Also serve everyone on the local network, and print a QR code for a phone
    #[arg(long)]
    lan: bool,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    No = 1,
    BadInput = 2,
    OutOfTime = 3,
}

/// Runs a command line, the program's name first, and returns its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let status = match Cli::try_parse_from(arguments) {
        Ok(cli) => execute(cli.command.unwrap_or(Command::Play(cli.play))).unwrap_or_else(fail),
        Err(usage) => {
            let _ = usage.print();
            if usage.use_stderr() { Status::BadInput } else { Status::Done }
        }
    };
    status as u8
}

/// Keeps to slower instructions than the processor has, if the environment asks for that.
fn limit_instructions() -> Result<()> {
    let name = std::env::var("GRIDLIGHT_INSTRUCTIONS").unwrap_or_default();
    let Some(set) = InstructionSet::allowed_by(&name) else {
        bail!("GRIDLIGHT_INSTRUCTIONS must be avx2 or portable, not {name}")
    };
    set.use_at_most();
    Ok(())
}

fn execute(command: Command) -> Result<Status> {
    limit_instructions()?;
    memory::fit_heaps_to_address_space();
    match command {
        Command::Play(Play { port, lan, no_open }) => {
            let reach = if lan { Reach::Network } else { Reach::ThisMachine };
            server::serve(port, reach, !no_open).map(|()| Status::Done)
        }
        Command::Solve(solve) => solve.run(),
        Command::Verify(verify) => verify.run(),
        Command::Nullity(nullity) => nullity.run(),
        Command::Quiet(quiet) => quiet.run(),
        Command::Fewest(fewest) => fewest.run(),
        Command::Picture(picture) => picture.run(),
        Command::Read(read) => read.run(),
        Command::Pairs(pairs) => pairs.run(),
        Command::Match3(match3) => match3.run(),
        Command::Replay(replay) => replay.run(),
        Command::Completions(completions) => completions.run(),
        Command::Man(man) => man.run(),
    }
}

fn fail(error: anyhow::Error) -> Status {
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return Status::Done;
    }
    if error.is::<scan::NoBoard>() {
        output::note(error);
        return Status::No;
    }
    output::note(format_args!("error: {error:#}"));
    Status::BadInput
}
