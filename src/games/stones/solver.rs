//! From verdicts to moves.

use super::Strip;
use super::lane::{Cell, Lane};
use super::length::stalling_stone;
use super::race::Race;
use super::ruling::{Ruling, ruling};
use super::siege::{moves_left, timely_stones};
use crate::{Decision, Meter, Move, Player, Rules, Solver, Task, WinningMoves};

/// The stone of the fastest win or the slowest loss, in a position that lasts `moves`.
fn best_stone(lane: &Lane, Ruling { wins, rescuer, .. }: Ruling, moves: u64) -> Option<u32> {
    let race = Race::of(lane);
    if !race.is_critical() {
        return if wins { Some(race.rear) } else { stalling_stone(lane, &race) };
    }
    let stones = rescuer.into_iter().chain([race.rear]).chain(timely_stones(lane, &race)?);
    let sound = stones.filter_map(|stone| Some((stone, lane.moved(stone)?)));
    let mut sound = sound.filter(|(_, next)| !wins || !ruling(next).wins).peekable();
    // Only the verdict is proved, so keeping it must not rest on the length.
    let first = sound.peek()?.0;
    let timely = sound.find(|(_, next)| moves_left(next, !wins) == Some(moves - 1));
    Some(timely.map_or(first, |(stone, _)| stone))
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
        let ruling = ruling(&lane);
        let moves_to_end = moves_left(&lane, ruling.wins);
        let stone = moves_to_end.and_then(|moves| best_stone(&lane, ruling, moves));
        Decision {
            winner: self.to_move.when(ruling.wins),
            best: stone.and_then(|stone| self.move_of(stone)),
            moves_to_end,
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

    fn routine_move(&self) -> Option<Move> {
        let race = Race::of(&self.lane());
        self.advance().filter(|_| race.contact() && race.gap() >= 2)
    }
}
