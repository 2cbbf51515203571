//! What a search remembers, within a fixed amount of memory.

use rustc_hash::FxHashMap;

/// With the allocator's waste and the search's own stack, this stays under 256 MB.
pub const MAX_BYTES: usize = 128 << 20;
/// An entry's share of a half-empty table, and the allocator's due for its key.
const BYTES_PER_ENTRY: usize = 96;

pub struct Memo<T> {
    known: FxHashMap<Box<[u8]>, T>,
    bytes_left: usize,
}

impl<T: Copy> Memo<T> {
    pub fn new(bytes: usize) -> Memo<T> {
        Memo { known: FxHashMap::default(), bytes_left: bytes }
    }

    pub fn get(&self, key: &[u8]) -> Option<T> {
        self.known.get(key).copied()
    }

    /// `None` if the memory is used up.
    pub fn insert(&mut self, key: &[u8], value: T) -> Option<()> {
        self.bytes_left = self.bytes_left.checked_sub(key.len() + BYTES_PER_ENTRY)?;
        self.known.insert(key.into(), value);
        Some(())
    }
}

/// Appends a number to a key, seven bits a byte, since most are small.
pub fn push_number(key: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        key.push(number as u8 | 0x80);
        number >>= 7;
    }
    key.push(number as u8);
}
