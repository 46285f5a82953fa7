//! [`Style`], the art of a family of invented games, and the *development* styles, which the
//! screenshot reader may be tuned on. The styles that test it on unseen art are in `held_out`.

use crate::Game::{self, Lights, Match3, Pairs};
use crate::art::{self, color, silhouette};
use crate::pen::{BLACK, Ink, Pen, WHITE, circle, grey, hsl};
use crate::scene::{Scene, Selection};
use crate::scenery::{casual_controls, landscape, plain_controls, wallpaper};
use crate::{Board, held_out};

/// A family of invented games that share their art.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// One word.
    pub name: &'static str,
    /// The games that it suits.
    pub games: &'static [Game],
    /// The most kinds that it has for Link Pairs.
    pub(crate) kinds: usize,
    /// The range of a cell's height over its width.
    pub(crate) aspect: (f32, f32),
    pub(crate) holes: bool,
    pub(crate) draw: fn(&mut Scene),
}

impl Style {
    /// The styles to develop a reader against.
    pub const DEVELOPMENT: &[Self] = &[
        Self::new("lamps", &[Lights], lamps).holes(),
        Self::new("keypad", &[Lights], keypad).aspect(0.75, 1.0),
        Self::new("table", &[Lights], table).aspect(0.85, 1.1),
        Self::new("flat", &[Lights, Match3], flat).holes(),
        Self::new("neon", &[Lights, Pairs, Match3], neon).kinds(24),
        Self::new("glass", &[Lights, Pairs, Match3], glass).kinds(30),
        Self::new("candy", &[Match3], candy).holes().aspect(1.0, 1.12),
        Self::new("jewels", &[Match3], jewels),
        Self::new("marbles", &[Match3], marbles).holes(),
        Self::new("blocks", &[Lights, Match3], blocks).holes(),
        Self::new("icons", &[Pairs, Match3], icons).kinds(36),
        Self::new("creatures", &[Pairs, Match3], creatures).kinds(35).aspect(1.0, 1.25),
        Self::new("mahjong", &[Pairs], mahjong).kinds(42).aspect(1.2, 1.4),
        Self::new("jade", &[Pairs], jade).kinds(42).aspect(1.15, 1.35),
        Self::new("letters", &[Pairs], letters).kinds(26).aspect(1.0, 1.15),
        Self::new("numbers", &[Pairs], numbers).kinds(30),
    ];

    /// The styles that measure a reader on games that it has never seen. Do not tune to them.
    pub const HELD_OUT: &[Self] = held_out::STYLES;

    /// Finds a style in either list.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::DEVELOPMENT.iter().chain(Self::HELD_OUT).find(|style| style.name == name)
    }

    /// Whether the style suits the board's game and has a picture for each of its looks or kinds.
    pub fn can_draw(&self, board: &Board) -> bool {
        let first = usize::from(board.game != Lights);
        let known = first..first + self.kinds_in(board.game);
        self.games.contains(&board.game)
            && board.cells.iter().flatten().all(|&value| known.contains(&value.into()))
    }

    pub(crate) fn kinds_in(&self, game: Game) -> usize {
        match game {
            Lights => 3,
            Pairs => self.kinds,
            Match3 => 7,
        }
    }

    pub(crate) const fn new(
        name: &'static str,
        games: &'static [Game],
        draw: fn(&mut Scene),
    ) -> Self {
        Self { name, games, kinds: 0, aspect: (1.0, 1.0), holes: false, draw }
    }

    pub(crate) const fn kinds(self, kinds: usize) -> Self {
        Self { kinds, ..self }
    }

    pub(crate) const fn aspect(self, least: f32, most: f32) -> Self {
        Self { aspect: (least, most), ..self }
    }

    pub(crate) const fn holes(self) -> Self {
        Self { holes: true, ..self }
    }
}

/// Round lamps whose glow spills onto their neighbours.
fn lamps(s: &mut Scene) {
    s.screen.flood(s.theme(180.0, 0.35, 0.12).lit(0.05));
    plain_controls(s, grey(0.85));
    let looks = [s.theme(180.0, 0.15, 0.25), s.theme(0.0, 0.95, 0.62), s.theme(110.0, 0.9, 0.55)];
    let (radius, glow) = (s.random.real(0.6, 0.85), s.random.real(1.2, 1.8));
    s.each(|pen, look| {
        if look > 0 {
            pen.disc(0.0, 0.0, glow, Ink::Radial(looks[look], looks[look].alpha(0.0)));
        }
    });
    s.each(|pen, look| art::ball(pen.scale(radius), looks[look]));
}

/// A handheld toy with rubber keys that are lit from behind.
fn keypad(s: &mut Scene) {
    wallpaper(s.screen, s.theme(0.0, 0.3, 0.35), &mut s.random);
    plain_controls(s, WHITE);
    s.frame(0.25).panel(0.0, 0.12, s.theme(60.0, 0.1, 0.68).lit(0.12));
    s.frame(0.08).panel(0.0, 0.05, grey(0.12));
    let looks = [hsl(270.0, 0.12, 0.42), hsl(s.random.real(-30.0, 40.0), 0.95, 0.58), color(3)];
    let gap = s.random.real(0.1, 0.22);
    s.each(|pen, look| {
        let key = looks[look];
        pen.shift(0.0, 0.08).panel(gap, 0.3, key.shade(-0.22));
        pen.shift(0.0, -0.04).panel(
            gap,
            0.3,
            Ink::Radial(key.shade([0.04, 0.25, 0.25][look]), key),
        );
    });
}

/// A web page's table: thin lines and no gaps.
fn table(s: &mut Scene) {
    s.screen.flood(grey(s.random.real(0.92, 1.0)));
    plain_controls(s, grey(0.1));
    let off = grey(s.random.pick(&[0.22, 0.8, 1.0]));
    let (looks, line) = ([off, s.theme(0.0, 0.8, 0.55), s.theme(130.0, 0.6, 0.45)], grey(0.45));
    let width = s.random.real(0.04, 0.09);
    s.each(|pen, look| _ = pen.flood(looks[look]));
    s.ground(|pen, _| _ = pen.stroke(&pen.outline(0.0, 0.0), width, line));
}

/// Plain colours, on shapes from squares to discs.
fn flat(s: &mut Scene) {
    let light = s.random.pick(&[0.12, 0.96]);
    s.screen.flood(s.theme(0.0, 0.2, light));
    plain_controls(s, grey(1.0 - light));
    let off = s.theme(0.0, 0.15, 0.2 + 0.62 * light);
    let looks = [off, s.theme(30.0, 0.8, 0.55), s.theme(170.0, 0.7, 0.5)];
    let (gap, lights) = (s.random.real(0.04, 0.25), s.board.game == Lights);
    let radius = s.random.pick(&[0.0, 0.15, 0.35, 1.0 - gap]);
    s.tiles(Selection::Enlarged, |pen, kind| {
        pen.panel(gap, radius, if lights { looks[kind] } else { color(kind) });
    });
}

/// Glowing outlines on a dark grid.
fn neon(s: &mut Scene) {
    s.screen.flood(Ink::Vertical(s.theme(0.0, 0.6, 0.04), s.theme(40.0, 0.6, 0.14)));
    plain_controls(s, s.theme(0.0, 1.0, 0.75));
    s.ground(|pen, _| _ = pen.stroke(&pen.outline(0.0, 0.0), 0.04, grey(0.22)));
    let looks = [grey(0.22), s.theme(0.0, 1.0, 0.6), s.theme(140.0, 1.0, 0.55)];
    let lamp = (s.board.game == Lights).then(|| s.random.pick(&[0, 1, 4]));
    s.tiles(Selection::Outline(WHITE), |pen, kind| {
        let tube = if lamp.is_some() { looks[kind] } else { color(kind) };
        for (width, ink) in
            [(0.6, tube.alpha(0.15)), (0.35, tube.alpha(0.3)), (0.15, tube.shade(0.1))]
        {
            pen.scale(0.62).stroke(&silhouette(lamp.unwrap_or(kind)), width, ink);
        }
    });
}

/// See-through tiles over a picture.
fn glass(s: &mut Scene) {
    landscape(s.screen, &mut s.random);
    casual_controls(s);
    let pane = s.random.pick(&[WHITE, BLACK]).alpha(s.random.real(0.3, 0.55));
    let lamps = [BLACK.alpha(0.45), hsl(50.0, 1.0, 0.7).alpha(0.8), color(0).alpha(0.7)];
    let (gap, lights) = (s.random.real(0.04, 0.12), s.board.game == Lights);
    s.tiles(Selection::Outline(color(2)), |pen, kind| {
        pen.panel(gap, 0.2, if lights { lamps[kind] } else { pane });
        pen.stroke(&pen.outline(gap, 0.2), 0.04, WHITE.alpha(0.6));
        if !lights {
            let shape = silhouette(kind);
            pen.scale(0.6).fill(&shape, color(kind)).stroke(&shape, 0.1, WHITE);
        }
    });
}

/// Glossy sweets on a shaped, see-through chequerboard.
fn candy(s: &mut Scene) {
    landscape(s.screen, &mut s.random);
    casual_controls(s);
    let (ground, size) = (s.theme(0.0, 0.4, 0.2), s.random.real(0.72, 0.88));
    s.ground(|pen, dark| _ = pen.flood(ground.alpha(if dark { 0.72 } else { 0.55 })));
    let sweet = |pen: Pen, kind| art::sweet(pen.scale(size), kind);
    s.goals(sweet);
    s.tiles(Selection::Outline(WHITE), sweet);
}

/// Cut gems on a dark chequerboard in a golden frame.
fn jewels(s: &mut Scene) {
    wallpaper(s.screen, s.theme(0.0, 0.45, 0.2), &mut s.random);
    casual_controls(s);
    art::bevel(s.frame(0.22), 0.015, hsl(42.0, 0.65, 0.48));
    let (ground, size) = (s.theme(0.0, 0.2, 0.13), s.random.real(0.78, 0.94));
    s.ground(|pen, dark| _ = pen.flood(ground.shade(if dark { 0.0 } else { 0.08 })));
    s.tiles(Selection::Outline(color(2)), |pen, kind| art::gem(pen.scale(size), kind));
}

/// Balls in wells, which differ only by close colours.
fn marbles(s: &mut Scene) {
    let tray = s.theme(180.0, 0.15, 0.0).shade(s.random.pick(&[0.25, 0.8]));
    s.screen.flood(tray.lit(0.08));
    casual_controls(s);
    s.ground(|pen, _| _ = pen.disc(0.0, 0.0, 0.94, tray.shade(-0.1).lit(-0.1)));
    let (hue, step) = (s.hue, s.random.real(24.0, 34.0));
    s.tiles(Selection::Enlarged, |pen, kind| {
        art::ball(pen.scale(0.8), hsl(hue + step * kind as f32, 0.75, [0.43, 0.58][kind % 2]));
    });
}

/// Bevelled blocks that touch, with embossed signs.
fn blocks(s: &mut Scene) {
    wallpaper(s.screen, s.theme(0.0, 0.5, 0.6), &mut s.random);
    casual_controls(s);
    let rim = s.theme(0.0, 0.4, 0.15);
    s.ground(|pen, _| _ = pen.panel(-0.2, 0.2, rim));
    let (width, lights) = (s.random.real(0.12, 0.3), s.board.game == Lights);
    let looks = [grey(0.45), s.theme(120.0, 0.8, 0.6), s.theme(240.0, 0.7, 0.5)];
    s.tiles(Selection::Outline(WHITE), |pen, kind| {
        art::bevel(pen, width, if lights { looks[kind] } else { color(kind) });
        if !lights {
            pen.scale(0.42).fill(&silhouette(kind), color(kind).shade(-0.15));
        }
    });
}

/// Bare icons, with nothing to mark the cells.
fn icons(s: &mut Scene) {
    wallpaper(s.screen, s.theme(0.0, 0.4, 0.86), &mut s.random);
    casual_controls(s);
    if s.random.chance(0.5) {
        s.frame(0.2).panel(0.0, 0.06, WHITE.alpha(0.8));
    }
    let size = s.random.real(0.62, 0.82);
    let icon = |pen: Pen, kind| {
        let shape = silhouette(kind);
        pen.scale(size).fill(&shape, color(kind)).stroke(&shape, 0.1, color(kind).shade(-0.25));
    };
    s.goals(icon);
    s.tiles(Selection::Enlarged, icon);
}

/// Animals on pale tiles that touch.
fn creatures(s: &mut Scene) {
    s.screen.flood(s.theme(0.0, 0.5, 0.2).lit(0.12));
    casual_controls(s);
    let face = s.theme(150.0, 0.6, 0.88);
    s.tiles(Selection::Tint(color(0)), |pen, kind| {
        pen.flood(face.shade(-0.45)).panel(0.04, 0.08, face.lit(0.05));
        art::creature(pen.scale(0.82), kind);
    });
}

/// Ivory tiles on felt. Each hides its neighbours' sides.
fn mahjong(s: &mut Scene) {
    s.screen.flood(hsl(s.random.pick(&[140.0, 160.0, 215.0, 350.0]), 0.5, 0.24).lit(0.05));
    plain_controls(s, WHITE);
    let (depth, side) = (s.random.real(0.12, 0.26), s.theme(0.0, 0.45, 0.5));
    s.each(|pen, _| {
        pen.shift(1.6 * depth, 1.6 * depth).panel(0.0, 0.2, BLACK.alpha(0.3));
        pen.shift(depth, depth).panel(0.0, 0.2, side);
        pen.shift(depth / 2.0, depth / 2.0).panel(0.0, 0.2, hsl(45.0, 0.3, 0.72));
    });
    s.tiles(Selection::Tint(color(5)), |pen, kind| {
        pen.panel(0.0, 0.18, grey(0.35)).panel(0.04, 0.16, hsl(48.0, 0.55, 0.92).lit(0.04));
        art::mahjong(pen, kind);
    });
}

/// Thick tinted tiles with gaps, over a picture.
fn jade(s: &mut Scene) {
    landscape(s.screen, &mut s.random);
    casual_controls(s);
    let face = hsl(s.random.real(60.0, 200.0), 0.35, 0.86);
    s.tiles(Selection::Tint(color(2)), |pen, kind| {
        pen.panel(0.05, 0.25, face.shade(-0.5));
        let top = pen.inset(0.0, -0.1, 0.91, pen.h - 0.19).panel(0.0, 0.22, face.lit(0.08));
        art::mahjong(top, kind);
    });
}

/// Wooden letter tiles with shadows.
fn letters(s: &mut Scene) {
    wallpaper(s.screen, s.theme(0.0, 0.3, 0.3), &mut s.random);
    plain_controls(s, WHITE);
    let (gap, wood) = (s.random.real(0.04, 0.14), hsl(s.random.real(28.0, 48.0), 0.6, 0.78));
    s.tiles(Selection::Outline(color(0)), |pen, kind| {
        pen.shift(0.07, 0.1).panel(gap, 0.18, BLACK.alpha(0.4));
        let letter = char::from(b'A' + kind as u8).to_string();
        pen.panel(gap, 0.18, wood.lit(0.06)).text(0.0, 0.0, 0.5, &letter, hsl(20.0, 0.5, 0.15));
    });
}

/// Numbered pastel tiles, with a well in each empty cell.
fn numbers(s: &mut Scene) {
    s.screen.flood(s.theme(0.0, 0.35, 0.95));
    plain_controls(s, grey(0.3));
    let (tray, gap) = (s.theme(0.0, 0.14, 0.52), s.random.real(0.07, 0.14));
    s.frame(0.1).panel(0.0, 0.03, tray);
    s.ground(|pen, _| _ = pen.panel(gap, 0.15, tray.shade(0.09)));
    let ringed = s.random.chance(0.3);
    s.tiles(Selection::Outline(grey(0.1)), |pen, kind| {
        pen.panel(gap, 0.15, color(kind).shade(0.33));
        pen.text(0.0, 0.0, 0.33, &(kind + 1).to_string(), grey(0.18));
        if ringed {
            pen.scale(0.76).stroke(&circle(), 0.06, WHITE);
        }
    });
}
