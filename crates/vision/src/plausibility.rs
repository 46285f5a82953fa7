//! Whether what was read is a board at all, and how it ranks beside a reading on another lattice.

use crate::board::Board;
use crate::lattice::{Block, Place};
use crate::{Content, Game, Reading};

/// A board whose kinds score below this is none.
const MIN_SCORE: f32 = -6.0;

/// The logarithm of how much speaks for a board in a picture of this size, or `None` if it is no board.
pub fn merit(board: &Board, picture: [f32; 2]) -> Option<f32> {
    let reading = &board.reading;
    let cells = reading.cells.len();
    let tiles =
        reading.cells.iter().filter(|cell| matches!(cell.content, Content::Kind(_))).count();
    let doubtful = reading.cells.iter().filter(|cell| cell.is_doubtful()).count();
    let is_regular = is_regular(reading);
    let [_, _, width, height] = reading.corners.bounds();
    let pitch = (width * height / cells as f32).sqrt();
    let is_shaped = match reading.game {
        Game::Pairs => tiles >= 4 && !keeps_to_lines(reading),
        Game::Lights | Game::Match3 => 2 * tiles >= cells && reading.columns.min(reading.rows) >= 3,
    };
    // The fewer the tiles, the likelier that their twins are chance.
    let is_tied = board.tie.ln() * (tiles as f32).sqrt()
        > if tiles == cells && 8 * doubtful <= cells { 2.0 } else { 3.5 };
    let is_sorted = board.score > MIN_SCORE && doubtful < 8 + tiles / 2;
    let is_wallpaper = is_regular && runs_off(reading, picture);
    let merit = (tiles as f32 * pitch).ln() + 0.3 * board.score.min(8.0)
        - 1.5 * coarseness(reading)
        - f32::from(is_regular);
    (is_shaped && is_tied && is_sorted && !is_wallpaper).then_some(merit)
}

fn content(reading: &Reading, place: Place) -> Option<Content> {
    Block::of_size([reading.columns, reading.rows])
        .index(place)
        .map(|index| reading.cells[index].content)
}

fn places(reading: &Reading) -> impl Iterator<Item = Place> + Clone {
    Block::of_size([reading.columns, reading.rows]).places()
}

/// Whether the kinds repeat every few cells, as in a wallpaper or an untouched Lights Out board.
fn is_regular(reading: &Reading) -> bool {
    (2..=4).any(|step| repeats_every(reading, step))
}

fn repeats_every(reading: &Reading, step: i32) -> bool {
    let pairs =
        places(reading).flat_map(|[x, y]| [[[x, y], [x + step, y]], [[x, y], [x, y + step]]]);
    let agreements = pairs.filter_map(|pair| match pair.map(|place| content(reading, place)) {
        [Some(Content::Kind(a)), Some(Content::Kind(b))] => Some(a == b),
        _ => None,
    });
    let (all, same) =
        agreements.fold((0, 0), |(all, same), agrees| (all + 1, same + usize::from(agrees)));
    all >= 3 * step as usize && 20 * same >= 19 * all
}

/// Whether each kind keeps to one row or one column, as the ends of a menu's buttons do.
fn keeps_to_lines(reading: &Reading) -> bool {
    let tiles =
        places(reading).filter(|&place| matches!(content(reading, place), Some(Content::Kind(_))));
    let is_in_line = |a: Place, b: Place| {
        a[0] == b[0] || a[1] == b[1] || content(reading, a) != content(reading, b)
    };
    tiles.clone().all(|a| tiles.clone().all(|b| is_in_line(a, b)))
}

/// Whether the picture's edge cuts off the cells that would come next, on at least three sides.
/// A picture that is cropped to the board has next to no room there at all.
fn runs_off(reading: &Reading, [width, height]: [f32; 2]) -> bool {
    let [x, y, board_width, board_height] = reading.corners.bounds();
    let (across, down) = (board_width / reading.columns as f32, board_height / reading.rows as f32);
    let margins = [
        x / across,
        (width - x - board_width) / across,
        y / down,
        (height - y - board_height) / down,
    ];
    margins.iter().filter(|&&margin| margin < 1.2).count() >= 3
        && margins.iter().any(|&margin| margin > 0.35)
}

/// How much suggests that each tile was read as several cells: that kinds change only at every
/// second or third boundary.
pub fn coarseness(reading: &Reading) -> f32 {
    let along = |axis: usize| {
        let next = move |mut place: Place| {
            place[axis] += 1;
            content(reading, place)
        };
        let changes = places(reading).filter(move |&place| {
            next(place).is_some_and(|next| Some(next) != content(reading, place))
        });
        let is_stepped = |step: i32| changes.clone().all(|place| (place[axis] + 1) % step == 0);
        if is_stepped(2) || is_stepped(3) { (0.5 * changes.count() as f32).min(3.0) } else { 0.0 }
    };
    along(0) + along(1)
}
