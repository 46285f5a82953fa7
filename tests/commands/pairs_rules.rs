//! Link Pairs the slow way, to follow the moves that the command prints.

type Cell = (i32, i32);

pub struct Table<'a> {
    rows: Vec<Vec<&'a str>>,
    inside: bool,
    gravity: &'a str,
}

impl<'a> Table<'a> {
    pub fn new(board: &'a str, inside: bool, gravity: &'a str) -> Self {
        let rows = board.trim().split(['\n', '/']).map(|row| row.split(' ').collect()).collect();
        Self { rows, inside, gravity }
    }

    pub fn is_clear(&self) -> bool {
        self.cells().all(|cell| !self.has_tile(cell))
    }

    /// Makes the move `R,C R,C`, which must be legal.
    pub fn play(&mut self, line: &str) {
        let numbers: Vec<i32> = line.split([' ', ',']).map(|word| word.parse().unwrap()).collect();
        let [from, to] = [(numbers[0], numbers[1]), (numbers[2], numbers[3])];
        assert!(from != to && self.has_tile(from) && self.at(from) == self.at(to), "{line}");
        assert!(self.links(from, to, 3), "{line}");
        self.set(from, "0");
        self.set(to, "0");
        while let Some(cell) = self.cells().find(|&cell| self.can_slide(cell)) {
            self.set(self.downhill(cell), self.at(cell));
            self.set(cell, "0");
        }
    }

    fn size(&self) -> Cell {
        (self.rows.len() as i32, self.rows[0].len() as i32)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (height, width) = self.size();
        (1..=height).flat_map(move |row| (1..=width).map(move |column| (row, column)))
    }

    fn at(&self, (row, column): Cell) -> &'a str {
        let (height, width) = self.size();
        match row.min(column).min(height + 1 - row).min(width + 1 - column) {
            1.. => self.rows[row as usize - 1][column as usize - 1],
            0 if !self.inside => "0",
            _ => "#",
        }
    }

    fn set(&mut self, (row, column): Cell, word: &'a str) {
        self.rows[row as usize - 1][column as usize - 1] = word;
    }

    fn has_tile(&self, cell: Cell) -> bool {
        !["0", "#"].contains(&self.at(cell))
    }

    fn links(&self, from: Cell, to: Cell, segments: u32) -> bool {
        let reaches = |(down, right): Cell| {
            let ray = (1..).map(|steps| (from.0 + steps * down, from.1 + steps * right));
            let mut open = ray.take_while(|&cell| cell == to || self.at(cell) == "0");
            open.any(|cell| cell == to || self.links(cell, to, segments - 1))
        };
        segments > 0 && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(reaches)
    }

    /// The next cell in the direction of gravity, or the same one at the end of a line or a half.
    fn downhill(&self, (row, column): Cell) -> Cell {
        let along = |place: i32, len: i32| {
            let half = (len + 1) / 2;
            let (first, last) = if place <= half { (1, half) } else { (half + 1, len) };
            let inwards = if place <= half { 1 } else { -1 };
            match self.gravity {
                "none" => place,
                "down" | "right" => (place + 1).min(len),
                "up" | "left" => (place - 1).max(1),
                "in-vertical" | "in-horizontal" => (place + inwards).clamp(first, last),
                _ => (place - inwards).clamp(first, last),
            }
        };
        match self.gravity {
            "down" | "up" | "in-vertical" | "out-vertical" => (along(row, self.size().0), column),
            _ => (row, along(column, self.size().1)),
        }
    }

    fn can_slide(&self, cell: Cell) -> bool {
        self.has_tile(cell) && self.at(self.downhill(cell)) == "0"
    }
}
