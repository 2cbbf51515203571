//! The reasoning of Nim, for every game that is Nim on some heaps.

use crate::{Message, Player, message};
use serde::Serialize;

/// More heaps than this are counted, not listed.
const LISTED_HEAPS: usize = 8;

/// The figures behind the verdict of a game that is Nim on some heaps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// In the order of the board. A hill's are from the top, where an odd one out stands alone.
    pub heaps: Vec<u32>,
    pub xor: u32,
    /// The value of the xor's highest bit, which a winning move repairs; 0 if there is none.
    pub bit: u32,
}

pub fn xor(heaps: impl IntoIterator<Item = u32>) -> u32 {
    heaps.into_iter().fold(0, |xor, heap| xor ^ heap)
}

pub fn highest_bit(number: u32) -> u32 {
    number.checked_ilog2().map_or(0, |place| 1 << place)
}

impl Figures {
    pub(crate) fn of(heaps: Vec<u32>) -> Figures {
        let xor = xor(heaps.iter().copied());
        Figures { heaps, xor, bit: highest_bit(xor) }
    }

    /// Whether the heaps balance, and whom that favours.
    pub(crate) fn gist(&self, mover: Player) -> Message {
        let (xor, other) = (self.xor, !mover);
        match (self.heaps.len(), xor) {
            (1, 0) => message!("heaps.gist.empty", mover, other),
            (1, _) => message!("heaps.gist.one", mover, xor),
            (2, 0) => message!("heaps.gist.equal", mover, other),
            (2, _) => {
                message!("heaps.gist.unequal", mover, first = self.heaps[0], second = self.heaps[1])
            }
            (_, 0) => message!("heaps.gist.balanced", mover, other),
            _ => message!("heaps.gist.unbalanced", mover, xor),
        }
    }

    /// How the heaps make their xor.
    pub(crate) fn sum(&self) -> Message {
        let xor = self.xor;
        match self.heaps.len() {
            1 => message!("heaps.sum.one", xor),
            ..=LISTED_HEAPS => {
                let sizes: Vec<String> = self.heaps.iter().map(u32::to_string).collect();
                message!("heaps.sum.few", sum = sizes.join(" xor "), xor)
            }
            count => message!("heaps.sum.many", count, xor),
        }
    }
}
