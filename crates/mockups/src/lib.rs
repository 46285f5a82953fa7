//! Draws screenshots of invented grid puzzles, to test the reader of pictures.
//!
//! A [`Style`] is a family of games. The seed chooses the board, the colours, the screen and the
//! layout.
//!
//! ```
//! use gridlight_mockups::{Game, Mockup, Style};
//!
//! let mockup = Mockup::draw(Style::named("candy").unwrap(), Game::Match3, 1);
//! println!("{} lies at {:?}", mockup.board, mockup.crop);
//! ```

mod art;
mod board;
mod held_out;
mod pen;
mod photograph;
mod random;
mod scene;
mod scenery;
mod styles;

pub use board::{Board, Game};
pub use photograph::Photograph;
pub use styles::Style;

use random::Random;
use scene::{Layout, Screen};

/// An opaque picture.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes for each pixel, row by row.
    pub rgba: Vec<u8>,
}

impl Image {
    /// A screen with no board: by turns a menu, a page of text, a landscape and a wallpaper.
    pub fn without_board(seed: u64) -> Self {
        let mut random = Random::new("no board", seed);
        let size = random.pick(&[Screen::PHONES, Screen::DESKTOPS].concat());
        pen::paint(size, |pen| scenery::screen_without_board(pen, &mut random, seed))
    }
}

/// A screenshot, with the truth about it.
#[derive(Clone)]
pub struct Mockup {
    /// The screenshot.
    pub image: Image,
    /// The board, trimmed to the smallest rectangle that holds all its tiles or lamps.
    pub board: Board,
    /// That rectangle in pixels, as x, y, width and height. Each cell has half of the gaps around it.
    pub crop: [u32; 4],
}

impl Mockup {
    /// Draws a random board.
    ///
    /// # Panics
    /// If the game is not one of the style's.
    pub fn draw(style: &Style, game: Game, seed: u64) -> Self {
        let mut random = Random::new(&format!("{game} {}", style.name), seed);
        let screen = Screen::choose(&mut random);
        let board = Board::deal(game, style, screen.is_tall(), &mut random);
        Self::render(style, &board, screen, random)
    }

    /// Draws a given board, on a screen of the given width and height or else of the seed's choice.
    ///
    /// # Panics
    /// Unless the style [can draw](Style::can_draw) the board, or if the screen has no pixels.
    pub fn draw_board(style: &Style, board: &Board, size: Option<(u32, u32)>, seed: u64) -> Self {
        let mut random = Random::new(style.name, seed);
        let screen = size.map_or_else(|| Screen::choose(&mut random), Screen::Whole);
        Self::render(style, board, screen, random)
    }

    fn render(style: &Style, board: &Board, screen: Screen, mut random: Random) -> Self {
        assert!(style.can_draw(board), "the style {} cannot draw this board", style.name);
        let layout = Layout::new(style, board, screen, &mut random);
        let image = pen::paint(layout.size, |pen| {
            (style.draw)(&mut scene::Scene::new(pen, style, board, layout, random));
        });
        let (trimmed, column, row) = board.trimmed();
        let [left, top] = layout.point(column as f32, row as f32).map(|at| at.round() as u32);
        let [right, bottom] = layout
            .point((column + trimmed.width) as f32, (row + trimmed.height) as f32)
            .map(|at| at.round() as u32);
        Self { image, board: trimmed, crop: [left, top, right - left, bottom - top] }
    }
}
