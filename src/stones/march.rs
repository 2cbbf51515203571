//! The march, in which both sides advance until one empty cell is left between the rearmost stones,
//! and the ruling that it gives together with the race and the duel.

use super::duel::Core;
use super::lane::{Cell, Lane};
use super::race::Race;

/// The lane after the mover's next `steps` advances. Of its stones and the `steps` empty cells that
/// they fill, the rearmost `steps` end up empty.
fn advanced(lane: &Lane, steps: u32) -> Lane {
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
    after
}

/// The duel that a critical position with a gap leads to, and whether the mover is to move in it.
pub fn arrival(lane: &Lane, race: &Race) -> (Core, bool) {
    let gap = race.gap();
    let enemy_view = advanced(&advanced(lane, gap / 2).flipped(), (gap - 1) / 2);
    let mover_first = gap % 2 == 1;
    let lane = if mover_first { enemy_view.flipped() } else { enemy_view };
    (Core::of(&lane, &Race::of(&lane)), mover_first)
}

/// Whether the mover wins, by the rules that need no search. `None` where marching just loses.
pub fn ruling(lane: &Lane, race: &Race) -> Option<bool> {
    race.verdict().or_else(|| match race.gap() {
        0 => Some(Core::of(lane, race).wins_clinch()),
        1 => Some(Core::of(lane, race).wins_duel()),
        gap => {
            let (duel, mover_first) = arrival(lane, race);
            let first_wins = duel.wins_duel();
            let stones_in_core = match mover_first {
                true => lane.count(Cell::Own, race.enemy_rear),
                false => lane.count(Cell::Enemy, u32::MAX) - lane.count(Cell::Enemy, race.rear),
            };
            // Turning aside takes a second stone, and a turn before the duel.
            let forced = stones_in_core == 1 || gap == 2;
            (first_wins || forced || duel.reserve() <= -2).then_some(first_wins == mover_first)
        }
    })
}
