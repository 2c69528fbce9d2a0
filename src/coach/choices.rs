//! What there is to choose between in a position with every card in view.

use cardroom_cards::Card;
use cardroom_table::{Move, Pile, View};

use crate::play::Position;

/// A move, with any draws that bring its card up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub draws: usize,
    pub mv: Move,
    /// Where it leads, after autoplay.
    pub next: Position,
}

fn after_draws(position: &Position, draws: usize) -> Position {
    let mut position = position.clone();
    for _ in 0..draws {
        position.play(Move::Deal).expect("the draws are legal");
    }
    position
}

/// Those that lead to different positions. Drawing to a waste is only a way to a card.
pub fn choices(position: &Position) -> Vec<Choice> {
    let mut seen = vec![position.fingerprint()];
    let mut choices = Vec::new();
    let mut offer = |draws, mv, next: Position| {
        let fingerprint = next.fingerprint();
        if !seen.contains(&fingerprint) {
            seen.push(fingerprint);
            choices.push(Choice { draws, mv, next: next.after_autoplay() });
        }
    };

    let view = position.view();
    let is_a_draw = |mv| mv == Move::Deal && view.draws_in_view();
    for mv in position.legal_moves() {
        if !is_a_draw(mv) && !is_a_useless_return(view, mv) {
            offer(0, mv, position.after(mv));
        }
    }
    if view.draws_in_view() {
        for (_, draws) in view.drawable().into_iter().filter(|&(_, draws)| draws > 0) {
            let drawn = after_draws(position, draws);
            for mv in moves_from_the_waste(&drawn) {
                offer(draws, mv, drawn.after(mv));
            }
        }
        // The next pass may not bring up the cards that this one does.
        let draws_left = view.size(Pile::Stock).div_ceil(view.stock().draw);
        if draws_left > 0 {
            offer(draws_left - 1, Move::Deal, after_draws(position, draws_left));
        }
    }
    choices
}

fn moves_from_the_waste(position: &Position) -> impl Iterator<Item = Move> {
    let moves = position.view().piles().map(|to| Move::single(Pile::Waste, to));
    moves.filter(|&mv| position.check(mv).is_ok())
}

/// A card comes back from home only to be built on, which takes a lower card that is still out.
fn is_a_useless_return(view: View, mv: Move) -> bool {
    let Pile::Foundation(_) = mv.source() else { return false };
    let lowest_out = Card::all().filter(|&card| view.is_next_home(card)).map(Card::rank).min();
    lowest_out.is_none_or(|lowest| view.top(mv.source()).map(Card::rank) <= Some(lowest))
}
