//! The country that every board stands in. Flat shapes only: a gradient would need an id.

use super::drawing::Drawing;
use super::ink::*;
use super::markup::Node;

const CLOUD: &Art = &[(
    "var(--scene-cloud,#fff)",
    "M-15 6a5 5 0 0 1 0-10 7 7 0 0 1 12-3 6 6 0 0 1 10 3h8a5 5 0 0 1 0 10z",
)];
const SUN: &Art = &[
    ("var(--scene-glow,#e9f3e6)", "M-20 0a20 20 0 1 0 0-.1"),
    ("var(--scene-sun,#ffe9a0)", "M-14 0a14 14 0 1 0 0-.1"),
    ("var(--scene-crater,none)", "M-8-3a3 3 0 1 0 0-.1M1 5a4 4 0 1 0 0-.1M3-6a2 2 0 1 0 0-.1"),
];
const MOUNTAINS: &Art = &[
    ("var(--scene-far,#b4cfe3)", "M-30 20-9-12l6 8L5-20l25 40z"),
    ("var(--scene-snow,#f4f9fd)", "M5-20l5 8-3-1-2 3-2-3-2 1zM-9-12l3 4-3-1-3 2z"),
];
const TREE: &Art = &[
    ("var(--scene-trunk,#7a5535)", "M-2 12h4v8h-4z"),
    ("var(--scene-tree,#3f8a57)", "M0-20 8-7H5l7 11H8l7 11h-30l7-11h-4l7-11h-3z"),
    ("#0002", "M0-20 8-7H5l7 11H8l7 11H0z"),
];
const FLOWERS: &Art = &[
    ("var(--scene-tree,#3f8a57)", "M-6 20l-3-9 5 6 2-10 2 10 5-7-2 10z"),
    ("var(--scene-flower,#fffbe8)", "M8 14a2.500 2.500 0 1 0 0-.1M-17 17a2 2 0 1 0 0-.1"),
];

/// The same scatter every time, as a share of `range`.
fn scattered(index: i32, step: i32, range: i32) -> i32 {
    (index * step + 170) % 1000 * range / 1000
}

pub fn cloud(middle: Point, size: i32) -> Node {
    art(CLOUD, middle, size)
}

impl Drawing {
    /// Sky over the whole drawing, with far mountains that stand on `horizon`.
    pub fn sky(&mut self, horizon: i32) {
        let (width, height) = (self.width, self.height);
        let size = (horizon / 2).min(width / 3);
        let mut stars = String::new();
        for index in 0..width / 16 {
            stars += &filled(
                "M_ _h0",
                &[scattered(index, 618, width), scattered(index * index, 137, horizon * 3 / 4)],
            );
        }
        let haze = filled(
            "M0 _Q_ _ _ _V_H0z",
            &[horizon / 2, width / 2, horizon / 4, width, horizon / 2, height],
        );
        self.behind.extend([
            rectangle(self.whole(), 0, "var(--scene-sky,#c3e3f7)"),
            shape(&haze, "var(--scene-haze,#d6ecf8)"),
            line(&stars, "var(--scene-star,none)", 2),
            art(SUN, at(width * 5 / 6, size * 3 / 7), size / 2),
            cloud(at(width / 7, size * 2 / 5), size / 2),
            cloud(at(width * 3 / 4, size * 3 / 5), size * 2 / 5),
            art(MOUNTAINS, at(width / 9, horizon - size * 3 / 4), size * 3 / 2),
            art(MOUNTAINS, at(width * 9 / 10, horizon - size * 3 / 5), size * 6 / 5),
        ]);
    }

    /// Trees and flowers, wherever the rectangle that one would take is `free`.
    pub fn plant(&mut self, size: i32, free: &dyn Fn(Rect) -> bool) {
        let mut taken: Vec<Rect> = Vec::new();
        for index in 0..40 {
            let middle = at(scattered(index, 755, self.width), scattered(index, 570, self.height));
            let size = size * (6 + index % 5) / 8;
            let area = middle.spread(size, size);
            if taken.len() < 12 && free(area) && !taken.iter().any(|other| other.meets(area)) {
                self.behind.push(art(if index % 3 == 0 { FLOWERS } else { TREE }, middle, size));
                taken.push(area);
            }
        }
    }

    /// Level country, with room for a board below `top` and above `bottom`.
    pub fn meadow(&mut self, top: i32, bottom: i32) {
        let (width, height) = (self.width, self.height);
        let (horizon, swell) = (if top < 48 { 0 } else { top * 7 / 8 }, top / 6);
        if horizon > 0 {
            self.sky(horizon + swell);
        }
        let rise = if horizon > 0 { swell } else { 0 };
        let land = filled(
            "M0 _q_ _ _ 0t_ 0V_H0z",
            &[horizon, width / 4, -rise, width / 2, width / 2 + 1, height],
        );
        self.behind.push(shape(&land, "var(--scene-meadow,#d5e8bd)"));
        self.plant(((height - bottom) / 2).clamp(24, 44), &|area| {
            area.y > bottom && area.y + area.height < height
        });
    }
}
