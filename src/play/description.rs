//! A move in a player's words.

use cardroom_table::{Game, Move, Pile, Role};

use super::wording::{count_in_words, list, run_of};

/// Whether a card that could be taken for its twin is named with its pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twins {
    ToldApart,
    Alike,
}

pub fn in_words(game: &(impl Game + ?Sized), mv: Move, twins: Twins) -> String {
    let view = game.view();
    let (from, to) = match mv {
        Move::Carry { from, to, .. } => (from, to),
        Move::Remove(_) | Move::RemovePair(..) => {
            return format!("discard {}", list(view.cards_moved(mv)));
        }
        Move::Deal if view.deals_onto_cascades() => {
            return format!("deal {}", count_in_words(view.played_by(mv).len(), "card"));
        }
        Move::Deal => return DRAWS[view.size(Pile::Stock).min(view.stock().draw)].to_owned(),
    };
    let names_piles = twins == Twins::ToldApart;
    let cards = view.cards_moved(mv);
    let source = match from.role() {
        Role::Foundation => " from home".to_owned(),
        role if names_piles && game.movable(cards[0]).len() > 1 => {
            format!(" from {role} {}", from.number())
        }
        _ => String::new(),
    };
    let cards = run_of(&cards) + &source;
    match (to.role(), view.top(to)) {
        (Role::Foundation, _) => format!("{cards} home"),
        (Role::Open, _) => format!("{cards} to an open"),
        (role, Some(onto)) if names_piles && view.all_showing(onto).count() > 1 => {
            format!("{cards} onto {onto} in {role} {}", to.number())
        }
        (_, Some(onto)) => format!("{cards} onto {onto}"),
        (role, None) => format!("{cards} to {role} {}", to.number()),
    }
}

/// A draw in words, by how many cards it takes.
pub const DRAWS: [&str; 4] =
    ["turn the waste over", "draw a card", "draw two cards", "draw three cards"];
