//! Accepts connections within limits, of which `axum::serve` has none.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

pub struct Limits {
    /// Each holds one request at a time, so this bounds their memory. Others wait to be accepted.
    connections: usize,
    /// A connection is closed if the head of its next request takes longer to arrive.
    head_timeout: Duration,
}

pub const LIMITS: Limits = Limits { connections: 500, head_timeout: Duration::from_secs(30) };

/// While every place is taken, a connection must give up its own if it has had no new request for this long.
const IDLE_TIME: Duration = Duration::from_millis(200);

const MAX_HEAD_BYTES: usize = 64 << 10;

pub async fn serve(mut listener: TcpListener, routes: Router, limits: Limits) -> Result<()> {
    let places = Arc::new(Semaphore::new(limits.connections));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits.head_timeout)
        .max_buf_size(MAX_HEAD_BYTES);
    loop {
        let place = places.clone().acquire_owned().await?;
        let (stream, _) = Listener::accept(&mut listener).await;
        let (routes, places) = (TowerToHyperService::new(routes.clone()), places.clone());
        let requests = Arc::new(AtomicUsize::new(0));
        let counter = requests.clone();
        let service = service_fn(move |request| {
            counter.fetch_add(1, Ordering::Relaxed);
            routes.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let (mut connection, mut earlier) = (pin!(connection), 0);
            // A connection fails when its client leaves or is too slow, which is no fault of ours.
            while timeout(IDLE_TIME, connection.as_mut()).await.is_err() {
                let so_far = requests.load(Ordering::Relaxed);
                let must_give_way = so_far == earlier && places.available_permits() == 0;
                earlier = so_far;
                if must_give_way && so_far == 0 {
                    break;
                } else if must_give_way {
                    // A request in progress is still answered.
                    connection.as_mut().graceful_shutdown();
                }
            }
            drop(place);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use tokio::runtime::Runtime;

    use super::*;
    use crate::server::{Reach, listen, routes};

    /// A first connection sends `sent` and no more. The next must be answered, and the first closed.
    fn assert_gives_way(sent: &str, limits: Limits) {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(listen(0, Reach::ThisMachine)).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(serve(listener, routes(Reach::ThisMachine), limits));

        let mut first = TcpStream::connect(address).unwrap();
        write!(first, "{sent}").unwrap();
        let mut next = TcpStream::connect(address).unwrap();
        write!(next, "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
        let read_until_closed = |mut stream: TcpStream| {
            let mut reply = String::new();
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            stream.read_to_string(&mut reply).map(|_| reply).unwrap()
        };
        assert!(read_until_closed(next).starts_with("HTTP/1.1 200"));
        read_until_closed(first);
    }

    #[test]
    fn an_idle_connection_gives_up_its_place_long_before_its_timeout() {
        for sent in ["", "G", "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n"] {
            assert_gives_way(
                sent,
                Limits { connections: 1, head_timeout: Duration::from_secs(3600) },
            );
        }
    }

    #[test]
    fn a_connection_whose_head_never_ends_is_closed_at_its_timeout() {
        assert_gives_way(
            "GET / HTTP/1.1\r\n",
            Limits { head_timeout: Duration::from_millis(600), ..LIMITS },
        );
    }
}
