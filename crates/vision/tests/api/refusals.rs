//! Pictures with no board, and arguments that make no sense.

use gridlight_mockups::{Game, Image};
use gridlight_vision::{Corners, Hints, Picture, ReadError};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::grading::naming;
use crate::{paint, read};

#[test]
fn a_picture_with_no_board_has_none() {
    let mut random = Pcg32::seed_from_u64(1);
    let mut images = vec![
        paint(300, 200, |_, _| [90; 3]),
        paint(300, 200, |x, y| [x as u8, y as u8, 128]),
        paint(300, 200, |_, _| [0; 3].map(|_| random.next_u32() as u8)),
    ];
    images.extend(
        [(1, 1), (1, 5000), (5000, 1), (33, 33), (40, 3000)]
            .map(|(width, height)| paint(width, height, |x, y| [(x * y) as u8; 3])),
    );
    images.extend((1..5).map(Image::without_board));
    for (index, image) in images.iter().enumerate() {
        for game in [Game::Lights, Game::Pairs, Game::Match3] {
            assert_eq!(
                read(image, &naming(game)).err(),
                Some(ReadError::NoBoard),
                "{index} {game}"
            );
        }
    }
}

#[test]
fn pixels_must_fill_the_size_and_keep_to_the_limit() {
    assert_eq!(Picture::new(2, 2, &[0; 15]).err(), Some(ReadError::WrongLength));
    assert_eq!(Picture::new(0, 7, &[]).err(), Some(ReadError::WrongLength));
    assert_eq!(Picture::check_size(10_000, 8000), Ok(()));
    for (width, height) in [(10_000, 8001), (u32::MAX, u32::MAX)] {
        assert_eq!(
            Picture::new(width, height, &[]).err(),
            Some(ReadError::TooManyPixels { width, height })
        );
    }
}

#[test]
fn corners_must_go_clockwise_around_some_area() {
    let [a, b, c, d] = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]];
    for points in [
        [a, d, c, b],
        [a, c, b, d],
        [a, a, c, d],
        [a, b, [3.0, 3.0], d],
        [a, b, c, [f32::NAN, 9.0]],
    ] {
        assert_eq!(Corners::new(points), Err(ReadError::BadCorners));
    }
}

#[test]
fn a_place_and_a_size_must_fit_the_picture() {
    let blank = paint(100, 100, |_, _| [90; 3]);
    let error = |[x, y, width, height]: [f32; 4], size| {
        let mut hints = Hints::default();
        (hints.corners, hints.size) = (Corners::of_rectangle(x, y, width, height).ok(), Some(size));
        read(&blank, &hints).unwrap_err()
    };
    assert_eq!(error([0.0, 0.0, 100.0, 100.0], [0, 5]), ReadError::BadSize);
    assert_eq!(error([0.0, 0.0, 100.0, 100.0], [5, 33]), ReadError::BadSize);
    assert_eq!(error([50.0, 0.0, 100.0, 100.0], [5, 5]), ReadError::OutsidePicture);
    assert_eq!(error([0.0, 0.0, 15.0, 15.0], [5, 5]), ReadError::OutsidePicture);
    assert_eq!(error([0.0, 0.0, 100.0, 100.0], [5, 5]), ReadError::NoBoard);
}
