//! Adds the command's own advice to the errors of the parsers, which name no options.

use anyhow::anyhow;
use gridlight_lights::{ReadError, ReadFault, Reason};

/// The error, with the option that fixes it if there is one.
pub fn advised(error: ReadError) -> anyhow::Error {
    match error.fault {
        ReadFault::WhichIsLit([a, b]) => {
            anyhow!("{error}. Say which with --lit '{a}' or --lit '{b}'")
        }
        ReadFault::NeedsColours(needed) => {
            anyhow!(
                "{error}. This board needs --colours {needed} or more, or --states 1..{} if its states count from 1. \
                 If the digit is the number of a row or column, remove those numbers",
                (needed - 1).max(2)
            )
        }
        _ if error.reason == Reason::JoinedDigits => anyhow!("{error}, or add --digits"),
        _ if error.reason == Reason::NotSymmetric => anyhow!("{error}, with --matrix"),
        _ if matches!(error.reason, Reason::NoSuchLight { .. }) => {
            anyhow!("{error}. --base 0 or --base 1 says where they begin")
        }
        _ => error.into(),
    }
}
