//! Everything that is known about one position.

use crate::oracle::{Oracle, Outcome};
use crate::{DEFAULT_BUDGET, Decision, Game, Lang, Message, Meter, Move, Player};
use crate::{finish, hill, message, stones};
use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub lang: Lang,
    /// Positions that a search may examine.
    pub budget: u32,
    /// The most winning moves to list.
    pub max_moves: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { lang: Lang::default(), budget: DEFAULT_BUDGET, max_moves: 1000 }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Analysis {
    pub position: String,
    pub to_move: Player,
    /// `None` if the budget ran out. Never a guess.
    pub winner: Option<Player>,
    /// The move that the solver plays; `None` when the game is over.
    pub best: Option<Move>,
    /// Whether `best` is known to give nothing away.
    pub optimal: bool,
    pub winning_moves: Vec<Move>,
    pub winning_moves_complete: bool,
    /// Moves left when the winner hurries and the loser stalls, where known exactly.
    pub moves_to_end: Option<u64>,
    pub reason: Reason,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// Which rule applies.
    pub kind: &'static str,
    pub text: String,
    #[serde(flatten)]
    pub figures: Figures,
}

/// The figures behind a reason's words.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Figures {
    None {},
    Hill(hill::Figures),
    Stones(stones::Figures),
}

pub fn analyse(position: &dyn Game, options: Options) -> Analysis {
    finish(analysing(position, options))
}

/// [`analyse`] as a task that pauses often.
pub async fn analysing(position: &dyn Game, options: Options) -> Analysis {
    let mut decision = position.decide(&Meter::new(options.budget)).await;
    refine(position, &mut decision, options.budget).await;
    let winning = position.winning_moves(options.max_moves, &Meter::new(options.budget)).await;
    let (kind, thoughts, figures) = position.reason(&decision);
    Analysis {
        position: position.to_string(),
        to_move: position.to_move(),
        winner: decision.winner,
        best: decision.best,
        optimal: decision.optimal,
        winning_moves: winning.moves,
        winning_moves_complete: winning.complete,
        moves_to_end: decision.moves_to_end,
        reason: Reason { kind, text: paragraph(thoughts, options.lang), figures },
    }
}

fn paragraph(sentences: Vec<Message>, lang: Lang) -> String {
    let joined = sentences.into_iter().reduce(|first, second| message!("join", first, second));
    joined.map(|message| message.text(lang)).unwrap_or_default()
}

/// The outcome after each legal move, where plain search is sure to finish; otherwise nothing.
pub(crate) async fn rate_moves(position: &dyn Game, budget: u32) -> Vec<(Move, Outcome)> {
    if position.search_cost(budget.into()) > budget.into() {
        return Vec::new();
    }
    let (mut oracle, mut scratch) = (Oracle::default(), position.boxed());
    oracle.rate_moves(&mut *scratch, &Meter::new(budget)).await.unwrap_or_default()
}

/// Where the theory knows no length, lets plain search find the fastest win or the slowest loss.
/// Returns the outcome after each legal move, or nothing if no search was made.
pub(crate) async fn refine(
    position: &dyn Game,
    decision: &mut Decision,
    budget: u32,
) -> Vec<(Move, Outcome)> {
    if decision.moves_to_end.is_some() {
        return Vec::new();
    }
    let rated = rate_moves(position, budget).await;
    // Among equals the theory's own move has the plainest reason.
    let merit = |&&(step, outcome): &&(Move, Outcome)| {
        (outcome.merit(position.to_move()), Some(step) == decision.best)
    };
    if let Some(&(step, outcome)) = rated.iter().max_by_key(merit) {
        let mut line = std::mem::take(&mut decision.line);
        if line.first().is_some_and(|&first| first != step) {
            line = vec![step];
        }
        *decision = Decision {
            line,
            ..Decision::exact(outcome.winner, Some(step), u64::from(outcome.moves) + 1)
        };
    }
    rated
}
