//! Judges a puzzle's positions: lost, still open, or past all danger.

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;
use rustc_hash::FxHashMap;

use crate::play::{Contrast, Effort, History, Position};

/// How many positions may be visited to prove that one is safe. A position with more ahead of it
/// is not called safe until a move or two later.
const MOST_POSITIONS: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Lost {
        /// The place of the move that lost it, within the last step.
        made: usize,
        why: Option<Contrast>,
    },
    /// The solver could prove nothing.
    Unknown,
    Winnable,
    /// No move can lose it, now or later. With the moves of a short win.
    Safe(Vec<Move>),
}

impl Judgement {
    /// Of the position that the last step reached. It is never `Safe`.
    pub fn of(history: &History, cancel: &Cancel) -> Self {
        match history.position().solve(Effort::Verdict, cancel) {
            Verdict::Winnable(_) => Self::Winnable,
            Verdict::Unwinnable => {
                let made = last_winnable_in_last_step(history, cancel);
                Self::Lost { made, why: Contrast::of_loss(history, made, cancel) }
            }
            Verdict::Unknown => Self::Unknown,
        }
    }

    pub fn with_safety(history: &History, cancel: &Cancel) -> Self {
        let judgement = Self::of(history, cancel);
        let position = history.position();
        if matches!(judgement, Self::Winnable)
            && is_safe(position)
            && let Verdict::Winnable(moves) = position.solve(Effort::Line, cancel)
        {
            return Self::Safe(moves);
        }
        judgement
    }
}

/// The step began where the game could be won, and ended where it cannot.
fn last_winnable_in_last_step(history: &History, cancel: &Cancel) -> usize {
    let start = history.before_last_step().unwrap_or_default();
    let is_within = |&made: &usize| start < made && made < history.made().len();
    let is_winnable = |&made: &usize| {
        matches!(history.position_at(made).solve(Effort::Verdict, cancel), Verdict::Winnable(_))
    };
    history.choice_ends().into_iter().filter(is_within).rfind(is_winnable).unwrap_or(start)
}

/// The moves that lead to different positions, each with its position after autoplay.
pub fn choices(position: &Position) -> Vec<(Move, Position)> {
    let mut seen = vec![position.fingerprint()];
    let mut choices = Vec::new();
    for mv in position.legal_moves() {
        let next = position.after(mv);
        let fingerprint = next.fingerprint();
        if !seen.contains(&fingerprint) {
            seen.push(fingerprint);
            choices.push((mv, next.after_autoplay()));
        }
    }
    choices
}

/// Whether it is proved that every position that can be reached from this one can be won.
pub fn is_safe(start: &Position) -> bool {
    let start = start.clone().after_autoplay();
    // For each position, those that lead to it.
    let mut parents = FxHashMap::from_iter([(start.fingerprint(), Vec::new())]);
    let mut unexplored = vec![start];
    let mut winnable = Vec::new();
    while let Some(position) = unexplored.pop() {
        let here = position.fingerprint();
        if position.is_plainly_safe() {
            winnable.push(here);
            continue;
        }
        let choices = choices(&position);
        if choices.is_empty() || parents.len() > MOST_POSITIONS {
            return false;
        }
        for (_, next) in choices {
            let its_parents = parents.entry(next.fingerprint()).or_insert_with(|| {
                unexplored.push(next);
                Vec::new()
            });
            its_parents.push(here);
        }
    }
    // Whatever leads to a win is struck off. What is left could only go round in circles.
    while let Some(position) = winnable.pop() {
        winnable.extend(parents.remove(&position).unwrap_or_default());
    }
    parents.is_empty()
}
