use crate::games::stages::{Stage, stages};

pub const STAGES: &[Stage] = stages! { "stones";
    "stuck": "W..B", Start, "stuck";
    "rearmost": "WW..BB", Start, "advance";
    "count": "WW.W..B.BB", Start, "needs";
    "wait": ".W.BW.", Start, "wait";
    "harass": ".WWBB..", Start, "harass";
    "middle": "WWW.BBB", Start, "one-gap";
    "jump": "W...B", Decide, "jump";
    "parity": "W......B", Decide, "parity";
    "spare": "..WW.BB..", Start, "wait";
    "mirror": ".BW.BW.", Decide, "wait";
    "march": "WW...BB", Start, "final";
    "duel": "WWW...BBB", Decide, "final";
};
