//! The climbers and their king.

use crate::figure::ink::*;
use crate::figure::markup::Node;

const COAT: Paint = "var(--person,#2f6db3)";
const ROBE: Paint = "var(--king,#d7302b)";
const SKINS: [Paint; 3] = ["#ffd9b3", "#c98d5e", "#f0b98a"];
/// None is red, which is the king's.
const WOOLS: [Paint; 4] = ["#fff", "#7fe0c8", "#d5b8ff", "#bfe3ff"];
const CROWN: &str = "M-8-10l-3-11 6 5 5-7 5 7 6-5-3 11z";
const HALO: &Art = &[
    (
        "var(--scene-halo,#fe8c)",
        "M0-26l4 7 7-4 1 8 8-1-2 8 7 3-6 5 5 7-8 1 1 8H-17l1-8-8-1 5-7-6-5 7-3-2-8 8 1 1-8 7 4z",
    ),
    ("#fff6", "M-17-2a17 17 0 1 0 0-.1"),
];

/// Somebody whose feet are at a point. `number` tells one face from the next.
pub fn person(king: bool, number: usize, feet: Point, size: i32, plain: bool) -> Node {
    let (skin, wool) = (SKINS[number % SKINS.len()], WOOLS[number % WOOLS.len()]);
    let parts: &Art = match (king, plain) {
        (false, true) => &[(COAT, "M-12 19q0-15 12-15t12 15zM-8-7a8 8 0 1 0 0-.1z")],
        (true, true) => &[(ROBE, "M-14 19q0-15 14-15t14 15zM-8-5a8 8 0 1 0 0-.1z"), (GOLD, CROWN)],
        (false, false) => &[
            ("#8a5a2e", "M-7 15h5v4h-7zM7 15H2v4h7zM14-2h1.5v21H14z"),
            (COAT, "M-9 16q-1-4 0-6l-3 2q-1-11 12-11 8 0 14 5v4L9 8q1 4 0 8z"),
            (wool, "M-8 2h16v3l-2 1v6H2V7q-6 0-10-2zM-3-17a3 3 0 1 0 0-.1z"),
            (skin, "M-9-5a9 8.5 0 1 0 0-.1zM12.5 8a2.2 2.2 0 1 0 0-.1z"),
            (COAT, "M-10-8q1-8 10-8t10 8z"),
            (OUTLINE, "M-4-5v1.3h.5V-5zM4-5v1.3h-.5V-5zM-2-.5q2 1.5 4 0-2 1.5-4 0"),
        ],
        (true, false) => &[
            (ROBE, "M-15 18q0-18 15-18t15 18z"),
            ("#fff", "M-15 15q15 2 30 0l1 4h-32z"),
            (SKINS[0], "M-9-5a9 8.5 0 1 0 0-.1z"),
            ("#fff", "M-9-3q4 2 9 0 5 2 9 0Q9 5 0 9-9 5-9-3z"),
            (OUTLINE, "M-4-7v1.3h.5V-7zM4-7v1.3h-.5V-7zM-2 1q2 1.5 4 0-2 1.5-4 0"),
            (GOLD, CROWN),
        ],
    };
    let size = if king { size * 9 / 8 } else { size };
    let middle = feet.by(0, -size * 19 / 40);
    let body = art(parts, middle, size).with("stroke", OUTLINE).with("stroke-width", "1.1");
    let mut group = Node::bare("g");
    if king && !plain {
        group = group.child(art(HALO, middle, size));
    }
    group.child(body)
}
