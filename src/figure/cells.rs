/// Cells from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub first: u32,
    pub last: u32,
}

impl Cells {
    pub fn one(cell: u32) -> Cells {
        Cells { first: cell, last: cell }
    }

    pub fn around(cell: u32, reach: u32) -> Cells {
        Cells { first: cell.saturating_sub(reach), last: cell.saturating_add(reach) }
    }

    /// From the lower of two cells to the higher.
    pub(crate) fn between([one, other]: [u32; 2]) -> Cells {
        Cells { first: one.min(other), last: one.max(other) }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn contains(self, cell: u32) -> bool {
        self.first <= cell && cell <= self.last
    }

    pub fn meets(self, other: Cells) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}
