//! The reader, on generated pictures and on published screenshots.

mod grading;
mod hints;
mod mockups;
mod published;
mod refusals;

use gridlight_mockups::{Board, Game, Image, Mockup, Style};
use gridlight_vision::{Hints, Picture, ReadError, Reading};

fn read(image: &Image, hints: &Hints) -> Result<Reading, ReadError> {
    gridlight_vision::read(Picture::new(image.width, image.height, &image.rgba)?, hints)
}

/// A given board in a named style, on a small screen.
fn draw(style: &str, game: Game, board: &str) -> Mockup {
    let board = Board::parse(game, board).unwrap();
    Mockup::draw_board(Style::named(style).unwrap(), &board, Some((640, 480)), 1)
}

/// A picture whose pixels a function gives.
fn paint(width: u32, height: u32, mut colour: impl FnMut(u32, u32) -> [u8; 3]) -> Image {
    let pixel = |at| {
        let [red, green, blue] = colour(at % width, at / width);
        [red, green, blue, 255]
    };
    Image { width, height, rgba: (0..width * height).flat_map(pixel).collect() }
}
