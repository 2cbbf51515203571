//! The strip is a staircase, move for move. docs/family.md has the proof.

use super::Coins;
use crate::games::gaps::Gaps;
use crate::games::piles::Row;
use crate::{Decision, Meter, Move, Player, Solver, Task, WinningMoves};
use std::future::ready;

impl Coins {
    pub(super) fn gaps(&self) -> Gaps<'_> {
        Gaps(&self.cells)
    }

    pub(super) fn row(&self) -> Row {
        self.gaps().row(self.to_move)
    }
}

impl Solver for Coins {
    fn verdict(&self) -> Player {
        self.row().verdict()
    }

    fn decide(&self) -> Decision {
        self.row().decide().map(|take| self.gaps().slide(take))
    }

    fn winning_moves<'a>(&'a self, limit: usize, _: &'a Meter) -> Task<'a, WinningMoves> {
        let wins: Vec<Move> =
            self.row().wins().iter().rev().map(|&take| self.gaps().slide(take)).collect();
        Box::pin(ready(WinningMoves::listed(wins, limit)))
    }
}
