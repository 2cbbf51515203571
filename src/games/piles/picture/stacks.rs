//! The piles themselves: a button for each piece, and what they stand on.

use super::{BASE, MOST_DRAWN, SACK, STRIDE, Stand};
use crate::figure::drawing::{Drawing, Spot, Token};
use crate::figure::ink::*;
use crate::figure::markup::Node;
use crate::figure::{Cells, signs};
use crate::games::piles::Kind;
use crate::games::{AnyMove, Take};
use crate::message;

const STONE: Paint = "var(--scene-ledge,#fbf3dc)";
const ROCK: Paint = "var(--scene-rock,#8f7450)";
const INK: Paint = "var(--scene-ink,#3d3222)";

impl Stand<'_> {
    /// Adds the piles to a drawing. The pile `lit`, unless that is 0, stands out.
    #[inline(never)]
    pub fn draw(&self, drawing: &mut Drawing, kind: &Kind, lit: u32) {
        let (first, count) = (self.piles[0], self.piles.len() as i32);
        let last = self.piles[count as usize - 1];
        if first > 1 {
            self.draw_fold(drawing, kind, -1, first - 1);
        } else if !self.flat {
            let ground = self.foot(-1).by(0, 3).spread(self.column, 6);
            drawing.behind.push(rectangle(ground, 3, ROCK));
        }
        for (&pile, index) in self.piles.iter().zip(0..) {
            self.draw_pieces(drawing, kind, index, pile);
            self.draw_base(drawing, kind, index, pile);
            self.draw_signs(drawing, index, pile, pile == lit);
        }
        if last < if self.flat { self.row.heap_of(self.row.len()) } else { self.row.len() } {
            self.draw_fold(drawing, kind, count, last + 1);
        }
        self.draw_arrows(drawing);
    }

    /// A button that moves the window to a pile.
    fn draw_fold(&self, drawing: &mut Drawing, kind: &Kind, index: i32, pile: u32) {
        let area = self.foot(index).by(0, -self.base / 2).spread(self.column - 4, self.base);
        let cells = Cells { first: pile * STRIDE, last: pile * STRIDE + BASE };
        let mut spot = Spot::new(cells, area, message!("piles.more", pile = kind.name(pile)));
        spot.ground.push(signs::fold(area, self.scene.room.small(), "…"));
        drawing.spots.push(spot);
    }

    pub(super) fn piece(&self, pile: u32, middle: Point) -> Node {
        let counts = !self.scene.reason || self.row.counts(pile);
        super::coin(middle, self.size * 9 / 10, counts)
    }

    /// The last move, if it has only just been made.
    fn fresh(&self) -> Option<Take> {
        self.scene.last_move.and_then(AnyMove::take).filter(|_| self.scene.just_moved)
    }

    fn draw_pieces(&self, drawing: &mut Drawing, kind: &Kind, index: i32, pile: u32) {
        let (scene, size, (hidden, rows)) = (self.scene, self.row.size(pile), self.sack(index));
        let arrival = self.fresh().filter(|take| self.row.falls && take.pile == pile + 1);
        let loose = size - hidden;
        for place in 1..loose + 1 + hidden.min(1) {
            let (count, place) = if place > loose { (size, SACK) } else { (place, place) };
            let (mv, middle) = (Take { pile, count }.into(), self.place(index, size - count));
            let area = match place {
                SACK => middle.spread(self.column - 4, rows * self.size),
                _ => middle.spread(self.size, self.size),
            };
            let label = AnyMove::told(mv, kind.phrase);
            let mut spot = Spot::new(Cells::one(pile * STRIDE + place), area, label);
            spot.flags.extend(scene.turn.then_some("data-movable"));
            if scene.advice == Some(mv) {
                spot.flags.push("data-advised");
                spot.note(message!("piles.advised"));
            }
            if let Some(&rating) = scene.ratings.iter().find(|rating| rating.mv == mv) {
                let verdict =
                    if rating.wins { message!("piles.wins") } else { message!("piles.loses") };
                spot.note(verdict);
                spot.mark = Some((rating, middle));
            }
            if place == SACK {
                let sack = middle.spread(area.width - 2, area.height - 2);
                spot.ground.push(rectangle(sack, 10, "#e9c987").edged(ROCK, 2));
            } else {
                let came = arrival.filter(|take| count <= take.count);
                let route = |take: Take| {
                    let level = self.row.size(take.pile) + take.count - count;
                    self.hop(self.beside(take.pile, level, middle), middle)
                };
                let shapes = self.piece(pile, middle);
                spot.piece = Some(Token {
                    name: "counter",
                    area,
                    shapes,
                    route: came.map(route),
                    leaving: false,
                });
            }
            drawing.spots.push(spot);
        }
    }

    /// A place in the pile that a piece comes from or goes to, or else the air over its `own` place.
    #[inline(never)]
    pub(super) fn beside(&self, pile: u32, level: u32, own: Point) -> Point {
        match self.index(pile) {
            _ if self.flat => own.by(0, -self.size),
            Some(index) => self.place(index, level),
            None if pile < self.piles[0] => self.place(-1, level.min(self.across as u32 - 1)),
            None => own.by(self.column, -self.size),
        }
    }

    /// The way from one point to another, moved to end at the origin.
    fn hop(&self, from: Point, to: Point) -> String {
        Course::new(from.by(-to.x, -to.y)).bend(0, -self.size, at(0, 0)).outline
    }

    fn draw_base(&self, drawing: &mut Drawing, kind: &Kind, index: i32, pile: u32) {
        let (scene, foot, size) = (self.scene, self.foot(index), self.row.size(pile));
        let width = if self.flat { self.column * 7 / 8 } else { self.column };
        let area = foot.by(0, self.base / 2).spread(width.max(self.size), self.base);
        let block = Rect { height: self.floor + 6 - area.y, ..area };
        let (fill, edge, ink) =
            if scene.plain { (SURFACE, MUTED, TEXT) } else { (STONE, ROCK, INK) };
        drawing.behind.push(rectangle(block, 3, fill).edged(edge, 1));
        if scene.reason && !self.row.counts(pile) {
            drawing.behind.push(rectangle(block, 3, "#6664"));
        }
        drawing.behind.push(rectangle(Rect { height: 2 + self.base / 10, ..area }, 2, edge));

        let (name, small) = (kind.name(pile), scene.room.small());
        let mut words = name.text(scene.lang);
        if text_width(&words, small) > width {
            words = filled(if self.row.falls { "_" } else { "#_" }, &[pile as i32]);
        }
        let letters = small.min(small * width / text_width(&words, small));
        let label = message!("piles.holds", pile = name, size);
        let mut spot = Spot::new(Cells::one(pile * STRIDE + BASE), area, label);
        spot.ground.push(text(area.middle().by(0, 2), letters, &words, ink));

        // Pieces that have left the picture are seen going.
        let gone = self.fresh().filter(|take| take.pile == pile && (self.flat || index == 0));
        spot.piece = gone.map(|take| {
            let start = self.place(index, size);
            let (end, mut shapes) = (self.beside(pile - 1, 0, start), Node::bare("g"));
            for level in size..size + take.count.min(MOST_DRAWN) {
                let middle = self.place(index, level).by(end.x - start.x, end.y - start.y);
                shapes = shapes.child(self.piece(pile, middle));
            }
            Token { name: "gone", area, shapes, route: Some(self.hop(start, end)), leaving: true }
        });
        drawing.spots.push(spot);
    }
}
