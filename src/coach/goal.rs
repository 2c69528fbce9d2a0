//! When the danger in a puzzle is past.

use cardroom_solver::Cancel;
use cardroom_table::Role;
use rustc_hash::FxHashMap;

use super::{Choice, choices};
use crate::play::{Effort, Goal, Position};

/// How many positions may be visited to prove that one is safe. A position with more ahead of it
/// is not called safe until a move or two later.
const MOST_POSITIONS: usize = 600;

impl Goal {
    pub fn is_reached(self, position: &Position, cancel: &Cancel) -> bool {
        let position = &position.clone().after_autoplay();
        match self {
            _ if position.is_plainly_safe() => true,
            Self::Safety => is_safe(position),
            Self::PlainSailing => !can_be_lost(position, cancel) && obvious_moves_win(position),
            Self::WayOut => has_room(position) && every_move_wins(position, cancel),
        }
    }
}

fn can_be_lost(position: &Position, cancel: &Cancel) -> bool {
    choices(position).iter().any(|it| it.next.is_proved_lost(cancel))
}

fn every_move_wins(position: &Position, cancel: &Cancel) -> bool {
    choices(position).iter().all(|it| it.next.is_proved_winnable(Effort::Verdict, cancel))
}

/// Without room, a position may have no losing move only because its few moves are forced.
fn has_room(position: &Position) -> bool {
    let view = position.view();
    view.count_empty(Role::Open) >= 2 || view.count_empty(Role::Cascade) >= 1
}

/// Whether it is won by always taking the choice that looks best, so long as that looks like progress.
fn obvious_moves_win(start: &Position) -> bool {
    let Some(appeal) = start.kind().puzzles.map(|it| it.appeal) else { return false };
    let best_step = |position: &Position| {
        let next = choices(position).into_iter().map(|choice| choice.next);
        let best = next.max_by(|one, other| appeal(one).total_cmp(&appeal(other)));
        best.filter(|best| appeal(best) > appeal(position))
    };
    std::iter::successors(Some(start.clone()), best_step).any(|position| position.is_won())
}

/// Whether it is proved that every position that can be reached from this one can be won.
fn is_safe(start: &Position) -> bool {
    // For each position, those that lead to it.
    let mut parents = FxHashMap::from_iter([(start.fingerprint(), Vec::new())]);
    let mut unexplored = vec![start.clone()];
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
        for Choice { next, .. } in choices {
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
