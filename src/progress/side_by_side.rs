//! A game from a record, beside the player's own on that deal.

use super::{Comparison, statistics::or_dash};
use crate::play::{
    CoachScore, Par, Score,
    wording::{capitalized, clock},
};

#[derive(Clone, Copy, Debug)]
pub struct SideBySide {
    pub theirs: Score,
    /// The player's best, if they have finished the deal.
    pub your_best: Option<Score>,
    pub par: Option<Par>,
    pub left_by_coach: Option<usize>,
}

impl SideBySide {
    /// The player's best, unless the record is of a win and that is not.
    /// Until then, its deal is on offer.
    pub fn your_match(&self) -> Option<Score> {
        self.your_best.filter(|best| best.is_won() || !self.theirs.is_won())
    }

    /// What the record's player did with the deal.
    pub const fn verb(&self) -> &'static str {
        if self.theirs.is_won() { "won" } else { "finished" }
    }

    /// Each figure of the record, with the player's as the best to set it against.
    pub fn comparisons(&self, shows_points: bool) -> Vec<Comparison> {
        let row = |name, figure: fn(&Score) -> Option<String>, beside| {
            let best = Some(or_dash(self.your_best.as_ref().and_then(figure)));
            Some(Comparison { name, now: figure(&self.theirs)?, best, is_record: false, beside })
        };
        let coach = self.left_by_coach.map(|left| ("coach", left.to_string()));
        let par = self.par.map(|par| (par.name(), par.moves.to_string()));
        let left =
            row("Left", |it| it.kind.scores_losses.then(|| it.cards_left.to_string()), coach);
        let time = row("Time", |it| Some(clock(it.time)), None);
        let moves = row("Moves", |it| Some(it.moves.to_string()), par);
        let points = row("Score", |it| Some(it.points_with_bonus()?.to_string()), None);
        [left, time, moves, points.filter(|_| shows_points)].into_iter().flatten().collect()
    }

    /// All of it, to be read out. `who` played the record.
    pub fn sentences(&self, who: &str) -> Vec<String> {
        let tell = |who: &str, score: Score| {
            let points = score.points_with_bonus().map(|points| format!(", scoring {points}"));
            let points = points.unwrap_or_default();
            format!("{who} {}{points}, {}.", score.result_in_words(), score.help.phrase())
        };
        let yours = self.your_best.map(|best| tell("At your best you", best));
        let par = self.par.map(|par| format!("{} is {}.", capitalized(par.name()), par.moves));
        let coach = self.left_by_coach.map(|left| CoachScore::new(left, self.theirs.kind));
        let coach = coach.map(|score| capitalized(&score.phrase(self.theirs.is_won())) + ".");
        [Some(tell(who, self.theirs)), yours, par, coach].into_iter().flatten().collect()
    }
}
