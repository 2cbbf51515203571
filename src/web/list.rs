//! The list of games, which the build writes into the page's scripts.

use super::to_js;
use crate::Player;
use crate::games::GameId;
use crate::games::setup::Form;
use crate::games::stages::Stage;
use crate::judge::Contest;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Words are catalogue keys.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    name: &'static str,
    tag: &'static str,
    start: &'static str,
    move_fields: [&'static str; 2],
    /// A move, as a sentence has it.
    phrase: &'static str,
    title: &'static str,
    rules: &'static str,
    label: &'static str,
    setup: Option<Form>,
    /// What to look for at each level.
    puzzles: Option<[&'static str; 3]>,
    /// Each with the player who must start it.
    stages: Vec<(Stage, Player)>,
    /// Whether it has tables of small positions.
    tables: bool,
    contest: Option<&'static Contest>,
}

#[wasm_bindgen]
pub fn games() -> JsValue {
    let entry = |game: GameId| {
        let table = game.table();
        Entry {
            name: table.name,
            tag: table.tag,
            start: table.start,
            move_fields: table.move_fields,
            phrase: table.move_words.phrase,
            title: table.title,
            rules: table.rules,
            label: table.tools.label,
            setup: table.tools.setup.as_ref().map(|setup| setup.form),
            puzzles: table.tools.puzzles.as_ref().map(|puzzles| puzzles.advice),
            stages: game.stages().iter().map(|stage| (*stage, game.right_starter(stage))).collect(),
            tables: !table.tools.grids.is_empty(),
            contest: table.tools.contest,
        }
    };
    to_js(&GameId::all().map(entry).collect::<Vec<_>>())
}
