use cardroom_solver::Cancel;

use super::{Purpose::*, *};
use crate::testing::Jobs;

/// A task that answers whether it was cancelled, which no answer that is used should be.
fn start(scheduler: &Scheduler, purpose: Purpose) -> Task<bool> {
    scheduler.start(purpose, Cancel::is_cancelled)
}

#[test]
fn what_is_awaited_stops_a_proof_which_is_then_run_again() {
    let (jobs, scheduler) = Jobs::with_scheduler();
    let mut tasks = [Proof, Unasked, Awaited].map(|purpose| start(&scheduler, purpose));
    assert_eq!(jobs.count(), 2, "there is no room for the third");
    jobs.run(0);
    jobs.run(1);
    let answers = tasks.each_mut().map(|task| task.answer(Wait::No).copied());
    assert_eq!(answers, [None, None, Some(false)]);
    jobs.run_all();
    assert_eq!(tasks[0].answer(Wait::No), Some(&false));
}

#[test]
fn a_task_that_is_dropped_gives_up_its_memory_and_is_not_run_again() {
    let (jobs, scheduler) = Jobs::with_scheduler();
    let [first, second, mut third] = [Proof; 3].map(|purpose| start(&scheduler, purpose));
    drop((first, second));
    jobs.run(0);
    jobs.run(0);
    assert_eq!(third.answer(Wait::No), Some(&false));
    assert_eq!(jobs.count(), 0);
}

#[test]
fn the_results_are_read_only_after_any_judging() {
    let (jobs, scheduler) = Jobs::with_scheduler();
    scheduler.judge(|_| ());
    let _tasks = [Results, Saves].map(|purpose| start(&scheduler, purpose));
    jobs.run(1);
    assert_eq!(jobs.count(), 1, "only the judging");
    jobs.run(0);
    assert_eq!(jobs.count(), 1, "the results");
}
