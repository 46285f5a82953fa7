//! The three games as the page meets them: JSON in, JSON out.

mod lights;
mod lights_levels;
mod match3;
mod match3_modes;
mod page;
mod pairs;
mod pairs_lost;
mod pairs_modes;
mod puzzle_ids;
mod puzzles;
mod refusals;
mod replay;
mod saves;
