//! Keeps other sites out of the server, and the app away from other sites.

use std::net::Ipv4Addr;

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use gridlight_games::ErrorCode;

use super::Reach;
use super::refusal::Refusal;

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Any site can make a browser call 127.0.0.1, directly or by pointing its own name there.
/// The first shows in `Origin` and the second in `Host`.
pub async fn admit_own_pages(
    State(reach): State<Reach>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let headers = request.headers();
    let host = local_host(headers, reach).ok_or_else(|| {
        ErrorCode::Forbidden.because("Host must be localhost or a printed address")
    })?;
    if headers.get(ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
        return Err(ErrorCode::Forbidden.because("requests from other sites are refused").into());
    }
    Ok(next.run(request).await)
}

/// Any port will do, so that the server can be reached through a forwarded one. On a network so
/// will any address in numbers, which no site can point elsewhere.
fn local_host(headers: &HeaderMap, reach: Reach) -> Option<Authority> {
    let host = Authority::try_from(headers.get(HOST)?.as_bytes()).ok()?;
    let is_local =
        ["127.0.0.1", "localhost"].iter().any(|name| host.host().eq_ignore_ascii_case(name));
    let is_on_network = reach == Reach::Network && host.host().parse::<Ipv4Addr>().is_ok();
    (is_local || is_on_network).then_some(host)
}

pub async fn confine(response: Response) -> impl IntoResponse {
    ([(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff")], response)
}
