//! The arguments that describe Lights Out puzzles.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use gridlight_lights::{
    AnyBoard, Board, Entry, Goal, NoteKind, Puzzle, ReadOptions, Reader, read_entries,
};
use gridlight_vision::Game;

use super::{
    questions::{Contents, Questions, Settings},
    rules::RulesArgs,
    sizes::{Sizes, parse_extent},
};
use crate::{
    cli::{
        advice::advised,
        input::{self, Content, Input},
        output,
        scan::{PlaceArgs, Scan, parse_look},
    },
    memory,
    question::{Ends, Extent, Subject},
};

const MAX_GRAPH_BYTES: usize = 1 << 28;

/// The puzzles of `solve`, `verify` and `quiet`.
#[derive(Args)]
pub struct PuzzleArgs {
    /// A screenshot, a file with one puzzle or more, or - for standard input
    #[arg(conflicts_with = "text")]
    file: Option<PathBuf>,
    #[command(flatten)]
    place: PlaceArgs,
    #[command(flatten)]
    pub parts: Parts,
}

/// The puzzles of `nullity` and `fewest`.
#[derive(Args)]
pub struct SeriesArgs {
    /// N, WxH, a shape, or a range such as 1..100, 5x1..40 or hexagon:1..9
    #[arg(value_name = "SIZE|A..B", conflicts_with_all = ["size", "shape", "graph", "matrix"])]
    sizes: Option<Sizes>,
    #[command(flatten)]
    pub parts: Parts,
}

#[derive(Args)]
#[command(next_help_heading = "The puzzle")]
pub struct Parts {
    /// N, WxH or WxHxD: a dark board to be all lit, or the size of the given one
    #[arg(long, conflicts_with_all = ["shape", "graph", "matrix"])]
    size: Option<Sizes>,
    /// The same for hexagon:S, triangle:S, cube:S, ring:N, chain:N or merlin
    #[arg(long, conflicts_with_all = ["graph", "matrix"])]
    shape: Option<Sizes>,
    /// A board to turn off, such as 010/111/010 or .#./#_# (/ ends a row, _ is a hole), a button list
    /// such as "(0,1) (1:2,2)", a Flip game ID or a Gridlight link
    #[arg(long, value_name = "TEXT", group = "text", allow_hyphen_values = true)]
    board: Option<String>,
    /// A dark graph to be all lit: an edge list, DIMACS, graph6 or an adjacency matrix
    #[arg(long, value_name = "FILE", group = "text")]
    graph: Option<PathBuf>,
    /// A row for each button, with its steps on each light
    #[arg(long, value_name = "FILE", group = "text")]
    matrix: Option<PathBuf>,
    /// The matrix has a column for each button
    #[arg(long, requires = "matrix")]
    by_columns: bool,
    /// The lights as they are now, which are to be turned off unless there is a goal
    #[arg(long, value_name = "TEXT|FILE", allow_hyphen_values = true)]
    start: Option<String>,
    /// The lights to reach: off, on, a state for all, same (all alike), a board or a file
    #[arg(long, value_name = "off|on|same|TEXT|FILE", allow_hyphen_values = true)]
    goal: Option<String>,
    /// The symbol for a lit cell, where a board has two that could be. In a picture, the look of a lit
    /// lamp: bright, dark, a lit cell as ROW,COLUMN, or its digit from `gridlight read`
    #[arg(long, value_name = "CHAR|LOOK", value_parser = parse_lit)]
    lit: Option<String>,
    /// Whether a button list or an edge list counts its lights from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    #[command(flatten)]
    rules: RulesArgs,
}

/// Whether a command needs to know where a puzzle starts and ends, or only its buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Ends,
    Buttons,
}

impl PuzzleArgs {
    pub fn questions(&self, needs: Needs) -> Result<Questions> {
        Ok(self.read(needs)?.0)
    }

    /// The same, and the picture that they came from, if any.
    pub fn read(&self, needs: Needs) -> Result<(Questions, Option<Scan>)> {
        let sizes = self.parts.sizes();
        ensure!(
            sizes.is_none_or(|sizes| sizes.count() == 1),
            "only nullity and fewest take a range"
        );
        let (extent, mut scan) = (sizes.map(Sizes::last), None);
        let questions = self.parts.questions_with(extent, needs, |reader| {
            let Some(file) = &self.file else { return self.parts.entries(reader) };
            if let Some(option) = forgotten_option(file, &reader.options) {
                bail!("there is no file {0}. Did you mean {option} {0}?", file.display());
            }
            let parse = |content: Content| match content {
                Content::Text(text) => Contents::of_entries(text, reader),
                Content::Image(grid) => {
                    Ok(Contents::Kept(vec![Entry::Board(AnyBoard::Plain(grid))]))
                }
            };
            match input::read_or_picture(file, parse)? {
                Input::Parsed(entries) => Ok(entries),
                Input::Picture(pixels) => {
                    ensure!(
                        !matches!(extent, Some(Extent::Shape(_))),
                        "a board in a picture is a rectangle"
                    );
                    let lit =
                        self.parts.lit.as_deref().map(parse_look).transpose().context("--lit")?;
                    let found = self.place.scan(pixels, Game::Lights, reader.options.size, lit)?;
                    let board = self.parts.lamps(scan.insert(found))?;
                    Ok(Contents::Kept(vec![Entry::Board(board.into())]))
                }
            }
        })?;
        if scan.is_none() {
            self.place.check_unused()?;
            self.parts.check_lit_symbol()?;
        }
        Ok((questions, scan))
    }
}

impl SeriesArgs {
    pub fn sizes(&self) -> Option<&Sizes> {
        self.sizes.as_ref().or(self.parts.sizes())
    }
}

impl Parts {
    pub fn options(&self) -> ReadOptions {
        let mut options =
            self.rules.options(self.lit.as_deref().and_then(|lit| lit_symbol(lit).ok()));
        (options.base, options.by_columns) = (self.base.map(Into::into), self.by_columns);
        options
    }

    fn sizes(&self) -> Option<&Sizes> {
        self.size.as_ref().or(self.shape.as_ref())
    }

    /// Whether the puzzle is a size or a shape and nothing more.
    pub fn is_classic(&self) -> bool {
        self.board.is_none() && self.start.is_none() && self.goal.is_none()
    }

    /// The puzzles of a command that takes no file, all checked.
    pub fn questions(&self, extent: Option<Extent>, needs: Needs) -> Result<Questions> {
        self.check_lit_symbol()?;
        let questions = self.questions_with(extent, needs, |reader| self.entries(reader))?;
        questions.check(|_| Ok(())).map(|()| questions)
    }

    fn questions_with(
        &self,
        extent: Option<Extent>,
        needs: Needs,
        entries: impl FnOnce(&mut Reader) -> Result<Contents<Entry>>,
    ) -> Result<Questions> {
        let mut reader = Reader::new(&self.options());
        if let Some(Extent::Shape(shape)) = extent {
            reader.options.shape = Some(shape);
        }
        let mut read_end = |name, text: &Option<String>| {
            let lights =
                text.as_deref().map(|text| read_lights(name, text, &mut reader)).transpose();
            output::notes(&format!("{name}: "), reader.notes.drain(..));
            lights
        };
        let mut ends = Ends {
            start: read_end("--start", &self.start)?,
            goal: read_end("--goal", &self.goal)?,
        };
        reader.options.lights = ends.lights();
        if let Some(Extent::Rectangle(size)) = extent {
            reader.options.size = Some(size);
        }
        let subjects = self.subjects(extent, entries, &mut reader, &mut ends)?;
        self.report_notes(&mut reader, needs)?;
        let (options, wiring_option) = (reader.options, self.rules.wiring_option());
        Questions::new(subjects, Settings { extent, ends, options, wiring_option })
    }

    fn subjects(
        &self,
        extent: Option<Extent>,
        entries: impl FnOnce(&mut Reader) -> Result<Contents<Entry>>,
        reader: &mut Reader,
        ends: &mut Ends,
    ) -> Result<Contents<Subject>> {
        if let Some(path) = &self.graph {
            return input::read_short(path, MAX_GRAPH_BYTES, |text| {
                let graphs = Contents::of_graphs(text, reader)?;
                graphs.convert(|graphs| Ok(graphs.into_iter().map(Subject::Graph).collect()))
            });
        } else if let Some(path) = &self.matrix {
            let puzzle = input::read(path, |content| match content {
                Content::Text(text) => reader.matrix(text).map_err(advised),
                Content::Image(grid) => {
                    memory::check_matrix(grid.size(), reader.options.rules.colours)?;
                    Ok(Puzzle::of_grid_matrix(&grid, &reader.options)?)
                }
            });
            return Ok(Contents::Kept(vec![Subject::Matrix(puzzle?)]));
        }
        let subjects = entries(reader)?.convert(|entries| Subject::all(extent, entries, ends))?;
        ensure!(
            !matches!(&subjects, Contents::Kept(subjects) if subjects.is_empty()),
            "no puzzle was given: name a file, a --size, a --board, a --shape, a --graph or a --matrix"
        );
        Ok(subjects)
    }

    /// Those of `--board`, if it is given.
    fn entries(&self, reader: &mut Reader) -> Result<Contents<Entry>> {
        let Some(board) = &self.board else { return Ok(Contents::Kept(Vec::new())) };
        Contents::of_entries(board, reader).context("--board")
    }

    /// The lamps of a picture, if the rules have a state for each of their looks.
    fn lamps(&self, scan: &Scan) -> Result<Board> {
        let (looks, colours) = (scan.kinds().len(), self.options().rules.colours.into());
        ensure!(
            looks <= colours,
            "the lamps have {looks} looks. If they have {looks} states, add --colours {looks}. \
             If one is only highlighted, correct the text from `gridlight read`"
        );
        if looks < colours && colours > 2 {
            output::note(format_args!(
                "warning: the picture shows only {looks} of the {colours} states, so check which they are"
            ));
        }
        scan.lamps()
    }

    /// For an input that is no picture.
    fn check_lit_symbol(&self) -> Result<()> {
        self.lit.as_deref().map(lit_symbol).transpose().context("--lit").map(drop)
    }

    /// Prints the reader's notes. Those about a button list's pattern depend on the other arguments.
    fn report_notes(&self, reader: &mut Reader, needs: Needs) -> Result<()> {
        let has = |kind| reader.notes.iter().any(|note| note.kind == kind);
        let lacks_start = needs == Needs::Ends && self.start.is_none();
        ensure!(
            self.goal.is_some() || !(lacks_start && has(NoteKind::NoPattern)),
            "these buttons have no lights yet. Give the lights as they are now with --start, or those to reach with --goal"
        );
        let replaces_pattern = self.goal.is_some() && has(NoteKind::BracketIsGoal);
        if replaces_pattern && lacks_start {
            output::note(
                "warning: --goal replaces the pattern in brackets, and the lights start all off. If that pattern is what you have now, give it with --start",
            );
        } else if replaces_pattern && self.start.is_some() {
            output::note("note: --goal replaces the pattern in brackets");
        }
        let notes = reader.notes.drain(..);
        output::notes(
            "",
            notes
                .filter(|note| !matches!(note.kind, NoteKind::NoPattern | NoteKind::BracketIsGoal)),
        );
        Ok(())
    }
}

/// A word, or else a board if the text is one, or else a file's name.
fn read_lights(name: &str, text: &str, reader: &mut Reader) -> Result<Goal> {
    if let Some(lights) = Ends::of_word(text, &reader.options) {
        return Ok(lights);
    }
    let board = match reader.board(text) {
        Ok(board) if text != "-" => Ok(board),
        Err(error) if text != "-" && !Path::new(text).exists() => Err(advised(error))
            .context(format!("{name} {text} is not on, off, a file that exists or a board")),
        _ => input::read(Path::new(text), |content| match content {
            Content::Text(text) => reader.board(text).map_err(advised),
            Content::Image(grid) => Ok(AnyBoard::Plain(grid)),
        }),
    };
    board.map(Goal::Board)
}

/// The option that this name of a missing file would suit.
fn forgotten_option(file: &Path, options: &ReadOptions) -> Option<&'static str> {
    let name = file.to_str().filter(|&name| name != "-" && !file.exists())?;
    match parse_extent(name) {
        Ok(Extent::Shape(_)) => Some("--shape"),
        Ok(Extent::Rectangle(_)) => Some("--size"),
        _ => (name.contains(['/', '(', ':']) && read_entries(name, options).is_ok())
            .then_some("--board"),
    }
}

/// A symbol or a look. Which it must be is known only once the input is.
fn parse_lit(text: &str) -> Result<String> {
    match (lit_symbol(text), parse_look(text)) {
        (Err(in_text), Err(in_picture)) => bail!("{in_text}; {in_picture}"),
        _ => Ok(text.into()),
    }
}

fn lit_symbol(text: &str) -> Result<char> {
    // An emoji may come with a variation selector.
    let symbol = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse::<char>();
    let symbol = symbol.ok().context("in a text, the lit symbol is one character, such as O")?;
    ensure!(
        !matches!(symbol, '0' | '2'..='9' | '_'),
        "digits are always their own value, and _ is a hole. To reach all ones, use --goal on"
    );
    Ok(symbol)
}
