use std::time::{Duration, Instant};

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;
use jiff::civil::Date;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::play::{Effort, Options, Pick, Start};

/// Some tables have almost no winnable deal, and some none that is hard.
const MOST_TRIES: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoDeal {
    #[error("no {} deal turned up in {MOST_TRIES} tries on this table", .0.word())]
    NoneFound(Pick),
    #[error("none of the next {MOST_TRIES} deals can be won on this table")]
    NonePossible,
    #[error("the deals end at {}", DealNumber::MAX)]
    PastTheLast,
    #[error("{0}")]
    Refused(String),
}

/// Draws from the first million deals, which other programs can deal too.
pub struct Dealer(StdRng);

impl Dealer {
    pub fn random() -> Self {
        Self::seeded(rand::random())
    }

    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// A dealer for another thread to take.
    pub fn split(&mut self) -> Self {
        Self::seeded(self.0.random())
    }

    pub fn any(&mut self, table: Options) -> Start {
        Start::numbered(table, self.number())
    }

    pub fn pick(&mut self, table: Options, pick: Pick, cancel: &Cancel) -> Result<Start, NoDeal> {
        self.pick_trying_first(None, table, pick, cancel)
    }

    pub fn pick_trying_first(
        &mut self,
        first: Option<DealNumber>,
        table: Options,
        pick: Pick,
        cancel: &Cancel,
    ) -> Result<Start, NoDeal> {
        let candidates = first.into_iter().chain(std::iter::repeat_with(|| self.number()));
        Ok(Start::picked(table, choose_deal(table, pick, candidates, cancel)?, pick))
    }

    /// The sort of deal that a table has unless the player says otherwise.
    pub fn usual(&mut self, table: Options, cancel: &Cancel) -> Result<Start, NoDeal> {
        let pick = if table.id().is_regular() { table.sample().usual_pick() } else { Pick::Any };
        let Some(wait) = table.kind().wait_for_usual else { return self.pick(table, pick, cancel) };
        self.pick_within(wait, table, pick, cancel)
    }

    /// A winnable deal will do, if none of the sort has turned up in time.
    pub fn pick_within(
        &mut self,
        wait: Duration,
        table: Options,
        pick: Pick,
        cancel: &Cancel,
    ) -> Result<Start, NoDeal> {
        let started = Instant::now();
        let in_time =
            std::iter::repeat_with(|| self.number()).take_while(|_| started.elapsed() < wait);
        match choose_deal(table, pick, in_time, cancel) {
            Ok(number) => Ok(Start::picked(table, number, pick)),
            Err(_) => self.pick(table, Pick::Winnable, cancel),
        }
    }

    pub fn one_of<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.choose(&mut self.0)
    }

    pub fn number(&mut self) -> DealNumber {
        of_first_million(self.0.random())
    }
}

/// The first of these deals that is not proved impossible.
pub fn first_possible(
    table: Options,
    candidates: impl Iterator<Item = DealNumber>,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    for (tries, number) in candidates.enumerate() {
        if tries == MOST_TRIES {
            return Err(NoDeal::NonePossible);
        } else if !Start::numbered(table, number).position.is_proved_lost(cancel) {
            return Ok(number);
        }
    }
    Err(NoDeal::PastTheLast)
}

fn of_first_million(bits: u64) -> DealNumber {
    (bits % 1_000_000 + 1).try_into().expect("the first million are all deals")
}

/// The first of `candidates` that suits the pick. The daily deal has candidates of its own.
pub(super) fn choose_deal(
    table: Options,
    pick: Pick,
    candidates: impl Iterator<Item = DealNumber>,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    if let Some(refusal) = table.sample().refusal().filter(|_| pick != Pick::Any) {
        return Err(NoDeal::Refused(refusal));
    }
    let suits = |&number: &DealNumber| {
        let position = Start::numbered(table, number).position;
        let is_winnable = || position.is_proved_winnable(Effort::Glance, cancel);
        match pick {
            Pick::Any => true,
            Pick::Winnable => is_winnable(),
            Pick::Rated(difficulty) => position.is_rated(difficulty, cancel) && is_winnable(),
            Pick::Daily(_) => !position.is_no_daily(number, cancel),
        }
    };
    let found = match pick {
        Pick::Daily(date) => (0..).map(|attempt| daily_candidate(date, attempt)).find(suits),
        _ => candidates.take(MOST_TRIES).take_while(|_| !cancel.is_cancelled()).find(suits),
    };
    found.ok_or(NoDeal::NoneFound(pick))
}

/// One of the first million deals, by SplitMix64's mixing of the date. This must never change.
fn daily_candidate(date: Date, attempt: u64) -> DealNumber {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut bits = (day as u64).wrapping_add((attempt + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    of_first_million(bits ^ bits >> 31)
}
