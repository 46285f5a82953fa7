//! Compares readings with true boards. The benchmark uses this too.

use gridlight_mockups::{Board, Game, Mockup, Style};
use gridlight_vision::{Content, Hints, Picture, ReadError, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Exact,
    ExactWithDoubts,
    WrongWithDoubts,
    WrongWithoutDoubt,
    NotFound,
}

impl Grade {
    pub fn of(reading: &Result<Reading, ReadError>, truth: &Board) -> Self {
        let Ok(reading) = reading else { return Self::NotFound };
        let kind =
            |content| if let Content::Kind(kind) = content { Some(kind as u8) } else { None };
        let board = Board {
            game: truth.game,
            width: reading.columns as usize,
            height: reading.rows as usize,
            cells: reading.cells.iter().map(|cell| kind(cell.content)).collect(),
        };
        match (
            board.same_up_to_renaming(truth),
            reading.cells.iter().any(|cell| cell.is_doubtful()),
        ) {
            (true, false) => Self::Exact,
            (true, true) => Self::ExactWithDoubts,
            (false, true) => Self::WrongWithDoubts,
            (false, false) => Self::WrongWithoutDoubt,
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact | Self::ExactWithDoubts)
    }
}

/// Tells the reader the game and nothing else.
pub fn naming(game: Game) -> Hints {
    let mut hints = Hints::default();
    hints.game = Some(match game {
        Game::Lights => gridlight_vision::Game::Lights,
        Game::Pairs => gridlight_vision::Game::Pairs,
        Game::Match3 => gridlight_vision::Game::Match3,
    });
    hints
}

/// Reads a picture of each style, in each game that it suits, for each seed.
pub fn grade_styles(styles: &[Style], seeds: std::ops::Range<u64>) -> Vec<(Game, Grade)> {
    let mut grades = Vec::new();
    for style in styles {
        for (&game, seed) in
            style.games.iter().flat_map(|game| seeds.clone().map(move |seed| (game, seed)))
        {
            let Mockup { image, board, .. } = Mockup::draw(style, game, seed);
            let picture = Picture::new(image.width, image.height, &image.rgba).unwrap();
            grades.push((game, Grade::of(&gridlight_vision::read(picture, &naming(game)), &board)));
        }
    }
    grades
}
