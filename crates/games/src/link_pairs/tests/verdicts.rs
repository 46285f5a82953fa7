//! The solver, against trying every order of moves.

use gridlight_lights::Stopped;

use super::*;

/// Checks the verdict, and tells whether it was to clear the board.
fn agrees(board: &Board) -> bool {
    match board.solve(u64::MAX).unwrap() {
        Verdict::Cleared(plan) => {
            assert!(clears(board, &plan), "{board:?}");
            true
        }
        verdict => {
            assert_eq!(verdict, Verdict::Lost);
            assert!(!is_clearable(board, &mut HashSet::new()), "{board:?}");
            false
        }
    }
}

#[test]
fn the_verdict_is_that_of_exhaustive_search_under_every_gravity() {
    let mut random = Random::new(1);
    for gravity in Gravity::all() {
        let (mut cleared, mut lost_with_moves) = (0, 0);
        for round in 0..2500 {
            let mut board = small_board(gravity, &mut random);
            if round % 3 > 0 {
                board.settle();
            }
            if agrees(&board) {
                cleared += 1;
            } else if board.legal_pairs().count() > 1 {
                lost_with_moves += 1;
            }
        }
        assert!(cleared > 100 && lost_with_moves > 100, "{gravity}: {cleared} {lost_with_moves}");
    }
}

/// Where one move decides the game, a rule that prunes too much would show.
#[test]
fn every_move_of_a_tight_deal_gets_the_right_verdict() {
    for gravity in Gravity::all() {
        let mut losing_moves = 0;
        for seed in 0..40 {
            let deal = Deal { gravity, inside_only: true, ..Deal::new(4 + seed % 3, 4) };
            let (mut board, plan) = deal.draw(&seed.to_string()).unwrap();
            for planned in plan {
                for pair in moves(&board) {
                    let mut after = board.clone();
                    after.link(pair).unwrap();
                    losing_moves += u32::from(!agrees(&after));
                }
                board.link(planned).unwrap();
            }
        }
        assert!(losing_moves > 10, "{gravity}: {losing_moves}");
    }
}

#[test]
fn the_crossed_square_has_no_move_and_no_solution() {
    for gravity in Gravity::all() {
        let crossed = board("12/21", false).with_gravity(gravity);
        assert_eq!(crossed.legal_pairs().count(), 0);
        assert_eq!(crossed.solve(1), Ok(Verdict::Lost));
    }
}

#[test]
fn a_crossed_square_under_a_whole_board_is_proved_lost() {
    for gravity in [Gravity::None, Gravity::Down] {
        let mut cells = Deal::new(14, 10).draw("").unwrap().0.cells().to_vec();
        for (cell, kind) in [(108, 98), (109, 99), (126, 99), (127, 98)] {
            cells.insert(cell, Cell::Tile(kind));
        }
        let board = Board::new(18, 8, &cells, false).unwrap().with_gravity(gravity);
        assert_eq!(board.solve(1_000_000), Ok(Verdict::Lost), "{gravity}");
    }
}

#[test]
fn a_search_that_is_stopped_says_unknown() {
    let (board, plan) = Deal { gravity: Gravity::Down, ..Deal::new(30, 16) }.draw("").unwrap();
    assert_eq!(board.solve(100), Ok(Verdict::Unknown));
    assert_eq!(board.solve_watched(&|_, _| Err(Stopped)), Ok(Verdict::Unknown));
    assert_eq!(board.solve_watched(&|_, _| Ok(())), Ok(Verdict::Cleared(plan)));
}

#[test]
fn an_odd_kind_and_a_cell_off_the_board_are_named() {
    let board = board("117/277", false);
    let message = |error: BoardError| error.to_string();
    assert_eq!(board.solve(1).map_err(message), Err("kind 2 has an odd number of tiles: 1".into()));
    let off = board.cell_at(Point { row: 2, column: 0 }).map_err(message);
    assert_eq!(off, Err("cell 3,1 is off the board, which runs from 1,1 to 2,3".into()));
}

#[test]
fn beams_decide_boards_with_long_lanes_that_depth_first_search_does_not() {
    const STEPS: u64 = 400_000;
    let mut random = Random::new(2);
    let mut by_beams = 0;
    for gravity in [Gravity::Left, Gravity::Right, Gravity::InHorizontal].repeat(5) {
        let board = shuffled_board(gravity, &mut random);
        let (verdict, first) = (board.solve(STEPS).unwrap(), board.search(STEPS));
        match &verdict {
            Verdict::Cleared(plan) => assert!(clears(&board, plan) && first != Verdict::Lost),
            Verdict::Lost => assert!(!matches!(first, Verdict::Cleared(_))),
            Verdict::Unknown => assert_eq!(first, Verdict::Unknown),
        }
        if first == Verdict::Unknown && verdict != Verdict::Unknown {
            by_beams += 1;
            assert_eq!(board.solve(u64::MAX), Ok(verdict));
        }
    }
    assert!(by_beams >= 3, "{by_beams}");
}
