//! Finds the board in a screenshot. The request holds hints and pixels, and the reply is JSON.

use gridlight_vision::{self as vision, Corners, Hints, Picture, ReadError};
use serde::{Deserialize, Serialize};

use crate::error::{ErrorCode, Result};
use crate::json;

/// The most pixels in a request. The page scales a larger picture down to this.
const MAX_SENT_PIXELS: usize = 6_000_000;

/// The longest line of JSON before the pixels, with its line feed.
const MAX_HEADER_BYTES: usize = 1024;

/// The length of the longest request that [`read_picture`] takes.
pub const MAX_PICTURE_REQUEST_BYTES: usize = MAX_HEADER_BYTES + 4 * MAX_SENT_PIXELS;

/// What the page must know before it decodes a picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureLimits {
    /// A file with more pixels is refused.
    max_pixels: u32,
    /// A picture with more pixels is scaled down before it is sent.
    max_sent_pixels: usize,
}

pub const LIMITS: PictureLimits =
    PictureLimits { max_pixels: vision::MAX_PIXELS as u32, max_sent_pixels: MAX_SENT_PIXELS };

/// The first line of a request: the picture's size in pixels, and what is known of its board.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, optional_fields))]
#[serde(deny_unknown_fields)]
struct PictureHeader {
    width: u32,
    height: u32,
    game: Option<PictureGame>,
    /// In pixels, clockwise from the board's top left.
    corners: Option<[[f32; 2]; 4]>,
    /// Columns and rows.
    size: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum PictureGame {
    Lights,
    Pairs,
    Match3,
}

/// What a picture holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "snake_case")]
enum PictureReading {
    Board {
        game: PictureGame,
        width: u32,
        height: u32,
        /// In reading order. A lamp has a number from 0, which is the same for lamps that look
        /// alike. A tile has its kind from 1, and an empty cell 0. A hole is `null`.
        cells: Vec<Option<u32>>,
        /// The cells that a person should check.
        doubtful: Vec<usize>,
        /// Each cell's mean red, green and blue.
        colours: Vec<[u8; 3]>,
        corners: [[f32; 2]; 4],
    },
    /// No board could be read. `message` says in English what `code` says.
    Unreadable { code: PictureFault, message: String },
}

/// The faults that a person can fix by placing the board's corners.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum PictureFault {
    NoBoard,
    BadCorners,
    OutsidePicture,
}

/// Finds the board in a picture. The request is a line of JSON, and then four bytes for each
/// pixel, row by row: red, green, blue and alpha.
///
/// ```
/// let mut request = b"{\"width\": 64, \"height\": 64}\n".to_vec();
/// request.extend([255; 4 * 64 * 64]);
/// assert!(gridlight_games::read_picture(&request)?.contains(r#""code":"no_board""#));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
pub fn read_picture(request: &[u8]) -> Result<String> {
    let line_feed = request.iter().take(MAX_HEADER_BYTES).position(|&byte| byte == b'\n');
    let line_feed = line_feed.ok_or_else(|| {
        ErrorCode::BadRequest.because("the request does not begin with a short line of JSON")
    })?;
    let header: PictureHeader = json::read_request(&request[..line_feed])?;
    if u64::from(header.width) * u64::from(header.height) > MAX_SENT_PIXELS as u64 {
        let message = format!("a request holds at most {MAX_SENT_PIXELS} pixels");
        return Err(ErrorCode::TooLarge.because(message));
    }
    let reading = match header.read(&request[line_feed + 1..]) {
        Ok(reading) => reading.into(),
        Err(error) => unreadable(error)?,
    };
    Ok(json::write(&reading))
}

impl PictureHeader {
    fn read(&self, rgba: &[u8]) -> std::result::Result<vision::Reading, ReadError> {
        let mut hints = Hints::default();
        hints.game = self.game.map(|game| match game {
            PictureGame::Lights => vision::Game::Lights,
            PictureGame::Pairs => vision::Game::Pairs,
            PictureGame::Match3 => vision::Game::Match3,
        });
        hints.corners = self.corners.map(Corners::new).transpose()?;
        hints.size = self.size;
        vision::read(Picture::new(self.width, self.height, rgba)?, &hints)
    }
}

fn unreadable(error: ReadError) -> Result<PictureReading> {
    let code = match error {
        ReadError::NoBoard => PictureFault::NoBoard,
        ReadError::BadCorners => PictureFault::BadCorners,
        ReadError::OutsidePicture => PictureFault::OutsidePicture,
        _ => return Err(ErrorCode::BadRequest.because(error.to_string())),
    };
    Ok(PictureReading::Unreadable { code, message: error.to_string() })
}

impl From<vision::Reading> for PictureReading {
    fn from(vision::Reading { game, columns, rows, cells, corners, .. }: vision::Reading) -> Self {
        let game = match game {
            vision::Game::Lights => PictureGame::Lights,
            vision::Game::Match3 => PictureGame::Match3,
            _ => PictureGame::Pairs,
        };
        Self::Board {
            game,
            width: columns,
            height: rows,
            doubtful: (0..cells.len()).filter(|&cell| cells[cell].is_doubtful()).collect(),
            colours: cells.iter().map(|cell| cell.colour).collect(),
            cells: cells.iter().map(|cell| cell.content.number()).collect(),
            corners: corners.points(),
        }
    }
}
