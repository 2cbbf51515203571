//! Requests to stop. A contestant's program has a process group of its own, which they do not
//! reach, so the command has to end it first.

use libc::{c_int, sighandler_t};
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn stop_is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

extern "C" fn request_stop(_signal: c_int) {
    REQUESTED.store(true, Ordering::Relaxed);
}

pub fn catch() {
    let handler = request_stop as extern "C" fn(c_int) as sighandler_t;
    // SAFETY: the handler only stores to an atomic.
    let set = |signal, handler| unsafe { libc::signal(signal, handler) };
    set(libc::SIGINT, handler);
    set(libc::SIGTERM, handler);
    #[cfg(unix)]
    {
        set(libc::SIGQUIT, handler);
        // Under `nohup` a hang-up is ignored, and that must stay so.
        if set(libc::SIGHUP, libc::SIG_IGN) != libc::SIG_IGN {
            set(libc::SIGHUP, handler);
        }
    }
}
