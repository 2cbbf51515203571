//! A figure as the page's board: real buttons in a CSS grid, with no measured coordinates.

use super::markup::Node;
use super::slots::SMALL_BOARD;
use super::{Bits, Bracket, Figure, Layout, Mark, Piece, Slot};
use crate::{Lang, Message, Move, message};

pub struct Board<'a> {
    pub figure: &'a Figure,
    pub lang: Lang,
    /// The cell that the Tab key stops at.
    pub cursor: u32,
    /// Whether the last move has only just been made.
    pub animate: bool,
}

impl Board<'_> {
    pub fn nodes(&self) -> Vec<Node> {
        let figure = self.figure;
        let (window, cursor) = (figure.window(), figure.slot_of(self.cursor));
        let mut grid =
            Node::new("div", "grid", 0).with("style", format!("--slots:{}", figure.slots.len()));
        grid = grid.flag("data-wide", window.last >= 10_000);
        if window.first > figure.extent.first {
            let label = message!("board.earlier", last = window.first - 1);
            grid.children.push(self.pager("earlier", window.first, label));
        }
        for (index, slot) in figure.slots.iter().enumerate() {
            let button = if slot.cells.count() == 1 { self.cell(slot) } else { self.fold(slot) };
            let stop = if index == cursor { "0" } else { "-1" };
            grid.children
                .push(button.with("style", format!("--at:{index}")).with("tabindex", stop));
        }
        if window.last < figure.extent.last {
            let label = message!("board.later", first = window.last + 1);
            grid.children.push(self.pager("later", window.last, label));
        }
        let arrows =
            [("last", figure.last_move), ("advice", figure.arrow), ("preview", figure.preview)];
        for ((kind, step), id) in arrows.into_iter().zip(0..) {
            grid.children.extend(step.and_then(|step| self.arrow(kind, id, step)));
        }
        for (index, bracket) in figure.brackets.iter().enumerate() {
            grid.children.push(self.bracket(index, bracket));
        }
        let crowded = figure.slots.len() > SMALL_BOARD as usize;
        let scroller = Node::new("div", "scroller", 0).flag("data-crowded", crowded);
        let mut nodes = vec![scroller.child(grid)];
        nodes.extend(figure.total.as_ref().map(|total| {
            Node::new("div", "total", 0).child(self.caption(&total.label)).child(bits(total.bits))
        }));
        nodes
    }

    fn caption(&self, message: &Message) -> Node {
        Node::new("span", "caption", 0).text(message.text(self.lang))
    }

    fn pager(&self, class: &'static str, cell: u32, label: Message) -> Node {
        Node::new("button", class, 0)
            .with("type", "button")
            .with("data-page", cell)
            .text(label.text(self.lang))
    }

    /// A slot's button, with the states that cells and folds share.
    fn button(&self, class: &'static str, slot: &Slot) -> Node {
        let figure = self.figure;
        let counted = figure.lit.and_then(|index| figure.brackets.get(index)?.counted);
        Node::new("button", class, slot.cells.first)
            .with("type", "button")
            .flag("data-target", figure.chosen.is_some_and(|chosen| chosen.1.meets(slot.cells)))
            .flag(
                "data-lit",
                slot.piece.is_none() && counted.is_some_and(|cells| cells.meets(slot.cells)),
            )
    }

    fn fold(&self, slot: &Slot) -> Node {
        let (first, last, short) = (slot.cells.first, slot.cells.last, slot.summary());
        let caption = self.caption(&short);
        self.button("fold", slot)
            .with("part", "fold")
            .with("data-fold", first)
            .with("data-piece", slot.piece.map_or("none", Piece::name))
            .with("aria-label", message!("board.fold", short, first, last).text(self.lang))
            .child(caption)
    }

    fn cell(&self, slot: &Slot) -> Node {
        let (figure, cell) = (self.figure, slot.cells.first);
        let hilltop = figure.layout == Layout::Column && cell == 0;
        let name =
            if hilltop { message!("board.hilltop").text(self.lang) } else { cell.to_string() };
        let mut button = self
            .button("cell", slot)
            .with("part", if hilltop { "cell hilltop" } else { "cell" })
            .with("data-cell", cell)
            .with("aria-label", self.describe(slot, hilltop).text(self.lang))
            .flag("data-long", cell >= 10_000)
            .flag("data-empty", slot.piece.is_none())
            .flag("data-movable", slot.movable)
            .flag("data-chosen", figure.chosen.is_some_and(|chosen| chosen.0 == cell))
            .flag("data-left", figure.last_move.is_some_and(|step| step.from == cell))
            .flag("data-reached", figure.last_move.is_some_and(|step| step.to == cell))
            .flag("data-advised", figure.arrow.is_some_and(|step| step.to == cell))
            .flag("data-landing", figure.preview.is_some_and(|step| step.to == cell))
            .child(Node::new("span", "number", 0).text(name));
        button.children.extend(self.piece(slot));
        button.children.extend(slot.mark.map(|verdict| mark(verdict, self.lang)));
        button
    }

    fn piece(&self, slot: &Slot) -> Option<Node> {
        let figure = self.figure;
        let arrival = figure.last_move.filter(|step| self.animate && step.to == slot.cells.first);
        // Someone who reaches the hilltop leaves the position, but is seen getting there.
        let piece = slot.piece.or(arrival.map(|_| Piece::Person))?;
        let mut node = Node::new("span", "piece", 0)
            .with("part", format!("piece {}", piece.name()))
            .with("data-piece", piece.name())
            .flag("data-leaving", slot.piece.is_none());
        if let Some(step) = arrival {
            let shift = figure.slot_of(step.from) as i64 - figure.slot_of(step.to) as i64;
            node = node.with("data-arriving", "").with("style", format!("--shift:{shift}"));
        }
        if slot.number > 0 {
            node = node
                .with("data-digits", (slot.number.ilog10() + 1).min(4))
                .with("data-text", slot.number);
        }
        Some(node)
    }

    /// All that the eye gets from a cell, for the ear.
    fn describe(&self, slot: &Slot, hilltop: bool) -> Message {
        let (figure, cell) = (self.figure, slot.cells.first);
        let place = if hilltop { message!("board.hilltop") } else { message!("board.cell", cell) };
        let notes = [
            Some(slot.piece.map_or(message!("board.empty"), |piece| piece.describe(slot.number))),
            figure.chosen.filter(|chosen| chosen.0 == cell).map(|_| message!("board.chosen")),
            figure
                .chosen
                .filter(|chosen| chosen.1.contains(cell))
                .map(|_| message!("board.target")),
            figure
                .last_move
                .filter(|step| step.to == cell)
                .map(|step| message!("board.reached", from = step.from)),
            figure
                .arrow
                .filter(|step| step.from == cell)
                .map(|step| message!("board.advised", to = step.to)),
            slot.mark.map(|mark| match mark.wins {
                true => message!("board.wins", from = mark.step.from, to = mark.step.to),
                false => message!("board.loses", from = mark.step.from, to = mark.step.to),
            }),
            slot.mark
                .and_then(|mark| mark.moves_to_end)
                .map(|count| message!("board.length", count)),
        ];
        notes
            .into_iter()
            .flatten()
            .fold(place, |first, second| message!("board.list", first, second))
    }

    /// Grid placement from the slot of `first` to the slot of `last`.
    fn span(&self, first: u32, last: u32) -> String {
        let (start, end) = (self.figure.slot_of(first), self.figure.slot_of(last));
        format!("--at:{start};--span:{}", end - start + 1)
    }

    fn arrow(&self, kind: &str, id: u32, Move { from, to }: Move) -> Option<Node> {
        let cells = super::Cells { first: from.min(to), last: from.max(to) };
        cells.meets(self.figure.window()).then(|| {
            Node::new("div", "arrow", id)
                .with("data-kind", kind)
                .flag(
                    "data-faint",
                    kind == "last" && self.figure.arrow.or(self.figure.preview).is_some(),
                )
                .flag("data-back", to < from)
                .with("style", self.span(cells.first, cells.last))
        })
    }

    fn bracket(&self, index: usize, bracket: &Bracket) -> Node {
        let span = self.span(bracket.cells.first, bracket.cells.last);
        let mut node = Node::new("div", "bracket", index as u32)
            .with("part", "bracket")
            .with("data-bracket", index)
            .with("style", format!("{span};--lane:{}", bracket.lane))
            .flag("data-lit", self.figure.lit == Some(index))
            .child(self.caption(&bracket.label));
        node.children.extend(bracket.bits.map(bits));
        node
    }
}

fn mark(mark: Mark, lang: Lang) -> Node {
    let verdict = if mark.wins { "win" } else { "loss" };
    let node = Node::new("span", "mark", 0).with("data-verdict", verdict);
    match mark.moves_to_end {
        Some(moves @ ..1000) => node.with("data-text", moves),
        // More digits would cover the cell's own number.
        Some(count) => node.with("title", message!("board.length", count).text(lang)),
        None => node,
    }
}

fn bits(bits: Bits) -> Node {
    let mut node = Node::new("span", "bits", 0);
    for ((class, digits), id) in
        ["digits", "marked", "digits"].into_iter().zip(bits.digits()).zip(0..)
    {
        node.children
            .extend((!digits.is_empty()).then(|| Node::new("span", class, id).text(digits)));
    }
    node
}
