//! The reason on the strip: a number on each empty cell that a side must still pass, and for a
//! duel, the cell fought over and each stone's spare moves.

use super::pits::colours;
use super::tray::Tray;
use crate::figure::drawing::Drawing;
use crate::figure::ink::*;
use crate::figure::markup::Node;
use crate::figure::{Cells, Scene, signs};
use crate::games::stones::lane::{Cell, Lane};
use crate::games::stones::{Strip, duel::cut, march::advanced, race::Race};
use crate::{Player, message};

const STAR: &Art = &[(GOLD, "M0-20l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z")];
/// More spare moves than this are written as a number.
const MOST_PIPS: u32 = 6;

/// What the two sides must do. Alice comes first in each pair.
pub struct Counts {
    /// From a side's rearmost stone to the end that it makes for.
    pub ahead: [Cells; 2],
    pub needs: [u64; 2],
    /// Spare moves in the duel, if it turns on them.
    pub spare: Option<[u64; 2]>,
    /// The empty cells between the rearmost stones.
    pub gap: u32,
}

impl Strip {
    pub(crate) fn counts(&self) -> Counts {
        let lane = self.lane();
        let race = Race::of(&lane);
        let mut rears = [race.rear, race.enemy_rear].map(|index| self.cell_of(index));
        if self.to_move == Player::Bob {
            rears.reverse();
        }
        let (needs, spare) = (self.needs(&race), self.in_hand(&lane, &race));
        Counts {
            ahead: [
                Cells { first: rears[0], last: self.length() },
                Cells { first: 1, last: rears[1] },
            ],
            needs: [needs.alice, needs.bob],
            spare: spare.map(|spare| [spare.alice, spare.bob]),
            gap: race.gap(),
        }
    }

    /// The empty cells to the right of a cell and to its left, in a lane that is seen as this strip's.
    fn empty_beside(&self, lane: &Lane, race: &Race, cell: u32) -> [u32; 2] {
        let index = self.index_of(cell);
        let behind = lane.count(Cell::Empty, index);
        let ahead = race.empty - behind - u32::from(lane.at(index) == Some(Cell::Empty));
        if self.to_move == Player::Alice { [ahead, behind] } else { [behind, ahead] }
    }
}

pub fn draw(drawing: &mut Drawing, strip: &Strip, tray: &Tray, scene: &Scene) {
    let Counts { ahead, needs: [alice, bob], spare, gap } = strip.counts();
    let lane = strip.lane();
    let race = Race::of(&lane);
    let (half, small) = (race.empty / 2, tray.small);
    // Spare moves are counted where the duel starts, after both sides have marched.
    let arrival = spare.map(|_| advanced(&advanced(&lane, gap / 2), gap.saturating_sub(1) / 2));
    let middle = race.is_critical().then(|| match half {
        0 => cut(&lane, &race),
        _ => lane.nth(Cell::Empty, half).unwrap_or(0),
    });
    let mut sides = [Node::bare("g"), Node::bare("g")];
    // Counted from the first slot on, as the lane may be long.
    let first = tray.slots[0].cells.first;
    let mut left = strip.empty_beside(&lane, &race, first)[1];
    for (index, spot) in drawing.spots.iter_mut().enumerate() {
        let (cell, count) = (spot.cells.first, spot.cells.count());
        let owner = strip.owner(cell);
        for (side, band) in [(0, 0), (1, 4)] {
            let (place, [fill, ink]) =
                (tray.in_band(index, band).by(0, -2 * side as i32), colours(side == 0));
            let (tall, shapes) = (tray.bands()[0] - 2, &mut sides[side].children);
            if owner.is_none() && ahead[side].contains(cell) {
                spot.flags.extend((scene.pointed_bracket == Some(side)).then_some("data-lit"));
                let beyond = if side == 0 { race.empty - left - 1 } else { left };
                let number = [alice, bob][side] as u32 - beyond;
                let words = if count > 1 { "…".to_owned() } else { number.to_string() };
                let letters = small.max(tall / 2);
                let disc = rectangle(
                    place.spread(tall.max(text_width(&words, letters) + 4), tall),
                    tall / 2,
                    fill,
                );
                shapes.push(disc.edged(MUTED, 1).with("class", "count"));
                shapes.push(text(place, letters, &words, ink));
            } else if let Some(arrival) =
                arrival.as_ref().filter(|_| owner.map(|owner| owner as usize) == Some(side))
            {
                let moves = strip.empty_beside(arrival, &race, cell)[side].min(half);
                shapes.push(pips(moves, count, place, tall, scene).with("class", "spare"));
            }
        }
        left += if owner.is_none() { count } else { 0 };
        if middle.is_some_and(|middle| spot.cells.contains(strip.cell_of(middle))) {
            let free = count == 1 && spot.piece.is_none();
            let (size, pit) = (tray.rows.size, tray.middle(index));
            let star = if free {
                art(STAR, pit, size / 2)
            } else {
                art(STAR, pit.by(0, -size / 2), size * 2 / 5)
            };
            drawing.front.push(Node::new("g", "middle", 0).child(star.edged(OUTLINE, 2)));
        }
    }

    let needs = [message!("stones.bracket.alice", alice), message!("stones.bracket.bob", bob)];
    let levels = [tray.rows.corner.y - small - 2, tray.rows.bottom() + small - 4];
    for (side, (shapes, needs)) in sides.into_iter().zip(needs).enumerate() {
        let mut labels = vec![needs.text(scene.lang)];
        labels.extend(
            spare.map(|spare| message!("stones.spare", count = spare[side]).text(scene.lang)),
        );
        labels.extend(
            middle.filter(|_| side == 0).map(|_| message!("stones.middle").text(scene.lang)),
        );
        // Alice's start from the left and Bob's from the right, and they shrink if they must.
        let (core, way) = (drawing.core, 1 - 2 * side as i32);
        let all: i32 = labels.iter().map(|words| signs::pill_width(words, small) + 4).sum();
        let letters = small.min(small * (core.width - 8) / all);
        let (mut x, mut shapes) = (core.x + side as i32 * core.width + way * 6, shapes);
        for words in labels {
            let width = signs::pill_width(&words, letters);
            shapes =
                shapes.child(signs::pill(at(x + way * width / 2, levels[side]), letters, &words));
            x += way * (width + 4);
        }
        let lit = scene.pointed_bracket == Some(side);
        drawing.front.push(signs::bracket("bracket", side, lit, shapes).flag("data-apart", true));
    }
}

/// A diamond for each spare move of a stone. The stones of a fold are left to the total.
fn pips(moves: u32, stones: u32, middle: Point, height: i32, scene: &Scene) -> Node {
    if stones > 1 || moves > MOST_PIPS {
        let words = if stones > 1 { "…".to_owned() } else { format!("◆{moves}") };
        return text(middle, scene.room.small(), &words, TEXT);
    }
    let (moves, mut outline) = (moves as i32, String::new());
    let (across, rows, radius) =
        (if moves > 3 { (moves + 1) / 2 } else { moves }, (moves + 2) / 3, height / 4);
    for pip in 0..moves {
        let (column, row) = (pip % across, pip / across);
        let tip = middle.by((2 * column + 1 - across) * radius, (2 * row - rows) * radius);
        outline += &filled(
            "M_ _l_ _ _ _ _ _z",
            &[tip.x, tip.y, radius, radius, -radius, radius, -radius, -radius],
        );
    }
    shape(&outline, TEXT)
}
