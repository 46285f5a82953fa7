//! The commands for Lights Out.

pub mod fewest;
mod form;
pub mod nullity;
pub mod picture;
mod puzzle;
mod questions;
pub mod quiet;
mod report;
mod rules;
mod sizes;
pub mod solve;
pub mod verify;
