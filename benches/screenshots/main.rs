//! Measures the reader of pictures, and prints its tables of `docs/screenshots.md`.
//!
//! `cargo bench --bench screenshots -- NAME…` runs only the named parts.

#[path = "../../crates/vision/tests/api/grading.rs"]
mod grading;
#[path = "../harness/parts.rs"]
mod parts;

use std::{io::Cursor, time::Instant};

use anyhow::{Result, ensure};
use grading::{Grade, grade_styles, naming};
use gridlight::screenshot::decode;
use gridlight_mockups::{Game, Mockup, Style};
use gridlight_vision::{Picture, read};
use image::{ExtendedColorType, ImageFormat};

const GAMES: [Game; 3] = [Game::Lights, Game::Pairs, Game::Match3];

fn main() -> Result<()> {
    parts::run(&[("accuracy", accuracy), ("speed", speed)])
}

/// The seeds are none of those that the reader was developed with.
fn accuracy() -> Result<()> {
    println!(
        "| styles | game | pictures | exact | of those, with a doubt | wrong, with a doubt | wrong without one | not found |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (name, styles, seeds) in
        [("held out", Style::HELD_OUT, 1000..1020), ("development", Style::DEVELOPMENT, 1000..1010)]
    {
        let grades = grade_styles(styles, seeds);
        for game in GAMES {
            let of_game = || grades.iter().filter(|graded| graded.0 == game).map(|graded| graded.1);
            let rest = [
                Grade::ExactWithDoubts,
                Grade::WrongWithDoubts,
                Grade::WrongWithoutDoubt,
                Grade::NotFound,
            ];
            let rest =
                rest.map(|grade| of_game().filter(|&other| other == grade).count().to_string());
            let exact = of_game().filter(|grade| grade.is_exact()).count();
            println!(
                "| {name} | {game} | {} | {exact} | {} |",
                of_game().count(),
                rest.join(" | ")
            );
        }
    }
    Ok(())
}

/// A board of each development style on a phone's screen, as a PNG file, on one thread.
fn speed() -> Result<()> {
    println!("| game | pictures | decoding | decoding and reading | the slowest |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for game in GAMES {
        let (mut decoding, mut whole) = (Vec::new(), Vec::new());
        for style in Style::DEVELOPMENT.iter().filter(|style| style.games.contains(&game)) {
            let board = Mockup::draw(style, game, 1).board;
            let Mockup { image, board, .. } =
                Mockup::draw_board(style, &board, Some((1170, 2532)), 1);
            let mut file = Cursor::new(Vec::new());
            image::write_buffer_with_format(
                &mut file,
                &image.rgba,
                1170,
                2532,
                ExtendedColorType::Rgba8,
                ImageFormat::Png,
            )?;
            let start = Instant::now();
            let pixels = decode(file.get_ref())?;
            decoding.push(start.elapsed());
            let reading = read(Picture::new(1170, 2532, &pixels)?, &naming(game));
            whole.push(start.elapsed());
            ensure!(Grade::of(&reading, &board) != Grade::NotFound, "no board in {}", style.name);
        }
        decoding.sort();
        whole.sort();
        let count = whole.len();
        println!(
            "| {game} | {count} | {:.0?} | {:.0?} | {:.0?} |",
            decoding[count / 2],
            whole[count / 2],
            whole[count - 1]
        );
    }
    Ok(())
}
