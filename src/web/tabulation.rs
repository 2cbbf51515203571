//! The export behind the playground's tables of small positions.

use super::{throwing, to_js};
use crate::Lang;
use crate::games::GameId;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "Tabulation[]")]
pub fn tabulations(game: &str) -> Result<JsValue, js_sys::Error> {
    throwing(Lang::default(), || Ok(to_js(&game.parse::<GameId>()?.tabulations())))
}
