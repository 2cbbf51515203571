//! What stands on a board, for programs that draw their own.

use serde::Serialize;

/// One piece, or one pile, of a [`Position`](super::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Occupant {
    /// `kind` is `person`, `king`, `white`, `black` or `coin`.
    Piece { cell: u32, kind: &'static str },
    /// Piles count from 1, and an empty one is listed too.
    Pile { pile: u32, count: u32 },
}

impl Occupant {
    pub(super) fn piles(sizes: &[u32]) -> impl Iterator<Item = Occupant> {
        (1..).zip(sizes).map(|(pile, &count)| Occupant::Pile { pile, count })
    }
}
