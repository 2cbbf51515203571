//! Long boards and long games, as the page sees them.

mod support;

use hill_and_stones::figure::Figure;
use hill_and_stones::table::Table;
use hill_and_stones::*;
use support::*;

fn table(game: GameKind, text: &str) -> Table {
    Table::new(Session::new(game.parse(text).unwrap()), 0)
}

fn settle(table: &mut Table) {
    while table.work() {}
}

fn shows(figure: &Figure, cell: u32) -> bool {
    figure.slots.iter().any(|slot| slot.cells == figure::Cells::one(cell))
}

#[test]
fn any_cell_of_any_board_can_be_brought_into_a_small_true_window() {
    let mut random = Random::new(1);
    for (n, k) in [(30, 3), (500, 5), (5000, 1600), (5000, 2490), (50_000, 40)] {
        let cells = scattered(&mut random, n, k, k);
        let mut table = Table::new(Session::new(strip(&cells, Player::Alice).boxed()), 0);
        for cell in [1, n, random.between(1, n), random.between(1, n)] {
            table.look_at(cell, 8);
            let figure = table.figure();
            assert!(figure.slots.len() <= 104 && shows(&figure, cell));
            assert!(
                figure.slots.windows(2).all(|pair| pair[0].cells.last + 1 == pair[1].cells.first)
            );
            for slot in &figure.slots {
                let owner =
                    slot.piece.map(|piece| Player::Alice.when(piece == figure::Piece::White));
                assert!(
                    (slot.cells.first..=slot.cells.last)
                        .all(|cell| cells[cell as usize - 1] == owner)
                );
            }
        }
    }
}

#[test]
fn a_fold_opens() {
    let mut table = table(GameKind::Hill, "100* 200");
    assert!(table.figure().slots.len() <= 13);
    table.unfold(2);
    assert!((0..=100).all(|cell| shows(&table.figure(), cell)));
}

#[test]
fn a_long_game_is_skipped_played_out_undone_and_reopened() {
    let start = "W{1000}.{100001}B{1000}";
    let mut table = table(GameKind::Stones, start);
    table.skip();
    settle(&mut table);
    assert_eq!(table.session().position().to_string(), ".{50000}W{1000}.B{1000}.{50000}");
    table.play_out();
    settle(&mut table);
    assert_eq!(table.session().position().winner(), Some(Player::Alice));
    assert_eq!(table.session().record(8000), None);
    let reopened = Session::from_record(&table.session().record(usize::MAX).unwrap()).unwrap();
    assert_eq!(reopened.line(), table.session().line());
    table.go_to(0);
    settle(&mut table);
    assert_eq!(table.session().position().to_string(), start);
}

#[test]
fn marks_equal_the_list_of_winning_moves_beyond_plain_search() {
    for (game, text) in
        [(GameKind::Hill, "500 1500 2500* 4000 4700 9000"), (GameKind::Stones, "W{30}.{41}B{30}")]
    {
        let mut table = table(game, text);
        table.set_show(table::Show { marks: true, ..Default::default() });
        settle(&mut table);
        let marks = table.figure().slots.into_iter().filter_map(|slot| slot.mark);
        let (wins, losses): (Vec<_>, Vec<_>) = marks.partition(|mark| mark.wins);
        let expected = analyse(table.session().position(), Options::default()).winning_moves;
        assert_eq!(wins.iter().map(|mark| mark.step).collect::<Vec<_>>(), expected);
        assert!(!wins.is_empty() && !losses.is_empty());
    }
}
