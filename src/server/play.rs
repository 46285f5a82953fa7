//! `POST /api/play`: carries a request to the engine and its reply back.

use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridlight_games::Error;

use super::refusal::Refusal;
use super::request::{body_of, in_time, on_own_thread};

pub async fn answer(request: Request) -> Result<impl IntoResponse, Refusal> {
    let reply = in_time(reply_to(request)).await?;
    Ok(([(CONTENT_TYPE, "application/json")], reply))
}

async fn reply_to(request: Request) -> Result<String, Error> {
    let body = body_of(request).await?;
    on_own_thread(move || gridlight_games::play(&body)).await
}
