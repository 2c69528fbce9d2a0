//! Rules of thumb for Klondike.

use cardroom::for_puzzles::{KLONDIKE, Position};
use cardroom_klondike::CASCADES;
use cardroom_table::{Move, Pile, Role};

use super::{Advice, Rule, SimplePlayer};

pub const KLONDIKE_PLAYER: SimplePlayer = SimplePlayer {
    kind: KLONDIKE,
    rules: &[
        Rule { title: "dig where it is deepest", advice: deepest_first, ..Rule::SILENT },
        Rule {
            title: "play from the waste for a reason",
            advice: waste_for_a_reason,
            ..Rule::SILENT
        },
        Rule { title: "split a run", suggests: frees_a_card_for_home, ..Rule::SILENT },
        Rule { title: "bring a card back", suggests: comes_back_to_turn_up, ..Rule::SILENT },
    ],
    is_obvious,
    last_resort: |_| vec![Move::Deal],
};

/// A card goes home or leaves the waste, or a cascade's face-up cards all move.
fn is_obvious(game: &Position, mv: Move) -> bool {
    let view = game.view();
    match mv.source() {
        Pile::Foundation(_) => false,
        Pile::Waste => true,
        from if mv.goes_home() => !view.is_top_from_home(from),
        from => mv.carried() == view.shown(from).len() && !view.only_shifts(mv),
    }
}

fn turns_up(game: &Position, mv: Move) -> bool {
    let (view, from) = (game.view(), mv.source());
    from.role() == Role::Cascade
        && view.count_down(from) > 0
        && mv.carried() == view.shown(from).len()
}

/// Whether a card that turns another up could go on the one that this move lays down.
fn makes_a_place(game: &Position, mv: Move) -> bool {
    let next = game.after(mv);
    let to = mv.destination();
    let onto_it = |from| Move::Carry { from, to, count: next.view().shown(from).len() };
    CASCADES.map(onto_it).into_iter().any(|it| next.check(it).is_ok() && turns_up(&next, it))
}

fn deepest_first(game: &Position, mv: Move) -> Advice {
    Advice::Rank(if turns_up(game, mv) { game.view().count_down(mv.source()) as i32 } else { 0 })
}

fn waste_for_a_reason(game: &Position, mv: Move) -> Advice {
    let is_idle = mv.source() == Pile::Waste && !mv.goes_home() && !makes_a_place(game, mv);
    if is_idle { Advice::PutOff } else { Advice::Rank(0) }
}

fn frees_a_card_for_home(game: &Position, mv: Move) -> bool {
    let (view, from) = (game.view(), mv.source());
    let under = view.shown(from).iter().rev().nth(mv.carried());
    let covers_one = view.top(mv.destination()).is_some_and(|card| view.is_next_home(card));
    from.role() == Role::Cascade
        && under.is_some_and(|&card| view.is_next_home(card))
        && !covers_one
}

fn comes_back_to_turn_up(game: &Position, mv: Move) -> bool {
    mv.source().role() == Role::Foundation && !mv.goes_home() && makes_a_place(game, mv)
}
