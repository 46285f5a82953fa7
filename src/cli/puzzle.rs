//! The arguments that describe Lights Out puzzles.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args};
use gridlight_lights::{AnyBoard, Entry, ReadOptions, Rules, Size, read_entries};

use super::{
    goal,
    input::{self, Content, advised},
    rules::RulesArgs,
};
use crate::task::{Goal, Task};

#[derive(Args)]
#[command(group = ArgGroup::new("puzzle").required(true))]
pub struct PuzzleArgs {
    /// A dark board of this size (N or WxH), to be all lit
    #[arg(long, group = "puzzle")]
    size: Option<Size>,
    /// A board to turn off, such as 010/111/010 or .#./#_# (/ ends a row, _ is a hole), a Flip game ID or a button list
    #[arg(long, value_name = "TEXT", group = "puzzle", allow_hyphen_values = true)]
    board: Option<String>,
    /// A file with one puzzle or more, or - for standard input
    #[arg(group = "puzzle")]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// The symbol for a lit cell, where a board has two that could be
    #[arg(long, value_name = "CHAR", value_parser = parse_lit)]
    lit: Option<char>,
    /// The board to reach: off, on (every light at 1), a board or a file
    #[arg(long, value_name = "off|on|TEXT|FILE", allow_hyphen_values = true)]
    goal: Option<String>,
}

impl PuzzleArgs {
    pub fn read_options(&self) -> ReadOptions {
        ReadOptions::new(self.rules.rules(), self.lit)
    }

    /// At least one puzzle. All are checked before any is solved.
    pub fn tasks(&self, first_row_only: bool) -> Result<Vec<Task>> {
        let options = self.read_options();
        let goal = self.goal.as_deref().map(|goal| goal::read(goal, &options)).transpose()?;
        let checked = |task: Task| {
            ensure!(
                !first_row_only || matches!(task, Task::Plain(_)),
                "--first-row is for rectangles with two colours, the plus pattern, and no holes or --wrap"
            );
            task.check_memory().map(|()| task)
        };
        if let Some(size) = self.size {
            return Ok(vec![checked(Task::dark(size, options.rules, goal.as_ref())?)?]);
        }
        let entries = self.entries(&options)?;
        let is_single = entries.len() == 1;
        let task = |(index, entry)| match self
            .task(entry, &options.rules, goal.as_ref())
            .and_then(checked)
        {
            task if is_single => task,
            task => task.with_context(|| format!("puzzle {}", index + 1)),
        };
        entries.into_iter().enumerate().map(task).collect()
    }

    fn entries(&self, options: &ReadOptions) -> Result<Vec<Entry>> {
        let parse = |content: Content| match content {
            Content::Text(text) => read_entries(text, options).map_err(advised),
            Content::Image(grid) => Ok(vec![Entry::Board(AnyBoard::Plain(grid))]),
        };
        match &self.board {
            Some(board) => parse(Content::Text(board)).context("--board"),
            None => {
                let file = self.file.as_deref().context("no puzzle was given")?;
                if let Some(option) = forgotten_option(file, options) {
                    bail!("there is no file {0}. Did you mean {option} {0}?", file.display());
                }
                input::read(file, parse)
            }
        }
    }

    fn task(&self, entry: Entry, rules: &Rules, goal: Option<&Goal>) -> Result<Task> {
        if let (Entry::Puzzle(_), Some(option)) = (&entry, self.rules.wiring_option()) {
            bail!("{option} does not apply: a Flip game ID or button list has its own buttons");
        }
        Task::of(entry, rules, goal)
    }
}

/// The option that this name of a missing file would suit.
fn forgotten_option(file: &Path, options: &ReadOptions) -> Option<&'static str> {
    let name = file.to_str().filter(|&name| name != "-" && !file.exists())?;
    match name.contains('/') {
        true => read_entries(name, options).is_ok().then_some("--board"),
        false => name.parse::<Size>().is_ok().then_some("--size"),
    }
}

fn parse_lit(text: &str) -> Result<char> {
    // An emoji may come with a variation selector.
    let symbol = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse::<char>();
    let symbol = symbol.ok().context("the lit symbol is one character, such as O")?;
    ensure!(
        !matches!(symbol, '0' | '2'..='9' | '_'),
        "digits are always their own value, and _ is a hole. To reach all ones, use --goal on"
    );
    Ok(symbol)
}
