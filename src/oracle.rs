//! Plain search over the rules alone, for any game. It knows no theory.

use crate::memo::{MAX_BYTES, Memo};
use crate::{Meter, Move, Player, Rules};

/// How a game ends when the winner hurries and the loser stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Player,
    pub moves: u32,
}

impl Outcome {
    /// Larger is better for `player`.
    pub fn merit(self, player: Player) -> i64 {
        let haste = i64::from(u32::MAX - self.moves);
        if self.winner == player { haste } else { -haste }
    }
}

/// Remembers every position that it has solved, so keep one for each game.
pub struct Oracle {
    memo: Memo<Outcome>,
    key: Vec<u8>,
}

struct Frame {
    moves: Vec<Move>,
    best: Option<Outcome>,
}

impl Default for Oracle {
    fn default() -> Oracle {
        Oracle::with_memory(MAX_BYTES)
    }
}

impl Oracle {
    pub fn with_memory(bytes: usize) -> Oracle {
        Oracle { memo: Memo::new(bytes), key: Vec::new() }
    }

    /// `None` if the budget or the memory runs out. Either way `position` ends as it began.
    pub async fn solve(&mut self, position: &mut dyn Rules, meter: &Meter) -> Option<Outcome> {
        let mut stack = Vec::new();
        let outcome = self.descend(position, &mut stack, meter).await;
        for step in stack.iter().rev().filter_map(|frame| frame.moves.last()) {
            position.revert(*step);
        }
        outcome
    }

    /// The last move of each frame is the one that has been applied.
    async fn descend(
        &mut self,
        position: &mut dyn Rules,
        stack: &mut Vec<Frame>,
        meter: &Meter,
    ) -> Option<Outcome> {
        loop {
            let finished = position.winner().map(|winner| Outcome { winner, moves: 0 });
            self.read_key(position);
            let mut solved = finished.or_else(|| self.memo.get(&self.key));
            let weight = Meter::weight(self.key.len());
            meter.spend(weight)?;
            meter.work(weight).await;
            if solved.is_none() {
                let most = meter.left() as usize;
                let moves: Vec<Move> = position.moves().take(most.saturating_add(1)).collect();
                (moves.len() <= most).then_some(())?;
                stack.push(Frame { moves, best: None });
            }
            while let Some(reply) = solved.take() {
                let Some(frame) = stack.last_mut() else { return Some(reply) };
                position.revert(frame.moves.pop()?);
                let outcome = Outcome { moves: reply.moves + 1, ..reply };
                let merit = |outcome: &Outcome| outcome.merit(position.to_move());
                frame.best = frame.best.into_iter().chain([outcome]).max_by_key(merit);
                if frame.moves.is_empty() {
                    solved = stack.pop()?.best;
                    self.read_key(position);
                    self.memo.insert(&self.key, solved?)?;
                }
            }
            position.apply(*stack.last()?.moves.last()?);
        }
    }

    /// Every legal move, with the outcome of the position that it leaves.
    pub async fn rate_moves(
        &mut self,
        position: &mut dyn Rules,
        meter: &Meter,
    ) -> Option<Vec<(Move, Outcome)>> {
        let moves: Vec<Move> = position.moves().collect();
        let mut rated = Vec::new();
        for step in moves {
            position.apply(step);
            let outcome = self.solve(position, meter).await;
            position.revert(step);
            rated.push((step, outcome?));
        }
        Some(rated)
    }

    fn read_key(&mut self, position: &dyn Rules) {
        self.key.clear();
        position.write_key(&mut self.key);
    }
}

/// In how many ways pieces that keep their order can stand, if each may go forward by at most its
/// room. The rooms come front piece first and never shrink. Stops early once above `cap`.
pub(crate) fn arrangements(rooms: impl Iterator<Item = u32>, cap: u64) -> u64 {
    // ways[r]: arrangements so far in which the latest piece has r cells left to go.
    let mut ways: Vec<u64> = vec![1];
    let mut total = 1;
    for room in rooms.filter(|&room| room > 0) {
        if u64::from(room) > cap {
            return u64::MAX;
        }
        ways.resize(room as usize + 1, 0);
        let mut sum = 0;
        total = 0;
        for count in &mut ways {
            sum += *count;
            *count = sum;
            total += sum;
        }
        if total > cap {
            return u64::MAX;
        }
    }
    total
}
