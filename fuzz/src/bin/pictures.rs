//! Fuzzes the reader of screenshots, with small pictures and any hints.
//!
//! Random bytes would never hold a lattice, so each is drawn as a square, with a gap around it.

#![no_main]

use gridlight::screenshot::{self, Lit};
use gridlight_vision::{Corners, Game, Hints, MAX_SIDE, Picture, read};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((header, rest)) = input.split_first_chunk() else { return };
    let Some((corners, cells)) = rest.split_first_chunk::<8>() else { return };
    let [width, height, pitch, gap, flags, columns, rows] = header.map(u32::from);
    let pitch = 1 + pitch % 32;
    let colour = |index: u32| {
        let (x, y) = (index % width, index / width);
        let cell = cells.get((y / pitch * width.div_ceil(pitch) + x / pitch) as usize);
        match cell.filter(|_| (x % pitch).min(y % pitch) >= gap % 8) {
            Some(&byte) => [byte << 6, byte << 4, byte << 2, !(byte & 0x80)],
            None => [0, 0, 0, u8::MAX],
        }
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(colour).collect();
    let Ok(picture) = Picture::new(width, height, &rgba) else { return };

    let coordinate = |byte| if byte == u8::MAX { 1e18 } else { f32::from(byte) - 16.0 };
    let corners = [0, 2, 4, 6].map(|x| [corners[x], corners[x + 1]].map(coordinate));
    let mut hints = Hints::default();
    hints.game = [Game::Lights, Game::Pairs, Game::Match3].get(flags as usize % 4).copied();
    hints.corners = Corners::new(corners).ok().filter(|_| flags & 4 != 0);
    hints.size = Some([columns, rows]).filter(|_| flags & 8 != 0);
    let Ok(reading) = read(picture, &hints) else { return };

    assert!([reading.columns, reading.rows].iter().all(|side| (1..=MAX_SIDE).contains(side)));
    assert_eq!(reading.cells.len() as u32, reading.columns * reading.rows);
    assert!(reading.cells.iter().all(|cell| (0.0..=1.0).contains(&cell.confidence)));
    assert!(Corners::new(reading.corners.points()).is_ok());
    assert!(screenshot::rows(&reading, None).is_ok());
    let _ = screenshot::rows(&reading, Some(Lit::Bright));
    screenshot::crop(&reading, (width, height));
});
