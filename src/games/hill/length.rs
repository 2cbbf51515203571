//! The fastest win, the slowest loss, and how long they take. docs/lengths.md has the proof.

use super::Hill;
use crate::Move;

impl Hill {
    /// The length of the game if the mover loses it. The king must not be first.
    fn potential(&self) -> u64 {
        let (n, k) = (self.cells.len() as u64, self.king as u64 + 1);
        let sum: u64 = self.cells.iter().copied().map(u64::from).sum();
        let staying = n - k + 2;
        sum + 2 - staying * (staying + 1) / 2 - (k - 2).saturating_sub(n % 2) / 2
    }

    /// Whether the top person's step onto the hilltop leaves the potential as it is.
    fn leaving_is_free(&self) -> bool {
        !self.is_lower(0) && self.king >= 3
    }

    /// How far a move lowers the potential.
    fn drop(&self, Move { from, to }: Move) -> u32 {
        from - to - u32::from(to == 0 && self.leaving_is_free())
    }

    /// The fastest win and its length, if the mover has one.
    pub(super) fn fastest_win(&self) -> Option<(Move, u64)> {
        // Among equals, shrinking a heap has the plainest reason.
        let merit = |&mv: &Move| (self.drop(mv), self.is_lower(self.rank(mv.from)));
        let mv = self.all_winning_moves().into_iter().max_by_key(merit)?;
        let rest = if self.king == 0 { 0 } else { self.potential() - u64::from(self.drop(mv)) };
        Some((mv, 1 + rest))
    }

    /// From a lost position: a single step that only a single step answers, and the game's length.
    pub(super) fn slowest_loss(&self) -> (Move, u64) {
        let open_heaps = self.heaps().filter(|heap| heap.size > 0);
        let least_even = open_heaps.min_by_key(|heap| heap.size.trailing_zeros());
        let can_widen =
            |&upper: &usize| self.cells[upper] > self.ceiling(upper).max(u32::from(self.king != 2));
        let widener = || self.heaps().filter_map(|heap| heap.lower.checked_sub(1)).find(can_widen);
        let index = match least_even {
            Some(heap) if heap.size % 2 == 1 => heap.lower,
            _ => widener().or(least_even.map(|heap| heap.lower)).unwrap_or(0),
        };
        let from = self.cells[index];
        (Move { from, to: from - 1 }, self.potential())
    }
}
