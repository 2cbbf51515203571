use crate::games::stages::{Stage, stages};

pub const STAGES: &[Stage] = stages! { "coins";
    "close": "2 5", Start, "pair";
    "equal": "1 3 6 10", Start, "follow";
    "alone": "4 6 8", Start, "lone";
    "first": "2 5 7 10", Decide, "follow";
};
