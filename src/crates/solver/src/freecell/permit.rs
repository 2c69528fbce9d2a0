use std::{
    sync::{Condvar, Mutex, PoisonError},
    time::Duration,
};

use crate::budget::Meter;

/// The right to search deep. One thread has it at a time, so that more cores need little more memory.
pub struct Permit;

static IS_TAKEN: Mutex<bool> = Mutex::new(false);
static PERMIT_RETURNED: Condvar = Condvar::new();

impl Permit {
    /// Gives up only if the search is cancelled, so that waiting changes no verdict.
    pub fn wait(meter: &Meter) -> Option<Self> {
        let mut is_taken = IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        while *is_taken {
            if meter.is_spent() {
                return None;
            }
            let woken = PERMIT_RETURNED.wait_timeout(is_taken, Duration::from_millis(2));
            (is_taken, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
        *is_taken = true;
        Some(Self)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        *IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = false;
        PERMIT_RETURNED.notify_one();
    }
}
