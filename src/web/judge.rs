//! The judge, for JavaScript.

use super::{js_error, language, throwing};
use crate::Lang;
use crate::games::GameId;
use crate::judge::{self, InputError, Problem};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

/// Turns a judge's input into its output, a piece at a time.
#[wasm_bindgen]
pub struct Judge {
    judge: judge::Judge,
    lang: Lang,
}

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, lang: &str) -> Result<Judge, js_sys::Error> {
        let lang = language(lang);
        Ok(Judge { judge: judge::Judge::of(problem(game, lang)?), lang })
    }

    /// Reads the next piece. Throws an Error with `code`, `line` and perhaps `suggestion`.
    pub fn feed(&mut self, text: &str) -> Result<(), js_sys::Error> {
        self.judge.feed(text).map_err(|error| located(&error, self.lang))
    }

    /// Ends the input. Throws as `feed` does.
    pub fn finish(&mut self) -> Result<(), js_sys::Error> {
        self.judge.finish().map_err(|error| located(&error, self.lang))
    }

    /// The answers since the last call, also after an error.
    #[wasm_bindgen(js_name = takeOutput)]
    pub fn take_output(&mut self) -> String {
        self.judge.take_output()
    }

    /// What was skipped so far.
    pub fn notes(&self) -> Vec<String> {
        self.judge.notes().iter().map(|note| note.text(self.lang)).collect()
    }
}

pub fn problem(game: &str, lang: Lang) -> Result<Problem, js_sys::Error> {
    throwing(lang, || game.parse::<GameId>()?.problem())
}

pub fn located(error: &InputError, lang: Lang) -> js_sys::Error {
    let thrown = js_error(error.cause(), lang);
    thrown.set_message(&error.text(lang));
    // Setting a property of a fresh Error cannot fail.
    let set = |name: &str, value: JsValue| drop(Reflect::set(&thrown, &name.into(), &value));
    set("line", (error.line() as f64).into());
    if let Some(suggestion) = error.suggestion() {
        set("suggestion", suggestion.into());
    }
    thrown
}
