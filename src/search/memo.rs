//! What a search remembers, within a fixed amount of memory.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

/// With the allocator's waste and the search's own stack, this stays under 256 MB.
pub const MAX_BYTES: usize = 128 << 20;
/// An entry's share of a half-empty table, and the allocator's due for its key.
const BYTES_PER_ENTRY: usize = 96;
/// One large table would block the page whenever it doubled.
const SHARDS: usize = 61;

pub struct Memo<T> {
    shards: Vec<FxHashMap<Box<[u8]>, T>>,
    bytes_left: usize,
}

impl<T: Copy> Memo<T> {
    pub fn new(bytes: usize) -> Memo<T> {
        Memo { shards: Vec::new(), bytes_left: bytes }
    }

    pub fn get(&self, key: &[u8]) -> Option<T> {
        self.shards.get(shard(key))?.get(key).copied()
    }

    /// `None` if the memory is used up.
    pub fn insert(&mut self, key: &[u8], value: T) -> Option<()> {
        self.bytes_left = self.bytes_left.checked_sub(key.len() + BYTES_PER_ENTRY)?;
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
