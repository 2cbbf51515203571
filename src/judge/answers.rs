//! Cases to the judge's output. `write!` would take longer than all the rest of the judge.

use super::Case;
use crate::{hill, stones};

pub struct Answers {
    /// ASCII.
    pub text: Vec<u8>,
    /// `Case 1: ` for the next stone case, counted up in place. Any `u64` fits.
    label: [u8; 32],
    label_length: usize,
}

const LABEL_START: &[u8] = b"Case ";
const LABEL_END: &[u8] = b": ";

impl Answers {
    /// `number` is that of the first case.
    pub fn starting_at(number: usize) -> Answers {
        let mut answers = Answers { text: Vec::new(), label: [0; 32], label_length: 0 };
        answers.set_label(number.to_string().as_bytes());
        answers
    }

    #[inline(always)]
    pub fn push(&mut self, case: Case) {
        match case {
            Case::Hill { cells, king } => {
                let answer = if hill::mover_wins(cells, king) { "Alice\n" } else { "Bob\n" };
                self.text.extend_from_slice(answer.as_bytes());
            }
            Case::Stones { n, k } => {
                self.push_label();
                match stones::opening_winner(n, k) {
                    None => self.text.extend_from_slice(b"Bob\n"),
                    Some(1) => self.text.extend_from_slice(b"Alice 1\n"),
                    Some(stone) => self.push_stone(stone),
                }
            }
        }
    }

    pub fn take(&mut self) -> String {
        String::from_utf8(std::mem::take(&mut self.text)).expect("answers are ASCII")
    }

    fn push_stone(&mut self, mut stone: u32) {
        self.text.extend_from_slice(b"Alice ");
        let start = self.text.len();
        while stone > 0 {
            self.text.push(b'0' + (stone % 10) as u8);
            stone /= 10;
        }
        self.text[start..].reverse();
        self.text.push(b'\n');
    }

    #[inline(always)]
    fn push_label(&mut self) {
        // A copy of fixed size needs no call.
        let end = self.text.len() + self.label_length;
        self.text.extend_from_slice(&self.label);
        self.text.truncate(end);

        let digits = &mut self.label[LABEL_START.len()..self.label_length - LABEL_END.len()];
        for digit in digits.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        let zeros = digits.len();
        self.set_label_to_power_of_ten(zeros);
    }

    #[cold]
    fn set_label_to_power_of_ten(&mut self, zeros: usize) {
        self.set_label(&[b"1".as_slice(), &vec![b'0'; zeros]].concat());
    }

    fn set_label(&mut self, digits: &[u8]) {
        let label = [LABEL_START, digits, LABEL_END].concat();
        self.label[..label.len()].copy_from_slice(&label);
        self.label_length = label.len();
    }
}
