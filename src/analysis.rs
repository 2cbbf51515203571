//! Everything that is known about one position.

use crate::{DEFAULT_BUDGET, Figures, Lang, Message, Meter, Move, Player};
use crate::{Rules, Solver, Teacher};
use serde::Serialize;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub lang: Lang,
    /// Positions that may be examined for the list of winning moves. Nothing else needs any.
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
    /// Moves left when the winner hurries and the loser stalls. Every game here knows it.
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

/// A task that pauses often while it lists the winning moves.
pub(crate) async fn analysing<M: Copy>(
    position: &(impl Rules<M> + Solver<M> + Teacher<M> + Display + ?Sized),
    options: Options,
) -> Analysis<M> {
    let decision = position.decide();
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
