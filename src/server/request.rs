//! Receives a request within the limits of size and time.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::StatusCode;
use gridlight_games::{Error, ErrorCode, MAX_REQUEST_BYTES};
use tokio::time;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub async fn in_time<T>(work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    time::timeout(TIME_LIMIT, work).await.map_err(|_| {
        ErrorCode::Timeout.because(format!("the request took more than {TIME_LIMIT:?}"))
    })?
}

pub async fn body_of(request: Request) -> Result<Bytes, Error> {
    body_within(MAX_REQUEST_BYTES, request).await
}

pub async fn body_within(max_bytes: usize, mut request: Request) -> Result<Bytes, Error> {
    DefaultBodyLimit::max(max_bytes).apply(&mut request);
    Bytes::from_request(request, &()).await.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Error::longer_than(max_bytes),
        _ => ErrorCode::BadRequest.because(rejection.body_text()),
    })
}
