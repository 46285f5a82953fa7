//! The solver against published tables, which are not part of the project.

use std::{env, fs, path::Path};

use gridlight_lights::{Grid, Search, Size, Unwatched, Verdict, nullity, solve, torus_nullity};

fn table(name: &str) -> Vec<Vec<String>> {
    let folder = env::var_os("GRIDLIGHT_DATA").expect("GRIDLIGHT_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("lights").join(name)).unwrap();
    text.lines().map(|line| line.split_whitespace().map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn all_1050_levels_meet_their_minimums() {
    let levels = &table("levels_5x5.tsv")[1..];
    assert_eq!(levels.len(), 1050);
    for level in levels {
        let Ok(Verdict::Solved(solution)) =
            solve(level[2].parse().unwrap(), Search::Short, &Unwatched)
        else {
            panic!("{level:?} has a solution");
        };
        assert_eq!(solution.count.to_string(), level[3], "{level:?}");
        assert!(solution.is_proven_fewest());
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn nullities_equal_oeis_a159257() {
    let terms = table("nullity_square.txt");
    assert_eq!(terms.len(), 25_000);
    for term in terms {
        let size: Size = term[0].parse().unwrap();
        assert_eq!(nullity(size, &Unwatched).unwrap().to_string(), term[1], "{size}");
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn torus_nullities_equal_oeis_a165738() {
    let terms = table("nullity_torus.txt");
    assert_eq!(terms.len(), 1000);
    for term in terms {
        let size: Size = term[0].parse().unwrap();
        assert_eq!(torus_nullity(size, &Unwatched).unwrap().to_string(), term[1], "{size}");
    }
}

#[test]
#[ignore = "needs GRIDLIGHT_DATA"]
fn fewest_presses_equal_oeis_a075464() {
    let terms = table("fewest_presses.txt");
    assert_eq!(terms.len(), 78);
    for term in terms {
        let toggles = Grid::lit(term[0].parse().unwrap());
        let Ok(Verdict::Solved(solution)) = solve(toggles, Search::Fewest, &Unwatched) else {
            panic!("{term:?} has a solution");
        };
        assert_eq!(solution.count.to_string(), term[1], "{term:?}");
        assert!(solution.is_proven_fewest());
    }
}
