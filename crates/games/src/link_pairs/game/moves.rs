//! What each action does to a game, and how the log keeps it.

use serde::{Deserialize, Serialize};

use super::history::{History, Solution};
use super::{LinkPairs, board_text};
use crate::error::{ErrorCode, Result};
use crate::link_pairs::messages::Event;
use crate::link_pairs::{Board, Link, Pair, Refusal, Slide, deal, view};
use crate::random::Random;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Link(Pair),
    /// A shuffle, with the text of the board after it.
    Shuffle(String),
    /// Going back, with the number of links that were taken back.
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
        let Link { path, slides } = self.history.link(pair)?;
        if let Some(clock) = &mut self.clock {
            clock.reward();
        }
        self.combo.extend(!slides.is_empty());
        events.push(Event::Linked { from, to, path });
        events.extend((!slides.is_empty()).then_some(Event::Slid { moves: slides }));
        Ok(Move::Link(pair))
    }

    /// Suggests the next pair of the plan. If there is no plan, it suggests any pair that links.
    pub(super) fn hint(&mut self) -> Option<Event> {
        self.history.deep_search();
        let (plan, board) = (self.history.plan(), &self.history.board);
        let [from, to] =
            plan.map_or_else(|| board.legal_pairs().next(), |plan| plan.first().copied())?;
        Some(Event::Hint {
            from,
            to,
            path: board.path([from, to]).ok()?,
            clearable: plan.is_some(),
        })
    }

    /// Shuffles with the board's text as the seed, so the same board always shuffles the same way.
    pub(super) fn shuffle(&mut self, events: &mut Vec<Event>) -> Result<Move> {
        let before = &self.history.board;
        let (board, plan) =
            deal::shuffle(before, &mut Random::from_text(&board_text::write(before)))
                .map_err(|error| ErrorCode::IllegalMove.because(error.to_string()))?;
        events.push(shuffled(before, &board));
        self.history =
            History { solution: Some(Solution { after: 0, plan }), ..History::unsearched(board) };
        Ok(Move::Shuffle(board_text::write(&self.history.board)))
    }

    pub(super) fn go_back(&mut self, events: &mut Vec<Event>) -> Option<Move> {
        let pairs = self.clock.is_none().then(|| self.history.go_back())??;
        self.combo.end();
        events.push(Event::WentBack { pairs, tiles: view::tiles(&self.history.board) });
        Some(Move::Back(pairs))
    }

    /// Makes the plan's next move. If there is no plan, it goes back, or failing that shuffles.
    pub(super) fn auto_step(&mut self, events: &mut Vec<Event>) -> Result<Move> {
        self.history.deep_search();
        match self.history.plan() {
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

    /// Makes a move from the log again, without searching for a solution afterwards.
    pub(super) fn replay_move(&mut self, logged: &Move, events: &mut Vec<Event>) -> Result<()> {
        let illegal = || ErrorCode::IllegalMove.because("the move does not fit the board");
        match logged {
            Move::Link(pair) => _ = self.link(*pair, events).map_err(|_| illegal())?,
            Move::Shuffle(text) => {
                let board =
                    board_text::read(text).ok().filter(|board| self.could_shuffle_to(board));
                let board = board.ok_or_else(illegal)?;
                events.push(shuffled(&self.history.board, &board));
                self.history = History::unsearched(board);
            }
            &Move::Back(pairs) => {
                let taken = self.clock.is_none().then(|| self.history.take_back(pairs));
                taken.flatten().ok_or_else(illegal)?;
                self.combo.end();
                events.push(Event::WentBack { pairs, tiles: view::tiles(&self.history.board) });
            }
            Move::All(moves) => {
                // Auto-complete links each pair, and goes back or shuffles at most once. Any more
                // steps could make events that are hundreds of times the size of the request.
                let is_nested = moves.iter().any(|step| matches!(step, Move::All(_)));
                if is_nested || moves.len() > self.area() as usize {
                    return Err(illegal());
                }
                self.without_combo(|game| {
                    moves.iter().try_for_each(|made| game.replay_move(made, events))
                })?;
            }
        }
        Ok(())
    }

    /// Whether `after` has the same walls and rules as this board, and as many tiles of each kind.
    fn could_shuffle_to(&self, after: &Board) -> bool {
        let before = &self.history.board;
        let tiles_per_kind = |board: &Board| {
            board.cells_by_kind().into_iter().map(|(kind, cells)| (kind, cells.len()))
        };
        before.emptied() == after.emptied() && tiles_per_kind(before).eq(tiles_per_kind(after))
    }
}

fn shuffled(before: &Board, after: &Board) -> Event {
    let cells = |board: &Board| board.cells_by_kind().into_values().flatten();
    let moves = cells(before).zip(cells(after)).map(|(from, to)| Slide { from, to });
    Event::Shuffled { moves: moves.collect() }
}
