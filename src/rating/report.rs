//! The data of a report on Match-3 levels: for each level, how each bot's games went. `html` and
//! `csv` write it out.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, bail};
use gridlight_games::match3::{Analysis, Bot, Level};
use serde::Serialize;

use super::{Games, LevelFile, Moves, Observer, Rating, csv, html};

/// The bots that were asked for, or if none were, the default ones. Those leave out the expert,
/// which would take minutes a level.
pub fn bots_or_default(bots: &[Bot], report: Option<Format>) -> &[Bot] {
    match (bots, report) {
        ([], None) => &[Bot::Greedy],
        ([], Some(_)) => &[Bot::Random, Bot::Casual, Bot::Greedy, Bot::Search],
        _ => bots,
    }
}

#[derive(Default)]
pub struct Report {
    /// The same bots have played every level.
    pub levels: Vec<RatedLevel>,
    /// Each file that could not be rated, and why.
    pub refused: Vec<(String, String)>,
}

pub struct RatedLevel {
    /// Its file or its ID.
    pub source: String,
    pub level: Level,
    pub bots: Vec<(Rating, Details)>,
}

impl RatedLevel {
    /// With `moves`, the level is given so many instead of its own.
    pub fn play(
        source: String,
        level: Level,
        moves: Option<u32>,
        all_games: &[Games],
        observer: Observer,
    ) -> Result<Self> {
        let level = moves.into_iter().fold(level, Level::with_moves);
        let analyse = |(index, games): (usize, &Games)| {
            let show = |share| (observer.show)((index as f64 + share) / all_games.len() as f64);
            games.analyse(&level, Observer { show: &show, ..observer })
        };
        let bots = all_games.iter().enumerate().map(analyse).collect::<Result<_>>()?;
        Ok(Self { source, level, bots })
    }

    pub fn title(&self) -> &str {
        self.level.name().filter(|name| !name.trim().is_empty()).unwrap_or(&self.source)
    }

    pub fn json_lines(&self) -> impl Iterator<Item = JsonLine<'_>> {
        self.bots.iter().map(|(rating, details)| JsonLine { level: &self.source, rating, details })
    }
}

/// One bot's games of one level.
#[derive(Serialize)]
pub struct JsonLine<'a> {
    pub level: &'a str,
    #[serde(flatten)]
    pub rating: &'a Rating,
    #[serde(flatten)]
    pub details: &'a Details,
}

/// Counts over all of a bot's games of one level.
#[derive(Serialize)]
pub struct Details {
    /// The wins that left no move, those that left one, and so on up to the most that any left.
    pub wins_by_moves_left: Vec<u64>,
    pub near_misses: u64,
    pub failed_goals: Vec<FailedGoal>,
    pub reshuffles: u64,
    pub stuck: u64,
    /// The tiles that cleared on each cell, row by row, with nothing for a hole.
    pub cleared: Vec<Vec<Option<u64>>>,
}

#[derive(Serialize)]
pub struct FailedGoal {
    pub goal: String,
    /// The games that ended with this goal unmet.
    pub games: u64,
}

impl Details {
    pub fn new(level: &Level, analysis: Analysis) -> Self {
        let Analysis { wins_by_moves_left, near_misses, reshuffles, stuck, .. } = analysis;
        let failed = level.goal_texts().zip(analysis.failed_goals);
        let cells = level.holes().zip(analysis.cleared);
        let cells = Vec::from_iter(cells.map(|(is_hole, tiles)| (!is_hole).then_some(tiles)));
        Self {
            wins_by_moves_left,
            near_misses,
            failed_goals: failed.map(|(goal, games)| FailedGoal { goal, games }).collect(),
            reshuffles,
            stuck,
            cleared: cells.chunks(level.size().0 as usize).map(<[_]>::to_vec).collect(),
        }
    }

    pub fn wins(&self) -> u64 {
        self.wins_by_moves_left.iter().sum()
    }

    pub fn mean_moves_left(&self) -> Option<f64> {
        let total: u64 = (0..).zip(&self.wins_by_moves_left).map(|(left, wins)| left * wins).sum();
        (self.wins() > 0).then(|| total as f64 / self.wins() as f64)
    }
}

#[derive(Clone, Copy)]
pub enum Format {
    Html,
    Csv,
}

impl Format {
    /// The format that a report's name asks for. Spreadsheets save levels as CSV too, and a report
    /// must not replace one.
    pub fn for_file(path: &Path) -> Result<Self> {
        if path.is_file() && LevelFile::open(path, Moves::ToBeChanged).is_ok() {
            bail!("{} is a level: give the report another name", path.display());
        }
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Ok(Self::Html),
            Some("csv") => Ok(Self::Csv),
            _ => bail!("{}: a report's name ends in .html or .csv", path.display()),
        }
    }
}

impl Report {
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Html => out.write_all(html::page(self).into_string().as_bytes()),
            Format::Csv => csv::write(self, out),
        }
    }
}
