//! A strip: cells from left to right, moves above them, and the reason below.

use super::ink::{self, Anchor, EDGE, MUTED, rectangle, shape, stroke, text, text_width};
use super::{Drawing, Line, Span};
use crate::Move;
use crate::figure::markup::Node;
use crate::figure::{Bracket, Slot};

const SIZE: i32 = 42;
const GUTTER: i32 = 22;
const NUMBERS: i32 = 20;
const LANE: i32 = 28;

pub fn draw(line: &Line) -> Drawing {
    let Line { figure, lang, .. } = *line;
    let top = if line.arrows().next().is_some() { GUTTER } else { 0 };
    let cell_width = SIZE.max(text_width(&figure.window().last.to_string(), 12) + 6);

    let mut drawing = Drawing::default();
    let mut edges = vec![0];
    for slot in &figure.slots[line.slots.clone()] {
        let label = ink::fold_label(slot, lang);
        let width = label.as_ref().map_or(cell_width, |label| text_width(label, 12) + 20);
        let nodes = label.map_or_else(|| cell(slot, width), |label| ink::fold(width, SIZE, label));
        drawing.place(Drawing { nodes, width, height: SIZE + NUMBERS }, drawing.width, top);
        edges.push(drawing.width);
    }
    for (step, span, advised) in line.arrows() {
        drawing.nodes.extend(arrow(step, span, ends(&edges, span, cell_width / 2), advised));
    }
    let (mut brackets, width) = (figure.brackets.iter().collect::<Vec<_>>(), drawing.width);
    brackets.sort_by_key(|bracket| bracket.lane);
    for Bracket { cells, label, .. } in brackets {
        if let Some(span) = line.span(*cells) {
            let part = bracket(span, ends(&edges, span, 3), label.text(lang), width);
            drawing.place(part, 0, drawing.height);
        }
    }
    drawing
}

fn cell(slot: &Slot, width: i32) -> Vec<Node> {
    let ground = rectangle(0, 0, width, SIZE, 0).with("fill", "#f0dfb8").with("stroke", EDGE);
    let number = text(width / 2, SIZE + 11, 12, Anchor::Middle, slot.cells.first.to_string());
    let piece = ink::piece(slot, width / 2, SIZE / 2);
    [ground, number.with("fill", MUTED)].into_iter().chain(piece).collect()
}

/// Where a span starts and ends: `inset` into its slots, or at the line's edge.
fn ends(edges: &[i32], span: Span, inset: i32) -> [i32; 2] {
    let [before, after] = span.closed.map(|closed| if closed { inset } else { 0 });
    [edges[span.first] + before, edges[span.last + 1] - after]
}

fn arrow(step: Move, span: Span, ends: [i32; 2], advised: bool) -> Vec<Node> {
    let (start, end, turn) = if step.from < step.to { (0, 1, 8) } else { (1, 0, -8) };
    let (from, to) = (ends[start], ends[end]);
    let tail = if span.closed[start] {
        format!("M{from} 19v-8q0-8 {turn}-8")
    } else {
        format!("M{from} 3")
    };
    let tip = if span.closed[end] {
        format!("H{}q{turn} 0 {turn} 8", to - turn)
    } else {
        format!("H{to}")
    };
    let (colour, shaft) = ink::shaft(&(tail + &tip), advised);
    let head = span.closed[end].then(|| shape(&format!("M{to} 20l-5-9h10z"), colour));
    [shaft].into_iter().chain(head).collect()
}

/// A label may be wider than its cells, but stays within the strip's `width` where it can.
fn bracket(span: Span, [left, right]: [i32; 2], label: String, width: i32) -> Drawing {
    let [before, after] = span.closed.map(|closed| if closed { 1 } else { 7 });
    let half = text_width(&label, 13) / 2;
    let middle = ((left + right) / 2).min(width - half).max(half);
    let nodes = vec![
        stroke(&format!("M{left} {before}V7H{right}V{after}"), MUTED),
        text(middle, 18, 13, Anchor::Middle, label),
    ];
    Drawing { nodes, width: middle + half, height: LANE }
}
