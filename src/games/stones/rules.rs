use super::Strip;
use crate::search::memo::push_number;
use crate::{Error, Move, Player, Rules, refuse};

impl Strip {
    /// The nearest empty cell ahead of `from`, for a stone of the mover's.
    pub(super) fn landing(&self, from: u32) -> Option<u32> {
        let (run, empty) = (self.run_at(from), |&run: &usize| self.runs[run].owner.is_none());
        match self.to_move {
            Player::Alice => (run..self.runs.len()).find(empty).map(|run| self.first_of(run)),
            Player::Bob => (0..run).rfind(empty).map(|run| self.runs[run].last),
        }
    }

    /// The move of the mover's rearmost stone. No stone can move unless that one can.
    pub(super) fn advance(&self) -> Option<Move> {
        let own = |run: &super::Run| run.owner == Some(self.to_move);
        let from = match self.to_move {
            Player::Alice => self.first_of(self.runs.iter().position(own)?),
            Player::Bob => self.runs[self.runs.iter().rposition(own)?].last,
        };
        Some(Move { from, to: self.landing(from)? })
    }

    /// The move of the stone on `from`, or why it has none.
    pub(super) fn move_from(&self, from: u32) -> Result<Move, Error> {
        let mover = self.to_move;
        match (self.owner(from), self.landing(from.min(self.length()))) {
            (None, _) => refuse!("move.no-stone", from),
            (Some(owner), _) if owner != mover => refuse!("move.not-yours", from, owner, mover),
            (_, None) => refuse!("move.no-room", from),
            (_, Some(to)) => Ok(Move { from, to }),
        }
    }

    fn shift(&mut self, from: u32, to: u32) {
        self.set(to, self.owner(from));
        self.set(from, None);
        self.to_move = !self.to_move;
    }
}

impl Rules for Strip {
    fn to_move(&self) -> Player {
        self.to_move
    }

    fn winner(&self) -> Option<Player> {
        self.advance().is_none().then_some(self.to_move)
    }

    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        let own = (0..self.runs.len()).filter(|&run| self.runs[run].owner == Some(self.to_move));
        Box::new(own.flat_map(|run| {
            let stones = self.first_of(run)..=self.runs[run].last;
            let landing = self.landing(self.runs[run].last);
            stones.map_while(move |from| Some(Move { from, to: landing? }))
        }))
    }

    fn check(&self, mv: Move) -> Result<(), Error> {
        let legal = self.move_from(mv.from);
        if legal.is_err() && self.winner().is_some() {
            refuse!("move.game-over");
        }
        let Move { from, to } = legal?;
        if to != mv.to {
            refuse!("move.wrong-landing", from, to);
        }
        Ok(())
    }

    fn apply(&mut self, mv: Move) {
        self.shift(mv.from, mv.to);
    }

    fn revert(&mut self, mv: Move) {
        self.shift(mv.to, mv.from);
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.push(self.to_move as u8);
        for (owner, length) in self.stretches() {
            push_number(key, length << 2 | owner.map_or(2, |owner| owner as u32));
        }
    }
}
