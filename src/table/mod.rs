//! A session as someone sits at it: what is picked up, which part of the board is in sight, and
//! what the solver has worked out so far. This is the page's state, and no public interface.

mod drawing;
mod review;
mod work;

use crate::figure::{Cells, Mark, View};
use crate::search::oracle::Outcome;
use crate::{Decision, Error, Game, Message, Move, Session, Task, message, refuse};
use review::Winners;
use work::{Errand, Finding};

/// What the person has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Show {
    /// The reason's figures, on the board.
    pub reason: bool,
    pub marks: bool,
    pub arrow: bool,
    /// Who was winning after each move.
    pub history: bool,
    /// Whether the mover may pick up a piece.
    pub turn: bool,
}

/// What is known about the position on the board.
#[derive(Default)]
struct Study {
    decision: Option<Decision>,
    /// Set once the decision is final. Empty unless that took plain search.
    rated: Option<Vec<(Move, Outcome)>>,
    /// The moves in sight, and the winning moves to keep in sight.
    marks: Option<(Vec<Mark>, Vec<Move>)>,
}

pub struct Table {
    session: Session,
    view: View,
    show: Show,
    study: Study,
    /// Dropped whenever the position changes, so that a stale answer cannot land.
    job: Option<Task<'static, Finding>>,
    findings: u32,
    errand: Option<Errand>,
    winners: Winners,
    /// Why the solver made the last move, if it did.
    reply_reason: Option<Message>,
    just_moved: bool,
    chosen: Option<u32>,
    pointed: Option<u32>,
    pointed_bracket: Option<usize>,
    cursor: u32,
}

impl Table {
    /// `spare` empty cells are drawn past the end of a board that can grow.
    pub fn new(session: Session, spare: u32) -> Table {
        let mut view = View::of(session.start(), spare);
        view.focus = session.last_move().map_or(view.focus, |step| step.to);
        let first_move = session.position().moves().next();
        Table {
            cursor: first_move.map_or(view.focus, |step| step.from),
            session,
            view,
            show: Show::default(),
            study: Study::default(),
            job: None,
            findings: 0,
            errand: None,
            winners: Winners::default(),
            reply_reason: None,
            just_moved: false,
            chosen: None,
            pointed: None,
            pointed_bracket: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    fn position(&self) -> &dyn Game {
        self.session.position()
    }

    pub fn decision(&self) -> Option<&Decision> {
        self.study.decision.as_ref()
    }

    /// The solver's move, once no further thought can change it.
    pub fn best(&self) -> Option<Move> {
        self.study.rated.as_ref().and(self.decision()?.best)
    }

    pub fn reply_reason(&self) -> Option<&Message> {
        self.reply_reason.as_ref()
    }

    pub fn show(&self) -> Show {
        self.show
    }

    pub fn set_show(&mut self, show: Show) {
        if show != self.show {
            self.show = show;
            self.chosen = self.chosen.filter(|_| show.turn);
            self.forget_marks();
        }
    }

    pub fn play(&mut self, step: Move) -> Result<(), Error> {
        self.session.play(step)?;
        self.winners.forget_from(self.session.step());
        self.position_changed(true);
        Ok(())
    }

    /// Plays the solver's move, if it is ready.
    pub fn reply(&mut self) -> Option<Move> {
        let (step, decision) = (self.best()?, self.decision()?);
        let reason = self.position().reply_reason(decision, step, self.session.last_move());
        self.play(step).ok()?;
        self.reply_reason = Some(reason);
        Some(step)
    }

    /// A click on a cell: picks a piece up, puts it back, or gives the move to play.
    pub fn click(&mut self, cell: u32) -> Result<Option<Move>, Error> {
        if self.position().winner().is_some() {
            refuse!("move.game-over");
        }
        if let Some(step) = self.one_click_move(cell) {
            return Ok(Some(step));
        }
        match (self.position().destinations(cell), self.chosen) {
            (Ok(_), chosen) => self.chosen = Some(cell).filter(|_| chosen != Some(cell)),
            (Err(_), Some(from)) => return Ok(Some(Move { from, to: cell })),
            (Err(error), None) => return Err(error),
        }
        Ok(None)
    }

    fn one_click_move(&self, cell: u32) -> Option<Move> {
        self.position().move_at(cell).filter(|step| step.from == cell)
    }

    /// Picks up the piece on a cell, or with `None` puts it back.
    pub fn choose(&mut self, cell: Option<u32>) {
        self.chosen = cell.filter(|&cell| self.position().destinations(cell).is_ok());
    }

    /// A typed move: `5>2`, a destination for the piece picked up, or a cell that stands for a move.
    pub fn typed(&self, text: &str) -> Result<Move, Error> {
        let Some(cell) = crate::words::notation::number(text.trim()) else {
            let cells: Vec<&str> = crate::words::notation::words(text).collect();
            return if cells.len() == 2 {
                cells.join(">").parse().or_else(|_| text.parse())
            } else {
                text.parse()
            };
        };
        match (self.chosen, self.position().move_at(cell)) {
            (Some(from), _) => Ok(Move { from, to: cell }),
            (None, Some(step)) => Ok(step),
            (None, None) => Err(self
                .position()
                .destinations(cell)
                .err()
                .unwrap_or_else(|| message!("move.where", cell).into())),
        }
    }

    /// The pointer or the keyboard is on this cell or this bracket.
    pub fn point(&mut self, cell: Option<u32>, bracket: Option<usize>) {
        (self.pointed, self.pointed_bracket) = (cell, bracket);
    }

    pub fn set_cursor(&mut self, cell: u32) {
        self.cursor = cell;
    }

    /// Brings a cell to the middle of the window, and unfolds `reach` cells on each side.
    pub fn look_at(&mut self, cell: u32, reach: u32) {
        const MOST_OPEN: usize = 8;
        self.view.focus = cell;
        self.cursor = cell;
        self.view.open.insert(0, Cells::around(cell, reach));
        self.view.open.truncate(MOST_OPEN);
        self.forget_marks();
    }

    /// Opens the fold that starts at `first`, or the start of a very long one.
    pub fn unfold(&mut self, first: u32) {
        let figure = self.figure();
        let reach = figure.slots[figure.slot_of(first)].cells.count().min(View::OPENING) / 2;
        self.look_at(first + reach, reach);
        self.cursor = first;
    }

    fn forget_marks(&mut self) {
        self.study.marks = None;
        if self.study.rated.is_some() {
            self.job = None;
        }
    }

    fn position_changed(&mut self, just_moved: bool) {
        (self.study, self.job) = (Study::default(), None);
        (self.reply_reason, self.chosen, self.pointed) = (None, None, None);
        self.just_moved = just_moved;
        self.view.open.clear();
        self.view.focus =
            self.session.last_move().map_or_else(|| self.position().focus(), |step| step.to);
    }
}
