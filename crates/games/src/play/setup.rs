//! The syntax of setups. A setup is a short text that names one deal: its mode, a colon, and the rest.
//!
//! | game | setups |
//! | --- | --- |
//! | Lights Out | `classic:5x5`, `puzzle:ID`, `level:LEVEL:ID`, `random:DIFFICULTY:ID` |
//! | Match-3 | `classic:v1:SEED`, `relaxed:v1:SEED`, `level:v1:SEED:FILE` |
//! | Link Pairs | `classic:BOARD`, `timed:BOARD`, `level-LEVEL:BOARD` |
//!
//! Saves and links hold setups, so a text that is accepted must keep its meaning in every release.
//! This file parses and writes them. Each game then checks the puzzle, level or board within.

use std::fmt;

use gridlight_lights::Size;

use crate::error::{Error, ErrorCode, Result};
use crate::puzzle_id::MAX_SIDE;

/// The version of Match-3's rules. What a seed deals and drops never changes within one version.
const MATCH3_RULES: &str = "v1";

/// A setup of Lights Out.
#[derive(Debug, PartialEq, Eq)]
pub enum LightsSetup<'a> {
    /// A dark square board, to be lit.
    Classic(Size),
    /// The puzzle with this ID, and what gives it a par, if anything.
    Puzzle { id: &'a str, challenge: Option<ChallengeName<'a>> },
}

/// Where a Lights Out puzzle with a par comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeName<'a> {
    /// The level with this ID.
    Level(&'a str),
    /// A random puzzle of this difficulty.
    Random(&'a str),
}

/// A setup of Match-3.
#[derive(Debug, PartialEq, Eq)]
pub struct Match3Setup<'a> {
    pub mode: Match3Mode<'a>,
    /// Decides the board, and every tile that drops in.
    pub seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Match3Mode<'a> {
    Classic,
    Relaxed,
    /// The level with this level file.
    Level(&'a str),
}

/// A setup of Link Pairs.
#[derive(Debug, PartialEq, Eq)]
pub struct PairsSetup<'a> {
    pub mode: PairsMode<'a>,
    /// The board, written as in a stored position.
    pub board: &'a str,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PairsMode<'a> {
    Classic,
    Timed,
    /// The level with this ID.
    Level(&'a str),
}

/// The error for a setup that names no game.
pub fn bad_setup(why: impl fmt::Display) -> Error {
    ErrorCode::BadSetup.because(format!("setup: {why}"))
}

impl<'a> LightsSetup<'a> {
    /// Any `MODE:NAME:ID` is a puzzle, so that a mode of a later release can still be played.
    pub fn parse(text: &'a str) -> Result<Self> {
        let malformed = || {
            bad_setup(format_args!(
                "expected `puzzle:ID`, `level:LEVEL:ID`, `random:DIFFICULTY:ID`, \
                 or `classic:NxN` with N from 1 to {MAX_SIDE}"
            ))
        };
        let (mode, rest) = text.split_once(':').ok_or_else(malformed)?;
        match (mode, rest.rsplit_once(':')) {
            ("puzzle", _) => Ok(Self::Puzzle { id: rest, challenge: None }),
            ("classic", None) => {
                let is_allowed = |size: &Size| size.is_square() && size.width() <= MAX_SIDE;
                rest.parse().ok().filter(is_allowed).map(Self::Classic).ok_or_else(malformed)
            }
            (_, Some((name, id))) => {
                Ok(Self::Puzzle { id, challenge: ChallengeName::new(mode, name) })
            }
            (_, None) => Err(malformed()),
        }
    }
}

impl<'a> ChallengeName<'a> {
    /// Parses `level:LEVEL` or `random:DIFFICULTY`, which a stored position holds apart from the ID.
    pub fn parse(text: &'a str) -> Option<Self> {
        text.split_once(':').and_then(|(mode, name)| Self::new(mode, name))
    }

    fn new(mode: &str, name: &'a str) -> Option<Self> {
        match mode {
            "level" => Some(Self::Level(name)),
            "random" => Some(Self::Random(name)),
            _ => None,
        }
    }
}

impl<'a> Match3Setup<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let malformed =
            || bad_setup("expected `classic:v1:`, `relaxed:v1:` or `level:v1:`, and a seed");
        let (mode, rest) = text.split_once(':').ok_or_else(malformed)?;
        let Some((MATCH3_RULES, rest)) = rest.split_once(':') else { return Err(malformed()) };
        let (mode, digits) = match (mode, rest.split_once(':')) {
            ("classic", None) => (Match3Mode::Classic, rest),
            ("relaxed", None) => (Match3Mode::Relaxed, rest),
            ("level", Some((digits, file))) => (Match3Mode::Level(file), digits),
            _ => return Err(malformed()),
        };
        match u64::from_str_radix(digits, 16) {
            Ok(seed) if digits.len() == 16 => Ok(Self { mode, seed }),
            _ => Err(bad_setup("a seed is 16 hexadecimal digits")),
        }
    }
}

impl<'a> PairsSetup<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let malformed = || bad_setup("expected `classic:`, `timed:` or `level-ID:`, and a board");
        let (mode, board) = text.split_once(':').ok_or_else(malformed)?;
        let mode = match mode {
            "classic" => PairsMode::Classic,
            "timed" => PairsMode::Timed,
            _ => PairsMode::Level(mode.strip_prefix("level-").ok_or_else(malformed)?),
        };
        Ok(Self { mode, board })
    }
}

impl fmt::Display for LightsSetup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(size) => write!(f, "classic:{size}"),
            Self::Puzzle { id, challenge: None } => write!(f, "puzzle:{id}"),
            Self::Puzzle { id, challenge: Some(challenge) } => write!(f, "{challenge}:{id}"),
        }
    }
}

impl fmt::Display for ChallengeName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Random(difficulty) => write!(f, "random:{difficulty}"),
        }
    }
}

impl fmt::Display for Match3Setup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = self.seed;
        match self.mode {
            Match3Mode::Classic => write!(f, "classic:{MATCH3_RULES}:{seed:016x}"),
            Match3Mode::Relaxed => write!(f, "relaxed:{MATCH3_RULES}:{seed:016x}"),
            Match3Mode::Level(file) => write!(f, "level:{MATCH3_RULES}:{seed:016x}:{file}"),
        }
    }
}

impl fmt::Display for PairsSetup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board;
        match self.mode {
            PairsMode::Classic => write!(f, "classic:{board}"),
            PairsMode::Timed => write!(f, "timed:{board}"),
            PairsMode::Level(level) => write!(f, "level-{level}:{board}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_written_as_it_was_read() {
        for text in ["classic:5x5", "puzzle:v1.01", "level:first-1:v1.01", "random:hard:v1.01"] {
            assert_eq!(LightsSetup::parse(text).unwrap().to_string(), text);
        }
        for text in ["classic:v1:SEED", "relaxed:v1:SEED", "level:v1:SEED:moves:9\ngoal:ice"] {
            let text = text.replace("SEED", "0123456789abcdef");
            assert_eq!(Match3Setup::parse(&text).unwrap().to_string(), text);
        }
        for mode in ["classic", "timed", "level-first-light"] {
            let text = format!("{mode}:2x1:inside:down:00");
            assert_eq!(PairsSetup::parse(&text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn an_unknown_mode_of_lights_out_is_a_plain_puzzle() {
        for text in ["weekly:7:v1.01", "weekly:2027:7:v1.01", "classic:2x1:v1.01", "::v1.01"] {
            let plain = LightsSetup::Puzzle { id: "v1.01", challenge: None };
            assert_eq!(LightsSetup::parse(text), Ok(plain));
        }
    }

    #[test]
    fn a_missing_or_spare_field_is_refused() {
        for text in ["", "classic", "classic:4x5", "level:v1.01"] {
            assert!(LightsSetup::parse(text).is_err(), "{text}");
        }
        for text in ["classic:SEED", "classic:v1:1", "classic:v1:SEED:", "level:v1:SEED"] {
            assert!(
                Match3Setup::parse(&text.replace("SEED", "0123456789abcdef")).is_err(),
                "{text}"
            );
        }
        for text in ["timed", "level:first-light:2x1:inside:00"] {
            assert!(PairsSetup::parse(text).is_err(), "{text}");
        }
    }
}
