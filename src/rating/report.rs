//! What a report holds: for each level, how each bot's games went.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, bail};
use gridlight_games::match3::{Analysis, Bot, Level};
use serde::Serialize;

use super::{Rating, csv, html};

/// The bots of a report, unless others are asked for. The expert would take minutes a level.
pub const REPORT_BOTS: [Bot; 4] = [Bot::Random, Bot::Casual, Bot::Greedy, Bot::Search];

#[derive(Default)]
pub struct Report {
    /// The same bots have played each.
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
    pub fn title(&self) -> &str {
        self.level.name().filter(|name| !name.trim().is_empty()).unwrap_or(&self.source)
    }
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
    /// Those that ended with it unmet.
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
    pub fn of(path: &Path) -> Result<Self> {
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
