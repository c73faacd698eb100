//! One request and one response on a connection, which is then closed.

use std::io::{self, BufRead, Read, Write};

use crate::model::limits;

/// Headers in one request.
const HEADERS: usize = 64;

/// What every response tells the browser: run and load only the page's own files, and share nothing with other sites.
const POLICY: &str = "\
Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
connect-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r
Cross-Origin-Opener-Policy: same-origin\r
Cross-Origin-Resource-Policy: same-origin\r
Referrer-Policy: no-referrer\r
X-Content-Type-Options: nosniff\r
Cache-Control: no-store\r
Connection: close\r
";

/// The start of a request.
#[derive(Debug)]
pub struct Head {
    pub method: String,
    /// Without its query.
    pub path: String,
    headers: Vec<(String, String)>,
}

/// Why a request is not answered: a status, and a sentence for whoever sent it.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    pub status: &'static str,
    pub reason: String,
}

impl Refusal {
    pub fn new(status: &'static str, reason: impl Into<String>) -> Self {
        Self { status, reason: reason.into() }
    }

    pub fn malformed(why: impl std::fmt::Display) -> Self {
        Self::new("400 Bad Request", format!("the request cannot be read: {why}"))
    }
}

impl Head {
    pub fn read(stream: &mut impl BufRead) -> Result<Self, Refusal> {
        let (mut bytes, mut limited) = (Vec::new(), stream.take(limits::REQUEST_HEAD_BYTES as u64));
        while !bytes.ends_with(b"\r\n\r\n") && limited.read_until(b'\n', &mut bytes).map_err(Refusal::malformed)? > 0 {}
        let mut headers = [httparse::EMPTY_HEADER; HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        let parsed = request.parse(&bytes).map_err(Refusal::malformed)?;
        let (true, Some(method), Some(target)) = (parsed.is_complete(), request.method, request.path) else {
            let limit = limits::REQUEST_HEAD_BYTES >> 10;
            return Err(Refusal::malformed(format!("its headers do not end: the limit is {limit} KB")));
        };
        let pair = |header: &httparse::Header<'_>| {
            (header.name.to_ascii_lowercase(), String::from_utf8_lossy(header.value).into_owned())
        };
        Ok(Self {
            method: method.to_owned(),
            path: target.split_once('?').map_or(target, |(path, _)| path).to_owned(),
            headers: request.headers.iter().map(pair).collect(),
        })
    }

    /// Every value of a header, whose name is in lowercase.
    pub fn all(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(own, _)| own == name).map(|(_, value)| value.as_str()).collect()
    }

    /// The body, which is not read at all if it is too long.
    pub fn body(&self, stream: &mut impl Read) -> Result<Vec<u8>, Refusal> {
        let [length] = self.all("content-length")[..] else {
            return Err(Refusal::new("411 Length Required", "the request must state its length"));
        };
        let length: u64 = length.parse().map_err(Refusal::malformed)?;
        if length > limits::MESSAGE_BYTES as u64 {
            return Err(Refusal::new("413 Content Too Large", crate::serve::message::too_big().message));
        }
        let mut body = Vec::new();
        let read = stream.take(length).read_to_end(&mut body).map_err(Refusal::malformed)?;
        if read as u64 == length { Ok(body) } else { Err(Refusal::malformed("it ends early")) }
    }
}

/// Begins a response. Without a length, its body runs until the connection closes.
pub fn begin(stream: &mut impl Write, status: &str, media_type: &str, length: Option<usize>) -> io::Result<()> {
    let length = length.map(|length| format!("Content-Length: {length}\r\n")).unwrap_or_default();
    stream.write_all(format!("HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\n{length}{POLICY}\r\n").as_bytes())
}

pub fn respond(stream: &mut impl Write, status: &str, media_type: &str, body: &[u8]) -> io::Result<()> {
    begin(stream, status, media_type, Some(body.len()))?;
    stream.write_all(body)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::fuzz::text;
    use crate::serve::local::access::Access;
    use crate::serve::local::page;

    const STARTS: &str = "GET /¦GET /¦POST /call¦..¦/¦?¦%2e¦\\¦é¦ ¦index.html";
    const LINES: &str = "\r\n¦\n¦\r\n\r\n¦\r\nHost: 127.0.0.1:1¦\r\nOrigin: http://127.0.0.1:1¦\r\nAuthorization: Bearer ¦\
        \r\nContent-Length: ¦\r\nContent-Length: 2¦\r\nTransfer-Encoding: chunked¦0¦9¦-¦+¦99999999999999999999¦:¦ ¦\t¦\0¦é¦{}";

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn fuzz_requests(start in text(STARTS, 3), headers in text(LINES, 8), body in text(LINES, 3)) {
            let request = format!("{start} HTTP/1.1{headers}\r\n\r\n{body}");
            let mut stream = request.as_bytes();
            let Ok(head) = Head::read(&mut stream) else { return Ok(()) };
            let access = Access::new(1).unwrap();
            prop_assert!(access.check_token(&head).is_err());
            prop_assert!(access.check_sender(&head).is_err() || request.contains("Host: 127.0.0.1:1"));
            prop_assert!(page::file(&head.path, None).is_none() || ["/", "/index.html"].contains(&head.path.as_str()));
            if let Ok(body) = head.body(&mut stream) {
                prop_assert_eq!(head.all("content-length")[0].parse::<usize>(), Ok(body.len()));
            }
        }
    }
}
