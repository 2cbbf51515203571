//! The exports behind the playground's Judge view.

use super::judge::{located, problem};
use super::{language, throwing, to_js};
use crate::judge::{CaseReader, Cases, Comparison, Problem, suite};
use crate::{Lang, Player};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The cases of a judge's input, kept so that any of them can be shown.
#[wasm_bindgen]
pub struct CaseList {
    reader: CaseReader,
    cases: Cases,
    lang: Lang,
}

/// What is wrong with a program's output.
#[derive(Serialize, Tsify)]
pub struct Findings {
    slips: Vec<String>,
    /// Smallest first.
    wrong: Vec<WrongAnswer>,
}

/// A case, what a program printed for it, and whom that names.
#[derive(Serialize, Tsify)]
pub struct WrongAnswer {
    index: usize,
    actual: String,
    #[tsify(type = "\"Alice\" | \"Bob\"")]
    backed: Player,
}

#[wasm_bindgen]
impl CaseList {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, lang: &str) -> Result<CaseList, js_sys::Error> {
        CaseList::filled(game, lang, Cases::new)
    }

    #[wasm_bindgen(js_name = testFile)]
    pub fn test_file(game: &str, lang: &str) -> Result<CaseList, js_sys::Error> {
        CaseList::filled(game, lang, suite::test_file)
    }

    /// Reads the next piece. Throws as a `Judge` does, and keeps the cases before the fault.
    pub fn feed(&mut self, text: &str) -> Result<(), js_sys::Error> {
        let read = self.reader.feed(text, |case, _| self.cases.push(case));
        read.map_err(|error| located(&error, self.lang))
    }

    pub fn finish(&mut self) -> Result<(), js_sys::Error> {
        let read = self.reader.finish(|case, _| self.cases.push(case));
        read.map_err(|error| located(&error, self.lang))
    }

    pub fn notes(&self) -> Vec<String> {
        self.reader.notes().iter().map(|note| note.text(self.lang)).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.cases.len()
    }

    /// The cases from `start` up to `end`, as the judge writes them.
    pub fn input(&self, start: usize, end: usize) -> String {
        self.cases.select(start..end.min(self.length())).to_string()
    }

    /// The judge's answers to the same.
    pub fn output(&self, start: usize, end: usize) -> String {
        self.cases.output(start..end.min(self.length()))
    }

    pub fn position(&self, index: usize) -> Result<String, js_sys::Error> {
        throwing(self.lang, || Ok(self.cases.position(index)?.to_string()))
    }

    pub fn remark(&self, index: usize) -> Option<String> {
        self.cases.remark(index).map(|remark| remark.text(self.lang))
    }

    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn compare(&self, output: &str) -> JsValue {
        let comparison = Comparison::new(&self.cases, output);
        let slips = comparison.slips().map(|slip| slip.text(self.lang)).collect();
        let wrong = comparison.wrong.into_iter();
        let wrong = wrong.map(|wrong| WrongAnswer {
            index: wrong.index,
            actual: wrong.actual,
            backed: wrong.winner,
        });
        to_js(&Findings { slips, wrong: wrong.collect() })
    }

    fn filled(
        game: &str,
        lang: &str,
        cases: fn(Problem) -> Cases,
    ) -> Result<CaseList, js_sys::Error> {
        let lang = language(lang);
        let problem = problem(game, lang)?;
        Ok(CaseList { reader: CaseReader::new(problem), cases: cases(problem), lang })
    }
}
