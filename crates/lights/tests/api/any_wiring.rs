//! Tests dials, graphs, surfaces and shapes against brute force, and against their geometry.

use std::collections::BTreeSet;

use gridlight_lights::{
    AnyBoard, Board, Graph, Grid, Outcome, Puzzle, PuzzleError, ReadOptions, Reader, Rules, Search,
    Shape, Size, Surface, Task, Unwatched, Verdict,
};
use rand_pcg::{Pcg32, rand_core::Rng};

/// The most ways to press that a test tries.
const MOST_WAYS: usize = 5000;

struct Random(Pcg32);

/// A puzzle, and the steps of each button on each cell as the test itself works them out.
type Wired = (Puzzle, Vec<Vec<i64>>);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn dials(&mut self, colours: u8, buttons: usize) -> Wired {
        let lights = 1 + self.below(6);
        let mut steps = || if self.below(2) == 0 { 0 } else { self.below(25) as i64 - 12 };
        let matrix: Vec<Vec<i64>> =
            (0..buttons).map(|_| (0..lights).map(|_| steps()).collect()).collect();
        let turns = matrix.iter().map(|row| row.iter().copied().enumerate().collect()).collect();
        let [dark, layout] = [lights, buttons].map(|count| Size::new(count, 1).unwrap());
        (Puzzle::with_steps(Board::dark(dark), colours, turns, layout).unwrap(), matrix)
    }

    fn graph(&mut self, rules: &Rules, count: usize) -> Wired {
        let edges: Vec<[usize; 2]> =
            (0..self.below(2 * count)).map(|_| [self.below(count), self.below(count)]).collect();
        let steps = |a: usize, b: usize| {
            let is_own = a == b && rules.pattern == Default::default();
            i64::from(is_own || edges.contains(&[a, b]) || edges.contains(&[b, a]))
        };
        let matrix = (0..count).map(|a| (0..count).map(|b| steps(a, b)).collect()).collect();
        let graph = Graph::new(vec![String::new(); count], edges.clone()).unwrap();
        (Puzzle::on_graph(&graph, rules).unwrap(), matrix)
    }

    fn puzzle(&mut self) -> Wired {
        let colours = 2 + self.below(9) as u8;
        let most = MOST_WAYS.ilog(colours.into()) as usize;
        let rules = Rules::new(colours, false, ["plus", "no-self"][self.below(2)].parse().unwrap());
        let count = 1 + self.below(most);
        let shapes = [
            "hexagon:2",
            "triangle:2",
            "triangle:3",
            "triangle:4",
            "cube:1",
            "ring:3",
            "ring:6",
            "chain:5",
            "merlin",
            "2x2x2",
            "1x1x3",
        ];
        let (puzzle, matrix) = match self.below(4) {
            0 => self.dials(colours, count),
            1 => self.graph(&rules, count),
            // Other tests check the neighbours on shapes and surfaces.
            kind => {
                let surface = Surface::all().nth(self.below(5)).unwrap();
                let puzzle = match kind {
                    2 => {
                        Puzzle::on_shape(shapes[self.below(shapes.len())].parse().unwrap(), &rules)
                    }
                    _ => Puzzle::new(
                        Board::dark(Size::new(1 + self.below(4), 1 + self.below(3)).unwrap()),
                        rules.on(surface),
                    ),
                };
                let puzzle = puzzle.unwrap();
                if puzzle.buttons().cells().iter().flatten().count() > most {
                    return self.puzzle();
                }
                let cells = 0..puzzle.start().cells().len();
                let row = |button| {
                    cells
                        .clone()
                        .map(|light| puzzle.lights_of(button).contains(&light).into())
                        .collect()
                };
                let matrix = cells.clone().map(row).collect();
                (puzzle, matrix)
            }
        };
        let [start, goal] =
            [(); 2].map(|()| puzzle.start().with_digits(|_| self.below(colours.into()) as u8));
        let puzzle = puzzle.with_start(&start).unwrap();
        let reached =
            puzzle.after(&puzzle.buttons().with_digits(|_| self.below(10) as u8)).unwrap();
        let puzzle = match self.below(3) {
            0 => puzzle.with_goal_same(),
            1 => puzzle.with_goal(&goal).unwrap(),
            _ => puzzle.with_goal(&reached).unwrap(),
        };
        (puzzle, matrix)
    }
}

/// Every way to press, the smallest when read row by row first, with the lights that it leaves.
fn all_ways((puzzle, matrix): &Wired) -> Vec<(Board, Board)> {
    let (buttons, colours) = (puzzle.buttons(), usize::from(puzzle.colours()));
    let ways = colours.pow(buttons.cells().iter().flatten().count() as u32);
    let way = |way: usize| {
        let mut place = ways;
        let presses = buttons.with_digits(|_| {
            place /= colours;
            (way / place % colours) as u8
        });
        let after = puzzle.start().with_digits(|light| {
            let turned: i64 = presses
                .digits()
                .zip(matrix)
                .map(|(times, row)| i64::from(times) * row[light])
                .sum();
            (turned + i64::from(puzzle.start().cells()[light].unwrap())).rem_euclid(colours as i64)
                as u8
        });
        (presses, after)
    };
    (0..ways).map(way).collect()
}

#[test]
fn answers_lists_and_certificates_agree_with_brute_force() {
    let (mut random, mut unsolvable) = (Random(Pcg32::new(14, 1)), 0);
    for _ in 0..1500 {
        let wired = random.puzzle();
        let (puzzle, task) = (&wired.0, Task::General(wired.0.clone()));
        let is_goal = |after: &Board| match puzzle.is_goal_same() {
            true => BTreeSet::from_iter(after.cells().iter().flatten()).len() == 1,
            false => after == puzzle.goal(),
        };
        let (right, wrong): (Vec<_>, Vec<_>) =
            all_ways(&wired).into_iter().partition(|way| is_goal(&way.1));
        let mut expected: Vec<Board> = right.into_iter().map(|(presses, _)| presses).collect();
        expected.sort_by_key(Board::sum);
        let check = |answer: &Board| {
            task.clone().check(AnyBoard::General(answer.clone()), &Unwatched).unwrap()
        };
        assert!(wrong.iter().take(5).all(|(presses, _)| check(presses) != Outcome::Correct));

        match puzzle.solve(Search::Fewest, &Unwatched).unwrap() {
            Verdict::Solved(solution) => {
                assert_eq!(Some(&solution.presses), expected.first(), "{puzzle:?}");
                assert!(solution.is_proven_fewest());
                assert_eq!(solution.solutions.to_u64(), Some(expected.len() as u64), "{puzzle:?}");
                assert_eq!(check(&solution.presses), Outcome::Correct);
                let limit = 1 + random.below(40);
                let listed = task.clone().all_solutions(limit, &Unwatched).unwrap().into_iter();
                let listed = listed.map(|verdict| match verdict {
                    Verdict::Solved(solution) => solution.presses,
                    unsolvable => panic!("{unsolvable:?}"),
                });
                assert!(listed.eq(expected.into_iter().take(limit)), "{puzzle:?}");
            }
            Verdict::Unsolvable { certificate } => {
                assert_eq!(expected, [], "{puzzle:?}");
                assert_eq!(check(&certificate), Outcome::Certificate, "{puzzle:?}");
                unsolvable += 1;
            }
        }
    }
    assert!(unsolvable > 200, "{unsolvable}");
}

#[test]
fn quiet_patterns_span_exactly_the_null_space() {
    let mut random = Random(Pcg32::new(14, 2));
    for _ in 0..600 {
        let wired = random.puzzle();
        let (puzzle, task) = (&wired.0, Task::General(wired.0.clone()));
        let quiet = all_ways(&wired).into_iter().filter(|(_, after)| after == puzzle.start());
        let quiet: BTreeSet<Vec<u8>> =
            quiet.map(|(presses, _)| presses.digits().collect()).collect();

        let basis = task.quiet_patterns(&Unwatched).unwrap();
        let mut span = BTreeSet::from([puzzle.buttons().digits().collect::<Vec<u8>>()]);
        for pattern in basis.iter().map(|pattern| pattern.clone().into_board().unwrap()) {
            let (before, colours) = (span.len(), puzzle.colours());
            let plus = |sum: &Vec<u8>, times: u8| {
                sum.iter().zip(pattern.digits()).map(|(a, b)| (a + times * b) % colours).collect()
            };
            span = span.iter().flat_map(|sum| (0..colours).map(|times| plus(sum, times))).collect();
            assert!(span.len() > before, "{puzzle:?}");
        }
        assert_eq!(span, quiet, "{puzzle:?}");
        let nullity = task.nullity(&Unwatched).unwrap();
        assert_eq!(
            (nullity.dimension, nullity.count.to_u64()),
            (basis.len(), Some(quiet.len() as u64))
        );
    }
}

#[test]
fn the_quiet_patterns_of_a_plain_rectangle_span_its_null_space_too() {
    for (width, height) in [(4, 4), (5, 5), (2, 3), (9, 4), (6, 6)] {
        let size = Size::new(width, height).unwrap();
        let general = Puzzle::new(Board::dark(size), Rules::default()).unwrap();
        let basis =
            Task::dark(size, Rules::default(), None).unwrap().quiet_patterns(&Unwatched).unwrap();
        let mut span = BTreeSet::from([vec![0; width * height]]);
        for pattern in basis.into_iter().map(|pattern| pattern.into_board().unwrap()) {
            assert_eq!(general.after(&pattern).as_ref(), Ok(general.start()));
            span.extend(span.clone().iter().map(|sum| {
                sum.iter().zip(pattern.digits()).map(|(a, b)| a ^ b).collect::<Vec<_>>()
            }));
        }
        let nullity = Task::General(general).nullity(&Unwatched).unwrap();
        assert_eq!(nullity.count.to_u64(), Some(span.len() as u64), "{size}");
    }
}

/// Checks that the lights of a shape are neighbours exactly where their points are so far apart.
fn assert_neighbours(
    name: &str,
    count: usize,
    squared_distances: &[i64],
    point: impl Fn(i64, i64) -> [i64; 3],
) {
    let shape: Shape = name.parse().unwrap();
    let puzzle = Puzzle::on_shape(shape, &Rules::default()).unwrap();
    let (dark, width) = (shape.dark(), shape.size().width());
    let lights: Vec<usize> =
        (0..dark.cells().len()).filter(|&cell| dark.cells()[cell].is_some()).collect();
    assert_eq!((lights.len(), shape.to_string().as_str()), (count, name));
    let point = |cell: usize| point((cell / width) as i64, (cell % width) as i64);
    for &button in &lights {
        let distance =
            |light| point(light).iter().zip(point(button)).map(|(a, b)| (a - b).pow(2)).sum();
        let near = lights
            .iter()
            .copied()
            .filter(|&light| light == button || squared_distances.contains(&distance(light)));
        assert_eq!(puzzle.lights_of(button), near.collect::<Vec<_>>(), "{name}: {button}");
    }
}

#[test]
fn shapes_have_the_neighbours_of_their_geometry() {
    for side in 1..6_i64 {
        let (count, s) = (side as usize, side);
        // Round cells lie in the plane x + y + z = 0.
        let round = |row: i64, column: i64| [column, -row, row - column];
        assert_neighbours(&format!("hexagon:{side}"), 3 * count * (count - 1) + 1, &[2], round);
        assert_neighbours(&format!("triangle:{side}"), count * (count + 1) / 2, &[2], round);
        assert_neighbours(&format!("chain:{side}"), count, &[1], |_, column| [column, 0, 0]);
        assert_neighbours(&format!("ring:{side}"), count, &[1, (s - 1).pow(2)], |_, column| {
            [column, 0, 0]
        });
        assert_neighbours(&format!("3x{side}x4"), 12 * count, &[1], |row, column| {
            [column, row % s, row / s]
        });
        // The middle of each square, on a cube with corners at ±S, folded from the net.
        let folded = |row: i64, column: i64| {
            let (down, right) = (2 * (row % s) + 1 - s, 2 * (column % s) + 1 - s);
            match (row / s, column / s) {
                (0, _) => [right, -s, down],
                (2, _) => [right, s, -down],
                (_, 0) => [-s, down, right],
                (_, 1) => [right, down, s],
                (_, 2) => [s, down, -right],
                _ => [-right, down, -s],
            }
        };
        assert_neighbours(
            &format!("cube:{side}"),
            6 * count * count,
            if side == 1 { &[2] } else { &[2, 4] },
            folded,
        );
    }
    let merlin = Puzzle::on_shape("merlin".parse().unwrap(), &Rules::default()).unwrap();
    let effects = [0, 1, 4, 5].map(|button| merlin.lights_of(button));
    assert_eq!(effects, [vec![0, 1, 3, 4], vec![0, 1, 2], vec![1, 3, 4, 5, 7], vec![2, 5, 8]]);
}

#[test]
fn surfaces_join_the_edges_that_they_name() {
    let corner = |surface: &str| {
        let rules = Rules::default().on(surface.parse().unwrap());
        Puzzle::new(Board::dark(Size::new(4, 3).unwrap()), rules).unwrap().lights_of(0)
    };
    assert_eq!(corner("plane"), [0, 1, 4]);
    assert_eq!(corner("cylinder"), [0, 1, 3, 4]);
    assert_eq!(corner("torus"), [0, 1, 3, 4, 8]);
    assert_eq!(corner("Möbius"), [0, 1, 4, 11]);
    assert_eq!(corner("klein"), [0, 1, 4, 8, 11]);
}

#[test]
fn a_large_mesh_or_tree_is_solved_however_it_is_numbered_and_a_tangle_is_refused() {
    const SIDE: usize = 300;
    let (mut random, count) = (Random(Pcg32::new(14, 3)), SIDE * SIDE);
    let mut labels: Vec<usize> = (0..count).collect();
    (1..count).for_each(|last| labels.swap(last, random.below(last + 1)));
    let puzzle = |edges: Vec<[usize; 2]>| {
        let edges = edges.into_iter().map(|ends| ends.map(|end| labels[end]));
        Puzzle::on_graph(&Graph::new(vec![String::new(); count], edges).unwrap(), &Rules::default())
    };
    let across = (0..count).filter(|cell| cell % SIDE > 0).map(|cell| [cell - 1, cell]);
    let mesh = across.chain((SIDE..count).map(|cell| [cell - SIDE, cell])).collect();
    let tree = (1..count).map(|vertex| [random.below(vertex), vertex]).collect();
    for puzzle in [mesh, tree].map(|edges| puzzle(edges).unwrap()) {
        let Ok(Verdict::Solved(solution)) = puzzle.solve(Search::Any, &Unwatched) else { panic!() };
        assert!(puzzle.after(&solution.presses).unwrap() == *puzzle.goal());
    }
    let tangle = (0..10 * count).map(|_| [random.below(count), random.below(count)]).collect();
    assert!(matches!(puzzle(tangle), Err(PuzzleError::TooTangled { .. })));
}

#[test]
fn every_kind_of_puzzle_refuses_a_wrong_number_of_colours() {
    for colours in [0, 1, 11, 255] {
        let rules = Rules::new(colours, false, Default::default());
        let [small, large] = [2, 300].map(|side| Size::square(side).unwrap());
        let options = ReadOptions::new(rules.clone(), None);
        for puzzle in [
            Puzzle::new(Board::dark(small), rules.clone()),
            Puzzle::new(Board::dark(large), rules.clone()),
            Puzzle::on_shape("ring:3".parse().unwrap(), &rules),
            Puzzle::with_buttons(Board::dark(small), colours, vec![vec![0]; 4], small),
            Puzzle::of_grid_matrix(&Grid::lit(large), &options),
        ] {
            assert_eq!(puzzle.err(), Some(PuzzleError::Colours(colours)));
        }
        assert!(Task::dark(large, rules, None).is_err());
        assert!(Reader::new(&options).matrix("1 0\n2 1").is_err());
    }
}
