//! A Lights Out position as a save holds it, and the checks that it must pass when it is read.

use std::collections::BTreeMap;

use gridlight_lights::{Board, Puzzle, puzzle_id::Spelling};
use serde::{Deserialize, Serialize};

use super::position::{LightsOut, PressCounts, SolutionQuality};
use super::setup::Setup;
use crate::play::setup::ChallengeName;

const ROWS: Spelling = Spelling { between_rows: '/', hole: '_' };

#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// The ID, unless the game is Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    /// Such as `level:torus-3` or `random:hard`.
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<String>,
    lights: String,
    solution: String,
    #[serde(rename = "standing")]
    quality: SolutionQuality,
    presses: u32,
    /// With `cycles`, how often each cell was pressed. It is left out before the first press, and
    /// in saves of the first release.
    #[serde(skip_serializing_if = "Option::is_none")]
    pressed: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    cycles: BTreeMap<u32, u32>,
}

impl From<LightsOut> for Stored {
    fn from(game: LightsOut) -> Self {
        Self {
            lights: ROWS.write(&game.lights()),
            solution: ROWS.write(&game.solution()),
            pressed: game.pressed().filter(|_| game.presses > 0).map(|board| ROWS.write(&board)),
            cycles: game.press_counts.map(|press_counts| press_counts.cycles).unwrap_or_default(),
            challenge: game.setup.challenge.map(|challenge| challenge.name().to_string()),
            puzzle: game.setup.id,
            quality: game.quality,
            presses: game.presses,
        }
    }
}

impl TryFrom<Stored> for LightsOut {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let lights = ROWS.read(&stored.lights).map_err(|error| format!("lights: {error}"))?;
        let solution = ROWS.read(&stored.solution).map_err(|error| format!("solution: {error}"))?;
        if solution.size() != lights.size() {
            return Err("the lights and their solution differ in size".into());
        }
        let setup = match stored.puzzle {
            Some(id) => {
                let challenge = stored.challenge.as_deref().and_then(ChallengeName::parse);
                Setup::of_challenge(challenge, id).map_err(|error| error.message)?
            }
            None => Setup::classic(lights.size()),
        };
        let now = setup.puzzle.clone().with_start(&lights).map_err(|error| error.to_string())?;
        if !solves(&solution, &now) {
            return Err("the solution does not light the board as the goal asks".into());
        }
        let mut game = Self::new(setup, now.start(), &solution, stored.quality);
        game.presses = stored.presses;
        match stored.pressed {
            Some(rows) => game.press_counts = Some(read_press_counts(&rows, stored.cycles, &game)?),
            None if game.presses > 0 || game.lights() != *game.setup.puzzle.start() => {
                game.press_counts = None;
            }
            None => {}
        }
        Ok(game)
    }
}

fn read_press_counts(
    rows: &str,
    cycles: BTreeMap<u32, u32>,
    game: &LightsOut,
) -> Result<PressCounts, String> {
    let (puzzle, lights) = (&game.setup.puzzle, game.lights());
    let pressed = ROWS.read(rows).map_err(|error| format!("pressed: {error}"))?;
    let so_far = puzzle.clone().with_goal(&lights).map_err(|error| error.to_string())?;
    if pressed.size() != lights.size() || !solves(&pressed, &so_far) {
        return Err("pressed: these presses do not lead to the lights".into());
    }
    if cycles.keys().any(|&cell| game.changed_by(cell).is_err()) {
        return Err("cycles: a cell is no lamp".into());
    }
    Ok(PressCounts { net: pressed.digits().collect(), cycles })
}

fn solves(presses: &Board, puzzle: &Puzzle) -> bool {
    // This check runs on every move, so a plain rectangle takes a faster way, a whole row at a
    // time.
    if let (Some(mut toggles), Some(presses)) = (puzzle.plain_toggles(), presses.to_grid()) {
        toggles.press_all(&presses);
        return toggles.count() == 0;
    }
    presses.cells().iter().flatten().all(|&times| times < puzzle.colours())
        && puzzle.after(presses).is_ok_and(|after| after == *puzzle.goal())
}
