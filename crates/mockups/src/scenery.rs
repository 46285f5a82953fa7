//! What surrounds the development styles' boards: backgrounds, bars and buttons.

use crate::Random;
use crate::art::{color, silhouette};
use crate::pen::{BLACK, Color, Ink, Pen, WHITE, grey, hsl, polygon, sketch};
use crate::scene::{Bars, Scene};

/// Sky, clouds, hills and trees.
pub fn landscape(pen: Pen, random: &mut Random) {
    let (w, h, land) = (pen.w, pen.h, random.pick(&[35.0, 95.0, 130.0, 200.0, 280.0]));
    pen.flood(Ink::Vertical(hsl(random.real(195.0, 260.0), 0.65, 0.55), hsl(30.0, 0.8, 0.85)));
    pen.disc(random.real(-w, w), -0.5 * h, 0.4, Ink::Radial(WHITE, hsl(50.0, 1.0, 0.7).alpha(0.0)));
    for _ in 0..6 {
        let cloud = pen.at(random.real(-w, w), random.real(-h, 0.0), random.real(0.06, 0.14));
        for x in [-1.4, -0.5, 0.5, 1.4] {
            cloud.disc(x, random.real(-0.3, 0.3), random.real(0.6, 1.1), WHITE.alpha(0.55));
        }
    }
    for layer in [0.0, 1.0, 2.0, 3.0] {
        let (phase, waves) = (random.real(0.0, 6.0), random.real(1.5, 4.0));
        let ridge = |x: f32| {
            (0.3 * layer - 0.2) * h + 0.13 * (waves * x + phase).sin() + 0.03 * (11.0 * x).sin()
        };
        let skyline = (-50..=50).map(|i| i as f32 * w / 50.0).map(|x| (x, ridge(x)));
        let ground = hsl(land + 12.0 * layer, 0.4, 0.6 - 0.09 * layer);
        pen.fill(&polygon(skyline.chain([(w, h), (-w, h)])), ground.lit(0.06));
        for _ in 0..12 {
            let x = random.real(-w, w);
            let tree = pen.at(x, ridge(x) + random.real(0.0, 0.2), random.real(0.03, 0.08));
            tree.fill(&sketch("4063537656583836163323"), ground.shade(-0.14));
        }
    }
}

/// A faint motif in staggered rows, or diagonal stripes.
pub fn wallpaper(pen: Pen, base: Color, random: &mut Random) {
    let (step, motif, striped) = (random.real(0.11, 0.3), random.int(0, 11), random.chance(0.3));
    let (reach, shape, ink) = ((3.0 / step) as i32, silhouette(motif), base.shade(0.06));
    pen.flood(base);
    for row in -reach..=reach {
        let y = row as f32 * step;
        if striped {
            pen.rotate(40.0).inset(0.0, y, 4.0, step / 4.0).panel(0.0, 0.0, ink);
        } else {
            for x in (-reach..=reach).map(|i| (i as f32 + (row % 2) as f32 / 2.0) * step) {
                pen.at(x, y, step / 4.0).fill(&shape, ink);
            }
        }
    }
}

/// A phone's status bar, or a window's title and menus.
pub fn system_bar(scene: &mut Scene, ink: Color) {
    let Some(Bars { system: bar, tall, .. }) = scene.bars else { return };
    if tall {
        bar.text(2.0 - bar.w, 0.0, 0.3, &format!("9 {}", scene.random.int(10, 59)), ink);
        bar.at(bar.w - 3.2, 0.0, 0.33).stroke(&sketch("0807 3835 6863 9891"), 0.45, ink);
        bar.inset(bar.w - 1.6, 0.0, 0.6, 0.3).panel(0.0, 0.4, ink);
    } else {
        let light = scene.random.pick(&[0.2, 0.9]);
        let ink = grey(1.05 - light);
        bar.flood(grey(light).lit(0.03)).text(0.0, 0.0, 0.3, "PUZZLE", ink);
        bar.text(6.0 - bar.w, 0.0, 0.25, "GAME  VIEW  HELP", ink);
        for (x, icon) in [(5.0, "0484"), (3.0, "0080880800"), (1.0, "0088 8008")] {
            bar.at(bar.w - x, 0.0, 0.3).stroke(&sketch(icon), 0.25, ink);
        }
    }
}

/// The system's bar, counters above the board and a line of commands below it.
pub fn plain_controls(scene: &mut Scene, ink: Color) {
    system_bar(scene, ink);
    let Some(Bars { header, footer, .. }) = scene.bars else { return };
    for (pen, label) in header.columns(3).zip(["LEVEL", "MOVES", "BEST"]) {
        pen.text(0.0, -0.55, 0.2, label, ink.alpha(0.7));
        pen.text(0.0, 0.3, 0.4, &scene.random.int(1, 250).to_string(), ink);
    }
    for (pen, label) in footer.columns(3).zip(["NEW", "UNDO", "HINT"]) {
        pen.stroke(&pen.outline(0.25, 0.3), 0.05, ink).text(0.0, 0.0, 0.25, label, ink);
    }
}

/// The system's bar, score panels and a row of boosters, as in a casual game.
pub fn casual_controls(scene: &mut Scene) {
    system_bar(scene, WHITE);
    let Some(Bars { header, footer, .. }) = scene.bars else { return };
    let (panel, button) = (scene.theme(0.0, 0.55, 0.42), scene.theme(150.0, 0.6, 0.6));
    for (pen, label) in header.columns(3).zip(["MOVES", "TIME", "SCORE"]) {
        pen.panel(0.05, 0.4, panel.lit(0.1)).stroke(&pen.outline(0.05, 0.4), 0.08, WHITE);
        pen.text(0.0, -0.5, 0.18, label, WHITE);
        pen.text(0.0, 0.3, 0.35, &scene.random.int(9, 999).to_string(), WHITE);
    }
    let roundness = scene.random.pick(&[0.25, 0.9]);
    for (i, pen) in footer.columns(scene.random.int(3, 6)).enumerate() {
        let pen = pen.at(0.0, 0.0, 1.0).panel(0.0, roundness, button.shade(-0.25));
        pen.panel(0.1, roundness, button.lit(0.12)).scale(0.5).fill(&silhouette(i + 5), WHITE);
        let count = scene.random.int(1, 9).to_string();
        pen.disc(0.7, 0.7, 0.33, color(0)).text(0.7, 0.7, 0.17, &count, WHITE);
    }
}

pub fn screen_without_board(pen: Pen, random: &mut Random, seed: u64) {
    const WORDS: [&str; 10] =
        ["THE", "PLAY", "LEVEL", "OF", "SETTINGS", "A", "SCORE", "WITH", "FRIENDS", "DAILY"];
    let base = hsl(random.real(0.0, 360.0), 0.45, random.real(0.25, 0.75));
    match seed % 4 {
        0 => {
            pen.flood(base.lit(0.15)).text(0.0, -0.7 * pen.h, 0.09, "PUZZLE", WHITE);
            for row in pen.inset(0.0, 0.15, 0.6, 0.6).rows(random.int(3, 6)) {
                row.shift(0.0, 0.1).panel(0.2, 0.5, BLACK.alpha(0.3));
                row.panel(0.2, 0.5, base.shade(-0.15).lit(0.08));
                row.text(0.0, 0.0, 0.25, random.pick(&WORDS), WHITE);
            }
        }
        1 => {
            for line in pen.flood(grey(0.97)).scale(0.9).rows((pen.h * 22.0) as usize) {
                let length = (line.w * 2.0 * random.real(0.6, 1.0)) as usize;
                let mut text = String::new();
                while text.len() + 9 < length {
                    text = text + random.pick(&WORDS) + " ";
                }
                line.text(text.len() as f32 * 0.4625 - line.w, 0.0, 0.5, &text, grey(0.15));
            }
        }
        2 => landscape(pen, random),
        _ => wallpaper(pen, base, random),
    }
}
