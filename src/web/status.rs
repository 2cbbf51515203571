//! What the panels around a board need to know.

use crate::figure::{Cells, Figure, Layout, Overview};
use crate::table::Table;
use crate::{Lang, Message, Move, Player};
use serde::Serialize;
use tsify::Tsify;

/// The most moves listed at once, around the current one.
const LISTED_MOVES: usize = 60;
/// The most mistakes that a review goes through.
const REVIEWED_MISTAKES: usize = 100;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"
type Player = "Alice" | "Bob";
type Move = { from: number; to: number };
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status {
    rules: String,
    title: String,
    vertical: bool,
    to_move: Player,
    /// Who has won, once the game is over.
    result: Option<Player>,
    /// `null` while the solver thinks.
    verdict: Option<Verdict>,
    /// Whether the solver's move is final.
    can_reply: bool,
    can_skip: bool,
    /// Whether many moves are being made or taken back.
    running: bool,
    step: usize,
    length: usize,
    last_move: Option<Move>,
    moves: Vec<Entry>,
    reply_reason: Option<String>,
    preview: Option<String>,
    overview: Option<Map>,
    /// Whether `chart` and `mistakes` cover the whole line.
    surveyed: bool,
    chart: Vec<(usize, Player)>,
    /// The steps from which a win was thrown away, and by whom.
    mistakes: Vec<(usize, Player)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    winner: Player,
    best: Option<Move>,
    moves_to_end: Option<u64>,
}

#[derive(Serialize, Tsify)]
pub struct Entry {
    step: usize,
    player: Player,
    from: u32,
    to: u32,
    mistake: bool,
}

/// An overview, with each stretch as its first bin and its width.
#[derive(Serialize, Tsify)]
pub struct Map {
    first: u32,
    last: u32,
    bins: u32,
    layers: Vec<(&'static str, Vec<(u32, u32)>)>,
}

fn map(overview: Overview, extent: Cells) -> Map {
    let bars =
        |stretches: &[Cells]| stretches.iter().map(|bins| (bins.first, bins.count())).collect();
    let mut layers = vec![("window", bars(&[overview.window]))];
    layers.extend(overview.pieces.iter().map(|(piece, bins)| (piece.name(), bars(bins))));
    layers.push(("last", bars(overview.last_move.as_slice())));
    Map { first: extent.first, last: extent.last, bins: Overview::BINS, layers }
}

impl Status {
    pub fn of(table: &Table, figure: &Figure, lang: Lang) -> Status {
        let (session, say) = (table.session(), |message: &Message| message.text(lang));
        let (position, line, step) = (session.position(), session.line(), session.step());
        let first =
            step.saturating_sub(LISTED_MOVES / 2).min(line.len().saturating_sub(LISTED_MOVES));
        let entry = |index: usize| Entry {
            step: index + 1,
            player: session.mover_at(index),
            from: line[index].from,
            to: line[index].to,
            mistake: table.is_mistake(index),
        };
        let mistakes = table.mistakes().take(REVIEWED_MISTAKES);
        let explained = figure.preview.filter(|_| table.show().reason);
        Status {
            rules: say(&position.kind().rules()),
            title: say(&position.kind().title()),
            vertical: figure.layout == Layout::Column,
            to_move: position.to_move(),
            result: position.winner(),
            verdict: table.decision().map(|decision| Verdict {
                winner: decision.winner,
                best: table.best(),
                moves_to_end: decision.moves_to_end,
            }),
            can_reply: table.best().is_some(),
            can_skip: table.can_skip(),
            running: table.is_running(),
            step,
            length: line.len(),
            last_move: session.last_move(),
            moves: (first..line.len()).take(LISTED_MOVES).map(entry).collect(),
            reply_reason: table.reply_reason().map(say),
            preview: explained.map(|step| say(&position.preview(step))),
            overview: Overview::new(position, figure).map(|overview| map(overview, figure.extent)),
            surveyed: table.is_surveyed(),
            chart: table.chart(),
            mistakes: mistakes.map(|step| (step, session.mover_at(step))).collect(),
        }
    }
}
