//! What a move is for, or what it spoils. None of it names a card that has not been seen.

use cardroom_cards::{Card, Rank};
use cardroom_solver::rows::strands;
use cardroom_table::{Game, Move, Pile};
use cardroom_tripeaks::{SHAPE, TriPeaks, neighbours};

use crate::play::{
    Remark,
    wording::{count_in_words, joined},
};

/// For the first move of a plan.
pub fn reason(game: &TriPeaks, plan: &[Move]) -> Remark {
    if game.legal_moves() == [Move::Deal] {
        Remark::plain(format!("no free card goes on {}", game.top()))
    } else {
        gain(game, plan)
    }
}

/// What that move achieves, to follow "it".
pub fn gain(game: &TriPeaks, plan: &[Move]) -> Remark {
    let next = game.after(plan[0]);
    let Some(card) = card_of(game, plan[0]) else {
        return match playable(game) {
            Some(card) => Remark::about(card, format!("keeps {card} for a later chain")),
            None => Remark::plain("brings up another card"),
        };
    };
    let turned_up = game.view().count_face_down() - next.view().count_face_down();
    let turns_up = format!("turns up {}", count_in_words(turned_up, "card"));
    let chain = longest_chain(card, &game.view().free_cards());
    let leads_to = format!("leads on to {}", joined(&chain, ", then "));
    match (turned_up, chain.first()) {
        _ if next.is_won() => Remark::plain("wins the game"),
        (0, None) if is_a_peak(plan[0].source()) => Remark::plain("clears a peak"),
        (0, None) => Remark::plain("takes one of two cards off a face-down one"),
        (0, Some(&then)) => Remark::about(then, leads_to),
        (_, None) => Remark::plain(turns_up),
        (_, Some(&then)) => Remark::about(then, format!("{turns_up}, and {leads_to}")),
    }
}

/// What a move spoils, in a sentence, if that is plain to see.
pub fn harm(game: &TriPeaks, mv: Move) -> Option<Remark> {
    if let Some(card) = game.after(mv).stranded().filter(|_| strands(game, mv)) {
        return Some(stranded(card).reworded(|why| format!("After it, {why}.")));
    }
    match card_of(game, mv) {
        None => playable(game).map(|card| Remark::about(card, format!("It passes over {card}."))),
        Some(card) => longest_chain(card, &game.view().free_cards())
            .is_empty()
            .then(|| Remark::about(card, format!("No card that was free goes on {card}."))),
    }
}

pub fn stranded(card: Card) -> Remark {
    let [below, above] = neighbours(card.rank()).map(Rank::name);
    let text = format!("{card} has nothing to go on: every {below} and {above} is in the waste");
    Remark::about(card, text)
}

fn is_a_peak(pile: Pile) -> bool {
    SHAPE.site(pile).is_some_and(|site| site.row == 0)
}

fn card_of(game: &TriPeaks, mv: Move) -> Option<Card> {
    game.view().cards_moved(mv).pop()
}

fn playable(game: &TriPeaks) -> Option<Card> {
    game.legal_moves().into_iter().find_map(|mv| card_of(game, mv))
}

/// The most of some cards that can follow one of them, in order.
fn longest_chain(first: Card, cards: &[Card]) -> Vec<Card> {
    let others = Vec::from_iter(cards.iter().copied().filter(|&card| card != first));
    let next = others.iter().filter(|card| neighbours(first.rank()).contains(&card.rank()));
    let chains = next.map(|&card| [vec![card], longest_chain(card, &others)].concat());
    chains.max_by_key(Vec::len).unwrap_or_default()
}
