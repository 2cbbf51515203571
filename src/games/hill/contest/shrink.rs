//! Smaller relatives of a hill that a solution gets wrong.

use super::{case, parts};
use crate::judge::{Attempt, powers_of_two};
use std::ops::Range;

pub fn reduce(failing: &[u32], attempt: Attempt) {
    let (cells, king) = parts(failing);
    let mut hill = Gaps::new(cells, king);
    for edit in hill.edits() {
        let Some(edited) = hill.edited(edit) else { continue };
        if attempt(&case(&edited.cells(), edited.king)) {
            hill = edited;
        }
    }
}

/// A hill as the empty cells above each person, so that an edit leaves the other heaps alone.
#[derive(Clone)]
struct Gaps {
    gaps: Vec<u32>,
    king: usize,
}

enum Edit {
    Remove(Range<usize>),
    Close(Range<usize>),
    /// Removes the top person but moves nobody else, for faults that need some cell.
    RemoveTop,
    /// Likewise moves that one alone, up to cell 1.
    RaiseTop,
    /// Clears a bit of every gap, which keeps a lost hill lost.
    ClearBit(u32),
    Halve,
    Narrow {
        person: usize,
        by: u32,
    },
    RaiseKing(usize),
}

impl Gaps {
    fn new(cells: &[u32], king: usize) -> Gaps {
        let above = [0].iter().chain(cells);
        Gaps { gaps: cells.iter().zip(above).map(|(cell, above)| cell - above - 1).collect(), king }
    }

    fn cells(&self) -> Vec<u32> {
        let step = |cell: &mut u32, gap: &u32| {
            *cell += gap + 1;
            Some(*cell)
        };
        self.gaps.iter().scan(0, step).collect()
    }

    /// The boldest come first. Runs go from the bottom up, so a removal shifts none still to come.
    fn edits(&self) -> Vec<Edit> {
        let people = self.gaps.len();
        let runs = powers_of_two(people as u32).map(|length| length as usize).flat_map(|length| {
            (length..=people).rev().step_by(length).map(move |end| end - length..end)
        });
        let widest = self.gaps.iter().copied().max().unwrap_or(0);
        let mut edits = Vec::from_iter(powers_of_two(widest).map(Edit::ClearBit));
        edits.extend(powers_of_two(widest).map(|_| Edit::Halve));
        edits.extend(runs.flat_map(|run| [Edit::Remove(run.clone()), Edit::Close(run)]));
        edits.extend([Edit::RemoveTop, Edit::RaiseTop]);
        edits.extend(powers_of_two(self.king as u32).map(|by| Edit::RaiseKing(by as usize)));
        for (person, &gap) in self.gaps.iter().enumerate() {
            edits.extend(powers_of_two(gap).map(|by| Edit::Narrow { person, by }));
        }
        edits
    }

    /// `None` if the edit no longer fits.
    fn edited(&self, edit: Edit) -> Option<Gaps> {
        let Gaps { mut gaps, mut king } = self.clone();
        match edit {
            Edit::Remove(run) => {
                gaps.get(run.clone())?;
                king -= king.min(run.end).saturating_sub(run.start);
                gaps.drain(run);
                king = king.min(gaps.len().checked_sub(1)?);
            }
            Edit::RemoveTop => {
                let top = gaps.remove(0);
                *gaps.first_mut()? += top + 1;
                king = king.saturating_sub(1);
            }
            Edit::RaiseTop => *gaps.get_mut(1)? += std::mem::take(&mut gaps[0]),
            Edit::Close(run) => gaps.get_mut(run)?.fill(0),
            Edit::ClearBit(bit) => gaps.iter_mut().for_each(|gap| *gap &= !bit),
            Edit::Halve => gaps.iter_mut().for_each(|gap| *gap /= 2),
            Edit::Narrow { person, by } => gaps[person] = gaps.get(person)?.checked_sub(by)?,
            Edit::RaiseKing(by) => king = king.checked_sub(by)?,
        }
        Some(Gaps { gaps, king })
    }
}
