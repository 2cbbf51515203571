//! The fight for the middle empty cell, once at most that one lies between the rearmost stones.
//! Only the core (the cells from one rearmost stone to the other) and a count of spare moves matter.

use super::lane::{Cell, Lane};
use super::race::Race;

#[derive(Clone)]
pub struct Core {
    lane: Lane,
    /// Spare moves of the mover and of the enemy; `None` with a single empty cell.
    pub in_hand: Option<[u64; 2]>,
}

/// With this many stones still to cross, an advance cannot change the cells around the cut.
const FAR_FROM_THE_END: u32 = 6;

impl Core {
    pub fn of(lane: &Lane, race: &Race) -> Core {
        let half = race.empty / 2;
        let (mut own, mut enemy, mut passed) = (0, 0, 0);
        for (cell, run) in lane.runs() {
            let length = run.end - run.start;
            match cell {
                Cell::Own => own += u64::from(length) * u64::from(half.min(race.empty - passed)),
                Cell::Enemy => enemy += u64::from(length) * u64::from(half.min(passed)),
                Cell::Empty => passed += length,
            }
        }
        let in_hand = (half > 0).then_some([own, enemy]);
        Core { lane: lane.slice(race.rear..race.enemy_rear + 1), in_hand }
    }

    pub fn reserve(&self) -> i64 {
        self.in_hand.map_or(0, |[own, enemy]| own as i64 - enemy as i64)
    }

    /// Where the enemy's stones would end if all had passed the mover's.
    fn cut(&self) -> u32 {
        self.lane.count(Cell::Enemy, u32::MAX)
    }

    /// The mover's stones that have yet to cross the cut.
    fn crossers(&self) -> u32 {
        self.lane.count(Cell::Own, self.cut())
    }

    /// The least reserve that wins a duel with three or more empty cells.
    pub fn threshold(&self) -> i64 {
        use Cell::{Empty as O, Enemy as B, Own as W};
        let cut = self.cut();
        let window = [cut - 1, cut, cut + 1].map(|index| self.lane.at(index).unwrap_or(O));
        let empty_is_behind = self.lane.count(O, cut) == 1;
        let correction = match (self.crossers(), window, empty_is_behind) {
            (1, [W, O, W], _) => 3,
            (1, [O, B, W] | [W, W, O], _) => 2,
            (1, [O, W, _] | [B, B, W] | [B, O, W] | [W, O, B], _) | (1, [W, W, W], false) => 1,
            (1, [B, B, B] | [B, O, B], _) | (1, [B, W, W], false) => -1,
            (2, [_, B, O], _) => 1,
            _ => 0,
        };
        window.iter().filter(|&&cell| cell == B).count() as i64 - 1 + correction
    }

    /// Whether the mover wins with one empty cell in the core.
    pub fn wins_duel(&self) -> bool {
        if self.in_hand.is_some() {
            return self.reserve() >= self.threshold();
        }
        match self.lane.at(self.cut()) {
            Some(Cell::Empty) => self.crossers() >= 2,
            cell => cell == Some(Cell::Own),
        }
    }

    /// One stone of the mover's for each way in which a move can change what a duel depends on:
    /// those near the cut, and those at the ends of the stretches on either side.
    pub fn telling_stones(&self) -> impl Iterator<Item = u32> {
        let near = self.cut().saturating_sub(2)..self.cut() + 3;
        let others = [
            self.lane.first(Cell::Own, 1),
            self.lane.last(Cell::Own, near.start),
            self.lane.first(Cell::Own, near.end),
            self.lane.last(Cell::Own, u32::MAX),
        ];
        let near = near.filter(|&index| self.lane.at(index) == Some(Cell::Own));
        others.into_iter().flatten().chain(near).filter(|&index| index > 0)
    }

    /// Whether the mover wins with no empty cell in the core. Each side in turn either harasses,
    /// which starts a duel, or advances out of the core.
    pub fn wins_clinch(mut self) -> bool {
        let mut turn = 0;
        loop {
            let harassed = |stone| Core { lane: self.lane.emptied_at(stone), ..self }.flipped();
            let harass_wins = self.telling_stones().any(|stone| !harassed(stone).wins_duel());
            let advanced = self.without_rearmost(1);
            if harass_wins || advanced.lane.at(0).is_none() {
                return turn % 2 == 0;
            }
            self = advanced.flipped();
            turn += 1;
            if turn == 2 {
                // Neither side has a good harass, and advances offer no new one until the end.
                let idle = self.crossers().saturating_sub(FAR_FROM_THE_END);
                self = self.without_rearmost(idle).flipped().without_rearmost(idle).flipped();
            }
        }
    }

    fn without_rearmost(&self, stones: u32) -> Core {
        let mut left = stones;
        let rear = self.lane.runs_of(Cell::Own).find_map(|run| {
            let stone = run.start + left;
            left = left.saturating_sub(run.end - run.start);
            run.contains(&stone).then_some(stone)
        });
        Core { lane: self.lane.slice(rear.unwrap_or(u32::MAX)..u32::MAX), ..*self }
    }

    fn flipped(self) -> Core {
        Core { lane: self.lane.flipped(), in_hand: self.in_hand.map(|[own, enemy]| [enemy, own]) }
    }
}
