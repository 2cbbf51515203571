//! A game as people play it.

mod record;
mod session;

pub use session::Session;
