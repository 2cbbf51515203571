//! Exact solvers, with reasons, for Climbing the Hill (HDU 4315), the Stone Game (HDU 4387) and the
//! hill's relatives: Nim, staircase Nim and the coin strip.
//!
//! ```
//! use hill_and_stones::games::GameId;
//! use hill_and_stones::{Options, Player};
//!
//! let hill: GameId = "hill".parse()?;
//! let mut position = hill.parse("1 2* 5")?;
//! let analysis = position.analyse(Options::default());
//! assert_eq!(analysis.winner, Player::Alice);
//! println!("{}", analysis.reason.text);
//!
//! position.play(analysis.winning_moves[0])?;
//! assert_eq!(position.to_string(), "1 2* 3 Bob");
//! # Ok::<(), hill_and_stones::Error>(())
//! ```
//!
//! | To | Start from |
//! |---|---|
//! | Play, solve or draw a position of any game, or make puzzles | [`games::GameId`] |
//! | Answer a contest's input | [`judge::Judge`] |
//! | Build a position from numbers, and read its rules | [`hill`], [`stones`] |
//! | Check a solver against plain search | [`oracle`] |
//!
//! [`GameKind`], [`Game`], [`Session`] and [`figure`] know only the hill and the stones.
//!
//! The default feature `cli` builds the `hill-and-stones` command. A library needs only `full`,
//! which adds the judges, puzzles and figures to the solvers.

mod analysis;
pub mod figure;
mod game;
pub mod games;
#[cfg(feature = "full")]
pub mod judge;
mod memory;
mod moves;
#[doc(hidden)]
pub mod play;
mod random;
mod released;
mod search;
#[cfg(target_arch = "wasm32")]
mod web;
mod words;

pub use analysis::{Analysis, Options, Reason};
pub use game::{Decision, Player, Rules, Solver, Teacher, WinningMoves};
pub use games::{Figures, hill, stones};
pub use moves::Move;
pub use random::Random;
#[cfg(feature = "full")]
pub use released::puzzle;
pub use released::{Game, GameKind, Session, analyse, analysing};
pub use search::meter::{DEFAULT_BUDGET, Meter, Task, finish};
pub use search::oracle;
#[doc(hidden)]
pub use words::catalogue::has_message;
pub use words::catalogue::{Lang, Message, Value};
pub use words::error::Error;
