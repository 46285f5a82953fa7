//! The arguments that choose the rules of a Lights Out puzzle.

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use gridlight_lights::{Pattern, ReadOptions, Rules, Surface, narrowed};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesArgs {
    /// From 2 to 10. A press adds 1 modulo K, and 0 is off
    #[arg(long, visible_alias = "colors", value_name = "K", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(i64::from(*Rules::COLOURS.start())..=i64::from(*Rules::COLOURS.end())))]
    colours: u8,
    /// The states as the game numbers them, such as 1..4, in place of --colours
    #[arg(long, value_name = "A..B", value_parser = parse_states, conflicts_with = "colours")]
    states: Option<(u8, u8)>,
    /// The lights that a press changes: plus (the default), diagonal, square, knight, row-column,
    /// no-self, or a stencil with odd sides such as 010/111/010
    #[arg(long, value_name = "NAME|STENCIL")]
    pattern: Option<Pattern>,
    /// Join a rectangle's edges: cylinder, torus, mobius or klein. A light that one press reaches
    /// twice changes once
    #[arg(long, value_name = "NAME")]
    surface: Option<Surface>,
    /// The same as --surface torus
    #[arg(long, conflicts_with = "surface")]
    wrap: bool,
}

impl RulesArgs {
    pub fn options(&self, lit: Option<char>) -> ReadOptions {
        let (first_state, colours) = self.states.unwrap_or((0, self.colours));
        let rules = Rules::new(colours, self.wrap, self.pattern.clone().unwrap_or_default());
        let mut options = ReadOptions::new(self.surface.into_iter().fold(rules, Rules::on), lit);
        options.first_state = first_state;
        options
    }

    /// A given option that says which lights a button changes.
    pub fn wiring_option(&self) -> Option<&'static str> {
        let given = [self.wrap, self.surface.is_some(), self.pattern.is_some()];
        given
            .into_iter()
            .zip(["--wrap", "--surface", "--pattern"])
            .find_map(|(is, name)| is.then_some(name))
    }
}

/// The first state, and the number of states.
fn parse_states(text: &str) -> Result<(u8, u8)> {
    let text = narrowed(text);
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some((first.trim().parse::<u8>().ok()?, last.trim().parse::<u8>().ok()?))
    });
    let (first, last) = ends
        .filter(|&(_, last)| last < 100)
        .context("write the first and the last state, below 100, such as 1..4")?;
    let count = (last + 1).saturating_sub(first);
    ensure!(Rules::COLOURS.contains(&count), "there are {:?} states, not {count}", Rules::COLOURS);
    Ok((first, count))
}
