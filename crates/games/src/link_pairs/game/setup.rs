//! From the player's choices to a setup, and from a setup to a game. A setup is the mode, which is
//! `classic`, `timed` or `level-ID`, a colon, and the board itself.

use super::LinkPairs;
use super::clock::Clock;
use super::combo::Combo;
use super::course::Course;
use super::text::{self, MAX_SIDE};
use crate::link_pairs::deal::{self, KINDS};
use crate::link_pairs::layouts::Layout;
use crate::link_pairs::messages::Params;
use crate::link_pairs::stages::Stage;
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

pub fn draw(params: Params, random: &mut Random) -> Result<String, String> {
    let (mode, params) = match &params.level {
        None if params.timed == Some(true) => (PairsMode::Timed, params),
        None => (PairsMode::Classic, params),
        Some(id) if params == (Params { level: Some(id.clone()), ..Params::default() }) => {
            let stage = stage_named(id)?;
            (PairsMode::Level(stage.id), stage.params())
        }
        Some(_) => return Err("level: a stage has a board and rules of its own".to_owned()),
    };
    let frame = frame(&params)?;
    let mut kinds = Vec::from_iter(1..=KINDS);
    random.shuffle(&mut kinds);
    kinds.truncate(deal::usual_kinds(&frame) as usize);
    let (board, _) = deal::fill(&frame, &kinds, random).map_err(|error| error.to_string())?;
    Ok(PairsSetup { mode, board: &text::write(&board) }.to_string())
}

pub fn open(PairsSetup { mode, board }: PairsSetup) -> Result<LinkPairs, String> {
    let stage = if let PairsMode::Level(id) = mode { Some(stage_named(id)?) } else { None };
    let board = text::read(board)?;
    if board.cells().contains(&Cell::Empty) && !board.cells().contains(&Cell::Wall) {
        return Err("a board without walls starts full".to_owned());
    }
    if board.pairs_left() == 0 {
        return Err("the board has no tiles".to_owned());
    }
    let is_timed = stage.map_or(mode == PairsMode::Timed, |stage| stage.is_timed);
    Ok(LinkPairs {
        clock: is_timed.then(|| Clock::for_pairs(board.pairs_left())),
        // Any other board can still be played, but sets no record for the stage.
        stage: stage.filter(|stage| fits(stage, &board)),
        stage_ms: 0,
        combo: Combo::default(),
        course: Course::new(board),
    })
}

pub fn stage_named(id: &str) -> Result<&'static Stage, String> {
    Stage::named(id).ok_or_else(|| format!("level: there is no stage `{id}`"))
}

fn fits(stage: &Stage, board: &Board) -> bool {
    frame(&stage.params()).is_ok_and(|frame| {
        frame.emptied() == board.emptied()
            && frame.pairs_left() == board.pairs_left()
            && deal::usual_kinds(&frame) as usize == board.cells_by_kind().len()
    })
}

/// The board that is asked for, with equal tiles on it.
fn frame(params: &Params) -> Result<Board, String> {
    let inside_only = params.inside_only.unwrap_or(false);
    let gravity = params.gravity.unwrap_or_default();
    if let Some(layout) = params.layout {
        return match params.width.or(params.height) {
            Some(_) => Err("layout: a layout has a size of its own".to_owned()),
            None => Ok(layout.frame(inside_only).with_gravity(gravity)),
        };
    }
    let (width, height) = (params.width.unwrap_or(6), params.height.unwrap_or(10));
    for (name, side) in [("width", width), ("height", height)] {
        if !(2..=MAX_SIDE).contains(&side) {
            return Err(format!("{name}: {side} is not from 2 to {MAX_SIDE}"));
        }
    }
    let deal = Deal { inside_only, gravity, ..Deal::new(width, height) };
    deal.frame().map_err(|error| error.to_string())
}
