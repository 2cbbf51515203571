//! A game with its history: a start, a line of moves, and a place in that line.

use crate::notation::words;
use crate::{Error, Game, Move, Player, refuse};
use std::rc::Rc;

pub struct Session {
    start: Box<dyn Game>,
    position: Box<dyn Game>,
    /// Shared, so that a task can read millions of moves without stopping to copy them.
    line: Rc<Vec<Move>>,
    step: usize,
    /// The number on the piece in each cell, in games that number them.
    numbers: Vec<u32>,
}

impl Session {
    pub fn new(start: Box<dyn Game>) -> Session {
        Session {
            position: start.boxed(),
            numbers: start.numbers(),
            start,
            line: Rc::default(),
            step: 0,
        }
    }

    /// A session that has played `moves`, written as in `5>4 3>2`.
    pub fn with_moves(start: Box<dyn Game>, moves: &str) -> Result<Session, Error> {
        let mut session = Session::new(start);
        for word in words(moves) {
            if let Err(error) = word.parse().and_then(|step| session.play(step)) {
                refuse!("move.in-line", number = session.step + 1, cause = error.into_message());
            }
        }
        Ok(session)
    }

    pub fn start(&self) -> &dyn Game {
        &*self.start
    }

    pub fn position(&self) -> &dyn Game {
        &*self.position
    }

    /// All moves, with those that were undone and can be redone.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub(crate) fn shared_line(&self) -> Rc<Vec<Move>> {
        self.line.clone()
    }

    /// How many moves of the line are on the board.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_move(&self) -> Option<Move> {
        self.line[..self.step].last().copied()
    }

    /// Who is to move after `step` moves.
    pub fn mover_at(&self, step: usize) -> Player {
        self.start.to_move().when(step.is_multiple_of(2))
    }

    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// Plays a move in place of any that were undone.
    pub fn play(&mut self, step: Move) -> Result<(), Error> {
        self.position.check(step)?;
        let line = Rc::make_mut(&mut self.line);
        line.truncate(self.step);
        line.push(step);
        self.redo();
        Ok(())
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.last_move() {
            self.position.revert(step);
            self.carry_number(step);
            self.step -= 1;
        }
    }

    pub fn redo(&mut self) {
        if let Some(&step) = self.line.get(self.step) {
            self.position.apply(step);
            self.carry_number(step);
            self.step += 1;
        }
    }

    /// Undoes or redoes moves until `step` of them, or all, are on the board.
    pub fn go_to(&mut self, step: usize) {
        while self.step > step {
            self.undo();
        }
        while self.step < step.min(self.line.len()) {
            self.redo();
        }
    }

    fn carry_number(&mut self, step: Move) {
        if !self.numbers.is_empty() {
            self.numbers.swap(step.from as usize, step.to as usize);
        }
    }
}

impl Clone for Session {
    fn clone(&self) -> Session {
        Session {
            start: self.start.boxed(),
            position: self.position.boxed(),
            line: self.line.clone(),
            step: self.step,
            numbers: self.numbers.clone(),
        }
    }
}
