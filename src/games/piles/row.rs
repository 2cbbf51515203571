//! The rules of a row of piles.

use crate::Player;
use crate::games::Take;

/// Whoever cannot move loses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub sizes: Vec<u32>,
    pub to_move: Player,
    /// Whether what leaves a pile lands on the one before it, as on a staircase.
    pub falls: bool,
}

impl Row {
    pub fn len(&self) -> u32 {
        self.sizes.len() as u32
    }

    /// A pile that is not there holds nothing.
    #[inline(never)]
    pub fn size(&self, pile: u32) -> u32 {
        self.sizes.get((pile as usize).wrapping_sub(1)).copied().unwrap_or(0)
    }

    pub fn winner(&self) -> Option<Player> {
        self.sizes.iter().all(|&size| size == 0).then_some(!self.to_move)
    }

    pub fn takes(&self) -> Box<dyn Iterator<Item = Take> + '_> {
        let mut last = Take { pile: 1, count: 0 };
        Box::new(std::iter::from_fn(move || {
            while last.count == self.size(last.pile) && last.pile <= self.len() {
                last = Take { pile: last.pile + 1, count: 0 };
            }
            (last.pile <= self.len()).then(|| {
                last.count += 1;
                last
            })
        }))
    }

    pub fn apply(&mut self, Take { pile, count }: Take) {
        self.shift(pile, count);
    }

    pub fn revert(&mut self, Take { pile, count }: Take) {
        self.shift(pile, count.wrapping_neg());
    }

    fn shift(&mut self, pile: u32, count: u32) {
        let index = pile as usize - 1;
        self.sizes[index] = self.sizes[index].wrapping_sub(count);
        if self.falls && index > 0 {
            self.sizes[index - 1] = self.sizes[index - 1].wrapping_add(count);
        }
        self.to_move = !self.to_move;
    }

    #[inline(never)]
    pub fn after(&self, take: Take) -> Row {
        let mut next = self.clone();
        next.apply(take);
        next
    }
}
