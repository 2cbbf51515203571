use super::{MAX_CELLS, READ_RUN_BYTES, Strip};
use crate::words::notation::{excerpt, is_separator, mover_suffix, narrow, number, split_mover};
use crate::{Error, Player, memory, refuse};
use std::{fmt, str::FromStr};

/// Runs this long are written with a count.
const COUNTED_RUN: u32 = 10;

/// Takes a cell, and its `{n}` if it has one, off the front of `text`.
fn take_stretch(text: &mut &str) -> Result<Option<(Option<Player>, u32)>, Error> {
    let mut characters = text.trim_start_matches(is_separator).chars();
    let Some(symbol) = characters.next() else { return Ok(None) };
    let (owner, mut length) = match narrow(symbol) {
        'W' | 'w' => (Some(Player::Alice), 1),
        'B' | 'b' => (Some(Player::Bob), 1),
        '.' => (None, 1),
        // Word processors and phones turn three dots into this.
        '…' => (None, 3),
        _ => {
            refuse!("notation.stone-symbol", word = excerpt(text.trim_start_matches(is_separator)))
        }
    };
    *text = characters.as_str();
    if let Some(rest) = text.strip_prefix(|first| narrow(first) == '{') {
        let counted = rest.split_once(|last| narrow(last) == '}');
        let Some((Some(count @ 1..), rest)) = counted.map(|(count, rest)| (number(count), rest))
        else {
            refuse!("notation.count", word = excerpt(text))
        };
        length = count.saturating_add(length - 1);
        *text = rest;
    }
    Ok(Some((owner, length)))
}

impl FromStr for Strip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Strip, Error> {
        let (mut board, to_move) = split_mover(text);
        // A first pass finds every fault, the limit included, before memory is taken.
        let (mut rest, mut total, mut runs, mut before) = (board, 0u32, 0, None);
        while let Some((owner, length)) = take_stretch(&mut rest)? {
            runs += usize::from(before.replace(owner) != Some(owner));
            total = total.saturating_add(length);
            if total > MAX_CELLS {
                refuse!("limit.strip", limit = MAX_CELLS);
            }
        }
        if total == 0 {
            refuse!("notation.empty", example = "WW...BB".to_owned());
        }
        memory::borrow(runs * READ_RUN_BYTES)?;
        Strip::new(std::iter::from_fn(|| take_stretch(&mut board).ok()?), to_move)
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (owner, length) in self.stretches() {
            let symbols = match owner {
                Some(Player::Alice) => "WWWWWWWWW",
                Some(Player::Bob) => "BBBBBBBBB",
                None => ".........",
            };
            if length < COUNTED_RUN {
                formatter.write_str(&symbols[..length as usize])?;
            } else {
                write!(formatter, "{}{{{length}}}", &symbols[..1])?;
            }
        }
        formatter.write_str(mover_suffix(self.to_move))
    }
}
