//! The sorts of move that lose a game.

use cardroom_table::{Move, Pile, Role};

use super::puzzles::*;
use crate::play::{Cause, Position};

pub fn of(game: &Position, mv: Move) -> &'static Cause {
    let view = game.view();
    let has_a_twin =
        || game.legal_moves().into_iter().any(|it| it != mv && look_alike(game, mv, it));
    match mv.destination() {
        Pile::Foundation(_) => {
            &Cause { deed: "you sent a card home too soon", theme: &NOT_HOME_YET }
        }
        Pile::Open(_) if view.count_empty(Role::Open) == 1 => {
            &Cause { deed: "you filled the last open", theme: &KEEP_A_SPACE }
        }
        Pile::Open(_) => &Cause { deed: "you put the wrong card in an open", theme: &WHERE_TO_DIG },
        to if view.is_empty(to) => {
            &Cause { deed: "you wasted an empty cascade", theme: &CLEAR_A_CASCADE }
        }
        _ if has_a_twin() => {
            &Cause { deed: "you chose the wrong one of two builds", theme: &THE_RIGHT_TWIN }
        }
        _ => &Cause { deed: "you built on a card too soon", theme: &WAIT_TO_BUILD },
    }
}

pub fn builds(game: &Position, mv: Move) -> bool {
    mv.destination().role() == Role::Cascade && !game.view().is_empty(mv.destination())
}

/// Whether both are builds, of one card on twins or of twins on one card.
pub fn look_alike(game: &Position, one: Move, other: Move) -> bool {
    let shares_a_card = one.destination() == other.destination()
        || (one.source(), one.carried()) == (other.source(), other.carried());
    builds(game, one) && builds(game, other) && shares_a_card
}
