//! How a strip is stored, so that a move shifts one block of runs and not all of them.

use crate::Player;
use std::hash::{Hash, Hasher};

/// The runs in a new block. One that grows to twice that is split.
const BLOCK: usize = 512;

/// Cells with the same contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub first: u32,
    pub last: u32,
    pub owner: Option<Player>,
}

/// Some runs in a row, and at least one.
#[derive(Clone, Debug)]
struct Block {
    runs: Vec<Run>,
    /// Lets a stone jump the whole block at once.
    is_solid: bool,
}

impl Block {
    fn new(runs: Vec<Run>) -> Block {
        Block { is_solid: runs.iter().all(|run| run.owner.is_some()), runs }
    }
}

/// All the cells of a strip, from the left. Neighbouring runs differ.
#[derive(Clone, Debug, Default)]
pub struct Runs(Vec<Block>);

impl Runs {
    /// Adds cells at the right end.
    pub fn push(&mut self, run: Run) {
        let before = self.0.last_mut().and_then(|block| block.runs.last_mut());
        if let Some(before) = before.filter(|before| before.owner == run.owner) {
            before.last = run.last;
        } else if let Some(block) = self.0.last_mut().filter(|block| block.runs.len() < BLOCK) {
            block.is_solid &= run.owner.is_some();
            block.runs.push(run);
        } else {
            self.0.push(Block::new(vec![run]));
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Run> {
        self.0.iter().flat_map(|block| &block.runs).copied()
    }

    /// The runs from at least `before` runs before that of a cell, or from the first, to the end.
    pub fn starting_before(&self, cell: u32, before: usize) -> impl Iterator<Item = Run> {
        let (mut block, mut passed) = self.place(cell);
        while passed < before && block > 0 {
            block -= 1;
            passed += self.0[block].runs.len();
        }
        self.0[block..].iter().flat_map(|block| &block.runs).copied()
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|block| block.runs.len()).sum()
    }

    /// The block that holds a cell, and the index of its run there.
    fn place(&self, cell: u32) -> (usize, usize) {
        let block = self.0[1..].partition_point(|block| block.runs[0].first <= cell);
        (block, self.0[block].runs.partition_point(|run| run.last < cell))
    }

    pub fn at(&self, cell: u32) -> Option<Run> {
        let (block, index) = self.place(cell);
        self.0[block].runs.get(index).copied().filter(|_| cell > 0)
    }

    /// The nearest empty cell past the stone on `cell`, in the direction that `player` moves.
    pub fn next_empty(&self, cell: u32, player: Player) -> Option<u32> {
        let (block, index) = self.place(cell);
        let (here, is_gap) = (&self.0[block].runs, |run: &&Run| run.owner.is_none());
        let has_gap = |block: &&Block| !block.is_solid;
        match player {
            Player::Alice => {
                let further = || self.0[block + 1..].iter().find(has_gap)?.runs.iter().find(is_gap);
                Some(here[index..].iter().find(is_gap).or_else(further)?.first)
            }
            Player::Bob => {
                let further = || self.0[..block].iter().rfind(has_gap)?.runs.iter().rfind(is_gap);
                Some(here[..index].iter().rfind(is_gap).or_else(further)?.last)
            }
        }
    }

    /// Gives a cell other contents than it has.
    pub fn set(&mut self, cell: u32, owner: Option<Player>) {
        let (block, index) = self.place_among_neighbours(cell);
        let mut runs = std::mem::take(&mut self.0[block].runs);
        let old = runs[index];
        let is_alike = |run: &&Run| run.owner == owner;
        let left = runs[..index].last().filter(is_alike).filter(|_| old.first == cell);
        let right = runs.get(index + 1).filter(is_alike).filter(|_| old.last == cell);
        let (first, last) =
            (left.map_or(cell, |run| run.first), right.map_or(cell, |run| run.last));
        let replaced = index - usize::from(left.is_some())..=index + usize::from(right.is_some());
        let parts = [
            Run { last: cell - 1, ..old },
            Run { first, last, owner },
            Run { first: cell + 1, ..old },
        ];
        runs.splice(replaced, parts.into_iter().filter(|run| run.first <= run.last));
        while runs.len() >= 2 * BLOCK {
            self.0.insert(block + 1, Block::new(runs.split_off(runs.len() - BLOCK)));
            runs.shrink_to_fit();
        }
        self.0[block] = Block::new(runs);
    }

    /// Joins blocks so that the run of a cell shares one with both its neighbours.
    fn place_among_neighbours(&mut self, cell: u32) -> (usize, usize) {
        let (block, index) = self.place(cell);
        let later = match index {
            0 if block > 0 => block,
            _ if index + 1 == self.0[block].runs.len() && block + 1 < self.0.len() => block + 1,
            _ => return (block, index),
        };
        let runs = self.0.remove(later).runs;
        self.0[later - 1].runs.extend(runs);
        self.place_among_neighbours(cell)
    }
}

// Where the blocks part depends on the moves that led here, so it is no part of a position.
impl PartialEq for Runs {
    fn eq(&self, other: &Runs) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Runs {}

impl Hash for Runs {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|run| run.hash(state));
    }
}
