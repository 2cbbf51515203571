//! The whole of a long board in one narrow picture.

use super::slots::SMALL_BOARD;
use super::{Cells, Figure, Picture, Piece};

/// Where things are, in bins from 0 to [`Overview::BINS`].
#[derive(Clone, Debug)]
pub struct Overview {
    /// For each kind of piece, the stretches of bins that hold one.
    pub pieces: Vec<(Piece, Vec<Cells>)>,
    pub window: Cells,
    pub last_move: Option<Cells>,
}

impl Overview {
    pub const BINS: u32 = 200;

    /// `None` for a board that is small enough to take in at a glance.
    pub fn new(position: &dyn Picture, figure: &Figure) -> Option<Overview> {
        let extent = figure.extent;
        if extent.count() <= SMALL_BOARD {
            return None;
        }
        let scale = f64::from(Overview::BINS) / f64::from(extent.count());
        let bins = |cells: Cells| {
            let first = (f64::from(cells.first - extent.first) * scale) as u32;
            let end = (f64::from(cells.last + 1 - extent.first) * scale) as u32;
            Cells { first, last: end.clamp(first + 1, Overview::BINS.max(first + 1)) - 1 }
        };
        let mut pieces = [Piece::Person, Piece::King, Piece::White, Piece::Black]
            .map(|piece| (piece, Vec::<Cells>::new()));
        for stretch in position.pieces() {
            let (cells, covered) = (bins(stretch.cells), &mut pieces[stretch.piece? as usize].1);
            match covered.last_mut() {
                Some(before) if before.last + 1 >= cells.first => before.last = cells.last,
                _ => covered.push(cells),
            }
        }
        Some(Overview {
            pieces: pieces.into_iter().filter(|kind| !kind.1.is_empty()).collect(),
            window: bins(figure.window()),
            last_move: figure.last_move.map(|step| bins(Cells::one(step.to))),
        })
    }
}
