//! The jobs of the Solver, the Atlas and the level editor. Unlike a move in a game, a job may take
//! long and can be stopped. Its request is JSON, and its reply is JSON or bytes.

mod atlas;
mod editor;
mod first_row_cache;
mod picture;
mod solver;
mod tiles;

use gridlight_lights::{Stopped, Watcher};
use serde::{Deserialize, Serialize};

use self::editor::{LevelSource, RateRequest, TuneRequest};
use self::first_row_cache::FirstRowCache;
pub use self::picture::{MAX_PICTURE_REQUEST_BYTES, read_picture};
use self::solver::{PastedText, Sketch, SolveRequest};
use self::tiles::{TileBoard, TileQuestion};
use crate::error::{Error, ErrorCode, Result};
use crate::match3::Draft;
use crate::{json, puzzle_id};

/// What the page can ask for.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum JobRequest {
    /// Answered with `Facts`.
    Facts { size: u32 },
    /// Answered with bytes: each row of samples fills whole bytes, lowest bit first.
    Tile(atlas::Tile),
    /// Answered with an `Answer`.
    Solve(SolveRequest),
    /// Answered with a `Reading`.
    Read(PastedText),
    /// Answered with the `Sketch` of a puzzle's ID.
    Open { id: String },
    /// Answered with the `Sketch` of a dark shape, such as `hexagon:3`.
    Blank { shape: String },
    /// Answered with the `Catalogue`.
    Catalogue {},
    /// Answered with a `TileReading`. With `digits`, each digit is a cell.
    ReadTiles { text: String, digits: bool },
    /// Answered with a `TileAnswer`.
    SolveTiles { board: TileBoard, question: TileQuestion },
    /// Answered with the `Match3DraftLimits`.
    LevelLimits {},
    /// Answered with the `Match3Draft` of a level.
    OpenLevel(LevelSource),
    /// Answered with a `Match3DraftCheck`.
    CheckLevel { draft: Draft },
    /// Answered with a `LevelRating`.
    RateLevel(RateRequest),
    /// Answered with a `LevelTuning`.
    TuneLevel(TuneRequest),
}

/// What a job made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JobReply {
    /// A JSON document.
    Json(String),
    /// Binary data, laid out as its request says.
    Bytes(Vec<u8>),
}

impl JobReply {
    fn json(reply: impl Serialize) -> Self {
        Self::Json(json::write(&reply))
    }
}

/// Runs jobs, on any number of threads at once. It keeps the first rows of recent boards, which
/// saves time and changes no reply.
///
/// ```
/// use gridlight_games::{JobReply, Jobs};
/// use gridlight_lights::Unwatched;
///
/// let request = br#"{"tile": {"size": 3, "step": 1, "top": 0, "left": 0, "width": 3, "height": 3}}"#;
/// let reply = Jobs::default().run(request, &Unwatched)?;
/// assert_eq!(reply, JobReply::Bytes(vec![0b101, 0b010, 0b101]));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Jobs {
    cache: FirstRowCache,
}

impl Jobs {
    /// Answers a request of the job protocol, unless the watcher stops it.
    ///
    /// A job may wait for another, so two must not be started inside the same Rayon pool.
    pub fn run(&self, request: &[u8], watcher: &dyn Watcher) -> Result<JobReply> {
        Ok(match json::read_request(request)? {
            JobRequest::Facts { size } => JobReply::json(atlas::facts(size, &self.cache, watcher)?),
            JobRequest::Tile(tile) => JobReply::Bytes(tile.draw(&self.cache, watcher)?),
            JobRequest::Solve(request) => JobReply::json(solver::solve(request, watcher)?),
            JobRequest::Read(pasted) => JobReply::json(solver::read(pasted)?),
            JobRequest::Blank { shape } => JobReply::json(Sketch::blank(&shape)?),
            JobRequest::Catalogue {} => JobReply::json(solver::catalogue()),
            JobRequest::Open { id } => JobReply::json(Sketch::from(&puzzle_id::decode(&id)?)),
            JobRequest::ReadTiles { text, digits } => JobReply::json(tiles::read(&text, digits)?),
            JobRequest::SolveTiles { board, question } => {
                JobReply::json(tiles::solve(&board, question, watcher)?)
            }
            JobRequest::LevelLimits {} => JobReply::json(Draft::LIMITS),
            JobRequest::OpenLevel(source) => JobReply::json(editor::open(&source)?),
            JobRequest::CheckLevel { draft } => JobReply::json(draft.check()?),
            JobRequest::RateLevel(request) => JobReply::json(editor::rate(&request, watcher)?),
            JobRequest::TuneLevel(request) => JobReply::json(editor::tune(&request, watcher)?),
        })
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        ErrorCode::Stopped.because(stopped.to_string())
    }
}
