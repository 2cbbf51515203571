//! The shapes that figures are made of. Nothing is told apart by colour alone.

use crate::Lang;
use crate::figure::markup::Node;
use crate::figure::{Piece, Slot};

pub const INK: &str = "#23272e";
pub const MUTED: &str = "#555c68";
pub const EDGE: &str = "#8a8577";

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
}

pub fn element(tag: &'static str) -> Node {
    Node { tag, ..Node::default() }
}

pub fn group(x: i32, y: i32, children: Vec<Node>) -> Node {
    Node { children, ..element("g") }.with("transform", format!("translate({x} {y})"))
}

pub fn rectangle(x: i32, y: i32, width: i32, height: i32, radius: i32) -> Node {
    let sized = element("rect").with("width", width).with("height", height);
    sized.with("x", x).with("y", y).with("rx", radius)
}

pub fn shape(outline: &str, fill: &str) -> Node {
    element("path").with("d", outline).with("fill", fill).with("stroke-linejoin", "round")
}

pub fn stroke(course: &str, colour: &str) -> Node {
    shape(course, "none").with("stroke", colour).with("stroke-width", "1.5")
}

/// `y` is the middle of the letters.
pub fn text(x: i32, y: i32, size: i32, anchor: Anchor, words: String) -> Node {
    let placed = element("text").with("x", x).with("y", y + (size + 1) / 3).with("font-size", size);
    placed.with("text-anchor", ["start", "middle"][anchor as usize]).text(words)
}

/// A generous estimate, since the font is the reader's.
pub fn text_width(words: &str, size: i32) -> i32 {
    let tenths: i32 = words.chars().map(|letter| if letter.is_ascii() { 6 } else { 10 }).sum();
    tenths * size / 10
}

/// The colour of a move's arrow, and its shaft, which is dashed for a move already made.
pub fn shaft(course: &str, advised: bool) -> (&'static str, Node) {
    let colour = if advised { "#1d7044" } else { "#8f5200" };
    let node = shape(course, "none").with("stroke", colour).with("stroke-width", 2);
    (colour, if advised { node } else { node.with("stroke-dasharray", "4 3") })
}

/// The words on a fold, or `None` for a single cell.
pub fn fold_label(slot: &Slot, lang: Lang) -> Option<String> {
    (slot.cells.count() > 1).then(|| slot.summary().text(lang))
}

pub fn fold(width: i32, height: i32, label: String) -> Vec<Node> {
    let frame = rectangle(2, 2, width - 4, height - 4, 5).with("fill", "none").with("stroke", EDGE);
    let label = text(width / 2, height / 2, 12, Anchor::Middle, label);
    vec![frame.with("stroke-dasharray", "4 3"), label]
}

/// The slot's piece, centred on a point.
pub fn piece(slot: &Slot, x: i32, y: i32) -> Option<Node> {
    let parts = match slot.piece? {
        Piece::Person => person("#3b566f"),
        Piece::King => {
            let crown = shape("M-6 -7l-2-7 5 3 3-4 3 4 5-3-2 7z", "#ffd04d").with("stroke", INK);
            let mut parts = person("#cf2a26");
            parts.push(crown);
            parts
        }
        Piece::White => stone("#fff", INK, slot.number),
        Piece::Black => stone("#17191d", "#fff", slot.number),
    };
    Some(group(x, y, parts).with("class", slot.piece?.name()))
}

fn person(colour: &str) -> Vec<Node> {
    let head = element("circle").with("cy", -3).with("r", 5).with("fill", colour);
    vec![head, shape("M-9 12a9 9 0 0 1 18 0z", colour)]
}

fn stone(colour: &str, writing: &str, number: u32) -> Vec<Node> {
    let disc = element("circle").with("r", 16).with("fill", colour).with("stroke", INK);
    let digits = number.to_string();
    let size = (48 / digits.len() as i32).min(15);
    let label = text(0, 0, size, Anchor::Middle, digits).with("font-weight", "bold");
    vec![disc.with("stroke-width", "1.5"), label.with("fill", writing)]
}
