//! Errors as HTTP: a status, and the protocol's JSON as the body.

use std::fmt::Display;

use axum::Json;
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gridlight_games::{Error, ErrorCode};

pub struct Refusal(StatusCode, Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.code {
            ErrorCode::Forbidden => StatusCode::FORBIDDEN,
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Timeout => StatusCode::REQUEST_TIMEOUT,
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

pub fn engine_failed(failure: impl Display) -> Error {
    ErrorCode::Internal.because(format!("the engine failed: {failure}"))
}

pub async fn wrong_method(method: Method, uri: Uri) -> Refusal {
    let error = ErrorCode::BadRequest.because(format!("{} does not take {method}", uri.path()));
    Refusal(StatusCode::METHOD_NOT_ALLOWED, error)
}
