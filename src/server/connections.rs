//! Accepts connections within limits, of which `axum::serve` has none.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

pub struct Limits {
    /// Each holds one request at a time, so this bounds their memory. Others wait to be accepted.
    connections: usize,
    /// A connection is closed if the head of its next request takes longer to arrive.
    patience: Duration,
}

pub const LIMITS: Limits = Limits { connections: 500, patience: Duration::from_secs(30) };

const MAX_HEAD_BYTES: usize = 64 << 10;

pub async fn serve(mut listener: TcpListener, routes: Router, limits: Limits) -> Result<()> {
    let places = Arc::new(Semaphore::new(limits.connections));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.patience).max_buf_size(MAX_HEAD_BYTES);
    loop {
        let place = places.clone().acquire_owned().await?;
        let (stream, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(routes.clone());
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            // A connection fails when its client leaves or dawdles, which is no fault of ours.
            connection.await.ok();
            drop(place);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::io::{ErrorKind, Read, Write};
    use std::net::TcpStream;

    use tokio::runtime::Runtime;

    use super::*;
    use crate::server::{Reach, listen, routes};

    #[test]
    fn a_client_waits_for_its_place_until_a_silent_one_is_shown_out() {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(listen(0, Reach::ThisMachine)).unwrap();
        let address = listener.local_addr().unwrap();
        let limits = Limits { connections: 1, patience: Duration::from_millis(300) };
        runtime.spawn(serve(listener, routes(Reach::ThisMachine), limits));

        let [mut silent, mut next] = [(); 2].map(|()| TcpStream::connect(address).unwrap());
        write!(next, "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        next.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut reply = String::new();
        next.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");

        silent.set_nonblocking(true).unwrap();
        assert_ne!(silent.read(&mut [0]).map_err(|error| error.kind()), Err(ErrorKind::WouldBlock));
    }
}
