//! The layout of a mockup's screen, and [`Scene`], with the drawing steps that all styles share.

use crate::pen::{Color, Pen, WHITE, hsl};
use crate::{Board, Game, Random, Style};

#[derive(Clone, Copy)]
pub enum Screen {
    Whole((u32, u32)),
    /// The board and a narrow margin.
    Cropped,
}

impl Screen {
    pub const PHONES: [(u32, u32); 5] =
        [(390, 844), (540, 1170), (720, 1600), (750, 1334), (1080, 2340)];
    pub const DESKTOPS: [(u32, u32); 5] =
        [(800, 600), (1024, 768), (1280, 720), (1366, 768), (1920, 1080)];

    pub fn choose(random: &mut Random) -> Self {
        match random.int(0, 4) {
            0 | 1 => Self::Whole(random.pick(&Self::PHONES)),
            2 | 3 => Self::Whole(random.pick(&Self::DESKTOPS)),
            _ => Self::Cropped,
        }
    }

    pub fn is_tall(self) -> bool {
        matches!(self, Self::Whole((width, height)) if height > width)
    }
}

/// The screen's size and the board's lattice, in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: (u32, u32),
    cropped: bool,
    origin: [f32; 2],
    pitch: [f32; 2],
}

impl Layout {
    pub fn new(style: &Style, board: &Board, screen: Screen, random: &mut Random) -> Self {
        let aspect = random.real(style.aspect.0, style.aspect.1);
        // The board's extent, in widths of a cell.
        let (across, down) = (board.width as f32, board.height as f32 * aspect);
        let least = 20.0 / aspect.min(1.0);
        let (size, pitch, offset) = if let Screen::Whole(size) = screen {
            let (width, height) = (size.0 as f32, size.1 as f32);
            let (room, smallest) = if screen.is_tall() { (0.95, 0.85) } else { (0.78, 0.6) };
            let fit = (room * width / across).min(0.65 * height / down);
            let pitch = (fit * random.real(smallest, 1.0)).max(least.min(fit));
            let sideways = if screen.is_tall() { 0.0 } else { random.real(-0.03, 0.08) };
            (size, pitch, [sideways * width, random.real(0.01, 0.03) * height])
        } else {
            let pitch = random.real(least, 72.0);
            let side = |cells: f32| (pitch * cells) as u32 + 4;
            let margin = random.real(0.0, 1.2);
            ((side(across + margin), side(down + margin)), pitch, [0.0; 2])
        };
        let origin = [
            (size.0 as f32 - across * pitch) / 2.0 + offset[0],
            (size.1 as f32 - down * pitch) / 2.0 + offset[1],
        ];
        let cropped = matches!(screen, Screen::Cropped);
        Self { size, cropped, origin, pitch: [pitch, pitch * aspect] }
    }

    /// The pixel at a column and a row, counted from the board's top left corner.
    pub fn point(&self, column: f32, row: f32) -> [f32; 2] {
        [self.origin[0] + column * self.pitch[0], self.origin[1] + row * self.pitch[1]]
    }
}

/// How a style shows the selected tile.
#[derive(Clone, Copy)]
pub enum Selection {
    Outline(Color),
    Tint(Color),
    Enlarged,
}

/// The strips of a whole screen that lie outside the board, from top to bottom.
#[derive(Clone, Copy)]
pub struct Bars<'a> {
    pub tall: bool,
    pub system: Pen<'a>,
    pub header: Pen<'a>,
    pub footer: Pen<'a>,
}

/// What a style draws with.
pub struct Scene<'a> {
    pub screen: Pen<'a>,
    /// `None` in a cropped picture.
    pub bars: Option<Bars<'a>>,
    pub random: Random,
    /// The theme's main hue.
    pub hue: f32,
    pub board: &'a Board,
    layout: Layout,
    /// Which of the style's pictures each look or kind gets.
    pictures: Vec<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(
        screen: Pen<'a>,
        style: &Style,
        board: &'a Board,
        layout: Layout,
        mut random: Random,
    ) -> Self {
        let mut pictures: Vec<_> = (0..style.kinds_in(board.game)).collect();
        if board.game != Game::Lights {
            random.shuffle(&mut pictures);
            // Kinds count from 1.
            pictures.insert(0, 0);
        }
        let (w, h, tall) = (screen.w, screen.h, screen.h > screen.w);
        let strip = |y: f32, width, height: f32| screen.inset(0.0, y * h, width, height * h);
        let bars = (!layout.cropped).then(|| Bars {
            tall,
            system: strip(-0.96, w, 0.04),
            header: strip(-0.81, 0.94, 0.07),
            footer: strip(random.real(0.85, 0.91), 0.9, 0.07),
        });
        Self { screen, bars, hue: random.real(0.0, 360.0), random, board, layout, pictures }
    }

    /// A colour whose hue is some degrees from the theme's.
    pub fn theme(&self, degrees: f32, saturation: f32, lightness: f32) -> Color {
        hsl(self.hue + degrees, saturation, lightness)
    }

    /// A pen for a rectangle that is given in cells.
    fn region(&self, column: f32, row: f32, columns: f32, rows: f32) -> Pen<'a> {
        let Layout { size: (width, height), pitch, .. } = self.layout;
        let [x, y] = self.layout.point(column + columns / 2.0, row + rows / 2.0);
        let pixels = self.screen.at(-self.screen.w, -self.screen.h, 2.0 / width.min(height) as f32);
        pixels.inset(x, y, columns * pitch[0] / 2.0, rows * pitch[1] / 2.0)
    }

    /// A pen for the board, with a margin that is given in cells.
    pub fn frame(&self, margin: f32) -> Pen<'a> {
        let (columns, rows) = (self.board.width as f32, self.board.height as f32);
        self.region(-margin, -margin, columns + 2.0 * margin, rows + 2.0 * margin)
    }

    fn cell(&self, i: usize) -> Pen<'a> {
        self.region((i % self.board.width) as f32, (i / self.board.width) as f32, 1.0, 1.0)
    }

    /// Draws under each cell but the holes, and says whether a chessboard's would be dark there.
    pub fn ground(&self, mut draw: impl FnMut(Pen, bool)) {
        for (i, cell) in self.board.cells.iter().enumerate() {
            if cell.is_some() || self.board.game == Game::Pairs {
                draw(self.cell(i), (i % self.board.width + i / self.board.width) % 2 == 1);
            }
        }
    }

    /// Draws each lamp or tile, given the number of its picture.
    pub fn each(&self, draw: impl Fn(Pen, usize)) {
        for (i, cell) in self.board.cells.iter().enumerate() {
            cell.inspect(|&value| draw(self.cell(i), self.pictures[usize::from(value)]));
        }
    }

    /// Like [`Scene::each`], but sometimes a tile is selected.
    pub fn tiles(&mut self, selection: Selection, draw: impl Fn(Pen, usize)) {
        self.each(&draw);
        let i = self.random.pick(&self.board.occupied());
        if self.board.game == Game::Lights || self.random.chance(0.65) {
            return;
        }
        let (pen, kind) = (self.cell(i), self.board.cells[i].map_or(0, usize::from));
        match selection {
            Selection::Outline(color) => _ = pen.stroke(&pen.outline(0.06, 0.15), 0.14, color),
            Selection::Tint(color) => _ = pen.panel(0.04, 0.15, color.alpha(0.3)),
            Selection::Enlarged => draw(pen.scale(1.16), self.pictures[kind]),
        }
    }

    /// Shows a few tiles in the header, as the level's goals.
    pub fn goals(&mut self, draw: impl Fn(Pen, usize)) {
        let Some(Bars { header, .. }) = self.bars else { return };
        let panel = header.inset(0.0, 0.0, header.w / 3.0, 1.0);
        panel.panel(0.0, 0.3, self.theme(0.0, 0.4, 0.3));
        for (goal, &picture) in panel.columns(self.random.int(2, 3)).zip(&self.pictures[1..]) {
            draw(goal.at(0.0, -0.25, 0.7), picture);
            goal.text(0.0, 0.7, 0.2, &self.random.int(5, 60).to_string(), WHITE);
        }
    }
}
