//! The sorts of move that lose a game.

use cardroom_table::{Move, Pile};

use super::puzzles::*;
use crate::play::{Cause, Position};

pub fn of(game: &Position, mv: Move) -> &'static Cause {
    let view = game.view();
    match (mv.source(), mv.destination()) {
        (Pile::Stock, _) => {
            &Cause { deed: "you drew past a card that you needed", theme: &WHICH_CARD }
        }
        (Pile::Foundation(_), _) => {
            &Cause { deed: "you brought the wrong card back from home", theme: &BACK_FROM_HOME }
        }
        (_, to @ Pile::Cascade(_)) if view.is_empty(to) => {
            &Cause { deed: "you gave an empty cascade to the wrong king", theme: &WHICH_KING }
        }
        (Pile::Waste, _) if view.stock().draw > 1 => {
            &Cause { deed: "you took a card from the waste too soon", theme: &LEAVE_IT }
        }
        (_, Pile::Foundation(_)) => {
            &Cause { deed: "you sent a card home too soon", theme: &NOT_HOME_YET }
        }
        _ => &Cause { deed: "you gave a place to the wrong card", theme: &WHICH_CARD },
    }
}
