//! Stopping work from another thread, for a caller that outlives it.
//!
//! The page ends a worker and the command line ends its process. Python can do neither, so its
//! threads watch a [`Flag`], and unwind at the next [`point`] once it is raised.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

thread_local! {
    static WATCHED: OnceCell<Flag> = const { OnceCell::new() };
}

#[derive(Clone, Default)]
pub struct Flag(Arc<AtomicBool>);

impl Flag {
    /// Ties this thread to the flag, for the rest of its life.
    pub fn watch(&self) {
        WATCHED.with(|watched| drop(watched.set(self.clone())));
    }

    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }
}

/// Belongs in every loop that can run for long. Without the `python` feature it is no code at all.
#[inline(always)]
pub fn point() {
    let is_raised = |watched: &OnceCell<Flag>| watched.get().is_some_and(|it| it.0.load(Relaxed));
    if cfg!(feature = "python") && WATCHED.with(is_raised) {
        // Unlike a panic, this prints nothing.
        std::panic::resume_unwind(Box::new(()));
    }
}
