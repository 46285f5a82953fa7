//! A command that writes mockups, screenshots of invented games, to PNG files.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use clap::Parser;
use gridlight_mockups::{Board, Game, Image, Mockup, Style};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Draws screenshots of invented games. Beside each PNG goes the board's place:
/// X,Y,W,H (.crop) or, for a photograph, four corners clockwise from the top left (.corners).
#[derive(Parser)]
enum Command {
    /// Writes GAME-STYLE-SEED.png and .txt for each development style in each game that it suits
    Set {
        folder: PathBuf,
        /// Use the held-out styles instead
        #[arg(long)]
        held_out: bool,
        /// Use this style only
        #[arg(long, value_parser = style)]
        style: Option<&'static Style>,
        /// How many seeds
        #[arg(long, default_value_t = 3)]
        seeds: u64,
        #[command(flatten)]
        options: Options,
    },
    /// Draws the board in a text file
    Board {
        game: Game,
        #[arg(value_parser = style)]
        style: &'static Style,
        text: PathBuf,
        png: PathBuf,
        /// The screen's size, as WxH
        #[arg(long, value_parser = size)]
        screen: Option<(u32, u32)>,
        #[command(flatten)]
        options: Options,
    },
    /// Draws a screen with no board
    NoBoard {
        png: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

#[derive(clap::Args)]
struct Options {
    /// The seed, or the first of them
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Photograph the screen
    #[arg(long)]
    photo: bool,
}

fn style(name: &str) -> std::result::Result<&'static Style, String> {
    let names: Vec<_> = Style::DEVELOPMENT.iter().map(|style| style.name).collect();
    Style::named(name).ok_or_else(|| format!("try {}", names.join(", ")))
}

fn size(text: &str) -> std::result::Result<(u32, u32), &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (100..=10_000).contains(side));
    let sides = text.split_once('x').and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("expected WxH, each from 100 to 10000")
}

fn main() -> Result {
    match Command::parse() {
        Command::Set {
            folder,
            held_out,
            style,
            seeds,
            options: Options { seed: first, photo },
        } => {
            fs::create_dir_all(&folder)?;
            let all = if held_out { Style::HELD_OUT } else { Style::DEVELOPMENT };
            for style in style.map_or(all, std::slice::from_ref) {
                for &game in style.games {
                    for seed in (first..).take(seeds as usize) {
                        let png = folder.join(format!("{game}-{}-{seed}.png", style.name));
                        let mockup = Mockup::draw(style, game, seed);
                        fs::write(png.with_extension("txt"), mockup.board.to_string())?;
                        save(&mockup, photo.then_some(seed), &png)?;
                    }
                }
            }
            Ok(())
        }
        Command::Board { game, style, text, png, screen, options: Options { seed, photo } } => {
            let board = Board::parse(game, &fs::read_to_string(text)?).ok_or("not a board")?;
            if !style.can_draw(&board) {
                return Err("the style does not suit this game, or has too few kinds".into());
            }
            save(&Mockup::draw_board(style, &board, screen, seed), photo.then_some(seed), &png)
        }
        Command::NoBoard { png, seed } => save_png(&Image::without_board(seed), &png),
    }
}

/// Writes the picture and the board's place in it.
fn save(mockup: &Mockup, photo_seed: Option<u64>, png: &Path) -> Result {
    if let Some(photograph) = photo_seed.map(|seed| mockup.photograph(seed)) {
        let corners = photograph.corners.map(|[x, y]| format!("{x:.1},{y:.1}")).join(",");
        fs::write(png.with_extension("corners"), corners + "\n")?;
        save_png(&photograph.image, png)
    } else {
        fs::write(png.with_extension("crop"), mockup.crop.map(|n| n.to_string()).join(",") + "\n")?;
        save_png(&mockup.image, png)
    }
}

fn save_png(image: &Image, path: &Path) -> Result {
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, image.width, image.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.rgba)?;
    Ok(writer.finish()?)
}
