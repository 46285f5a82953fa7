//! The crate as its users meet it, above all the page: JSON in, JSON out.

mod allocation;
mod atlas;
mod daily;
mod editor;
mod golden;
mod lights;
mod lights_levels;
mod lights_teaching;
mod match3;
mod match3_modes;
mod open_levels;
mod page;
mod pairs;
mod pairs_coaching;
mod pairs_lost;
mod pairs_modes;
mod published;
mod puzzle_ids;
mod puzzles;
mod races;
mod refusals;
mod replay;
mod saves;
mod solver;
mod solver_tiles;
