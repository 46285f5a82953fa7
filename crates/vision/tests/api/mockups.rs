//! Boards in invented styles, with no help but the game's name.

use gridlight_mockups::{Board, Game, Mockup, Style};
use gridlight_vision::{Content, Hints};

use crate::grading::{Grade, grade_styles, naming};
use crate::{draw, paint, read};

const JEWELS: &str = "1 2 3 4 5 1\n2 3 1 5 4 2\n4 1 2 3 1 5\n5 4 3 2 2 1\n3 5 4 1 3 4\n1 2 5 4 5 3";
const LAMPS: &str = "10110\n01001\n11100\n10010\n01101";
const PAIRS: &str = "1 2 3 4 5 6\n7 8 0 1 2 3\n4 5 6 0 7 8\n9 10 11 9 10 11";

#[test]
fn four_in_five_are_exact_and_under_one_in_twenty_wrong_without_a_doubt() {
    for styles in [Style::DEVELOPMENT, Style::HELD_OUT] {
        let grades = grade_styles(styles, 1..3);
        let count = |is: fn(Grade) -> bool| grades.iter().filter(|graded| is(graded.1)).count();
        assert!(5 * count(Grade::is_exact) >= 4 * grades.len(), "{grades:?}");
        assert!(2 * count(|grade| grade == Grade::Exact) > grades.len(), "{grades:?}");
        assert!(20 * count(|grade| grade == Grade::WrongWithoutDoubt) < grades.len(), "{grades:?}");
    }
}

#[test]
fn the_game_is_suggested_and_the_place_is_right_to_a_few_pixels() {
    let boards = [
        ("keypad", Game::Lights, LAMPS),
        ("jewels", Game::Match3, JEWELS),
        ("letters", Game::Pairs, PAIRS),
    ];
    for (style, game, board) in boards {
        let Mockup { image, board, crop } = draw(style, game, board);
        let reading = read(&image, &Hints::default());
        assert!(Grade::of(&reading, &board).is_exact(), "{style}");
        let reading = reading.unwrap();
        assert_eq!(Some(reading.game), naming(game).game);
        let bounds = reading.corners.bounds();
        assert!((0..4).all(|i| (bounds[i] - crop[i] as f32).abs() < 5.0), "{bounds:?} {crop:?}");
    }
}

/// Cells of 40 pixels from (60, 60), each painted by its symbol and the place within it.
fn squares(
    rows: &str,
    colour: impl Fn(char, u32, u32) -> Option<[u8; 3]>,
) -> gridlight_mockups::Image {
    let symbol = |x: u32, y: u32| {
        let row = rows.lines().nth((y.checked_sub(60)? / 40) as usize)?;
        row.chars().filter(|c| *c != ' ').nth((x.checked_sub(60)? / 40) as usize)
    };
    paint(400, 400, |x, y| {
        symbol(x, y).and_then(|c| colour(c, (x + 20) % 40, (y + 20) % 40)).unwrap_or([200; 3])
    })
}

fn hue(symbol: char) -> Option<[u8; 3]> {
    let hues = [[220, 40, 40], [40, 170, 60], [40, 70, 220], [240, 200, 30], [150, 40, 170]];
    hues.get(symbol.to_digit(10)?.checked_sub(1)? as usize).copied()
}

fn disc(symbol: char, x: u32, y: u32) -> Option<[u8; 3]> {
    hue(symbol).filter(|_| x.abs_diff(20).pow(2) + y.abs_diff(20).pow(2) < 240)
}

#[test]
fn squares_that_run_together_are_told_apart() {
    let lamps = "110010\n011011\n100110\n101100\n001011\n110110";
    let image =
        squares(lamps, |lamp, _, _| Some(if lamp == '1' { [250, 210, 40] } else { [30, 40, 90] }));
    let grade = Grade::of(
        &read(&image, &naming(Game::Lights)),
        &Board::parse(Game::Lights, lamps).unwrap(),
    );
    assert_eq!(grade, Grade::Exact);
}

#[test]
fn the_look_most_like_the_ground_is_off_even_if_it_is_the_brighter() {
    let image = squares(LAMPS, |lamp, x, y| {
        (x > 3 && y > 3).then_some(if lamp == '1' { [20, 60, 160] } else { [235; 3] })
    });
    let reading = read(&image, &naming(Game::Lights)).unwrap();
    let looks = LAMPS.chars().filter_map(|digit| digit.to_digit(2)).map(Content::Kind);
    assert!(reading.cells.iter().map(|cell| cell.content).eq(looks));
    assert_eq!(reading.cells[0].colour, [20, 60, 160]);
}

#[test]
fn in_match3_a_gap_under_a_tile_is_a_hole_and_one_above_is_empty() {
    let image = squares(&JEWELS.replacen('1', "0", 1).replacen("4 1 2 3", "4 1 0 3", 1), disc);
    let cells = read(&image, &naming(Game::Match3)).unwrap().cells;
    assert_eq!(
        [cells[0].content, cells[1].content, cells[14].content],
        [Content::Empty, Content::Kind(1), Content::Hole]
    );
}

#[test]
fn what_breaks_the_rules_is_read_as_it_is_and_doubted() {
    let doubtful = |rows: &str, game| {
        let reading = read(&squares(rows, disc), &naming(game));
        assert_eq!(Grade::of(&reading, &Board::parse(game, rows).unwrap()), Grade::ExactWithDoubts);
        let cells = reading.unwrap().cells;
        (0..cells.len()).filter(|&cell| cells[cell].is_doubtful()).collect::<Vec<_>>()
    };
    assert_eq!(doubtful(&JEWELS.replacen("1 2 3 4", "3 3 3 4", 1), Game::Match3), [0, 1, 2]);
    assert_eq!(doubtful("1 2 3 4 5\n2 3 4 5 1\n5 4 2 3 0\n3 1 5 2 4", Game::Pairs), [0, 9, 16]);
}

#[test]
fn a_transparent_ground_counts_as_white() {
    let mut image = squares(JEWELS, disc);
    // The colours under the transparency must not matter.
    for (index, pixel) in
        image.rgba.chunks_mut(4).enumerate().filter(|(_, pixel)| pixel[..3] == [200; 3])
    {
        pixel.copy_from_slice(&[(index * index % 251) as u8, (index / 900) as u8, 0, 0]);
    }
    let grade = Grade::of(
        &read(&image, &naming(Game::Match3)),
        &Board::parse(Game::Match3, JEWELS).unwrap(),
    );
    assert_eq!(grade, Grade::Exact);
}

#[test]
fn a_row_of_buttons_at_the_pitch_of_the_tiles_is_left_out() {
    let board =
        Board::parse(Game::Pairs, "1 2 3 4 4 5\n2 4 6 7 8 6\n7 8 5 6 6 5\n4 3 7 7 5 1").unwrap();
    let mockup = Mockup::draw_board(Style::named("jade").unwrap(), &board, Some((400, 600)), 1);
    assert!(Grade::of(&read(&mockup.image, &naming(Game::Pairs)), &board).is_exact());
}
