//! The hill is Nim on the gaps inside pairs of people. docs/theory.md has the proof.

use super::Hill;
use crate::{Decision, Meter, Move, Player, Rules, Solver, Task, WinningMoves};
use std::future::ready;

/// The empty cells that the person at index `lower` can use up.
#[derive(Clone, Copy)]
pub(super) struct Heap {
    pub lower: usize,
    pub size: u32,
}

/// The heaps from the top, for people on `cells` of whom the king is not the first.
fn heaps(cells: &[u32], king: usize) -> impl Iterator<Item = Heap> {
    (1 - cells.len() % 2..cells.len()).step_by(2).map(move |lower| {
        let size = match lower {
            // Stepping onto the hilltop would clear the king's way, so that cell does not count.
            0 => cells[0] - u32::from(king == 1),
            _ => cells[lower] - cells[lower - 1] - 1,
        };
        Heap { lower, size }
    })
}

/// The verdict for people on `cells` (rising, none on the hilltop) with the king at index `king`.
pub fn mover_wins(cells: &[u32], king: usize) -> bool {
    king == 0 || heaps(cells, king).fold(0, |xor, heap| xor ^ heap.size) != 0
}

impl Hill {
    /// None when the king is first, as nothing else matters then.
    pub(super) fn heaps(&self) -> impl Iterator<Item = Heap> {
        heaps(if self.king == 0 { &[] } else { &self.cells }, self.king)
    }

    pub(super) fn xor(&self) -> u32 {
        self.heaps().fold(0, |xor, heap| xor ^ heap.size)
    }

    /// Whether the person at `index` shrinks a heap by moving, rather than widening one.
    pub(super) fn is_lower(&self, index: usize) -> bool {
        (self.cells.len() - index) % 2 == 1
    }

    pub(super) fn all_winning_moves(&self) -> Vec<Move> {
        let to_hilltop = Move { from: self.cells[0], to: 0 };
        if self.king == 0 {
            return Vec::from_iter(self.winner().is_none().then_some(to_hilltop));
        }
        let mut moves = Vec::new();
        // The top person of a pair breaks it up by leaving, which the loop below does not cover.
        if !self.is_lower(0) && !mover_wins(&self.cells[1..], self.king - 1) {
            moves.push(to_hilltop);
        }
        let xor = self.xor();
        for Heap { lower, size } in self.heaps() {
            let wanted = size ^ xor;
            if wanted < size {
                let from = self.cells[lower];
                moves.push(Move { from, to: from - (size - wanted) });
            } else if wanted > size && lower > 0 {
                let from = self.cells[lower - 1];
                if wanted - size <= from - self.ceiling(lower - 1).max(1) {
                    moves.push(Move { from, to: from - (wanted - size) });
                }
            }
        }
        moves
    }
}

impl Solver for Hill {
    fn verdict(&self) -> Player {
        self.winner().unwrap_or_else(|| self.to_move.when(mover_wins(&self.cells, self.king)))
    }

    fn decide(&self) -> Decision {
        if let Some(winner) = self.winner() {
            return Decision::finished(winner);
        }
        let (mv, moves) = self.fastest_win().unwrap_or_else(|| self.slowest_loss());
        Decision { winner: self.verdict(), best: Some(mv), moves_to_end: Some(moves) }
    }

    fn winning_moves<'a>(&'a self, limit: usize, _: &'a Meter) -> Task<'a, WinningMoves> {
        Box::pin(ready(WinningMoves::listed(self.all_winning_moves(), limit)))
    }
}
