//! From verdicts to moves.

use super::Strip;
use super::duel::cut;
use super::lane::{Cell, Lane};
use super::length::stalling_stone;
use super::race::Race;
use super::ruling::{Rule, Ruling, ruling};
use super::siege::{moves_left, timely_stones};
use crate::{Decision, Meter, Move, Player, Rules, Solver, Task, WinningMoves};
use std::iter::once_with;

/// Moves that are tried before the budget counts: as many as any opening needs.
const FREE_TRIES: u32 = 3;

/// The stone of the fastest win or the slowest loss, in a position that lasts `moves`.
fn best_stone(lane: &Lane, Ruling { wins, rescuer, .. }: Ruling, moves: u64) -> Option<u32> {
    let race = Race::of(lane);
    if !race.is_critical() {
        return if wins { Some(race.rear) } else { stalling_stone(lane, &race) };
    }
    let others = once_with(|| timely_stones(lane, &race)).flatten().flatten();
    // The verdict is proved and the length is not, so keeping a win must not rest on the length.
    let mut sound = None;
    for stone in rescuer.into_iter().chain([race.rear]).chain(others) {
        let Some(next) = lane.moved(stone).filter(|next| !wins || !ruling(next).wins) else {
            continue;
        };
        if moves_left(&next, !wins) == Some(moves - 1) {
            return Some(stone);
        }
        sound.get_or_insert(stone);
    }
    sound
}

/// Whether a move wins, and the index before which the rest of the stone's run does the same.
fn try_move(lane: &Lane, race: &Race, from: u32, to: u32) -> (bool, u32) {
    let Ruling { rule, wins, .. } = ruling(&lane.played(from, to));
    // Short of the cells around the cut, it matters to no duel which stone of a run has left.
    let alike = from != race.rear
        && !matches!(rule, Rule::Raid | Rule::Standoff)
        && race.hole(lane).is_some_and(|hole| to <= hole);
    (!wins, (from + 1).max(if alike { cut(lane, race) - 1 } else { 0 }))
}

impl Strip {
    /// Adds winning moves from the rear forwards; `None` if it stops at the limit or the budget.
    async fn collect_wins(&self, found: &mut Vec<Move>, limit: usize, meter: &Meter) -> Option<()> {
        let lane = self.lane();
        let (race, mut tries) = (Race::of(&lane), 0);
        let mut gaps = lane.runs_of(Cell::Empty).peekable();
        for mut run in lane.runs_of(Cell::Own) {
            while gaps.next_if(|gap| gap.start < run.start).is_some() {}
            let Some(to) = gaps.peek().map(|gap| gap.start) else { break };
            while !run.is_empty() {
                let (wins, end) = match race.verdict_after(race.effect(run.start, to)) {
                    Some(wins) => (wins, run.end),
                    None => {
                        tries += 1;
                        meter.spend(if tries > FREE_TRIES { lane.weight() } else { 0 })?;
                        meter.work(lane.weight()).await;
                        try_move(&lane, &race, run.start, to)
                    }
                };
                for from in (run.start..end.min(run.end)).take_while(|_| wins) {
                    let mv = Move { from: self.cell_of(from), to: self.cell_of(to) };
                    (found.len() < limit).then(|| found.push(mv))?;
                }
                run.start = end;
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
        let advance = self.advance()?;
        let next = if self.to_move == Player::Alice { advance.to + 1 } else { advance.to - 1 };
        let second_empty = self.runs.at(next)?.owner.map_or(Some(next), |_| self.landing(next))?;
        let [alice, bob] = self.rearmost;
        (alice..bob).contains(&second_empty).then_some(advance)
    }
}
