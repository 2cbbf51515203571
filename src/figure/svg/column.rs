//! A hill: cells from the top down, moves on their left, and the reason on their right.

use super::ink::{self, Anchor, EDGE, INK, MUTED, group, rectangle, shape, stroke};
use super::ink::{text, text_width};
use super::{Drawing, Line, Span};
use crate::figure::markup::Node;
use crate::figure::{Bits, Slot};
use crate::message;

const HEIGHT: i32 = 32;
const GUTTER: i32 = 22;
const DIGIT: i32 = 10;
/// From the cells' edge to a bracket's label.
const INDENT: i32 = 22;

pub fn draw(line: &Line) -> Drawing {
    let Line { figure, lang, .. } = *line;
    let slots = &figure.slots[line.slots.clone()];
    let left = if line.arrows().next().is_some() { GUTTER } else { 0 };
    let number = text_width(&figure.window().last.to_string(), 12);
    let folds = figure.slots.iter().filter_map(|slot| ink::fold_label(slot, lang));
    let width = folds.map(|label| text_width(&label, 12) + 16).fold(96.max(number + 48), i32::max);
    let middle = (width / 2).max(number + 24);

    let mut drawing = Drawing::default();
    for slot in slots {
        let nodes = match ink::fold_label(slot, lang) {
            Some(label) => ink::fold(width, HEIGHT, label),
            None => cell(line, slot, width, middle),
        };
        drawing.place(Drawing { nodes, width, height: HEIGHT }, left, drawing.height);
    }
    drawing.nodes.extend(line.arrows().flat_map(|(_, span, advised)| arrow(span, advised)));
    if figure.total.is_some() {
        drawing.place(reason(line), drawing.width, 0);
    }
    drawing
}

fn cell(line: &Line, slot: &Slot, width: i32, middle: i32) -> Vec<Node> {
    let mut nodes = Vec::new();
    if slot.cells.first > 0 {
        let number = text(7, HEIGHT / 2, 12, Anchor::Start, slot.cells.first.to_string());
        nodes.push(rectangle(0, 0, width, HEIGHT, 0).with("fill", "#e9f1dc").with("stroke", EDGE));
        nodes.push(number.with("fill", MUTED));
    } else {
        let dome = format!("M0 {HEIGHT}a{} {} 0 0 1 {width} 0z", width / 2, HEIGHT + 2);
        nodes.push(shape(&dome, "#dcdee2").with("stroke", EDGE));
        if slot.piece.is_none() {
            let name = message!("page.figure.hilltop").text(line.lang);
            nodes.push(text(width / 2, HEIGHT / 2 + 4, 12, Anchor::Middle, name));
        }
    }
    nodes.extend(ink::piece(slot, middle, HEIGHT / 2 + 1));
    nodes
}

/// The heights at which a span starts and ends: `inset` into its slots, or at the line's edge.
fn ends(span: Span, inset: i32) -> (i32, i32) {
    let [above, below] = span.closed.map(|closed| if closed { inset } else { 0 });
    (span.first as i32 * HEIGHT + above, (span.last as i32 + 1) * HEIGHT - below)
}

fn arrow(span: Span, advised: bool) -> Vec<Node> {
    let (top, bottom) = ends(span, HEIGHT / 2);
    let tail =
        if span.closed[1] { format!("M19 {bottom}h-8q-8 0-8-8") } else { format!("M3 {bottom}") };
    let tip = if span.closed[0] { format!("V{}q0-8 8-8", top + 8) } else { format!("V{top}") };
    let (colour, shaft) = ink::shaft(&(tail + &tip), advised);
    let head = span.closed[0].then(|| shape(&format!("M20 {top}l-9-5v10z"), colour));
    [shaft].into_iter().chain(head).collect()
}

/// The brackets, with their sum under the last of them.
fn reason(line: &Line) -> Drawing {
    let Line { figure, lang, .. } = *line;
    let mut drawing = Drawing { width: reason_width(line), ..Drawing::default() };
    let width = drawing.width;
    let entry = |y: i32, label: String, value: Option<Bits>| {
        let mut nodes = vec![text(INDENT, 0, 13, Anchor::Start, label)];
        nodes.extend(value.into_iter().flat_map(|value| bits(value, width)));
        group(0, y, nodes)
    };
    for bracket in &figure.brackets {
        let Some(span) = line.span(bracket.cells) else { continue };
        let (top, bottom) = ends(span, 6);
        let [above, below] = span.closed.map(|closed| if closed { 5 } else { 14 });
        drawing.nodes.push(stroke(&format!("M{above} {top}H14V{bottom}H{below}"), MUTED));
        // One that runs over two columns is labelled once, or it would be added twice.
        if span.closed[1] || is_last(line) {
            drawing.nodes.push(entry((top + bottom) / 2, bracket.label.text(lang), bracket.bits));
        }
    }
    if let Some(total) = figure.total.as_ref().filter(|_| is_last(line)) {
        let y = line.slots.len() as i32 * HEIGHT + 2;
        let sum = entry(y + 15, total.label.text(lang), Some(total.bits));
        drawing.nodes.push(stroke(&format!("M{INDENT} {y}H{width}"), INK));
        drawing.nodes.push(sum.with("font-weight", "bold"));
        drawing.height = y + 24;
    }
    drawing
}

fn is_last(line: &Line) -> bool {
    line.slots.end == line.figure.slots.len()
}

fn reason_width(line: &Line) -> i32 {
    let brackets = line.figure.brackets.iter().map(|bracket| (&bracket.label, bracket.bits));
    let total = line.figure.total.iter().map(|total| (&total.label, Some(total.bits)));
    let widths = brackets.chain(total).map(|(label, bits)| {
        text_width(&label.text(line.lang), 13) + bits.map_or(0, |bits| bits.width as i32 * DIGIT)
    });
    INDENT + widths.max().unwrap_or(0) + 8
}

/// Each digit has its own place, so that the columns line up in any font.
fn bits(bits: Bits, right: i32) -> Vec<Node> {
    let mut nodes = Vec::new();
    for place in (0..bits.width).rev() {
        let x = right - (place as i32 + 1) * DIGIT;
        if bits.marked == 1 << place {
            nodes.push(rectangle(x, -9, DIGIT, 17, 2).with("fill", "#fbe9cc").with("stroke", EDGE));
        }
        let digit = (bits.value >> place & 1).to_string();
        nodes.push(text(x + DIGIT / 2, 0, 13, Anchor::Middle, digit));
    }
    nodes
}
