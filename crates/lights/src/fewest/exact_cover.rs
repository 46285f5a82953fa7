//! Finds a solution whose presses hardly overlap, however many solutions the puzzle has.
//!
//! Each light *needs* some steps of colour to reach its goal, and no press makes more steps on all
//! its lights together than the *reach*. A press *wastes* the reach minus what it takes off the
//! needs. So n presses solve the puzzle only if they waste n × reach − needs in all. Where that is
//! little, the puzzle is nearly an exact cover problem, and is searched like one, by Knuth's
//! Algorithm X: take the unfinished light with the fewest buttons that waste nothing, and try each
//! of its buttons whose waste is still allowed.

use crate::{Puzzle, Search, Stage, Unwatched, Watcher, sparse::SparseMatrix};

/// The most presses to try beyond needs / reach.
const MOST_EXTRA_PRESSES: usize = 4;

/// The most lights, and links from a button to a light, in a short search and in a long one.
const SHORT_LINKS: usize = 1 << 20;
const LONG_LINKS: usize = 1 << 24;

/// The budget for finding a first solution: a fixed part, and a part for each link.
const FINDING_STEPS: usize = 1 << 20;
const FINDING_STEPS_PER_LINK: usize = 32;

/// The budget for breaking ties, as a multiple of that for finding, in a short search and in a long
/// one.
const SHORT_TIES: i64 = 4;
const LONG_TIES: i64 = 64;

/// The steps between two reports to the watcher.
const REPORT_STEPS: i64 = 1 << 20;

/// The lightest solution, and the smallest of its ties. `None` if it wastes too much to be found.
/// If the watcher stops a long search, the result is that of a short one.
pub(crate) fn lightest_cover(
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Option<Vec<u8>> {
    let with_limits = |most_links: usize, ties: i64, watcher: &dyn Watcher| {
        (puzzle.start().size().cells() <= most_links as u64).then_some(())?;
        let lights = puzzle.steps_by_button(most_links)?;
        let finding = (FINDING_STEPS + FINDING_STEPS_PER_LINK * lights.entry_count()) as i64;
        lightest_within(puzzle, &lights, finding, ties * finding, watcher)
    };
    let short = || with_limits(SHORT_LINKS, SHORT_TIES, &Unwatched);
    let is_stopped = || watcher.progress(Stage::Searching, 0.0).is_err();
    match search {
        Search::Any => None,
        Search::Fewest if !is_stopped() => {
            with_limits(LONG_LINKS, LONG_TIES, watcher).or_else(|| is_stopped().then(short)?)
        }
        _ => short(),
    }
}

/// [`lightest_cover`] within two budgets of steps: `finding` for a first solution, and `ties` for
/// the smallest of its ties. `lights` has a row for each button.
fn lightest_within(
    puzzle: &Puzzle,
    lights: &SparseMatrix,
    finding: i64,
    ties: i64,
    watcher: &dyn Watcher,
) -> Option<Vec<u8>> {
    let buttons = lights.transposed(puzzle.start().size().cells() as usize);
    let mut cover = Cover::new(puzzle, lights, &buttons, watcher);
    cover.allow_steps(finding);
    for _ in 0..=MOST_EXTRA_PRESSES {
        if let Some(solution) = cover.find().ok()? {
            cover.allow_steps(ties);
            return cover.smallest_tie(solution).ok();
        }
        cover.allowed_waste += cover.reach;
    }
    None
}

/// The steps are used up, or the watcher has stopped the search.
struct OutOfSteps;

#[derive(Clone, Copy)]
enum Move {
    Press(usize),
    /// The button gets no further press.
    Ban(usize),
}

/// The state of the backtracking search.
struct Cover<'a> {
    colours: u8,
    reach: i32,
    /// For each button its lights, and for each light its buttons, with the steps of a press.
    lights: &'a SparseMatrix,
    buttons: &'a SparseMatrix,

    moves: Vec<Move>,
    presses: Vec<u8>,
    is_banned: Vec<bool>,
    needs: Vec<u8>,
    allowed_waste: i32,
    /// What each button's next press would waste.
    wastes: Vec<i32>,
    /// For each light, how many of its buttons waste nothing and are not banned.
    choices: Vec<u32>,
    /// A tournament tree of the unfinished lights by their number of choices, each as choices << 32 | light.
    /// Light i is at `needs.len() + i`, and the winner at 1.
    tournament: Vec<u64>,
    /// A step is an update of one light or button.
    steps_left: i64,
    /// The watcher next hears when fewer steps than this are left.
    next_report: i64,
    watcher: &'a dyn Watcher,
}

impl<'a> Cover<'a> {
    fn new(
        puzzle: &Puzzle,
        lights: &'a SparseMatrix,
        buttons: &'a SparseMatrix,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let (colours, count) = (puzzle.colours(), lights.len());
        let (reach, needs) = (puzzle.most_steps_of_a_press() as i32, puzzle.steps_to_goal());
        let all_needs: i64 = needs.iter().copied().map(i64::from).sum();

        let mut cover = Self {
            colours,
            reach,
            lights,
            buttons,
            moves: Vec::new(),
            presses: vec![0; count],
            is_banned: vec![false; count],
            allowed_waste: (-all_needs).rem_euclid(reach.into()) as i32,
            wastes: vec![reach; count],
            choices: vec![0; needs.len()],
            tournament: vec![u64::MAX; 2 * needs.len()],
            needs,
            steps_left: 0,
            next_report: 0,
            watcher,
        };
        for button in 0..count {
            let gain = |(light, steps)| cover.gain(cover.needs[light], steps);
            cover.wastes[button] -= cover.lights.row(button).map(gain).sum::<i32>();
            if cover.wastes[button] == 0 {
                cover.lights.row(button).for_each(|(light, _)| cover.choices[light] += 1);
            }
        }
        (0..cover.needs.len()).for_each(|light| cover.update_tournament(light));
        cover
    }

    fn allow_steps(&mut self, steps: i64) {
        (self.steps_left, self.next_report) = (steps, steps - REPORT_STEPS);
    }

    fn check_steps(&mut self) -> Result<(), OutOfSteps> {
        if self.steps_left < self.next_report {
            self.next_report -= REPORT_STEPS;
            self.watcher.progress(Stage::Searching, 0.0).or(Err(OutOfSteps))?;
        }
        if self.steps_left < 0 { Err(OutOfSteps) } else { Ok(()) }
    }

    /// Settles the buttons in reading order, each with the fewest presses that leave a solution.
    fn smallest_tie(&mut self, mut best: Vec<u8>) -> Result<Vec<u8>, OutOfSteps> {
        for button in 0..best.len() {
            self.make(Move::Ban(button));
            while self.presses[button] < best[button] {
                match self.find()? {
                    Some(smaller) => best = smaller,
                    None => self.make(Move::Press(button)),
                }
            }
            self.moves.clear();
        }
        Ok(best)
    }

    /// Any solution that continues the moves so far, by depth-first search. The moves are left as they were.
    fn find(&mut self) -> Result<Option<Vec<u8>>, OutOfSteps> {
        let depth = self.moves.len();
        while self.tournament[1] != u64::MAX {
            self.check_steps()?;
            let buttons = self.buttons.row(self.tournament[1] as u32 as usize);
            self.steps_left -= buttons.len() as i64;
            // Later buttons come first, so that a solution is often the smallest tie already.
            let cheapest = (buttons.map(|(button, _)| button))
                .filter(|&it| !self.is_banned[it] && self.wastes[it] <= self.allowed_waste)
                .min_by_key(|&button| (self.wastes[button], std::cmp::Reverse(button)));
            if let Some(button) = cheapest {
                self.make(Move::Press(button));
                continue;
            }
            loop {
                if self.moves.len() == depth {
                    return Ok(None);
                } else if let Move::Press(button) = self.undo() {
                    self.make(Move::Ban(button));
                    break;
                }
            }
        }
        let solution = self.presses.clone();
        self.steps_left -= solution.len() as i64 / 64;
        while self.moves.len() > depth {
            self.undo();
        }
        Ok(Some(solution))
    }

    fn make(&mut self, next: Move) {
        self.moves.push(next);
        match next {
            Move::Ban(button) => self.set_button(button, true, self.wastes[button]),
            Move::Press(button) => {
                self.allowed_waste -= self.wastes[button];
                self.presses[button] += 1;
                self.lower_needs(button, 1);
            }
        }
    }

    fn undo(&mut self) -> Move {
        let last = self.moves.pop().expect("a move to undo");
        match last {
            Move::Ban(button) => self.set_button(button, false, self.wastes[button]),
            Move::Press(button) => {
                self.lower_needs(button, self.colours - 1);
                self.presses[button] -= 1;
                self.allowed_waste += self.wastes[button];
            }
        }
        last
    }

    /// Does to the needs what so many presses of a button do.
    fn lower_needs(&mut self, button: usize, times: u8) {
        for (light, steps) in self.lights.row(button) {
            let before = self.needs[light];
            let after = (before + (self.colours - times) * steps) % self.colours;
            self.needs[light] = after;
            self.update_tournament(light);
            for (other, steps) in self.buttons.row(light) {
                let waste = self.wastes[other] + self.gain(before, steps) - self.gain(after, steps);
                self.set_button(other, self.is_banned[other], waste);
            }
        }
    }

    /// What so many steps take off a light's need. Going past the goal adds to it.
    fn gain(&self, need: u8, steps: u8) -> i32 {
        i32::from(steps) - if steps > need { i32::from(self.colours) } else { 0 }
    }

    fn set_button(&mut self, button: usize, is_banned: bool, waste: i32) {
        let was_choice = !self.is_banned[button] && self.wastes[button] == 0;
        let is_choice = !is_banned && waste == 0;
        (self.is_banned[button], self.wastes[button]) = (is_banned, waste);
        self.steps_left -= 1;
        if is_choice != was_choice {
            for (light, _) in self.lights.row(button) {
                self.choices[light] =
                    self.choices[light] + u32::from(is_choice) - u32::from(was_choice);
                self.update_tournament(light);
            }
        }
    }

    fn update_tournament(&mut self, light: usize) {
        let mut node = self.needs.len() + light;
        let mut winner = match self.needs[light] {
            0 => u64::MAX,
            _ => (u64::from(self.choices[light]) << 32) | light as u64,
        };
        self.steps_left -= 1;
        while node > 0 && self.tournament[node] != winner {
            self.tournament[node] = winner;
            winner = winner.min(self.tournament[node ^ 1]);
            node /= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::{Pcg32, rand_core::Rng};

    use super::*;
    use crate::{Board, Pattern, Rules, Size, Stopped, Surface, Task, Verdict};

    #[test]
    fn it_finds_the_first_of_all_solutions_if_that_has_few_extra_presses() {
        let mut random = Pcg32::new(1, 0);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let (patterns, surfaces) =
            (Vec::from_iter(Pattern::named()), Vec::from_iter(Surface::all()));
        let mut by_extra_presses = [0; MOST_EXTRA_PRESSES + 2];
        for colours in (2..=10).cycle().take(1500) {
            let size = Size::new(1 + below(5), 1 + below(4)).unwrap();
            let cells = (0..size.cells()).map(|cell| (cell == 0 || below(8) > 0).then_some(0));
            let dark = Board::new(size, cells.collect()).unwrap();
            let rules = Rules::new(colours, false, patterns[below(patterns.len())].clone());
            let puzzle =
                Puzzle::new(dark.clone(), rules.on(surfaces[below(surfaces.len())])).unwrap();
            let goal = puzzle.after(&dark.with_digits(|_| below(3) as u8 % colours)).unwrap();
            let puzzle = puzzle.with_goal(&goal).unwrap();

            let Ok(Verdict::Solved(any)) = puzzle.solve(Search::Any, &Unwatched) else { panic!() };
            if any.solutions.to_u64().is_none_or(|count| count > 1 << 14) {
                continue;
            }
            let all = Task::General(puzzle.clone()).all_solutions(1, &Unwatched).unwrap();
            let [Verdict::Solved(best)] = &all[..] else { panic!() };
            let extra = (best.count - goal.sum().div_ceil(puzzle.most_steps_of_a_press())) as usize;
            let expected = (extra <= MOST_EXTRA_PRESSES).then(|| best.presses.digits().collect());
            let lights = puzzle.steps_by_button(SHORT_LINKS).unwrap();
            assert_eq!(
                lightest_within(&puzzle, &lights, i64::MAX, i64::MAX, &Unwatched),
                expected,
                "{puzzle:?}"
            );
            by_extra_presses[extra.min(MOST_EXTRA_PRESSES + 1)] += 1;
        }
        assert!(by_extra_presses.iter().all(|&count| count > 10), "{by_extra_presses:?}");
    }

    #[test]
    fn it_gives_up_past_its_links_and_its_steps_and_when_stopped() {
        let lit = |side| {
            let rules = Rules::new(2, true, "square".parse().unwrap());
            Puzzle::new(Board::dark(Size::square(side).unwrap()).with_digits(|_| 1), rules).unwrap()
        };
        let is_found = |side, search| lightest_cover(&lit(side), search, &Unwatched).is_some();
        assert!(9 * 339 * 339 < SHORT_LINKS && is_found(339, Search::Short));
        assert!(!is_found(342, Search::Short) && is_found(342, Search::Fewest));
        assert!(!is_found(100, Search::Fewest));

        // A watcher that stops at its second report leaves what a short search finds.
        for (side, is_found) in [(339, true), (342, false)] {
            let reports = std::sync::atomic::AtomicU32::new(0);
            let watcher = |_, _| match reports.fetch_add(1, std::sync::atomic::Ordering::Relaxed) {
                0 => Ok(()),
                _ => Err(Stopped),
            };
            assert_eq!(lightest_cover(&lit(side), Search::Fewest, &watcher).is_some(), is_found);
        }
    }
}
