//! How long a critical position lasts. The loser spends every spare move and every harass, so the
//! length is their number and a few corrections. docs/lengths.md defines the terms, and says how
//! far the rule is proved and how far only checked.

use super::duel::{Showdown, cut, fighting_stones};
use super::lane::{Cell, Lane};
use super::length::length;
use super::march::{advanced, marched, raider};
use super::race::Race;
use super::standoff::Standoff;
use std::ops::Range;

/// The showdown that marching leads to. The lane's own stones are the winner's, whoever is to move.
struct Siege {
    duel: Showdown,
    /// The empty cells on each side of the hole, which is the middle one.
    half: i64,
    hole: u32,
    /// Stones of the winner and of the loser that have yet to pass the hole.
    behind: [u32; 2],
    /// The rounds of the march, and the loser's spare moves and harasses.
    base: u64,
    /// Below 0, the winner runs out of waiting moves, and must harass to free its trapped stones.
    slack: i64,
    /// The winner's run that ends just before the loser's rearmost stone. It may be empty.
    penned: Range<u32>,
}

impl Siege {
    fn of(lane: &Lane) -> Option<Siege> {
        let rounds = Race::of(lane).gap() / 2;
        let arrival = (rounds > 0).then(|| marched(lane, rounds));
        let lane = arrival.as_ref().unwrap_or(lane);
        let race = Race::of(lane);
        let (duel, hole) = (Showdown::of(lane, &race), race.hole(lane)?);
        let half = i64::from(race.empty / 2);

        let spare_moves = duel.in_hand.map_or(0, |[_, loser]| loser);
        // The winner's next advance overruns every enemy up to its second stone or the hole.
        let second = lane.first(Cell::Own, race.rear + 1).unwrap_or(hole);
        let harassers = lane.count_from(Cell::Enemy, second.min(hole).max(race.rear));
        // The winner's stones come to fill these cells, and cannot leave them but by a harass.
        let trap = i64::from(race.enemy_rear) - i64::from(cut(lane, &race)) - 1;
        let slack = match half {
            // With one empty cell nobody waits.
            0 => 1,
            _ => duel.reserve() - half * trap - duel.final_threshold(),
        };
        Some(Siege {
            half,
            hole,
            behind: [lane.count(Cell::Own, hole), lane.count_from(Cell::Enemy, hole)],
            base: u64::from(rounds) + spare_moves + u64::from(harassers),
            slack,
            penned: race.enemy_rear - lane.run_at(Cell::Own, race.enemy_rear - 1)..race.enemy_rear,
            duel,
        })
    }

    /// Whether a winner on the march can free the penned run by a quiet move, at no cost in time.
    fn can_break_out(&self, lane: &Lane) -> bool {
        let Siege { hole, half, slack, behind: [winner, loser], ref penned, .. } = *self;
        winner == 1
            && lane.at(hole - 1) != Some(Cell::Enemy)
            && lane.first(Cell::Empty, hole + 1) == Some(penned.end)
            && !penned.is_empty()
            && slack + half * penned.len() as i64 >= -i64::from(loser <= 2)
    }

    /// The winner's moves, with the loser to move in a showdown.
    fn moves_with_loser_first(&self) -> u64 {
        let Siege { hole, half, slack, base, .. } = *self;
        let must_harass = match self.behind {
            [1, ..=2] => slack < -1,
            [..=1, _] => slack < 0,
            // The loser's rearmost stone takes the hole, which frees all that it passes.
            [_, 1] => slack + half * i64::from(self.penned.end - hole) < 0,
            [winner, loser] => slack < i64::from(winner == loser || winner + 1 == loser),
        };
        base + u64::from(self.behind[0] >= 2) + u64::from(must_harass)
    }
}

/// The length of any position, given whether the mover wins it.
pub fn moves_left(lane: &Lane, wins: bool) -> Option<u64> {
    let race = Race::of(lane);
    if let Some(length) = length(lane, &race) {
        return Some(length.moves);
    }
    let ends_contact = race.gap() == 0 && lane.count(Cell::Own, race.enemy_rear) == 1;
    if ends_contact || race.trails_on_the_march() {
        return Some(1 + moves_left(&advanced(lane, 1), !wins)?);
    }
    if wins { fastest_win(lane, &race) } else { slowest_loss(lane, &race) }
}

fn fastest_win(lane: &Lane, race: &Race) -> Option<u64> {
    let siege = Siege::of(lane)?;
    let extra = if race.gap() >= 3 && siege.can_break_out(lane) {
        0
    } else if siege.duel.mover_wins() {
        u64::from(siege.slack < 0)
    } else if let Some(standoff) = Standoff::of(lane, race) {
        standoff.delay(lane, race)?
    } else {
        return Some(1 + moves_left(&lane.moved(raider(lane, race)?)?, false)?);
    };
    Some(2 * (siege.base + 1 + extra))
}

fn slowest_loss(lane: &Lane, race: &Race) -> Option<u64> {
    if race.gap() <= 1 {
        return Some(2 * Siege::of(&lane.clone().flipped())?.moves_with_loser_first() + 1);
    }
    // The time to wait is now, or at the last moment, when one round is left of the march.
    let rounds = (race.gap() / 2 - 1).max(1);
    let mut most = 2 * u64::from(rounds) + moves_left(&marched(lane, rounds), false)?;
    for stone in waiting_stones(lane, race)? {
        most = most.max(1 + moves_left(&lane.moved(stone)?, true)?);
    }
    Some(most)
}

/// The stones whose quiet move inside the core can be better than marching on.
fn waiting_stones(lane: &Lane, race: &Race) -> Option<Vec<u32>> {
    let Siege { hole, penned, .. } = Siege::of(lane)?;
    let candidates = [
        Some(penned.start),
        Some(penned.end - 1),
        lane.last(Cell::Own, lane.last(Cell::Empty, hole)?),
        lane.first(Cell::Own, hole),
        lane.last(Cell::Own, cut(lane, race)),
        Some(hole + lane.run_at(Cell::Own, hole + 1)),
    ];
    let inside = race.rear + 1..lane.last(Cell::Empty, race.enemy_rear)?;
    let mut stones = Vec::new();
    for stone in candidates.into_iter().flatten() {
        if inside.contains(&stone) && !stones.contains(&stone) && lane.at(stone) == Some(Cell::Own)
        {
            stones.push(stone);
        }
    }
    Some(stones)
}

/// In a critical position, the fastest win or the slowest loss is the advance, the move that saves
/// a lost march, or the move of one of these.
pub fn timely_stones(lane: &Lane, race: &Race) -> Option<Vec<u32>> {
    if race.gap() >= 2 {
        return waiting_stones(lane, race);
    }
    let ends = [race.hole(lane)?, race.enemy_rear];
    let mut stones = fighting_stones(lane, race);
    stones.extend(ends.into_iter().filter_map(|end| lane.last(Cell::Own, end)));
    Some(stones)
}
