//! The exports behind the playground's set-up dialog.

use super::{language, throwing, to_js};
use crate::games::setup;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "[name: string, position: string][]")]
pub fn presets(game: &str, lang: &str) -> Result<JsValue, js_sys::Error> {
    let lang = language(lang);
    let presets = throwing(lang, || setup::presets(game.parse()?))?.into_iter();
    Ok(to_js(&presets.map(|(name, start)| [name.text(lang), start]).collect::<Vec<_>>()))
}

#[wasm_bindgen(unchecked_return_type = "Draft")]
pub fn revise(
    game: &str,
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "Change")] change: JsValue,
    lang: &str,
) -> Result<JsValue, JsValue> {
    let change = serde_wasm_bindgen::from_value(change)?;
    Ok(to_js(&throwing(language(lang), || setup::revise(game.parse()?, position, &change))?))
}

#[wasm_bindgen(js_name = checkStart)]
pub fn check_start(game: &str, position: &str, lang: &str) -> Result<(), js_sys::Error> {
    throwing(language(lang), || setup::check_start(game.parse()?, position))
}
