//! Numbers to cases. Both formats start a case with `n k`; a hill's `n` cells follow.

use super::InputError;
use super::scanner::{Number, Token};
use crate::hill::{Hill, MAX_CELL, MAX_PEOPLE};
use crate::stones::{MAX_CELLS, Strip, opening_winner};
use crate::{Error, Game, GameKind, Message, Player, message};
use std::fmt;

/// One case of a judge's input. It prints as the judge would write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Case<'a> {
    /// People on `cells`, from the top. `king` is an index: the judge's k less one.
    Hill { cells: &'a [u32], king: usize },
    /// A strip of `n` cells with `k` stones a side.
    Stones { n: u32, k: u32 },
}

impl<'a> Case<'a> {
    /// The start that the case describes, which prints in notation. A case that was read has one.
    pub fn position(self) -> Result<Box<dyn Game>, Error> {
        Ok(match self {
            Case::Hill { cells, king } => Box::new(Hill::new(cells.to_vec(), king, Player::Alice)?),
            Case::Stones { n, k } => Box::new(Strip::opening(n, k)?),
        })
    }

    /// Orders cases by how much there is to take in.
    pub(super) fn size(self) -> (u32, u32, &'a [u32], usize) {
        match self {
            Case::Hill { cells, king } => (cells.len() as u32, cells[cells.len() - 1], cells, king),
            Case::Stones { n, k } => (n, k, &[], 0),
        }
    }

    /// Why the answer names the stone that it does.
    #[doc(hidden)]
    pub fn remark(self) -> Option<Message> {
        let Case::Stones { n, k } = self else { return None };
        Some(match opening_winner(n, k)? {
            1 => message!("judge.first-stone"),
            stone => message!("judge.any-stone", stone),
        })
    }
}

impl fmt::Display for Case<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Case::Hill { cells, king } => {
                write!(formatter, "{} {}", cells.len(), king + 1)?;
                for (index, cell) in cells.iter().enumerate() {
                    write!(formatter, "{}{cell}", if index == 0 { '\n' } else { ' ' })?;
                }
                writeln!(formatter)
            }
            Case::Stones { n, k } => writeln!(formatter, "{n} {k}"),
        }
    }
}

/// Whether a case may start with `n k`.
#[inline(always)]
pub fn is_header(game: GameKind, n: u64, k: u64) -> bool {
    match game {
        GameKind::Hill => 1 <= k && k <= n && n <= MAX_PEOPLE as u64,
        GameKind::Stones => 1 <= k && k < n.div_ceil(2) && n <= MAX_CELLS as u64,
    }
}

/// Whether a person may stand on `cell`, next below `above` (0 for the first person).
#[inline(always)]
pub fn is_next_cell(above: u64, cell: u64) -> bool {
    above < cell && cell <= u64::from(MAX_CELL)
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited {
    N,
    K,
    Cell,
}

/// Collects the numbers of one case after another.
pub struct Assembler {
    pub game: GameKind,
    awaited: Awaited,
    n: Number,
    k: u64,
    /// Grows as the cells arrive, whatever `n` promises.
    cells: Vec<u32>,
    /// The last cell, or the hilltop before the first.
    last: Number,
}

impl Assembler {
    pub fn new(game: GameKind) -> Assembler {
        let none = Number { value: 0, line: 0 };
        Assembler { game, awaited: Awaited::N, n: none, k: 0, cells: Vec::new(), last: none }
    }

    pub fn take(
        &mut self,
        token: Token,
        each: &mut impl FnMut(Case, u64),
    ) -> Result<(), InputError> {
        match token {
            Token::Number(number) => self.push(number, each),
            Token::Gap => self.expect_no_open_case(),
        }
    }

    #[inline(always)]
    pub fn push(
        &mut self,
        number: Number,
        each: &mut impl FnMut(Case, u64),
    ) -> Result<(), InputError> {
        let Number { value, line } = number;
        if self.awaited == Awaited::Cell {
            if !is_next_cell(self.last.value, value) {
                return Err(InputError::new(line, bad_cell(self.last.value, value)));
            }
            self.cells.push(value as u32);
            self.last = number;
            if self.cells.len() as u64 == self.n.value {
                self.awaited = Awaited::N;
                each(Case::Hill { cells: &self.cells, king: self.k as usize - 1 }, self.n.line);
            }
        } else if self.awaited == Awaited::N {
            (self.awaited, self.n) = (Awaited::K, number);
        } else if !is_header(self.game, self.n.value, value) {
            return Err(InputError::new(self.n.line, bad_header(self.game, self.n.value, value)));
        } else if self.game == GameKind::Stones {
            self.awaited = Awaited::N;
            each(Case::Stones { n: self.n.value as u32, k: value as u32 }, self.n.line);
        } else {
            (self.awaited, self.k, self.last) = (Awaited::Cell, value, Number { value: 0, line });
            self.cells.clear();
        }
        Ok(())
    }

    pub fn expect_no_open_case(&self) -> Result<(), InputError> {
        let (start, n, found) = (self.n.line, self.n.value, self.cells.len());
        match self.awaited {
            Awaited::N => Ok(()),
            Awaited::K => Err(InputError::new(start, message!("judge.lone-number"))),
            Awaited::Cell => {
                Err(InputError::new(self.last.line, message!("judge.cut-short", start, n, found)))
            }
        }
    }
}

#[cold]
fn bad_header(game: GameKind, n: u64, k: u64) -> Error {
    match game {
        _ if (n, k) == (0, 0) => message!("judge.end-marker").into(),
        GameKind::Hill if n.max(k) > MAX_PEOPLE as u64 => {
            message!("limit.people", limit = MAX_PEOPLE).into()
        }
        GameKind::Hill if n == 0 => message!("judge.no-people").into(),
        GameKind::Hill => message!("judge.no-such-king", n, k).into(),
        GameKind::Stones if n.max(k) > MAX_CELLS as u64 => {
            message!("limit.strip", limit = MAX_CELLS).into()
        }
        GameKind::Stones => match Strip::opening(n as u32, k as u32) {
            Err(error) => error,
            Ok(_) => unreachable!("`is_header` accepts every opening"),
        },
    }
}

#[cold]
fn bad_cell(above: u64, cell: u64) -> Error {
    Error::from(if cell == 0 {
        message!("judge.on-hilltop")
    } else if cell == above {
        message!("notation.shared-cell", cell)
    } else if cell < above {
        message!("judge.unsorted", above, cell)
    } else {
        message!("limit.hill", limit = MAX_CELL)
    })
}
