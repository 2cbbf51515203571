//! Nim. A move takes any number of counters from one heap, and whoever cannot move loses.

mod picture;
mod reasons;
mod solver;

use super::piles::Piles;
use super::{GameTable, Take, Variant, game_table};
use crate::{Error, Player, Rules, key};
use std::{fmt, str::FromStr};

/// A position, written as in `3 4 5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim(Piles);

impl Variant for Nim {
    type Move = Take;
    const TABLE: &GameTable = game_table!(Nim {
        name: "nim",
        tag: "nim-game",
        title: key!("nim.title"),
        rules: key!("nim.rules"),
        typing_help: key!("nim.typed"),
        start: "3 4 5",
        #[cfg(feature = "full")]
        tools: super::Tools::named(key!("page.game.nim")),
    });
}

impl Rules<Take> for Nim {
    fn to_move(&self) -> Player {
        self.0.to_move
    }

    fn winner(&self) -> Option<Player> {
        self.0.winner()
    }

    fn moves(&self) -> Box<dyn Iterator<Item = Take> + '_> {
        Box::new(self.0.takes())
    }

    fn check(&self, mv: Take) -> Result<(), Error> {
        self.0.check(mv)
    }

    fn apply(&mut self, Take { pile, count }: Take) {
        self.0.sizes[pile as usize - 1] -= count;
        self.0.to_move = !self.0.to_move;
    }

    fn revert(&mut self, Take { pile, count }: Take) {
        self.0.sizes[pile as usize - 1] += count;
        self.0.to_move = !self.0.to_move;
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        self.0.write_key(key);
    }
}

impl FromStr for Nim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Nim, Error> {
        Piles::parse(text, Nim::TABLE.start).map(Nim)
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
