//! Which rule of the theory covers a position, and what it says. docs/theory.md states them all.

use super::duel::Showdown;
use super::lane::{Cell, Lane};
use super::march::{advanced, arrival, raider};
use super::race::Race;
use super::standoff::Standoff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Race,
    Clinch,
    Duel,
    March,
    Raid,
    Standoff,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    pub rule: Rule,
    /// Whether the mover wins.
    pub wins: bool,
    /// The stone that saves a march which would be lost.
    pub rescuer: Option<u32>,
}

pub fn ruling(lane: &Lane) -> Ruling {
    let race = Race::of(lane);
    let (rule, wins) = match (race.verdict(), race.gap()) {
        (Some(wins), _) => (Rule::Race, wins),
        (_, 0) => (Rule::Clinch, Showdown::of(lane, &race).mover_wins()),
        (_, 1) => (Rule::Duel, Showdown::of(lane, &race).mover_wins()),
        (_, gap) if race.trails_on_the_march() => {
            let Ruling { rule, wins, .. } = ruling(&advanced(lane, 1));
            (if gap == 2 { Rule::March } else { rule }, !wins)
        }
        _ => return march_ruling(lane, &race),
    };
    Ruling { rule, wins, rescuer: None }
}

/// For a mover who is level in the race, and would move first in the duel.
fn march_ruling(lane: &Lane, race: &Race) -> Ruling {
    let duel = arrival(lane, race);
    let (reserve, has_a_choice) = (duel.reserve(), lane.count(Cell::Own, race.enemy_rear) > 1);
    if duel.mover_wins() || reserve <= -2 || !has_a_choice {
        return Ruling { rule: Rule::March, wins: duel.mover_wins(), rescuer: None };
    }
    let (rule, rescuer) = match Standoff::of(lane, race) {
        Some(standoff) => {
            let lack = duel.threshold() - reserve;
            (Rule::Standoff, standoff.winning_stone(lane, race, reserve, lack))
        }
        None => (Rule::Raid, raider(lane, race)),
    };
    Ruling { rule, wins: rescuer.is_some(), rescuer }
}
