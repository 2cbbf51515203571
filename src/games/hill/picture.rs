use super::{Hill, MAX_CELL};
use crate::figure::{Bits, Bracket, Cells, Layout, Picture, Piece, Stretch, Total};
use crate::games::heaps::highest_bit;
use crate::{Error, Move, Rules, message, refuse};

impl Hill {
    fn bits(&self) -> impl Fn(u32) -> Bits {
        let largest = self.heaps().fold(1, |all, heap| all | heap.size);
        let (width, marked) = (largest.ilog2() + 1, highest_bit(self.xor()));
        move |value| Bits { value, width, marked }
    }
}

impl Picture for Hill {
    fn layout(&self) -> Layout {
        Layout::Column
    }

    fn extent(&self, spare: u32) -> Cells {
        Cells { first: 0, last: MAX_CELL.min(self.cells[self.cells.len() - 1] + spare) }
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Stretch> + '_> {
        Box::new(self.cells.iter().enumerate().map(|(index, &cell)| Stretch {
            cells: Cells::one(cell),
            piece: Some(if index == self.king { Piece::King } else { Piece::Person }),
        }))
    }

    fn destinations(&self, from: u32) -> Result<Cells, Error> {
        let Ok(index) = self.cells.binary_search(&from) else { refuse!("move.nobody", from) };
        self.check(Move { from, to: from.saturating_sub(1) })?;
        Ok(Cells { first: self.ceiling(index), last: from - 1 })
    }

    fn move_at(&self, to: u32) -> Option<Move> {
        let mv = Move { from: *self.cells.get(self.rank(to))?, to };
        self.check(mv).is_ok().then_some(mv)
    }

    fn focus(&self) -> u32 {
        0
    }

    fn brackets(&self, window: Cells) -> Vec<Bracket> {
        let bits = self.bits();
        let bracket = |heap: super::solver::Heap| {
            let last = self.cells[heap.lower];
            let first = heap.lower.checked_sub(1).map_or(0, |upper| self.cells[upper]);
            let cells = Cells { first, last };
            cells.meets(window).then(|| Bracket {
                cells,
                counted: (heap.size > 0).then(|| Cells { first: last - heap.size, last: last - 1 }),
                lane: 0,
                label: message!("hill.heap", size = heap.size),
                bits: Some(bits(heap.size)),
            })
        };
        self.heaps().filter_map(bracket).collect()
    }

    fn total(&self) -> Option<Total> {
        let xor = self.xor();
        (self.king > 0).then(|| Total { label: message!("hill.xor", xor), bits: self.bits()(xor) })
    }
}
