//! The plan of a long search, on puzzles that are small enough for another method.

use rand_pcg::Pcg32;

use super::{board_plan, by_transform, proven, random_bits};
use crate::{
    Grid, Proof, Search, Size, Unwatched,
    fewest::{
        lightest,
        phase::{Phase, Plan},
        rectangle,
    },
    rectangle::Equation,
};

fn long_plan(presses: &Grid) -> Plan {
    let equation = Equation::new(presses.size(), &Unwatched).unwrap();
    // Lists this short would not find the good solution that a real long search has at once.
    let mut plan = board_plan(presses);
    let (base, some) = (plan.solutions.base.clone(), &plan.solutions.basis[4..]);
    plan.best =
        lightest(base, some.iter().cloned(), some.len(), Search::Short, &Unwatched).presses.into();
    rectangle::long(plan, presses, &equation)
}

fn classic(size: Size) -> Grid {
    Grid::from_bits(size, Proof::all_lights(size, &Unwatched).unwrap().presses())
}

#[test]
fn a_long_search_agrees_with_the_transform() {
    let mut random = Pcg32::new(5, 0);
    for (width, height) in [(30, 30), (62, 62), (47, 47), (39, 19), (30, 61), (79, 19), (59, 29)] {
        let size = Size::new(width, height).unwrap();
        let boards = [2, 9]
            .map(|one_in| Grid::from_bits(size, &random_bits(width * height, one_in, &mut random)));
        for presses in boards.into_iter().chain([classic(size)]) {
            let mut proof = Proof::start(long_plan(&presses), |plan| plan.first_listing().unwrap());
            while let Some(unit) = { proof.units().next() } {
                assert!(
                    !matches!(proof.phase, Phase::RandomWalk | Phase::BrouwerZimmermann(_)),
                    "{size}"
                );
                proof.merge(proof.work(unit).unwrap()).unwrap();
            }
            assert_eq!(proven(proof), by_transform(board_plan(&presses)), "{presses:?}");
        }
    }
}

#[test]
fn a_long_search_agrees_with_an_ordinary_one_and_ignores_its_findings() {
    for side in [39, 61, 65, 67, 119] {
        let presses = classic(Size::square(side).unwrap());
        let [ordinary, mut long] =
            [board_plan, long_plan].map(|plan| Proof::start(plan(&presses), Plan::first_phase));
        long.merge(ordinary.work(ordinary.units().next().unwrap()).unwrap()).unwrap();
        assert_eq!((long.phase(), long.done_count()), (0, 0));

        let expected = proven(ordinary);
        while let Some(unit) = long.units().last() {
            long.merge(long.work(unit).unwrap()).unwrap();
            assert!(long.lower_bound() <= expected.count);
        }
        assert_eq!(proven(long), expected, "{side}");
    }
}
