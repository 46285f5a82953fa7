//! Receives a request within the limits of size and time, and hands it to the engine.

use std::time::{Duration, Instant};

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use gridlight_games::{Error, ErrorCode, MAX_REQUEST_BYTES};
use gridlight_gf2::release_free_memory;
use tokio::sync::Semaphore;
use tokio::{task, time};

use super::refusal::engine_failed;

const TIME_LIMIT: Duration = Duration::from_secs(30);

/// Quicker work cannot have used enough memory to be worth giving back.
const QUICK_WORK: Duration = Duration::from_millis(5);

/// A body may take several times its size while it is answered, so only a few large ones are read at once.
const LARGE_BODY_BYTES: u64 = 256 << 10;
static LARGE_BODIES: Semaphore = Semaphore::const_new(8);

/// Middleware that has a request with a large body wait its turn. A body of unknown length may be large.
pub async fn queue_large_bodies(request: Request, next: Next) -> Response {
    let is_small = request.body().size_hint().upper().is_some_and(|len| len < LARGE_BODY_BYTES);
    let _turn = if is_small { None } else { LARGE_BODIES.acquire().await.ok() };
    next.run(request).await
}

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

/// Does the engine's work on a thread of its own, so that it holds up no other request.
pub async fn on_own_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let outcome = task::spawn_blocking(|| {
        let start = Instant::now();
        let outcome = work();
        if start.elapsed() > QUICK_WORK {
            release_free_memory();
        }
        outcome
    });
    outcome.await.map_err(engine_failed)?
}
