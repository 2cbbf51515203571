//! Undoes lost line breaks: `3 14 1` was `3 1` and `4 1`.
//!
//! A number is cut only where the format ends a line, and no piece starts with a zero.

use super::scanner::Number;
use super::{Input, List};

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
    case: Vec<u32>,
}

pub fn cuttings(input: &Input, numbers: &[Number]) -> Cuttings {
    let text: String = numbers.iter().map(|number| format!("{} ", number.value)).collect();
    let mut arrivals = vec![Arrival::default(); text.len() + 1];
    arrivals[0].ways = 1;
    let mut furthest = 0;
    for start in 0..=text.len() {
        let ways = arrivals[start].ways;
        if ways > 0 {
            furthest = start;
            first_cases(input, &text[start..], &mut |case, rest| {
                let arrival = &mut arrivals[text.len() - rest.len()];
                let case = if arrival.ways == 0 && ways == 1 { case.to_vec() } else { Vec::new() };
                *arrival = Arrival { ways: arrival.ways.saturating_add(ways), start, case };
            });
        }
    }
    let only = (arrivals[text.len()].ways == 1).then(|| {
        let (mut cases, mut end) = (Vec::new(), text.len());
        while end > 0 {
            cases.push(arrivals[end].case.as_slice());
            end = arrivals[end].start;
        }
        let mut text = String::new();
        cases.into_iter().rev().for_each(|case| input.write(case, &mut text));
        text
    });
    Cuttings { reach: text[..furthest].matches(' ').count(), only }
}

/// Calls `each` with every valid case that `text` may start with, and the text after it.
fn first_cases(input: &Input, text: &str, each: &mut dyn FnMut(&[u32], &str)) {
    let Some((n, text)) = whole_number(text) else { return };
    for (k, text) in line_ends(text).filter(|&(k, _)| (input.check)(n, k).is_ok()) {
        let mut case = vec![n as u32, k as u32];
        let Some(list) = &input.list else {
            each(&case, text);
            continue;
        };
        let Some((last, text)) = extend(&mut case, list, n - 1, text) else { continue };
        for (number, text) in line_ends(text).filter(|&(number, _)| list.allows(last, number)) {
            case.push(number as u32);
            each(&case, text);
            case.pop();
        }
    }
}

/// Moves `count` numbers from the text to the case. Returns the last of them, and the text left.
fn extend<'a>(
    case: &mut Vec<u32>,
    list: &List,
    count: u64,
    mut text: &'a str,
) -> Option<(u64, &'a str)> {
    let mut last = 0;
    for _ in 0..count {
        (last, text) = whole_number(text).filter(|&(number, _)| list.allows(last, number))?;
        case.push(last as u32);
    }
    Some((last, text))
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
