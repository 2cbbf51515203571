//! Whoever leaves an xor of 0 wins, and the loser can make the game last one move a counter.

use super::Nim;
use crate::games::{Take, heaps};
use crate::{Decision, Meter, Player, Solver, Task, WinningMoves};
use std::future::ready;

impl Nim {
    pub(super) fn xor(&self) -> u32 {
        heaps::xor(self.0.sizes.iter().copied())
    }

    fn wins(&self) -> impl Iterator<Item = Take> {
        let xor = self.xor();
        let shrinking = self.0.numbered().filter(move |(_, size)| size ^ xor < *size);
        shrinking.map(move |(pile, size)| Take { pile, count: size - (size ^ xor) })
    }
}

impl Solver<Take> for Nim {
    fn verdict(&self) -> Player {
        self.0.to_move.when(self.xor() != 0)
    }

    fn decide(&self) -> Decision<Take> {
        // One counter from the least even heap can be answered only by one counter.
        let stall = || {
            let heaps = self.0.numbered().filter(|heap| heap.1 > 0);
            heaps
                .min_by_key(|heap| heap.1.trailing_zeros())
                .map(|(pile, _)| Take { pile, count: 1 })
        };
        let best = self.wins().max_by_key(|take| take.count).or_else(stall);
        let counters: u64 = self.0.sizes.iter().copied().map(u64::from).sum();
        let moves = best.map_or(0, |take| 1 + counters - u64::from(take.count));
        Decision { winner: self.verdict(), best, moves_to_end: Some(moves) }
    }

    fn winning_moves<'a>(&'a self, limit: usize, _: &'a Meter) -> Task<'a, WinningMoves<Take>> {
        Box::pin(ready(WinningMoves::listed(self.wins(), limit)))
    }
}
