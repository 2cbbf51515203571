//! The exports behind puzzles.

use super::{for_a_slice, language, throwing};
use crate::games::{GameId, Position, PuzzleOptions};
use crate::search::meter::resume;
use crate::{Error, Lang, Task};
use wasm_bindgen::prelude::*;

/// A position that the mover wins, the same for ever. `level` is 1, 2 or 3.
#[wasm_bindgen]
pub fn puzzle(game: &str, level: u32, seed: u32) -> Result<String, js_sys::Error> {
    let drawn = || Ok(game.parse::<GameId>()?.puzzle(level, seed)?.to_string());
    throwing(Lang::default(), drawn)
}

/// Draws different puzzles, in slices.
#[wasm_bindgen]
pub struct PuzzleSet {
    task: Task<'static, Result<Vec<Box<dyn Position>>, Error>>,
    lang: Lang,
}

#[wasm_bindgen]
impl PuzzleSet {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: String,
        lang: &str,
        level: u32,
        seed: u32,
        count: u32,
        lost: u32,
    ) -> PuzzleSet {
        let options = PuzzleOptions { level, seed, count, lost };
        let task = async move { game.parse::<GameId>()?.drawing_puzzles(options).await };
        PuzzleSet { task: Box::pin(task), lang: language(lang) }
    }

    /// The positions, or `undefined` if it needs another call.
    pub fn work(&mut self) -> Result<Option<Vec<String>>, js_sys::Error> {
        let mut drawn = None;
        for_a_slice(|| {
            drawn = resume(self.task.as_mut());
            drawn.is_none()
        });
        let drawn = throwing(self.lang, || drawn.transpose())?;
        Ok(drawn.map(|set| set.iter().map(ToString::to_string).collect()))
    }
}
