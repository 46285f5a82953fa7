//! Deals, shuffles and hints, checked by playing them.

mod paths;

use super::space::pairs_among;
use super::*;

const SIZES: [(u32, u32); 8] =
    [(2, 2), (3, 2), (2, 32), (6, 4), (6, 10), (18, 8), (24, 12), (30, 16)];

fn board(drawing: &str, inside_only: bool) -> Board {
    let rows: Vec<_> = drawing.split('/').collect();
    let tiles: Vec<_> = rows.concat().bytes().map(|digit| digit - b'0').collect();
    Board::new(rows[0].len() as u32, rows.len() as u32, &tiles, inside_only).unwrap()
}

fn shapes(sizes: &[(u32, u32)]) -> impl Iterator<Item = Shape> {
    let both =
        |&(width, height)| [false, true].map(|inside_only| Shape { width, height, inside_only });
    sizes.iter().flat_map(both)
}

fn moves(board: &Board) -> Vec<Pair> {
    let kinds = board.cells_by_kind();
    let pairs = kinds.iter().flat_map(|cells| pairs_among(cells));
    pairs.filter(|&pair| board.judge(pair).is_ok()).collect()
}

/// Tries every order of moves.
fn is_clearable(board: &Board) -> bool {
    board.pairs_left() == 0
        || moves(board).into_iter().any(|pair| {
            let mut after = board.clone();
            after.remove(pair);
            is_clearable(&after)
        })
}

fn link_at_random(game: &mut LinkPairs, count: u32, random: &mut Random) {
    for _ in 0..count {
        let mut moves = moves(&game.board);
        random.shuffle(&mut moves);
        let Some(&pair) = moves.first() else { return };
        game.link(pair).unwrap();
    }
}

fn hints_clear(mut game: LinkPairs) -> bool {
    while let Some(Event::Hint { from, to, clearable: true, .. }) = game.hint() {
        game.link([from, to]).unwrap();
    }
    game.status() == Status::Won
}

#[test]
fn hints_alone_clear_every_deal() {
    let mut random = Random::new(1);
    for shape in shapes(&SIZES) {
        for _ in 0..5 {
            assert!(hints_clear(LinkPairs::new(deal::deal(shape, &mut random))), "{shape:?}");
        }
    }
}

#[test]
fn a_deal_has_four_of_a_kind_until_the_kinds_run_out() {
    let counts = |width, height| {
        let board = deal::deal(Shape { width, height, inside_only: false }, &mut Random::new(2));
        let mut counts: Vec<_> =
            board.cells_by_kind().iter().map(Vec::len).filter(|&count| count > 0).collect();
        counts.sort();
        counts
    };
    assert_eq!(counts(3, 2), [2, 4]);
    assert_eq!(counts(6, 10), [4; 15]);
    assert_eq!(counts(18, 8), [4; 36]);
    assert_eq!(counts(24, 12), [8; 36]);
    assert_eq!(counts(30, 16), [&[12; 12][..], &[14; 24]].concat());
}

#[test]
fn deals_have_no_more_equal_neighbours_than_chance_within_a_fifth() {
    let mut random = Random::new(3);
    for shape in shapes(&[(6, 4), (6, 10), (18, 8)]) {
        let (mut equal, mut by_chance) = (0.0, 0.0);
        for _ in 0..100 {
            let board = deal::deal(shape, &mut random);
            let kinds = board.cells_by_kind();
            let twins = kinds.iter().flat_map(|cells| pairs_among(cells));
            equal += twins.filter(|&pair| board.space.are_neighbours(pair)).count() as f64;
            let cells = shape.width * shape.height;
            by_chance +=
                f64::from(3 * (2 * cells - shape.width - shape.height)) / f64::from(cells - 1);
        }
        assert!(equal < 1.2 * by_chance, "{shape:?}: {equal} against {by_chance}");
    }
}

#[test]
fn a_shuffle_in_mid_game_moves_the_same_tiles_and_can_be_cleared() {
    let mut random = Random::new(4);
    for shape in shapes(&SIZES) {
        let mut game = LinkPairs::new(deal::deal(shape, &mut random));
        link_at_random(&mut game, random.below(shape.width * shape.height / 2), &mut random);
        let before = game.board.tiles.clone();
        let mut shown = vec![0; before.len()];
        for slide in game.shuffle() {
            shown[slide.to as usize] = before[slide.from as usize];
        }
        assert_eq!(shown, game.board.tiles);
        assert!(shown.iter().zip(&before).all(|(&now, &then)| (now == 0) == (then == 0)));
        assert!(hints_clear(game), "{shape:?}");
    }
}

#[test]
fn the_crossed_square_is_stuck_and_no_shuffle_makes_it() {
    let mut game = LinkPairs::new(board("12/21", false));
    assert!(game.view().stuck);
    assert_eq!(game.hint(), None);
    for seed in 0..100 {
        assert!(is_clearable(&deal::shuffle(&game.board, &mut Random::new(seed)).0));
    }
}

#[test]
fn a_hint_says_clearable_exactly_when_a_small_board_is() {
    let mut random = Random::new(5);
    let mut verdicts = [0; 2];
    for _ in 0..800 {
        let mut tiles = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4];
        random.shuffle(&mut tiles);
        let mut game = LinkPairs::new(Board::new(4, 3, &tiles, true).unwrap());
        link_at_random(&mut game, random.below(3), &mut random);
        if let Some(Event::Hint { from, to, clearable, .. }) = game.hint() {
            assert_eq!(clearable, is_clearable(&game.board), "{}", game.board.to_text());
            game.link([from, to]).unwrap();
            assert_eq!(clearable, is_clearable(&game.board));
            verdicts[usize::from(clearable)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn a_mended_plan_still_clears() {
    let mut random = Random::new(6);
    let mut mended = 0;
    for shape in shapes(&[(6, 10), (18, 8), (24, 12)]) {
        let mut board = deal::deal(shape, &mut random);
        let mut known = plan::search(&board);
        while let Some(plan) = known.filter(|plan| !plan.is_empty()) {
            assert!(plan::clears(&board, &plan));
            let moves = moves(&board);
            let pair = moves[random.below(moves.len() as u32) as usize];
            board.remove(pair);
            known = plan::mend(plan, pair, &board);
            mended += 1;
        }
    }
    assert!(mended > 100, "{mended}");
}
