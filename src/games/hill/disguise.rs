//! How far the hill is a staircase. docs/family.md has the cases.

use super::Hill;
use crate::games::disguise::Disguise;
use crate::games::gaps::Gaps;
use crate::message;

impl Hill {
    pub(super) fn as_stairs(&self) -> Disguise<'_> {
        let gaps = Gaps(if self.king == 0 { &[] } else { &self.cells });
        let mut row = gaps.row(self.to_move);
        let remark = match (self.king, self.is_lower(0)) {
            (0, _) => (message!("disguise.king-first"), true),
            (1, true) => (message!("disguise.king-second"), true),
            (_, true) => {
                row.sizes[self.cells.len() - 1] += 1;
                (message!("disguise.hilltop"), false)
            }
            (_, false) => (message!("disguise.leaving"), false),
        };
        Disguise { gaps, row, remark: Some(remark) }
    }
}
