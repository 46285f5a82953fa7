//! Fuzzes the readers of graphs, matrices and shapes, and of lights that are drawn in a shape. The
//! answer to each small puzzle must pass the checker.

#![no_main]

use gridlight_lights::{
    AnyBoard, Outcome, Puzzle, Reader, Rules, Search, Shape, Task, Unwatched, Verdict,
};

/// Larger puzzles would take the time from the parsers.
const MAX_SOLVED_CELLS: usize = 64;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut reader = Reader::default();
    reader.options.rules.colours = 6;
    for graph in reader.graphs(text).unwrap_or_default() {
        if graph.labels().len() <= MAX_SOLVED_CELLS {
            check(Puzzle::on_graph(&graph, &reader.options.rules).unwrap());
        }
    }
    reader.matrix(text).into_iter().for_each(check);

    let (name, lights) = text.split_once('\n').unwrap_or((text, ""));
    let is_small = |shape: &Shape| shape.size().cells() <= MAX_SOLVED_CELLS as u64;
    if let Some(shape) = name.parse().ok().filter(is_small) {
        assert_eq!(shape.to_string().parse(), Ok(shape));
        reader.options.shape = Some(shape);
        if let Ok(Ok(start)) = reader.board(lights).map(AnyBoard::into_board) {
            assert_eq!(
                reader.board(&shape.draw(&start)).map(AnyBoard::into_board),
                Ok(Ok(start.clone()))
            );
            let puzzle = Puzzle::on_shape(shape, &Rules::new(6, false, Default::default()));
            check(puzzle.unwrap().with_start(&start).unwrap().with_goal_same());
        }
    }
    let lines = text.split(['\n', '\r']).count();
    assert!(reader.notes.iter().all(|note| (1..=lines).contains(&note.line)));
});

fn check(puzzle: Puzzle) {
    let task = Task::General(puzzle);
    let (answer, expected) = match task.clone().solve(Search::Any, &Unwatched).unwrap() {
        Verdict::Solved(solution) => (solution.presses, Outcome::Correct),
        Verdict::Unsolvable { certificate } => (certificate, Outcome::Certificate),
    };
    assert_eq!(task.check(answer, &Unwatched), Ok(expected));
}
