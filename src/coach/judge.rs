//! Judges a puzzle's positions: lost, still open, or past all danger.

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;

use super::dead_end::{DeadEnd, stuck_card};
use crate::play::{Contrast, Effort, Goal, History};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Lost {
        /// The place of the move that lost it, within the last step.
        made: usize,
        why: Option<Contrast>,
        dead_end: Option<DeadEnd>,
    },
    /// The solver could prove nothing.
    Unknown,
    Winnable,
    /// With the moves of a short win, unless the game is far from over.
    Solved(Vec<Move>),
}

impl Judgement {
    /// Of the position that the last step reached. It is never `Solved`.
    pub fn of(history: &History, cancel: &Cancel) -> Self {
        match history.position().solve(Effort::Verdict, cancel) {
            Verdict::Winnable(_) => Self::Winnable,
            Verdict::Unwinnable => {
                let made = last_winnable_in_last_step(history, cancel);
                Self::Lost { made, why: Contrast::of_loss(history, made, cancel), dead_end: None }
            }
            Verdict::Unknown => Self::Unknown,
        }
    }

    /// The same in a puzzle, which may have reached its goal.
    pub fn towards(goal: Goal, history: &History, cancel: &Cancel) -> Self {
        let position = history.position();
        match Self::of(history, cancel) {
            Self::Winnable if !goal.is_reached(position, cancel) => Self::Winnable,
            Self::Winnable if goal == Goal::WayOut => Self::Solved(Vec::new()),
            Self::Winnable => match position.solve(Effort::Line, cancel) {
                Verdict::Winnable(moves) => Self::Solved(moves),
                _ => Self::Winnable,
            },
            Self::Lost { made, why, .. } if goal == Goal::WayOut => {
                Self::Lost { made, why, dead_end: DeadEnd::in_sight(position) }
            }
            Self::Lost { made, why: Some(mut why), dead_end }
                if position.view().draws_in_view() =>
            {
                why.harm = Some(why.harm.unwrap_or_default().and(stuck_card(position)));
                Self::Lost { made, why: Some(why), dead_end }
            }
            judgement => judgement,
        }
    }
}

/// The step began where the game could be won, and ended where it cannot.
fn last_winnable_in_last_step(history: &History, cancel: &Cancel) -> usize {
    let start = history.before_last_step().unwrap_or_default();
    let is_within = |&made: &usize| start < made && made < history.made().len();
    let is_winnable =
        |&made: &usize| history.position_at(made).is_proved_winnable(Effort::Verdict, cancel);
    history.choice_ends().into_iter().filter(is_within).rfind(is_winnable).unwrap_or(start)
}
