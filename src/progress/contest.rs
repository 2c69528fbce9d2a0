//! The player against the coach, on a deal with hidden cards.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::Ledger;
use crate::play::{CoachScore, GameResult, Kind, Score, wording::count};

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
    kind: Kind,
}

impl Contest {
    /// For a first try that is over.
    pub(super) fn new(score: &Score, coach: usize) -> Self {
        let advantage = (!score.help.is_none()).then_some(Advantage::Help);
        Self { player: score.cards_left, coach, advantage, kind: score.kind }
    }

    const fn has_player_won(self) -> bool {
        self.player == self.kind.left_by_a_win
    }

    const fn coach_score(self) -> CoachScore {
        CoachScore::new(self.coach, self.kind)
    }

    /// Such as `you left 7, the coach 9`. After a win, only the coach's is news.
    pub fn scores(self) -> String {
        match self.coach_score() {
            coach if self.has_player_won() => coach.phrase(true),
            CoachScore::Won => format!("you left {}, and the coach won", self.player),
            CoachScore::Left(coach) => format!("you left {}, the coach {coach}", self.player),
        }
    }

    /// Such as `7 left, coach 9`.
    pub fn in_brief(self) -> String {
        format!("{} left, {}", self.player, self.coach_in_brief())
    }

    /// `coach 9` or `coach won`.
    pub fn coach_in_brief(self) -> String {
        self.coach_score().brief()
    }

    pub fn about_coach(self) -> String {
        match self.coach_score() {
            CoachScore::Won if self.has_player_won() => "The coach won too.".to_owned(),
            CoachScore::Won => "The coach won this deal.".to_owned(),
            CoachScore::Left(cards) => format!("The coach left {}.", count(cards, "card")),
        }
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
            let GameResult { name, score, baseline, .. } = result;
            let is_a_retry = score.deal.is_some_and(|deal| {
                let sole = sole_games.entry((deal, score.table)).or_insert(Some(name.id));
                sole.take_if(|id| *id != name.id);
                sole.is_none()
            });
            let contest = Contest::new(score, (*baseline)?.left_by_coach()?);
            let advantage = contest.advantage.or(is_a_retry.then_some(Advantage::Retry));
            score.is_over().then_some((result, Contest { advantage, ..contest }))
        })
    }
}
