//! The race: a side is stuck once every empty cell is behind its rearmost stone.

use super::lane::{Cell, Lane};

#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub empty: u32,
    /// Empty cells ahead of the mover's rearmost stone: the advances it needs to get stuck.
    pub needs: u32,
    pub enemy_needs: u32,
    /// Where the two rearmost stones are.
    pub rear: u32,
    pub enemy_rear: u32,
}

/// What a move does to the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// The rearmost stone moves, so the mover needs one fewer.
    pub advance: bool,
    /// The stone jumps the enemy's rearmost, so the enemy needs one more.
    pub harass: bool,
}

impl Race {
    pub fn of(lane: &Lane) -> Race {
        let mut race = Race { empty: 0, needs: 0, enemy_needs: 0, rear: u32::MAX, enemy_rear: 0 };
        for (cell, run) in lane.runs() {
            match cell {
                Cell::Own => race.rear = race.rear.min(run.start),
                Cell::Enemy => (race.enemy_rear, race.enemy_needs) = (run.end - 1, race.empty),
                Cell::Empty => {
                    race.empty += run.end - run.start;
                    race.needs += if race.rear < run.start { run.end - run.start } else { 0 };
                }
            }
        }
        race
    }

    pub fn lead(&self) -> i64 {
        i64::from(self.enemy_needs) - i64::from(self.needs)
    }

    /// Whether the rearmost stones have yet to pass each other.
    pub fn contact(&self) -> bool {
        self.rear < self.enemy_rear
    }

    /// Empty cells between the rearmost stones, while in contact.
    pub fn gap(&self) -> u32 {
        (self.needs + self.enemy_needs).saturating_sub(self.empty)
    }

    /// The middle empty cell, if their number is odd.
    pub fn hole(&self, lane: &Lane) -> Option<u32> {
        lane.nth(Cell::Empty, self.empty / 2)
    }

    /// In a critical position, whether the mover is one behind with the duel still to come. It then
    /// has nothing better than the advance.
    pub fn trails_on_the_march(&self) -> bool {
        self.gap() >= 2 && self.gap().is_multiple_of(2)
    }

    /// Whether a position with these stones in contact, and this lead, is too close to call.
    fn is_critical_at(&self, lead: i64) -> bool {
        self.contact() && self.empty % 2 == 1 && matches!(lead, -1 | 0)
    }

    pub fn is_critical(&self) -> bool {
        self.is_critical_at(self.lead())
    }

    /// Whether the mover wins, unless the position is critical.
    pub fn verdict(&self) -> Option<bool> {
        (!self.is_critical()).then(|| self.lead() >= 0)
    }

    pub fn effect(&self, from: u32, to: u32) -> Effect {
        Effect {
            advance: from == self.rear,
            harass: from < self.enemy_rear && self.enemy_rear < to,
        }
    }

    /// Whether a move wins, if the race alone tells. An advance may end contact, so it never does.
    pub fn verdict_after(&self, effect: Effect) -> Option<bool> {
        let enemy_lead = -self.lead() - i64::from(effect.harass);
        (!effect.advance && !self.is_critical_at(enemy_lead)).then_some(enemy_lead < 0)
    }
}
