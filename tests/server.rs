//! The server of the real binary, over HTTP on a free port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use gridlight_games::MAX_REQUEST_BYTES;
use serde_json::{Value, json};

const START: &str = r#"{"lights": {"start": {"params": {"size": 2}, "seed": ""}}}"#;

fn gridlight(port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.args(["--no-open", "--port", &port.to_string()]);
    command
}

struct Server {
    process: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        Self::of(&mut gridlight(0))
    }

    fn of(command: &mut Command) -> Self {
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { process, host: String::new() };
        let mut url = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end().trim_end_matches('/');
        server.host = format!("127.0.0.1:{port}");
        server
    }

    /// Written by hand, since a client library would correct the `Host`.
    fn send_as(&self, host: &str, request: &str, headers: &str, body: &str) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let head = format!(
            "{request} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\nContent-Length: {length}"
        );
        stream.write_all(format!("{head}\r\n{headers}\r\n{body}").as_bytes()).unwrap();
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> Response {
        self.send_as(&self.host, request, headers, body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Response {
    fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.header("content-type")), (status, "application/json"));
        assert_eq!(serde_json::from_str::<Value>(&self.body).unwrap()["code"], code);
    }
}

#[test]
fn the_app_is_served_with_its_types_and_a_strict_policy() {
    let server = Server::start();
    for (path, mime) in
        [("/", "text/html"), ("/?from=link", "text/html"), ("/main.js", "text/javascript")]
    {
        let response = server.send(&format!("GET {path}"), "", "");
        assert_eq!((response.status, response.header("content-type")), (200, mime));
        assert_eq!(response.header("x-content-type-options"), "nosniff");
        let policy = response.header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    }
}

#[test]
fn a_file_is_sent_again_only_if_it_has_changed() {
    let server = Server::start();
    let first = server.send("GET /", "", "");
    assert_eq!(first.header("cache-control"), "no-cache");
    let known = format!("If-None-Match: {}\r\n", first.header("etag"));
    assert_eq!(server.send("GET /", &known, "").status, 304);
    assert_eq!(server.send("GET /main.js", &known, "").status, 200);
}

#[test]
fn play_gives_the_engines_reply() {
    let server = Server::start();
    let response =
        server.send("POST /api/play", &format!("Origin: http://{}\r\n", server.host), START);
    assert_eq!((response.status, response.header("content-type")), (200, "application/json"));
    assert_eq!(response.body, gridlight_games::play(START.as_bytes()).unwrap());
}

#[test]
fn a_job_replies_in_json_or_in_bytes() {
    let server = Server::start();
    let job = |body: &str| server.send("POST /api/job", "", body);
    let facts = job(r#"{"facts": {"size": 5}}"#);
    assert_eq!(facts.header("content-type"), "application/json");
    assert_eq!(facts.body, r#"{"nullity":2,"presses":15,"fewest":15}"#);

    let tile =
        job(r#"{"tile": {"size": 3, "step": 1, "top": 1, "left": 0, "width": 3, "height": 2}}"#);
    assert_eq!(tile.header("content-type"), "application/octet-stream");
    assert_eq!(tile.body.as_bytes(), [0b010, 0b101]);

    job("{").assert_refused(400, "bad_request");
    job(r#"{"facts": {"size": 0}}"#).assert_refused(400, "bad_params");
    job(&" ".repeat(MAX_REQUEST_BYTES + 1)).assert_refused(413, "too_large");
}

#[test]
fn a_search_replies_with_its_best_when_its_seconds_are_up() {
    let server = Server::start();
    // It has 3^24 solutions.
    let sketch = json!({
        "width": 13, "height": 13, "start": "1".repeat(169), "goal": "off",
        "colours": 3, "wrap": false, "pattern": "row-column", "buttons": null,
    });
    let request = json!({"solve": {"sketch": sketch, "longer": true}}).to_string();
    let reply = server.send("POST /api/job?seconds=0", "", &request);
    assert_eq!(serde_json::from_str::<Value>(&reply.body).unwrap()["outcome"]["can_improve"], true);
    server.send("POST /api/job?seconds=soon", "", "").assert_refused(400, "bad_request");
}

#[test]
fn bad_requests_get_json_and_their_status() {
    let server = Server::start();
    let play = |body: &str| server.send("POST /api/play", "", body);
    play("{").assert_refused(400, "bad_request");
    play(&START.replace('2', "0")).assert_refused(400, "bad_params");
    play(&" ".repeat(MAX_REQUEST_BYTES + 1)).assert_refused(413, "too_large");
    assert_eq!(play(&(" ".repeat(MAX_REQUEST_BYTES - START.len()) + START)).status, 200);
    for request in ["GET /api/play", "POST /"] {
        server.send(request, "", "").assert_refused(405, "bad_request");
    }
    for path in ["/missing.js", "/../Cargo.toml", "/%ff", "/types/Reply.ts"] {
        server.send(&format!("GET {path}"), "", "").assert_refused(404, "not_found");
    }
}

#[test]
fn other_sites_are_refused() {
    let server = Server::start();
    assert_eq!(server.send_as("localhost:8000", "GET /", "", "").status, 200);
    for host in ["example.com", "127.0.0.1.example.com", ""] {
        server.send_as(host, "GET /", "", "").assert_refused(403, "forbidden");
    }
    for origin in ["https://example.com", "http://127.0.0.1:1", "null"] {
        let response = server.send("POST /api/play", &format!("Origin: {origin}\r\n"), "");
        response.assert_refused(403, "forbidden");
    }
}

#[test]
fn a_port_in_use_is_named_with_the_way_out() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = gridlight(port).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(&format!("port {port} is in use")) && message.contains("--port"));
    assert!(!output.status.success() && output.stdout.is_empty());
}

#[test]
fn only_with_lan_may_a_host_be_another_address_and_never_a_name() {
    let (private, shared) = (Server::start(), Server::of(gridlight(0).arg("--lan")));
    let phone = |server: &Server, origin: &str| {
        let origin = format!("Origin: http://{origin}\r\n");
        server.send_as("192.168.1.9:8635", "POST /api/play", &origin, START)
    };
    assert_eq!(phone(&shared, "192.168.1.9:8635").status, 200);
    phone(&shared, "192.168.1.10:8635").assert_refused(403, "forbidden");
    phone(&private, "192.168.1.9:8635").assert_refused(403, "forbidden");
    shared.send_as("192.168.1.9.example", "GET /", "", "").assert_refused(403, "forbidden");
}
