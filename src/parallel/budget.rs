//! Keeping the mazes in progress within a share of the memory, by running fewer at once.

use std::sync::{Condvar, LazyLock, Mutex, PoisonError};

use super::{OnDrop, available_memory, lock};

/// Work this small is never held back, so a batch of small mazes does not look at the memory.
const NEGLIGIBLE: u64 = 4 << 20;

/// The budget where the system does not tell its memory.
const USUAL: u64 = 4 << 30;

pub(crate) struct Budget {
    limit: LazyLock<u64>,
    used: Mutex<u64>,
    freed: Condvar,
}

impl Budget {
    /// Half of the memory that the process can have.
    pub fn new() -> Self {
        Self::of(|| available_memory().map_or(USUAL, |bytes| bytes / 2))
    }

    fn of(limit: fn() -> u64) -> Self {
        Self { limit: LazyLock::new(limit), used: Mutex::new(0), freed: Condvar::new() }
    }

    /// Runs `work` once `bytes` fit. Work larger than the whole budget runs alone.
    pub fn spend<T>(&self, bytes: u64, work: impl FnOnce() -> T) -> T {
        if bytes <= NEGLIGIBLE {
            return work();
        }
        let bytes = bytes.min(*self.limit);
        let room = self.freed.wait_while(lock(&self.used), |used| *used + bytes > *self.limit);
        *room.unwrap_or_else(PoisonError::into_inner) += bytes;
        let _refund = OnDrop(|| {
            *lock(&self.used) -= bytes;
            self.freed.notify_all();
        });
        work()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn no_more_run_at_once_than_fit() {
        for (gigabytes, fit) in [(1, 2), (5, 1)] {
            let (budget, running, most) =
                (Budget::of(|| 2 << 30), AtomicU64::new(0), AtomicU64::new(0));
            let work = || {
                most.fetch_max(running.fetch_add(1, SeqCst) + 1, SeqCst);
                std::thread::yield_now();
                running.fetch_sub(1, SeqCst);
            };
            std::thread::scope(|scope| {
                for _ in 0..8 {
                    scope.spawn(|| (0..50).for_each(|_| budget.spend(gigabytes << 30, work)));
                }
            });
            assert!((1..=fit).contains(&most.into_inner()));
        }
    }
}
