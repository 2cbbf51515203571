//! `judge`: a judge's input to its output.

use crate::{Failure, arguments, input, tell};
use clap::ArgMatches;
use hill_and_stones::Lang;
use hill_and_stones::judge::Judge;
use std::{io, process::ExitCode};

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<ExitCode, Failure> {
    let mut judge = Judge::of(arguments::problem(matches));
    let mut output = io::stdout().lock();
    let outcome = input::read(arguments::file(matches), lang, |text| {
        judge.feed(text)?;
        judge.write_output(&mut output).map_err(Failure::Output)
    });
    if let Err(failure @ Failure::Output(_)) = outcome {
        return Err(failure);
    }
    let outcome = outcome.and_then(|()| Ok(judge.finish()?));
    // The answers before an error are still given.
    judge.write_output(&mut output).map_err(Failure::Output)?;
    for note in judge.notes() {
        tell(&note.text(lang));
    }
    outcome.map(|()| ExitCode::SUCCESS)
}
