//! A row of piles, for games whose move is a [`Take`].

use crate::games::Take;
use crate::search::memo::push_number;
use crate::words::notation::{excerpt, mover_suffix, number, split_mover, words};
use crate::{Error, Player, refuse};
use std::fmt;

pub const MAX_PILES: usize = 200_000;
pub const MAX_PILE: u32 = 1_000_000_000;

/// Written as in `3 4 5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piles {
    pub sizes: Vec<u32>,
    pub to_move: Player,
}

impl Piles {
    pub fn parse(text: &str, example: &str) -> Result<Piles, Error> {
        let (board, to_move) = split_mover(text);
        let mut sizes = Vec::new();
        for word in words(board) {
            match number(word) {
                None => refuse!(
                    "notation.pile-word",
                    word = excerpt(word),
                    example = example.to_owned()
                ),
                Some(size) if size > MAX_PILE => refuse!("limit.pile", limit = MAX_PILE),
                Some(_) if sizes.len() == MAX_PILES => refuse!("limit.piles", limit = MAX_PILES),
                Some(size) => sizes.push(size),
            }
        }
        if sizes.is_empty() {
            refuse!("notation.empty", example = example.to_owned());
        }
        Ok(Piles { sizes, to_move })
    }

    /// Each pile's number and size.
    pub fn numbered(&self) -> impl Iterator<Item = (u32, u32)> {
        (1..).zip(self.sizes.iter().copied())
    }

    pub fn size(&self, pile: u32) -> Option<u32> {
        self.sizes.get((pile as usize).checked_sub(1)?).copied()
    }

    /// Whoever cannot move loses.
    pub fn winner(&self) -> Option<Player> {
        self.sizes.iter().all(|&size| size == 0).then_some(!self.to_move)
    }

    pub fn takes(&self) -> impl Iterator<Item = Take> {
        self.numbered().flat_map(|(pile, size)| (1..=size).map(move |count| Take { pile, count }))
    }

    pub fn check(&self, Take { pile, count }: Take) -> Result<(), Error> {
        match self.size(pile) {
            Some(size) if (1..=size).contains(&count) => Ok(()),
            _ if self.winner().is_some() => refuse!("move.game-over"),
            Some(size) => refuse!("move.count", pile, size, count),
            None => refuse!("move.no-pile", pile, last = self.sizes.len()),
        }
    }

    pub fn write_key(&self, key: &mut Vec<u8>) {
        key.push(self.to_move as u8);
        self.sizes.iter().for_each(|&size| push_number(key, size));
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (pile, size) in self.numbered() {
            write!(formatter, "{}{size}", if pile > 1 { " " } else { "" })?;
        }
        formatter.write_str(mover_suffix(self.to_move))
    }
}
