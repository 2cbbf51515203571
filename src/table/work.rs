//! Whatever may take long, done a little at a time so that the page stays alive.

use super::Table;
use crate::analysis::{rate_moves, refine};
use crate::figure::{Cells, Mark, View, slots};
use crate::search::meter::resume;
use crate::search::oracle::Outcome;
use crate::{DEFAULT_BUDGET, Decision, Game, Meter, Move, Task};
use std::future::ready;

/// Winning moves that are unfolded so that their marks show.
const MARKS_KEPT_IN_SIGHT: usize = 12;
/// Moves undone or redone between two looks at the clock.
const STRIDE: usize = 32;

pub(super) enum Finding {
    Decision(Decision),
    Refined(Decision, Vec<(Move, Outcome)>),
    Marks(Vec<Mark>, Vec<Move>),
    History,
}

/// Many moves in a row.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    GoTo(usize),
    Skip,
    PlayOut,
}

impl Table {
    /// Goes to the position after `step` moves: at once if it is near.
    pub fn go_to(&mut self, step: usize) {
        self.errand = Some(Errand::GoTo(step.min(self.session.line().len())));
        self.work();
    }

    pub fn can_skip(&self) -> bool {
        self.position().routine_move().is_some()
    }

    pub fn skip(&mut self) {
        self.errand = Some(Errand::Skip);
    }

    pub fn play_out(&mut self) {
        self.errand = Some(Errand::PlayOut);
    }

    pub fn stop(&mut self) {
        self.errand = None;
    }

    pub fn is_running(&self) -> bool {
        self.errand.is_some()
    }

    /// How many jobs have finished.
    pub fn findings(&self) -> u32 {
        self.findings
    }

    /// Does a little of what is left. Returns false if there was nothing.
    pub fn work(&mut self) -> bool {
        match self.errand {
            Some(Errand::GoTo(goal)) => {
                let step = self.session.step();
                if goal != step {
                    self.session.go_to(goal.clamp(step.saturating_sub(STRIDE), step + STRIDE));
                    self.position_changed(goal == step + 1);
                }
                self.errand = self.errand.filter(|_| self.session.step() != goal);
            }
            Some(Errand::Skip) => {
                let played = self.position().routine_move().and_then(|step| self.play(step).ok());
                self.errand = played.and(self.errand);
            }
            Some(Errand::PlayOut) if self.study.rated.is_some() => {
                self.errand = self.reply().and(self.errand);
            }
            _ => return self.think(),
        }
        true
    }

    fn think(&mut self) -> bool {
        let Some(mut job) = self.job.take().or_else(|| self.next_job()) else { return false };
        let finding = resume(job.as_mut());
        self.findings = self.findings.wrapping_add(finding.is_some().into());
        match finding {
            None => self.job = Some(job),
            Some(Finding::Decision(decision)) => self.study.decision = Some(decision),
            Some(Finding::Refined(decision, rated)) => {
                (self.study.decision, self.study.rated) = (Some(decision), Some(rated));
            }
            Some(Finding::Marks(marks, wins)) => self.study.marks = Some((marks, wins)),
            Some(Finding::History) => {}
        }
        true
    }

    /// The most urgent first: a reply needs only the first two.
    fn next_job(&self) -> Option<Task<'static, Finding>> {
        let Some(mut decision) = self.study.decision else {
            return Some(Box::pin(ready(Finding::Decision(self.position().decide()))));
        };
        let Some(rated) = &self.study.rated else {
            let position = self.position().boxed();
            return Some(Box::pin(async move {
                let rated = refine(
                    &mut *position.boxed(),
                    &mut decision,
                    &mut Default::default(),
                    DEFAULT_BUDGET,
                )
                .await;
                Finding::Refined(decision, rated)
            }));
        };
        if self.show.marks && self.study.marks.is_none() {
            return Some(Box::pin(mark_moves(
                self.position().boxed(),
                self.sight(),
                rated.clone(),
            )));
        }
        (self.show.history && !self.is_surveyed()).then(|| self.survey())
    }
}

async fn mark_moves(
    position: Box<dyn Game>,
    mut view: View,
    mut rated: Vec<(Move, Outcome)>,
) -> Finding {
    // The theory may know this position's length, and yet not the length after every move.
    if rated.is_empty() {
        rated = rate_moves(&mut *position.boxed(), &mut Default::default(), DEFAULT_BUDGET).await;
    }
    let wins = position.winning_moves(MARKS_KEPT_IN_SIGHT, &Meter::new(DEFAULT_BUDGET)).await.moves;
    view.open.extend(wins.iter().flat_map(|step| [step.from, step.to]).map(Cells::one));
    let (mover, meter) = (position.to_move(), Meter::new(DEFAULT_BUDGET));
    let mut marks = Vec::new();
    for slot in slots(&*position, &view) {
        let Some(step) = position.move_at(slot.cells.first).filter(|_| slot.cells.count() == 1)
        else {
            continue;
        };
        let (winner, moves_left) = match rated.iter().find(|rated| rated.0 == step) {
            Some((_, outcome)) => (outcome.winner, Some(outcome.moves.into())),
            None => {
                meter.pause().await;
                let decision = position.after(step).decide();
                (decision.winner, decision.moves_to_end)
            }
        };
        let wins = winner == mover;
        marks.push(Mark { step, wins, moves_to_end: moves_left.map(|moves| moves + 1) });
    }
    Finding::Marks(marks, wins)
}
