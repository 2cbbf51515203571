//! The formats of the two contest problems: reading their input and writing their output.
//!
//! ```
//! use hill_and_stones::{GameKind, judge::Judge};
//!
//! let mut judge = Judge::new(GameKind::Stones);
//! judge.feed("3 1\n4")?;
//! judge.feed(" 1\n")?;
//! judge.finish()?;
//! assert_eq!(judge.take_output(), "Case 1: Bob\nCase 2: Alice 1\n");
//! # Ok::<(), hill_and_stones::judge::InputError>(())
//! ```
//!
//! Text becomes numbers in `scanner`, numbers become a [`Case`] in `case`, and cases become output
//! in `answers`. The [`Reader`] joins the first two steps, and the [`Judge`] all three.
//!
//! To test a contestant's program, `suite` makes cases, `compare` examines its output, and `shrink`
//! cuts a failing input down.

mod answers;
mod aside;
mod case;
mod compare;
mod glue;
mod list;
mod opening;
mod reader;
mod scanner;
mod shrink;
#[doc(hidden)]
pub mod suite;

pub use case::Case;
pub use reader::Reader;
#[doc(hidden)]
pub use {
    compare::{Comparison, WrongAnswer},
    list::Cases,
    shrink::shrink,
};

use crate::{Error, GameKind, Lang, Message, message};
use answers::Answers;
use std::{fmt, io};

/// A game's contest problem.
#[derive(serde::Serialize)]
pub(crate) struct Contest {
    /// Such as `HDU 4315`.
    pub problem: &'static str,
    /// The catalogue key of a line on its input.
    pub format: &'static str,
    pub sample: &'static str,
}

/// Turns a judge's input into its output, a piece at a time.
pub struct Judge {
    reader: Reader,
    answers: Answers,
}

impl Judge {
    pub fn new(game: GameKind) -> Judge {
        Judge { reader: Reader::new(game), answers: Answers::starting_at(1) }
    }

    /// Reads the next piece of the input, which may end anywhere.
    pub fn feed(&mut self, text: &str) -> Result<(), InputError> {
        self.reader.feed(text, |case, _| self.answers.push(case))
    }

    /// Ends the input.
    pub fn finish(&mut self) -> Result<(), InputError> {
        self.reader.finish(|case, _| self.answers.push(case))
    }

    /// The answers not yet taken. Those before an error are kept.
    pub fn take_output(&mut self) -> String {
        self.answers.take()
    }

    /// [`Judge::take_output`] without the copy.
    pub fn write_output(&mut self, output: &mut impl io::Write) -> io::Result<()> {
        output.write_all(&self.answers.text)?;
        self.answers.text.clear();
        Ok(())
    }

    /// What was skipped so far.
    pub fn notes(&self) -> Vec<Message> {
        self.reader.notes()
    }
}

/// Why a judge's input was refused, and where.
// Boxed, so that the result of reading one number fits in a register.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: u64,
    cause: Error,
    suggestion: Option<String>,
}

impl InputError {
    pub fn new(line: u64, cause: impl Into<Error>) -> InputError {
        InputError(Box::new(Details { line, cause: cause.into(), suggestion: None }))
    }

    fn suggesting(mut self, suggestion: Option<String>) -> InputError {
        self.0.suggestion = suggestion;
        self
    }

    /// Counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    pub fn cause(&self) -> &Error {
        &self.0.cause
    }

    /// The whole input with its line breaks put back, if only one way of doing so is valid.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }

    /// The line and the cause.
    pub fn text(&self, lang: Lang) -> String {
        message!("judge.line", line = self.line(), cause = self.cause().text(lang)).text(lang)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text(Lang::default()))
    }
}

impl std::error::Error for InputError {}
