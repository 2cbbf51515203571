use super::Nim;
use crate::figure::markup::Node;
use crate::figure::{Board, Cells, Scene, View};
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

    fn draw(&self, scene: &Scene) -> Vec<Node> {
        let heap = |(pile, cells): (u32, Cells)| {
            let counter = |cell: u32| {
                let label = message!("nim.counter", pile, count = cells.last + 1 - cell);
                Node::new("button", "button", cell)
                    .with("type", "button")
                    .with("data-cell", cell)
                    .with("aria-label", label.text(scene.lang))
                    .text("●".to_owned())
            };
            (cells.first..=cells.last)
                .map(counter)
                .fold(Node::new("div", "toolbar", pile), Node::child)
        };
        self.counters().map(heap).collect()
    }
}
