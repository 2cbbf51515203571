//! `judge`: a judge's input to its output.

use crate::input::{self, Source};
use crate::{Failure, arguments, tell};
use clap::ArgMatches;
use hill_and_stones::Lang;
use hill_and_stones::judge::{Judge, Problem};
use std::{io, process::ExitCode};

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<ExitCode, Failure> {
    let mut judge = Judge::of(arguments::problem(matches));
    let mut output = io::stdout().lock();
    let mut answer = |text: &str| {
        judge.feed(text)?;
        judge.write_output(&mut output).map_err(Failure::Output)
    };
    let outcome = match arguments::source(matches) {
        Source::Words(words) if is_numbers(&words) => answer(&words),
        source => input::read(source, lang, answer),
    };
    if let Err(failure @ Failure::Output(_)) = outcome {
        return Err(failure);
    }
    let outcome = outcome.and_then(|()| Ok(judge.finish()?));
    // The answers before an error are still given.
    judge.write_output(&mut output).map_err(Failure::Output)?;
    for note in judge.notes() {
        tell(&note.text(lang));
    }
    match outcome {
        Err(Failure::Input(error, _)) => {
            Err(Failure::Input(error, Problem::suggest(&judge.other_problems())))
        }
        other => other.map(|()| ExitCode::SUCCESS),
    }
}

/// One number alone is more likely the name of a missing file.
fn is_numbers(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.clone().count() > 1 && words.all(|word| word.parse::<u64>().is_ok())
}
