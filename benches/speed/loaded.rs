//! The engine as a long-lived process: the one that `philtre serve` starts, spoken to a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::harness::Desk;

/// An engine with one dungeon in hand.
pub struct Loaded {
    child: Child,
    replies: BufReader<ChildStdout>,
    roll: Value,
    rerolls: usize,
}

impl Loaded {
    pub fn start(desk: &Desk, threads: usize) -> Self {
        let mut command = desk.command("serve --engine");
        command.env("RAYON_NUM_THREADS", threads.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut loaded = Self { child, replies, roll: Value::Null, rerolls: 0 };
        loaded.make(Value::Null);
        loaded
    }

    /// Makes a change to the dungeon, and returns the seconds until its first page is there.
    fn make(&mut self, change: Value) -> f64 {
        let values = json!({"biome": "crypt", "seed": "bench"});
        let call = json!({"op": "make", "command": "loot", "values": values, "roll": self.roll, "change": change, "pages": [0, 1]});
        let (call, start) = (format!("{call}\n"), Instant::now());
        self.child.stdin.as_ref().unwrap().write_all(call.as_bytes()).unwrap();
        let mut lines = (&mut self.replies).lines().map(Result::unwrap);
        let line = lines.find(|line| !line.starts_with("{\"progress\"")).unwrap();
        let seconds = start.elapsed().as_secs_f64();
        let reply = serde_json::from_str::<Value>(&line).unwrap()["reply"].take();
        assert!(reply["pages"][0]["picture"]["data"].is_string() && reply["roll"] != self.roll, "{line:.400}");
        self.roll = reply["roll"].clone();
        seconds
    }

    /// Rerolls the next cache in turn, and returns the seconds that it took.
    pub fn reroll(&mut self) -> f64 {
        self.rerolls += 1;
        self.make(json!({"kind": "reroll", "seed": self.rerolls.to_string(), "only": [[self.rerolls % 6]]}))
    }

    /// Its resident memory in millions of bytes, once it has made so many rerolls.
    pub fn megabytes_after(&mut self, rerolls: usize) -> f64 {
        while self.rerolls < rerolls {
            self.reroll();
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}
