//! Undoes lost line breaks: `3 14 1` was `3 1` and `4 1`.
//!
//! A number is cut only where the format ends a line, and no piece starts with a zero.

use super::Case;
use super::case::{is_header, is_next_cell};
use super::scanner::Number;
use crate::GameKind;

pub struct Cuttings {
    /// How many of the numbers can be cut into valid cases.
    pub reach: usize,
    /// The input, if exactly one cutting uses up all the numbers.
    pub only: Option<String>,
}

/// The ways of cutting all that comes before some place into cases.
#[derive(Clone, Default)]
struct Arrival {
    ways: u8,
    /// For one of the ways, where its last case starts, and that case.
    start: usize,
    case: String,
}

pub fn cuttings(game: GameKind, numbers: &[Number]) -> Cuttings {
    let text: String = numbers.iter().map(|number| format!("{} ", number.value)).collect();
    let mut arrivals = vec![Arrival::default(); text.len() + 1];
    arrivals[0].ways = 1;
    let mut furthest = 0;
    for start in 0..=text.len() {
        let ways = arrivals[start].ways;
        if ways > 0 {
            furthest = start;
            first_cases(game, &text[start..], &mut |case, rest| {
                let arrival = &mut arrivals[text.len() - rest.len()];
                let case =
                    if arrival.ways == 0 && ways == 1 { case.to_string() } else { String::new() };
                *arrival = Arrival { ways: arrival.ways.saturating_add(ways), start, case };
            });
        }
    }
    let only = (arrivals[text.len()].ways == 1).then(|| {
        let (mut cases, mut end) = (Vec::new(), text.len());
        while end > 0 {
            cases.push(arrivals[end].case.as_str());
            end = arrivals[end].start;
        }
        cases.into_iter().rev().collect()
    });
    Cuttings { reach: text[..furthest].matches(' ').count(), only }
}

/// Calls `each` with every valid case that `text` may start with, and the text after it.
fn first_cases(game: GameKind, text: &str, each: &mut dyn FnMut(Case, &str)) {
    let Some((n, text)) = whole_number(text) else { return };
    for (k, text) in line_ends(text).filter(|&(k, _)| is_header(game, n, k)) {
        if game == GameKind::Stones {
            each(Case::Stones { n: n as u32, k: k as u32 }, text);
        } else if let Some((mut cells, text)) = rising_cells(n - 1, text) {
            let above = cells.last().map_or(0, |&cell| cell.into());
            for (cell, text) in line_ends(text).filter(|&(cell, _)| is_next_cell(above, cell)) {
                cells.push(cell as u32);
                each(Case::Hill { cells: &cells, king: k as usize - 1 }, text);
                cells.pop();
            }
        }
    }
}

fn rising_cells(count: u64, mut text: &str) -> Option<(Vec<u32>, &str)> {
    let (mut cells, mut above) = (Vec::new(), 0);
    for _ in 0..count {
        (above, text) = whole_number(text).filter(|&(cell, _)| is_next_cell(above, cell))?;
        cells.push(above as u32);
    }
    Some((cells, text))
}

fn whole_number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_once(' ')?;
    Some((digits.parse().ok()?, rest))
}

/// Every number that could end a line at the start of `text`, with the text after it.
fn line_ends(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let splits = (1..=text.find(' ').unwrap_or(0)).map(|length| text.split_at(length));
    splits
        .filter(|(_, rest)| !rest.starts_with('0'))
        .filter_map(|(digits, rest)| Some((digits.parse().ok()?, rest.trim_start())))
}
