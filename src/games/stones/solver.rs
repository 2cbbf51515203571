//! From verdicts to moves.

use super::Strip;
use super::duel::fighting_stones;
use super::lane::{Cell, Lane};
use super::length::{length, stalling_stone};
use super::race::Race;
use super::ruling::{Rule, Ruling, ruling};
use crate::search::oracle::arrangements;
use crate::{Decision, Meter, Move, Player, Rules, Solver, Task, WinningMoves};

/// The stone to move in a position that the mover wins.
fn winning_stone(lane: &Lane, race: &Race, Ruling { rule, rescuer, .. }: Ruling) -> Option<u32> {
    if !matches!(rule, Rule::Duel | Rule::Clinch) {
        return rescuer.or(Some(race.rear));
    }
    fighting_stones(lane, race).into_iter().find(|&stone| {
        let next = lane.first(Cell::Empty, stone).map(|landing| lane.played(stone, landing));
        next.is_some_and(|next| !ruling(&next).wins)
    })
}

impl Strip {
    /// Adds winning moves from the rear forwards; `None` if it stops at the limit or the budget.
    async fn collect_wins(&self, found: &mut Vec<Move>, limit: usize, meter: &Meter) -> Option<()> {
        let lane = self.lane();
        let race = Race::of(&lane);
        let mut gaps = lane.runs_of(Cell::Empty).peekable();
        for run in lane.runs_of(Cell::Own) {
            while gaps.next_if(|gap| gap.start < run.start).is_some() {}
            let Some(to) = gaps.peek().map(|gap| gap.start) else { break };
            for from in run {
                let mv = Move { from: self.cell_of(from), to: self.cell_of(to) };
                let wins = match race.verdict_after(race.effect(from, to)) {
                    // The rest of the run has the same effect.
                    Some(false) => break,
                    Some(true) => true,
                    None => {
                        // Free on a strip of few runs, so that every opening's list is complete.
                        meter.spend(lane.weight() - 1)?;
                        meter.work(lane.weight()).await;
                        !ruling(&lane.played(from, to)).wins
                    }
                };
                if wins {
                    (found.len() < limit).then(|| found.push(mv))?;
                }
            }
        }
        Some(())
    }
}

impl Solver for Strip {
    fn verdict(&self) -> Player {
        self.to_move.when(ruling(&self.lane()).wins)
    }

    fn decide(&self) -> Decision {
        if let Some(winner) = self.winner() {
            return Decision::finished(winner);
        }
        let lane = self.lane();
        let (race, ruling) = (Race::of(&lane), ruling(&lane));
        let stone = match ruling.wins {
            true => winning_stone(&lane, &race, ruling),
            false => stalling_stone(&lane, &race),
        };
        Decision {
            winner: self.to_move.when(ruling.wins),
            best: stone.and_then(|stone| self.move_of(stone)),
            moves_to_end: length(&lane, &race).map(|length| length.moves),
        }
    }

    fn winning_moves<'a>(&'a self, limit: usize, meter: &'a Meter) -> Task<'a, WinningMoves> {
        Box::pin(async move {
            let mut moves = Vec::new();
            let lost = self.verdict() != self.to_move;
            let complete = lost || self.collect_wins(&mut moves, limit, meter).await.is_some();
            WinningMoves { moves, complete }
        })
    }

    fn search_cost(&self, cap: u64) -> u64 {
        // Seen from the front, a stone has room for every cell ahead that is not its own colour.
        let side = |lane: &Lane| {
            let mut stones = 0;
            let rooms = lane.runs_of(Cell::Enemy).flat_map(|run| {
                let room = run.start - stones;
                stones += run.end - run.start;
                run.map(move |_| room)
            });
            arrangements(rooms, cap)
        };
        let lane = self.lane();
        let [own, enemy, empty] =
            [Cell::Own, Cell::Enemy, Cell::Empty].map(|cell| lane.count(cell, u32::MAX));
        let fillings = choose(own + enemy + empty, empty).saturating_mul(choose(own + enemy, own));
        let positions = fillings.min(side(&lane).saturating_mul(side(&lane.flipped())));
        let most_runs = self.length().min(2 * (own + enemy) + 1) as usize;
        // Each position comes up with either side to move.
        positions.saturating_mul(u64::from(own + enemy) * u64::from(Meter::weight(most_runs + 8)))
    }

    fn routine_move(&self) -> Option<Move> {
        let race = Race::of(&self.lane());
        self.advance().filter(|_| race.contact() && race.gap() >= 2)
    }
}

/// The binomial coefficient, saturating.
fn choose(all: u32, some: u32) -> u64 {
    let mut steps = 0..u64::from(some.min(all - some));
    let grow = |ways: u64, step| Some(ways.checked_mul(u64::from(all) - step)? / (step + 1));
    steps.try_fold(1, grow).unwrap_or(u64::MAX)
}
