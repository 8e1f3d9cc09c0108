//! Work that Python waits for, without the GIL and with an ear for Ctrl+C.

use crate::stop::Flag;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::time::Duration;

const BETWEEN_CHECKS: Duration = Duration::from_millis(25);
/// As much as the command line has on its main thread.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` on threads of its own, which end with it: a pool that outlived the call would have
/// no threads in a forked process. If a signal's handler raises, this returns at once, and the
/// threads end at their next `stop::point`.
pub fn detached<T, E>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> PyResult<T>
where
    T: Send + 'static,
    E: Into<PyErr> + Send + 'static,
{
    let flag = Flag::default();
    let watched = flag.clone();
    let pool = rayon::ThreadPoolBuilder::new()
        .thread_name(|_| "watari".to_owned())
        .stack_size(STACK_BYTES)
        .start_handler(move |_| watched.watch())
        .build()
        .map_err(|error| PyOSError::new_err(error.to_string()))?;
    let (sender, mut receiver) = mpsc::channel();
    pool.spawn(move || drop(sender.send(catch_unwind(AssertUnwindSafe(work)))));
    loop {
        // Only a unique borrow of the receiver may cross `detach`.
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(BETWEEN_CHECKS).ok()) {
            Some(Ok(result)) => return result.map_err(Into::into),
            Some(Err(panic)) => resume_unwind(panic),
            None => py.check_signals().inspect_err(|_| flag.raise())?,
        }
    }
}
