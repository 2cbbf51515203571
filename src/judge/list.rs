//! Cases kept in memory.

use super::Case;
use super::answers::Answers;
use std::{fmt, ops::Range};

/// A list of cases, in about the room that their text takes. It prints as a judge's input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cases {
    /// Each case as the judge writes it: `n`, `k`, and a hill's cells.
    numbers: Vec<u32>,
    ends: Vec<u32>,
}

impl Cases {
    pub fn push(&mut self, case: Case) {
        match case {
            Case::Hill { cells, king } => {
                self.numbers.extend([cells.len() as u32, king as u32 + 1]);
                self.numbers.extend(cells);
            }
            Case::Stones { n, k } => self.numbers.extend([n, k]),
        }
        self.ends.push(self.numbers.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn at(&self, index: usize) -> Case<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        match self.numbers[start as usize..self.ends[index] as usize] {
            [n, k] => Case::Stones { n, k },
            ref numbers => Case::Hill { cells: &numbers[2..], king: numbers[1] as usize - 1 },
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Case<'_>> {
        (0..self.len()).map(|index| self.at(index))
    }

    /// The cases at `indices`, in that order.
    pub fn select(&self, indices: impl IntoIterator<Item = usize>) -> Cases {
        indices.into_iter().map(|index| self.at(index)).collect()
    }

    /// Those lines of the judge's output.
    pub fn output(&self, indices: Range<usize>) -> String {
        let mut answers = Answers::starting_at(indices.start + 1);
        indices.for_each(|index| answers.push(self.at(index)));
        answers.take()
    }

    /// One line of the judge's output, without its line break.
    pub fn answer(&self, index: usize) -> String {
        self.output(index..index + 1).trim_end().to_owned()
    }
}

impl<'a> FromIterator<Case<'a>> for Cases {
    fn from_iter<Source: IntoIterator<Item = Case<'a>>>(source: Source) -> Cases {
        let mut cases = Cases::default();
        source.into_iter().for_each(|case| cases.push(case));
        cases
    }
}

impl fmt::Display for Cases {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|case| case.fmt(formatter))
    }
}
