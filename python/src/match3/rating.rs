//! Lets bots play Match-3 levels, for `gridlight.match3.simulate`, `tune` and `rate`.

use std::path::PathBuf;

use gridlight::rating::{
    Files, Format, Games, LevelFile, Moves, Observer, RatedLevel, Report, bots_or_default,
    default_games_to_tune,
};
use gridlight_games::match3::Bot;
use pyo3::prelude::*;

use super::level::Level;
use crate::{error::exception, job::Job};

/// Which games to play, and on how many threads. Each method returns the JSON of its command.
#[pyclass(frozen, module = "gridlight._native")]
pub struct BotGames {
    skill: Option<f64>,
    count: Option<u64>,
    seed: u64,
    job: Job,
}

impl BotGames {
    fn games(&self, bot: Bot, default_count: u64) -> Games {
        Games {
            bot,
            skill: self.skill,
            count: self.count.unwrap_or(default_count),
            seed: self.seed,
        }
    }

    fn run<T: Send>(
        &self,
        py: Python<'_>,
        play: impl FnOnce(Observer) -> anyhow::Result<T> + Send,
    ) -> PyResult<T> {
        self.job.run(py, |watch| play(Observer { show: &|_| (), check: Some(&|| watch.check()) }))
    }
}

#[pymethods]
impl BotGames {
    #[new]
    fn new(
        skill: Option<f64>,
        count: Option<u64>,
        seed: u64,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        Ok(Self { skill, count, seed, job: Job::on(threads)? })
    }

    fn simulate(&self, py: Python<'_>, level: &Level, bot: &str) -> PyResult<String> {
        self.run(py, |observer| {
            let games = self.games(bot.parse()?, Games::DEFAULT_COUNT);
            Ok(serde_json::to_string(&games.rate(&level.rules, observer)?)?)
        })
    }

    /// The JSON of the tuning, and the text of the tuned level's file.
    fn tune(
        &self,
        py: Python<'_>,
        level: &Level,
        bot: &str,
        win_rate: f64,
    ) -> PyResult<(String, String)> {
        self.run(py, |observer| {
            let bot = bot.parse()?;
            let tuned = self.games(bot, default_games_to_tune(bot)).tune(
                &level.rules,
                win_rate,
                observer,
            )?;
            tuned.check_reached()?;
            Ok((serde_json::to_string(&tuned)?, tuned.level.to_file()))
        })
    }

    /// The JSON of the ratings, and the bytes of the `report` if one is named.
    fn rate(
        &self,
        py: Python<'_>,
        levels: Vec<(String, PyRef<Level>)>,
        refused: Vec<(String, String)>,
        bots: Vec<String>,
        moves: Option<u32>,
        report: Option<PathBuf>,
    ) -> PyResult<(String, Vec<u8>)> {
        let levels = Vec::from_iter(levels.into_iter().map(|(name, it)| (name, it.rules.clone())));
        self.run(py, |observer| {
            let format = report.as_deref().map(Format::for_file).transpose()?;
            let bots = bots.iter().map(|bot| bot.parse()).collect::<Result<Vec<_>, _>>()?;
            let all_games = self
                .games(Bot::Greedy, Games::DEFAULT_COUNT)
                .for_each_bot(bots_or_default(&bots, format));
            let mut report = Report { levels: Vec::new(), refused };
            for (source, level) in levels {
                report.levels.push(RatedLevel::play(source, level, moves, &all_games, observer)?);
            }
            let mut bytes = Vec::new();
            format.map(|format| report.write(format, &mut bytes)).transpose()?;
            let lines = Vec::from_iter(report.levels.iter().flat_map(RatedLevel::json_lines));
            Ok((serde_json::to_string(&lines)?, bytes))
        })
    }
}

/// A file itself, or the level files in a folder and its files of other types.
#[pyfunction]
pub fn level_files(path: PathBuf) -> PyResult<(Vec<PathBuf>, Vec<PathBuf>)> {
    let files = Files::at(&path).map_err(exception)?;
    Ok((files.levels, files.skipped))
}

/// The level in a file, or the built-in one with that ID, and the notes on its lines.
#[pyfunction]
pub fn open_level(
    py: Python<'_>,
    path: PathBuf,
    gets_other_moves: bool,
) -> PyResult<(Level, Vec<String>)> {
    let moves = if gets_other_moves { Moves::ToBeChanged } else { Moves::AsInFile };
    let LevelFile { level, notes, .. } =
        py.detach(|| LevelFile::open(&path, moves)).map_err(exception)?;
    Ok((Level::of(level), notes.iter().map(|note| format!("{}: {note}", path.display())).collect()))
}
