//! The app's files, embedded in the binary.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gridlight_games::ErrorCode;
use rust_embed::Embed;

use super::refusal::Refusal;

#[derive(Embed)]
#[folder = "web"]
#[exclude = "types/*"]
struct App;

/// Browsers may keep a file but must ask before each use, so that an update shows at once.
pub async fn file(uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let file = App::get(path)
        .ok_or_else(|| ErrorCode::NotFound.because(format!("nothing is served at /{path}")))?;
    let hash = file.metadata.sha256_hash().map(|byte| format!("{byte:02x}"));
    let etag = format!("\"{}\"", hash.concat());
    let caching = [(ETAG, etag.as_str()), (CACHE_CONTROL, "no-cache")];
    Ok(if headers.get(IF_NONE_MATCH).is_some_and(|known| *known == etag) {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, [(CONTENT_TYPE, file.metadata.mimetype())], file.data).into_response()
    })
}
