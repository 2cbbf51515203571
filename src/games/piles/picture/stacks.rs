//! The piles themselves: a button for each piece, and what they stand on.

use super::{BASE, MOST_DRAWN, Metal, SACK, STRIDE, Stand, coin};
use crate::figure::drawing::{Drawing, Spot, Token};
use crate::figure::ink::*;
use crate::figure::markup::Node;
use crate::figure::{Cells, Rating, signs};
use crate::games::piles::Kind;
use crate::games::{AnyMove, Take};
use crate::message;

const STONE: Paint = "var(--scene-ledge,#fbf3dc)";
const ROCK: Paint = "var(--scene-rock,#9a7f5c)";
const INK: Paint = "var(--scene-ink,#3d3222)";

/// On all but the top of a pile, so that the left and right arrow keys go from pile to pile.
const UNDER: &str = "data-under";

/// Where the coins end that reach the ground.
const POT: &Art = &[
    ("#3b4252", "M-12-8h24q14 14 1 26l2 2h-30l2-2q-13-12 1-26"),
    (GOLD, "M-12-10q3-7 7-5 5-5 10 0 5-1 7 5"),
    ("#5c667a", "M-14-11h28a2 2 0 0 1 0 5h-28a2 2 0 0 1 0-5"),
    ("#fff3", "M-10-2q-8 8-1 16-3-8 1-16"),
];

const SACKCLOTH: &Art = &[
    ("#b98a4a", "M2 0h96L86 14q20 30 12 76-2 10-16 10H18Q4 100 2 90-6 44 14 14z"),
    ("#e3c085", "M18 16h64q16 28 10 72-2 8-14 8H22Q10 96 8 88 2 44 18 16"),
    ("#6b4218", "M10 11h80v5H10z"),
];

impl Stand<'_> {
    /// Adds the piles to a drawing. The pile `lit`, unless that is 0, stands out.
    #[inline(never)]
    pub fn draw(&self, drawing: &mut Drawing, kind: &Kind, lit: u32) {
        let (first, count) = (self.piles[0], self.piles.len() as i32);
        let last = self.piles[count as usize - 1];
        self.draw_arrows(drawing);
        if first > 1 {
            self.draw_fold(drawing, kind, -1, first - 1);
        } else if !self.flat {
            let (ground, size) = (self.foot(-1), (self.column * 3 / 4).min(self.base * 2));
            drawing.behind.push(art(POT, ground.by(0, 6 - size / 2), size));
        }
        for (&pile, index) in self.piles.iter().zip(0..) {
            self.draw_pieces(drawing, kind, index, pile);
            self.draw_base(drawing, kind, index, pile);
            self.draw_signs(drawing, index, pile, pile == lit);
        }
        if last < if self.flat { self.row.heap_of(self.row.len()) } else { self.row.len() } {
            self.draw_fold(drawing, kind, count, last + 1);
        }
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
        let counts = !self.muted || self.row.counts(pile);
        let size = if self.scene.reason { self.size * 13 / 16 } else { self.size };
        coin(middle, size, Metal::of(counts))
    }

    /// The last move, if it has only just been made.
    fn fresh(&self) -> Option<Take> {
        self.scene.last_move.and_then(AnyMove::take).filter(|_| self.scene.just_moved)
    }

    fn draw_pieces(&self, drawing: &mut Drawing, kind: &Kind, index: i32, pile: u32) {
        let (scene, size, (hidden, rows)) = (self.scene, self.row.size(pile), self.sack(index));
        let arrival = self.fresh().filter(|take| self.row.falls && take.pile == pile + 1);
        let loose = size - hidden;
        if self.flat && !scene.plain && !scene.reason && hidden == 0 && size > 0 {
            // A heap stands in a glass.
            let (foot, top) = (self.foot(index), self.place(index, size - 1).y - self.size / 4);
            let glass =
                foot.halfway(at(foot.x, top)).spread(self.across * self.size + 5, foot.y - top);
            drawing.behind.push(rectangle(glass, 4, "#fff4").edged("#fff9", 1));
        }
        for place in 1..loose + 1 + hidden.min(1) {
            let (count, place) = if place > loose { (size, SACK) } else { (place, place) };
            let (mv, middle) = (Take { pile, count }.into(), self.place(index, size - count));
            let area = match place {
                SACK => middle.spread((self.column - 4).max(self.size), rows * self.size),
                _ => middle.spread(self.size, self.size),
            };
            let label = AnyMove::told(mv, kind.phrase);
            let mut spot = Spot::new(Cells::one(pile * STRIDE + place), area, label);
            spot.flags.extend(scene.turn.then_some("data-movable"));
            spot.flags.extend((count > 1).then_some(UNDER));
            if scene.advice == Some(mv) {
                spot.flags.push("data-advised");
                spot.note(message!("piles.advised"));
            }
            if let Some(&rating) = scene.ratings.iter().find(|rating| rating.mv == mv) {
                let verdict =
                    if rating.wins { message!("piles.wins") } else { message!("piles.loses") };
                spot.note(verdict);
                if let Some(count) = rating.moves_to_end {
                    spot.note(message!("board.length", count));
                }
                // A small piece has room for the verdict alone.
                let moves_to_end =
                    rating.moves_to_end.filter(|_| self.across == 1 || self.size > 36);
                let badge = if place == SACK { at(middle.x, area.y + 6) } else { middle };
                spot.mark = Some((Rating { moves_to_end, ..rating }, badge));
            }
            if place == SACK {
                spot.ground.push(stretched(SACKCLOTH, area));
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
            None if pile < self.piles[0] => self.foot(-1).by(0, -self.base * 3 / 2),
            None => own.by(self.column, -self.size),
        }
    }

    /// The way from one point to another, moved to end at the origin.
    fn hop(&self, from: Point, to: Point) -> String {
        Course::new(from.by(-to.x, -to.y)).bend(0, -self.size, at(0, 0)).outline
    }

    fn draw_base(&self, drawing: &mut Drawing, kind: &Kind, index: i32, pile: u32) {
        let (scene, foot, size) = (self.scene, self.foot(index), self.row.size(pile));
        let width = if self.flat { self.column * 5 / 6 } else { self.column };
        let area = foot.by(0, self.base / 2).spread(width.max(self.size), self.base);
        let block = Rect { height: self.floor + 6 - area.y, ..area };
        let ink = if scene.plain { TEXT } else { INK };
        let [body, cap] = match self.flat {
            _ if scene.plain => [SURFACE, MUTED],
            true => ["#ecc98c", "#8f5e2b"],
            false => [STONE, ROCK],
        };
        drawing.behind.push(rectangle(block, 3, body).edged(cap, 1));
        if !scene.plain {
            // Courses of stone, laid in a bond.
            let mut joints = String::new();
            for course in 1..(block.height - 4) / self.base {
                let (y, joint) =
                    (block.y + (course + 1) * self.base, (1 + course % 2) * block.width / 3);
                joints += &filled(
                    "M_ _h_m_ 0v_",
                    &[block.x, y - self.base, block.width, -joint, self.base],
                );
            }
            drawing.behind.push(line(&joints, "#0002", 1));
        }
        if self.muted && !self.row.counts(pile) {
            drawing.behind.push(rectangle(block, 3, "#6673"));
        }
        let lip =
            Rect { x: area.x - 2, y: area.y, width: area.width + 4, height: 2 + self.base / 8 };
        drawing.behind.push(rectangle(lip, 3, cap));

        let (name, small) = (kind.name(pile), scene.room.small());
        let mut words = name.text(scene.lang);
        if text_width(&words, small) + 4 > width {
            words = filled(if self.row.falls { "_" } else { "#_" }, &[pile as i32]);
        }
        let letters = small.min(small * width / text_width(&words, small));
        let label = message!("piles.holds", pile = name, size);
        let mut spot = Spot::new(Cells::one(pile * STRIDE + BASE), area, label);
        spot.flags.extend((size > 0).then_some(UNDER));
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
            Token {
                name: "counter",
                area,
                shapes,
                route: Some(self.hop(start, end)),
                leaving: true,
            }
        });
        drawing.spots.push(spot);
    }
}
