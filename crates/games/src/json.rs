//! JSON in and out, with errors that name their place.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::MAX_REQUEST_BYTES;
use crate::error::{Error, ErrorCode, Result};

/// Reads a whole request.
pub fn read_request<T: DeserializeOwned>(request: &[u8]) -> Result<T> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err(Error::too_large());
    }
    let request: Value = serde_json::from_slice(request).map_err(|error| {
        ErrorCode::BadRequest.because(format!("the request is not JSON: {error}"))
    })?;
    read(&request, "request", ErrorCode::BadRequest)
}

/// Reads the part of a request that is called `name`.
pub fn read<T: DeserializeOwned>(value: &Value, name: &str, code: ErrorCode) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        code.because(match error.path().iter().next() {
            Some(_) => format!("{name}.{error}"),
            None => format!("{name}: {}", error.inner()),
        })
    })
}

pub fn write(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply is plain data")
}
