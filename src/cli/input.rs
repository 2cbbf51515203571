//! A file or standard input, as pieces of text.

use crate::{Failure, tell};
use hill_and_stones::{Lang, message};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

const PIECE_BYTES: usize = 64 * 1024;

/// What the arguments name as the input.
pub enum Source {
    Standard,
    File(PathBuf),
    /// No file has this name, so it may be the input itself.
    Words(String),
}

/// Calls `each` with the text as it arrives: UTF-8, or what a byte order mark names.
pub fn read(
    source: Source,
    lang: Lang,
    mut each: impl FnMut(&str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let file = match source {
        Source::Standard => None,
        Source::File(path) => Some(path),
        Source::Words(name) => Some(name.into()),
    };
    let unreadable = |error: io::Error| {
        let file = file.as_ref().map_or("-".into(), |path| path.display().to_string());
        Failure::Unusable(message!("cli.cannot-read", file, cause = error.to_string()))
    };
    let mut source: Box<dyn Read> = match &file {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    if file.is_none() && io::stdin().is_terminal() {
        tell(&message!("cli.typing").text(lang));
    }
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    // A byte decodes to three at most, and a few may be left over from the last piece.
    let (mut bytes, mut text) = (vec![0; PIECE_BYTES], String::with_capacity(4 * PIECE_BYTES));
    loop {
        let length = source.read(&mut bytes).map_err(unreadable)?;
        text.clear();
        let _ = decoder.decode_to_string(&bytes[..length], &mut text, length == 0);
        each(&text)?;
        if length == 0 {
            return Ok(());
        }
    }
}
