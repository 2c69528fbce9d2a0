//! Rules of thumb for Spider.

use cardroom::for_puzzles::{Position, SPIDER};
use cardroom_cards::Card;
use cardroom_table::{Move, Role};

use super::{Advice, Rule, SimplePlayer};

pub const SPIDER_PLAYER: SimplePlayer = SimplePlayer {
    kind: SPIDER,
    rules: &[
        Rule { title: "build in suit", advice: suit_first, ..Rule::SILENT },
        Rule {
            title: "sort through an empty cascade",
            suggests: steps_aside,
            advice: |game, mv| Advice::Rank(steps_aside(game, mv).into()),
        },
        Rule {
            title: "turn a card up first",
            advice: |game, mv| Advice::Rank(game.reveals(mv).into()),
            ..Rule::SILENT
        },
        Rule { title: "sort the suits", suggests: finds_its_suit, ..Rule::SILENT },
        Rule { title: "lengthen a run", suggests: makes_a_longer_run, ..Rule::SILENT },
    ],
    is_obvious,
    last_resort,
};

/// The first of the cards that move, the one that it leaves, and the one that it goes on.
fn cards_of(game: &Position, mv: Move) -> (Card, Option<Card>, Option<Card>) {
    let view = game.view();
    let shown = view.shown(mv.source());
    let (staying, moving) = shown.split_at(shown.len() - mv.carried());
    (moving[0], staying.last().copied(), view.top(mv.destination()))
}

/// It moves a run that is not yet built on anything.
fn is_obvious(game: &Position, mv: Move) -> bool {
    let (card, left, _) = cards_of(game, mv);
    let is_built = left.is_some_and(|left| card.rank().above() == Some(left.rank()));
    !is_built && !game.view().only_shifts(mv)
}

/// It deals, after taking a card off the longest cascade for each that is empty.
fn last_resort(game: &Position) -> Vec<Move> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for gap in Vec::from_iter(game.view().empty(Role::Cascade)) {
        let view = game.view();
        let longest = view.piles_of(Role::Cascade).max_by_key(|&pile| view.size(pile));
        let filling = longest.map(|from| Move::single(from, gap));
        moves.extend(filling.filter(|&mv| game.play(mv).is_ok()));
    }
    moves.push(Move::Deal);
    moves
}

fn suit_first(game: &Position, mv: Move) -> Advice {
    let (card, _, onto) = cards_of(game, mv);
    Advice::Rank(onto.is_some_and(|onto| onto.suit() == card.suit()).into())
}

/// It goes from another suit to its own.
fn finds_its_suit(game: &Position, mv: Move) -> bool {
    let (card, left, onto) = cards_of(game, mv);
    let is_its_suit = |other: Option<Card>| other.is_some_and(|it| it.suit() == card.suit());
    is_its_suit(onto) && !is_its_suit(left)
}

/// It leaves one run for another of its suit that starts higher.
fn makes_a_longer_run(game: &Position, mv: Move) -> bool {
    let (card, _, onto) = cards_of(game, mv);
    let joined = game.run_length(mv.destination()) + mv.carried();
    let is_split = mv.carried() < game.run_length(mv.source());
    onto.is_some_and(|it| it.suit() == card.suit())
        && is_split
        && joined > game.run_length(mv.source())
}

/// It goes to an empty cascade, and so lets the run under it move to a better place.
fn steps_aside(game: &Position, mv: Move) -> bool {
    let from = mv.source();
    if !game.view().is_empty(mv.destination())
        || mv.carried() < game.run_length(from)
        || game.reveals(mv)
    {
        return false;
    }
    let next = game.after(mv);
    let count = next.run_length(from);
    let targets = next.view().piles_of(Role::Cascade).filter(|&to| !next.view().is_empty(to));
    let mut onward = targets.map(|to| Move::Carry { from, to, count });
    onward.any(|it| next.check(it).is_ok() && (is_obvious(&next, it) || finds_its_suit(&next, it)))
}
