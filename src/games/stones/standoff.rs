//! A lost march with at most three stones behind the middle empty cell. Having to move can hurt
//! there, so waiting moves decide. docs/proofs.md states the rule and proves it.

use super::lane::{Cell, Lane};
use super::march::passes_on_a_lost_march;
use super::race::Race;

/// With more stones than this behind the middle empty cell, nobody is hurt by having to move.
const MOST_BEHIND: u32 = 3;

pub struct Standoff {
    pub hole: u32,
    /// Stones of the mover and of the enemy that have yet to pass the hole.
    pub behind: [u32; 2],
    /// The runs of the mover and of the enemy that have passed the hole, and touch it.
    pub beside: [u32; 2],
}

/// One stone against two, as the side with one sees it.
#[derive(Clone, Copy)]
struct Lone {
    beside: u32,
    /// Its run one cell beyond that.
    further: u32,
    enemy_beside: u32,
    /// Empty cells between the hole and the enemy's nearer stone.
    room: u32,
}

impl Standoff {
    /// For a critical position with a gap.
    pub fn of(lane: &Lane, race: &Race) -> Option<Standoff> {
        let hole = race.hole(lane)?;
        let behind = [lane.count(Cell::Own, hole), lane.count_from(Cell::Enemy, hole)];
        let beside = [lane.run_at(Cell::Own, hole + 1), lane.run_at(Cell::Enemy, hole - 1)];
        (behind[0] + behind[1] <= MOST_BEHIND).then_some(Standoff { hole, behind, beside })
    }

    /// The stone that wins, for a mover who would arrive `lack` short of the duel's threshold.
    pub fn winning_stone(&self, lane: &Lane, race: &Race, reserve: i64, lack: i64) -> Option<u32> {
        let (hole, [own, enemy]) = (self.hole, self.beside);
        match self.behind {
            [1, 1] => (reserve > 0 || reserve == 0 && own > enemy)
                .then_some(hole + if enemy > 0 { own } else { 1 }),
            [1, _] => Lone::of(lane)?.winning_stone(hole, race.rear, lack),
            _ if lack > 1 => None,
            _ => {
                let lone = Lone::of(&lane.clone().flipped())?;
                let Lone { room, beside, .. } = lone;
                if own > 0 && !(Lone { enemy_beside: own - 1, ..lone }).wins() {
                    Some(hole + own)
                } else if room > 0 && !(Lone { room: room - 1, ..lone }).wins() {
                    lane.last(Cell::Own, hole)
                } else {
                    let closing_wins = beside == 0 || !(Lone { room: 0, ..lone }).wins();
                    (room >= 2 && closing_wins).then_some(race.rear)
                }
            }
        }
    }

    /// Whether the mover can wait so that the enemy, in its turn, would lose by marching.
    pub fn can_wait(&self, lane: &Lane, race: &Race) -> bool {
        let (hole, beside) = (self.hole, self.beside[0]);
        let past_the_hole = [hole + 1, hole + beside, hole + beside + 2];
        let mut stones = past_the_hole.into_iter().chain(lane.last(Cell::Own, hole));
        stones.any(|stone| {
            lane.at(stone) == Some(Cell::Own) && passes_on_a_lost_march(lane, race, stone)
        })
    }

    /// How many moves the mover's fastest win spends on waiting, and on a harass at the end.
    pub fn delay(&self, lane: &Lane, race: &Race) -> Option<u64> {
        let delay = match self.behind {
            [1, 1] => self.beside[1].into(),
            [1, _] => Lone::of(lane)?.delay(race.empty / 2),
            _ => 1 + Lone::of(&lane.clone().flipped())?.stalls(),
        };
        Some(delay as u64)
    }
}

fn triangle(side: i64) -> i64 {
    side.max(0) * (side + 1) / 2
}

impl Lone {
    fn of(lane: &Lane) -> Option<Lone> {
        let Standoff { hole, beside: [beside, enemy_beside], .. } =
            Standoff::of(lane, &Race::of(lane))?;
        let further = lane.run_at(Cell::Own, hole + beside + 2);
        let nearer = lane.first(Cell::Enemy, hole)?;
        let room = lane.count(Cell::Empty, nearer) - lane.count(Cell::Empty, hole + 1);
        Some(Lone { beside, further, enemy_beside, room })
    }

    fn spare(self) -> i64 {
        i64::from(self.beside) - 2 - i64::from(self.enemy_beside)
    }

    /// The lone side earns waiting moves in batches, each one smaller than the last. Gives the size
    /// of the first, and by how many moves all of them would outlast the enemy's.
    fn batches(self) -> (i64, i64) {
        let further = i64::from(self.further);
        let (first, ready) = match self.room {
            0 => (self.spare() + further - 1, further),
            _ => (self.spare() + further, 0),
        };
        (first, ready + triangle(first) - i64::from(self.enemy_beside))
    }

    /// With the lone side to move, one short of its threshold.
    fn wins(self) -> bool {
        match (self.beside, self.room) {
            (0, room) => self.further > 0 && room != 1,
            (_, room) => (room == 0 || self.spare() > 0) && self.batches().1 > 0,
        }
    }

    /// For a lone side that wins. Each batch that it needs gives the enemy one more waiting move.
    fn delay(self, half: u32) -> i64 {
        if self.beside == 0 {
            return 1;
        }
        let (first, surplus) = self.batches();
        // The largest side whose triangle is below the surplus. The root is exact at these sizes.
        let unneeded = (((8 * surplus - 7) as f64).sqrt() as i64 - 1) / 2;
        let must_harass = self.beside > 1 || half > 1;
        i64::from(self.enemy_beside) + (first - unneeded).max(0) + i64::from(must_harass)
    }

    /// For a lone side that loses: the moves that it gains by waiting.
    fn stalls(self) -> i64 {
        let can_wait = self.room == 0 || self.spare() >= i64::from(self.room > 1);
        if self.beside > 0 && can_wait { self.further.into() } else { 0 }
    }

    fn winning_stone(self, hole: u32, rear: u32, lack: i64) -> Option<u32> {
        let Lone { beside, further, enemy_beside, room } = self;
        let enemy_cannot_wait = beside == 0 && room == 0 && enemy_beside == 0;
        let wins = self.wins() && (lack == 1 || lack == 2 && enemy_cannot_wait);
        wins.then_some(match (beside, room, further) {
            (0, ..) => hole + 2,
            (_, 2.., _) => rear,
            (_, 1, _) | (.., 0) => hole + enemy_beside + 3,
            _ => hole + beside + 1 + further,
        })
    }
}
