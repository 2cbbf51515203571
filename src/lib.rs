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
mod catalogue;
mod error;
pub mod figure;
mod game;
pub mod hill;
#[cfg(feature = "full")]
pub mod judge;
mod memo;
mod meter;
mod notation;
pub mod oracle;
#[cfg(feature = "full")]
pub mod puzzle;
mod random;
mod record;
mod session;
#[cfg(feature = "full")]
#[doc(hidden)]
pub mod setup;
pub mod stones;
#[doc(hidden)]
pub mod table;
#[cfg(target_arch = "wasm32")]
mod web;

pub use analysis::{Analysis, Figures, Options, Reason, analyse, analysing};
pub use catalogue::{Lang, Message, Value};
pub use error::Error;
pub use game::{Decision, Game, GameKind, Move, Player, Rules, Solver, Teacher, WinningMoves};
pub use meter::{DEFAULT_BUDGET, Meter, Task, finish};
pub use random::Random;
pub use session::Session;
