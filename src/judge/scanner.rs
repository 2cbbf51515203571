//! Text to numbers, in a fixed amount of memory.
//!
//! Text that is not input may come before the cases and after any heading or code fence. Among
//! the cases it is an error, as it may be a slip of the finger.

use super::InputError;
use super::prose::{Kind, Skipped, TextLine, not_a_number, unstick};
use crate::message;
use crate::words::notation::{is_separator, narrow};
use std::mem::take;

#[derive(Clone, Copy)]
pub struct Number {
    /// Saturates, so that a huge number meets the limit's message.
    pub value: u64,
    pub line: u64,
}

#[derive(Clone, Copy)]
pub enum Token {
    Number(Number),
    /// A heading or a fence, which no case may straddle.
    Gap,
}

/// Bytes kept of a word: more than any message shows.
const WORD_LENGTH: usize = 100;
/// A title may start with a problem's number or a year, but not with a smaller number.
const LEAST_TITLE_NUMBER: u64 = 1000;

pub struct Scanner {
    pub line: u64,
    /// Found by `step`, and not yet taken.
    pub tokens: Vec<Token>,
    pub skipped: Skipped,
    after_return: bool,
    /// Whether the word follows a number and a comma, with no space between.
    after_comma: bool,
    word: String,
    /// The value of the word, while it is a number.
    value: Option<u64>,
    among_cases: bool,
    /// The rest of this line, from its first word that is no number.
    prose: Option<TextLine>,
    /// A number that may be part of a title; what follows it decides.
    doubtful: Option<u64>,
}

impl Scanner {
    pub fn new() -> Scanner {
        Scanner {
            line: 1,
            tokens: Vec::new(),
            skipped: Skipped::default(),
            after_return: false,
            after_comma: false,
            word: String::new(),
            value: None,
            among_cases: false,
            prose: None,
            doubtful: None,
        }
    }

    /// The fast path: hands over the plain numbers that `text` starts with, and returns the rest
    /// for [`Scanner::step`].
    #[inline(always)]
    pub fn skim<'a>(
        &mut self,
        text: &'a str,
        mut each: impl FnMut(Number) -> Result<(), InputError>,
    ) -> Result<&'a str, InputError> {
        let between_words = self.word.is_empty() && !self.after_return && !self.after_comma;
        if !(between_words && self.among_cases && self.prose.is_none()) {
            return Ok(text);
        }
        let (mut rest, mut line) = (text.as_bytes(), self.line);
        while let Some(window) = rest.first_chunk::<10>() {
            let (value, length) = leading_digits(window);
            let number = Number { value, line };
            match window[length] {
                b' ' | b'\t' => rest = &rest[length + 1..],
                b'\n' => (rest, line) = (&rest[length + 1..], line + 1),
                b'\r' if window[length + 1] == b'\n' => {
                    (rest, line) = (&rest[length + 2..], line + 1)
                }
                _ => break,
            }
            if length > 0 {
                each(number)?;
            }
        }
        self.line = line;
        Ok(&text[text.len() - rest.len()..])
    }

    /// Reads any one character.
    pub fn step(&mut self, character: char) -> Result<(), InputError> {
        let after_return = std::mem::replace(&mut self.after_return, character == '\r');
        let narrowed = narrow(character);
        // Quotes come from spreadsheets, brackets from printed lists, and Ctrl-Z from old editors.
        if is_separator(character) || matches!(narrowed, '"' | '[' | ']' | '(' | ')' | '\u{1A}') {
            let after_number = self.value.is_some();
            self.end_word()?;
            self.after_comma = after_number && narrowed == ',';
            let breaks = matches!(character, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
            if breaks || (character == '\n' && !after_return) {
                self.end_line()?;
            }
        } else if matches!(character, '\0' | char::REPLACEMENT_CHARACTER) {
            return Err(InputError::new(self.line, message!("judge.encoding")));
        } else {
            let so_far = if matches!(self.word.as_str(), "" | "+") { Some(0) } else { self.value };
            let append =
                |(value, digit): (u64, u32)| value.saturating_mul(10).saturating_add(digit.into());
            self.value = so_far.zip(narrowed.to_digit(10)).map(append);
            if self.word.len() < WORD_LENGTH {
                self.word.push(character);
            }
        }
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), InputError> {
        match self.value.take() {
            Some(value) => self.take_number(value)?,
            None if self.word.is_empty() => {}
            None => self.take_mixed_word()?,
        }
        self.word.clear();
        Ok(())
    }

    fn take_number(&mut self, value: u64) -> Result<(), InputError> {
        if self.prose.is_none() && self.after_comma && value < 100 && self.word.chars().count() == 3
        {
            return Err(InputError::new(
                self.line,
                message!("judge.grouped", word = take(&mut self.word)),
            ));
        }
        if self.among_cases && self.prose.is_none() {
            self.emit(value);
            return Ok(());
        }
        let Some(first) = self.doubtful.replace(value) else { return Ok(()) };
        // Two numbers in a row look like input, so only a long sentence may hide them.
        match &mut self.prose {
            Some(text) if text.is_sentence() && !self.among_cases => text.push_number(first),
            Some(text) if text.kind() != Kind::InputHeading => return Err(text.error(self.line)),
            _ => {
                self.doubtful = None;
                self.end_text()?;
                self.emit(first);
                self.emit(value);
            }
        }
        Ok(())
    }

    /// A number may be stuck to the text around the input, as in `输入：3` and `200Sample Output`.
    fn take_mixed_word(&mut self) -> Result<(), InputError> {
        let word = take(&mut self.word);
        for part in unstick(&word).into_iter().filter(|part| !part.is_empty()) {
            part.clone_into(&mut self.word);
            match part.chars().map(narrow).collect::<String>().parse() {
                Ok(value) if part.len() < word.len() => self.take_number(value)?,
                _ => self.take_text()?,
            }
        }
        Ok(())
    }

    fn take_text(&mut self) -> Result<(), InputError> {
        let number = self.doubtful.take();
        if self.prose.is_none() && number.is_some_and(|number| number < LEAST_TITLE_NUMBER) {
            return Err(InputError::new(self.line, not_a_number(&self.word)));
        }
        let text = self.prose.get_or_insert_with(|| TextLine::new(&self.word));
        if let Some(number) = number {
            text.push_number(number);
        }
        text.push(&self.word);
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), InputError> {
        match (self.doubtful.take(), &mut self.prose) {
            (Some(number), Some(text)) => text.push_number(number),
            (Some(number), None) => self.emit(number),
            (None, _) => {}
        }
        self.end_text()?;
        self.line += 1;
        Ok(())
    }

    fn end_text(&mut self) -> Result<(), InputError> {
        let Some(text) = self.prose.take() else { return Ok(()) };
        let kind = text.kind();
        if kind == Kind::Mistake || (kind == Kind::Title && self.among_cases) {
            return Err(text.error(self.line));
        }
        self.skipped.add(self.line, &text);
        if take(&mut self.among_cases) {
            self.tokens.push(Token::Gap);
        }
        Ok(())
    }

    fn emit(&mut self, value: u64) {
        self.among_cases = true;
        self.skipped.end_run();
        self.tokens.push(Token::Number(Number { value, line: self.line }));
    }
}

/// The value and the count of the digits, eight at most, that `window` starts with.
#[inline(always)]
fn leading_digits(window: &[u8; 10]) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;
    let [eight @ .., _, _] = *window;
    let digits = u64::from_le_bytes(eight) ^ (0x30 * EACH_BYTE);
    // Adding 0x76 sets the top bit of a byte above 9. A carry only spoils the bytes after it.
    let others = (digits.wrapping_add(0x76 * EACH_BYTE) | digits) & (0x80 * EACH_BYTE);
    let length = others.trailing_zeros() / 8;
    // Pad with leading zeros, then join neighbours: digits to pairs, to fours, to all eight.
    let digits = digits.wrapping_shl(64 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize)
}
