//! `philtre serve`, spoken to as its page speaks, and as others might.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::harness::{Desk, assert_says};

struct Server {
    process: Child,
    /// `127.0.0.1:PORT`.
    host: String,
    token: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Server {
    fn start(desk: &Desk, folder: &str) -> Self {
        let mut command = desk.command(&format!("serve {folder} --port 0 --no-open"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = address.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Self { process, host: host.to_owned(), token: token.to_owned() }
    }

    fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    /// The whole response to a request.
    fn exchange(&self, head: &str, body: &str) -> String {
        let mut response = Vec::new();
        self.send(head, body).read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    }

    fn head(&self, path: &str, body: &str) -> String {
        let Self { host, token, .. } = self;
        format!(
            "POST {path} HTTP/1.1\r\nHost: {host}\r\nAuthorization: Bearer {token}\r\nContent-Length: {}",
            body.len()
        )
    }

    /// The last line of the answer.
    fn post(&self, path: &str, message: &Value) -> Value {
        let body = format!("{message:#}");
        serde_json::from_str(self.exchange(&self.head(path, &body), &body).lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    fn call(&self, message: Value) -> Value {
        let line = self.post("/call", &message);
        line.get("reply").unwrap_or_else(|| panic!("{line}")).clone()
    }

    #[track_caller]
    fn refusal(&self, message: Value) -> String {
        let line = self.post("/call", &message);
        line.get("refused").or(line.get("halted")).unwrap_or_else(|| panic!("{line}")).to_string()
    }

    fn finds(&self, name: &str) -> bool {
        self.call(json!({"op": "search", "text": name, "offset": 0, "limit": 1}))["total"] == 1
    }
}

/// A message with these as the page's files.
fn with_files(mut message: Value, files: &[(&str, &str)]) -> Value {
    message["files"] = files.iter().map(|(name, text)| (name.to_string(), format!("{name} {text}"))).collect();
    message["contents"] =
        files.iter().map(|(name, text)| (format!("{name} {text}"), BASE64_STANDARD.encode(text))).collect();
    message
}

fn bytes_of(reply: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(reply["file"]["data"].as_str().unwrap()).unwrap()
}

#[test]
fn only_its_own_page_with_the_token_is_answered() {
    let server = Server::start(&Desk::new(), "");
    assert!(server.host.starts_with("127.0.0.1:") && server.token.len() == 32);
    let (host, body) = (&server.host, r#"{"op": "pictures", "keys": []}"#);
    let head = server.head("/call", body);
    let status = |head: &str| server.exchange(head, body)[9..12].to_owned();
    assert_eq!(status(&format!("{head}\r\nOrigin: http://{host}")), "200");
    assert_eq!(status(&head.replace("127.0.0.1", "localhost")), "200");
    for forged in [
        head.replace(&server.token, &"0".repeat(32)),
        head.replace(&server.token, ""),
        head.replace("Authorization", "X-Other"),
        head.replace("127.0.0.1", "rebound.example"),
        head.replace(host, "127.0.0.1:1"),
        format!("{head}\r\nHost: other.example"),
        format!("{head}\r\nOrigin: http://other.example"),
        format!("{head}\r\nOrigin: null"),
        "GET / HTTP/1.1\r\nHost: rebound.example".to_owned(),
    ] {
        assert_eq!(status(&forged), "403", "{forged}");
    }
    let long = head.replace(&format!("Length: {}", body.len()), "Length: 999999999999999");
    assert_says(&server.exchange(&long, body), &["413", "the limit is 128 MB"]);
    assert_says(
        &server.exchange(&format!("{head}\r\nX: {}", "x".repeat(40_000)), body),
        &["400", "the limit is 32 KB"],
    );
    assert_eq!(status("\0\0 nonsense"), "400");
    assert_says(&server.refusal(json!({"op": "format the disk"})), &["the request cannot be read"]);
}

#[test]
fn the_page_is_served_under_a_strict_policy_and_no_other_file_is() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "paper: a4\n");
    let server = Server::start(&desk, "");
    let get = |path: &str| server.exchange(&format!("GET {path} HTTP/1.1\r\nHost: {}", server.host), "");
    assert_says(
        &get("/?token=x"),
        &["200 OK", "default-src 'none'; script-src 'self';", "frame-ancestors 'none'", "<title>philtre"],
    );
    assert_says(&get("/engine/connect.js"), &["200 OK", "text/javascript"]);
    assert_says(&get("/fonts/serif-italic.otf"), &["200 OK", "LibertinusSerif-Italic"]);
    for path in ["/philtre.yaml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/package.json", "//etc/passwd", "/call"] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_download_is_the_command_lines_and_a_preview_knows_where_each_part_is() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let mut sheet = json!({"op": "make", "command": "loot", "values": {"seed": "7", "rooms": 2}, "settings": {"system": "runic"}, "pages": [0, 1]});
    let made = server.call(sheet.clone());
    let areas = made["pages"][0]["areas"].as_array().unwrap();
    assert!([json!([1]), json!([1, 0])].iter().all(|at| areas.iter().any(|area| area["at"] == *at)), "{areas:?}");
    (sheet["op"], sheet["format"], sheet["roll"]) = (json!("download"), json!("pdf"), made["roll"].clone());
    desk.ok("kit --seed 7 --rooms 2 --system runic --audience player");
    for (view, file) in [("gm", "output/loot.pdf"), ("player", "output/loot-player.pdf")] {
        sheet["view"] = json!(view);
        assert!(bytes_of(&server.call(sheet.clone())) == desk.bytes(file), "{file}");
    }
    let kit = server.call(json!({"op": "download", "command": "kit", "values": {"seed": "7"}, "format": "pdf", "sheets": [sheet], "settings": {"system": "runic"}}));
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes_of(&kit))).unwrap();
    for name in ["forage.pdf", "cards.pdf", "cards-player.pdf", "zine.pdf"] {
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        assert!(bytes == desk.bytes(&format!("output/{name}")), "{name}");
    }
}

#[test]
fn a_change_on_disk_is_followed() {
    let desk = Desk::new();
    desk.write("philtre.yaml", "data: [mine.yaml]\n").write("mine.yaml", "ingredients: [{name: Toll Nettle}]\n");
    let server = Server::start(&desk, "");
    let known = json!({"revision": server.call(json!({"op": "describe"}))["folder"]["revision"]});
    assert!(server.finds("toll nettle") && !server.finds("gate thistle"));
    let body = known.to_string();
    let mut waiting = server.send(&server.head("/watch", &body), &body);
    desk.write("mine.yaml", "ingredients: [{name: Gate Thistle}]\n");
    let mut answer = String::new();
    waiting.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("revision") && !answer.contains(known["revision"].as_str().unwrap()), "{answer}");
    assert!(server.finds("gate thistle") && !server.finds("toll nettle"));
}

#[cfg(unix)]
#[test]
fn nothing_outside_the_folder_is_read_or_written() {
    let desk = Desk::new();
    desk.write("secret.md", "# Secret").write("away/secret.md", "# Secret").write("mine/.hidden.md", "# Secret");
    for (target, link) in
        [("../secret.md", "mine/link.md"), ("../away", "mine/rolls"), ("../new.md", "mine/dangling.md")]
    {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    let server = Server::start(&desk, "mine");
    assert_eq!(server.call(json!({"op": "describe"}))["material"], json!([]));
    for name in ["../secret.md", desk.path("secret.md").to_str().unwrap(), "link.md", "rolls/secret.md", ".hidden.md"] {
        server.refusal(json!({"op": "open", "path": name}));
        server.refusal(json!({"op": "download", "command": "zine", "values": {"files": [name]}, "format": "md"}));
    }
    let save = |sheets: Value| json!({"op": "save", "to": "folder", "sheets": sheets});
    assert_says(&server.refusal(save(json!([{"command": "loot"}]))), &["outside the campaign folder"]);
    server.call(with_files(save(json!([])), &[("link.md", "mine"), ("dangling.md", "mine")]));
    assert_eq!((desk.text("secret.md"), desk.text("mine/link-2.md")), ("# Secret".into(), "mine".into()));
    assert!(!desk.path("new.md").exists() && desk.path("away").read_dir().unwrap().count() == 1);
}

#[test]
fn saving_replaces_only_what_the_page_wrote_and_the_folder_then_builds() {
    let desk = Desk::new();
    let settings = "# Ours.\npaper: a4 # for now\n";
    desk.write("philtre.yaml", settings).write("notes.md", "The GM's own.");
    let server = Server::start(&desk, "");
    let sheet = |seed| json!({"command": "loot", "values": {"seed": seed, "rooms": 1}});
    let save = |seed, files: &[(&str, &str)]| {
        let message = json!({"op": "save", "to": "folder", "sheets": [sheet(seed)], "settings": {"paper": "letter"}});
        server.call(with_files(message, files))["notices"].to_string()
    };
    assert_eq!(save("1", &[("zine.md", "One"), ("packs/a.yaml", "ingredients: [{name: Toll Nettle}]")]), "[]");
    assert_eq!(save("2", &[("zine.md", "Two")]), "[]");
    assert!(desk.text("philtre.yaml").starts_with(&settings.replace("a4", "letter")) && desk.text("zine.md") == "Two");
    desk.ok("build");
    let mut download = sheet("2");
    (download["op"], download["format"]) = (json!("download"), json!("pdf"));
    assert!(bytes_of(&server.call(download)) == desk.bytes("output/page/loot.pdf") && server.finds("toll nettle"));

    let edited = desk.text("rolls/loot.roll.yaml") + "# Mine now.\n";
    desk.write("rolls/loot.roll.yaml", &edited).write("zine.md", "Two, and more");
    let notices = save("3", &[("zine.md", "Three"), ("notes.md", "The page's.")]);
    assert_says(&notices, &["rolls/loot-2.roll.yaml", "zine-2.md", "notes-2.md"]);
    assert_eq!(
        ["rolls/loot.roll.yaml", "zine.md", "notes.md"].map(|name| desk.text(name)),
        [&edited, "Two, and more", "The GM's own."]
    );
}

#[test]
fn a_template_that_runs_away_or_is_given_up_on_ends_only_its_call() {
    let desk = Desk::new();
    let runaway = "#for a in range(100000) { for b in range(100000) { let c = a + b } }";
    desk.write("philtre.yaml", "paper: a4\n").write("templates/table.typ.tera", runaway);
    let server = Server::start(&desk, "");
    let table = json!({"op": "make", "command": "table", "values": {"name": ["essences"]}, "pages": [0, 1]});
    assert_says(&server.refusal(table.clone()), &["the templates take too long"]);
    let body = table.to_string();
    server.send(&server.head("/call", &body), &body).read_exact(&mut [0]).unwrap();
    assert!(server.finds("bog myrtle"));
}

#[test]
fn a_folder_or_port_that_will_not_do_is_named() {
    let desk = Desk::new();
    assert_says(&desk.fails(1, "serve absent --no-open"), &["absent is not a folder"]);
    assert_says(&desk.fails(2, "serve --system runic --no-open"), &["takes no --system"]);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert_says(&desk.fails(1, &format!("serve --port {port} --no-open")), &["cannot listen on port", "--port"]);
}

#[test]
fn a_deck_downloads_as_named_pictures_for_a_printer_or_as_sheets() {
    let server = Server::start(&Desk::new(), "");
    let back = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#;
    let names = |mut values: Value, format: &str| {
        values["name"] = json!(["Potion of Healing"]);
        (values["system"], values["dpi"]) = (json!("5e"), json!(20));
        let message = json!({"op": "download", "command": "cards", "values": values, "format": format});
        let bytes = bytes_of(&server.call(with_files(message, &[("back.svg", back)])));
        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
        (0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(names(json!({"layout": "art"}), "svg"), ["Potion of Healing.svg", "cards-credit.txt"]);
    let printed = ["cards-face-1.png", "cards-face-2.png", "cards-back.png"];
    assert_eq!(names(json!({"printer": "mpc", "back": "back.svg"}), "png"), printed);
    assert_eq!(names(json!({"layout": "duplex"}), "tts"), ["cards-tts-face-1.png", "cards-tts-back.png"]);
}
