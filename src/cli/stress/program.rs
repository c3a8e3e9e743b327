//! Someone's program, run once for each input.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::super::signals;
use crate::error::{Error, ErrorKind};
use crate::judge::Reply;

const MAX_OUTPUT: usize = 16 << 20;
const TICK: Duration = Duration::from_millis(20);

pub(super) struct Program<'a> {
    command: &'a [OsString],
    limit: Duration,
    /// Until it has run out of time twice in a row, a busy machine may be to blame.
    is_known_slow: bool,
    /// No child is running, so a signal may end this process at once.
    is_idle: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLoud,
}

impl<'a> Program<'a> {
    pub(super) fn new(command: &'a [OsString], limit: Duration) -> Result<Self, Error> {
        let is_idle = Arc::new(AtomicBool::new(true));
        let signal = signals::note_unless(&is_idle).map_err(|error| {
            Error::new(ErrorKind::Io, format!("cannot watch for Ctrl-C: {error}"))
        })?;
        Ok(Self { command, limit, is_known_slow: false, is_idle, signal })
    }

    pub(super) fn run(&mut self, input: &str) -> Result<Reply, Error> {
        let (mut ending, mut printed) = self.run_once(input)?;
        if matches!(ending, Ending::TooSlow) && !self.is_known_slow {
            (ending, printed) = self.run_once(input)?;
            self.is_known_slow = matches!(ending, Ending::TooSlow);
        }
        let [out, err] = printed.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let how = match ending {
            Ending::Exited(status) if status.success() => return Ok(Reply::Printed(out)),
            Ending::Exited(status) => format!("crashed: it ended with {status}"),
            Ending::TooSlow => {
                format!("too slow: it ran for more than {} s", self.limit.as_secs_f64())
            }
            Ending::TooLoud => format!("too long: it printed more than {} MiB", MAX_OUTPUT >> 20),
        };
        Ok(Reply::Failed { how, output: out + &err })
    }

    fn run_once(&self, input: &str) -> Result<(Ending, [Vec<u8>; 2]), Error> {
        self.is_idle.store(false, Relaxed);
        let outcome = self.spawn().and_then(|child| self.attend(child, input));
        self.is_idle.store(true, Relaxed);
        signals::obey(&self.signal).and(outcome).map_err(|error| {
            let name = self.command[0].to_string_lossy();
            let hint = match error.kind() {
                _ if name.contains(' ') => {
                    "no shell runs it, so leave out the quotes around its words"
                }
                io::ErrorKind::NotFound => {
                    "a program in this folder is ./NAME, and a script needs its interpreter"
                }
                _ => "a script needs its interpreter, as in -- python3 solution.py",
            };
            Error::new(ErrorKind::Io, format!("cannot run '{name}': {error}")).with_hint(hint)
        })
    }

    fn spawn(&self) -> io::Result<Child> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn()
    }

    fn attend(&self, mut child: Child, input: &str) -> io::Result<(Ending, [Vec<u8>; 2])> {
        let (sender, chunks) = mpsc::channel();
        let (stdin, input) = (child.stdin.take(), input.to_owned());
        // It may well end without reading all of its input.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        child.stdout.take().into_iter().for_each(|pipe| forward(pipe, 0, sender.clone()));
        child.stderr.take().into_iter().for_each(|pipe| forward(pipe, 1, sender.clone()));
        drop(sender);
        let mut printed = [Vec::new(), Vec::new()];
        let ending = self.wait(&mut child, &chunks, &mut printed);
        if !matches!(ending, Ok(Ending::Exited(_))) {
            kill(&mut child);
            child.wait()?;
        }
        Ok((ending?, printed))
    }

    fn wait(
        &self,
        child: &mut Child,
        chunks: &Receiver<(usize, Vec<u8>)>,
        printed: &mut [Vec<u8>; 2],
    ) -> io::Result<Ending> {
        let clock = Instant::now();
        loop {
            match chunks.recv_timeout(TICK) {
                Ok((stream, chunk)) => printed[stream].extend(chunk),
                // Something that it started may be holding the pipes open.
                Err(RecvTimeoutError::Timeout) if child.try_wait()?.is_some() => kill(child),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match child.try_wait()? {
                    Some(status) => return Ok(Ending::Exited(status)),
                    None => thread::sleep(Duration::from_micros(200)),
                },
            }
            if printed.iter().any(|bytes| bytes.len() > MAX_OUTPUT) {
                return Ok(Ending::TooLoud);
            } else if clock.elapsed() > self.limit || self.signal.load(Relaxed) != 0 {
                return Ok(Ending::TooSlow);
            }
        }
    }
}

fn forward(mut pipe: impl Read + Send + 'static, stream: usize, chunks: Sender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if chunks.send((stream, buffer[..length].to_vec())).is_err() {
                return;
            }
        }
    });
}

/// It may have ended already, which is no failure.
fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
}
