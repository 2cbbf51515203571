//! Makes a failing input smaller while it goes on failing.

use super::case::is_header;
use super::{Case, Cases};
use crate::GameKind;
use std::ops::Range;

/// The smallest input found on which `fails` holds, given that it holds on `cases`. That is the
/// last input that `fails` accepted, if any; an error from `fails` ends the search.
pub fn shrink<Stop>(
    mut cases: Cases,
    mut fails: impl FnMut(&Cases) -> Result<bool, Stop>,
) -> Result<Cases, Stop> {
    let mut adopt = |cases: &mut Cases, candidate: Cases| {
        let failed = fails(&candidate)?;
        if failed {
            *cases = candidate;
        }
        Ok(failed)
    };
    cut_after_first_failure(&mut cases, &mut adopt)?;
    loop {
        let before = cases.clone();
        drop_earlier_cases(&mut cases, &mut adopt)?;
        for index in (0..cases.len()).rev() {
            reduce_case(&mut cases, index, &mut adopt)?;
        }
        if cases == before {
            return Ok(cases);
        }
    }
}

/// Replaces the cases by the candidate if that fails too, and says whether it did.
trait Adopt<Stop>: FnMut(&mut Cases, Cases) -> Result<bool, Stop> {}
impl<Stop, Function: FnMut(&mut Cases, Cases) -> Result<bool, Stop>> Adopt<Stop> for Function {}

fn cut_after_first_failure<Stop>(
    cases: &mut Cases,
    adopt: &mut impl Adopt<Stop>,
) -> Result<(), Stop> {
    let mut passing = 0;
    while passing + 1 < cases.len() {
        let middle = passing.midpoint(cases.len());
        if !adopt(cases, cases.select(0..middle))? {
            passing = middle;
        }
    }
    Ok(())
}

fn drop_earlier_cases<Stop>(cases: &mut Cases, adopt: &mut impl Adopt<Stop>) -> Result<(), Stop> {
    for length in halves(cases.len() as u32 - 1).map(|length| length as usize) {
        let mut start = 0;
        while start + length < cases.len() {
            if !adopt(cases, cases.select((0..start).chain(start + length..cases.len())))? {
                start += length;
            }
        }
    }
    Ok(())
}

fn reduce_case<Stop>(
    cases: &mut Cases,
    index: usize,
    adopt: &mut impl Adopt<Stop>,
) -> Result<(), Stop> {
    let mut attempt = |cases: &mut Cases, smaller: Case| {
        if smaller.size() >= cases.at(index).size() {
            return Ok(false);
        }
        let pick = |other| if other == index { smaller } else { cases.at(other) };
        let candidate = (0..cases.len()).map(pick).collect();
        adopt(cases, candidate)
    };
    match cases.at(index) {
        Case::Stones { mut n, mut k } => {
            // Two cells for each stone keep the number of empty cells.
            for (cells, stones) in [(2, 1), (0, 1), (1, 0)] {
                for step in powers_of_two(n) {
                    let (shorter, fewer) =
                        (n.saturating_sub(cells * step), k.saturating_sub(stones * step));
                    if is_header(GameKind::Stones, shorter.into(), fewer.into())
                        && attempt(cases, Case::Stones { n: shorter, k: fewer })?
                    {
                        (n, k) = (shorter, fewer);
                    }
                }
            }
        }
        Case::Hill { cells, king } => {
            let mut hill = Gaps::new(cells, king);
            for edit in hill.edits() {
                let Some(edited) = hill.edited(edit) else { continue };
                if attempt(cases, Case::Hill { cells: &edited.cells(), king: edited.king })? {
                    hill = edited;
                }
            }
        }
    }
    Ok(())
}

/// `whole`, half of it, and so on down to 1.
fn halves(whole: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).map(move |shift| whole >> shift).take_while(|&part| part > 0)
}

/// Those up to `most`, largest first.
fn powers_of_two(most: u32) -> impl Iterator<Item = u32> {
    halves((most + 1).next_power_of_two() / 2)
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
