//! What sort of move lost a game.

use cardroom_solver::Cancel;

use super::{Turn, account};
use crate::play::{Blame, Effort, History, Mover};

impl Blame {
    /// If a glance proves that one move lost it, or that none did.
    pub fn find(history: &History, cancel: &Cancel) -> Option<Self> {
        let turn = Turn::find(history, Effort::Glance, cancel);
        if turn.last_winnable == Some(history.made().len()) {
            return Some(Self::GivingUp);
        }
        Self::for_move(history, turn.losing_move(history)?)
    }

    /// For the move from this place, which is proved to lose, and may be undone.
    pub fn for_move(history: &History, made: usize) -> Option<Self> {
        let cause_of = history.start().kind().cause?;
        let was_fair = || {
            history.mover_at(made) == Some(Mover::Coach)
                || account::odds_at(history, made).is_none_or(|odds| !odds.is_a_mistake())
        };
        if history.hides_cards() && was_fair() {
            return Some(Self::Luck);
        }
        let causes =
            history.map_moves(made..made + 1, |before, played| cause_of(before, played.mv));
        causes.first().copied().map(Self::Player)
    }
}
