//! A figure as an SVG file. It has no style sheet, ids or outside references, so that any program
//! reads it, a strict Content Security Policy allows it, and several can share a page.

mod column;
mod ink;
mod row;

use super::markup::Node;
use super::{Cells, Figure, Layout, View};
use crate::words::notation::excerpt;
use crate::{Game, Lang, Message, Move, Player, Session, message};
use ink::{Anchor, INK, MUTED, element, group, rectangle, text, text_width};
use std::ops::Range;

const MARGIN: i32 = 10;
const NOTE_HEIGHT: i32 = 22;
/// A longer board goes on in another row or column.
const LINE_SLOTS: usize = 25;
/// The longest notation that a figure's title spells out.
const TITLE_LIMIT: usize = 400;

/// What to draw besides the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub reason: bool,
    pub last_move: bool,
    pub advice: Option<Move>,
}

/// Shapes, and the room that they take from the origin.
#[derive(Default)]
struct Drawing {
    nodes: Vec<Node>,
    width: i32,
    height: i32,
}

impl Drawing {
    fn place(&mut self, part: Drawing, x: i32, y: i32) {
        self.width = self.width.max(x + part.width);
        self.height = self.height.max(y + part.height);
        self.nodes.push(group(x, y, part.nodes));
    }
}

/// The slots of one row or column.
struct Line<'a> {
    figure: &'a Figure,
    slots: Range<usize>,
    lang: Lang,
}

/// The part of a bracket or an arrow that falls in one line, in slots from the line's start.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
    /// Whether it really starts here, and whether it really ends here.
    closed: [bool; 2],
}

impl Line<'_> {
    fn span(&self, cells: Cells) -> Option<Span> {
        let Line { figure, slots, .. } = self;
        let first = figure.slots[slots.start].cells.first;
        let own = Cells { first, last: figure.slots[slots.end - 1].cells.last };
        let index = |cell: u32| figure.slot_of(cell.clamp(own.first, own.last)) - slots.start;
        cells.meets(own).then(|| Span {
            first: index(cells.first),
            last: index(cells.last),
            closed: [cells.first, cells.last].map(|cell| own.contains(cell)),
        })
    }

    /// Each move that passes along this line, and whether it is the advised one.
    fn arrows(&self) -> impl Iterator<Item = (Move, Span, bool)> {
        let moves = [(self.figure.last_move, false), (self.figure.arrow, true)];
        moves.into_iter().filter_map(|(step, advised)| {
            let step @ Move { from, to } = step?;
            Some((step, self.span(Cells { first: from.min(to), last: from.max(to) })?, advised))
        })
    }
}

/// The position that `session` stands at.
pub fn svg(session: &Session, extras: Extras, lang: Lang) -> String {
    let position = session.position();
    let figure = figure(session, extras);
    let mut drawing = board(&figure, lang);
    let notes = left_out(&figure).map(|note| (note, MUTED));
    for (note, colour) in notes.chain([(turn(position), INK)]) {
        let words = note.text(lang);
        let (width, node) = (text_width(&words, 13), text(0, 15, 13, Anchor::Start, words));
        let note = Drawing { nodes: vec![node.with("fill", colour)], width, height: NOTE_HEIGHT };
        drawing.place(note, 0, drawing.height + 2);
    }

    let (width, height) = (drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN);
    let root = element("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", format!("0 0 {width} {height}"))
        .with("width", width)
        .with("height", height)
        .with("role", "img")
        .with("xml:lang", lang.tag())
        .with("font-family", "Helvetica, Arial, sans-serif")
        .with("fill", INK)
        .child(element("title").text(title(position).text(lang)))
        .child(rectangle(0, 0, width, height, 0).with("fill", "#fff"))
        .child(group(MARGIN, MARGIN, drawing.nodes));
    let mut file = String::new();
    write(&root, &mut file);
    file
}

fn figure(session: &Session, extras: Extras) -> Figure {
    let position = session.position();
    let last_move = session.last_move().filter(|_| extras.last_move);
    // As on the page, a hill keeps the cells that its people have climbed from.
    let mut view = View { focus: position.focus(), ..View::of(session.start(), 0) };
    for step in last_move.into_iter().chain(extras.advice) {
        view.open.extend([step.from, step.to].map(Cells::one));
        view.focus = step.to;
    }
    let mut figure = Figure::new(position, session.numbers(), &view);
    (figure.last_move, figure.arrow) = (last_move, extras.advice);
    if extras.reason && position.winner().is_none() {
        figure.explain(position);
    }
    figure
}

fn board(figure: &Figure, lang: Lang) -> Drawing {
    let count = figure.slots.len();
    let length = count.div_ceil(count.div_ceil(LINE_SLOTS));
    let mut drawing = Drawing::default();
    for start in (0..count).step_by(length) {
        let line = Line { figure, slots: start..count.min(start + length), lang };
        let gap = if start == 0 { 0 } else { 16 };
        match figure.layout {
            Layout::Column => drawing.place(column::draw(&line), drawing.width + gap, 0),
            Layout::Row => drawing.place(row::draw(&line), 0, drawing.height + gap),
        }
    }
    drawing
}

fn left_out(figure: &Figure) -> impl Iterator<Item = Message> {
    let (extent, window) = (figure.extent, figure.window());
    [extent.first..window.first, window.last + 1..extent.last + 1]
        .into_iter()
        .filter(|cells| !cells.is_empty())
        .map(|cells| message!("page.figure.left-out", first = cells.start, last = cells.end - 1))
}

fn turn(position: &dyn Game) -> Message {
    match (position.winner(), position.layout(), position.to_move()) {
        (Some(winner), ..) => message!("status.won", winner),
        (_, Layout::Column, player) => message!("page.figure.turn", player),
        (_, Layout::Row, Player::Alice) => message!("page.figure.turn.white"),
        (_, Layout::Row, Player::Bob) => message!("page.figure.turn.black"),
    }
}

fn title(position: &dyn Game) -> Message {
    let notation = position.to_string();
    let notation = if notation.len() > TITLE_LIMIT { excerpt(&notation) } else { notation };
    message!("page.figure.label", title = position.kind().title(), position = notation)
}

fn write(node: &Node, file: &mut String) {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    *file += &format!("<{}", node.tag);
    for (name, value) in &node.attributes {
        *file += &format!(" {name}=\"{}\"", escape(value));
    }
    *file += &format!(">{}", escape(&node.text));
    for child in &node.children {
        write(child, file);
    }
    *file += &format!("</{}>\n", node.tag);
}
