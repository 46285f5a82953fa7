//! The held-out styles, which share no tile art, ground or furniture with the others.
//! Whoever tunes the reader should neither read this file nor look at its pictures.

use crate::Game::{Lights, Match3, Pairs};
use crate::pen::{BLACK, Color, Ink, Pen, WHITE, circle, grey, hsl, polar, sketch};
use crate::scene::{Bars, Scene, Selection};
use crate::{Random, Style};

pub const STYLES: &[Style] = &[
    Style::new("unseen1", &[Lights], windows).aspect(1.0, 1.3),
    Style::new("unseen2", &[Lights], bulbs),
    Style::new("unseen3", &[Lights], coins).holes(),
    Style::new("unseen4", &[Match3], potions).holes(),
    Style::new("unseen5", &[Match3], bakery).holes().aspect(0.95, 1.05),
    Style::new("unseen6", &[Pairs, Match3], sprites).kinds(28),
    Style::new("unseen7", &[Pairs], flags).kinds(35).aspect(0.75, 1.0),
    Style::new("unseen8", &[Pairs], cards).kinds(36).aspect(1.25, 1.45),
];

fn dye(kind: usize) -> Color {
    let hue = [5.0, 210.0, 48.0, 105.0, 268.0, 325.0, 170.0][kind % 7];
    hsl(hue, 0.72, [0.48, 0.48, 0.55, 0.42, 0.5, 0.72, 0.58][kind % 7])
}

/// Scatters small things over the screen.
fn scatter(s: &mut Scene, count: usize, size: f32, draw: impl Fn(Pen, &mut Random)) {
    for _ in 0..count {
        let [x, y] = [s.screen.w, s.screen.h].map(|half| s.random.real(-half, half));
        draw(s.screen.at(x, y, size * s.random.real(0.4, 1.0)), &mut s.random);
    }
}

fn planks(s: &mut Scene, wood: Color) {
    for plank in s.screen.rows(s.random.int(5, 11)) {
        plank.flood(wood.shade(-0.2)).panel(0.03, 0.0, wood.shade(s.random.real(-0.04, 0.04)));
    }
    scatter(s, 300, 0.3, |pen, _| _ = pen.stroke(&sketch("0484"), 0.02, BLACK.alpha(0.1)));
}

/// Either a browser's address and an advertisement, or lives, a progress bar and tabs.
fn furniture(s: &mut Scene) {
    let Some(Bars { system, header, footer, .. }) = s.bars else { return };
    let accent = s.theme(0.0, 0.7, 0.5);
    let track = header.inset(0.0, 0.5, header.w * 0.9, 0.3).panel(0.0, 1.0, BLACK.alpha(0.6));
    let done = track.w * s.random.real(0.2, 0.9);
    track.inset(done - track.w, 0.0, done, 0.75).panel(0.0, 1.0, accent.lit(0.15));
    for life in header.inset(3.0 - header.w, -0.5, 2.5, 0.4).columns(5) {
        life.disc(0.0, 0.0, 1.0, WHITE).disc(0.0, 0.0, 0.8, dye(0));
    }
    header.text(header.w - 3.0, -0.5, 0.3, &format!("STAGE {}", s.random.int(1, 99)), WHITE);
    if s.random.chance(0.5) {
        system.flood(grey(0.85)).panel(0.25, 0.7, WHITE).text(0.0, 0.0, 0.25, "GAMES", grey(0.3));
        footer.flood(WHITE).text(0.0, 0.0, 0.3, "INSTALL NOW", dye(1));
        footer.at(1.0 - footer.w, 0.0, 0.8).panel(0.0, 0.4, accent.lit(0.2));
    } else {
        footer.panel(0.0, 0.9, grey(0.12));
        let icons = ["0440847478181404", "0282 0484 0686", "2028 6068", "10741810"];
        for (tab, icon) in footer.columns(4).zip(icons) {
            tab.scale(0.45).stroke(&sketch(icon), 0.25, grey(0.85));
        }
    }
}

fn windows(s: &mut Scene) {
    s.screen.flood(hsl(235.0, 0.5, 0.16).lit(-0.08));
    scatter(s, 150, 0.006, |pen, _| _ = pen.disc(0.0, 0.0, 1.0, WHITE));
    furniture(s);
    let (wall, brick) = (s.frame(0.25), hsl(s.random.real(0.0, 35.0), 0.3, 0.3));
    for (i, course) in wall.flood(brick.shade(-0.06)).rows(s.random.int(25, 40)).enumerate() {
        for pen in course.columns(12 + i % 2) {
            pen.panel(0.12, 0.0, brick.shade(s.random.real(-0.02, 0.03)));
        }
    }
    let looks = [hsl(225.0, 0.4, 0.17), hsl(46.0, 0.95, 0.66), hsl(185.0, 0.7, 0.6)];
    let gap = s.random.real(0.2, 0.35);
    s.each(|pen, look| {
        let sash = pen.inset(0.0, 0.0, pen.w - gap, pen.h - gap).flood(grey(0.6));
        for pane in sash.scale(0.94).rows(2).flat_map(|row| row.columns(2)) {
            pane.panel(0.1, 0.0, looks[look].lit(0.06));
        }
        sash.inset(0.0, sash.h, 1.15, 0.09).panel(0.0, 0.0, grey(0.72));
    });
}

fn bulbs(s: &mut Scene) {
    let board = hsl(s.random.pick(&[150.0, 205.0, 260.0]), 0.55, 0.18);
    s.screen.flood(board);
    scatter(s, 90, 0.25, |pen, random| {
        let pen = pen.rotate(90.0 * random.int(0, 3) as f32);
        pen.stroke(&sketch("04345282"), 0.05, board.shade(0.08));
        pen.disc(1.0, -0.5, 0.08, board.shade(0.14));
    });
    furniture(s);
    let (looks, size) = ([grey(0.45), hsl(50.0, 1.0, 0.62), dye(0)], s.random.real(0.8, 1.0));
    s.each(|pen, look| {
        let pen = pen.scale(size);
        pen.inset(0.0, 0.55, 0.22, 0.3).panel(0.0, 0.4, grey(0.7).lit(0.15));
        let glass = pen.at(0.0, -0.15, 0.52).fill(&circle(), looks[look].lit(0.1));
        glass.scale(0.6).stroke(&sketch("38233443546358"), 0.15, looks[look].shade(-0.25));
        for ray in (-2..=2).filter(|_| look > 0) {
            glass.rotate(45.0 * ray as f32).at(0.0, -1.35, 0.13).stroke(
                &sketch("4048"),
                1.0,
                looks[look],
            );
        }
    });
}

fn coins(s: &mut Scene) {
    let wood = hsl(s.random.real(18.0, 36.0), 0.45, s.random.real(0.3, 0.5));
    planks(s, wood);
    furniture(s);
    let faces = [grey(0.2), s.random.pick(&[grey(0.88), hsl(46.0, 0.8, 0.6)]), dye(1)];
    let size = s.random.real(0.72, 0.92);
    s.each(|pen, look| {
        let (pen, face) = (pen.scale(size), faces[look]);
        pen.disc(0.08, 0.12, 1.0, BLACK.alpha(0.35));
        pen.fill(&polar(96, |angle| 0.97 + 0.03 * (24.0 * angle).cos()), face.lit(0.1));
        pen.disc(0.0, 0.0, 0.75, face.lit(-0.07)).text(
            0.0,
            0.0,
            0.35,
            ["X", "O", "V"][look],
            grey(0.5),
        );
    });
}

fn potions(s: &mut Scene) {
    s.screen.flood(s.theme(0.0, 0.4, 0.14));
    let mist = s.theme(40.0, 0.7, 0.55);
    scatter(s, 40, 0.35, |pen, _| {
        _ = pen.disc(0.0, 0.0, 1.0, Ink::Radial(mist.alpha(0.3), mist.alpha(0.0)))
    });
    furniture(s);
    let (stone, mut random) = (s.theme(0.0, 0.08, 0.33), Random::new("stone", s.hue as u64));
    s.ground(|pen, _| {
        pen.flood(grey(0.1)).panel(0.05, 0.2, stone.shade(random.real(-0.04, 0.04)).lit(0.03));
        let crack = pen.rotate(random.real(0.0, 360.0)).scale(0.85);
        crack.stroke(&sketch("04233554"), 0.04, BLACK.alpha(0.25));
    });
    s.tiles(Selection::Tint(WHITE), |pen, kind| {
        let flasks = ["31515388083331", "3151537476583816143331", "315152727818123231"];
        let flask = sketch(flasks[kind % 3]);
        let pen =
            pen.scale(0.8).fill(&flask, Ink::Vertical(dye(kind).shade(0.2), dye(kind).shade(-0.1)));
        pen.stroke(&flask, 0.08, grey(0.9)).disc(-0.2, 0.45, 0.1, WHITE.alpha(0.6));
        pen.inset(0.0, -0.85, 0.3, 0.15).panel(0.0, 0.3, hsl(28.0, 0.5, 0.5));
    });
}

fn bakery(s: &mut Scene) {
    let (check, stripes) = (s.theme(0.0, 0.7, 0.55).alpha(0.3), s.random.real(8.0, 18.0));
    let [across, down] = [s.screen.w, s.screen.h].map(|half| (half * stripes) as usize);
    for stripe in s.screen.columns(across).step_by(2).chain(s.screen.rows(down).step_by(2)) {
        stripe.flood(check);
    }
    furniture(s);
    s.ground(|pen, _| _ = pen.panel(-0.15, 0.3, hsl(25.0, 0.45, 0.35)));
    s.ground(|pen, _| {
        _ = pen.flood(hsl(40.0, 0.6, 0.88)).scale(0.93).stroke(&circle(), 0.04, grey(0.75))
    });
    s.tiles(Selection::Enlarged, |pen, kind| {
        let pen = pen.scale(0.82).disc(0.0, 0.0, 1.0, hsl(32.0, 0.65, 0.58).lit(0.08));
        pen.fill(&polar(48, |angle| 0.8 + 0.05 * (7.0 * angle).sin()), dye(kind).lit(0.06));
        pen.disc(0.0, 0.0, 0.27, hsl(28.0, 0.5, 0.35));
        for i in 0..kind % 3 * 4 {
            pen.rotate(97.0 * i as f32).at(0.55, 0.0, 0.09).stroke(&sketch("0088"), 0.9, WHITE);
        }
    });
}

fn sprites(s: &mut Scene) {
    let ground = s.theme(0.0, 0.35, 0.13);
    s.screen.flood(ground);
    scatter(s, 400, 0.015, |pen, _| _ = pen.flood(ground.shade(0.1)));
    furniture(s);
    let frame = s.frame(0.15).flood(BLACK.alpha(0.5));
    frame.stroke(&frame.outline(0.0, 0.0), 0.015, WHITE);
    let (sheet, size) = (s.random.int(0, 999) as u64, s.random.real(0.7, 0.88));
    s.tiles(Selection::Outline(dye(2)), |pen, kind| {
        let mut random = Random::new("sprite", 64 * sheet + kind as u64);
        for row in pen.scale(size).rows(7) {
            let half = [0.4, 0.6, 0.75, 0.8].map(|filled| random.chance(filled));
            let color = dye(kind).shade(random.pick(&[0.0, 0.08, 0.16]));
            for (_, pixel) in row.columns(7).enumerate().filter(|(x, _)| half[*x.min(&(6 - x))]) {
                pixel.flood(color);
            }
        }
    });
}

fn flags(s: &mut Scene) {
    let sea = hsl(s.random.real(185.0, 215.0), 0.45, 0.42);
    s.screen.flood(sea);
    scatter(s, 14, 0.5, |pen, random| {
        let phase = random.real(0.0, 6.0);
        let coast = |a: f32| 0.7 + 0.2 * (3.0 * a + phase).sin() + 0.08 * (8.0 * a).sin();
        pen.fill(&polar(64, coast), hsl(70.0, 0.3, 0.55));
    });
    furniture(s);
    let gap = s.random.real(0.05, 0.12);
    s.tiles(Selection::Outline(dye(0)), |pen, kind| {
        pen.panel(gap, 0.12, grey(0.25)).panel(gap + 0.04, 0.1, grey(0.93));
        let flag = pen.inset(0.0, 0.0, pen.w - 0.28, pen.h - 0.38).flood(dye(kind));
        match kind % 5 {
            0 => flag
                .columns(3)
                .skip(1)
                .zip([WHITE, dye(kind + 2)])
                .for_each(|(p, c)| _ = p.flood(c)),
            1 => flag.rows(3).skip(1).zip([WHITE, dye(kind + 3)]).for_each(|(p, c)| _ = p.flood(c)),
            2 => _ = flag.disc(0.0, 0.0, 0.55, WHITE),
            3 => {
                flag.inset(-0.3, 0.0, 0.2, flag.h).flood(WHITE);
                flag.inset(0.0, 0.0, flag.w, 0.2).flood(WHITE);
            }
            _ => _ = flag.shift(1.0 - flag.w, 0.0).fill(&sketch("004408"), grey(0.1)),
        }
    });
}

fn cards(s: &mut Scene) {
    let wood = hsl(s.random.real(10.0, 30.0), 0.4, s.random.real(0.22, 0.35));
    planks(s, wood);
    furniture(s);
    let gap = s.random.real(0.04, 0.12);
    s.tiles(Selection::Tint(dye(2)), |pen, kind| {
        let ink = [hsl(355.0, 0.8, 0.45), grey(0.1)][kind % 2];
        let rank = ["A", "K", "Q", "J", "9", "8", "7", "6", "5"][kind / 4];
        pen.panel(gap, 0.16, grey(0.55)).panel(gap + 0.03, 0.14, grey(0.98));
        let suit = pen.text(-0.38, 0.65 - pen.h, 0.33, rank, ink).at(0.2, pen.h - 0.8, 0.52);
        let (body, lobes): (_, &[_]) = match kind % 4 {
            0 => ("038348", &[(-0.48, -0.45), (0.48, -0.45)]),
            1 => ("400484 446828", &[(-0.48, 0.2), (0.48, 0.2)]),
            2 => ("40744814", &[]),
            _ => ("436828", &[(-0.55, 0.2), (0.55, 0.2), (0.0, -0.55)]),
        };
        suit.fill(&sketch(body), ink);
        for &(x, y) in lobes {
            suit.disc(x, y, 0.48, ink);
        }
    });
}
