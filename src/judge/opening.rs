//! A second look at input whose first line is not `n k`.
//!
//! Input that starts with a count of cases, or has lost its line breaks, can begin like valid
//! input. Its first numbers are held back, so that it gets the right message and no false answer.

use super::assembler::Assembler;
use super::scanner::{Number, Token};
use super::{Input, InputError, glue};
use crate::message;

/// Enough for several hills of the judge's largest size.
const MOST_HELD: usize = 8192;

#[derive(Default)]
pub struct Opening {
    pub tokens: Vec<Token>,
}

impl Opening {
    pub fn is_full(&self) -> bool {
        self.tokens.len() >= MOST_HELD
    }

    /// Whether the first line has ended, with two numbers on it.
    pub fn is_usual(&self, line: u64) -> bool {
        matches!(self.tokens[..], [Token::Number(n), Token::Number(k)] if n.line == k.line && k.line < line)
    }

    /// Refuses a count of cases and glued digits. `whole` says that no more input follows.
    pub fn examine(&self, input: &'static Input, whole: bool) -> Result<(), InputError> {
        let number = |token: &Token| match *token {
            Token::Number(number) => Some(number),
            Token::Gap => None,
        };
        let numbers: Vec<Number> = self.tokens.iter().filter_map(number).collect();
        let [first, second, ..] = numbers[..] else { return Ok(()) };
        let as_written = count_cases(input, &self.tokens, whole);

        let laid_out_as_count = first.line < second.line
            && numbers.iter().filter(|number| number.line == second.line).count() == 2;
        let count_fits = count_cases(input, &self.tokens[1..], whole).is_ok_and(|cases| {
            if whole { cases == first.value } else { 0 < cases && cases <= first.value }
        });
        // Any one of these signs may be chance.
        let signs = [laid_out_as_count, count_fits, as_written.is_err()];
        if signs.into_iter().filter(|&sign| sign).count() >= 2 {
            return Err(InputError::new(first.line, message!("judge.case-count")));
        }

        // A case that only straddles a heading needs no cutting.
        let unbroken: Vec<Token> = numbers.iter().copied().map(Token::Number).collect();
        let Err(failed_at) = count_cases(input, &unbroken, whole) else { return Ok(()) };
        let cuttings = glue::cuttings(input, &numbers);
        // Of a longer input only the start is known, so a cutting has to get much further.
        let glued = if whole {
            cuttings.reach == numbers.len()
        } else {
            cuttings.reach > (2 * failed_at).max(MOST_HELD / 2)
        };
        if !glued {
            return Ok(());
        }
        let error = InputError::new(
            numbers[failed_at.min(numbers.len() - 1)].line,
            message!("judge.glued"),
        );
        Err(error.suggesting(cuttings.only.filter(|_| whole)))
    }
}

/// The number of cases, or the index of the token that breaks one.
fn count_cases(input: &'static Input, tokens: &[Token], whole: bool) -> Result<u64, usize> {
    let (mut assembler, mut cases) = (Assembler::new(input), 0);
    for (index, &token) in tokens.iter().chain(whole.then_some(&Token::Gap)).enumerate() {
        assembler.take(token, &mut |_: &[u32], _| cases += 1).map_err(|_| index)?;
    }
    Ok(cases)
}
