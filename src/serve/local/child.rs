//! The engine's own process. Neither Tera nor Typst can be interrupted, so a call is cancelled by ending it.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::serve::message::Line;

/// How often an empty line is sent to the page while it waits. Once it has gone, the sending fails.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// Work that nobody waits for is left to finish for so long, which costs less than to load the engine again.
const GRACE: Duration = Duration::from_millis(1500);

/// A process that answers each line of its input, and the means to start another.
pub struct EngineProcess {
    command: Command,
    running: Option<Running>,
}

struct Running {
    child: Child,
    input: ChildStdin,
    lines: Receiver<Vec<u8>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        // Either fails only if the process has ended already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl EngineProcess {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let running = Some(spawn(&mut command)?);
        Ok(Self { command, running })
    }

    /// Passes a message to the engine, and each line of its answer to the page.
    pub fn call(&mut self, message: Vec<u8>, page: &mut impl Write) {
        let alive = self
            .running
            .take()
            .and_then(|mut running| running.child.try_wait().is_ok_and(|ended| ended.is_none()).then_some(running));
        let running = alive.map_or_else(|| spawn(&mut self.command), Ok);
        match running.and_then(|running| running.relay(message, page)) {
            Ok(running) => self.running = running,
            // If this fails too, the page has gone.
            Err(error) => drop(page.write_all(&Line::Crashed(error.to_string()).to_bytes())),
        }
        // The next one loads while the GM reads the message. A failure to start is reported by the next call.
        self.running = self.running.take().or_else(|| spawn(&mut self.command).ok());
    }
}

fn spawn(command: &mut Command) -> io::Result<Running> {
    let mut child = command.spawn()?;
    let input = child.stdin.take().expect("the input is piped");
    let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        let mut line = Vec::new();
        while output.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            if sender.send(std::mem::take(&mut line)).is_err() {
                break;
            }
        }
    });
    Ok(Running { child, input, lines })
}

impl Running {
    /// Gives itself back if it can take another call.
    fn relay(mut self, mut message: Vec<u8>, page: &mut impl Write) -> io::Result<Option<Self>> {
        // In JSON a line break is only ever a space.
        message.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
        message.push(b'\n');
        self.input.write_all(&message)?;
        let began = Instant::now();
        loop {
            let line = match self.lines.recv_timeout(HEARTBEAT) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => b"\n".to_vec(),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other(format!("it ended with {}", self.child.wait()?)));
                }
            };
            let abandoned = page.write_all(&line).is_err() && began.elapsed() > GRACE;
            if Line::is_halt(&line) {
                return Ok(None);
            } else if Line::is_last(&line) {
                return Ok(Some(self));
            } else if abandoned {
                return Ok(None);
            }
        }
    }
}
