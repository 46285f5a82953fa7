//! Decides whether what was read is a board at all, and ranks it against readings of the same
//! picture on other lattices.

use super::Board;
use crate::lattice::{CellRect, Place};
use crate::{Content, Game};

/// A board whose kinds score below this is none.
const MIN_SCORE: f32 = -6.0;

impl Board {
    /// Rules out text, menus, wallpapers and chance likenesses in a picture of this size.
    pub fn is_plausible(&self, picture: [f32; 2]) -> bool {
        let (cells, tiles, doubtful) =
            (self.reading.cells.len(), self.tiles().count(), self.doubtful());
        let kinds = self.tiles().filter_map(|place| self.kind(place)).max().unwrap_or(0);
        let is_solid = 2 * tiles >= cells && self.reading.columns.min(self.reading.rows) >= 3;
        let suits_game = match self.reading.game {
            Game::Lights => is_solid,
            Game::Match3 => is_solid && tiles >= 12 && kinds >= 3,
            Game::Pairs => {
                tiles >= 4
                    && kinds >= 2
                    && !self.has_each_kind_in_a_line()
                    && (is_solid || self.pitch() >= 18.0)
            }
        };
        // Parts of buttons and of large letters look alike too, but no outline separates them.
        let are_separate = self.outlined > 0.5;
        // The fewer the tiles, the likelier it is that they look alike by chance.
        let significance = self.twin_ratio.ln() * (tiles as f32).sqrt();
        let is_significant =
            significance > if tiles == cells && 8 * doubtful <= cells { 2.0 } else { 3.5 };
        let most_doubtful = 8 + tiles / if self.reading.game == Game::Pairs { 2 } else { 3 };
        let is_sorted = self.score > MIN_SCORE && doubtful < most_doubtful;
        let is_wallpaper = self.runs_off_picture(picture) && self.is_regular();
        suits_game && are_separate && is_significant && is_sorted && !is_wallpaper
    }

    /// Whether another lattice is unlikely to do better.
    pub fn is_sure(&self) -> bool {
        self.score > 2.0 && self.doubtful() == 0 && self.oversplitting() < 2.0
    }

    /// A score to rank boards by, on a logarithmic scale. It favours many tiles, large tiles and
    /// clear kinds.
    pub fn rank_score(&self) -> f32 {
        let size = (self.tiles().count() as f32 * self.pitch()).ln();
        size + 0.3 * self.score.min(8.0) - 1.5 * self.oversplitting() - f32::from(self.is_regular())
    }

    fn block(&self) -> CellRect {
        CellRect::of_size([self.reading.columns, self.reading.rows])
    }

    fn content(&self, place: Place) -> Option<Content> {
        self.block().index(place).map(|index| self.reading.cells[index].content)
    }

    fn kind(&self, place: Place) -> Option<u32> {
        if let Some(Content::Kind(kind)) = self.content(place) { Some(kind) } else { None }
    }

    fn tiles(&self) -> impl Iterator<Item = Place> {
        self.block().places().filter(|&place| self.kind(place).is_some())
    }

    fn doubtful(&self) -> usize {
        self.reading.cells.iter().filter(|cell| cell.is_doubtful()).count()
    }

    /// The side of a cell, in pixels.
    fn pitch(&self) -> f32 {
        let [_, _, width, height] = self.reading.corners.bounds();
        (width * height / self.reading.cells.len() as f32).sqrt()
    }

    /// Whether the kinds repeat every few cells, as in a wallpaper. Lamps often do along one axis.
    fn is_regular(&self) -> bool {
        let repeats = |[across, down]: [i32; 2]| {
            let agrees =
                |[x, y]: Place| Some(self.kind([x, y])? == self.kind([x + across, y + down])?);
            let agreements: Vec<bool> = self.tiles().filter_map(agrees).collect();
            let same = agreements.iter().filter(|&&agrees| agrees).count();
            agreements.len() >= 8 && 20 * same >= 19 * agreements.len()
        };
        let [across, down] = [[1, 0], [0, 1]]
            .map(|unit| (2..=4).any(|cells| repeats(unit.map(|step| step * cells))));
        if self.reading.game == Game::Lights { across && down } else { across || down }
    }

    /// Whether each kind keeps to one row or one column, as the ends of a menu's buttons do.
    fn has_each_kind_in_a_line(&self) -> bool {
        let is_in_line =
            |a: Place, b: Place| a[0] == b[0] || a[1] == b[1] || self.kind(a) != self.kind(b);
        self.tiles().all(|a| self.tiles().all(|b| is_in_line(a, b)))
    }

    /// Whether the picture's edge cuts through the cells that would come next, on at least three
    /// sides. A picture that is cropped to the board has next to no room there at all.
    fn runs_off_picture(&self, picture: [f32; 2]) -> bool {
        let (bounds, size) = (self.reading.corners.bounds(), self.block().size());
        let margins = [0, 1].map(|axis| {
            let (start, length) = (bounds[axis], bounds[axis + 2]);
            [start, picture[axis] - start - length]
                .map(|pixels| pixels * size[axis] as f32 / length)
        });
        let margins = margins.as_flattened();
        margins.iter().filter(|&&cells| cells < 1.2).count() >= 3
            && margins.iter().any(|&cells| cells > 0.35)
    }

    /// The evidence that each tile was read as several cells, which is that the kinds change only
    /// at every second or third boundary.
    fn oversplitting(&self) -> f32 {
        let along = |axis: usize| {
            let changes_after = |&place: &Place| {
                let next = [place[0] + i32::from(axis == 0), place[1] + i32::from(axis == 1)];
                self.block().contains(next) && self.content(next) != self.content(place)
            };
            let boundaries: Vec<i32> =
                self.block().places().filter(changes_after).map(|place| place[axis] + 1).collect();
            let is_stepped = [2, 3].iter().any(|step| boundaries.iter().all(|at| at % step == 0));
            if is_stepped { (0.5 * boundaries.len() as f32).min(3.0) } else { 0.0 }
        };
        along(0) + along(1)
    }
}
