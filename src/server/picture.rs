//! `POST /api/picture`: finds the board in a picture, which is forgotten with the reply.

use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use gridlight_games::{MAX_PICTURE_REQUEST_BYTES, read_picture};

use super::jobs::Runner;
use super::refusal::Refusal;
use super::request::{body_within, in_time};

pub async fn answer(
    State(runner): State<Runner>,
    request: Request,
) -> Result<impl IntoResponse, Refusal> {
    let body = in_time(body_within(MAX_PICTURE_REQUEST_BYTES, request)).await?;
    let reply = runner.run(move |_, _| read_picture(&body)).await??;
    Ok(([(CONTENT_TYPE, "application/json")], reply))
}
