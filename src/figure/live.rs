//! A drawing as the page's board: real buttons between two layers of SVG.

use super::drawing::{Drawing, Spot, Token};
use super::folds::SMALL_BOARD;
use super::ink::{Rect, filled};
use super::markup::Node;
use super::{Rating, Scene};
use crate::{Lang, Message, message};

/// The style sheet turns these into a place on the canvas, at whatever size that is shown.
const PLACE: &str = "--x:_;--y:_;--w:_;--h:_";

impl Drawing {
    pub(super) fn nodes(self, scene: &Scene) -> Vec<Node> {
        let (whole, extent, lang) = (self.whole(), scene.view.extent, scene.lang);
        let mut jumps = Vec::new();
        let own = self.spots.iter().filter(|spot| spot.cells.first <= extent.last).count();
        if let [Spot { cells: start, .. }, .., Spot { cells: end, .. }] = self.spots[..own] {
            let (earlier, later) = (start.first > extent.first, end.last < extent.last);
            let mut jump = |class, cell: u32, words: Message| {
                let button = Node::new("button", class, 0).with("type", "button");
                jumps.push(button.number("data-page", cell as i32).text(&words.text(lang)));
            };
            if earlier && self.paged {
                jump("earlier", start.first, message!("board.earlier", last = start.first - 1));
            }
            if let Some((cell, words)) = self.landmark.filter(|_| earlier || later) {
                jump("landmark", cell, words);
            }
            if later && self.paged {
                jump("later", end.last, message!("board.later", first = end.last + 1));
            }
        }

        let before = self.spots.iter().filter(|spot| spot.cells.last < scene.cursor).count();
        let stop = before.min(self.spots.len().saturating_sub(1));
        let mut canvas = Node::new("div", "canvas", 0)
            .with("style", &filled("--width:_;--height:_", &[whole.width, whole.height]))
            .flag("data-plain", scene.plain)
            .child(layer("behind", whole).children(self.behind));
        for (index, spot) in self.spots.into_iter().enumerate() {
            canvas = canvas.child(button(spot, lang).number("tabindex", -i32::from(index != stop)));
        }
        let mut scroller = Node::new("div", "scroller", 0);
        let crowded = (extent.count() > SMALL_BOARD).then_some(scene.room.font * 36);
        if let Some(height) = scene.room.height.or(crowded) {
            scroller = scroller.with("style", &filled("max-height:_px", &[height as i32]));
        }
        let mut nodes =
            vec![scroller.child(canvas.child(layer("front", whole).children(self.front)))];
        if !jumps.is_empty() {
            nodes.push(Node::new("div", "jumps", 0).children(jumps));
        }
        nodes
    }
}

fn layer(class: &'static str, area: Rect) -> Node {
    Node::new("svg", class, 0).with("viewBox", &area.written("_ _ _ _")).with("aria-hidden", "true")
}

/// A layer three times the size of its area. Forced dark mode takes a small SVG for an icon, and
/// would turn a black stone white.
fn loose_layer(class: &'static str, area: Rect) -> Node {
    let Rect { x, y, width, height } = area;
    layer(class, Rect { x: x - width, y: y - height, width: 3 * width, height: 3 * height })
}

fn button(spot: Spot, lang: Lang) -> Node {
    let Spot { cells, area, .. } = spot;
    let (class, name) =
        if cells.count() > 1 { ("fold", "data-fold") } else { ("cell", "data-cell") };
    let mut button = Node::new("button", class, cells.first)
        .with("type", "button")
        .with("part", spot.part)
        .number(name, cells.first as i32)
        .with("aria-label", &spot.label.text(lang))
        .with("style", &area.written(PLACE))
        .child(loose_layer("ground", area).children(spot.ground));
    for flag in spot.flags {
        button = button.with(flag, "");
    }
    let within =
        |inner: Rect| Rect { x: inner.x - area.x, y: inner.y - area.y, ..inner }.written(PLACE);
    if let Some(token) = spot.piece {
        let place = within(token.area);
        button = button.child(piece(token).with("style", &place));
    }
    if let Some((rating, point)) = spot.mark {
        button = button.child(mark(rating, lang).with("style", &within(point.spread(0, 0))));
    }
    button
}

fn piece(Token { name, area, shapes, route, leaving }: Token) -> Node {
    let mut mover = Node::bare("g").child(shapes);
    let mut piece = Node::new("span", "piece", 0)
        .with("part", &["piece ", name].concat())
        .with("data-piece", name)
        .flag("data-leaving", leaving);
    if let Some(route) = route {
        // Each arrival gets an element of its own, so that its animation starts afresh.
        mover.key.1 = route.bytes().map(u32::from).sum();
        mover = mover.with("style", &["offset-path:path('", &route, "')"].concat());
        piece = piece.with("data-arriving", "");
    }
    piece.child(loose_layer("shapes", area).child(mover))
}

fn mark(Rating { wins, moves_to_end, .. }: Rating, lang: Lang) -> Node {
    let node = Node::new("span", "mark", 0).with("data-verdict", if wins { "win" } else { "loss" });
    match moves_to_end {
        Some(moves @ ..1000) => node.number("data-text", moves as i32),
        // More digits would cover the neighbours.
        Some(count) => node.with("title", &message!("board.length", count).text(lang)),
        None => node,
    }
}
