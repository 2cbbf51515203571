mod support;

use hill_and_stones::oracle::Oracle;
use hill_and_stones::*;
use support::*;

fn analysis(text: &str) -> Analysis {
    analyse(&*GameKind::Hill.parse(text).unwrap(), Options::default())
}

#[test]
fn equals_the_oracle_within_12_cells() {
    let mut oracle = Oracle::default();
    hills_within(12).for_each(|hill| assert_theory_matches(&mut oracle, &hill));
}

#[test]
#[ignore = "slow: npm run test:slow"]
fn equals_the_oracle_within_16_cells() {
    let mut oracle = Oracle::default();
    hills_within(16).for_each(|hill| assert_theory_matches(&mut oracle, &hill));
}

#[test]
fn lists_every_winning_move_of_the_known_traps() {
    for (position, expected) in [
        ("1 2* 3", ""),
        ("1 5* 6 7 9 12 14 17", "5>2 12>11 17>16"),
        ("2 4* 6 9", "2>1 9>8"),
        ("1 2* 5", "5>3"),
        ("1 2 3 4* 5", "1>0"),
        ("1 2 3 4* 6", ""),
        ("100* 200", "100>0"),
    ] {
        let moves: Vec<_> = analysis(position).winning_moves.iter().map(Move::to_string).collect();
        assert_eq!(moves.join(" "), expected, "{position}");
    }
}

#[test]
fn a_finished_game_has_a_winner_and_no_move() {
    let over = analysis("0* 4 Bob");
    assert_eq!((over.winner, over.best, over.moves_to_end), (Some(Player::Alice), None, Some(0)));
}

#[test]
fn out_of_reach_of_search_it_hurries_when_winning_and_stalls_when_losing() {
    let won = analysis("1000 2000 3000* 9000");
    assert_eq!((won.best, won.moves_to_end), (Some(Move { from: 9000, to: 4000 }), None));
    let lost = analysis("1000 2000 3000* 4000").best.unwrap();
    assert_eq!(lost.from - lost.to, 1);
}

#[test]
fn the_largest_hill_is_analysed_and_its_list_is_cut_at_max_moves() {
    let cells = (1..=100_000).map(|rank| rank * 10_000).skip(2).collect();
    let found = analyse(&hill::Hill::new(cells, 7, Player::Alice).unwrap(), Options::default());
    assert_eq!((found.winning_moves.len(), found.winning_moves_complete), (1000, false));
}
