//! One line on a terminal that says how far a long job has come.

use hill_and_stones::{Lang, Message, message};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A job that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);
/// Columns to wipe: more than any line takes.
const WIDTH: usize = 76;

/// The line is wiped when this is dropped.
pub struct Progress {
    lang: Lang,
    start: Instant,
    shown: Option<Instant>,
}

impl Progress {
    pub fn new(lang: Lang) -> Progress {
        Progress { lang, start: Instant::now(), shown: None }
    }

    /// Call it often: the seconds that it adds show that a slow step is still alive.
    pub fn show(&mut self, step: &Message) {
        let is_due = self.shown.map_or(self.start.elapsed() > DELAY, |at| at.elapsed() > INTERVAL);
        if is_due {
            let seconds = self.start.elapsed().as_secs();
            overwrite(&message!("cli.progress", step = step.clone(), seconds).text(self.lang));
            self.shown = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.is_some() {
            overwrite("");
        }
    }
}

/// With spaces, since old Windows consoles know no escape codes.
fn overwrite(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r{:WIDTH$}\r{text}", "").as_bytes());
    }
}
