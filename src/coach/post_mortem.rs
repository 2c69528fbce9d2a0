use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort};
use crate::play::History;

/// Enough to halve any game down to one step, with some to spare for positions left unknown.
const MOST_PROBES: usize = 20;

/// Where a game was lost. Each place is a number of moves made, at the end of a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostMortem<M> {
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
    /// If those two are one step apart, a move in its place that still wins.
    pub instead: Option<M>,
    /// Where a rewind goes, if it has anywhere to go.
    pub way_back: Option<usize>,
    /// What was proved, in sentences.
    pub story: String,
}

impl<M: Copy> PostMortem<M> {
    pub fn of<G: Coached<Move = M>>(history: &History<G>, cancel: &Cancel) -> Self {
        Self::within(Effort::Verdict, history, cancel)
    }

    /// How many moves came before the one that is proved to have lost the game, if one is.
    pub fn losing_move(&self) -> Option<usize> {
        self.last_winnable.filter(|_| self.instead.is_some())
    }

    /// Once a game is lost it stays lost, so the place can be found by halving.
    pub fn within<G: Coached<Move = M>>(
        effort: Effort,
        history: &History<G>,
        cancel: &Cancel,
    ) -> Self {
        let mut last_winnable = None;
        let mut first_lost = None;
        let mut untried = history.step_ends();
        for probe in 0..MOST_PROBES {
            let Some(last) = untried.len().checked_sub(1) else { break };
            let made = untried.remove(if probe == 0 { last } else { last / 2 });
            match history.position_at(made).solve(effort, cancel) {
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
        let blamed =
            last_winnable.zip(first_lost).filter(|&(good, bad)| is_one_step(history, good, bad));
        let mut story = tell(history, last_winnable, first_lost);
        let mut instead = None;
        if let Some((made, _)) = blamed
            && let before = history.position_at(made)
            && let Verdict::Winnable(moves) = before.solve(Effort::Line, cancel)
        {
            instead = Some(moves[0]);
            let basis = if history.hides_cards() { "As the deck lies, this" } else { "This" };
            let mv = before.describe(moves[0]);
            story += &format!(" {basis} still wins: {mv}.{}", fairness(history, made));
        }
        let way_back = last_winnable.filter(|&winnable| winnable < history.made().len());
        Self { last_winnable, first_lost, instead, way_back, story }
    }
}

/// With a hidden deck, whether the losing move was a fair choice.
fn fairness<G: Coached>(history: &History<G>, made: usize) -> String {
    match G::odds(history, made..made + 1).first() {
        Some(odds) if odds.is_a_mistake() => {
            format!(" Yours also cut the odds, from {} to {}.", odds.before, odds.chosen)
        }
        Some(_) => " Yours was a fair choice without seeing it, so that was bad luck.".to_owned(),
        None => String::new(),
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
            let before = history.position_at(good);
            let mv = history.made()[good].mv;
            format!("Move {} lost the game: {}.", good + 1, before.describe(mv))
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
