//! The trait that every game implements, and the words that all games share.

use crate::figure::Picture;
use crate::notation::{excerpt, narrow, number};
use crate::{Error, Figures, Message, Meter, Task, Value, hill, message, refuse, stones};
use serde::Serialize;
use std::{fmt, ops::Not, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Player {
    Alice,
    Bob,
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Player::Alice => "Alice",
            Player::Bob => "Bob",
        }
    }

    /// This player if `condition` holds, else the other.
    pub fn when(self, condition: bool) -> Player {
        if condition { self } else { !self }
    }
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        match self {
            Player::Alice => Player::Bob,
            Player::Bob => Player::Alice,
        }
    }
}

impl From<Player> for Value {
    fn from(player: Player) -> Value {
        Value::Text(player.name().to_owned())
    }
}

/// A piece going from one cell to another, written `5>2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Move {
    pub from: u32,
    pub to: u32,
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}>{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move, Error> {
        let cell = |word: &str| number(word.trim());
        // Links write a hyphen, which needs no escape.
        let cells = text.split_once(|character| matches!(narrow(character), '>' | '-'));
        match cells.map(|(from, to)| (cell(from), cell(to))) {
            Some((Some(from), Some(to))) => Ok(Move { from, to }),
            _ => refuse!("notation.move", word = excerpt(text)),
        }
    }
}

/// A position of some game. Holding one proves it legal, and it prints in its normal spelling.
pub trait Game: Rules + Solver + Teacher + Picture + fmt::Display {
    fn kind(&self) -> GameKind;

    fn boxed(&self) -> Box<dyn Game>;

    /// The position after a legal move.
    fn after(&self, step: Move) -> Box<dyn Game> {
        let mut next = self.boxed();
        next.apply(step);
        next
    }
}

/// The rules alone: all that the oracle may know.
pub trait Rules {
    fn to_move(&self) -> Player;

    /// Who has won, once the game is over.
    fn winner(&self) -> Option<Player>;

    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;

    /// Says why a move is illegal, if it is.
    fn check(&self, step: Move) -> Result<(), Error>;

    /// Makes a move, which must be legal.
    fn apply(&mut self, step: Move);

    /// Takes back the last move applied.
    fn revert(&mut self, step: Move);

    /// Appends a few bytes that tell this position from every other of its game.
    fn write_key(&self, key: &mut Vec<u8>);

    fn play(&mut self, step: Move) -> Result<(), Error> {
        self.check(step)?;
        self.apply(step);
        Ok(())
    }
}

/// The game's own theory.
pub trait Solver {
    /// Who wins with best play.
    fn verdict(&self) -> Player;

    /// One verdict and one move.
    fn decide(&self) -> Decision;

    fn winning_moves<'a>(&'a self, limit: usize, meter: &'a Meter) -> Task<'a, WinningMoves>;

    /// An upper bound on what plain search from here would spend, or anything above `cap`. Only a
    /// game whose decisions can lack a length needs that search.
    fn search_cost(&self, _cap: u64) -> u64 {
        u64::MAX
    }

    /// The next move of a routine stretch that a player may skip.
    fn routine_move(&self) -> Option<Move> {
        None
    }
}

/// The theory in words.
pub trait Teacher {
    /// Why the decision holds, one thought a message, and the figures behind it. Only the last
    /// thought may name the winning move, so that an exercise can hold it back.
    fn reason(&self, decision: &Decision) -> (&'static str, Vec<Message>, Figures);

    /// One line on the decision's move, as an answer to `previous`.
    fn reply_reason(&self, decision: &Decision, step: Move, previous: Option<Move>) -> Message;

    /// Where to look for the winning move `step`, without naming it.
    fn pointer(&self, step: Move) -> Message;

    /// The figures that a legal move would leave.
    fn preview(&self, step: Move) -> Message;
}

/// What a solver makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub winner: Player,
    /// `None` once the game is over.
    pub best: Option<Move>,
    /// `None` where not known exactly.
    pub moves_to_end: Option<u64>,
}

impl Decision {
    pub(crate) fn finished(winner: Player) -> Decision {
        Decision { winner, best: None, moves_to_end: Some(0) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMoves {
    pub moves: Vec<Move>,
    /// Whether no other move wins.
    pub complete: bool,
}

/// The games, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Hill,
    Stones,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        match self {
            GameKind::Hill => "hill",
            GameKind::Stones => "stones",
        }
    }

    pub fn parse(self, text: &str) -> Result<Box<dyn Game>, Error> {
        Ok(match self {
            GameKind::Hill => Box::new(text.parse::<hill::Hill>()?),
            GameKind::Stones => Box::new(text.parse::<stones::Strip>()?),
        })
    }

    /// A small start that Alice can win.
    pub fn default_start(self) -> &'static str {
        match self {
            GameKind::Hill => "2 4 6* 9",
            GameKind::Stones => "WW...BB",
        }
    }

    pub fn title(self) -> Message {
        match self {
            GameKind::Hill => message!("hill.title"),
            GameKind::Stones => message!("stones.title"),
        }
    }

    pub fn rules(self) -> Message {
        match self {
            GameKind::Hill => message!("hill.rules"),
            GameKind::Stones => message!("stones.rules"),
        }
    }
}

impl FromStr for GameKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<GameKind, Error> {
        match name {
            "hill" => Ok(GameKind::Hill),
            "stones" => Ok(GameKind::Stones),
            _ => refuse!("option.game", word = excerpt(name)),
        }
    }
}
