//! Plain search, its budget and its memory.

pub mod memo;
pub mod meter;
pub mod oracle;
