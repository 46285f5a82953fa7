//! Gravity, against moving tiles one cell at a time.

use super::*;

/// The cell that a tile would step to, unless that is off the board or in the other half.
fn next_cell(board: &Board, cell: u32) -> Option<u32> {
    let Point { row, column } = board.point_of(cell);
    let is_top = |row: i32| 2 * row < board.height() as i32;
    let is_left = |column: i32| 2 * column < board.width() as i32;
    let inward = |is_first: bool| if is_first { 1 } else { -1 };
    let (down, right, has_halves) = match board.gravity() {
        Gravity::None => return None,
        Gravity::Down => (1, 0, false),
        Gravity::Up => (-1, 0, false),
        Gravity::Left => (0, -1, false),
        Gravity::Right => (0, 1, false),
        Gravity::InVertical => (inward(is_top(row)), 0, true),
        Gravity::OutVertical => (-inward(is_top(row)), 0, true),
        Gravity::InHorizontal => (0, inward(is_left(column)), true),
        Gravity::OutHorizontal => (0, -inward(is_left(column)), true),
    };
    let next = Point { row: row + down, column: column + right };
    let crosses = is_top(row) != is_top(next.row) || is_left(column) != is_left(next.column);
    board.cell_at(next).ok().filter(|_| !(has_halves && crosses))
}

fn creep(board: &Board, cells: &mut [Cell]) {
    for _ in 0..cells.len() {
        for cell in 0..cells.len() {
            if let (Cell::Tile(_), Some(next)) = (cells[cell], next_cell(board, cell as u32))
                && cells[next as usize] == Cell::Empty
            {
                cells.swap(cell, next as usize);
            }
        }
    }
}

#[test]
fn tiles_slide_as_far_as_they_can_and_the_slides_say_where() {
    let mut random = Random::new(1);
    for gravity in Gravity::all() {
        let mut slid = 0;
        for _ in 0..100 {
            let mut board = small_board(gravity, &mut random);
            while let Some(&pair) = moves(&board).first() {
                let mut legal: Vec<_> = board.legal_pairs().collect();
                legal.sort_unstable();
                assert_eq!(legal, moves(&board));
                let mut expected = board.cells().to_vec();
                pair.into_iter().for_each(|cell| expected[cell as usize] = Cell::Empty);
                let (before, mut shown) = (expected.clone(), expected.clone());
                creep(&board, &mut expected);
                let slides = board.link(pair).unwrap().slides;
                assert_eq!(board.cells(), expected);
                slides.iter().for_each(|slide| shown[slide.from as usize] = Cell::Empty);
                slides
                    .iter()
                    .for_each(|slide| shown[slide.to as usize] = before[slide.from as usize]);
                assert_eq!(shown, expected);
                slid += slides.len();
            }
        }
        assert_eq!(slid == 0, gravity == Gravity::None);
    }
}

#[test]
fn a_middle_row_belongs_to_the_first_half() {
    let mut column = board("2/0/1/1/2", true).with_gravity(Gravity::InVertical);
    column.link([2, 3]).unwrap();
    assert_eq!(column.cells(), [0, 0, 2, 2, 0].map(Cell::from));
}

#[test]
fn a_gravity_has_one_name_everywhere() {
    for gravity in Gravity::all() {
        assert_eq!(serde_json::json!(gravity), gravity.name());
        assert_eq!(gravity.name().to_uppercase().replace('-', "_").parse(), Ok(gravity));
    }
    let error = "sideways".parse::<Gravity>().unwrap_err().to_string();
    assert!(error.contains("`sideways`") && error.contains("out-horizontal"), "{error}");
}
