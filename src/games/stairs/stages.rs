use crate::games::stages::{Stage, stages};

pub const STAGES: &[Stage] = stages! { "stairs";
    "clear": "2 1", Start, "even";
    "odd": "1 2 3", Start, "odd";
    "first": "2 4 2", Decide, "odd";
    "three": "1 1 2 1 4", Decide, "odd";
};
