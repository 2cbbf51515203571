use crate::games::stages::{Stage, stages};

pub const STAGES: &[Stage] = stages! { "hill";
    "king": "3 5*", Start, "pair";
    "close": "2 7*", Start, "pair";
    "leave": "3 4 5*", Start, "bottom";
    "pairs": "1 2 4 8*", Start, "grow";
    "equal": "2 4 6 10*", Start, "grow";
    "between": "2 4 8 12*", Start, "gaps";
    "alone": "4 6 9*", Start, "bottom";
    "first": "2 5 7 10*", Decide, "king";
    "three": "1 3 4* 7 8 13", Start, "balance";
    "xor": "3 5 7* 8 14", Decide, "recipe";
    "second": "5 7* 10", Start, "second";
    "summit": "4 5* 7 8 11", Decide, "second";
};
