//! The export behind saved figures and worksheets.

use super::{language, throwing};
use crate::Session;
use crate::figure::svg::{Extras, svg};
use wasm_bindgen::prelude::*;

/// The position that a record stands at, as an SVG file. `advice` is a move such as `5>2`.
#[wasm_bindgen(js_name = drawFigure)]
pub fn draw_figure(
    record: &str,
    lang: &str,
    reason: bool,
    last_move: bool,
    advice: Option<String>,
) -> Result<String, js_sys::Error> {
    let lang = language(lang);
    throwing(lang, || {
        let advice = advice.map(|text| text.parse()).transpose()?;
        Ok(svg(&Session::from_record(record)?, Extras { reason, last_move, advice }, lang))
    })
}
