//! The march, in which both sides advance until one empty cell is left between the rearmost stones.

use super::duel::{Showdown, cut};
use super::lane::{Cell, Lane};
use super::race::Race;

/// The lane after the mover's next `steps` advances, as the enemy sees it. Of the mover's stones and
/// the `steps` empty cells that they fill, the rearmost `steps` end up empty.
pub fn advanced(lane: &Lane, steps: u32) -> Lane {
    let mut after = Lane::with_room_for(lane);
    let (mut to_fill, mut to_clear, mut past_rear) = (steps, steps, false);
    for (cell, run) in lane.runs() {
        let length = run.end - run.start;
        past_rear |= cell == Cell::Own;
        let stones = match cell {
            Cell::Own => length,
            Cell::Empty if past_rear => length.min(to_fill),
            _ => 0,
        };
        to_fill -= if cell == Cell::Empty { stones } else { 0 };
        let cleared = stones.min(to_clear);
        to_clear -= cleared;
        after.push(Cell::Empty, cleared);
        after.push(Cell::Own, stones - cleared);
        after.push(cell, length - stones);
    }
    after.flipped()
}

/// The lane after each side has advanced `rounds` times. Neither may jump the other's rearmost.
pub fn marched(lane: &Lane, rounds: u32) -> Lane {
    advanced(&advanced(lane, rounds), rounds)
}

/// The duel that a critical position with an odd gap leads to. The same side is to move in it.
pub fn arrival(lane: &Lane, race: &Race) -> Showdown {
    let lane = marched(lane, race.gap() / 2);
    Showdown::of(&lane, &Race::of(&lane))
}

/// The stone that turns a lost march into a won one, by a quiet move that changes the order of the
/// stones around the cut. Outside a standoff, no other move can.
pub fn raider(lane: &Lane, race: &Race) -> Option<u32> {
    let cut = cut(lane, race);
    let candidates = [cut - 1, cut + 2].map(|end| lane.last(Cell::Own, end));
    candidates.into_iter().flatten().find(|&stone| passes_on_a_lost_march(lane, race, stone))
}

/// Whether a stone has a quiet move inside the core after which the enemy would lose by marching.
pub fn passes_on_a_lost_march(lane: &Lane, race: &Race, stone: u32) -> bool {
    let landing = lane.first(Cell::Empty, stone);
    let landing = landing.filter(|&landing| race.rear < stone && landing < race.enemy_rear);
    let next = landing.map(|landing| lane.played(stone, landing));
    next.is_some_and(|next| !arrival(&next, &Race::of(&next)).mover_wins())
}
