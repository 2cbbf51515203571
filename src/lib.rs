//! Exact solvers, with reasons, for Climbing the Hill (HDU 4315) and the Stone Game (HDU 4387).
//!
//! ```
//! use hill_and_stones::{GameKind, Move, Options, Player, analyse};
//!
//! let position = GameKind::Hill.parse("1 2* 5")?;
//! let analysis = analyse(&*position, Options::default());
//! assert_eq!(analysis.winner, Player::Alice);
//! assert_eq!(analysis.winning_moves, [Move { from: 5, to: 3 }]);
//! println!("{}", analysis.reason.text);
//! # Ok::<(), hill_and_stones::Error>(())
//! ```
//!
//! [`hill`] and [`stones`] state the rules. A [`Session`] is a game with its history, and the
//! [`oracle`] is the plain search that every shortcut is tested against.

mod analysis;
pub mod figure;
mod game;
pub mod games;
#[cfg(feature = "full")]
pub mod judge;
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
