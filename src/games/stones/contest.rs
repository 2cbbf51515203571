use crate::judge::Contest;
use crate::key;

pub const CONTEST: Contest =
    Contest { problem: "HDU 4387", format: key!("judge.input.stones"), sample: "3 1\n4 1\n" };
