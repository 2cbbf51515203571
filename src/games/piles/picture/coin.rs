use crate::figure::ink::*;
use crate::figure::markup::Node;

/// A gold or a silver coin. The silver one has a square hole, so that colour is not all.
#[inline(never)]
pub fn coin(middle: Point, size: i32, gold: bool) -> Node {
    let ([edge, rim, face], stamp) = match gold {
        true => (["#7a4a00", GOLD, "#f5ab0c"], NONE),
        false => (["#454d59", "#e8ecf2", "#bcc5d1"], "#454d59"),
    };
    let parts = [
        (edge, "M-20 0a20 20 0 1 0 0-.1"),
        (rim, "M-18-.5a18 18 0 1 0 0-.1"),
        (face, "M-13-.5a13 13 0 1 0 0-.1"),
        ("#fff8", "M-16 0A16 16 0 0 1 0-16 24 24 0 0 0-16 0"),
        (stamp, "M-4-4.500h8v8h-8z"),
    ];
    art(&parts, middle, size)
}
