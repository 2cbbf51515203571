//! [`Picture`] for the hill and the strip, in terms of their own drawings.

use super::figure::{Bracket, Layout, Picture, Stretch, Total};
use crate::figure::{Bits, Board, Cells};
use crate::games::{hill::Hill, stones::Strip};
use crate::{Error, Move, message};

/// The methods that are those of [`Board`].
macro_rules! as_on_the_board {
    () => {
        fn extent(&self, spare: u32) -> Cells {
            Board::extent(self, spare)
        }

        fn numbers(&self) -> Vec<u32> {
            Board::numbers(self)
        }

        fn destinations(&self, from: u32) -> Result<Cells, Error> {
            Board::destinations(self, from)
        }

        fn move_at(&self, cell: u32) -> Option<Move> {
            Board::move_at(self, cell)?.slide()
        }

        fn focus(&self) -> u32 {
            Board::focus(self)
        }
    };
}

/// The xor of a hill's heaps, written as wide as the largest of them.
fn xor(hill: &Hill) -> Bits {
    let (value, all) = hill.pairs().fold((0, 1), |(xor, all), (_, size)| (xor ^ size, all | size));
    let marked = value.checked_ilog2().map_or(0, |place| 1 << place);
    Bits { value, width: all.ilog2() + 1, marked }
}

impl Picture for Hill {
    as_on_the_board!();

    fn layout(&self) -> Layout {
        Layout::Column
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Stretch> + '_> {
        Box::new(self.runs().map(Stretch::from))
    }

    fn brackets(&self, window: Cells) -> Vec<Bracket> {
        let xor = xor(self);
        let bracket = |(cells, size): (Cells, u32)| Bracket {
            cells,
            counted: (size > 0).then(|| Cells { first: cells.last - size, last: cells.last - 1 }),
            lane: 0,
            label: message!("hill.heap", size),
            bits: Some(Bits { value: size, ..xor }),
        };
        self.pairs().filter(|pair| pair.0.meets(window)).map(bracket).collect()
    }

    fn total(&self) -> Option<Total> {
        let bits = xor(self);
        (self.king() > 0).then(|| Total { label: message!("board.xor", xor = bits.value), bits })
    }
}

impl Picture for Strip {
    as_on_the_board!();

    fn layout(&self) -> Layout {
        Layout::Row
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Stretch> + '_> {
        Box::new(self.stones().map(Stretch::from))
    }

    fn brackets(&self, window: Cells) -> Vec<Bracket> {
        let counts = self.counts();
        let [white, black] = counts.ahead;
        let mut rows = vec![(white, counts.label(0)), (black, counts.label(1))];
        if let Some([alice, bob]) = counts.spare.filter(|_| counts.gap <= 1) {
            let between = Cells { first: white.first, last: black.last };
            rows.push((between, message!("stones.bracket.in-hand", alice, bob)));
        }
        let bracket = |((cells, label), lane)| Bracket {
            cells,
            counted: Some(cells),
            lane,
            label,
            bits: None,
        };
        rows.into_iter().zip(0..).map(bracket).filter(|row| row.cells.meets(window)).collect()
    }

    fn total(&self) -> Option<Total> {
        None
    }
}
