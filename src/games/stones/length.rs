//! How long the loser of a race can stall, and how. docs/lengths.md has the proof.

use super::lane::{Cell, Lane};
use super::march::advanced;
use super::race::Race;

/// The stones of a mover who is behind. A stone's distance is the number of empty cells between it
/// and the enemy's rearmost.
#[derive(Default)]
struct Stallers {
    /// Stones that have yet to pass the enemy's rearmost, and how many of them cannot harass at once.
    live: u32,
    far: u32,
    /// The frontmost stone at distance 0, at distance 1, and further back.
    frontmost: [Option<u32>; 3],
    /// A stone that has passed, and can still move.
    spare: Option<u32>,
    /// The least distance of the enemy's other stones.
    escort: Option<u32>,
}

impl Stallers {
    fn of(lane: &Lane, race: &Race) -> Stallers {
        let (mut stallers, mut empty) = (Stallers::default(), 0);
        for (cell, run) in lane.runs() {
            let (length, distance) = (run.end - run.start, race.enemy_needs.checked_sub(empty));
            match (cell, distance.filter(|_| run.start < race.enemy_rear)) {
                (Cell::Empty, _) => empty += length,
                (Cell::Own, Some(distance)) => {
                    stallers.live += length;
                    stallers.far += if distance > 0 { length } else { 0 };
                    stallers.frontmost[distance.min(2) as usize] = Some(run.end - 1);
                }
                (Cell::Own, None) if empty < race.empty => stallers.spare = Some(run.end - 1),
                (Cell::Enemy, distance @ Some(_)) => stallers.escort = distance,
                _ => {}
            }
        }
        stallers
    }
}

/// The stone to move when behind: harass, or else wait, and step in front of the enemy last of all.
pub fn stalling_stone(lane: &Lane, race: &Race) -> Option<u32> {
    let Stallers { frontmost: [near, next, distant], spare, .. } = Stallers::of(lane, race);
    if near.is_some() && race.enemy_needs < race.empty {
        return near;
    }
    let now = length(lane, race)?;
    // Where the advance stalls as long, it keeps the stones in few runs, and so long games quick.
    let after = advanced(lane, 1);
    let advance = length(&after, &Race::of(&after)).filter(|then| then.moves + 1 == now.moves);
    advance.map(|_| race.rear).or(distant).or(spare).or(next)
}

/// How often the mover, who has lost the race, can harass. Each live stone does so once, unless one
/// is forced to step in front of the enemy's rearmost and be jumped.
fn harasses(lane: &Lane, race: &Race) -> u32 {
    let Stallers { live, far, frontmost, spare, escort } = Stallers::of(lane, race);
    // The rearmost stone is as far from the enemy's as any.
    let distance = race.gap();
    let runs_into_it = distance == 1 || far == 1 && distance % 2 == 1;
    let is_alone = escort.is_none_or(|escort| escort > distance / 2);
    let can_wait = match frontmost[0] {
        Some(_) => race.empty - race.enemy_needs > 1,
        None => spare.is_some(),
    };
    live - u32::from(runs_into_it && is_alone && !can_wait)
}

/// Best play in a race.
pub struct Length {
    pub moves: u64,
    /// How many of those are the loser's harasses.
    pub harasses: u32,
}

/// `None` in a critical position.
pub fn length(lane: &Lane, race: &Race) -> Option<Length> {
    if race.needs == 0 {
        return Some(Length { moves: 0, harasses: 0 });
    }
    if race.verdict()? {
        let next = advanced(lane, 1);
        let rest = length(&next, &Race::of(&next))?;
        return Some(Length { moves: rest.moves + 1, ..rest });
    }
    let harasses = harasses(lane, race);
    Some(Length { moves: 2 * u64::from(race.enemy_needs + harasses) + 1, harasses })
}
