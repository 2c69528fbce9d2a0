//! Turns what a player says, which is usually less than a whole move, into the move they mean.

use cardroom_cards::Card;

use crate::{Game, Hand, IllegalMove, Move, Pile, Role, Target};

pub fn infer<G: Game + ?Sized>(game: &G, hand: Hand, target: Target) -> Result<Move, IllegalMove> {
    let view = game.view();
    let from = hand.pile;
    let top = game.check_source(from)?;
    let to = match target {
        Target::Pile(pile) => pile,
        _ if hand.at_least > 1 => return Err(IllegalMove::RunOffCascades(pointed_at(game, hand))),
        Target::Home if from.role() == Role::Foundation => {
            return Err(IllegalMove::AlreadyHome(top));
        }
        Target::Home => view.home_for(top).ok_or_else(|| view.not_for_home(top))?,
        Target::FreeOpen => view.empty(Role::Open).next().ok_or(IllegalMove::NoFreeOpen(top))?,
    };
    let count = if to.role() == Role::Cascade { count_meant(game, hand, to) } else { 1 };
    let mv = Move::Carry { from, to, count: count.max(hand.at_least) };
    game.check(mv).map(|()| mv)
}

/// How many cards go to a cascade. If no number fits, it is the one whose refusal says the most.
fn count_meant<G: Game + ?Sized>(game: &G, hand: Hand, to: Pile) -> usize {
    let (view, building) = (game.view(), game.building());
    let run = game.run_length(hand.pile);
    if view.is_empty(to) && building.has_lengths() {
        return hand.count.unwrap_or_else(|| run.min(building.run_limit(view, Some(to))));
    }
    let from_the_top = view.shown(hand.pile).iter().rev().take(run);
    let mut counts = (1..).zip(from_the_top).skip(hand.at_least - 1);
    match counts.find(|&(_, &card)| building.check_landing(view, card, to).is_ok()) {
        Some((count, _)) => count,
        None if building.is_limited() => 1,
        None => hand.count.unwrap_or(run),
    }
}

/// Home, or else the most cards that another cascade takes. A pile that is whole stays where it is.
pub fn obvious_move<G: Game + ?Sized>(game: &G, hand: Hand) -> Result<Move, IllegalMove> {
    let view = game.view();
    game.check_source(hand.pile)?;
    let cascades = view.piles_of(Role::Cascade).rev();
    let across = cascades.filter_map(|to| game.infer(hand, Target::Pile(to)).ok());
    let longest = across
        .filter(|&mv| !view.only_shifts(mv))
        .max_by_key(|mv| (mv.carried(), !view.is_empty(mv.destination())));
    let count = hand.count.unwrap_or_else(|| game.run_length(hand.pile));
    let deepest = pointed_at(game, Hand { at_least: count, ..hand });
    game.infer(hand, Target::Home).ok().or(longest).ok_or(IllegalMove::NowhereToGo(deepest))
}

/// The deepest card that a hand must take along, from a pile that shows one.
fn pointed_at<G: Game + ?Sized>(game: &G, hand: Hand) -> Card {
    let cards = game.view().shown(hand.pile);
    cards[cards.len().saturating_sub(hand.at_least)]
}
