use super::Nim;
use crate::games::{Take, heaps};
use crate::{Decision, Figures, Message, Rules, Teacher, message};

impl Nim {
    fn figures(&self) -> heaps::Figures {
        heaps::Figures::of(self.0.sizes.clone())
    }

    fn repair(&self, Take { pile, count }: Take) -> Message {
        message!("nim.repair", pile, count, wanted = self.0.sizes[pile as usize - 1] - count)
    }
}

impl Teacher<Take> for Nim {
    fn reason(&self, decision: &Decision<Take>) -> (&'static str, Vec<Message>, Figures) {
        let (mover, figures) = (self.to_move(), self.figures());
        let outcome = match decision.best {
            None => return ("over", vec![message!("nim.over", winner = !mover)], Figures::None {}),
            Some(take) if figures.xor != 0 => {
                message!("heaps.won", mover, repair = self.repair(take))
            }
            Some(_) => message!("heaps.lost", mover, other = !mover),
        };
        ("nim", vec![figures.sum(), outcome], Figures::Heaps(figures))
    }

    fn gist(&self, _: &Decision<Take>) -> Message {
        self.figures().gist(self.to_move())
    }

    fn reply_reason(&self, _: &Decision<Take>, mv: Take, _: Option<Take>) -> Message {
        match (self.to_move(), self.xor()) {
            (mover, 0) => message!("heaps.reply.stall", mover),
            (mover, xor) => message!("heaps.reply.repair", mover, xor, repair = self.repair(mv)),
        }
    }

    fn pointer(&self, mv: Take) -> Message {
        message!("nim.pointer", size = self.0.sizes[mv.pile as usize - 1], xor = self.xor())
    }

    fn preview(&self, mv: Take) -> Message {
        let mut next = self.clone();
        next.apply(mv);
        message!("nim.preview", pile = mv.pile, count = mv.count, sum = next.figures().sum())
    }
}
