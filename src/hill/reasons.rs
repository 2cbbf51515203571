use super::Hill;
use super::solver::Heap;
use crate::{Decision, Message, Move, Rules, Teacher, message};
use serde::Serialize;

/// The figures behind a hill's verdict.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// From the top. People are paired from the bottom, so an odd one out is the top person.
    pub heaps: Vec<u32>,
    pub xor: u32,
    /// The value of the xor's highest bit, which a winning move repairs; 0 if there is none.
    pub bit: u32,
}

/// More heaps than this are counted, not listed.
const LISTED_HEAPS: usize = 8;

pub(super) fn highest_bit(number: u32) -> u32 {
    number.checked_ilog2().map_or(0, |place| 1 << place)
}

impl Hill {
    fn heap_of(&self, cell: u32) -> Heap {
        let index = self.rank(cell);
        self.heaps().find(|heap| heap.lower >= index).unwrap_or(Heap { lower: index, size: 0 })
    }

    fn sum(&self) -> Message {
        let (count, xor) = (self.heaps().count(), self.xor());
        if count > LISTED_HEAPS {
            return message!("hill.sum.many", count, xor);
        }
        let sizes: Vec<String> = self.heaps().map(|heap| heap.size.to_string()).collect();
        match count {
            1 => message!("hill.sum.one", xor),
            _ => message!("hill.sum.few", sum = sizes.join(" xor "), xor),
        }
    }

    /// What a winning move does to its heap.
    fn repair(&self, Move { from, to }: Move) -> Message {
        let size = self.heap_of(from).size;
        let wanted = size ^ self.xor();
        match (self.is_lower(self.rank(from)), to) {
            (true, _) => message!("hill.repair.shrink", from, to, size, wanted),
            (false, 0) => message!("hill.repair.leave", from, wanted),
            (false, _) => message!("hill.repair.widen", from, to, size, wanted),
        }
    }
}

impl Teacher for Hill {
    fn reason(&self, decision: &Decision) -> (&'static str, Vec<Message>, crate::Figures) {
        let (mover, other) = (self.to_move, !self.to_move);
        if let Some(winner) = self.winner() {
            return ("over", vec![message!("hill.over", winner)], crate::Figures::None {});
        }
        if self.king == 0 {
            let thoughts = vec![message!("hill.king-first", mover)];
            return ("king-first", thoughts, crate::Figures::None {});
        }
        let heaps: Vec<u32> = self.heaps().map(|heap| heap.size).collect();
        let mut thoughts = vec![message!("hill.pairs")];
        if self.is_lower(0) {
            let (cell, size) = (self.cells[0], heaps[0]);
            thoughts.push(match self.king {
                1 => message!("hill.lone.king-second", cell, size),
                _ => message!("hill.lone.plain", size),
            });
        }
        thoughts.push(self.sum());
        let xor = self.xor();
        let outcome = match decision.best {
            Some(step) if xor != 0 => message!("hill.won", mover, repair = self.repair(step)),
            _ => message!("hill.lost", mover, other),
        };
        let length = decision.moves_to_end.map(|moves| message!("hill.length", moves));
        thoughts.extend(Message::joined([outcome].into_iter().chain(length)));
        ("nim", thoughts, crate::Figures::Hill(Figures { heaps, xor, bit: highest_bit(xor) }))
    }

    fn reply_reason(&self, _: &Decision, step: Move, previous: Option<Move>) -> Message {
        let (mover, other) = (self.to_move, !self.to_move);
        let (index, distance) = (self.rank(step.from), step.from - step.to);
        let follows = |last: Move| {
            index > 0 && self.cells[index - 1] == last.to && last.from - last.to == distance
        };
        if self.king == 0 {
            message!("hill.reply.king", mover)
        } else if self.xor() == 0 {
            message!("hill.reply.stall", mover)
        } else if self.is_lower(index) && previous.is_some_and(follows) {
            message!("hill.reply.follow", mover, other, distance)
        } else {
            message!("hill.reply.repair", mover, xor = self.xor(), repair = self.repair(step))
        }
    }

    fn pointer(&self, step: Move) -> Message {
        if self.king == 0 {
            return message!("hill.pointer.king");
        }
        let Heap { lower, size } = self.heap_of(step.from);
        let (cell, xor) = (self.cells[lower], self.xor());
        message!("hill.pointer.heap", cell, size, xor)
    }

    fn preview(&self, step: Move) -> Message {
        let mut next = self.clone();
        next.apply(step);
        let Move { from, to } = step;
        match (next.winner(), next.king) {
            (Some(_), _) => message!("hill.preview.win", from, to),
            (None, 0) => message!("hill.preview.king-first", from, to),
            (None, _) => message!("hill.preview.sum", from, to, sum = next.sum()),
        }
    }
}
