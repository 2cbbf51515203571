//! A program's output against the judge's, with slips of format told apart from wrong verdicts.

use super::{Cases, Output};
use crate::words::notation::excerpt;
use crate::{Message, Player, message};

/// What is wrong with an output. Line endings and trailing spaces never are.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// The first slip of each kind, and how often that kind occurs.
    slips: Vec<(Message, usize)>,
    /// Smallest case first. Empty unless there are as many answers as cases: one that is missing
    /// would make right answers after it look wrong.
    pub wrong: Vec<WrongAnswer>,
}

#[derive(Clone, Debug)]
pub struct WrongAnswer {
    pub index: usize,
    /// The start of the program's line.
    pub actual: String,
    /// Whom that line names.
    pub winner: Player,
}

impl Comparison {
    pub fn new(cases: &Cases, output: &str) -> Comparison {
        let mut comparison = Comparison::default();
        let (format, mut found) = (&cases.problem().contest().output, 0);
        let [first, second] = format.verdicts.map(str::to_owned);
        for (text, line) in output.trim_end().lines().map(str::trim_end).zip(1usize..) {
            let names = names(format, text);
            match names[..] {
                [] if text.is_empty() => comparison.slip(message!("check.slip.blank", line)),
                [] => comparison.slip(message!(
                    "check.slip.stray",
                    line,
                    first = first.clone(),
                    second = second.clone(),
                    actual = excerpt(text)
                )),
                [name] if found < cases.len() => {
                    comparison.examine(cases, found, text, Verdict::new(text, name), line)
                }
                [_] => {}
                _ => comparison.slip(message!("check.slip.joined", line, actual = excerpt(text))),
            }
            found += names.len();
        }
        if found != cases.len() {
            // A missing or extra answer also puts the case numbers after it out of step.
            comparison.slips.retain(|(slip, _)| slip.key() != "check.slip.label");
            let count = cases.len();
            let slip = match found {
                0 => message!("check.slip.no-answers"),
                _ if found < count => message!("check.slip.too-few", found, count),
                _ => message!("check.slip.too-many", found, count),
            };
            comparison.slips.insert(0, (slip, 1));
            comparison.wrong.clear();
        }
        comparison.wrong.sort_by_key(|wrong| cases.size(wrong.index));
        comparison
    }

    pub fn is_match(&self) -> bool {
        self.slips.is_empty() && self.wrong.is_empty()
    }

    /// One message for each kind of slip.
    pub fn slips(&self) -> impl Iterator<Item = Message> {
        self.slips.iter().cloned().map(|(slip, times)| match times {
            1 => slip,
            _ => message!("check.slip.repeated", slip, more = times - 1),
        })
    }

    fn examine(&mut self, cases: &Cases, index: usize, text: &str, verdict: Verdict, line: usize) {
        let (format, expected) = (&cases.problem().contest().output, &*cases.answer(index));
        if text == expected {
            return;
        }
        let right = Verdict::new(expected, names(format, expected)[0]);
        let numbers = verdict.number.zip(right.number);
        if verdict.winner != right.winner || numbers.is_some_and(|(given, wanted)| given != wanted)
        {
            self.wrong.push(WrongAnswer { index, actual: excerpt(text), winner: verdict.winner });
            return;
        }
        let slip = if text.eq_ignore_ascii_case(expected) {
            message!("check.slip.letter-case")
        } else if right.label.is_some() && verdict.label.is_none() {
            message!("check.slip.no-label")
        } else if right.label.is_some() && verdict.label != right.label {
            message!("check.slip.label")
        } else if let (Some(key), Some(_), None) =
            (format.lacks_number, right.number, verdict.number)
        {
            Message::new(key)
        } else {
            message!("check.slip.spelling")
        };
        let slip = slip.with("line", line).with("actual", excerpt(text));
        self.slip(slip.with("expected", expected.to_owned()));
    }

    fn slip(&mut self, slip: Message) {
        match self.slips.iter_mut().find(|(first, _)| first.key() == slip.key()) {
            Some((_, times)) => *times += 1,
            None => self.slips.push((slip, 1)),
        }
    }
}

/// What an answer means, however it is spelt.
#[derive(Clone, Copy)]
struct Verdict<'a> {
    /// The number before the name.
    label: Option<&'a str>,
    winner: Player,
    /// The number after it.
    number: Option<&'a str>,
}

impl<'a> Verdict<'a> {
    /// The verdict of a line that has `winner` at byte `at`.
    fn new(line: &'a str, (at, winner): (usize, Player)) -> Verdict<'a> {
        let number = |text: &'a str| {
            let mut words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
            let word = words.find(|word| word.ends_with(|letter| letter != '-'))?;
            Some(word.trim_start_matches('0'))
        };
        Verdict { label: number(&line[..at]), winner, number: number(&line[at..]) }
    }
}

/// Where the line has the first word of a verdict, in any letter case.
fn names(format: &Output, line: &str) -> Vec<(usize, Player)> {
    let line = line.to_ascii_lowercase();
    let mut names = Vec::new();
    for (verdict, player) in format.verdicts.into_iter().zip([Player::Alice, Player::Bob]) {
        let name = verdict.split(' ').next().unwrap_or(verdict).to_ascii_lowercase();
        names.extend(line.match_indices(&name).map(|(at, _)| (at, player)));
    }
    names
}
