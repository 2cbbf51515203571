//! `analyse` for JavaScript, in slices.

use super::{for_a_slice, language, throwing, to_js};
use crate::games::{AnyMove, GameId};
use crate::search::meter::resume;
use crate::{Analysis, Options, Task};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Analyser(Task<'static, Analysis<AnyMove>>);

#[wasm_bindgen]
impl Analyser {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        text: &str,
        lang: &str,
        budget: Option<u32>,
        max_moves: Option<usize>,
    ) -> Result<Analyser, js_sys::Error> {
        let (lang, defaults) = (language(lang), Options::default());
        let position = throwing(lang, || game.parse::<GameId>()?.parse(text))?;
        let options = Options {
            lang,
            budget: budget.unwrap_or(defaults.budget),
            max_moves: max_moves.unwrap_or(defaults.max_moves),
        };
        Ok(Analyser(Box::pin(async move { position.analysing(options).await })))
    }

    /// The analysis, or `undefined` if it needs another call.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn work(&mut self) -> JsValue {
        let mut analysis = None;
        for_a_slice(|| {
            analysis = resume(self.0.as_mut());
            analysis.is_none()
        });
        analysis.map_or(JsValue::UNDEFINED, |analysis| to_js(&analysis))
    }
}
