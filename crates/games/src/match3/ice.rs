//! Ice under the tiles. It never moves, and loses a layer whenever the tile on it clears.

use super::cells::Cells;

pub const MAX_LAYERS: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ice {
    /// The cells with at least one layer.
    pub cells: Cells,
    thick: Cells,
}

impl Ice {
    pub fn lay(&mut self, cell: Cells, layers: u8) {
        self.cells |= cell.only_if(layers > 0);
        self.thick |= cell.only_if(layers > 1);
    }

    pub fn layers_at(self, cell: Cells) -> u8 {
        u8::from(self.cells.meets(cell)) + u8::from(self.thick.meets(cell))
    }

    pub fn layers(self) -> u32 {
        self.cells.size() + self.thick.size()
    }

    /// Returns the cells that lost a layer.
    pub fn crack(&mut self, cleared: Cells) -> Cells {
        let cracked = self.cells & cleared;
        *self = Self { cells: (self.cells & !cleared) | self.thick, thick: self.thick & !cleared };
        cracked
    }
}
