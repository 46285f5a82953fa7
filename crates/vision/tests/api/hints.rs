//! Boards whose place or size is given.

use gridlight_mockups::{Game, Mockup, Style};
use gridlight_vision::{Corners, Hints};

use crate::grading::{Grade, naming};
use crate::read;

const STYLES: [(&str, Game); 3] =
    [("keypad", Game::Lights), ("candy", Game::Match3), ("creatures", Game::Pairs)];

fn size(mockup: &Mockup) -> [u32; 2] {
    [mockup.board.width as u32, mockup.board.height as u32]
}

fn with(game: Game, corners: Option<Corners>, size: Option<[u32; 2]>) -> Hints {
    let mut hints = naming(game);
    (hints.corners, hints.size) = (corners, size);
    hints
}

#[test]
fn a_crop_or_a_size_or_both_give_the_same_board() {
    for (style, game) in STYLES {
        let mockup = Mockup::draw(Style::named(style).unwrap(), game, 1);
        let [x, y, width, height] = mockup.crop.map(|pixels| pixels as f32);
        let crop = Corners::of_rectangle(x, y, width, height).ok();
        for (corners, size) in
            [(crop, None), (None, Some(size(&mockup))), (crop, Some(size(&mockup)))]
        {
            let grade = Grade::of(&read(&mockup.image, &with(game, corners, size)), &mockup.board);
            assert!(grade.is_exact(), "{style} {corners:?} {size:?}: {grade:?}");
        }
    }
}

#[test]
fn a_crop_around_the_frame_is_mended() {
    let mockup = Mockup::draw(Style::named("jewels").unwrap(), Game::Match3, 1);
    let [x, y, width, height] = mockup.crop.map(|pixels| pixels as f32);
    let margin = 0.45 * width / mockup.board.width as f32;
    let crop =
        Corners::of_rectangle(x - margin, y - margin, width + 2.0 * margin, height + 2.0 * margin);
    let reading = read(&mockup.image, &with(Game::Match3, crop.ok(), Some(size(&mockup))));
    assert!(Grade::of(&reading, &mockup.board).is_exact());
}

#[test]
fn a_photograph_is_straightened_from_corners_that_are_a_little_off() {
    for (style, game) in STYLES {
        let mockup = Mockup::draw(Style::named(style).unwrap(), game, 4);
        let photograph = mockup.photograph(4);
        let cell =
            (photograph.corners[1][0] - photograph.corners[0][0]) / mockup.board.width as f32;
        let slips = [[0.15, -0.1], [0.1, 0.15], [-0.15, 0.05], [-0.05, -0.15]];
        let corners = std::array::from_fn(|i| {
            [0, 1].map(|axis| photograph.corners[i][axis] + slips[i][axis] * cell)
        });
        let reading =
            read(&photograph.image, &with(game, Corners::new(corners).ok(), Some(size(&mockup))));
        assert!(Grade::of(&reading, &mockup.board).is_exact(), "{style}");
    }
}

#[test]
fn corners_map_the_unit_square_in_perspective() {
    let points = [[10.0, 10.0], [110.0, 30.0], [110.0, 70.0], [10.0, 90.0]];
    let corners = Corners::new(points).unwrap();
    let is_at = |[across, down]: [f32; 2], [x, y]: [f32; 2]| {
        let point = corners.point_at(across, down);
        (point[0] - x).hypot(point[1] - y) < 0.01
    };
    assert!(
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            .into_iter()
            .zip(points)
            .all(|(a, b)| is_at(a, b))
    );
    // The middle is where the diagonals cross.
    assert!(is_at([0.5, 0.5], [10.0 + 200.0 / 3.0, 50.0]));
    assert_eq!(corners.bounds(), [10.0, 10.0, 100.0, 80.0]);
}
