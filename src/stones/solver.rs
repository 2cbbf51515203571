//! From verdicts to moves.

use super::Strip;
use super::duel::fighting_stones;
use super::lane::{Cell, Lane};
use super::length::{length, stalling_stone};
use super::march::raider;
use super::race::Race;
use super::ruling::{Rule, ruling};
use super::search::Search;
use crate::oracle::arrangements;
use crate::{Decision, Meter, Move, Player, Rules, Solver, Task, WinningMoves};

const LINE_LENGTH: usize = 8;

impl Strip {
    /// A winning move, where a rule says that there is one.
    async fn winning_move(&self, lane: &Lane, race: &Race, meter: &Meter) -> Option<Move> {
        let stones = match ruling(lane)?.rule {
            Rule::Raid if race.lead() == 0 => return self.move_of(raider(lane, race)?),
            Rule::Race | Rule::March | Rule::Raid => return self.advance(),
            Rule::Duel | Rule::Clinch => fighting_stones(lane, race),
        };
        for stone in stones {
            meter.work(lane.weight()).await;
            let next = lane.first(Cell::Empty, stone).map(|landing| lane.played(stone, landing));
            if next.and_then(|next| ruling(&next)).is_some_and(|ruling| !ruling.wins) {
                return self.move_of(stone);
            }
        }
        None
    }

    async fn decision(&self, meter: &Meter) -> Decision {
        if let Some(winner) = self.winner() {
            return Decision::exact(winner, None, 0);
        }
        let (mut search, lane) = (Search::new(meter), self.lane());
        let Some(wins) = search.wins(&lane).await else {
            return Decision { best: self.advance(), ..Decision::default() };
        };
        let (race, line) = (Race::of(&lane), search.line(self, LINE_LENGTH));
        let best = match line.first() {
            Some(&step) => Some(step),
            None if wins => self.winning_move(&lane, &race, meter).await,
            None => stalling_stone(&lane, &race).and_then(|stone| self.move_of(stone)),
        };
        Decision {
            winner: Some(self.to_move.when(wins)),
            optimal: best.is_some(),
            best: best.or_else(|| self.advance()),
            moves_to_end: length(&lane, &race).map(|length| length.moves),
            line,
        }
    }

    /// Adds winning moves from the rear forwards; `None` if it stops at the limit or the budget.
    async fn collect_wins(&self, found: &mut Vec<Move>, limit: usize, meter: &Meter) -> Option<()> {
        let lane = self.lane();
        let race = Race::of(&lane);
        let mut search = Search::new(meter);
        let mut gaps = lane.runs_of(Cell::Empty).peekable();
        for run in lane.runs_of(Cell::Own) {
            while gaps.next_if(|gap| gap.start < run.start).is_some() {}
            let Some(to) = gaps.peek().map(|gap| gap.start) else { break };
            for from in run {
                let step = Move { from: self.cell_of(from), to: self.cell_of(to) };
                let wins = match race.verdict_after(race.effect(from, to)) {
                    // The rest of the run has the same effect.
                    Some(false) => break,
                    Some(true) => true,
                    None => {
                        // Free on a strip of few runs, so that every opening's list is complete.
                        meter.spend(lane.weight() - 1)?;
                        !search.wins(&lane.played(from, to)).await?
                    }
                };
                if wins {
                    (found.len() < limit).then(|| found.push(step))?;
                }
            }
        }
        Some(())
    }
}

impl Solver for Strip {
    fn verdict<'a>(&'a self, meter: &'a Meter) -> Task<'a, Option<Player>> {
        Box::pin(async { Some(self.to_move.when(Search::new(meter).wins(&self.lane()).await?)) })
    }

    fn decide<'a>(&'a self, meter: &'a Meter) -> Task<'a, Decision> {
        Box::pin(self.decision(meter))
    }

    fn winning_moves<'a>(&'a self, limit: usize, meter: &'a Meter) -> Task<'a, WinningMoves> {
        Box::pin(async move {
            let mut moves = Vec::new();
            let lost = ruling(&self.lane()).is_some_and(|ruling| !ruling.wins);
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
