//! Which rule of the theory covers a position, and what it says. docs/theory.md states them all.

use super::duel::Showdown;
use super::lane::{Cell, Lane};
use super::march::{advanced, arrival, raider};
use super::race::Race;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Race,
    Clinch,
    Duel,
    March,
    Raid,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    pub rule: Rule,
    /// Whether the mover wins.
    pub wins: bool,
}

/// With this many stones of one side still to cross the cut, nobody is ever hurt by having to move.
const CROWD: u32 = 3;

/// `None` where only a search can tell.
pub fn ruling(lane: &Lane) -> Option<Ruling> {
    let race = Race::of(lane);
    let (rule, wins) = match (race.verdict(), race.gap()) {
        (Some(wins), _) => (Rule::Race, wins),
        (_, 0) => (Rule::Clinch, Showdown::of(lane, &race).mover_wins()),
        (_, 1) => (Rule::Duel, Showdown::of(lane, &race).mover_wins()),
        // One behind in the race, the mover has nothing better than the advance.
        (_, gap) if gap % 2 == 0 => {
            let Ruling { rule, wins } = ruling(&advanced(lane, 1))?;
            (if gap == 2 { Rule::March } else { rule }, !wins)
        }
        _ => {
            let duel = arrival(lane, &race);
            let has_a_choice = lane.count(Cell::Own, race.enemy_rear) > 1;
            if duel.mover_wins() || duel.reserve() <= -2 || !has_a_choice {
                (Rule::March, duel.mover_wins())
            } else if duel.crossers.iter().any(|&stones| stones >= CROWD) {
                (Rule::Raid, raider(lane, &race).is_some())
            } else {
                return None;
            }
        }
    };
    Some(Ruling { rule, wins })
}
