//! The one reader behind the page, the JavaScript function and the command.

use super::assembler::{Assembler, Sink};
use super::opening::Opening;
use super::scanner::{Scanner, Token};
use super::{InputError, Problem};
use crate::{Message, message};

/// Reads a judge's input in pieces, and hands over each case with the line that it starts on.
///
/// It keeps one case in memory, and where the pieces end makes no difference. After an error it
/// reads no further and returns that error again.
pub struct CaseReader {
    scanner: Scanner,
    /// The first numbers, until they are known to mean what they say.
    opening: Option<Opening>,
    assembler: Assembler,
    error: Option<InputError>,
}

impl CaseReader {
    pub fn new(problem: Problem) -> CaseReader {
        let (scanner, opening) = (Scanner::new(), Some(Opening::default()));
        CaseReader {
            scanner,
            opening,
            assembler: Assembler::new(&problem.contest().input),
            error: None,
        }
    }

    pub fn feed(
        &mut self,
        text: &str,
        mut each: impl FnMut(&[u32], u64),
    ) -> Result<(), InputError> {
        if self.error.is_none() {
            self.error = self.read(text, &mut each).err();
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Ends the input.
    pub fn finish(&mut self, mut each: impl FnMut(&[u32], u64)) -> Result<(), InputError> {
        self.feed("\n", &mut each)?;
        self.error = self.close(&mut each).err();
        self.error.clone().map_or(Ok(()), Err)
    }

    /// What was skipped so far.
    pub fn notes(&self) -> Vec<Message> {
        self.scanner.skipped.notes()
    }

    fn read(&mut self, mut text: &str, each: &mut impl Sink) -> Result<(), InputError> {
        loop {
            if self.opening.is_none() {
                text = self.scanner.skim(text, |number| self.assembler.push(number, each))?;
            }
            let mut characters = text.chars();
            let Some(character) = characters.next() else { return Ok(()) };
            text = characters.as_str();
            self.step(character, each)?;
        }
    }

    #[inline(never)]
    fn step(&mut self, character: char, each: &mut impl Sink) -> Result<(), InputError> {
        let scanned = self.scanner.step(character);
        if let Some(opening) = &mut self.opening {
            opening.tokens.append(&mut self.scanner.tokens);
            if opening.is_full() {
                opening.examine(self.assembler.input, false)?;
            } else if scanned.is_ok() && !opening.is_usual(self.scanner.line) {
                return Ok(());
            }
            self.release(each)?;
        }
        for token in self.scanner.tokens.drain(..) {
            self.assembler.take(token, each)?;
        }
        scanned
    }

    fn close(&mut self, each: &mut impl Sink) -> Result<(), InputError> {
        if let Some(opening) = &self.opening {
            if let (Some(line), []) = (self.scanner.skipped.first_line, &opening.tokens[..]) {
                return Err(InputError::new(line, message!("judge.no-case")));
            }
            opening.examine(self.assembler.input, true)?;
        }
        self.release(each)?;
        self.assembler.take(Token::Gap, each)
    }

    fn release(&mut self, each: &mut impl Sink) -> Result<(), InputError> {
        let mut held = self.opening.take().into_iter().flat_map(|opening| opening.tokens);
        held.try_for_each(|token| self.assembler.take(token, each))
    }
}
