//! Room is asked for before a game takes it. A failed allocation would stop the wasm in mid-call,
//! and every board on a page shares that wasm.

use crate::{Error, refuse};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// All that an everyday board needs, and what is kept for such boards when large ones fill a page.
const SMALL: usize = 256 << 10;
const KEPT_FOR_SMALL: usize = 4 << 20;

/// The largest claim so far. That much stays free, for any board to think in. Wasm never gives
/// memory back, so this need not fall when a board goes.
static LARGEST: AtomicUsize = AtomicUsize::new(0);

/// The spare room need not be in one piece, so the gap that a board leaves behind counts too.
const SPARE_PIECES: usize = 16;

fn hold(bytes: usize) -> Result<Vec<u8>, Error> {
    let mut room = Vec::new();
    if room.try_reserve_exact(bytes).is_err() {
        refuse!("limit.memory");
    }
    // Or the compiler may drop an allocation that nothing uses, and take it to have succeeded.
    Ok(black_box(room))
}

/// Refuses unless `bytes` are free for a moment.
pub fn borrow(bytes: usize) -> Result<(), Error> {
    hold(bytes).map(drop)
}

/// Refuses unless `bytes` can be kept, with room left for every board to go on working.
pub fn claim(bytes: usize) -> Result<(), Error> {
    let spare = match bytes {
        ..SMALL => SMALL,
        _ => LARGEST.load(Relaxed).max(bytes) + KEPT_FOR_SMALL,
    };
    let _kept = hold(bytes)?;
    let mut pieces = [const { Vec::new() }; SPARE_PIECES];
    for piece in &mut pieces {
        *piece = hold(spare / SPARE_PIECES)?;
    }
    LARGEST.fetch_max(bytes, Relaxed);
    Ok(())
}
