//! Work on many threads, with results in order and in constant memory.

use std::{
    collections::VecDeque,
    sync::{Mutex, mpsc},
    thread,
};

use crate::background::new_thread;

/// How many items each thread may be ahead of the slowest.
const LEAD: usize = 64;

/// Gives `take` what `work` makes of each item, in order, until it fails.
/// If fewer than `jobs` can be started, those do the work.
pub fn for_each<I: Send, T: Send, E>(
    items: impl Iterator<Item = I>,
    jobs: usize,
    work: impl Fn(I) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let (orders, waiting) = mpsc::channel::<(I, mpsc::SyncSender<T>)>();
    let waiting = Mutex::new(waiting);
    let worker = || {
        let next = || waiting.lock().ok()?.recv().ok();
        while let Some((item, result)) = next() {
            // A result that nobody waits for means that the run has been called off.
            if result.send(work(item)).is_err() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let orders = orders;
        let workers =
            (0..jobs).map_while(|_| new_thread()?.spawn_scoped(scope, worker).ok()).count();
        if workers == 0 {
            for item in items {
                take(work(item))?;
            }
            return Ok(());
        }
        let mut results = items.map(|item| {
            let (sender, result) = mpsc::sync_channel(1);
            orders.send((item, sender)).expect("the receiver outlives the scope");
            result
        });
        let mut due: VecDeque<_> = results.by_ref().take(workers * LEAD).collect();
        while let Some(result) = due.pop_front() {
            take(result.recv().expect("a worker panicked"))?;
            due.extend(results.next());
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_endless_run_stops_when_one_is_refused() {
        for jobs in [0, 1, 5] {
            let mut taken = Vec::new();
            let take = |result| {
                taken.push(result);
                if result < 1998 { Ok(()) } else { Err("enough") }
            };
            let outcome = for_each(0_u64.., jobs, |item| item * 2, take);
            assert_eq!((outcome, taken), (Err("enough"), (0..2000).step_by(2).collect()));
        }
    }
}
