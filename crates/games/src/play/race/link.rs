//! The format of a race link: `1.PAYLOAD.CHECKSUM`. `docs/protocol.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::{FinishedGame, Race, Rival, RivalMove, Sender};
use crate::error::{Error, ErrorCode, Result};
use crate::json::{self, Opaque};
use crate::play::protocol::Status;
use crate::play::session::Session;
use crate::random::fnv1a;

const VERSION: u32 = 1;

/// The longest code: some 8,000 moves on the largest board.
pub const MAX_CHARACTERS: usize = 32_768;

/// What comes before the code in a link's URL.
const URL_PREFIX: &str = "/race?c=";

/// The payload, in postcard's encoding. Its fields and their order are the format.
#[derive(Serialize, Deserialize)]
pub struct Link {
    pub game: String,
    pub setup: String,
    pub daily: Option<String>,
    sender: Sender,
    helped: bool,
    /// The result that the sender claims.
    is_won: bool,
    value: u32,
    played_ms: u32,
    /// The unit of the times in `moves`.
    unit_ms: u8,
    /// Each is `delay * (N + 1) + number`, where N is the game's count of move numbers and `delay`
    /// is the time since the move before. The number N itself means the next of `unusual_moves`.
    moves: Vec<u64>,
    /// The moves that have no number, in JSON, as in a save's log.
    unusual_moves: Vec<String>,
}

impl Link {
    pub(super) fn of<G: Race>(played: &FinishedGame<G>, unit_ms: u8) -> Self {
        let (game, unit) = (played.ended.game(), u32::from(unit_ms));
        let (numbers, is_won) = (game.move_number_count(), game.status() == Status::Won);
        let (mut moves, mut unusual_moves, mut now) = (Vec::new(), Vec::new(), 0);
        for (ms, made) in &played.moves {
            let number = game.number_of(made).unwrap_or_else(|| {
                unusual_moves.push(json::write(made));
                numbers
            });
            moves.push(u64::from(ms / unit - now) * u64::from(numbers + 1) + u64::from(number));
            now = ms / unit;
        }
        let played_ms = if is_won { now * unit } else { played.ended.played_ms() };
        Self {
            game: G::NAME.to_owned(),
            setup: played.setup.to_owned(),
            daily: played.daily.clone(),
            sender: played.sender.clone(),
            helped: played.ended.had_help(),
            is_won,
            value: game.ranking(played_ms).value,
            played_ms,
            unit_ms,
            moves,
            unusual_moves,
        }
    }

    /// Writes the link's code. It ends with the checksum in hexadecimal, because chat apps cut
    /// punctuation off the end of a link.
    pub(super) fn write(&self) -> Result<String> {
        let bytes = postcard::to_allocvec(self).expect("a link is plain data");
        let payload = URL_SAFE_NO_PAD.encode(bytes);
        let code = format!("{VERSION}.{payload}.{}", checksum(&payload));
        check_length(&code)?;
        Ok(code)
    }

    /// Reads the code at the start of a text. Chat apps may take the words after a link for part of it.
    pub fn read(text: &str) -> Result<Self> {
        let end = text.find(|it: char| !it.is_ascii_alphanumeric() && !"-_.".contains(it));
        let code = text[..end.unwrap_or(text.len())].trim_end_matches('.');
        check_length(code)?;
        let damaged = || ErrorCode::BadLink.because("the link is damaged or cut short");
        let (version, rest) = code.split_once('.').ok_or_else(damaged)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => {
                let why = format!("this Gridlight reads links of version {VERSION}, not {version}");
                return Err(ErrorCode::NewerLink.because(why));
            }
            _ => return Err(damaged()),
        }
        let whole = rest.split_once('.').filter(|&(payload, sum)| checksum(payload) == sum);
        let bytes = whole.and_then(|(payload, _)| URL_SAFE_NO_PAD.decode(payload).ok());
        bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()).ok_or_else(damaged)
    }

    /// Plays the moves, and checks the claimed result. The rival's `daily` is left out.
    pub fn replay<G: Race>(&self) -> Result<Rival> {
        let mut session = Session::<G>::start(&self.setup, self.helped)
            .map_err(|error| ErrorCode::BadLink.because(error.message))?;
        let start = session.game().progress();
        let mut moves = Vec::new();
        let mut unusual_moves = self.unusual_moves.iter();
        for (place, &packed) in (1..).zip(&self.moves) {
            let made = self.make_move(&mut session, packed, &mut unusual_moves);
            moves.push(
                made.map_err(|error| wrong_result(format!("move {place}: {}", error.message)))?,
            );
        }
        let ending = if self.is_won { Status::Won } else { Status::Over };
        let rest = self.played_ms.checked_sub(session.played_ms());
        session.wait(rest.filter(|&ms| !self.is_won || ms == 0).ok_or_else(missed_result)?);
        let record = session.record();
        if session.game().status() != ending || record.ranking.value != self.value {
            return Err(missed_result());
        }
        Ok(Rival {
            sender: match &self.sender {
                Sender::Name(name) => Sender::named(name),
                bot => bot.clone(),
            },
            setup: self.setup.clone(),
            daily: None,
            status: ending,
            played_ms: self.played_ms,
            helped: self.helped,
            record,
            start,
            moves,
        })
    }

    /// Unpacks one item of `moves`, lets its delay pass, and makes its move.
    fn make_move<'a, G: Race>(
        &self,
        session: &mut Session<G>,
        packed: u64,
        unusual_moves: &mut impl Iterator<Item = &'a String>,
    ) -> Result<RivalMove> {
        let numbers = session.game().move_number_count();
        let (delay, number) = (packed / u64::from(numbers + 1), packed % u64::from(numbers + 1));
        let made = if number < numbers.into() {
            session.game().numbered_move(number as u32)
        } else {
            let made = unusual_moves.next().map(String::as_bytes);
            let made = made.filter(|text| json::check_syntax(text).is_ok());
            json::read(made.unwrap_or(b"null"), "move", ErrorCode::WrongResult)?
        };
        let delay_ms = delay.saturating_mul(self.unit_ms.into()).try_into().unwrap_or(u32::MAX);
        session.make_move(delay_ms, |game| game.replay(&made))?;
        let done = session.game().progress().done;
        Ok(RivalMove { ms: session.played_ms(), made: Opaque::new(&made), done })
    }
}

/// Finds the first race link in a text, such as a pasted message. Returns the rest of the text,
/// from the link's code on.
pub fn find_code(text: &str) -> Option<&str> {
    text.split_once(URL_PREFIX).map(|(_, rest)| rest)
}

/// The high half of the payload's 64-bit FNV-1a hash.
fn checksum(payload: &str) -> String {
    format!("{:08x}", fnv1a(payload) >> 32)
}

fn check_length(code: &str) -> Result<()> {
    if code.len() > MAX_CHARACTERS {
        let why = format!("the link is longer than {MAX_CHARACTERS} characters");
        return Err(ErrorCode::TooLarge.because(why));
    }
    Ok(())
}

fn wrong_result(why: impl Into<String>) -> Error {
    ErrorCode::WrongResult.because(why)
}

fn missed_result() -> Error {
    wrong_result("the moves do not reach the result that the link claims")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights_out::LightsOut;
    use crate::play::race::{Pace, bot_link, rival};

    /// Anyone can compute the checksum of an edited link, so only replaying its moves can verify
    /// it.
    #[test]
    fn a_claim_that_the_moves_do_not_reach_is_refused() {
        let forgeries: [fn(&mut Link); 7] = [
            |link| link.value -= 1,
            |link| link.played_ms -= 100,
            |link| link.played_ms += 100,
            |link| link.is_won = false,
            |link| _ = link.moves.pop(),
            |link| link.moves.push(0),
            |link| link.moves[0] = 25,
        ];
        let code = bot_link::<LightsOut>("classic:5x5", Pace::Fast).unwrap().code;
        assert_eq!(rival::<LightsOut>(&code).unwrap().record.ranking.value, 15);
        for forge in forgeries {
            let mut link = Link::read(&code).unwrap();
            forge(&mut link);
            let refusal = rival::<LightsOut>(&link.write().unwrap()).err();
            assert_eq!(refusal.map(|error| error.code), Some(ErrorCode::WrongResult));
        }
    }

    #[test]
    fn a_forged_name_or_date_does_no_harm() {
        let code = bot_link::<LightsOut>("classic:3x3", Pace::Fast).unwrap().code;
        let name = format!("\u{1b}[2J\u{202e}{}", "x".repeat(99));
        let daily = Some("2027-03-04".to_owned());
        let link = Link { sender: Sender::Name(name), daily, ..Link::read(&code).unwrap() };
        let rival = rival::<LightsOut>(&link.write().unwrap()).unwrap();
        assert_eq!(rival.sender, Sender::Name(format!("[2J{}", "x".repeat(21))));
        assert_eq!(rival.daily, None);
    }
}
