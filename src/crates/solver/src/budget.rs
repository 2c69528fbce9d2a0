use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Stops a search from another thread, within a few milliseconds. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes every search that was given this answer [`Unknown`](crate::Verdict::Unknown).
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What is left for the rest of the program, and for small growth between two checks.
const SPARE_MEMORY: usize = 6 << 20;

/// Whether this many more bytes could be had just now. Running out would abort the program.
pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let fits = std::hint::black_box(&mut probe)
        .try_reserve_exact(bytes.saturating_add(SPARE_MEMORY))
        .is_ok();
    // Freeing it whole would teach the allocator to hold on to large blocks.
    probe.shrink_to(1);
    fits
}

/// How much work a search may do. The default decides nearly any deal.
#[derive(Clone, Debug)]
pub struct Budget {
    steps: u64,
    cancel: Option<Cancel>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::steps(75_000_000)
    }
}

impl Budget {
    /// At most this many steps, where a step is about one position tried.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, cancel: None }
    }

    /// The same budget, which `cancel` can end early.
    #[must_use]
    pub fn until(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    pub(crate) const fn meter(&self) -> Meter<'_> {
        Meter { budget: self, used: 0 }
    }
}

/// A budget being spent.
pub struct Meter<'a> {
    budget: &'a Budget,
    pub used: u64,
}

impl Meter<'_> {
    pub const fn left(&self) -> u64 {
        self.budget.steps - self.used
    }

    pub fn is_spent(&self) -> bool {
        self.used >= self.budget.steps || self.is_cancelled()
    }

    pub fn is_cancelled(&self) -> bool {
        self.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// Says whether a search may grow by this many bytes. If not, the budget is spent.
    pub fn may_grow(&mut self, bytes: usize) -> bool {
        let may = has_room(bytes);
        if !may {
            self.used = self.budget.steps;
        }
        may
    }

    /// Takes one step, and says whether there was one to take.
    pub fn step(&mut self) -> bool {
        let can = !self.is_spent();
        self.used += u64::from(can);
        can
    }
}
