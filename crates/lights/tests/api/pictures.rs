//! Tests pictures of giant solutions against chasing the lights cell by cell, and their symmetry
//! against brute force.

use std::ops::Range;

use gridlight_lights::{Grid, Picture, Size, Stage, Stopped, Unwatched, Window, WindowError};
use rand_pcg::{Pcg64, rand_core::Rng};

use crate::oracle;

fn picture(width: usize, height: usize) -> Picture {
    Picture::new(Size::new(width, height).unwrap(), &Unwatched).unwrap()
}

/// The whole board, chased cell by cell from the picture's first row. It must be a solution.
fn chased(picture: &Picture) -> Grid {
    let whole = Window::whole(picture.size(), 1).unwrap();
    let first_row = picture.rows(whole, &Unwatched).next().unwrap().unwrap();
    let (presses, lights) = oracle::chase(&Grid::lit(picture.size()), |cell| first_row.get(cell));
    assert_eq!(lights.count(), 0, "{}", picture.size());
    presses
}

fn check(picture: &Picture, board: &Grid, rows: Range<usize>, columns: Range<usize>, step: usize) {
    let is_sampled = |cell: &usize| (cell + 1).is_multiple_of(step);
    let expected = rows.clone().filter(is_sampled).map(|row| {
        let sampled = columns.clone().filter(is_sampled);
        sampled.map(|column| board.get(row, column)).collect()
    });
    let expected: Vec<gridlight_lights::Bits> = expected.collect();
    match Window::new(board.size(), rows, columns, step) {
        Ok(window) => {
            let drawn: Result<Vec<_>, _> = picture.rows(window, &Unwatched).collect();
            assert!(drawn == Ok(expected), "{window:?}");
        }
        Err(error) => {
            assert_eq!(error, WindowError::Empty(step));
            assert!(expected.iter().all(|row| row.is_empty()));
        }
    }
}

#[test]
fn windows_and_overviews_equal_a_plain_chase() {
    let mut random = Pcg64::new(3, 0);
    let mut span = |len: usize| {
        let [a, b] = [(); 2].map(|()| random.next_u64() as usize % len);
        a.min(b)..a.max(b) + 1
    };
    let squares = [1, 2, 3, 4, 5, 63, 64, 65, 127, 128, 191, 300, 513].map(|side| (side, side));
    let oblongs = [(1, 200), (200, 1), (5, 700), (700, 9), (129, 257), (2111, 130)];
    // The last is taller than the rows that one pair of jumps serves.
    for (width, height) in squares.into_iter().chain(oblongs).chain([(11, 70_001)]) {
        let picture = picture(width, height);
        let board = chased(&picture);
        let is_counted = height <= 32_768;
        assert_eq!(picture.count_presses(), is_counted.then(|| board.count()));
        for step in (0..10).map(|power| 1 << power) {
            check(&picture, &board, 0..height, 0..width, step);
            for _ in 0..4 {
                check(&picture, &board, span(height), span(width), step);
            }
        }
    }
}

fn symmetries(grid: &Grid) -> usize {
    let (width, height) = (grid.size().width(), grid.size().height());
    let image = |moves: usize| {
        Grid::from_fn(grid.size(), |row, column| {
            let row = [row, height - 1 - row][moves & 1];
            let column = [column, width - 1 - column][moves >> 1 & 1];
            let (row, column) = [(row, column), (column, row)][moves >> 2];
            grid.get(row, column)
        })
    };
    let moves = if width == height { 0..8 } else { 0..4 };
    moves.filter(|&moves| image(moves) == *grid).count()
}

#[test]
fn no_solution_has_more_symmetries_than_the_picture() {
    let small = (1..=9).flat_map(|width| (1..=17).map(move |height| (width, height)));
    for (width, height) in small.chain([(11, 11), (14, 14)]) {
        let picture = picture(width, height);
        let solutions = oracle::all_solutions(&Grid::lit(picture.size()));
        assert_eq!(solutions.len(), 1 << picture.nullity());
        assert_eq!(
            Some(symmetries(&chased(&picture))),
            solutions.iter().map(symmetries).max(),
            "{width}x{height}"
        );
    }
    assert_eq!(symmetries(&chased(&picture(5, 5))), 2);
}

#[test]
fn large_boards_with_several_solutions_get_a_mirror() {
    for (width, height) in [(2004, 2004), (2099, 14)] {
        let picture = picture(width, height);
        assert!(picture.nullity() > 0);
        assert!(symmetries(&chased(&picture)) >= 2, "{width}x{height}");
    }
}

#[test]
fn bad_windows_name_their_fault() {
    let size = Size::new(9, 5).unwrap();
    assert_eq!(Window::whole(size, 0), Err(WindowError::Step));
    assert_eq!(Window::whole(size, 3), Err(WindowError::Step));
    assert_eq!(Window::whole(size, 8), Err(WindowError::Empty(8)));
    assert_eq!(Window::new(size, 0..6, 0..1, 1), Err(WindowError::OffBoard(size)));
}

#[test]
fn a_watcher_stops_the_drawing() {
    let picture = picture(10, 10);
    let halfway = |_: Stage, share: f64| if share < 0.5 { Ok(()) } else { Err(Stopped) };
    let rows = picture.rows(Window::whole(picture.size(), 1).unwrap(), &halfway);
    let drawn: Vec<bool> = rows.map(|row| row.is_ok()).collect();
    assert_eq!(drawn, [true, true, true, true, true, false]);
}
