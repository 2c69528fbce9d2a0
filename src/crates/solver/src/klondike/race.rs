//! Chooses among a few moves by trying each on the same guesses, and dropping those that fall behind.

/// The guesses between one weeding of the choices and the next.
const BATCH: usize = 8;
/// How many standard errors behind the leader a choice is dropped at.
const FAR_BEHIND: f32 = 1.5;

/// How well a choice did on each guess, in order. Where only winning counts, each is 1 or 0.
#[derive(Clone, Default)]
pub struct Results(Vec<f32>);

impl FromIterator<f32> for Results {
    fn from_iter<I: IntoIterator<Item = f32>>(results: I) -> Self {
        Self(results.into_iter().collect())
    }
}

impl Results {
    pub fn mean(&self) -> f32 {
        self.0.iter().sum::<f32>() / self.0.len().max(1) as f32
    }

    /// Whether there was nothing to guess.
    pub const fn is_certain(&self) -> bool {
        self.0.len() == 1
    }

    /// The share of wins, but never none or all where that would claim a proof from a sample.
    pub fn chance(&self) -> f32 {
        match self.0.len() {
            0 => 0.0,
            1 => self.mean(),
            count => self.mean().clamp(0.5 / count as f32, 1.0 - 0.5 / count as f32),
        }
    }

    /// The standard error of the difference between two means of the same guesses.
    pub fn error_beside(&self, other: &Self) -> f32 {
        let squares = self.0.iter().zip(&other.0).map(|(one, other)| (one - other).powi(2));
        (squares.sum::<f32>() + 1.0).sqrt() / self.0.len() as f32
    }
}

#[derive(Clone)]
struct Runner<T> {
    choice: T,
    head_start: f32,
    results: Results,
}

impl<T> Runner<T> {
    fn standing(&self) -> f32 {
        self.head_start + self.results.mean()
    }
}

pub struct Race<T> {
    runners: Vec<Runner<T>>,
    guesses: usize,
}

impl<T: Copy> Race<T> {
    /// Each choice has a head start, which is added to the mean of its results.
    pub fn between(choices: impl Iterator<Item = (T, f32)>) -> Self {
        let runner =
            |(choice, head_start)| Runner { choice, head_start, results: Results::default() };
        Self { runners: choices.map(runner).collect(), guesses: 0 }
    }

    pub const fn is_decided(&self) -> bool {
        self.runners.len() <= 1
    }

    /// Tries each choice that is left on one more guess.
    pub fn run(&mut self, mut result_of: impl FnMut(T) -> f32) {
        for runner in &mut self.runners {
            runner.results.0.push(result_of(runner.choice));
        }
        self.guesses += 1;
        if self.guesses.is_multiple_of(BATCH)
            && let Some(best) = self.best().cloned()
        {
            let lag = |it: &Runner<T>| {
                (best.standing() - it.standing()) / it.results.error_beside(&best.results)
            };
            self.runners.retain(|runner| lag(runner) <= FAR_BEHIND);
        }
    }

    pub fn leader(&self) -> Option<T> {
        self.best().map(|runner| runner.choice)
    }

    fn best(&self) -> Option<&Runner<T>> {
        self.runners.iter().max_by(|one, other| one.standing().total_cmp(&other.standing()))
    }
}
