//! A game as its position holds it. Whatever a Classic game can do without is left out.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::combo::Combo;
use super::course::{Course, Way, played};
use super::{LinkPairs, setup, text};
use crate::link_pairs::Pair;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    board: String,
    /// Clears `board`.
    plan: Option<Vec<Pair>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    lost: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<Trail>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// The stage's ID, and the time spent on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<(String, u32)>,
    #[serde(default, skip_serializing_if = "Combo::is_unstarted")]
    combo: Combo,
}

/// How the board came about.
#[derive(Serialize, Deserialize)]
struct Trail {
    start: String,
    links: Vec<Pair>,
    /// Only if there is no `plan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    way: Option<Way>,
}

impl From<LinkPairs> for Stored {
    fn from(LinkPairs { course, clock, stage, stage_ms, combo }: LinkPairs) -> Self {
        let plan = course.plan().map(<[Pair]>::to_vec);
        let Course { start, links, board, way, is_refuted } = course;
        let way = way.filter(|_| plan.is_none());
        Self {
            board: text::write(&board),
            plan,
            lost: is_refuted,
            trail: (!links.is_empty()).then(|| Trail { start: text::write(&start), links, way }),
            clock,
            stage: stage.map(|stage| (stage.id.to_owned(), stage_ms)),
            combo,
        }
    }
}

impl TryFrom<Stored> for LinkPairs {
    type Error = String;

    /// A plan or a trail that fails is only forgotten: the board is still worth playing.
    fn try_from(stored: Stored) -> Result<Self, String> {
        let Stored { board, plan, lost, trail, clock, stage, combo } = stored;
        if clock.is_some_and(|clock| clock.left_ms > clock.full_ms) {
            return Err("the clock is more than full".to_owned());
        }
        if !combo.is_valid() {
            return Err("the combo has more pairs or time than it can have".to_owned());
        }
        let board = text::read(&board)?;
        let mut course = trail
            .and_then(Trail::follow)
            .filter(|course| course.board == board)
            .unwrap_or_else(|| Course::unstudied(board));
        let clears =
            |board, plan: &[Pair]| played(board, plan).is_some_and(|end| end.pairs_left() == 0);
        course.way = match plan.filter(|plan| clears(course.board.clone(), plan)) {
            Some(plan) => Some(Way { after: course.links.len(), plan }),
            None => course.way.take().filter(|way| {
                course.board_after(way.after).is_some_and(|board| clears(board, &way.plan))
            }),
        };
        course.is_refuted = lost && course.plan().is_none();
        let (id, stage_ms) = stage.unzip();
        let stage = id.as_deref().map(setup::stage_named).transpose()?;
        Ok(Self { course, clock, stage, stage_ms: stage_ms.unwrap_or(0), combo })
    }
}

impl Trail {
    fn follow(self) -> Option<Course> {
        let Self { start, links, way } = self;
        let start = text::read(&start).ok()?;
        let board = played(start.clone(), &links)?;
        Some(Course { start, links, board, way, is_refuted: false })
    }
}
