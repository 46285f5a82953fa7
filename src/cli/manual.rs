//! `gridlight completions` and `gridlight man`, both made from the command line's own definition.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};
use clap_complete::{Generator, Shell};

use super::{Cli, Status, output};

#[derive(Args)]
pub struct Completions {
    /// The shell that will load the script
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        let mut command = Cli::command().bin_name("gridlight");
        command.build();
        output::write(None, |out| self.shell.try_generate(&command, out))?;
        Ok(Status::Done)
    }
}

#[derive(Args)]
pub struct Man {
    /// Write a page for every command to this folder [default: print the main page]
    folder: Option<PathBuf>,
}

impl Man {
    pub fn run(self) -> Result<Status> {
        match self.folder {
            None => output::write(None, |out| clap_mangen::Man::new(Cli::command()).render(out))?,
            Some(folder) => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write to {}", folder.display()))?,
        }
        Ok(Status::Done)
    }
}
