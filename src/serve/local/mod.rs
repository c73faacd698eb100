//! The server of `philtre serve`: the page's files, and a way from the page to the engine's process.

mod access;
mod child;
mod http;
mod page;

use std::io::{self, BufReader, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use self::access::Access;
use self::child::EngineProcess;
use self::http::{Head, Refusal};
use super::message::Line;
use crate::model::limits;
use crate::problem::Problem;

/// A browser keeps work by the address, so the port is the same at each start, unless it is taken.
const USUAL_PORTS: std::ops::Range<u16> = 7445..7455;
/// How long a connection may stay silent, or refuse what is sent to it.
const SILENCE: Duration = Duration::from_secs(20);
/// How long `watch` waits for a change.
const WATCH: Duration = Duration::from_secs(20);
/// How often it looks.
const POLL: Duration = Duration::from_millis(250);
const TEXT: &str = "text/plain; charset=utf-8";
/// JSON, a value to a line.
const LINES: &str = "application/x-ndjson";

/// What is served.
pub struct Site<'a> {
    /// Starts the engine's process.
    pub engine: Command,
    /// A text that changes whenever a file of the served folder does.
    pub revision: &'a (dyn Fn() -> String + Sync),
    /// A copy of `web/` to serve in place of the embedded one.
    pub working_copy: Option<PathBuf>,
}

pub struct Server<'a> {
    listener: TcpListener,
    access: Access,
    engine: Mutex<EngineProcess>,
    revision: &'a (dyn Fn() -> String + Sync),
    working_copy: Option<PathBuf>,
}

impl<'a> Server<'a> {
    /// Listens on loopback: on this port, or else on a usual one, or else on any.
    pub fn bind(port: Option<u16>, site: Site<'a>) -> Result<Self, Problem> {
        let ports: Vec<u16> = port.map_or_else(|| USUAL_PORTS.chain([0]).collect(), |port| vec![port]);
        let addresses: Vec<std::net::SocketAddr> =
            ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let bound = TcpListener::bind(&addresses[..]).and_then(|listener| Ok((listener.local_addr()?, listener)));
        let (address, listener) = bound.map_err(|error| {
            Problem::new(format!("cannot listen on port {}: {error}", ports[0])).hint("choose another with --port")
        })?;
        let access = Access::new(address.port())?;
        let engine = EngineProcess::start(site.engine)
            .map_err(|error| Problem::new(format!("cannot start the engine: {error}")))?;
        Ok(Self { listener, access, engine: engine.into(), revision: site.revision, working_copy: site.working_copy })
    }

    pub fn address(&self) -> String {
        self.access.address()
    }

    /// Answers requests until the program is stopped.
    pub fn run(&self) {
        let open = &AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for stream in self.listener.incoming().flatten() {
                if open.load(Ordering::Relaxed) < limits::CONNECTIONS {
                    open.fetch_add(1, Ordering::Relaxed);
                    scope.spawn(move || {
                        // A connection that breaks has nobody at its other end to tell.
                        self.serve_connection(&stream).ok();
                        open.fetch_sub(1, Ordering::Relaxed);
                    });
                }
            }
        });
    }

    fn serve_connection(&self, mut stream: &TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(SILENCE))?;
        stream.set_write_timeout(Some(SILENCE))?;
        stream.set_nodelay(true)?;
        let mut reader = BufReader::new(stream);
        // A browser opens connections ahead of its need, and must not find a refusal waiting on one.
        io::BufRead::fill_buf(&mut reader)?;
        match self.route(&mut reader) {
            Ok(Route::File(media_type, bytes)) => http::respond(&mut stream, "200 OK", media_type, &bytes),
            Ok(Route::Call(message)) => {
                http::begin(&mut stream, "200 OK", LINES, None)?;
                self.engine.lock().expect("a call does not panic").call(message, &mut stream);
                Ok(())
            }
            Ok(Route::Watch(known)) => self.watch(&known, &mut stream),
            Err(Refusal { status, reason }) => {
                http::respond(&mut stream, status, TEXT, reason.as_bytes())?;
                // To close with bytes unread would reset the connection, and lose the refusal.
                stream.shutdown(Shutdown::Write)?;
                io::copy(&mut io::Read::take(reader, 2 * limits::MESSAGE_BYTES as u64), &mut io::sink()).map(drop)
            }
        }
    }

    fn route(&self, reader: &mut BufReader<&TcpStream>) -> Result<Route, Refusal> {
        let head = Head::read(reader)?;
        self.access.check_sender(&head)?;
        let missing = || Refusal::new("404 Not Found", "philtre has no such page");
        if head.method == "GET" {
            let (media_type, bytes) = page::file(&head.path, self.working_copy.as_deref()).ok_or_else(missing)?;
            return Ok(Route::File(media_type, bytes));
        }
        self.access.check_token(&head)?;
        match (head.method.as_str(), head.path.as_str()) {
            ("POST", "/call") => head.body(reader).map(Route::Call),
            ("POST", "/watch") => {
                let message: Value = serde_json::from_slice(&head.body(reader)?).map_err(Refusal::malformed)?;
                Ok(Route::Watch(message["revision"].as_str().unwrap_or_default().to_owned()))
            }
            _ => Err(missing()),
        }
    }

    /// Answers once the folder is no longer as the page knows it, or after a while.
    fn watch(&self, known: &str, page: &mut impl Write) -> io::Result<()> {
        http::begin(page, "200 OK", LINES, None)?;
        let began = Instant::now();
        loop {
            let revision = (self.revision)();
            if revision != known || began.elapsed() > WATCH {
                return page.write_all(&Line::Reply(json!({"revision": revision})).to_bytes());
            }
            page.write_all(b"\n")?;
            std::thread::sleep(POLL);
        }
    }
}

/// What an allowed request asks for.
enum Route {
    File(&'static str, std::borrow::Cow<'static, [u8]>),
    Call(Vec<u8>),
    /// With the revision that the page knows.
    Watch(String),
}
