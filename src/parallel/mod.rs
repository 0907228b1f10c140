//! Running numbered pieces of work on rayon, within a memory budget, with the results in order.

mod budget;
mod memory;

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    ops::Range,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
};

pub(crate) use budget::Budget;
pub(crate) use memory::{Shortage, check_memory};
use memory::{available_memory, keep_freed_memory, most_threads};

/// More threads than this only cost memory.
const MOST_JOBS: usize = 1024;

/// How the work is shared out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pool {
    /// The number of threads; all cores if absent.
    pub jobs: Option<NonZeroUsize>,
    /// How many finished results may wait for an earlier one, for each thread.
    pub backlog: u64,
}

struct Line<T, E> {
    /// The numbers not yet begun.
    todo: Range<u64>,
    /// The number whose result is to be delivered next, and the results that wait for it.
    due: u64,
    early: BTreeMap<u64, T>,
    /// How many threads wait because they are too far ahead.
    waiting: usize,
    /// Whether a thread is delivering, or failed to. The others leave their results and go on.
    delivering: bool,
    error: Option<E>,
}

impl Pool {
    /// Calls `work` on each number, and `deliver` on the results in order, until either fails.
    pub fn in_order<T: Send, E: Send>(
        self,
        numbers: Range<u64>,
        work: impl Fn(u64) -> Result<T, E> + Sync,
        mut deliver: impl FnMut(T) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        keep_freed_memory();
        let jobs = self
            .jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get);
        let jobs = (jobs.min(MOST_JOBS) as u64).min(numbers.end.saturating_sub(numbers.start));
        let jobs = if jobs > 1 { jobs.min(most_threads()) } else { jobs };
        let pool =
            (jobs > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(jobs as usize).build());
        // Where no threads can be had, the work is still done.
        let Some(Ok(pool)) = pool else {
            return numbers.into_iter().try_for_each(|number| deliver(work(number)?));
        };

        let line = Line {
            due: numbers.start,
            todo: numbers,
            early: BTreeMap::new(),
            waiting: 0,
            delivering: false,
            error: None,
        };
        let (line, deliver, moved) = (Mutex::new(line), Mutex::new(deliver), Condvar::new());
        pool.broadcast(|_| {
            // A thread that fails, or panics, must not leave the others waiting for its result.
            let _leaving = OnDrop(|| {
                let mut line = lock(&line);
                line.todo.end = line.todo.start;
                moved.notify_all();
            });
            loop {
                let mut held = lock(&line);
                while !held.todo.is_empty() && held.todo.start - held.due >= jobs * self.backlog {
                    held.waiting += 1;
                    held = moved.wait(held).unwrap_or_else(PoisonError::into_inner);
                    held.waiting -= 1;
                }
                let next = held.todo.next();
                drop(held);
                let Some(number) = next else { return };
                let deliver = |result| lock(&deliver)(result);
                if let Err(error) =
                    work(number).and_then(|it| accept(&line, &moved, (number, it), deliver))
                {
                    lock(&line).error.get_or_insert(error);
                    return;
                }
            }
        });
        line.into_inner().unwrap_or_else(PoisonError::into_inner).error.map_or(Ok(()), Err)
    }
}

/// Puts a result in the line, and delivers those that are due unless another thread is doing so. The
/// line is free meanwhile, since a thread that found it locked would sleep far longer than that takes.
fn accept<T, E>(
    line: &Mutex<Line<T, E>>,
    moved: &Condvar,
    (number, result): (u64, T),
    deliver: impl Fn(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut held = lock(line);
    held.early.insert(number, result);
    if std::mem::replace(&mut held.delivering, true) {
        return Ok(());
    }
    loop {
        let due = held.due;
        let Some(result) = held.early.remove(&due) else { break };
        drop(held);
        deliver(result)?;
        held = lock(line);
        held.due += 1;
        // Waking costs a system call even where nobody waits.
        if held.waiting > 0 {
            moved.notify_all();
        }
    }
    held.delivering = false;
    Ok(())
}

/// A panic on another thread does not spread through the mutex.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct OnDrop<F: FnMut()>(pub F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POOL: Pool = Pool { jobs: NonZeroUsize::new(5), backlog: 2 };

    #[test]
    fn results_arrive_in_order() {
        let mut squares = Vec::new();
        let deliver = |square| {
            squares.push(square);
            Ok::<(), ()>(())
        };
        POOL.in_order(3..500, |number| Ok(number * number), deliver).unwrap();
        assert_eq!(squares, (3..500).map(|number| number * number).collect::<Vec<u64>>());
    }

    #[test]
    fn nothing_is_delivered_after_a_delivery_fails() {
        let mut tried = Vec::new();
        let deliver = |number| {
            tried.push(number);
            if number == 40 { Err("full") } else { Ok(()) }
        };
        assert_eq!(POOL.in_order(0..u64::MAX, Ok, deliver), Err("full"));
        assert_eq!(tried, (0..=40).collect::<Vec<_>>());
    }

    #[test]
    fn a_failure_stops_the_run_and_nothing_after_it_is_delivered() {
        let mut delivered = Vec::new();
        let work = |number| if number == 40 { Err("full") } else { Ok(number) };
        let deliver = |number| {
            delivered.push(number);
            Ok(())
        };
        assert_eq!(POOL.in_order(0..u64::MAX, work, deliver), Err("full"));
        assert_eq!(delivered, (0..40).collect::<Vec<_>>());
    }
}
