//! The arguments that choose the rules of a Lights Out puzzle.

use clap::{Args, value_parser};
use gridlight_lights::{Pattern, Rules};

#[derive(Args)]
pub struct RulesArgs {
    /// Join opposite edges into a torus. A light that one press reaches twice changes once
    #[arg(long)]
    wrap: bool,
    /// From 2 to 10. A press adds 1 modulo K, and 0 is off
    #[arg(long, visible_alias = "colors", value_name = "K", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u8).range(2..=10))]
    colours: u8,
    /// The lights that a press changes: plus (the default), diagonal, square, knight, row-column,
    /// no-self, or a stencil with odd sides such as 010/111/010
    #[arg(long, value_name = "NAME|STENCIL")]
    pattern: Option<Pattern>,
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        Rules::new(self.colours, self.wrap, self.pattern.clone().unwrap_or_default())
    }

    /// A given option that says which lights a button changes.
    pub fn wiring_option(&self) -> Option<&'static str> {
        self.wrap.then_some("--wrap").or(self.pattern.as_ref().map(|_| "--pattern"))
    }
}
