//! Numbers to cases.

use super::scanner::{Number, Token};
use super::{Input, InputError, List};
use crate::message;

/// Is given each case, and the line that it starts on.
pub trait Sink: FnMut(&[u32], u64) {}
impl<Function: FnMut(&[u32], u64)> Sink for Function {}

#[derive(Clone, Copy)]
enum Awaited {
    N,
    K,
    Item(&'static List),
}

/// Collects the numbers of one case after another.
pub struct Assembler {
    pub input: &'static Input,
    awaited: Awaited,
    n: Number,
    /// Grows as the numbers arrive, whatever `n` promises.
    case: Vec<u32>,
    /// The last number of the list, or 0 before the first.
    last: Number,
}

impl Assembler {
    pub fn new(input: &'static Input) -> Assembler {
        let none = Number { value: 0, line: 0 };
        Assembler { input, awaited: Awaited::N, n: none, case: Vec::new(), last: none }
    }

    pub fn take(&mut self, token: Token, each: &mut impl Sink) -> Result<(), InputError> {
        match token {
            Token::Number(number) => self.push(number, each),
            Token::Gap => self.expect_no_open_case(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, number: Number, each: &mut impl Sink) -> Result<(), InputError> {
        let Number { value, line } = number;
        let k = match self.awaited {
            Awaited::Item(list) => {
                if !list.allows(self.last.value, value) {
                    return Err(InputError::new(line, (list.refusal)(self.last.value, value)));
                }
                self.case.push(value as u32);
                self.last = number;
                if self.case.len() == self.input.header + self.n.value as usize {
                    self.awaited = Awaited::N;
                    each(&self.case, self.n.line);
                }
                return Ok(());
            }
            Awaited::N if self.input.header == 2 => {
                (self.awaited, self.n) = (Awaited::K, number);
                return Ok(());
            }
            Awaited::N => {
                self.n = number;
                0
            }
            Awaited::K => value,
        };
        if let Err(cause) = (self.input.check)(self.n.value, k) {
            let is_marker = (self.input.header, self.n.value, k) == (2, 0, 0);
            let cause = if is_marker { message!("judge.end-marker").into() } else { cause };
            return Err(InputError::new(self.n.line, cause));
        }
        let header = &[self.n.value as u32, k as u32][..self.input.header];
        if let Some(list) = &self.input.list {
            (self.awaited, self.last) = (Awaited::Item(list), Number { value: 0, line });
            header.clone_into(&mut self.case);
        } else {
            self.awaited = Awaited::N;
            each(header, self.n.line);
        }
        Ok(())
    }

    fn expect_no_open_case(&self) -> Result<(), InputError> {
        let (start, n) = (self.n.line, self.n.value);
        match self.awaited {
            Awaited::N => Ok(()),
            Awaited::K => Err(InputError::new(start, message!("judge.lone-number"))),
            Awaited::Item(_) => {
                let found = self.case.len() - self.input.header;
                Err(InputError::new(self.last.line, message!("judge.cut-short", start, n, found)))
            }
        }
    }
}
