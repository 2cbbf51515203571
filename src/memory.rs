//! Room is asked for before a game takes it. A failed allocation would stop the wasm in mid-call,
//! and every board on a page shares that wasm.

use crate::{Error, refuse};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// All that an everyday board needs, and what is kept for such boards when large ones fill a page.
const SMALL: usize = 256 << 10;
const KEPT_FOR_SMALL: usize = 4 << 20;

/// The largest claim so far. That much stays free, for the board that made it to think, restart or
/// review in. Wasm never gives memory back, so this need not fall when that board goes.
static LARGEST: AtomicUsize = AtomicUsize::new(0);

/// Refuses unless `bytes` can be taken, with room left for every board to go on working.
pub fn claim(bytes: usize) -> Result<(), Error> {
    let spare = match bytes {
        ..SMALL => SMALL,
        _ => LARGEST.load(Relaxed).max(bytes).saturating_add(KEPT_FOR_SMALL),
    };
    let mut probe = Vec::<u8>::new();
    if probe.try_reserve_exact(bytes.saturating_add(spare)).is_err() {
        refuse!("limit.memory");
    }
    // Or the compiler may drop an allocation that nothing uses, and take it to have succeeded.
    black_box(probe);
    LARGEST.fetch_max(bytes, Relaxed);
    Ok(())
}
