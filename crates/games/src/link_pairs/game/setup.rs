//! Deals a game of Link Pairs from the player's choices, and starts the game that a setup names.

use super::LinkPairs;
use super::board_text::{self, MAX_SIDE};
use super::history::History;
use super::timers::{Clock, Combo};
use crate::error::check_range;
use crate::link_pairs::deal::{self, KINDS};
use crate::link_pairs::layouts::Layout;
use crate::link_pairs::levels::PairsLevel;
use crate::link_pairs::messages::Params;
use crate::link_pairs::{Board, Cell, Deal, Gravity};
use crate::play::setup::{PairsMode, PairsSetup};
use crate::random::Random;

/// The daily puzzle's board and rules, on a weekday from 0 for Monday.
pub fn of_weekday(weekday: usize) -> Params {
    let (layout, gravity, inside_only) = [
        (None, Gravity::None, false),
        (None, Gravity::Down, false),
        (Some(Layout::Lantern), Gravity::None, false),
        (None, Gravity::InHorizontal, false),
        (None, Gravity::None, false),
        (Some(Layout::Terraces), Gravity::Down, false),
        (None, Gravity::None, true),
    ][weekday];
    Params { layout, gravity: Some(gravity), inside_only: Some(inside_only), ..Params::default() }
}

/// Deals a board, and returns its setup.
pub fn deal(params: Params, random: &mut Random) -> Result<String, String> {
    let (mode, params) = match &params.level {
        None if params.timed == Some(true) => (PairsMode::Timed, params),
        None => (PairsMode::Classic, params),
        Some(id) if params == (Params { level: Some(id.clone()), ..Params::default() }) => {
            let level = level_named(id)?;
            (PairsMode::Level(level.id), level.params())
        }
        Some(_) => return Err("level: a stage has a board and rules of its own".to_owned()),
    };
    let template = template(&params)?;
    let mut kinds = Vec::from_iter(1..=KINDS);
    random.shuffle(&mut kinds);
    kinds.truncate(deal::default_kinds(&template) as usize);
    let (board, _) = deal::fill(&template, &kinds, random).map_err(|error| error.to_string())?;
    Ok(PairsSetup { mode, board: &board_text::write(&board) }.to_string())
}

/// The opening position of a setup.
pub fn open(PairsSetup { mode, board }: PairsSetup) -> Result<LinkPairs, String> {
    let level = if let PairsMode::Level(id) = mode { Some(level_named(id)?) } else { None };
    let board = board_text::read(board)?;
    if board.cells().contains(&Cell::Empty) && !board.cells().contains(&Cell::Wall) {
        return Err("a board without walls starts full".to_owned());
    }
    if board.pairs_left() == 0 {
        return Err("the board has no tiles".to_owned());
    }
    let is_timed = level.map_or(mode == PairsMode::Timed, |level| level.is_timed);
    Ok(LinkPairs {
        clock: is_timed.then(|| Clock::for_pairs(board.pairs_left())),
        // An edited link could name a level beside an easier board. That board can be played, but
        // not as the level.
        level: level.filter(|level| fits(level, &board)),
        level_ms: 0,
        combo: Combo::default(),
        history: History::new(board),
    })
}

pub fn level_named(id: &str) -> Result<&'static PairsLevel, String> {
    PairsLevel::named(id).ok_or_else(|| format!("level: there is no stage `{id}`"))
}

/// Whether a board has the level's walls and rules, and its numbers of tiles and kinds.
fn fits(level: &PairsLevel, board: &Board) -> bool {
    template(&level.params()).is_ok_and(|template| {
        template.emptied() == board.emptied()
            && template.pairs_left() == board.pairs_left()
            && deal::default_kinds(&template) as usize == board.cells_by_kind().len()
    })
}

/// The template to fill: the board that the params ask for, with placeholder tiles.
fn template(params: &Params) -> Result<Board, String> {
    let inside_only = params.inside_only.unwrap_or(false);
    let gravity = params.gravity.unwrap_or_default();
    if let Some(layout) = params.layout {
        return match params.width.or(params.height) {
            Some(_) => Err("layout: a layout has a size of its own".to_owned()),
            None => Ok(layout.template(inside_only).with_gravity(gravity)),
        };
    }
    let (width, height) = (params.width.unwrap_or(6), params.height.unwrap_or(10));
    for (name, side) in [("width", width), ("height", height)] {
        check_range(name, side, 2..=MAX_SIDE).map_err(|error| error.message)?;
    }
    let deal = Deal { inside_only, gravity, ..Deal::new(width, height) };
    deal.template().map_err(|error| error.to_string())
}
