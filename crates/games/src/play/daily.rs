//! The daily puzzle: each game deals one from the date alone.

use time::{Date, Month};

use super::game::Game;
use crate::error::{ErrorCode, Result};
use crate::random::Random;

/// A date in the player's own calendar.
#[derive(Clone, Copy)]
pub struct Day(Date);

impl Day {
    /// Reads a date that is written as in `2027-03-04`.
    pub fn read(text: &str) -> Result<Self> {
        let date = || {
            let [year, month, day] = text.splitn(3, '-').collect::<Vec<_>>()[..] else { None? };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        date().map(Self).filter(|day| day.text() == text).ok_or_else(|| {
            let why = format!("daily: expected a date such as 2027-03-04, not `{text:.20}`");
            ErrorCode::BadParams.because(why)
        })
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    fn text(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year(), u8::from(self.0.month()), self.0.day())
    }
}

/// The setup of a day's puzzle. `others` holds the request's other params, which must all be unset.
pub fn deal<G: Game>(date: &str, others: G::Params) -> Result<String> {
    if others != G::Params::default() {
        return Err(ErrorCode::BadParams.because("daily: a day has a board and rules of its own"));
    }
    G::deal_daily(Day::read(date)?, &mut Random::from_text(&format!("daily/{date}")))
}
