//! Reads and writes JSON, with errors that name the field at fault, as in `save.log: …`.
//!
//! Input is read straight into its type, or kept as text until its type is known. It never becomes
//! a tree of `serde_json::Value`s, which can take a hundred times the memory of the text. For the
//! same reason, no input type may derive `Deserialize` with `tag`, `untagged` or `flatten`: serde
//! builds such a tree for each of them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::error::{Error, ErrorCode, Result};

/// The longest request that [`play`](crate::play()) reads: a save of some 100,000 moves.
pub const MAX_REQUEST_BYTES: usize = 4 << 20;

/// JSON that the page keeps and sends back, but never looks into.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown"))]
pub struct Opaque(Box<RawValue>);

impl Opaque {
    /// Writes `data` with the keys of each object sorted, as in every save so far.
    pub fn new(data: &impl Serialize) -> Self {
        let sorted = serde_json::to_value(data).expect("positions and entries are plain data");
        Self(serde_json::value::to_raw_value(&sorted).expect("a value is JSON"))
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.get().as_bytes()
    }
}

/// An unread object whose `type` field names a variant of the enum `T`, as in
/// `{"type": "press", "cell": 3}`. It replaces `#[serde(tag = "type")]`.
///
/// Every variant of `T` must have braces, so that it ignores the `type` field.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Tagged<T>(Box<RawValue>, PhantomData<T>);

impl<T: DeserializeOwned> Tagged<T> {
    /// Reads the object. An error has this `code`, and calls the object `name`.
    pub fn read(self, name: &str, code: ErrorCode) -> Result<T> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with a `type`")]
        struct Tag {
            r#type: String,
        }
        let tag: Tag = read(self.0.get().as_bytes(), name, code)?;
        // This is serde's default form of an enum, which it reads without a tree.
        let json = format!("{{{}:{}}}", write(&tag.r#type), self.0);
        deserialize(json.as_bytes()).map_err(|error| {
            let is_unknown_variant = error.path().iter().next().is_none();
            let field = if is_unknown_variant { ".type" } else { "" };
            code.because(format!("{name}{field}: {}", describe(error.inner())))
        })
    }
}

/// Reads a whole request.
pub fn read_request<T: DeserializeOwned>(request: &[u8]) -> Result<T> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(Error::too_large());
    }
    check_syntax(request).map_err(|error| {
        ErrorCode::BadRequest.because(format!("the request is not JSON: {error}"))
    })?;
    read(request, "request", ErrorCode::BadRequest)
}

/// Reads JSON whose syntax has been checked. An error has this `code`, and its place begins with
/// `name`.
pub fn read<T: DeserializeOwned>(json: &[u8], name: &str, code: ErrorCode) -> Result<T> {
    deserialize(json).map_err(|error| with_place(&error, name, code))
}

pub fn write(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply is plain data")
}

/// The characters of valid JSON, without the white space between its tokens.
pub fn without_spaces(json: &str) -> impl Iterator<Item = char> {
    let (mut is_in_string, mut is_escaped) = (false, false);
    json.chars().filter(move |&symbol| {
        is_in_string ^= symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        is_in_string || !symbol.is_ascii_whitespace()
    })
}

/// Checks that a text is JSON, and is not nested too deeply. An error has its line and column.
pub fn check_syntax(json: &[u8]) -> serde_json::Result<()> {
    serde_json::from_slice(json).map(|AnyValue| ())
}

/// For `#[serde(deserialize_with)]`: reads the first `N` items of an array, and skips the rest.
pub fn first_items<'de, const N: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> std::result::Result<Vec<T>, D::Error> {
    let mut items = Vec::new();
    deserializer.deserialize_seq(EachItem(&mut |item| {
        items.extend((items.len() < N).then_some(item));
        true
    }))?;
    Ok(items)
}

/// A visitor that passes each item of an array to a function, and fails if that returns false.
pub struct EachItem<'a, T>(pub &'a mut dyn FnMut(T) -> bool);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EachItem<'_, T> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            if !(self.0)(item) {
                return Err(de::Error::custom("an item was not accepted"));
            }
        }
        Ok(())
    }
}

type PathError = serde_path_to_error::Error<serde_json::Error>;

fn deserialize<T: DeserializeOwned>(json: &[u8]) -> std::result::Result<T, PathError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json))
}

fn with_place(error: &PathError, name: &str, code: ErrorCode) -> Error {
    let reason = describe(error.inner());
    code.because(match error.path().iter().next() {
        Some(_) => format!("{name}.{}: {reason}", error.path()),
        None => format!("{name}: {reason}"),
    })
}

/// Says why valid JSON does not fit a type. The line and column are left out, since they count from
/// the start of the part that was being read, and not from the start of the request.
fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    // serde_json words a misshapen enum and an overlong array as if they were syntax errors.
    match message.strip_suffix(&position).unwrap_or(&message) {
        "expected value" => "expected a name, or an object with a single key",
        "trailing characters" => "the array has too many items",
        reason => reason,
    }
    .to_owned()
}

/// Accepts any value and keeps nothing. Unlike serde's `IgnoredAny`, it has serde_json check the
/// depth, the escapes in strings and the range of numbers.
struct AnyValue;

impl<'de> Deserialize<'de> for AnyValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($value:ty)?))*) => {
        $(fn $method<E: de::Error>(self $(, _: $value)?) -> std::result::Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    accept! { visit_unit() visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str) }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Self, A::Error> {
        while let Some(Self) = items.next_element()? {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<Self, A::Error> {
        while let Some((Self, Self)) = fields.next_entry()? {}
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_are_removed_as_a_parser_and_writer_would() {
        let value = serde_json::json!({"a b": [1, " \" ", "\\", " ", {"c": "\\\" \n"}]});
        assert_eq!(without_spaces(&format!("{value:#}")).collect::<String>(), value.to_string());
    }
}
