//! Search, for the one case that no rule covers: marching just loses, and at most two stones a side
//! have yet to cross the cut. Waiting moves decide those, so a line can be as long as the strip, and
//! the search keeps its own stack.

use super::Strip;
use super::duel::cut;
use super::lane::{Cell, Lane};
use super::march::{advanced, marched};
use super::race::Race;
use super::ruling::ruling;
use crate::memo::{MAX_BYTES, Memo};
use crate::{Meter, Move, Rules};

/// Every quiet move is tried within this many advances of the duel. No known position needs over 2.
const CLOSE: u32 = 4;
/// Empty cells past the cut that a quiet move may fill. No known position needs over 2.
const REACH: usize = 4;

pub struct Search<'a> {
    meter: &'a Meter,
    /// The winning stone, if any, of each position that took a search.
    memo: Memo<Option<u32>>,
}

/// A position in which the mover is level in the race, and what is left to try in it.
struct Frame {
    lane: Lane,
    race: Race,
    /// The stone tried last. The rearmost stands for marching on, which is tried at the very end.
    tried: Option<u32>,
    /// Stones before this index may make a quiet move.
    stones_end: u32,
    /// Advances to the next place at which a quiet move could matter.
    march: Option<u32>,
}

impl Frame {
    /// A quiet move gains nothing by coming early, so each is put off until the march is about to
    /// fill its empty cell, or the duel is close.
    fn new(lane: Lane) -> Frame {
        let race = Race::of(&lane);
        let (to_go, cut) = (race.gap() / 2, cut(&lane, &race));
        let past_cut = lane.runs_of(Cell::Empty).flat_map(|run| run.start.max(cut + 1)..run.end);
        let last_landing = past_cut.take(REACH).last().unwrap_or(cut).min(race.enemy_rear);
        let reach = lane.last(Cell::Empty, last_landing + 1).unwrap_or(0);
        let (mut empty, mut stops) = (0, Vec::from_iter(1..=CLOSE));
        for (cell, run) in lane.runs().take_while(|run| run.1.start < reach) {
            match cell {
                Cell::Empty => empty += run.end - run.start,
                Cell::Own => stops.push(empty.saturating_sub(race.empty / 2).max(1)),
                Cell::Enemy => {}
            }
        }
        let march = stops.iter().filter(|&&stop| stop < to_go).map(|stop| to_go - stop).min();
        let stones_end = if stops.contains(&to_go) { reach } else { 0 };
        Frame { lane, race, tried: None, stones_end, march }
    }

    /// The position after the next thing to try.
    fn next(&mut self) -> Option<Lane> {
        let Race { rear, .. } = self.race;
        // From the front, since a short step keeps most moves in hand.
        let stone = self.lane.last(Cell::Own, self.tried.unwrap_or(self.stones_end).max(rear + 1));
        self.tried = Some(stone.filter(|_| self.tried != Some(rear))?);
        match stone? {
            stone if stone == rear => Some(marched(&self.lane, self.march?)),
            stone => Some(self.lane.played(stone, self.lane.first(Cell::Empty, stone)?)),
        }
    }

    /// Whether the try wins, given whether the mover wins the position after it.
    fn succeeds(&self, mover_wins: bool) -> bool {
        mover_wins == (self.tried == Some(self.race.rear))
    }
}

impl<'a> Search<'a> {
    pub fn new(meter: &'a Meter) -> Search<'a> {
        Search { meter, memo: Memo::new(MAX_BYTES) }
    }

    /// Whether the mover wins; `None` if the budget runs out. What the rules settle is free.
    pub async fn wins(&mut self, lane: &Lane) -> Option<bool> {
        self.meter.work(lane.weight()).await;
        match self.known(lane) {
            Some(wins) => Some(wins),
            None if Race::of(lane).lead() < 0 => Some(!self.explore(advanced(lane, 1)).await?),
            None => self.explore(lane.clone()).await,
        }
    }

    async fn explore(&mut self, lane: Lane) -> Option<bool> {
        let mut stack: Vec<Frame> = Vec::new();
        let mut next = Some(lane);
        loop {
            let mut verdict = Some(false);
            if let Some(lane) = next {
                self.meter.spend(lane.weight())?;
                self.meter.work(lane.weight()).await;
                verdict = self.known(&lane);
                if verdict.is_none() {
                    self.memo.reserve(lane.bytes() + size_of::<Frame>())?;
                    stack.push(Frame::new(lane));
                }
            } else {
                self.memo.insert(&stack.pop()?.lane.key(), None)?;
            }
            while let Some(wins) = verdict {
                if stack.is_empty() {
                    return Some(wins);
                }
                let Some(won) = stack.pop_if(|frame| frame.succeeds(wins)) else { break };
                self.memo.insert(&won.lane.key(), won.tried)?;
                verdict = Some(true);
            }
            next = stack.last_mut()?.next();
        }
    }

    fn known(&self, lane: &Lane) -> Option<bool> {
        let remembered = || Some(self.memo.get(&lane.key())?.is_some());
        ruling(lane).map(|ruling| ruling.wins).or_else(remembered)
    }

    /// The start of best play from a position just searched, up to where a rule takes over.
    pub fn line(&self, start: &Strip, length: usize) -> Vec<Move> {
        let mut strip = start.clone();
        let next = || {
            let lane = Some(strip.lane()).filter(|lane| ruling(lane).is_none())?;
            let step = strip
                .move_of(self.memo.get(&lane.key()).flatten().unwrap_or(Race::of(&lane).rear))?;
            strip.apply(step);
            Some(step)
        };
        std::iter::from_fn(next).take(length).collect()
    }
}
