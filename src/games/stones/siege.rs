//! How long a critical position lasts. The loser spends its whole reserve, so the length is that
//! and a few corrections. docs/lengths.md states the rule, and how far it is checked.

use super::duel::{Showdown, cut, fighting_stones};
use super::lane::{Cell, Lane};
use super::length::length;
use super::march::{advanced, marched, raider};
use super::race::Race;
use super::standoff::Standoff;
use std::ops::Range;

/// The showdown that marching leads to, as the winner sees it.
struct Siege {
    duel: Showdown,
    half: i64,
    hole: u32,
    /// Stones of the winner and of the loser that have yet to pass the hole.
    behind: [u32; 2],
    /// The winner's moves before corrections.
    base: u64,
    /// Below 0, the winner runs out of waiting moves, and must harass to free its trapped stones.
    slack: i64,
    /// The winner's run that ends at the loser's rearmost stone, right of the hole.
    penned: Range<u32>,
}

impl Siege {
    fn of(lane: &Lane, race: &Race) -> Option<Siege> {
        let steps = race.gap() / 2;
        let lane = marched(lane, steps);
        let race = Race::of(&lane);
        let duel = Showdown::of(&lane, &race);
        let (half, hole) = (i64::from(race.empty / 2), lane.nth(Cell::Empty, race.empty / 2)?);
        let enemies_from =
            |start| lane.count(Cell::Enemy, u32::MAX) - lane.count(Cell::Enemy, start);
        // The enemies before this cell have passed, or the winner's next advance overruns them.
        let second = lane.first(Cell::Own, race.rear + 1).unwrap_or(hole);
        let harassers = enemies_from(second.min(hole).max(race.rear));
        let trapped = i64::from(race.enemy_rear) - i64::from(cut(&lane, &race)) - 1;
        let slack = duel.reserve() - half * trapped - duel.final_threshold();
        Some(Siege {
            half,
            hole,
            behind: [lane.count(Cell::Own, hole), enemies_from(hole)],
            base: duel.in_hand.map_or(0, |[_, enemy]| enemy) + u64::from(steps + harassers),
            // With one empty cell nobody waits.
            slack: if half == 0 { 1 } else { slack },
            penned: race.enemy_rear - lane.run_at(Cell::Own, race.enemy_rear - 1)..race.enemy_rear,
            duel,
        })
    }

    /// Whether the winner's last stone behind the hole can send the penned run ahead, with no wait
    /// for the loser in reply, and so need not harass.
    fn can_break_out(&self, lane: &Lane) -> bool {
        let Siege { hole, half, slack, behind: [own, enemy], ref penned, .. } = *self;
        own == 1
            && lane.at(hole - 1) != Some(Cell::Enemy)
            && lane.first(Cell::Empty, hole + 1) == Some(penned.end)
            && !penned.is_empty()
            && slack + half * penned.len() as i64 >= -i64::from(enemy <= 2)
    }

    /// The winner's moves, with the loser to move in a showdown.
    fn moves_after_reply(&self) -> u64 {
        let Siege { hole, half, slack, base, .. } = *self;
        let must_harass = match self.behind {
            [1, ..=2] => slack < -1,
            [..=1, _] => slack < 0,
            // The loser's rearmost stone takes the hole, which frees all that it passes.
            [_, 1] => slack + half * i64::from(self.penned.end - hole) < 0,
            [own, enemy] => slack < i64::from(own == enemy || own + 1 == enemy),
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
    // One behind in the race, or about to end contact, the mover has nothing better.
    let escapes = race.gap() == 0 && lane.count(Cell::Own, race.enemy_rear) == 1;
    if escapes || race.gap() >= 2 && race.gap() % 2 == 0 {
        return Some(1 + moves_left(&advanced(lane, 1), !wins)?);
    }
    if wins { fastest_win(lane, &race) } else { slowest_loss(lane, &race) }
}

fn fastest_win(lane: &Lane, race: &Race) -> Option<u64> {
    let siege = Siege::of(lane, race)?;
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
        let lane = lane.clone().flipped();
        return Some(2 * Siege::of(&lane, &Race::of(&lane))?.moves_after_reply() + 1);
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
    let Siege { hole, penned, .. } = Siege::of(lane, race)?;
    let stones = [
        Some(penned.start),
        Some(penned.end - 1),
        lane.last(Cell::Own, lane.last(Cell::Empty, hole)?),
        lane.first(Cell::Own, hole),
        lane.last(Cell::Own, cut(lane, race)),
        Some(hole + lane.run_at(Cell::Own, hole + 1)),
    ];
    let inside = race.rear + 1..lane.last(Cell::Empty, race.enemy_rear)?;
    let can_wait = |&stone: &u32| inside.contains(&stone) && lane.at(stone) == Some(Cell::Own);
    Some(stones.into_iter().flatten().filter(can_wait).collect())
}

/// In a critical position, the fastest win or the slowest loss is the advance, the move that saves
/// a lost march, or the move of one of these.
pub fn timely_stones(lane: &Lane, race: &Race) -> Option<Vec<u32>> {
    if race.gap() >= 2 {
        return waiting_stones(lane, race);
    }
    let hole = lane.nth(Cell::Empty, race.empty / 2)?;
    let mut stones = fighting_stones(lane, race);
    stones.extend([hole, race.enemy_rear].into_iter().filter_map(|end| lane.last(Cell::Own, end)));
    Some(stones)
}
