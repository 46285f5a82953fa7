//! Draws the pictures on the tiles of the development styles: sweets, gems, animals and mahjong
//! faces. Each function gives every kind of tile a different picture.

use tiny_skia::Path;

use crate::pen::{BLACK, Color, Ink, Pen, WHITE, circle, hsl, polar, polygon, rounded, sketch};

/// One of seven colours that nobody would confuse.
pub fn color(kind: usize) -> Color {
    let hue = [355.0, 28.0, 54.0, 125.0, 184.0, 224.0, 290.0][kind % 7];
    hsl(hue, 0.82, [0.52, 0.53, 0.53, 0.4, 0.48, 0.56, 0.55][kind % 7])
}

/// One of twelve outlines. With [`color`], that makes 84 kinds.
pub fn silhouette(kind: usize) -> Path {
    match kind % 12 {
        0 => circle(),
        1 => rounded(0.85, 0.85, 0.25),
        2 => sketch("40870740"),
        3 => sketch("4074481440"),
        4 => polar(6, |_| 1.0),
        5 => polar(10, |angle| 0.8 + 0.3 * (5.0 * angle).cos()),
        6 => polygon((0..40).map(|i| {
            let t = i as f32 * std::f32::consts::TAU / 40.0;
            let y = -0.15 - 0.82 * t.cos() + 0.3 * (2.0 * t).cos() + 0.13 * (3.0 * t).cos();
            (t.sin().powi(3), y)
        })),
        7 => polar(60, |angle| 0.8 + 0.2 * (6.0 * angle).cos()),
        8 => sketch("30505383855558383505033330"),
        9 => sketch("703011030517387856444270"),
        10 => sketch("50154538734350"),
        _ => sketch("0124416481771701"),
    }
}

pub fn gloss(pen: Pen) {
    let shine = Ink::Vertical(WHITE.alpha(0.75), WHITE.alpha(0.1));
    pen.at(-0.22, -0.38, 0.3).rotate(-25.0).fill(&rounded(1.0, 0.55, 0.55), shine);
}

pub fn sweet(pen: Pen, kind: usize) {
    let (shape, color) = (silhouette(kind), color(kind));
    pen.shift(0.06, 0.13).fill(&shape, BLACK.alpha(0.3));
    gloss(pen.fill(&shape, color.lit(0.14)).stroke(&shape, 0.08, color.shade(-0.22)));
}

pub fn gem(pen: Pen, kind: usize) {
    let shape = polar([4, 6, 12, 5, 3, 8, 7][kind % 7], |_| 1.0);
    let corners = shape.points();
    for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let light = -0.08 * (a.x + b.x) - 0.12 * (a.y + b.y);
        pen.fill(&polygon([(0.0, 0.0), (a.x, a.y), (b.x, b.y)]), color(kind).shade(light));
    }
    pen.stroke(&shape, 0.05, BLACK.alpha(0.6)).scale(0.55).fill(&shape, color(kind).lit(0.12));
}

pub fn ball(pen: Pen, color: Color) {
    gloss(pen.disc(0.0, 0.0, 1.0, Ink::Radial(color.shade(0.1), color.shade(-0.14))));
}

/// A raised rectangle, lit from the top left.
pub fn bevel(pen: Pen, width: f32, color: Color) {
    let (w, h, short) = (pen.w, pen.h, pen.w.min(pen.h));
    let lit = [(-w, h), (-w, -h), (w, -h), (w - short, short - h), (short - w, h - short)];
    pen.panel(0.0, 0.0, color.shade(-0.18)).fill(&polygon(lit), color.shade(0.16));
    pen.panel(width, 0.0, color.lit(0.03));
}

/// An animal's face, of 35 kinds.
pub fn creature(pen: Pen, kind: usize) {
    let (fur, line) = (color(kind).shade(0.08), color(kind).shade(-0.3));
    for side in [-1.0, 1.0] {
        let (ear, shape) = match kind % 5 {
            0 => (pen.at(0.58 * side, -0.55, 0.34), circle()),
            1 => (pen.at(0.5 * side, -0.6, 0.4).rotate(20.0 * side), silhouette(2)),
            2 => (pen.at(0.3 * side, -0.6, 0.48), rounded(0.4, 1.0, 0.4)),
            3 => (pen.at(0.78 * side, 0.2, 0.55), rounded(0.4, 1.0, 0.4)),
            _ => (pen.at(0.15 * side, -0.72, 0.3), silhouette(5)),
        };
        ear.fill(&shape, fur.shade(-0.12)).stroke(&shape, 0.15, line);
    }
    let head = pen.at(0.0, 0.18, 0.74).fill(&circle(), fur.lit(0.08)).stroke(&circle(), 0.08, line);
    for x in [-0.38, 0.38] {
        head.disc(x, -0.2, 0.24, WHITE).disc(x, -0.17, 0.12, BLACK);
    }
    let mouth = sketch(["03256583", "0426446684", "22624622"][kind % 3]);
    head.at(0.0, 0.42, 0.42).stroke(&mouth, 0.25, line);
}

/// A face like those of mahjong, of 42 kinds: dots, sticks, numerals, honours and flowers.
pub fn mahjong(pen: Pen, kind: usize) {
    const PIPS: &str = "44,4246,214467,22622666,2161442767,216124642767,\
        11427325652868,2060236325652868,114171144474174777";
    const CHARACTERS: &str = "0484,2272 0686,1171 2464 0787,0181870701 313415 515585,\
        1171 4137 146467 0787,4051 0383 3508 5588,0483 30374888,323408 516488,303408 0363678886,\
        0181 1373751513 4048 4508 4588,0181 4043 18137378 3555 4548,0181 1373781813 313526 515676,\
        3038 0333 0836 505888 8254,1272751512 4048,114104 506184 1535261738 5575 5688 7648,\
        1070781810 3252563632,0181 2022 6062 2363652523 4347 08068688 2767";
    let character = |i| sketch(CHARACTERS.split(',').nth(i).expect("there are 17 characters"));
    let inks = [hsl(222.0, 0.7, 0.27), hsl(140.0, 0.8, 0.25), hsl(0.0, 0.8, 0.42)];
    let (suit, rank) = (kind / 9, kind % 9);
    match kind {
        0..18 => {
            let pips = PIPS.split(',').nth(rank).expect("there are nine ranks").as_bytes();
            let size = [0.6, 0.36, 0.3, 0.3, 0.27, 0.25, 0.2, 0.19, 0.2][rank];
            for (i, pip) in pips.chunks(2).enumerate() {
                let [x, y] = [pip[0], pip[1]].map(|digit| f32::from(digit - b'0') - 4.0);
                let pip = pen.at(x * 0.18, y * 0.19 * pen.h, size);
                if suit == 0 {
                    pip.disc(0.0, 0.0, 1.0, inks[(i + rank) % 3]).disc(0.0, 0.0, 0.35, WHITE);
                } else {
                    let ink = inks[if rank % 2 == 0 && i == rank / 2 { 2 } else { 1 }];
                    pip.stroke(&sketch("4147 3151 3757 3454"), 0.5, ink);
                }
            }
        }
        18..27 => {
            pen.at(0.0, -0.45 * pen.h, 0.45).stroke(&character(rank), 0.28, inks[0]);
            pen.at(0.0, 0.42 * pen.h, 0.47).stroke(&character(16), 0.2, inks[2]);
        }
        27..34 => {
            let ink = inks[[0, 0, 0, 0, 2, 1, 0][rank]];
            pen.scale(0.68).stroke(&character(9 + rank), 0.22, ink);
        }
        _ => {
            let flower = pen.at(0.1, 0.3, 0.55).stroke(&sketch("4448 4816 4876"), 0.2, inks[1]);
            flower.at(0.0, -0.3, 0.8).fill(&silhouette(7 - kind / 38 * 2), color(kind).shade(-0.1));
            pen.text(-0.5, -0.62 * pen.h, 0.22, &((kind - 34) % 4 + 1).to_string(), inks[2]);
        }
    }
}
