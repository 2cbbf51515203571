//! The whole of a long board in one narrow picture.

use super::Cells;
use super::folds::{Pieces, SMALL_BOARD};

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Minimap {
    pub first: u32,
    pub last: u32,
    /// What to call the first cell.
    pub start: String,
    pub bins: u32,
    /// For each layer's name, its stretches as a first bin and a width.
    pub layers: Vec<(&'static str, Vec<(u32, u32)>)>,
}

impl Minimap {
    pub(crate) const BINS: u32 = 200;

    /// `None` for a board that is small enough to take in at a glance.
    pub(crate) fn new(
        pieces: Pieces,
        extent: Cells,
        window: Cells,
        reached: Option<u32>,
    ) -> Option<Minimap> {
        if extent.count() <= SMALL_BOARD {
            return None;
        }
        let Cells { first, last } = extent;
        let (bins, count) = (f64::from(Minimap::BINS), f64::from(extent.count()));
        let bin = |cell: u32| (f64::from(cell - first) * bins / count) as u32;
        let bar = |cells: Cells| {
            let start = bin(cells.first);
            (start, bin(cells.last + 1).min(Minimap::BINS).max(start + 1) - start)
        };
        let mut layers = vec![("window", vec![bar(window)])];
        for run in pieces {
            let (name, (start, width)) = (run.piece?, bar(run.cells));
            let Some((_, bars)) = layers.iter_mut().find(|layer| layer.0 == name) else {
                layers.push((name, vec![(start, width)]));
                continue;
            };
            match bars.last_mut() {
                Some(before) if before.0 + before.1 >= start => before.1 = start + width - before.0,
                _ => bars.push((start, width)),
            }
        }
        layers.push(("last", Vec::from_iter(reached.map(|cell| bar(Cells::one(cell))))));
        Some(Minimap { first, last, start: first.to_string(), bins: Minimap::BINS, layers })
    }
}
