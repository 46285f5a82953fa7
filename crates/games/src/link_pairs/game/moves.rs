//! What each action does to a game, and how the log keeps it.

use serde::{Deserialize, Serialize};

use super::course::{Course, Way};
use super::{LinkPairs, text};
use crate::error::{ErrorCode, Result};
use crate::link_pairs::messages::Event;
use crate::link_pairs::{Board, Link, Pair, Refusal, Slide, deal, view};
use crate::random::Random;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Link(Pair),
    /// The board afterwards.
    Shuffle(String),
    /// The number of links taken back.
    Back(u32),
    /// Steps of auto-complete, which build no combo: one for `auto_step`, and all for `auto_finish`.
    All(Vec<Move>),
}

impl LinkPairs {
    pub(super) fn link(
        &mut self,
        pair @ [from, to]: Pair,
        events: &mut Vec<Event>,
    ) -> std::result::Result<Move, Refusal> {
        let Link { path, slides } = self.course.link(pair)?;
        if let Some(clock) = &mut self.clock {
            clock.reward();
        }
        self.combo.extend(!slides.is_empty());
        events.push(Event::Linked { from, to, path });
        events.extend((!slides.is_empty()).then_some(Event::Slid { moves: slides }));
        Ok(Move::Link(pair))
    }

    /// The next pair of the plan, or without one any pair that links.
    pub(super) fn hint(&mut self) -> Option<Event> {
        self.course.study();
        let (plan, board) = (self.course.plan(), &self.course.board);
        let [from, to] =
            plan.map_or_else(|| board.legal_pairs().next(), |plan| plan.first().copied())?;
        Some(Event::Hint {
            from,
            to,
            path: board.path([from, to]).ok()?,
            clearable: plan.is_some(),
        })
    }

    /// The board is its own seed.
    pub(super) fn shuffle(&mut self, events: &mut Vec<Event>) -> Result<Move> {
        let before = &self.course.board;
        let (board, plan) = deal::shuffle(before, &mut Random::from_text(&text::write(before)))
            .map_err(|error| ErrorCode::IllegalMove.because(error.to_string()))?;
        events.push(shuffled(before, &board));
        self.course = Course { way: Some(Way { after: 0, plan }), ..Course::unstudied(board) };
        Ok(Move::Shuffle(text::write(&self.course.board)))
    }

    pub(super) fn go_back(&mut self, events: &mut Vec<Event>) -> Option<Move> {
        let pairs = self.clock.is_none().then(|| self.course.go_back())??;
        self.combo.end();
        events.push(Event::WentBack { pairs, tiles: view::tiles(&self.course.board) });
        Some(Move::Back(pairs))
    }

    pub(super) fn auto_step(&mut self, events: &mut Vec<Event>) -> Result<Move> {
        self.course.study();
        match self.course.plan() {
            Some(&[pair, ..]) => Ok(self.link(pair, events).expect("a plan's moves are legal")),
            _ => self.go_back(events).map_or_else(|| self.shuffle(events), Ok),
        }
    }

    /// Makes moves that are not the player's. They end the combo, and leave its best as it was.
    pub(super) fn without_combo<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.combo;
        let made = make(self);
        self.combo = before;
        self.combo.end();
        made
    }

    /// Makes a move from the log, without the solver's opinion of it.
    pub(super) fn redo(&mut self, logged: &Move, events: &mut Vec<Event>) -> Result<()> {
        let misfit = || ErrorCode::IllegalMove.because("the move does not fit the board");
        match logged {
            Move::Link(pair) => _ = self.link(*pair, events).map_err(|_| misfit())?,
            Move::Shuffle(text) => {
                let board = text::read(text).ok().filter(|board| self.could_shuffle_to(board));
                let board = board.ok_or_else(misfit)?;
                events.push(shuffled(&self.course.board, &board));
                self.course = Course::unstudied(board);
            }
            &Move::Back(pairs) => {
                let taken = self.clock.is_none().then(|| self.course.take_back(pairs));
                taken.flatten().ok_or_else(misfit)?;
                self.combo.end();
                events.push(Event::WentBack { pairs, tiles: view::tiles(&self.course.board) });
            }
            Move::All(moves) => {
                self.without_combo(|game| {
                    moves.iter().try_for_each(|made| game.redo(made, events))
                })?;
            }
        }
        Ok(())
    }

    fn could_shuffle_to(&self, after: &Board) -> bool {
        let before = &self.course.board;
        let census = |board: &Board| {
            board.cells_by_kind().into_iter().map(|(kind, cells)| (kind, cells.len()))
        };
        before.emptied() == after.emptied() && census(before).eq(census(after))
    }
}

fn shuffled(before: &Board, after: &Board) -> Event {
    let cells = |board: &Board| board.cells_by_kind().into_values().flatten();
    let moves = cells(before).zip(cells(after)).map(|(from, to)| Slide { from, to });
    Event::Shuffled { moves: moves.collect() }
}
