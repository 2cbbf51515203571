//! A strip as the mover sees it: own stones always go right, and cells count from 0.
//! The theory is written once, for this view.

use super::Strip;
use crate::{Meter, Move, Player};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Own,
    Enemy,
    Empty,
}

#[derive(Clone, Debug, Default)]
pub struct Lane {
    runs: Vec<(Cell, u32)>,
}

impl Lane {
    pub fn push(&mut self, cell: Cell, length: u32) {
        match self.runs.last_mut() {
            _ if length == 0 => {}
            Some(run) if run.0 == cell => run.1 += length,
            _ => self.runs.push((cell, length)),
        }
    }

    pub fn with_room_for(other: &Lane) -> Lane {
        Lane { runs: Vec::with_capacity(other.runs.len() + 4) }
    }

    /// Each run, with the cells that it covers.
    pub fn runs(&self) -> impl Iterator<Item = (Cell, Range<u32>)> {
        self.runs.iter().scan(0, |end, &(cell, length)| {
            *end += length;
            Some((cell, *end - length..*end))
        })
    }

    pub fn runs_of(&self, wanted: Cell) -> impl Iterator<Item = Range<u32>> {
        self.runs().filter(move |run| run.0 == wanted).map(|run| run.1)
    }

    pub fn at(&self, index: u32) -> Option<Cell> {
        self.runs().find(|run| index < run.1.end).map(|run| run.0)
    }

    /// The length of the run of a kind that covers an index, or 0.
    pub fn run_at(&self, cell: Cell, index: u32) -> u32 {
        self.runs_of(cell).find(|run| run.contains(&index)).map_or(0, |run| run.end - run.start)
    }

    /// The cell of a kind that has `before` such cells before it.
    pub fn nth(&self, cell: Cell, before: u32) -> Option<u32> {
        self.runs_of(cell).flatten().nth(before as usize)
    }

    /// How many cells of a kind lie before index `end`.
    pub fn count(&self, cell: Cell, end: u32) -> u32 {
        self.runs_of(cell).map(|run| run.end.min(end).saturating_sub(run.start)).sum()
    }

    /// How many lie at or after index `start`.
    pub fn count_from(&self, cell: Cell, start: u32) -> u32 {
        self.runs_of(cell).map(|run| run.end.saturating_sub(run.start.max(start))).sum()
    }

    /// The first cell of a kind at or after index `start`.
    pub fn first(&self, cell: Cell, start: u32) -> Option<u32> {
        self.runs_of(cell).find(|run| run.end > start).map(|run| run.start.max(start))
    }

    /// The last cell of a kind before index `end`.
    pub fn last(&self, cell: Cell, end: u32) -> Option<u32> {
        let before = self.runs_of(cell).take_while(|run| run.start < end);
        before.last().map(|run| run.end.min(end) - 1)
    }

    /// The lane after a move, as the enemy sees it.
    pub fn played(&self, from: u32, to: u32) -> Lane {
        let mut after = Lane::with_room_for(self);
        for (cell, Range { mut start, end }) in self.runs() {
            for (index, contents) in [(from, Cell::Empty), (to, Cell::Own)] {
                if (start..end).contains(&index) {
                    after.push(cell, index - start);
                    after.push(contents, 1);
                    start = index + 1;
                }
            }
            after.push(cell, end - start);
        }
        after.flipped()
    }

    /// The same after the move of a stone, if it has one.
    pub fn moved(&self, stone: u32) -> Option<Lane> {
        Some(self.played(stone, self.first(Cell::Empty, stone)?))
    }

    /// How many positions this one counts as, against a budget.
    pub fn weight(&self) -> u32 {
        Meter::weight(self.runs.len())
    }

    /// The same cells as the enemy sees them.
    pub fn flipped(mut self) -> Lane {
        self.runs.reverse();
        for (cell, _) in &mut self.runs {
            *cell = match cell {
                Cell::Own => Cell::Enemy,
                Cell::Enemy => Cell::Own,
                Cell::Empty => Cell::Empty,
            };
        }
        self
    }
}

impl Strip {
    pub(super) fn lane(&self) -> Lane {
        let seen_by_alice = |(owner, length)| match owner {
            Some(Player::Alice) => (Cell::Own, length),
            Some(Player::Bob) => (Cell::Enemy, length),
            None => (Cell::Empty, length),
        };
        let mut lane = Lane { runs: Vec::with_capacity(self.runs.count()) };
        self.stretches().for_each(|stretch| lane.runs.push(seen_by_alice(stretch)));
        if self.to_move == Player::Alice { lane } else { lane.flipped() }
    }

    /// The cell at an index of the lane.
    pub(super) fn cell_of(&self, index: u32) -> u32 {
        if self.to_move == Player::Alice { index + 1 } else { self.length() - index }
    }

    pub(super) fn index_of(&self, cell: u32) -> u32 {
        if self.to_move == Player::Alice { cell - 1 } else { self.length() - cell }
    }

    /// The move of the mover's stone at an index of the lane.
    pub(super) fn move_of(&self, index: u32) -> Option<Move> {
        let from = self.cell_of(index);
        Some(Move { from, to: self.landing(from)? })
    }
}
