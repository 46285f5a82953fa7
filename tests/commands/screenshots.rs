//! Pictures as input, all drawn here by the generator of invented games.

use std::{fs, io::Cursor};

use assert_cmd::assert::Assert;
use gridlight_mockups::{Board, Game, Image, Mockup, Style};
use image::{
    DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
};
use predicates::{prelude::*, str::contains};
use serde_json::{Value, json};

use crate::runner::run;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];

const LAMPS: &str = "01100\n11011\n00100\n11011\n01101\n";
const PAIRS: &str = "1 2 3 4 5 6\n6 1 2 3 4 5\n2 2 4 4 6 6\n5 3 1 1 3 5\n";
const MATCH3: &str =
    "1 2 3 4 1 2\n2 1 4 3 2 3\n1 3 3 2 4 2\n4 2 1 4 1 1\n3 4 4 1 2 3\n1 2 3 2 4 3\n";

fn mockup(game: Game, text: &str) -> Mockup {
    let style = match game {
        Game::Lights => "lamps",
        Game::Pairs => "creatures",
        Game::Match3 => "jewels",
    };
    let board = Board::parse(game, text).unwrap();
    Mockup::draw_board(Style::named(style).unwrap(), &board, Some((420, 560)), 1)
}

fn pixels(image: &Image) -> RgbImage {
    let rgba = RgbaImage::from_raw(image.width, image.height, image.rgba.clone()).unwrap();
    DynamicImage::from(rgba).into_rgb8()
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(mockup: &Mockup) -> Vec<u8> {
    encoded(pixels(&mockup.image), ImageFormat::Png)
}

/// The options that leave only the cells to be read.
fn placed(Mockup { crop: [x, y, width, height], board, .. }: &Mockup) -> String {
    format!("--crop {x},{y},{width},{height} --size {}x{}", board.width, board.height)
}

fn stdout(done: Assert) -> String {
    String::from_utf8(done.success().get_output().stdout.clone()).unwrap()
}

/// Runs a command with `--overlay`, and returns what it wrote there.
fn overlay(arguments: &str, mockup: &Mockup) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("picture.txt"), png(mockup)).unwrap();
    let arguments = format!("{arguments} picture.txt --overlay drawn.png {}", placed(mockup));
    assert_cmd::cargo_bin_cmd!().current_dir(&folder).args(arguments.split(' ')).assert().success();
    image::open(folder.path().join("drawn.png")).unwrap().into_rgb8()
}

/// The pixel at a place on the board, which is given in cells.
fn pixel_at(image: &RgbImage, mockup: &Mockup, across: f32, down: f32) -> Rgb<u8> {
    let [x, y, width, height] = mockup.crop.map(|pixels| pixels as f32);
    let (columns, rows) = (mockup.board.width as f32, mockup.board.height as f32);
    image[((x + width * across / columns) as u32, (y + height * down / rows) as u32)]
}

#[test]
fn each_format_is_known_by_its_content() {
    let picture = pixels(&mockup(Game::Match3, MATCH3).image);
    let deep = encoded(DynamicImage::from(picture.clone()).into_rgba16(), ImageFormat::Png);
    for file in FORMATS.map(|format| encoded(picture.clone(), format)).into_iter().chain([deep]) {
        let read = run("read - --game match3", file).success().stdout(MATCH3);
        read.stderr(contains("picture: 6x6, 36 tiles of 4 kinds, at --crop "));
    }
}

#[test]
fn exif_rotation_is_obeyed() {
    fn turned(mut encoder: impl ImageEncoder, picture: &RgbImage) {
        // A TIFF header and one entry: the orientation is 6, a quarter turn clockwise.
        let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        encoder.set_exif_metadata(exif.into()).unwrap();
        image::imageops::rotate270(picture).write_with_encoder(encoder).unwrap();
    }
    let mockup = mockup(Game::Pairs, PAIRS);
    let (picture, mut files) = (pixels(&mockup.image), [const { Vec::new() }; 3]);
    turned(PngEncoder::new(&mut files[0]), &picture);
    turned(JpegEncoder::new(&mut files[1]), &picture);
    turned(WebPEncoder::new_lossless(&mut files[2]), &picture);
    for file in files {
        run(&format!("read - --game pairs {}", placed(&mockup)), file).success().stdout(PAIRS);
    }
}

#[test]
fn a_cut_or_damaged_file_is_never_read() {
    let picture = pixels(&mockup(Game::Lights, LAMPS).image);
    for file in FORMATS.map(|format| encoded(picture.clone(), format)) {
        let half = file.len() / 2;
        let cuts = [14, 40, half, file.len() - 20].map(|len| file[..len].to_vec());
        let with_a_gap = [&file[..half], &file[half + 2000..]].concat();
        for broken in cuts.into_iter().chain([with_a_gap]) {
            run("solve -", broken).code(2).stdout("").stderr(contains("cut short or damaged"));
        }
    }
    let mut file = encoded(picture, ImageFormat::Png);
    file[5000] ^= 1;
    run("read - --game lights", file).code(2).stderr(contains("cut short or damaged"));
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let [mut png, mut jpeg, mut webp] = FORMATS.map(|format| encoded(RgbImage::new(8, 8), format));
    png[16..24].copy_from_slice([16_000_u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&png[12..29]);
    png[29..33].copy_from_slice(&checksum.to_be_bytes());
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice([16_000_u16.to_be_bytes(); 2].as_flattened());
    webp[21..25].copy_from_slice(&(15_999_u32 << 14 | 15_999).to_le_bytes());
    for file in [png, jpeg, webp] {
        run("pairs solve -", file)
            .code(2)
            .stderr(contains("16000x16000, which is more than 80 million"));
    }
}

#[test]
fn other_formats_are_named_and_texts_stay_texts() {
    let heads: [(&str, &[u8]); 3] = [
        ("HEIC", b"\0\0\0\x18ftypheic\0\0\0\0"),
        ("GIF", b"GIF89a\x10\x01"),
        ("BMP", b"BM\x46\0\0\0"),
    ];
    for (name, head) in heads {
        run("match3 best -", head)
            .code(2)
            .stderr(contains(format!("{name} pictures cannot be read")));
    }
    run("pairs solve -", "BM\nBM").success();
    run("read - --game lights", LAMPS).code(2).stderr(contains("not a PNG, JPEG or WebP"));
}

#[test]
fn a_picture_with_no_board_is_a_definite_no() {
    let blank = encoded(RgbImage::from_pixel(300, 200, Rgb([40, 90, 160])), ImageFormat::Png);
    for command in ["read - --game pairs", "solve -", "pairs solve -", "match3 best -"] {
        let advice = contains("no board").and(contains("--crop")).and(contains("--size"));
        run(command, blank.clone()).code(1).stdout("").stderr(advice);
    }
    let outside = run("read - --game pairs --crop 280,0,200,200 --size 4", blank.clone());
    outside.code(2).stderr(contains("The picture is 300x200"));
    run("read - --game pairs --size 33", blank).code(2).stderr(contains("from 1 to 32"));
    run("read - --game pairs --crop 1,2,3", "").code(2).stderr(contains("X,Y,W,H"));
    run("read - --game pairs --corners 0,0,0,9,9,9,9,0", "").code(2).stderr(contains("clockwise"));
}

#[test]
fn json_has_a_number_for_each_cell_and_the_place() {
    let mockup = mockup(Game::Lights, "_110_\n10011\n01001\n11010\n_011_");
    let read =
        run(&format!("read - --game lights --json --lit 1,2 {}", placed(&mockup)), png(&mockup));
    let notes = String::from_utf8(read.get_output().stderr.clone()).unwrap();
    let json: Value = serde_json::from_str(&stdout(read)).unwrap();
    assert_eq!(json["board"][0], json!([-1, 1, 1, 0, -1]));
    let doubtful: Vec<[u32; 2]> = serde_json::from_value(json["doubtful"].clone()).unwrap();
    let cells: Vec<_> = doubtful.iter().map(|[row, column]| format!("{row},{column}")).collect();
    let named = notes.split_once("may be misread: ").and_then(|(_, rest)| rest.split_once('.'));
    assert_eq!(cells.join(" "), named.map_or("", |(cells, _)| cells));
    let crop: [u32; 4] = serde_json::from_value(json["crop"].clone()).unwrap();
    assert!(
        crop.iter().zip(mockup.crop).all(|(found, drawn)| found.abs_diff(drawn) < 8),
        "{crop:?}"
    );
}

#[test]
fn a_picture_gets_the_answer_of_its_text() {
    let questions = [
        ("solve -", Game::Lights, LAMPS),
        ("pairs solve - --gravity down", Game::Pairs, PAIRS),
        ("match3 best -", Game::Match3, MATCH3),
        ("match3 solve - --moves 2", Game::Match3, MATCH3),
    ];
    for (command, game, text) in questions {
        let (mockup, expected) = (mockup(game, text), run(command, text).get_output().clone());
        let lit = if game == Game::Lights { " --lit 1,2" } else { "" };
        run(&format!("{command}{lit} {}", placed(&mockup)), png(&mockup))
            .code(expected.status.code().unwrap())
            .stdout(expected.stdout)
            .stderr(contains("picture: "));
    }
}

#[test]
fn a_photograph_is_read_within_its_corners() {
    let photograph = mockup(Game::Match3, MATCH3).photograph(1);
    let corners: Vec<String> =
        photograph.corners.as_flattened().iter().map(f32::to_string).collect();
    let file = encoded(pixels(&photograph.image), ImageFormat::Jpeg);
    run(&format!("read - --game match3 --size 6 --corners {}", corners.join(",")), file)
        .stdout(MATCH3);
}

#[test]
fn the_lit_look_is_named_in_four_ways() {
    let mockup = mockup(Game::Lights, LAMPS);
    let read =
        |lit: &str| run(&format!("read - --game lights {}{lit}", placed(&mockup)), png(&mockup));
    let inverse = LAMPS.replace('0', "o").replace('1', "0").replace('o', "1");
    read("").stdout(LAMPS).stderr(contains("lit is the brighter look, as at 1,2"));
    for lit in ["bright", "light", "1,2", "1"] {
        read(&format!(" --lit {lit}")).stdout(LAMPS);
    }
    for lit in ["dark", "1,1", "0"] {
        read(&format!(" --lit {lit}")).stdout(inverse.clone()).stderr(contains("the darker look"));
    }
    read(" --lit 2").code(2).stderr(contains("no lamp was read as 2"));
    read(" --lit 1,6").code(2).stderr(contains("no lamp of this 5x5 board"));
}

#[test]
fn three_looks_need_three_colours() {
    let mockup = mockup(Game::Lights, "0120\n2011\n1202\n0021");
    let solve =
        |colours| run(&format!("solve - --colours {colours} {}", placed(&mockup)), png(&mockup));
    solve(2).code(2).stdout("").stderr(contains("add --colours 3"));
    solve(3).stderr(contains("each look into the next").and(contains("read as 4x4, 3 states")));
}

#[test]
fn a_hole_is_printed_as_empty_but_played_as_a_wall() {
    let mockup = mockup(Game::Match3, &MATCH3.replace("1 3 3 2", "1 3 0 2"));
    let read = run(&format!("read - --game match3 {}", placed(&mockup)), png(&mockup));
    read.stdout(contains("1 3 0 2")).stderr(contains("# marks it"));
    let expected = stdout(run("match3 best -", MATCH3.replace("1 3 3 2", "1 3 # 2")));
    run(&format!("match3 best - {}", placed(&mockup)), png(&mockup)).stdout(expected);
}

#[test]
fn an_overlay_rings_the_presses_and_leaves_the_rest() {
    let mockup = mockup(Game::Lights, "01000\n11100\n01000\n00001\n00011");
    let (before, after) = (pixels(&mockup.image), overlay("solve --lit 1,2", &mockup));
    assert_eq!(before.dimensions(), after.dimensions());
    let is_ringed = |&cell: &usize| {
        let (across, down) = ((cell % 5) as f32 + 0.79, (cell / 5) as f32 + 0.5);
        pixel_at(&before, &mockup, across, down) != pixel_at(&after, &mockup, across, down)
    };
    assert_eq!((0..25).filter(is_ringed).collect::<Vec<_>>(), [6, 24]);
}

#[test]
fn an_overlay_numbers_pairs_where_they_stand_before_gravity() {
    let mockup = mockup(Game::Pairs, PAIRS);
    let (before, after) = (pixels(&mockup.image), overlay("pairs solve --gravity down", &mockup));
    for cell in 0..24 {
        let (across, down) = ((cell % 6) as f32 + 0.5, (cell / 6) as f32 + 0.5);
        assert_ne!(
            pixel_at(&before, &mockup, across, down),
            pixel_at(&after, &mockup, across, down)
        );
    }
}

#[test]
fn an_overlay_shows_the_reading_or_the_best_swap() {
    let mockup = mockup(Game::Match3, MATCH3);
    assert_ne!(overlay("read --game match3", &mockup), pixels(&mockup.image));
    let swaps: Value = serde_json::from_str(&stdout(run("match3 best - --json", MATCH3))).unwrap();
    let [down, across] = [0, 1].map(|axis| {
        let [from, to] = ["from", "to"].map(|end| swaps[0][end][axis].as_f64().unwrap() as f32);
        from - 0.5 + 0.15 * (to - from)
    });
    let on_the_arrow = pixel_at(&overlay("match3 best", &mockup), &mockup, across, down);
    assert_eq!(on_the_arrow, Rgb([0x4d, 0xff, 0x88]));
    run("read - --game match3 --overlay drawn.jpg", "").code(2).stderr(contains("end in .png"));
}

#[test]
fn a_picture_of_another_game_is_named_as_that() {
    let board = mockup(Game::Lights, LAMPS);
    run("match3 best -", png(&board)).stderr(contains("looks like Lights Out"));
    run("read - --game lights", png(&board)).success().stderr(contains("looks like").not());
}

#[test]
fn rules_that_depend_on_the_rim_ask_for_the_whole_board() {
    let board = mockup(Game::Pairs, PAIRS);
    let warns = |options: &str| {
        let done = run(&format!("pairs solve - {options}"), png(&board));
        String::from_utf8_lossy(&done.get_output().stderr).contains("where the board ends")
    };
    assert!(warns("--inside") && warns("--gravity in-vertical"));
    assert!(!warns("--gravity down") && !warns(&format!("--inside {}", placed(&board))));
}

#[test]
fn a_picture_is_neither_overwritten_nor_taken_for_a_goal() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (folder.path().join("shot.png"), png(&mockup(Game::Lights, LAMPS)));
    fs::write(&path, &file).unwrap();
    let shot = path.display();
    for (options, cause) in [
        (format!("--overlay {}/./shot.png", folder.path().display()), "replace the picture"),
        (format!("-o {shot}.png --overlay {shot}.png"), "a file each"),
        (format!("--goal {shot}"), "only the board itself can be a picture"),
    ] {
        run(&format!("solve {shot} {options}"), "").code(2).stderr(contains(cause));
    }
    assert_eq!(fs::read(&path).unwrap(), file);
}
