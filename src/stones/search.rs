//! Search, for the positions in which marching just loses. It keeps its own stack, as a line can be
//! as long as the strip.

use super::Strip;
use super::lane::Cell;
use super::march::ruling;
use super::race::Race;
use crate::memo::Memo;
use crate::{Meter, Move, Rules};

pub struct Search<'a> {
    meter: &'a Meter,
    /// The winning move, if any, of each position that took a search.
    memo: Memo<Option<Move>>,
}

impl Strip {
    pub(super) fn weight(&self) -> u32 {
        Meter::weight(self.runs.len())
    }

    pub(super) fn ruling(&self) -> Option<bool> {
        let lane = self.lane();
        ruling(&lane, &Race::of(&lane))
    }

    /// The move to try after `tried`: the advance, then, for a side that is level in the race, the
    /// other stones in the core.
    fn next_candidate(&self, tried: Option<Move>) -> Option<Move> {
        let Some(tried) = tried else { return self.advance() };
        let lane = self.lane();
        let race = Race::of(&lane);
        let stone = lane.first(Cell::Own, self.index_of(tried.from) + 1)?;
        self.move_of(stone).filter(|_| race.lead() == 0 && stone < race.enemy_rear)
    }

    fn key(&self) -> Vec<u8> {
        let mut key = Vec::new();
        self.write_key(&mut key);
        key
    }
}

impl<'a> Search<'a> {
    pub fn new(meter: &'a Meter) -> Search<'a> {
        Search { meter, memo: Memo::new() }
    }

    /// Whether the mover wins; `None` if the budget runs out. What the rules settle is free.
    pub async fn wins(&mut self, start: &Strip) -> Option<bool> {
        self.meter.work(start.weight()).await;
        if let Some(wins) = self.known(start) {
            return Some(wins);
        }
        let mut strip = start.clone();
        let mut path: Vec<Move> = Vec::new();
        let mut candidate = strip.next_candidate(None);
        loop {
            let mut wins = match candidate {
                Some(step) => {
                    self.meter.spend(strip.weight())?;
                    self.meter.work(strip.weight()).await;
                    strip.apply(step);
                    path.push(step);
                    let Some(wins) = self.known(&strip) else {
                        candidate = strip.next_candidate(None);
                        continue;
                    };
                    wins
                }
                None => self.memo.insert(&strip.key(), None).map(|()| false)?,
            };
            loop {
                let Some(step) = path.pop() else { return Some(wins) };
                strip.revert(step);
                if wins {
                    candidate = strip.next_candidate(Some(step));
                    break;
                }
                self.memo.insert(&strip.key(), Some(step))?;
                wins = true;
            }
        }
    }

    fn known(&self, strip: &Strip) -> Option<bool> {
        strip.ruling().or_else(|| Some(self.memo.get(&strip.key())?.is_some()))
    }

    /// The start of best play from a position just searched, as far as the search went.
    pub fn line(&self, start: &Strip, length: usize) -> Vec<Move> {
        let mut strip = start.clone();
        let next = || {
            let step = self.memo.get(&strip.key())?.or_else(|| strip.advance())?;
            strip.apply(step);
            Some(step)
        };
        std::iter::from_fn(next).take(length).collect()
    }
}
