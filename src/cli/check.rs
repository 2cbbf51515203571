//! `check`: finds a small input that a contestant's program gets wrong.

use crate::fault::Fault;
use crate::program::Program;
use crate::{Failure, arguments, tell};
use clap::ArgMatches;
use hill_and_stones::judge::{Cases, Problem, shrink, suite};
use hill_and_stones::{Lang, Message, Random, message};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

const FOUND_FAULT: u8 = 1;
const MIXED_ROUNDS: usize = 4;
/// The first runs are short, so that a program that always hangs costs few timeouts.
const FIRST_RUNS: [usize; 3] = [1, 8, 64];
/// Shrinking may take this many timeouts.
const PATIENCE: u32 = 12;

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<ExitCode, Failure> {
    let (problem, seed) = (arguments::problem(matches), arguments::seed(matches));
    let words = arguments::program(matches);
    let name = words[0].to_string_lossy().into_owned();
    let cannot_start = |error: io::Error| {
        let (name, cause) = (name.clone(), error.to_string());
        let is_here = error.kind() == io::ErrorKind::NotFound
            && !name.contains(std::path::is_separator)
            && Path::new(&name).is_file();
        Failure::Unusable(match is_here {
            true => message!("check.not-on-path", name),
            false => message!("check.cannot-start", name, cause),
        })
    };
    let program = Program::new(words, arguments::timeout(matches)).map_err(cannot_start)?;
    let runs = runs(problem, seed);
    let outcome = search(&program, &runs, &Progress(lang)).map_err(cannot_start)?;

    let Some((fault, remark)) = outcome else {
        let count: usize = runs.iter().map(Cases::len).sum();
        tell(&message!("check.passed", count, seed = seed.to_string()).text(lang));
        return Ok(ExitCode::SUCCESS);
    };
    tell(&message!("check.failed").text(lang));
    match io::stdout().write_all(fault.cases.to_string().as_bytes()) {
        // A closed pipe must not turn a fault into success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            return Err(Failure::Output(error));
        }
        _ => {}
    }
    for paragraph in fault.report(remark, lang) {
        tell(&format!("\n{paragraph}"));
    }
    Ok(ExitCode::from(FOUND_FAULT))
}

/// The input of each run.
fn runs(problem: Problem, seed: u64) -> Vec<Cases> {
    let (small, mut random) = (suite::small(problem), Random::new(seed));
    let (mut runs, mut start) = (Vec::new(), 0);
    for end in FIRST_RUNS.into_iter().chain([small.len()]) {
        runs.push(small.select(start..end));
        start = end;
    }
    runs.extend((0..MIXED_ROUNDS).map(|_| suite::mixed(problem, &mut random)));
    runs
}

/// The smallest fault found, with a remark on it if there is one to make.
fn search(
    program: &Program,
    runs: &[Cases],
    progress: &Progress,
) -> io::Result<Option<(Fault, Option<Message>)>> {
    let (mut done, count) = (0, runs.iter().map(Cases::len).sum::<usize>());
    for cases in runs {
        progress.show(message!("check.progress", done, count));
        if let Some(fault) = Fault::find(program, cases)? {
            return minimise(program, fault, progress).map(Some);
        }
        done += cases.len();
    }
    Ok(None)
}

fn minimise(
    program: &Program,
    mut fault: Fault,
    progress: &Progress,
) -> io::Result<(Fault, Option<Message>)> {
    let (start, mut tries) = (Instant::now(), 0usize);
    let shrunk = shrink(fault.cases.clone(), |cases| {
        if start.elapsed() > PATIENCE * program.timeout {
            return Err(None);
        }
        tries += 1;
        progress.show(message!("check.shrinking", tries));
        Ok(Fault::find(program, cases)?.map(|smaller| fault = smaller).is_some())
    });
    let remark = match shrunk {
        Err(Some(error)) => return Err(error),
        Err(None) => Some(message!("check.gave-up")),
        Ok(_) if Fault::find(program, &fault.cases)?.is_none() => Some(message!("check.unsteady")),
        // Shrinking has tried the last case alone.
        Ok(cases) => {
            (cases.len() > 1 && fault.suggests_stale_state()).then(|| message!("check.left-over"))
        }
    };
    Ok((fault, remark))
}

/// One line on a terminal, wiped when it is dropped.
struct Progress(Lang);

impl Progress {
    fn show(&self, message: Message) {
        Progress::overwrite(&message.text(self.0));
    }

    /// With spaces, since old Windows consoles know no escape codes.
    fn overwrite(text: &str) {
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("\r{:60}\r{text}", "").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        Progress::overwrite("");
    }
}
