//! `gridlight match3 rate`: how often bots win each level, and a report on their games.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::{Bot, Level};

use super::games::{GameOptions, read_level};
use crate::{
    cli::{Status, output},
    rating::{Files, Format, JsonLine, Moves, Observer, RatedLevel, Report, bots_or_default},
};

#[derive(Args)]
pub struct Rate {
    /// Level files, folders of them, or IDs of the game's own levels [default: all of those, in the order of play]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Who plays: random, casual, greedy, search or expert, or several with commas between [default: greedy; for a report, all but expert]
    #[arg(long = "bot", value_name = "BOT", value_delimiter = ',')]
    bots: Vec<Bot>,
    /// Give every level so many moves, instead of its own
    #[arg(long, value_name = "M")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Level::MAX_MOVES)))]
    moves: Option<u32>,
    /// Also write a report that sets the bots side by side, as FILE.html or FILE.csv
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Print JSON, one object per line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

impl Rate {
    pub fn run(self) -> Result<Status> {
        let format = self.report.as_deref().map(Format::for_file).transpose()?;
        self.report.as_deref().map(output::check_writable).transpose()?;
        let all_games =
            self.options.games(Bot::Greedy).for_each_bot(bots_or_default(&self.bots, format));
        let mut report = Report::default();
        // Every file is read before any is played, so that a bad one is named at once.
        for (source, level) in self.read_levels(&mut report.refused) {
            let play = |observer: Observer| {
                RatedLevel::play(source, level, self.moves, &all_games, observer)
            };
            let rated = self.options.run(play)?;
            rated.json_lines().try_for_each(|line| self.print(&line, all_games.len() > 1))?;
            report.levels.push(rated);
        }
        if let Some(format) = format.filter(|_| !report.levels.is_empty()) {
            output::write(self.report.as_deref(), |out| report.write(format, out))?;
        }
        Ok(if report.refused.is_empty() { Status::Done } else { Status::BadInput })
    }

    fn read_levels(&self, refused: &mut Vec<(String, String)>) -> Vec<(String, Level)> {
        if self.files.is_empty() {
            let named = |level: &Level| Some((level.id()?.to_owned(), level.clone()));
            return Level::all_built_in().iter().filter_map(named).collect();
        }
        let moves = Moves::given(self.moves);
        let mut refuse = |path: &Path, error: anyhow::Error| {
            output::note(format_args!("error: {error:#}"));
            refused.push((path.display().to_string(), format!("{error:#}")));
        };
        let mut levels = Vec::new();
        for path in &self.files {
            let files = level_files(path).map_err(|error| refuse(path, error));
            for path in files.unwrap_or_default() {
                let source = path.display().to_string();
                match read_level(&path, moves, &format!("{source}: ")) {
                    Ok(file) => levels.push((source, file.level)),
                    Err(error) => refuse(&path, error),
                }
            }
        }
        levels
    }

    fn print(&self, line: &JsonLine, names_bot: bool) -> Result<()> {
        output::write(None, |out| {
            if self.json {
                return output::json_line(out, line);
            }
            let wins = line.rating.wins.unwrap_or_default();
            let [low, high] = wins.win_rate_interval;
            let bot = if names_bot { format!(" {}", line.rating.bot) } else { String::new() };
            writeln!(out, "{:.3} {low:.3} {high:.3} {}{bot}", wins.win_rate, line.level)
        })
    }
}

fn level_files(path: &Path) -> Result<Vec<PathBuf>> {
    let Files { levels, skipped } = Files::at(path)?;
    if let Some(first) = skipped.first() {
        let (files, first) =
            (output::counted(skipped.len() as u64, "file", "files"), first.display());
        output::note(format_args!("note: skipped {files} of other types, such as {first}"));
    }
    Ok(levels)
}
