//! `gridlight nullity`: how many solutions a puzzle's buttons allow.

use anyhow::Result;
use clap::Args;
use gridlight_lights::{Rules, Surface, Task, Unwatched, Watcher, nullity, torus_nullity};
use rayon::prelude::*;

use super::{
    puzzle::{Needs, SeriesArgs},
    sizes::Sizes,
};
use crate::{
    cli::{Status, deadline::DeadlineArg, output, progress::Progress, threads::Threads},
    memory,
    question::{Extent, Question, label},
};

/// A range is printed in batches whose sides add up to about this, or of a size for each thread.
const BATCH_CELLS: usize = 1 << 24;

#[derive(Args)]
pub struct Nullity {
    #[command(flatten)]
    deadline: DeadlineArg,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    puzzles: SeriesArgs,
}

impl Nullity {
    pub fn run(&self) -> Result<Status> {
        let _deadline = self.deadline.start()?;
        let progress = Progress::new(None);
        self.threads.run(|| match self.puzzles.sizes() {
            Some(sizes)
                if self.puzzles.parts.is_classic() && self.uses_polynomials(sizes.last()) =>
            {
                self.print_by_polynomials(sizes, &progress)
            }
            Some(sizes) => (0..sizes.count()).try_for_each(|index| {
                let (extent, name) = sizes.get(index);
                self.print(Some((extent, &name)), sizes.count() == 1, &progress)
            }),
            None => self.print(None, true, &progress),
        })?;
        Ok(Status::Done)
    }

    fn uses_polynomials(&self, extent: Extent) -> bool {
        let rules = self.puzzles.parts.options().rules;
        matches!(extent, Extent::Rectangle(_))
            && [Surface::Plane, Surface::Torus].map(|it| Rules::default().on(it)).contains(&rules)
    }

    fn print(
        &self,
        size: Option<(Extent, &str)>,
        is_alone: bool,
        progress: &Progress,
    ) -> Result<()> {
        let questions = self.puzzles.parts.questions(size.map(|it| it.0), Needs::Buttons)?;
        questions.answer(|_, Question { task, wording }| {
            let found = task.nullity(progress)?;
            let name = size.map_or_else(|| name_of(&task), |(_, name)| name.into());
            progress.suspend(|| output::print_lines([format!("{name} {}", found.dimension)]))?;
            if is_alone && task.colours() > 2 {
                let solutions = found.count;
                progress.suspend(|| {
                    output::note(format_args!(
                        "{}: each goal in reach has {solutions} solutions",
                        wording.name
                    ))
                });
            }
            Ok(())
        })
    }

    fn print_by_polynomials(&self, sizes: &Sizes, progress: &Progress) -> Result<()> {
        let nullity = if self.puzzles.parts.options().rules.wrap { torus_nullity } else { nullity };
        let rectangle = |index| match sizes.get(index) {
            (Extent::Rectangle(size), name) => (size, name),
            _ => unreachable!("a range of rectangles has no shapes"),
        };
        let (count, threads) = (sizes.count(), rayon::current_num_threads());
        let (last, _) = rectangle(count - 1);
        memory::check_solvers(last.portrait(), threads.min(count))?;
        let batch = (BATCH_CELLS / last.width().max(last.height())).max(threads);
        let watcher: &dyn Watcher = if count == 1 { progress } else { &Unwatched };
        for start in (0..count).step_by(batch) {
            progress.show("counting", start as f64 / count as f64);
            let lines = (start..count.min(start + batch)).into_par_iter().map(|index| {
                let (size, name) = rectangle(index);
                Ok(format!("{name} {}", nullity(size, watcher)?))
            });
            let lines = lines.collect::<Result<Vec<_>>>()?;
            progress.suspend(|| output::print_lines(&lines))?;
        }
        Ok(())
    }
}

/// A puzzle's name in a table: its size, or the number of its buttons if they stand in a row.
pub fn name_of(task: &Task) -> String {
    match task {
        Task::General(puzzle) if puzzle.rules().is_none() && task.presses_size().height() == 1 => {
            task.presses_size().width().to_string()
        }
        _ => label(task.presses_size()),
    }
}
