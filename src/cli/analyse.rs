//! `analyse`: one position a line to one analysis a line.

use crate::input::{self, Source};
use crate::{Failure, arguments};
use clap::ArgMatches;
use hill_and_stones::games::{GameId, Position};
use hill_and_stones::judge::InputError;
use hill_and_stones::{Lang, Options, message};
use std::io::{self, Write};
use std::process::ExitCode;

/// Room for the longest position in full-width characters.
const MAX_LINE_BYTES: usize = 40_000_000;

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<ExitCode, Failure> {
    let (game, options) = (arguments::game(matches), arguments::options(matches, lang));
    let source = arguments::source(matches);
    if let Source::Words(word) = source {
        let position = game.parse(&word).map_err(|error| {
            Failure::Unusable(message!("cli.neither", word, cause = error.into_message()))
        })?;
        return write(&*position, options).map(|()| ExitCode::SUCCESS);
    }
    let (mut text, mut line, mut after_return) = (String::new(), 1, false);
    input::read(source, lang, |piece| {
        for part in piece.split_inclusive(['\n', '\r']) {
            if std::mem::replace(&mut after_return, part.ends_with('\r')) && part == "\n" {
                continue;
            }
            text += part;
            if text.len() > MAX_LINE_BYTES {
                let cause = message!("cli.long-line", limit = MAX_LINE_BYTES);
                return Err(InputError::new(line, cause).into());
            }
            if part.ends_with(['\n', '\r']) {
                answer(game, &text, line, options)?;
                text.clear();
                line += 1;
            }
        }
        Ok(())
    })?;
    answer(game, &text, line, options)?;
    Ok(ExitCode::SUCCESS)
}

fn answer(game: GameId, text: &str, line: u64, options: Options) -> Result<(), Failure> {
    if text.trim().is_empty() {
        return Ok(());
    }
    let position = game.parse(text.trim()).map_err(|error| InputError::new(line, error))?;
    write(&*position, options)
}

fn write(position: &dyn Position, options: Options) -> Result<(), Failure> {
    let json = serde_json::to_string(&position.analyse(options)).map_err(io::Error::from);
    json.and_then(|json| io::stdout().write_all((json + "\n").as_bytes())).map_err(Failure::Output)
}
