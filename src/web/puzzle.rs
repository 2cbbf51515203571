//! The export behind the playground's puzzles.

use super::throwing;
use crate::Lang;
use crate::games::GameId;
use wasm_bindgen::prelude::*;

/// A position that the mover wins, the same for ever. `level` is 1, 2 or 3.
#[wasm_bindgen]
pub fn puzzle(game: &str, level: u32, seed: u32) -> Result<String, js_sys::Error> {
    let drawn = || Ok(game.parse::<GameId>()?.puzzle(level, seed)?.to_string());
    throwing(Lang::default(), drawn)
}
