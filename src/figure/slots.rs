//! Which cells of a long board are drawn: long stretches fold, and only a window is kept.

use super::{Cells, Picture, Stretch};
use std::collections::VecDeque;

/// Slots in a figure: a few screens' worth, as each costs the page time on every move.
const WINDOW: usize = 48;
/// Boards up to this size never fold.
pub(super) const SMALL_BOARD: u32 = 24;
/// From here on, the numbers make cells so wide that fewer are shown.
const HUGE_BOARD: u32 = 10_000;
const SHORTEST_FOLD: u32 = 4;

#[derive(Clone, Debug)]
pub struct View {
    pub extent: Cells,
    /// The cell at the middle of the window.
    pub focus: u32,
    /// Cells that must not be folded away.
    pub open: Vec<Cells>,
}

impl View {
    /// The most cells that opening one fold may show.
    pub const OPENING: u32 = 100;

    /// The most slots to draw. An opened fold at the focus is shown whole.
    fn room(&self) -> usize {
        let at_focus = self.open.iter().filter(|cells| cells.contains(self.focus));
        at_focus.fold(WINDOW, |room, cells| room.max(cells.count().min(View::OPENING) as usize + 4))
    }

    pub fn of(position: &dyn Picture, spare: u32) -> View {
        View { extent: position.extent(spare), focus: position.focus(), open: Vec::new() }
    }
}

/// Single cells and folds, in order and without gaps, around the view's focus.
pub fn slots(position: &dyn Picture, view: &View) -> Vec<Stretch> {
    let mut open = view.open.clone();
    if view.extent.count() <= SMALL_BOARD {
        open.push(view.extent);
    }
    let margin = if view.extent.last < HUGE_BOARD { 2 } else { 1 };
    let mut slots = Vec::new();
    for stretch in nearby_stretches(position, view) {
        fold(stretch, margin, &open, &mut slots);
    }
    let middle = slots.partition_point(|slot| slot.cells.last < view.focus);
    let room = view.room();
    let start = middle.saturating_sub(room / 2).min(slots.len().saturating_sub(room));
    slots.drain(..start);
    slots.truncate(room);
    slots
}

/// Enough stretches, empty ones included, to fill the window on either side of the focus.
fn nearby_stretches(position: &dyn Picture, view: &View) -> VecDeque<Stretch> {
    let (mut nearby, room) = (VecDeque::new(), view.room());
    let (mut next, mut past_focus) = (view.extent.first, 0);
    let end = Stretch { cells: Cells::one(view.extent.last + 1), piece: None };
    for stretch in position.pieces().chain([end]) {
        if next < stretch.cells.first {
            let cells = Cells { first: next, last: stretch.cells.first - 1 };
            nearby.push_back(Stretch { cells, piece: None });
        }
        if stretch == end || past_focus > room {
            break;
        }
        nearby.push_back(stretch);
        next = stretch.cells.last + 1;
        if next > view.focus {
            past_focus += 1;
        }
        while past_focus == 0 && nearby.len() > room {
            nearby.pop_front();
        }
    }
    nearby
}

/// Leaves `margin` cells showing at each end of the stretch.
fn fold(stretch: Stretch, margin: u32, open: &[Cells], slots: &mut Vec<Stretch>) {
    let Cells { first, last } = stretch.cells;
    let mut cell = first;
    while cell <= last {
        let next_open =
            open.iter().filter(|cells| cells.last >= cell).map(|cells| cells.first).min();
        let fold_end = next_open.unwrap_or(u32::MAX).min((last + 1).saturating_sub(margin));
        let folds = cell >= first + margin && fold_end >= cell + SHORTEST_FOLD;
        let cells = Cells { first: cell, last: if folds { fold_end - 1 } else { cell } };
        slots.push(Stretch { cells, ..stretch });
        cell = cells.last + 1;
    }
}
