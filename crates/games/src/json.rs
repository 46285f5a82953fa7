//! Reading JSON so that an error names its place.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{ErrorCode, Result};

/// Reads the part of a request that is called `name`.
pub fn read<T: DeserializeOwned>(value: &Value, name: &str, code: ErrorCode) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        code.because(match error.path().iter().next() {
            Some(_) => format!("{name}.{error}"),
            None => format!("{name}: {}", error.inner()),
        })
    })
}
