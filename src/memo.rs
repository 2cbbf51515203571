//! What a search remembers, within a fixed amount of memory.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const MAX_BYTES: usize = 192 << 20;
/// An entry's share of a half-empty table, and the allocator's due for its key.
const BYTES_PER_ENTRY: usize = 96;
/// One large table would block the page whenever it doubled.
const SHARDS: usize = 61;

pub struct Memo<T> {
    shards: Vec<FxHashMap<Box<[u8]>, T>>,
    bytes: usize,
}

impl<T: Copy> Memo<T> {
    pub fn new() -> Memo<T> {
        Memo { shards: Vec::new(), bytes: 0 }
    }

    pub fn get(&self, key: &[u8]) -> Option<T> {
        self.shards.get(shard(key))?.get(key).copied()
    }

    /// `None` if memory is used up.
    pub fn insert(&mut self, key: &[u8], value: T) -> Option<()> {
        self.bytes =
            Some(self.bytes + key.len() + BYTES_PER_ENTRY).filter(|&sum| sum <= MAX_BYTES)?;
        self.shards.resize_with(SHARDS, FxHashMap::default);
        self.shards[shard(key)].insert(key.into(), value);
        Some(())
    }
}

fn shard(key: &[u8]) -> usize {
    FxBuildHasher.hash_one(key) as usize % SHARDS
}

/// Appends a number to a key, seven bits a byte, since most are small.
pub fn push_number(key: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}
