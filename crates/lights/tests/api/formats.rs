//! Boards as digits and as PBM images: every way to write one reads alike, and faults are named.

use gridlight_lights::{Grid, PbmReader, Size};
use rand_pcg::{Pcg64, rand_core::Rng};

fn random_grids(sizes: impl IntoIterator<Item = (usize, usize)>) -> impl Iterator<Item = Grid> {
    let mut random = Pcg64::new(7, 0);
    sizes.into_iter().map(move |(width, height)| {
        let size = Size::new(width, height).unwrap();
        Grid::from_fn(size, |_, _| random.next_u32() % 2 == 1)
    })
}

fn written(grid: &Grid, mut cell: impl FnMut(usize, u8) -> String) -> String {
    let mut text = String::new();
    for row in 0..grid.size().height() {
        for column in 0..grid.size().width() {
            text += &cell(column, grid.get(row, column).into());
        }
        text += "\n";
    }
    text
}

#[test]
fn digits_read_alike_at_every_width_and_in_every_style() {
    let mut random = Pcg64::new(1, 0);
    for grid in random_grids((1..140).map(|width| (width, 3))) {
        let size = grid.size();
        for separator in ["", " ", ",", "\t", ";", ", ", "\",\"", "，"] {
            let regular = written(&grid, |_, cell| format!("{cell}{separator}"));
            let uneven = written(&grid, |_, cell| match random.next_u32() % 16 {
                0 if !separator.is_empty() => format!("{cell}.00{separator}"),
                1 => format!("\"{cell}\"{separator}"),
                2 => format!("{}{separator}", ['０', '１'][usize::from(cell)]),
                _ => format!("{cell}{separator}"),
            });
            for text in [regular, uneven] {
                assert_eq!(text.parse().as_ref(), Ok(&grid), "{text}");
            }
        }
        for separator in ["", " "] {
            let cells = written(&grid, |_, cell| format!("{cell}{separator}"));
            for cells in [cells.replace('\n', ""), cells] {
                let text = format!("P1\n# é\n{} {}#\r\n{cells}# end", size.width(), size.height());
                assert_eq!(text.parse().as_ref(), Ok(&grid), "{text}");
            }
        }
    }
}

#[test]
fn ordinary_files_read_as_the_clean_one() {
    for text in [
        "010/110",
        "010|110\n",
        "\u{feff}0,1,0\r\n1,1,0\r\n",
        "0;1;0;\r1;1;0;\r;;;",
        "\n\"0\"\t\"1\"\t\"0\"\n\n1 1 0\n\n",
        "Level 1\n2 3\n０１０\n１１０",
        "Level 1\n0 1 0\n1 1 0",
        "Level 1,,\n,,\nleft,middle,right\n0,1,0\n1,1,0",
        "My board:\n```csv\n0,1,0\n1,1,0\n```\n",
        "~~~\n010\n110\n~~~",
        "0.0,1.0,0.0\n1.000e+00,1E+00,0E+00",
        "\t\t0 1 0\n\t\t1,\t1,\t0",
    ] {
        let grid = text.parse::<Grid>().map(|grid| grid.to_string());
        assert_eq!(grid.as_deref(), Ok("010\n110"), "{text:?}");
    }
    assert_eq!("1 1\n0".parse::<Grid>(), "0".parse());
    assert_eq!("1 1\n0 1".parse::<Grid>(), "11/01".parse());
}

#[test]
fn faults_come_with_their_place() {
    for (text, line, column, cause) in [
        (" \n", 1, 1, "there is no board"),
        ("010/11", 1, 5, "row 2 has 2 cells, but row 1 has 3"),
        ("010\r\n1x0", 2, 2, "unknown symbol 'x': among digits"),
        ("0O0\n110", 1, 2, "unknown symbol 'O'"),
        ("hello", 1, 1, "there is no board"),
        ("0000000000200000000", 1, 11, "the digit 2 is too large for 2 colours"),
        ("NaN,1,0\n1,1,0", 1, 1, "unknown symbol 'N'"),
        ("NaN,NaN\n1,1", 1, 1, "unknown symbol 'N'"),
        ("NaN\n1", 1, 1, "unknown symbol 'N'"),
        ("n/a,1,0\n1,1,0", 1, 1, "unknown symbol 'n'"),
        ("about 0,1,0\n1,1,0", 1, 1, "unknown symbol 'a'"),
        ("about 0 1 0\n1 1 0", 1, 1, "unknown symbol 'a'"),
        ("Title\n1;#DIV/0!;error\n1;1;0", 2, 3, "unknown symbol '#'"),
        ("1OO\n110", 1, 2, "unknown symbol 'O'"),
        ("0,,1\n1,,0", 1, 3, "an empty cell"),
        ("0,\"\",1", 1, 5, "an empty cell"),
        ("\n,0,1\n,1,0", 2, 1, "an empty cell"),
        ("0\t\t1\n1\t\t0", 1, 3, "an empty cell"),
        ("1,0;0,0\n1,0;1,0", 1, 4, "both commas and semicolons"),
        ("0|1\n1|1", 1, 2, "| ends a row"),
        ("0.5,1", 1, 2, "unknown symbol '.'"),
        ("1,1,1,1,1,1.01", 1, 12, "unknown symbol '.'"),
        ("10.0,1", 1, 3, "unknown symbol '.'"),
        ("3 3\n010\n110", 1, 1, "the 2 rows of 3 below it"),
        ("P1 2 2\n01\n1", 3, 2, "ends in row 2"),
        ("P1 2 1\n011", 2, 3, "more follows the 2x1 cells"),
        ("P1 2 1\n02", 2, 2, "unknown symbol '2'"),
        ("P1 4000000000 4000000000 0", 1, 27, "ends in row 1"),
        ("P1 2 -1\n", 1, 1, "height is not a whole number"),
    ] {
        let error = text.parse::<Grid>().expect_err(text);
        assert_eq!((error.line, error.column), (line, column), "{text:?}");
        assert!(error.cause.contains(cause), "{text:?}: {error}");
    }
}

/// A raw image, bit by bit, whose rows are padded with `padding`.
fn raw_image(grid: &Grid, padding: bool) -> Vec<u8> {
    let (width, height) = (grid.size().width(), grid.size().height());
    let mut image = format!("P4\n{width} {height}\n").into_bytes();
    for row in 0..height {
        let cell = |column| (column < width).then(|| grid.get(row, column));
        image.extend((0..width).step_by(8).map(|start| {
            let cells = (start..start + 8).map(|column| cell(column).unwrap_or(padding));
            cells.fold(0, |byte, cell| byte << 1 | u8::from(cell))
        }));
    }
    image
}

#[test]
fn raw_images_agree_with_single_bits() {
    // The last few lie on each side of the buffer's length.
    let large = [(9, 150_000), (1000, 2200), (1 << 21, 2), ((1 << 21) + 9, 3)];
    for grid in random_grids((1..140).map(|width| (width, 3)).chain(large)) {
        let mut image = Vec::new();
        grid.write_pbm(&mut image).unwrap();
        assert!(image == raw_image(&grid, false), "{}", grid.size());
        let image = raw_image(&grid, true);
        let reader = PbmReader::new(&image[..], Some(image.len() as u64)).unwrap();
        assert!(reader.read_grid().unwrap() == grid, "{}", grid.size());
    }
}

#[test]
fn raw_headers_take_comments_and_end_after_one_space() {
    for image in [&b"P4#a\n 8 #b\r\n\t2 \n#"[..], b"P4 8 2#c\n\n#"] {
        let grid = PbmReader::new(image, None).unwrap().read_grid().unwrap();
        assert_eq!(grid.to_string(), "00001010\n00100011");
    }
}

#[test]
fn bad_raw_images_name_their_fault_with_or_without_a_length() {
    for (image, cause) in [
        ("P4 9 2\nabc", "cut short: its PBM header promises 9x2 cells, in 4 bytes"),
        ("P4 9 2\nabcde", "too long"),
        ("P4 4000000000 4000000000\nabc", "cut short"),
        ("P4 99999999999999999999999 1\n", "a side can have at most"),
        ("P4 0 1\n", "at least one row"),
        ("P4 8", "before its width is complete"),
        ("P4 8x8\n", "width is not a whole number"),
        ("P5 1 1\n", "begins with P4"),
    ] {
        let at_once = PbmReader::new(image.as_bytes(), Some(image.len() as u64)).unwrap_err();
        let streamed = PbmReader::new(image.as_bytes(), None).and_then(PbmReader::read_grid);
        for error in [at_once, streamed.unwrap_err()] {
            assert!(error.to_string().contains(cause), "{image:?}: {error}");
        }
    }
}
