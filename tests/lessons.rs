//! What the lessons say, held to plain search.
#![cfg(feature = "full")]

mod support;

use hill_and_stones::hill::Hill;
use hill_and_stones::oracle::Oracle;
use hill_and_stones::stones::Strip;
use hill_and_stones::*;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use support::{each_strip, hills_within, outcome, shares, strip};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    id: String,
    task: String,
    position: String,
    #[serde(default)]
    moves: String,
    show: Option<String>,
    nim: Option<String>,
    words: BTreeMap<String, String>,
    claims: Vec<BTreeMap<String, Json>>,
}

fn steps() -> impl Iterator<Item = (GameKind, Step)> {
    let courses = [
        (GameKind::Hill, include_str!("../www/playground/lessons/hill.json")),
        (GameKind::Stones, include_str!("../www/playground/lessons/stones.json")),
    ];
    courses.into_iter().flat_map(|(kind, data)| {
        serde_json::from_str::<Vec<Step>>(data).unwrap().into_iter().map(move |step| (kind, step))
    })
}

fn played(kind: GameKind, position: &str, moves: &str) -> Box<dyn Game> {
    let mut game = kind.parse(position).unwrap();
    for step in moves.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap_or_else(|_| panic!("{position}: {step}"));
    }
    game
}

fn wins(oracle: &mut Oracle, game: &dyn Game) -> Vec<Move> {
    let keeps = |step: &Move| outcome(oracle, &*game.after(*step)).winner == game.to_move();
    let mut wins: Vec<Move> = game.moves().filter(keeps).collect();
    wins.sort();
    wins
}

fn figures(game: &dyn Game) -> Json {
    json!(game.reason(&game.decide()).2)
}

#[test]
fn every_claim_is_true() {
    for (kind, step) in steps() {
        let oracle = &mut Oracle::default();
        assert!(!step.claims.is_empty(), "{}", step.id);
        for claim in &step.claims {
            let text = |name| claim.get(name).and_then(Json::as_str);
            let line = format!("{} {}", step.moves, text("after").unwrap_or(""));
            let game = &*played(kind, text("position").unwrap_or(&step.position), &line);
            let figures = figures(game);
            for (name, claimed) in claim {
                let truth = match name.as_str() {
                    "position" | "after" => continue,
                    "winner" => json!(outcome(oracle, game).winner),
                    "over" => json!(game.winner().is_some()),
                    "wins" => {
                        let wins = wins(oracle, game);
                        json!(wins.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
                    }
                    "needs" => json!([figures["needs"]["alice"], figures["needs"]["bob"]]),
                    "heaps" | "xor" => figures[name].clone(),
                    _ => panic!("{}: no such claim as {name}", step.id),
                };
                assert_eq!(claimed, &truth, "{}: {name} of {game}", step.id);
            }
        }
    }
}

#[test]
fn every_task_can_be_done_and_a_move_can_be_missed() {
    let mut ids = HashSet::new();
    for (kind, step) in steps() {
        assert!(ids.insert((kind.name(), step.id.clone())), "{} twice", step.id);
        let game = &*played(kind, &step.position, &step.moves);
        let wins = wins(&mut Oracle::default(), game).len();
        let fair = match step.task.as_str() {
            "move" | "take" => (1..game.moves().count()).contains(&wins),
            "play" => wins > 0,
            // The buttons go up to 7, and a question's board must not show its answer.
            "xor" => figures(game)["xor"].as_u64().unwrap() <= 7,
            "needs" => {
                figures(game)["needs"]["alice"].as_u64().unwrap() <= 7 && step.show.is_none()
            }
            "winner" => step.show.is_none(),
            task => panic!("no such task as {task}"),
        };
        assert!(fair && game.to_move() == Player::Alice, "{}", step.id);
        if step.nim.is_some() {
            let heaps: Vec<u32> = serde_json::from_value(figures(game)["heaps"].clone()).unwrap();
            assert_eq!(step.position.split(' ').count(), 2 * heaps.len(), "{}", step.id);
            assert!(heaps.iter().all(|&heap| heap <= 7), "{}", step.id);
        }
    }
}

/// The stretches of `text` made of numbers and the signs between them, such as `2^3=1` or `5>4`.
fn formulas(text: &str) -> Vec<String> {
    let signs = [(" xor ", "^"), (" + ", "+"), (" = ", "="), (" → ", ">")];
    let text = signs.iter().fold(text.to_owned(), |text, (long, short)| text.replace(long, short));
    let parts = text.split(|letter: char| !letter.is_ascii_digit() && !"^+=>".contains(letter));
    parts
        .filter(|part| part.starts_with(|letter: char| letter.is_ascii_digit()))
        .map(str::to_owned)
        .collect()
}

fn value(sum: &str) -> u32 {
    let xor =
        |term: &str| term.split('^').fold(0, |xor, number| xor ^ number.parse::<u32>().unwrap());
    sum.split('+').map(xor).sum()
}

#[test]
fn the_words_name_only_claimed_moves_and_true_sums_and_the_same_in_every_language() {
    for (_, step) in steps() {
        let claimed = formulas(&format!("{} {}", step.moves, json!(step.claims)));
        for key in step.words.values() {
            let said = |lang: Lang| BTreeSet::from_iter(formulas(&lang.say(key, &str::to_owned)));
            assert_ne!(&Lang::default().say(key, &str::to_owned), key);
            for formula in said(Lang::default()) {
                if let Some((left, right)) = formula.split_once('=') {
                    assert_eq!(value(left), value(right), "{key}: {formula}");
                } else if formula.contains('>') {
                    assert!(claimed.contains(&formula), "{key}: nothing is claimed of {formula}");
                }
            }
            assert!(Lang::all().all(|lang| said(lang) == said(Lang::default())), "{key}");
        }
    }
}

#[test]
fn the_recipe_wins_every_hill_that_can_be_won() {
    let oracle = &mut Oracle::default();
    for hill in hills_within(11).filter(|hill| hill.king() > 0) {
        // Each heap with the cell of its lower person, counted as the lesson says.
        let heap = |pair: &[u32]| match *pair {
            [upper, lower] => (lower - upper - 1, lower),
            _ => (pair[0] - u32::from(hill.king() == 1), pair[0]),
        };
        let heaps: Vec<_> = hill.cells().rchunks(2).map(heap).collect();
        let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap.0);
        assert_eq!(outcome(oracle, &hill).winner == Player::Alice, xor != 0, "{hill}");
        for (size, from) in
            heaps.into_iter().filter(|heap| xor > 0 && heap.0 >> xor.ilog2() & 1 == 1)
        {
            let mut next: Hill = hill.clone();
            next.play(Move { from, to: from - size + (size ^ xor) }).unwrap();
            assert_eq!(outcome(oracle, &next).winner, Player::Alice, "{hill}: {from}");
        }
    }
}

#[test]
fn with_one_stone_each_parity_decides() {
    for empty in 1..40 {
        let winner = outcome(&mut Oracle::default(), &Strip::opening(empty + 2, 1).unwrap()).winner;
        assert_eq!(winner == Player::Alice, empty % 2 == 0, "{empty}");
    }
}

#[test]
fn with_an_even_number_of_empty_cells_advancing_wins_unless_behind() {
    let oracle = &mut Oracle::default();
    for counts in (3..=9).flat_map(shares).filter(|counts| counts[2] % 2 == 0) {
        each_strip(counts, &mut |cells| {
            let game = strip(cells, Player::Alice);
            let Some(advance) = game.moves().min() else { return };
            let level_or_ahead = figures(&game)["lead"].as_i64().unwrap() >= 0;
            assert_eq!(wins(oracle, &game).contains(&advance), level_or_ahead, "{game}");
        });
    }
}

/// The moves that the lesson on a single empty cell leaves open to Alice.
fn planned(game: &dyn Game, middle: u32) -> Vec<Move> {
    let cells = game.to_string();
    let behind = cells[..middle as usize - 1].matches('W').count();
    let (from_middle, others): (Vec<_>, _) = game.moves().partition(|step| step.from == middle);
    match behind {
        2.. => others.into_iter().filter(|step| step.from < middle).collect(),
        _ if from_middle.is_empty() => others.into_iter().min().into_iter().collect(),
        _ => from_middle,
    }
}

#[test]
fn the_plan_for_a_single_empty_cell_beats_every_defence() {
    for stones in 2..=7 {
        let mut open = vec![Strip::opening(2 * stones + 1, stones).unwrap().boxed()];
        let mut seen = HashSet::new();
        while let Some(game) = open.pop() {
            let moves = match game.to_move() {
                Player::Alice => planned(&*game, stones + 1),
                Player::Bob => game.moves().collect(),
            };
            assert!(!moves.is_empty() || game.winner() == Some(Player::Alice), "{game}");
            let next = moves.into_iter().map(|step| game.after(step));
            open.extend(next.filter(|next| seen.insert(next.to_string())));
        }
    }
}
