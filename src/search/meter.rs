//! Budgets and pauses. Long work is `async` only so that it can stop and resume: there is no
//! runtime, and dropping a task cancels it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Positions that one search may examine, unless told otherwise.
pub const DEFAULT_BUDGET: u32 = 1_000_000;

/// Positions between two pauses: well under a millisecond of work.
const SLICE: u32 = 256;

pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Counts positions rather than time, so that the same question always gets the same answer.
#[derive(Clone, Debug)]
pub struct Meter {
    left: Cell<u32>,
    since_pause: Cell<u32>,
}

impl Meter {
    pub fn new(budget: u32) -> Meter {
        Meter { left: Cell::new(budget), since_pause: Cell::new(0) }
    }

    pub fn left(&self) -> u32 {
        self.left.get()
    }

    /// How many positions one made of `parts` runs or people counts as.
    pub(crate) fn weight(parts: usize) -> u32 {
        1 + (parts / 64) as u32
    }

    /// Takes from the budget; `None` if too little is left.
    pub(crate) fn spend(&self, positions: u32) -> Option<()> {
        self.left.set(self.left().checked_sub(positions)?);
        Some(())
    }

    /// Notes work done, and pauses when a slice is full.
    pub(crate) fn work(&self, positions: u32) -> impl Future<Output = ()> {
        self.since_pause.set(self.since_pause.get() + positions);
        poll_fn(|context| {
            if self.since_pause.get() < SLICE {
                return Poll::Ready(());
            }
            self.since_pause.set(0);
            // A pause waits for nothing, so an executor may come straight back.
            context.waker().wake_by_ref();
            Poll::Pending
        })
    }
}

/// Pauses a task that has no budget to spend.
pub(crate) async fn pause() {
    Meter::new(0).work(SLICE).await;
}

/// Runs a task up to its next pause.
pub(crate) fn resume<T>(task: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match task.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => Some(value),
        Poll::Pending => None,
    }
}

/// Runs a task to its end.
pub fn finish<T>(task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        if let Some(value) = resume(task.as_mut()) {
            return value;
        }
    }
}
