//! `POST /api/play`: carries a request to the engine and its reply back.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridlight_games::{Error, ErrorCode};
use tokio::{task, time};

use super::refusal::Refusal;

/// For receiving a request and answering it.
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub async fn answer(request: Request) -> Result<impl IntoResponse, Refusal> {
    let reply = time::timeout(TIME_LIMIT, reply_to(request))
        .await
        .map_err(|_| {
            ErrorCode::Timeout.because(format!("the request took more than {TIME_LIMIT:?}"))
        })??;
    Ok(([(CONTENT_TYPE, "application/json")], reply))
}

async fn reply_to(request: Request) -> Result<String, Error> {
    let body = Bytes::from_request(request, &())
        .await
        .map_err(|rejection| match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Error::too_large(),
            _ => ErrorCode::BadRequest.because(rejection.body_text()),
        })?;
    // A hint may search for a while, and must not hold up other requests.
    task::spawn_blocking(move || gridlight_games::play(&body))
        .await
        .map_err(|failure| ErrorCode::Internal.because(format!("the engine failed: {failure}")))?
}
