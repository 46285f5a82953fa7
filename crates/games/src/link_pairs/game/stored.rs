//! A Link Pairs position as a save holds it, and the checks that it must pass when it is read.
//! Fields that a game does not need are left out.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::history::{History, Solution, play_all};
use super::timers::{Clock, Combo};
use super::{LinkPairs, board_text, setup};
use crate::link_pairs::Pair;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    board: String,
    /// Moves that clear `board`, if any are known.
    plan: Option<Vec<Pair>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    lost: bool,
    #[serde(rename = "trail", skip_serializing_if = "Option::is_none")]
    stored_history: Option<StoredHistory>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    /// The level's ID, and the time spent on it.
    #[serde(rename = "stage", skip_serializing_if = "Option::is_none")]
    level: Option<(String, u32)>,
    #[serde(default, skip_serializing_if = "Combo::is_unstarted")]
    combo: Combo,
}

/// The board of the deal or the last shuffle, and the moves made since.
#[derive(Serialize, Deserialize)]
struct StoredHistory {
    start: String,
    links: Vec<Pair>,
    /// A solution of an earlier board. It is stored only if the current board has no `plan`.
    #[serde(rename = "way", skip_serializing_if = "Option::is_none")]
    solution: Option<Solution>,
}

impl From<LinkPairs> for Stored {
    fn from(LinkPairs { history, clock, level, level_ms, combo }: LinkPairs) -> Self {
        let plan = history.plan().map(<[Pair]>::to_vec);
        let History { start, links, board, solution, is_proved_lost } = history;
        let solution = solution.filter(|_| plan.is_none());
        Self {
            board: board_text::write(&board),
            plan,
            lost: is_proved_lost,
            stored_history: (!links.is_empty()).then(|| StoredHistory {
                start: board_text::write(&start),
                links,
                solution,
            }),
            clock,
            level: level.map(|level| (level.id.to_owned(), level_ms)),
            combo,
        }
    }
}

impl TryFrom<Stored> for LinkPairs {
    type Error = String;

    /// A plan or a history that does not fit the board is dropped rather than refused, since the
    /// board can be played without it.
    fn try_from(stored: Stored) -> Result<Self, String> {
        let Stored { board, plan, lost, stored_history, clock, level, combo } = stored;
        if clock.is_some_and(|clock| clock.left_ms > clock.full_ms) {
            return Err("the clock is more than full".to_owned());
        }
        if !combo.is_valid() {
            return Err("the combo has more pairs or time than it can have".to_owned());
        }
        let board = board_text::read(&board)?;
        let mut history = stored_history
            .and_then(StoredHistory::follow)
            .filter(|history| history.board == board)
            .unwrap_or_else(|| History::unsearched(board));
        let clears =
            |board, plan: &[Pair]| play_all(board, plan).is_some_and(|end| end.pairs_left() == 0);
        history.solution = match plan.filter(|plan| clears(history.board.clone(), plan)) {
            Some(plan) => Some(Solution { after: history.links.len(), plan }),
            None => history.solution.take().filter(|solution| {
                history
                    .board_after(solution.after)
                    .is_some_and(|board| clears(board, &solution.plan))
            }),
        };
        history.is_proved_lost = lost && history.plan().is_none();
        let (id, level_ms) = level.unzip();
        let level = id.as_deref().map(setup::level_named).transpose()?;
        Ok(Self { history, clock, level, level_ms: level_ms.unwrap_or(0), combo })
    }
}

impl StoredHistory {
    fn follow(self) -> Option<History> {
        let Self { start, links, solution } = self;
        let start = board_text::read(&start).ok()?;
        let board = play_all(start.clone(), &links)?;
        Some(History { start, links, board, solution, is_proved_lost: false })
    }
}
