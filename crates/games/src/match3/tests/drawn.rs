//! Single cases on drawn boards, most of them faults that other programs have shipped.

use super::*;

fn board(drawing: &str) -> Board {
    let rows: Vec<_> = drawing.split('/').collect();
    let tiles: Vec<_> = rows.concat().bytes().map(|digit| digit - b'0').collect();
    Board::new(rows[0].len() as u32, rows.len() as u32, &tiles).unwrap()
}

fn table(drawing: &str) -> Table {
    Table { board: board(drawing), kinds: KINDS, random: Random::new(0) }
}

#[test]
fn lines_on_the_last_row_and_column_clear_and_share_their_corner() {
    let mut corner = board("2341/3421/4111");
    assert_eq!(corner.clear_lines(), 5);
    assert_eq!(corner, board("2340/3420/4000"));
}

#[test]
fn a_long_tail_clears_with_its_line() {
    let mut tee = board("11111/23132/32123/23132");
    assert_eq!(tee.clear_lines(), 8);
    assert_eq!(tee, board("00000/23032/32023/23032"));
}

#[test]
fn a_line_does_not_run_on_into_the_next_row() {
    assert_eq!(board("23232323211/13232323232").clear_lines(), 0);
}

#[test]
fn a_swap_without_a_line_swaps_back_and_draws_nothing() {
    let mut table = table("1123/4516");
    let (before, mut events) = (table.clone(), Vec::new());
    assert_eq!(table.swap(swap_of(&before.board, (4, 5)), &mut events), 0);
    assert_eq!(table, before);
    assert_eq!(events, [Event::Swapped { from: 4, to: 5 }, Event::SwappedBack { from: 4, to: 5 }]);
}

#[test]
fn a_reshuffle_moves_the_same_tiles() {
    let mut table = table("1234/3412/1234/3412");
    let (before, mut events) = (Plain::of(&table.board), Vec::new());
    assert!(!before.is_playable());
    table.reshuffle(&mut events);
    assert!(Plain::of(&table.board).is_playable());
    let [Event::Reshuffled { moves, tiles }] = &events[..] else {
        panic!("{events:?}");
    };
    let mut sources: Vec<_> = moves.iter().map(|slide| slide.from).collect();
    sources.sort();
    assert!(sources.into_iter().eq(0..16));
    assert!(
        moves.iter().all(|slide| before.tiles[slide.from as usize] == tiles[slide.to as usize])
    );
}

#[test]
fn a_reshuffle_of_tiles_that_can_never_line_up_ends_in_a_new_deal() {
    let mut table = table("1234/5678");
    table.reshuffle(&mut ());
    assert!(Plain::of(&table.board).is_playable());
}
