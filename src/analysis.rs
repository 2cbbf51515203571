//! Everything that is known about one position.

use crate::search::oracle::{Oracle, Outcome};
use crate::{DEFAULT_BUDGET, Decision, Figures, Lang, Message, Meter, Move, Player};
use crate::{Rules, Solver, Teacher};
use serde::Serialize;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub lang: Lang,
    /// Positions that may be examined for the exact length, and again for the list of winning moves.
    pub budget: u32,
    /// The most winning moves to list.
    pub max_moves: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { lang: Lang::default(), budget: DEFAULT_BUDGET, max_moves: 1000 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis<M = Move> {
    pub position: String,
    pub to_move: Player,
    /// Under best play.
    pub winner: Player,
    /// The move that the solver plays; `None` when the game is over.
    pub best: Option<M>,
    pub winning_moves: Vec<M>,
    pub winning_moves_complete: bool,
    /// Moves left when the winner hurries and the loser stalls, where known exactly.
    pub moves_to_end: Option<u64>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// Which rule applies.
    pub kind: &'static str,
    pub text: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// A task that pauses often. `position` ends as it began.
pub(crate) async fn analysing<M: Copy + Eq>(
    position: &mut (impl Rules<M> + Solver<M> + Teacher<M> + Display + ?Sized),
    options: Options,
) -> Analysis<M> {
    let mut decision = position.decide();
    refine(position, &mut decision, &mut Oracle::default(), options.budget).await;
    let winning = position.winning_moves(options.max_moves, &Meter::new(options.budget)).await;
    let (kind, mut thoughts, figures) = position.reason(&decision);
    thoughts.extend(position.length_reason(&decision));
    let text = Message::joined(thoughts).map(|all| all.text(options.lang)).unwrap_or_default();
    Analysis {
        position: position.to_string(),
        to_move: position.to_move(),
        winner: decision.winner,
        best: decision.best,
        winning_moves: winning.moves,
        winning_moves_complete: winning.complete,
        moves_to_end: decision.moves_to_end,
        reason: Reason { kind, text, figures },
    }
}

/// The outcome after each legal move, where plain search is sure to finish; otherwise nothing.
pub(crate) async fn rate_moves<M: Copy>(
    position: &mut (impl Rules<M> + Solver<M> + ?Sized),
    oracle: &mut Oracle,
    budget: u32,
) -> Vec<(M, Outcome)> {
    if position.search_cost(budget.into()) > budget.into() {
        return Vec::new();
    }
    oracle.rate_moves(position, &Meter::new(budget)).await.unwrap_or_default()
}

/// Where the theory knows no length, lets plain search find the fastest win or the slowest loss.
/// Returns the outcome after each legal move, or nothing if no search was made.
pub(crate) async fn refine<M: Copy + Eq>(
    position: &mut (impl Rules<M> + Solver<M> + ?Sized),
    decision: &mut Decision<M>,
    oracle: &mut Oracle,
    budget: u32,
) -> Vec<(M, Outcome)> {
    if decision.moves_to_end.is_some() {
        return Vec::new();
    }
    let rated = rate_moves(position, oracle, budget).await;
    // Among equals the theory's own move has the plainest reason.
    let merit = |&&(mv, outcome): &&(M, Outcome)| {
        (outcome.merit(position.to_move()), Some(mv) == decision.best)
    };
    if let Some(&(mv, outcome)) = rated.iter().max_by_key(merit) {
        let moves_to_end = Some(u64::from(outcome.moves) + 1);
        *decision = Decision { winner: outcome.winner, best: Some(mv), moves_to_end };
    }
    rated
}
