//! The local server: the embedded app, with play and jobs behind it. It keeps no game.

mod app;
mod connections;
mod guard;
mod jobs;
mod lan;
mod picture;
mod play;
mod refusal;
mod request;

use std::io::{self, ErrorKind, Write};
use std::net::Ipv4Addr;
use std::thread;

use anyhow::{Result, anyhow};
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

/// Browsers keep saves by origin, so the port stays the same from one run to the next.
pub const DEFAULT_PORT: u16 = 8635;

/// Who can use the server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Network,
}

/// Serves the app until the process is stopped. Port 0 picks a free one.
pub fn serve(port: u16, reach: Reach, open_browser: bool) -> Result<()> {
    Runtime::new()?.block_on(async {
        let listener = listen(port, reach).await?;
        let port = listener.local_addr()?.port();
        let url = format!("http://127.0.0.1:{port}/");
        let invitation =
            if reach == Reach::Network { lan::invitation(port)? } else { String::new() };
        // One write, since a script may close the pipe once it has the first line.
        io::stdout().write_all(format!("{url}\n{invitation}").as_bytes())?;
        eprintln!("Gridlight is running. Press Ctrl-C to stop it.");
        if open_browser {
            // A text browser would not return until it is closed.
            thread::spawn(move || {
                if webbrowser::open(&url).is_err() {
                    eprintln!("No browser could be started: open {url} in one.");
                }
            });
        }
        connections::serve(listener, routes(reach), connections::LIMITS).await
    })
}

async fn listen(port: u16, reach: Reach) -> Result<TcpListener> {
    let address = if reach == Reach::Network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let bound = TcpListener::bind((address, port)).await;
    bound.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If Gridlight is already running, open http://127.0.0.1:{port}/; \
             otherwise choose another port with --port"
        ),
        _ => anyhow!("cannot listen on port {port}: {error}. Choose another with --port"),
    })
}

fn routes(reach: Reach) -> Router {
    let runner = jobs::Runner::new();
    Router::new()
        .route("/api/play", post(play::answer))
        .route("/api/job", post(jobs::answer).with_state(runner.clone()))
        .route("/api/picture", post(picture::answer).with_state(runner))
        .route("/", get(app::file))
        .route("/{*path}", get(app::file))
        .method_not_allowed_fallback(refusal::wrong_method)
        .layer(middleware::from_fn(request::queue_large_bodies))
        .layer(middleware::from_fn_with_state(reach, guard::admit_own_pages))
        .layer(middleware::map_response(guard::confine))
}
