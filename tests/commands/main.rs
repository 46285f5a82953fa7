//! Every command but the server, run as a user would.

mod as_brought;
mod bounds;
mod classic;
mod fewest;
mod images;
mod large_boards;
mod level_tools;
mod manual;
mod no_refill;
mod output;
mod pairs;
mod pairs_rules;
mod puzzles;
mod replay;
mod runner;
mod screenshots;
mod settle;
mod simulate;
