//! The climbers and their king.

use crate::figure::ink::*;
use crate::figure::markup::Node;

const COAT: Paint = "var(--person,#2f6db3)";
const ROBE: Paint = "var(--king,#d7302b)";
const SKINS: [Paint; 3] = ["#ffd9b3", "#c98d5e", "#f0b98a"];
const HEAD: &str = "M-9-5a9 8.500 0 1 0 0-.1z";
const BOOTS: &str = "M-7 15h5v4h-7zM7 15H2v4h7z";
const FACE: &str = "M-4-5v1.500h.6V-5zM4-5v1.500h-.6V-5z";
const CROWN: &str = "M-8-10l-3-12 6 5 5-8 5 8 6-5-3 12z";

/// Somebody whose feet are at a point. `number` tells one face from the next.
pub fn person(king: bool, number: usize, feet: Point, size: i32, plain: bool) -> Node {
    let skin = SKINS[number % SKINS.len()];
    let parts: &Art = match (king, plain) {
        (false, true) => &[(COAT, "M-12 19q0-15 12-15t12 15zM-8-7a8 8 0 1 0 0-.1z")],
        (true, true) => &[(ROBE, "M-14 19q0-15 14-15t14 15zM-8-5a8 8 0 1 0 0-.1z"), (GOLD, CROWN)],
        (false, false) => &[
            ("#c98a3c", "M5 0h6q3 0 3 3v8q0 2-3 2H5z"),
            ("#5a3d24", BOOTS),
            (COAT, "M-10 16q-3-15 10-15t10 15z"),
            (skin, HEAD),
            ("#fff", "M-3-17a3 3 0 1 0 0-.1z"),
            (COAT, "M-10-8q1-8 10-8t10 8z"),
            (OUTLINE, FACE),
            (NONE, "M-2-.5q2 1.500 4 0M0 7v8"),
        ],
        (true, false) => &[
            (ROBE, "M-15 19q0-19 15-19t15 19z"),
            ("#fff", "M-3 5h6l1 14h-8z"),
            (SKINS[0], HEAD),
            ("#fff", "M-9-3q4 3 9 1 5 2 9-1Q9 6 0 10-9 6-9-3z"),
            (OUTLINE, "M-4-7v1.500h.6V-7zM4-7v1.500h-.6V-7z"),
            (NONE, "M-2 1.500q2 1.500 4 0"),
            (GOLD, CROWN),
        ],
    };
    let size = if king { size * 11 / 10 } else { size };
    let middle = feet.by(0, -size * 19 / 40);
    let body = art(parts, middle, size).with("stroke", OUTLINE).with("stroke-width", "1.2");
    let mut group = Node::bare("g");
    if king && !plain {
        group = group.child(circle(middle.by(0, -size / 12), size * 3 / 5, "#fe79"));
    }
    group.child(body)
}
