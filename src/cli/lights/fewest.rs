//! `gridlight fewest`: proofs of the fewest presses, for one puzzle or a range of sizes.

use std::{fs, ops::ControlFlow, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridlight_lights::{AnyBoard, Search, Task, Toggles, Verdict};

use super::{
    nullity::name_of,
    puzzle::{Needs, SeriesArgs},
    report::drawn,
    sizes::Sizes,
};
use crate::{
    cli::{
        Status,
        deadline::DeadlineArg,
        output,
        progress::{Progress, parse_seconds},
        threads::Threads,
    },
    prover::Prover,
    question::{Extent, Question},
};

/// The search holds the board once for each quiet pattern.
const MAX_SIDE: usize = 10_000;

#[derive(Args)]
pub struct Fewest {
    /// Write each best press grid to DIR/N.txt
    #[arg(long, value_name = "DIR")]
    witness: Option<PathBuf>,
    /// Keep the work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR")]
    checkpoint: Option<PathBuf>,
    /// Stop after this long, with exit status 3, and report the bounds found so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    deadline: DeadlineArg,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    puzzles: SeriesArgs,
}

/// The best presses, their number, and the least that it can be.
type Best = (AnyBoard, u64, u64);

impl Fewest {
    pub fn run(&self) -> Result<Status> {
        let deadline = self.deadline.start()?;
        let sizes = self.puzzles.sizes();
        if let Some(Extent::Rectangle(last)) = sizes.map(Sizes::last) {
            let longest = last.width().max(last.height());
            ensure!(longest <= MAX_SIDE, "the search takes sides of up to {MAX_SIDE} cells");
        }
        if let Some(folder) = &self.witness {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let (progress, count) =
            (Progress::new(deadline.search_time(self.time_limit)), sizes.map_or(1, Sizes::count));
        self.threads.run(|| {
            let mut status = Status::Done;
            for index in 0..count {
                let (extent, name) = sizes.map(|sizes| sizes.get(index)).unzip();
                let mut last_name = String::new();
                self.puzzles.parts.questions(extent, Needs::Ends)?.answer_until(
                    |_, question| {
                        last_name = name.clone().unwrap_or_else(|| name_of(&question.task));
                        status = status.max(self.prove(question, &last_name, &progress)?);
                        Ok(match status {
                            Status::OutOfTime => ControlFlow::Break(()),
                            _ => ControlFlow::Continue(()),
                        })
                    },
                )?;
                if status == Status::OutOfTime {
                    break;
                } else if index + 1 < count && progress.is_out_of_time() {
                    progress
                        .suspend(|| output::note(format_args!("out of time after {last_name}")));
                    return Ok(Status::OutOfTime);
                }
            }
            Ok(status)
        })
    }

    fn prove(&self, question: Question, name: &str, progress: &Progress) -> Result<Status> {
        let best = self.search(question.task, progress)?;
        progress.suspend(|| {
            let Some((presses, count, lower_bound)) = best else {
                output::note(format_args!("{name}: no solution"));
                return Ok(Status::No);
            };
            if let Some(folder) = &self.witness {
                // Windows has no colon in a file's name.
                let path = folder.join(format!("{}.txt", name.replace(':', "-")));
                output::write(Some(&path), |out| {
                    writeln!(out, "{}", drawn(&presses, question.wording.shape))
                })?;
            }
            if count == lower_bound {
                return output::print_lines([format!("{name} {count}")]).map(|()| Status::Done);
            }
            output::note(format_args!(
                "{name}: not proven; the fewest presses are from {lower_bound} to {count}"
            ));
            Ok(Status::OutOfTime)
        })
    }

    fn search(&self, task: Task, progress: &Progress) -> Result<Option<Best>> {
        let is_classic = matches!(task, Task::Plain(Toggles::All(_)));
        let mut known_bound = 0;
        if !is_classic {
            let search = if self.checkpoint.is_some() { Search::Any } else { Search::Fewest };
            let Verdict::Solved(found) = task.clone().solve(search, progress)? else {
                return Ok(None);
            };
            if self.checkpoint.is_none() {
                return Ok(Some((found.presses, found.count, found.lower_bound)));
            }
            known_bound = found.lower_bound;
        }
        let mut prover = Prover::new(task, progress)?;
        if let Some(folder) = &self.checkpoint {
            prover.resume(folder, |_| Ok(()))?;
        }
        prover.run(progress)?;
        prover.close()?;
        Ok(Some((prover.presses(), prover.count(), prover.lower_bound().max(known_bound))))
    }
}
