use super::Nim;
use crate::figure::drawing::{Drawing, LEAST_TARGET, Spot};
use crate::figure::ink::at;
use crate::figure::{Board, Cells, Scene, View, signs};
use crate::games::{AnyMove, Take};
use crate::message;

/// A counter's cell is this many times its heap's number, plus its place in the heap.
const STRIDE: u32 = 100;
/// Heaps, and counters in a heap, that are drawn at most.
const DRAWN: u32 = 20;

impl Nim {
    fn counters(&self) -> impl Iterator<Item = (u32, Cells)> {
        let heaps = self.0.numbered().filter(|heap| heap.1 > 0).take(DRAWN as usize);
        heaps.map(|(pile, size)| {
            (pile, Cells { first: pile * STRIDE + 1, last: pile * STRIDE + size.min(DRAWN) })
        })
    }
}

impl Board for Nim {
    fn extent(&self, _: u32) -> Cells {
        Cells { first: STRIDE, last: self.0.sizes.len() as u32 * STRIDE + DRAWN }
    }

    fn slots(&self, _: &View) -> Vec<Cells> {
        self.counters().flat_map(|(_, cells)| cells.first..=cells.last).map(Cells::one).collect()
    }

    fn move_at(&self, cell: u32) -> Option<AnyMove> {
        let (pile, place) = (cell / STRIDE, cell % STRIDE);
        let drawn = self.0.size(pile)?.min(DRAWN);
        (1..=drawn).contains(&place).then(|| Take { pile, count: drawn + 1 - place }.into())
    }

    fn cells_of(&self, mv: AnyMove) -> [u32; 2] {
        [mv.take().map_or(0, |take| take.pile * STRIDE + 1); 2]
    }

    fn picture(&self, scene: &Scene) -> Drawing {
        let width = scene.room.width as i32;
        let (size, mut y) = (LEAST_TARGET + 8, 0);
        let (across, mut spots) = ((width / size).max(1), Vec::new());
        for (pile, cells) in self.counters() {
            for (cell, place) in (cells.first..=cells.last).zip(0..) {
                y += if place % across == 0 { size } else { 0 };
                let middle = at(place % across * size + size / 2, y - size / 2);
                let label = message!("nim.counter", pile, count = cells.last + 1 - cell);
                let mut spot = Spot::new(Cells::one(cell), middle.spread(size, size), label);
                spot.ground.push(signs::counter(middle, size * 2 / 5));
                spots.push(spot);
            }
            y += size / 4;
        }
        Drawing { spots, ..Drawing::new(width, y.max(size), scene) }
    }
}
