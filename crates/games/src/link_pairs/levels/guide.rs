//! The tutorial of the first level, which points at one pair for each rule. The pairs are picked
//! from whatever was dealt, and again after every move, so the player is free to link others.

use serde::Serialize;

use crate::link_pairs::deal::deal_step_budget;
use crate::link_pairs::paths::pairs_among;
use crate::link_pairs::{Board, Pair, Point, Verdict};

/// How many other moves the tutorial may suggest, to open up the pair that the next lesson needs.
const MAX_DETOURS: u32 = 3;

/// A rule that one pair shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsLesson"))]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    /// Equal tiles link along a straight line.
    Straight,
    /// A path may turn.
    OneTurn,
    /// It may turn twice, and run round the outside.
    Outside,
    /// Equal tiles with others in the way do not link.
    Blocked,
}

const LESSONS: [Lesson; 4] = [Lesson::Straight, Lesson::OneTurn, Lesson::Outside, Lesson::Blocked];

/// A pair to point a newcomer at. The board can still be cleared after it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsGuide"))]
pub struct Guide {
    /// What it shows.
    pub lesson: Lesson,
    /// One tile.
    pub from: u32,
    /// Its partner.
    pub to: u32,
    /// The path's start, its corners and its end; empty for a `blocked` pair.
    pub path: Vec<Point>,
}

impl Guide {
    /// The next lesson for a player who has linked these pairs since the deal.
    ///
    /// A refused pair is not recorded, so there is no telling whether the player has tried the
    /// blocked one. It is therefore offered last, and only until the next move.
    pub fn after(start: &Board, links: &[Pair]) -> Option<Self> {
        let (mut board, mut to_learn) = (start.clone(), LESSONS.to_vec());
        for &pair in links {
            if to_learn == [Lesson::Blocked] {
                return None;
            }
            let path = board.link(pair).ok()?.path;
            to_learn.retain(|&lesson| Some(lesson) != lesson_of(&board, &path));
        }
        let teach = |lessons: &[Lesson]| {
            (0..=MAX_DETOURS).find_map(|detours| first_step(&board, lessons, detours))
        };
        // If the board cannot give all the lessons that are left, give any one of them that links a
        // pair.
        teach(&to_learn).or_else(|| to_learn[..to_learn.len() - 1].chunks(1).find_map(teach))
    }
}

/// The first pair of a sequence that gives all these lessons, and leaves a board that can be cleared.
fn first_step(board: &Board, to_learn: &[Lesson], detours: u32) -> Option<Guide> {
    if to_learn == [Lesson::Blocked] {
        return blocked_pair(board).filter(|_| is_clearable(board));
    }
    board.legal_pairs().find_map(|pair @ [from, to]| {
        let mut after = board.clone();
        let path = after.link(pair).ok()?.path;
        let lesson = lesson_of(board, &path)?;
        let detours = detours.checked_sub(u32::from(lesson != to_learn[0]))?;
        let rest: Vec<_> = to_learn.iter().copied().filter(|&other| other != lesson).collect();
        let leads_on = match rest[..] {
            [] => is_clearable(&after),
            _ => first_step(&after, &rest, detours).is_some(),
        };
        leads_on.then_some(Guide { lesson, from, to, path })
    })
}

/// The pair that best shows the rule of blocking. It prefers blockers of other kinds, then the
/// fewest blockers, then the fewest turns.
fn blocked_pair(board: &Board) -> Option<Guide> {
    let kinds = board.cells_by_kind();
    let refused = kinds.values().flat_map(|cells| pairs_among(cells));
    let (_, [from, to]) = refused
        .filter(|&pair| board.path(pair).is_err())
        .filter_map(|pair| {
            let miss = board.near_miss(pair).filter(|miss| !miss.blockers.is_empty())?;
            let content = |cell: u32| board.cells()[cell as usize];
            let has_equal_blocker = miss.blockers.iter().any(|&at| content(at) == content(pair[0]));
            Some(((has_equal_blocker, miss.blockers.len(), miss.route.len()), pair))
        })
        .min()?;
    Some(Guide { lesson: Lesson::Blocked, from, to, path: Vec::new() })
}

fn lesson_of(board: &Board, path: &[Point]) -> Option<Lesson> {
    match path {
        [_, _] => Some(Lesson::Straight),
        [_, _, _] => Some(Lesson::OneTurn),
        [_, corner, _, _] if board.cell_at(*corner).is_err() => Some(Lesson::Outside),
        _ => None,
    }
}

fn is_clearable(board: &Board) -> bool {
    matches!(board.search(deal_step_budget(board.pairs_left())), Verdict::Cleared(_))
}
