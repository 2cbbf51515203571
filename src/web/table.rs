//! A table for the elements: it draws its own board, and reports to the panels.

use super::dom::Drawn;
use super::status::Status;
use super::{for_a_slice, language, throwing, to_js};
use crate::table::{self, Show};
use crate::{GameKind, Lang, Move, Session, refuse};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub struct Table {
    table: table::Table,
    lang: Lang,
}

/// The element that boards are drawn into.
#[wasm_bindgen]
pub struct Canvas(Drawn);

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    pub fn new(element: Element) -> Canvas {
        Canvas(Drawn::root(element))
    }
}

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        start: &str,
        moves: &str,
        spare: u32,
        lang: &str,
    ) -> Result<Table, js_sys::Error> {
        let lang = language(lang);
        let session =
            throwing(lang, || Session::with_moves(game.parse::<GameKind>()?.parse(start)?, moves))?;
        Ok(Table { table: table::Table::new(session, spare), lang })
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        game: &str,
        record: &str,
        spare: u32,
        lang: &str,
    ) -> Result<Table, js_sys::Error> {
        let lang = language(lang);
        throwing(lang, || {
            let session = Session::from_record(record)?;
            let kind = session.start().kind();
            if kind.name() != game {
                refuse!("link.other-game", game = kind.title());
            }
            Ok(Table { table: table::Table::new(session, spare), lang })
        })
    }

    pub fn branch(&self, step: usize) -> Table {
        Table { table: self.table.branch(step), lang: self.lang }
    }

    pub fn record(&self, limit: Option<usize>) -> Option<String> {
        self.table.session().record(limit.unwrap_or(usize::MAX))
    }

    pub fn start(&self) -> String {
        self.table.session().start().to_string()
    }

    pub fn position(&self) -> String {
        self.table.session().position().to_string()
    }

    #[wasm_bindgen(js_name = toMove, unchecked_return_type = "Player")]
    pub fn to_move(&self) -> JsValue {
        to_js(&self.table.session().position().to_move())
    }

    #[wasm_bindgen(unchecked_return_type = "Player | null")]
    pub fn result(&self) -> JsValue {
        to_js(&self.table.session().position().winner())
    }

    pub fn step(&self) -> usize {
        self.table.session().step()
    }

    pub fn length(&self) -> usize {
        self.table.session().line().len()
    }

    #[wasm_bindgen(js_name = lastMove, unchecked_return_type = "Move | null")]
    pub fn last_move(&self) -> JsValue {
        to_js(&self.table.session().last_move())
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, lang: &str) {
        self.lang = language(lang);
    }

    pub fn show(&mut self, reason: bool, marks: bool, arrow: bool, history: bool, turn: bool) {
        self.table.set_show(Show { reason, marks, arrow, history, turn });
    }

    /// Draws the board, and returns what the panels need.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn draw(&self, canvas: &mut Canvas) -> Result<JsValue, JsValue> {
        let figure = self.table.figure();
        canvas.0.set_children(self.table.nodes(&figure, self.lang))?;
        Ok(to_js(&Status::of(&self.table, &figure, self.lang)))
    }

    /// Why the verdict holds, one thought an entry. Empty while the solver thinks.
    pub fn reason(&self) -> Vec<String> {
        let position = self.table.session().position();
        let thoughts = self.table.decision().map(|decision| position.reason(decision).1);
        thoughts.iter().flatten().map(|thought| thought.text(self.lang)).collect()
    }

    /// Where to look for the solver's move.
    pub fn pointer(&self) -> Option<String> {
        Some(self.table.session().position().pointer(self.table.best()?).text(self.lang))
    }

    /// Works for a few milliseconds. Returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        for_a_slice(|| self.table.work())
    }

    /// Grows whenever work has turned up something new to show.
    pub fn findings(&self) -> u32 {
        self.table.findings()
    }

    #[wasm_bindgen(js_name = isRunning)]
    pub fn is_running(&self) -> bool {
        self.table.is_running()
    }

    pub fn play(&mut self, from: u32, to: u32) -> Result<(), js_sys::Error> {
        throwing(self.lang, || self.table.play(Move { from, to }))
    }

    /// Plays the solver's move. Returns false if it has none yet.
    pub fn reply(&mut self) -> bool {
        self.table.reply().is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "Move | null")]
    pub fn click(&mut self, cell: u32) -> Result<JsValue, js_sys::Error> {
        throwing(self.lang, || Ok(to_js(&self.table.click(cell)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Move")]
    pub fn typed(&self, text: &str) -> Result<JsValue, js_sys::Error> {
        throwing(self.lang, || Ok(to_js(&self.table.typed(text)?)))
    }

    pub fn choose(&mut self, cell: Option<u32>) {
        self.table.choose(cell);
    }

    pub fn point(&mut self, cell: Option<u32>, bracket: Option<usize>) {
        self.table.point(cell, bracket);
    }

    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(&mut self, cell: u32) {
        self.table.set_cursor(cell);
    }

    #[wasm_bindgen(js_name = lookAt)]
    pub fn look_at(&mut self, cell: u32, reach: u32) {
        self.table.look_at(cell, reach);
    }

    pub fn unfold(&mut self, first: u32) {
        self.table.unfold(first);
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, step: usize) {
        self.table.go_to(step);
    }

    pub fn skip(&mut self) {
        self.table.skip();
    }

    #[wasm_bindgen(js_name = playOut)]
    pub fn play_out(&mut self) {
        self.table.play_out();
    }

    pub fn stop(&mut self) {
        self.table.stop();
    }
}
