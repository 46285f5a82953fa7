//! Screenshots of other games, which are kept outside the project with their true boards.

use std::path::PathBuf;
use std::{env, fs};

use gridlight_mockups::{Board, Game, Image};
use gridlight_vision::Corners;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{DynamicImage, RgbImage};

use crate::grading::{Grade, naming};
use crate::read;

struct Screenshot {
    name: String,
    image: RgbImage,
    board: Board,
    crop: [f32; 4],
}

/// Those in the table of `SOURCES.md`.
fn screenshots() -> Vec<Screenshot> {
    let data = env::var_os("GRIDLIGHT_DATA").expect("GRIDLIGHT_DATA names the data folder");
    let folder = PathBuf::from(data).join("screenshots");
    let screenshot = |line: &str| {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let name = fields.get(1)?;
        let game = [Game::Lights, Game::Pairs, Game::Match3]
            .into_iter()
            .find(|game| name.starts_with(&game.to_string()))?;
        let crop: Vec<f32> = fields[4].split(',').map(|number| number.parse().unwrap()).collect();
        let board = fs::read_to_string(folder.join(name).with_extension("txt")).unwrap();
        Some(Screenshot {
            name: name.to_string(),
            image: image::open(folder.join(name)).unwrap().into_rgb8(),
            board: Board::parse(game, &board).unwrap(),
            crop: crop.try_into().unwrap(),
        })
    };
    let all: Vec<_> = fs::read_to_string(folder.join("SOURCES.md"))
        .unwrap()
        .lines()
        .filter_map(screenshot)
        .collect();
    assert!(all.len() >= 27);
    all
}

/// Reads each one after a change that scales it by this much, if its tiles keep 20 pixels.
fn check(scale: f32, change: impl Fn(&RgbImage) -> RgbImage) {
    let mut unaided = Vec::new();
    for Screenshot { name, image, board, crop } in screenshots() {
        let [x, y, width, height] = crop.map(|pixels| pixels * scale);
        if (width / board.width as f32).min(height / board.height as f32) < 20.0 {
            continue;
        }
        let image = DynamicImage::from(change(&image)).into_rgba8();
        let image = Image { width: image.width(), height: image.height(), rgba: image.into_raw() };
        let mut hints = naming(board.game);
        unaided.push((name.clone(), Grade::of(&read(&image, &hints), &board)));
        hints.corners = Corners::of_rectangle(x, y, width, height).ok();
        hints.size = Some([board.width as u32, board.height as u32]);
        assert!(Grade::of(&read(&image, &hints), &board).is_exact(), "{name}, given its place");
    }
    let count = |grade| unaided.iter().filter(|graded| graded.1 == grade).count();
    println!(
        "{} exact and {} exact with doubts, of {}",
        count(Grade::Exact),
        count(Grade::ExactWithDoubts),
        unaided.len()
    );
    assert!(count(Grade::WrongWithDoubts) + count(Grade::NotFound) <= 2, "{unaided:?}");
    assert_eq!(count(Grade::WrongWithoutDoubt), 0, "{unaided:?}");
    assert!(count(Grade::Exact) > 2 * count(Grade::ExactWithDoubts), "{unaided:?}");
}

fn check_scaled(scale: f32) {
    check(scale, |image| {
        let [width, height] =
            [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
        resize(image, width, height, FilterType::CatmullRom)
    });
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn screenshots_are_read_as_they_are() {
    check(1.0, RgbImage::clone);
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn screenshots_are_read_at_half_their_size() {
    check_scaled(0.5);
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn screenshots_are_read_at_twice_their_size() {
    check_scaled(2.0);
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn screenshots_are_read_as_jpeg_of_quality_60() {
    check(1.0, |image| {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, 60).encode_image(image).unwrap();
        image::load_from_memory(&file).unwrap().into_rgb8()
    });
}
