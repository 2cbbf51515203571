//! The Stone Game (HDU 4387).
//!
//! On a strip of cells, counted from 1, Alice's white stones move right and Bob's black stones move
//! left. A move takes one of your stones to the nearest empty cell ahead of it, over any stones of
//! either colour. A player who cannot move **wins**.

#[cfg(feature = "full")]
mod contest;
mod duel;
#[cfg(feature = "full")]
mod grids;
mod lane;
mod length;
mod march;
mod notation;
mod picture;
#[cfg(feature = "full")]
mod puzzle;
mod race;
mod reasons;
mod rules;
mod ruling;
#[cfg(feature = "full")]
mod setup;
mod siege;
mod solver;
#[cfg(feature = "full")]
mod stages;
mod standoff;

pub use reasons::Figures;

use super::{GameTable, Variant, game_table};
use crate::{Error, Move, Player, key, refuse};

pub const MAX_CELLS: u32 = 10_000_000;

/// A position, written as in `WW...BB` or `W{3}.{999994}B{3} Bob`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    /// From the left. Neighbours differ.
    runs: Vec<Run>,
    to_move: Player,
}

/// Cells with the same contents, up to and including cell `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Run {
    last: u32,
    owner: Option<Player>,
}

impl Strip {
    /// A strip from its stretches: whose stones, if anyone's, and how many cells.
    pub fn new(
        stretches: impl IntoIterator<Item = (Option<Player>, u32)>,
        to_move: Player,
    ) -> Result<Strip, Error> {
        let mut strip = Strip { runs: Vec::new(), to_move };
        for (owner, length) in stretches.into_iter().filter(|stretch| stretch.1 > 0) {
            let last = strip.length().saturating_add(length);
            if last > MAX_CELLS {
                refuse!("limit.strip", limit = MAX_CELLS);
            }
            match strip.runs.last_mut() {
                Some(run) if run.owner == owner => run.last = last,
                _ => strip.runs.push(Run { last, owner }),
            }
        }
        let present = |player| strip.runs.iter().any(|run| run.owner == Some(player));
        if !present(Player::Alice) || !present(Player::Bob) {
            refuse!("notation.one-colour");
        }
        Ok(strip)
    }

    /// The judge's start: `n` cells, with `k` stones at each end.
    pub fn opening(n: u32, k: u32) -> Result<Strip, Error> {
        if n > MAX_CELLS {
            refuse!("limit.strip", limit = MAX_CELLS);
        }
        if k == 0 || k.saturating_mul(2) >= n {
            refuse!("notation.opening", n, k);
        }
        let stretches = [(Some(Player::Alice), k), (None, n - 2 * k), (Some(Player::Bob), k)];
        Strip::new(stretches, Player::Alice)
    }

    pub fn length(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.last)
    }

    /// The inverse of [`Strip::new`].
    pub fn stretches(&self) -> impl DoubleEndedIterator<Item = (Option<Player>, u32)> {
        let stretch =
            |(index, run): (usize, &Run)| (run.owner, run.last + 1 - self.first_of(index));
        self.runs.iter().enumerate().map(stretch)
    }

    fn run_at(&self, cell: u32) -> usize {
        self.runs.partition_point(|run| run.last < cell)
    }

    fn first_of(&self, run: usize) -> u32 {
        run.checked_sub(1).map_or(1, |before| self.runs[before].last + 1)
    }

    fn owner(&self, cell: u32) -> Option<Player> {
        self.runs.get(self.run_at(cell)).filter(|_| cell > 0)?.owner
    }

    fn set(&mut self, cell: u32, owner: Option<Player>) {
        let index = self.run_at(cell);
        let old = self.runs[index];
        let (starts, ends) = (self.first_of(index) == cell, old.last == cell);
        let same = |run: usize| self.runs.get(run).is_some_and(|run| run.owner == owner);
        let (joins_left, joins_right) =
            (starts && same(index.wrapping_sub(1)), ends && same(index + 1));
        let parts = [
            (!starts).then_some(Run { last: cell - 1, ..old }),
            (!joins_right).then_some(Run { last: cell, owner }),
            (!ends).then_some(old),
        ];
        self.runs.splice(index - usize::from(joins_left)..index + 1, parts.into_iter().flatten());
    }
}

impl Variant for Strip {
    type Move = Move;
    const TABLE: &GameTable = game_table!(Strip {
        name: "stones",
        tag: "stone-game",
        title: key!("stones.title"),
        rules: key!("stones.rules"),
        typing_help: key!("typed.origin"),
        start: "WW...BB",
        #[cfg(feature = "full")]
        tools: super::Tools {
            setup: Some(super::setup::SetupTable::of::<Strip>()),
            puzzles: Some(puzzle::PUZZLES),
            stages: stages::STAGES,
            grids: grids::GRIDS,
            contest: Some(&contest::CONTEST),
            label: key!("page.game.stones"),
        },
    });

    #[cfg(feature = "full")]
    fn occupants(&self) -> impl Iterator<Item = super::Occupant> {
        let owners = self.stretches().flat_map(|(owner, length)| (0..length).map(move |_| owner));
        (1..).zip(owners).filter_map(|(cell, owner)| {
            let kind = if owner? == Player::Alice { "white" } else { "black" };
            Some(super::Occupant::Piece { cell, kind })
        })
    }
}

/// The published answer for an opening: the rightmost stone that wins as Alice's first move, or
/// `None` if Bob wins. The judge uses it for speed; tests hold it to the general solver.
pub fn opening_winner(n: u32, k: u32) -> Option<u32> {
    match (k, n % 2) {
        (1, 1) => None,
        _ if n == 2 * k + 1 => Some(k),
        _ => Some(1),
    }
}
