//! Endless "find the winning move" puzzles, at three levels, from a seed.
//!
//! A link holds only the game, the level and the seed, so what is drawn here must never change.
//! That is why candidates are sifted by facts of the game, and never by the solver's preferences.

use crate::hill::Hill;
use crate::stones::Strip;
use crate::{DEFAULT_BUDGET, Error, Figures, Game, GameKind, Meter, Move, Player, Solver};
use crate::{Random, Teacher, finish, refuse};

/// A position that Alice, who is to move, wins by few of her moves. `level` is 1, 2 or 3.
pub fn puzzle(kind: GameKind, level: u32, seed: u32) -> Result<Box<dyn Game>, Error> {
    if !(1..=3).contains(&level) {
        refuse!("lesson.puzzle.no-level", word = level);
    }
    let random = &mut Random::new(u64::from(level) << 32 | u64::from(seed));
    Ok(match kind {
        GameKind::Hill => Box::new(hill(level, random)?),
        GameKind::Stones => Box::new(stones(level, random)?),
    })
}

/// The winning moves, if there are some, and at most one for every `odds` legal moves.
fn rare_wins(position: &dyn Game, odds: usize) -> Option<Vec<Move>> {
    let wins = finish(position.winning_moves(usize::MAX, &Meter::new(DEFAULT_BUDGET)));
    let rare = (1..=position.moves().count() / odds).contains(&wins.moves.len());
    (wins.complete && rare).then_some(wins.moves)
}

/// Two heaps to even out, then three to xor, then four, where the king may be second.
fn hill(level: u32, random: &mut Random) -> Result<Hill, Error> {
    let people = 2 * level + random.between(1, 2);
    let king = if level == 3 && people == 7 { 1 } else { random.between(2, people - 1) };
    loop {
        let hill = Hill::new(random.rising(people, 6 + 6 * level), king as usize, Player::Alice)?;
        let (.., Figures::Hill(figures)) = hill.reason(&hill.decide()) else { continue };
        // An empty heap, or two that cancel, would make it a puzzle of a lower level.
        let heaps = &figures.heaps;
        let all_count =
            (0..heaps.len()).all(|at| heaps[at] > 0 && !heaps[..at].contains(&heaps[at]));
        if all_count && rare_wins(&hill, 2 + 3 * level as usize).is_some() {
            return Ok(hill);
        }
    }
}

/// A race or a single empty cell, then a duel that the rearmost stone loses, then a longer one
/// that only a quiet move wins.
fn stones(level: u32, random: &mut Random) -> Result<Strip, Error> {
    let (stones, empty, odds) = match level {
        1 => (random.between(4, 5) as usize, random.between(1, 2) as usize, 4),
        2 => (5, 3, 4),
        _ => (5, 5, 5),
    };
    let mut cells = [Some(Player::Alice), Some(Player::Bob)].repeat(stones);
    cells.resize(2 * stones + empty, None);
    loop {
        random.shuffle(&mut cells);
        let strip = Strip::new(cells.iter().map(|&owner| (owner, 1)), Player::Alice)?;
        let Some(&[Move { from, to }]) = rare_wins(&strip, odds).as_deref() else { continue };
        let advance = !cells[..from as usize - 1].contains(&Some(Player::Alice));
        let black_beyond = |cell: u32| cells[cell as usize..].contains(&Some(Player::Bob));
        let harass = black_beyond(from) && !black_beyond(to);
        if level == 1 || !advance && (level == 2 || !harass) {
            return Ok(strip);
        }
    }
}
