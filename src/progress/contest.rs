//! The player against the coach, on a deal with hidden cards.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::Ledger;
use crate::play::{GameResult, Score};

/// What the player had over the coach, who sees a deal once and has no help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Advantage {
    #[strum(to_string = "with help")]
    Help,
    /// Another game on the deal had shown its cards.
    #[strum(to_string = "on a retry")]
    Retry,
}

/// How many cards each left at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub player: usize,
    pub coach: usize,
    pub advantage: Option<Advantage>,
}

impl Contest {
    /// For a first try that is over.
    pub(super) fn new(score: &Score, coach: usize) -> Self {
        let advantage = (!score.help.is_none()).then_some(Advantage::Help);
        Self { player: score.cards_left, coach, advantage }
    }

    /// Whether the player matched or beat the coach on even terms.
    pub const fn earns_a_mark(self) -> bool {
        self.player <= self.coach && self.advantage.is_none()
    }

    /// Such as `You beat the coach, with help.`, unless the coach did better.
    pub fn praise(self) -> Option<String> {
        let verb = match self.player.cmp(&self.coach) {
            Ordering::Less => "beat",
            Ordering::Equal => "matched",
            Ordering::Greater => return None,
        };
        let advantage = self.advantage.map(|it| format!(", {it}")).unwrap_or_default();
        Some(format!("You {verb} the coach{advantage}."))
    }
}

impl Ledger {
    /// Each ending that has the coach's figure, oldest first.
    pub(super) fn contests(&self) -> impl Iterator<Item = (&GameResult, Contest)> {
        // For each deal, the only game that has been played on it so far.
        let mut sole_games = FxHashMap::default();
        self.log().iter().filter(|it| it.score.kind.scores_losses).filter_map(move |result| {
            let GameResult { name, score, yardstick, .. } = result;
            let is_a_retry = score.deal.is_some_and(|deal| {
                let sole = sole_games.entry((deal, score.table)).or_insert(Some(name.id));
                sole.take_if(|id| *id != name.id);
                sole.is_none()
            });
            let contest = Contest::new(score, (*yardstick)?.left_by_coach()?);
            let advantage = contest.advantage.or(is_a_retry.then_some(Advantage::Retry));
            score.is_over().then_some((result, Contest { advantage, ..contest }))
        })
    }
}
