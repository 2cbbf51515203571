//! The `hill-and-stones` command.

mod analyse;
mod arguments;
mod check;
mod fault;
mod input;
mod judge;
mod paper;
mod program;
mod progress;
mod signals;

use hill_and_stones::judge::InputError;
use hill_and_stones::{Lang, Message, message};
use std::io::{self, Write};
use std::process::ExitCode;

const BAD_INPUT: u8 = 2;

/// Why a command stopped early.
enum Failure {
    /// With any advice on it.
    Input(InputError, Option<Message>),
    /// An argument is refused, the file cannot be read, or the program cannot be started.
    Unusable(Message),
    Output(io::Error),
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Failure {
        Failure::Input(error, None)
    }
}

fn main() -> ExitCode {
    let lang = arguments::lang();
    let outcome = match arguments::command(lang).get_matches().subcommand() {
        Some(("judge", matches)) => judge::run(matches, lang),
        Some(("analyse", matches)) => analyse::run(matches, lang),
        Some(("check", matches)) => check::run(matches, lang),
        Some(("figure", matches)) => paper::figure(matches, lang),
        Some(("puzzles", matches)) => paper::puzzles(matches),
        _ => unreachable!("clap requires one of the commands"),
    };
    outcome.unwrap_or_else(|failure| report(failure, lang))
}

fn report(failure: Failure, lang: Lang) -> ExitCode {
    match failure {
        // The reader has all that it wants, as `head` does.
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Output(error) => {
            tell(&message!("cli.cannot-write", cause = error.to_string()).text(lang))
        }
        Failure::Unusable(message) => tell(&message.text(lang)),
        Failure::Input(error, advice) => {
            tell(&error.text(lang));
            if let Some(advice) = advice {
                tell(&advice.text(lang));
            }
            if let Some(input) = error.suggestion() {
                tell(&message!("cli.suggestion", input = input.trim_end().to_owned()).text(lang));
            }
        }
    }
    ExitCode::from(BAD_INPUT)
}

/// Writes a line to standard error. `eprintln!` would panic on a closed pipe.
fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
