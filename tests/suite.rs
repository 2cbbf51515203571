//! The test cases, and the comparing of outputs.
#![cfg(feature = "full")]

use hill_and_stones::games::GameId;
use hill_and_stones::judge::{Cases, Comparison, Judge, Problem, suite};
use hill_and_stones::{Lang, Random, hill};

fn problem(game: &str) -> Problem {
    game.parse::<GameId>().unwrap().problem().unwrap()
}

fn strips(sizes: &[(u32, u32)]) -> Cases {
    let mut cases = Cases::new(problem("stones"));
    sizes.iter().for_each(|&(n, k)| cases.push(&[n, k]));
    cases
}

fn judged(problem: Problem, input: &str) -> String {
    let mut judge = Judge::of(problem);
    judge.feed(input).unwrap();
    judge.finish().unwrap();
    judge.take_output()
}

#[test]
fn cases_stay_within_the_judges_limits_and_reach_them() {
    for seed in 0..5 {
        let [hills, strips] = ["hill", "stones"].map(|game| {
            let cases = suite::mixed(problem(game), &mut Random::new(seed));
            assert_eq!(judged(problem(game), &cases.to_string()), cases.output(0..cases.len()));
            cases
        });
        let largest_n = |cases: &Cases| cases.iter().map(|case| case[0]).max().unwrap();
        let lowest = hills.iter().map(|case| case[case.len() - 1]).max().unwrap();
        assert_eq!((largest_n(&hills), lowest, largest_n(&strips)), (1000, 99_999, 1_000_000));
    }
}

#[test]
fn large_hills_are_often_lost_or_one_cell_from_it() {
    let (mut large, mut lost, mut near) = (0, 0, 0);
    for case in suite::mixed(problem("hill"), &mut Random::new(2)).iter() {
        let (cells, king) = (&case[2..], case[1] as usize - 1);
        if cells.len() < 20 || cells[cells.len() - 1] < 50_000 {
            continue;
        }
        let is_lost_a_cell_lower = |person: usize| {
            let mut moved = cells.to_vec();
            moved[person] += 1;
            moved.is_sorted_by(|above, below| above < below) && !hill::mover_wins(&moved, king)
        };
        large += 1;
        lost += usize::from(!hill::mover_wins(cells, king));
        near += usize::from((0..cells.len()).any(is_lost_a_cell_lower));
    }
    assert!(large > 100 && lost > large / 4 && near > large / 10, "{large} {lost} {near}");
}

#[test]
fn small_cases_are_all_there() {
    // Each of 8 cells may hold the king, with any of the other 7 occupied.
    assert_eq!(suite::small(problem("hill")).len(), 8 << 7);
    assert_eq!(suite::small(problem("stones")).len(), 2 * (1..=29).sum::<usize>());
    assert!(suite::small(problem("stones")).to_string().starts_with("3 1\n4 1\n5 1\n5 2\n"));
}

/// Output for a file that was downloaded earlier must still fit.
#[test]
fn the_test_files_do_not_change() {
    let digest = |game| {
        let text = suite::test_file(problem(game)).to_string();
        (
            text.len(),
            text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        )
    };
    assert_eq!(
        [digest("hill"), digest("stones")],
        [(569_999, 3_039_190_241), (9989, 2_601_608_326)]
    );
}

#[test]
fn each_slip_of_format_is_named_and_is_no_wrong_verdict() {
    let cases = strips(&[(3, 1), (5, 2)]);
    for (output, slip) in [
        ("Case 1: bob\nCase 2: ALICE 2", "Line 1 has the wrong letter case"),
        ("Bob\nAlice 2", "“Bob” should be “Case 1: Bob”. The same goes for 1 more line."),
        ("Case 0: Bob\nCase 1: Alice 2", "wrong case number"),
        ("Case #1: Bob\nCase 2: Alice 2", "wrong form"),
        ("Case 1: Bob\nCase 2:Alice 2", "Line 2 has the right verdict"),
        ("Case 1: Bob 1\nCase 2: Alice 2", "wrong form"),
        ("Case 1: Bob\nCase 2: Alice", "lacks the winning stone"),
        ("Case 1: BobCase 2: Alice 2", "several answers"),
        ("Case 1: Bob\n\nCase 2: Alice 2", "Line 2 is blank"),
        ("n = 3\nCase 1: Bob\nCase 2: Alice 2", "neither Alice nor Bob: “n = 3”"),
        ("Case 1: Alice 2", "Too few lines: 1 answer for 2 cases"),
        ("Case 1: Bob\nCase 2: Bob\nCase 3: Alice 2", "Too many lines"),
        ("", "no answer"),
    ] {
        let comparison = Comparison::new(&cases, output);
        let slips = Vec::from_iter(comparison.slips().map(|slip| slip.text(Lang::default())));
        assert!(slips.len() == 1 && slips[0].contains(slip), "{output}: {slips:?}");
        assert!(comparison.wrong.is_empty() && !comparison.is_match(), "{output}");
    }
    assert!(Comparison::new(&cases, "Case 1: Bob \r\nCase 2: Alice 2\t\r\n\r\n").is_match());
}

#[test]
fn wrong_verdicts_come_smallest_first_whatever_their_format() {
    let cases = strips(&[(9, 4), (7, 1), (4, 1), (6, 2), (8, 2)]);
    let output = "Case 1: Alice 1\nCase 2: Bob\nbob\nCase 4: Alice -1\nAlice 99999999999999999999";
    let wrong = Comparison::new(&cases, output).wrong;
    assert_eq!(Vec::from_iter(wrong.iter().map(|wrong| wrong.index)), [2, 3, 4, 0]);
    assert_eq!(wrong[0].actual, "bob");
}
