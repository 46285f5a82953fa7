//! Clearing and falling with no refill, on a plain grid of any size and any kinds.

/// Clears every line of three or more at once, lets the tiles fall, and repeats until nothing
/// changes. Returns how many tiles each round cleared.
///
/// Rows run from the top, and 0 is an empty cell. `None` is a hole, as is a cell that a short row
/// lacks: tiles fall through it, and no line crosses it.
///
/// ```
/// let mut rows = [[7, 0, 0], [5, 5, 5]].map(|row| row.map(Some).to_vec());
/// assert_eq!(gridlight_games::match3::settle(&mut rows), [3]);
/// assert_eq!(rows[1], [Some(7), Some(0), Some(0)]);
/// ```
pub fn settle(rows: &mut [Vec<Option<u32>>]) -> Vec<usize> {
    let mut rounds = Vec::new();
    loop {
        let cleared = clear_lines(rows);
        let fell = fall(rows);
        if cleared > 0 {
            rounds.push(cleared);
        } else if !fell {
            return rounds;
        }
    }
}

/// The first step of [`settle`]: empties every line at once, and returns how many tiles that was.
pub fn clear_lines(rows: &mut [Vec<Option<u32>>]) -> usize {
    let lined = in_lines(rows);
    for &(row, column) in &lined {
        rows[row][column] = Some(0);
    }
    lined.len()
}

fn cell(rows: &[Vec<Option<u32>>], (row, column): (usize, usize)) -> Option<u32> {
    *rows.get(row)?.get(column)?
}

/// The row and column of each tile that lies in a line, once.
fn in_lines(rows: &[Vec<Option<u32>>]) -> Vec<(usize, usize)> {
    let mut lined = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        for (column, &kind) in cells.iter().enumerate().filter(|(_, kind)| **kind > Some(0)) {
            for (down, right) in [(0, 1), (1, 0)] {
                let three = [0, 1, 2].map(|step| (row + step * down, column + step * right));
                if three.iter().all(|&place| cell(rows, place) == kind) {
                    lined.extend(three);
                }
            }
        }
    }
    lined.sort_unstable();
    lined.dedup();
    lined
}

/// Returns whether any tile moved.
fn fall(rows: &mut [Vec<Option<u32>>]) -> bool {
    let mut moved = false;
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let upwards = (0..rows.len()).rev();
        let open: Vec<_> = upwards.filter(|&row| cell(rows, (row, column)).is_some()).collect();
        let mut landed = 0;
        for &row in &open {
            if rows[row][column] != Some(0) {
                rows[open[landed]][column] = rows[row][column].replace(0);
                moved |= open[landed] != row;
                landed += 1;
            }
        }
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// Counts equal tiles outwards from each cell, and drops tiles one step at a time.
    fn slowly(mut rows: Vec<Vec<Option<u32>>>) -> Vec<Vec<Option<u32>>> {
        let before = rows.clone();
        let places = || (0..before.len()).flat_map(|r| (0..before[0].len()).map(move |c| (r, c)));
        for (row, column) in places().filter(|&place| cell(&before, place).is_some()) {
            let run = |down: isize, right: isize| {
                let at =
                    |n| (row.wrapping_add_signed(n * down), column.wrapping_add_signed(n * right));
                (1..).take_while(|&n| cell(&before, at(n)) == before[row][column]).count()
            };
            if run(0, 1) + run(0, -1) >= 2 || run(1, 0) + run(-1, 0) >= 2 {
                rows[row][column] = Some(0);
            }
        }
        for (row, column) in before.iter().flat_map(|_| places()) {
            let below = (row + 1..rows.len()).find(|&below| rows[below][column].is_some());
            if let (Some(below), Some(_)) = (below, rows[row][column])
                && rows[below][column] == Some(0)
            {
                rows[below][column] = rows[row][column].replace(0);
            }
        }
        if rows == before { rows } else { slowly(rows) }
    }

    #[test]
    fn agrees_with_the_slow_rule_on_boards_with_gaps_and_holes() {
        let mut random = Random::new(1);
        for _ in 0..2000 {
            let (width, height) = (1 + random.below(8), 1 + random.below(8));
            let mut draw = |_| {
                [None, Some(0), Some(1), Some(1), Some(1), Some(2), Some(2)]
                    [random.below(7) as usize]
            };
            let mut rows: Vec<Vec<_>> =
                (0..height).map(|_| (0..width).map(&mut draw).collect()).collect();
            let expected = slowly(rows.clone());
            settle(&mut rows);
            assert_eq!(rows, expected);
        }
    }
}
