//! Wording, refusals, and what all notations share.

pub mod catalogue;
pub mod error;
pub mod notation;
