//! The export behind saved figures and worksheets.

use super::{language, throwing};
use crate::figure::svg::{Extras, svg};
use crate::play::Session;
use wasm_bindgen::prelude::*;

/// The position that a record stands at, as an SVG file. `advice` is a move such as `5>2`.
#[wasm_bindgen(js_name = drawFigure)]
pub fn draw_figure(
    record: &str,
    lang: &str,
    reason: bool,
    last_move: bool,
    advice: Option<String>,
    worksheet: Option<bool>,
) -> Result<String, js_sys::Error> {
    let lang = language(lang);
    throwing(lang, || {
        let session = Session::from_record(record)?;
        let advice = advice.map(|text| session.start().game().parse_move(&text)).transpose()?;
        let worksheet = worksheet.unwrap_or(false);
        Ok(svg(&session, Extras { reason, last_move, advice, worksheet }, lang))
    })
}
