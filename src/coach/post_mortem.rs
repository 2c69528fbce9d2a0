use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort};
use crate::play::History;

/// Enough to halve any game down to one step, with some to spare for positions left unknown.
const MOST_PROBES: usize = 20;

/// Where a game was lost. Each place is a number of moves made, at the end of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostMortem {
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
    /// Whether those two are one step apart.
    pub blames_one_move: bool,
    /// What was proved, in sentences.
    pub story: String,
}

impl PostMortem {
    /// Once a game is lost it stays lost, so the place can be found by halving.
    pub fn of<G: Coached>(history: &History<G>, cancel: &Cancel) -> Self {
        let (mut last_winnable, mut first_lost, mut untried) = (None, None, history.step_ends());
        for probe in 0..MOST_PROBES {
            let Some(last) = untried.len().checked_sub(1) else { break };
            let made = untried.remove(if probe == 0 { last } else { last / 2 });
            match history.position_at(made).solve(Effort::Verdict, cancel) {
                Verdict::Winnable(_) => {
                    last_winnable = Some(made);
                    untried.retain(|&other| other > made);
                }
                Verdict::Unwinnable => {
                    first_lost = Some(made);
                    untried.retain(|&other| other < made);
                }
                Verdict::Unknown => {}
            }
        }
        let blames_one_move = last_winnable
            .zip(first_lost)
            .is_some_and(|(good, bad)| is_one_step(history, good, bad));
        Self {
            last_winnable,
            first_lost,
            blames_one_move,
            story: tell(history, last_winnable, first_lost),
        }
    }

    /// The same, with the solver's par for a game where the length of a win is a matter of skill.
    pub fn with_par<G: Coached>(history: &History<G>, cancel: &Cancel) -> Self {
        let mut review = Self::of(history, cancel);
        if review.last_winnable.is_some()
            && let Some(par) = history.start().par(cancel)
        {
            review.story +=
                &format!(" Your moves: {}. The solver's par: {par}.", history.made().len());
        }
        review
    }

    /// Where a rewind goes, if it has anywhere to go from `made` moves.
    pub fn way_back(&self, made: usize) -> Option<usize> {
        self.last_winnable.filter(|&winnable| winnable < made)
    }
}

fn is_one_step<G: Coached>(history: &History<G>, from: usize, to: usize) -> bool {
    history.made()[from + 1..to].iter().all(|played| played.automatic)
}

pub(super) fn tell<G: Coached>(
    history: &History<G>,
    last_winnable: Option<usize>,
    first_lost: Option<usize>,
) -> String {
    match (last_winnable, first_lost) {
        _ if history.position().is_won() => "You won.".to_owned(),
        (Some(made), _) if made == history.made().len() => "The game can still be won.".to_owned(),
        (_, Some(0)) => "This deal was impossible from the start.".to_owned(),
        (Some(good), Some(bad)) if is_one_step(history, good, bad) => {
            let (before, mv) = (history.position_at(good), history.made()[good].mv);
            let opinion =
                before.second_opinion(mv).map(|opinion| format!(" {opinion}")).unwrap_or_default();
            format!("Move {} lost the game: {}.{opinion}", good + 1, before.describe(mv))
        }
        (Some(good), Some(bad)) => {
            format!("The game was lost somewhere from move {} to move {bad}.", good + 1)
        }
        (Some(good), None) => {
            format!("It could be won before move {}. Nothing is proved after that.", good + 1)
        }
        (None, Some(bad)) => format!("It was lost by move {bad}. Nothing is proved before that."),
        (None, None) => match G::refusal(history.start().table()) {
            Some(refusal) => format!("Nothing is proved: {refusal}."),
            None => "The solver could prove nothing about this game.".to_owned(),
        },
    }
}
