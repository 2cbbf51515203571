//! Where the strip goes. From the top, a row has White's counts, room for a leap, the wooden tray,
//! the cells' numbers and Black's counts.

use crate::figure::drawing::Drawing;
use crate::figure::folds::{self, Run};
use crate::figure::ink::*;
use crate::figure::rows::Rows;
use crate::figure::{Cells, Scene, signs};

pub struct Tray {
    pub slots: Vec<Run>,
    pub rows: Rows,
    /// The size of small letters.
    pub small: i32,
}

/// The heights of a row's parts, for a size of piece and of letters.
fn bands(size: i32, small: i32) -> [i32; 5] {
    let counts = (size / 2).max(small * 3 / 2) + 2;
    [counts, size / 3 + 2, size * 5 / 4, small + 9, counts + 6]
}

impl Tray {
    pub fn fit(slots: Vec<Run>, scene: &Scene) -> Tray {
        let (view, small) = (&scene.view, scene.room.small());
        let (count, least) =
            (folds::room_for(&slots, view), folds::least_width(&slots, view, small));
        let pitch = |size| bands(size, small).iter().sum();
        let mut rows = Rows::fit(scene.room, count, least, small * 4, &pitch);
        if rows.rows == 1 {
            rows.per_row = slots.len() as i32;
            rows.corner.x = (rows.width - rows.per_row * rows.cell) / 2;
        }
        Tray { slots, rows, small }
    }

    pub fn bands(&self) -> [i32; 5] {
        bands(self.rows.size, self.small)
    }

    /// The middle of one of the bands of a slot.
    pub fn in_band(&self, index: usize, band: usize) -> Point {
        let bands = self.bands();
        self.rows.top(index).by(0, bands[..band].iter().sum::<i32>() + bands[band] / 2)
    }

    /// The middle of a slot's pit.
    pub fn middle(&self, index: usize) -> Point {
        self.in_band(index, 2)
    }

    /// The first and last slot of each row.
    fn ends(&self) -> impl Iterator<Item = [usize; 2]> {
        let (count, length) = (self.slots.len(), self.rows.per_row as usize);
        (0..count).step_by(length).map(move |first| [first, count.min(first + length) - 1])
    }

    /// The country and the empty tray. An end that is not the strip's own is jagged.
    pub fn drawing(&self, scene: &Scene) -> Drawing {
        let Rows { width, height, corner, cell, size, per_row, .. } = self.rows;
        let (mut drawing, bands) = (Drawing::new(width, height, scene), self.bands());
        let (mut top, mut bottom) =
            (corner.y - self.small * 2 - 4, self.rows.bottom() + self.small * 2 + 4);
        if !scene.plain {
            drawing.meadow(top, bottom);
        }
        let mut wide = per_row * cell + 16;
        if scene.reason {
            wide = wide.max(signs::pill_width(" ", self.small) * 20).min(width);
        } else {
            (top, bottom) = (corner.y + bands[0] - 4, self.rows.bottom() - bands[4]);
        }
        drawing.core = Rect { x: (width - wide) / 2, y: top, width: wide, height: bottom - top };
        drawing.paged = true;
        for [first, last] in self.ends() {
            let [left, right] = [first, last].map(|index| self.middle(index));
            let (length, tall, round) = (right.x - left.x + cell + 8, bands[2], size / 4);
            let side = |own: bool, way: i32| match own {
                true => filled(
                    "q_ 0 _ _v_q0 _ _ _",
                    &[round, round, round, tall - 2 * round, round, -round, round]
                        .map(|part| part * way),
                ),
                false => filled(
                    "h_l_ _ _ _ _ _ _ _h_",
                    &[
                        round,
                        -5,
                        tall / 4,
                        5,
                        tall / 4,
                        -5,
                        tall / 4,
                        5,
                        tall - tall / 4 * 3,
                        -round,
                    ]
                    .map(|part| part * way),
                ),
            };
            let outline = |drop: i32| {
                filled(
                    "M_ _h_",
                    &[left.x - cell / 2 - 4 + round, left.y - tall / 2 + drop, length - 2 * round],
                ) + &side(self.slots[last].cells.last == scene.view.extent.last, 1)
                    + &filled("h_", &[2 * round - length])
                    + &side(self.slots[first].cells.first == 1, -1)
            };
            if scene.plain {
                drawing.behind.push(line(&outline(0), MUTED, 1));
            } else {
                drawing.behind.push(shape(&outline(5), "var(--scene-bark,#96682f)"));
                drawing.behind.push(shape(&outline(0), "var(--strip,#e6bd7c)"));
            }
        }
        drawing
    }

    /// The arcs of a move, one over each row that it touches.
    pub fn leap(&self, cells: [u32; 2]) -> Vec<Course> {
        let mut arcs = Vec::new();
        let [from, to] = cells.map(|cell| folds::slot_of(&self.slots, cell));
        let (cell, size) = (self.rows.cell, self.rows.size);
        for [first, last] in self.ends() {
            let row =
                Cells { first: self.slots[first].cells.first, last: self.slots[last].cells.last };
            if Cells::between(cells).meets(row) {
                let end = |index: usize, own: u32| {
                    let beyond = i32::from(own > row.last) - i32::from(own < row.first);
                    self.middle(index.clamp(first, last)).by(beyond * cell / 2, -size * 9 / 16)
                };
                arcs.push(Course::new(end(from, cells[0])).bend(
                    0,
                    -size / 2,
                    end(to, cells[1]).by(0, -3),
                ));
            }
        }
        arcs
    }

    /// The hop of a stone over those between, to end at the origin.
    pub fn route(&self, from: u32, to: u32) -> String {
        let [start, end] = [from, to].map(|cell| self.middle(folds::slot_of(&self.slots, cell)));
        let height = self.rows.size * if from.abs_diff(to) > 1 { 3 } else { 1 } / 2;
        Course::new(start.by(-end.x, -end.y)).bend(0, -height, at(0, 0)).outline
    }
}
