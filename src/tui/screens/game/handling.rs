//! What picking up, putting down and a game's own keys mean in a position.

use cardroom_cards::{Card, Rank, Suit};
use cardroom_table::{Discard, Hand, IllegalMove, Move, Pile, Role, SeenCard, Target};

use crate::{
    play::{History, Position, Refusal},
    settings::{Action, Controls},
    tui::widgets::Button,
};

/// The moves of one step, or why there are none.
pub type Moves = Result<Vec<Move>, Refusal>;

/// Checks that a pile can be picked up from. Touching the back of the stock is a move in itself, and
/// so is touching a card that has nothing to choose.
pub fn touch(position: &Position, pile: Pile) -> Result<Option<Move>, IllegalMove> {
    let view = position.view();
    if pile == Pile::Stock && (!view.stock().top_plays || view.is_empty(pile)) {
        return position.check(Move::Deal).map(|()| Some(Move::Deal));
    }
    let goes_alone = position.goes_alone(position.check_source(pile)?);
    goes_alone.then(|| position.obvious_move(Hand::of(pile))).transpose()
}

/// The card at some depth with those on it, or with no depth whatever the pile offers.
pub fn hand_at(pile: Pile, depth: Option<usize>) -> Hand {
    Hand { pile, count: depth, at_least: depth.unwrap_or(1) }
}

/// The cards that a hand holds, deepest first.
pub fn held(position: &Position, hand: Hand) -> Vec<SeenCard> {
    let count = hand.count.unwrap_or_else(|| longest_run(position, hand.pile, None));
    position.view().top_cards(hand.pile, count)
}

/// The most cards that the player may choose to hold from a pile.
pub fn most_held(position: &Position, pile: Pile) -> usize {
    longest_run(position, pile, position.view().empty(Role::Cascade).next())
}

fn longest_run(position: &Position, from: Pile, to: Option<Pile>) -> usize {
    position.run_length(from).min(position.building().run_limit(position.view(), to))
}

/// The legal move that putting a hand on a pile means. On its own pile, the obvious one.
pub fn put_down(position: &Position, hand: Hand, onto: Pile) -> Result<Move, IllegalMove> {
    match onto {
        _ if onto == hand.pile => position.obvious_move(hand),
        // Any foundation will do: the card finds its own.
        Pile::Foundation(_) => position.infer(hand, Target::Home),
        _ => position.infer(hand, Target::Pile(onto)),
    }
}

/// The move for which another pile lights up, if it does.
pub fn move_to_target(position: &Position, hand: Hand, pile: Pile) -> Option<Move> {
    let mv = put_down(position, hand, pile).ok().filter(|_| pile != hand.pile)?;
    (pile.role() != Role::Foundation || mv.destination() == pile).then_some(mv)
}

/// The move that discards the top of a pile, if there is one.
pub fn discard_from(position: &Position, pile: Pile) -> Option<Move> {
    position.infer(Hand::of(pile), Target::Pile(Pile::Discards)).ok()
}

/// The key for home picks up a card that can come back, and pressed again the next that can.
pub fn next_from_home(position: &Position, hand: Option<Hand>) -> Option<Pile> {
    let view = position.view();
    let held = hand.map(|hand| hand.pile);
    if held.is_some_and(|pile| pile.role() != Role::Foundation) {
        return None;
    }
    let can_return = |&home: &Pile| {
        view.piles_of(Role::Cascade).any(|to| position.check(Move::single(home, to)).is_ok())
    };
    let mut returning = view.piles_of(Role::Foundation).filter(can_return);
    returning.clone().find(|&pile| Some(pile) > held).or_else(|| returning.next())
}

/// The moves, at least one, that an action of a game's own stands for.
pub fn shortcut(position: &Position, action: Action, hand: Option<Hand>) -> Option<Moves> {
    let one = |mv: Result<Move, IllegalMove>| Ok(vec![mv?]);
    let send = |target| match hand {
        Some(hand) => one(position.infer(hand, target)),
        None => Err(Refusal("Pick up a card first.".into())),
    };
    let from = hand.map(|hand| hand.pile);
    Some(match action {
        Action::Home => send(Target::Home),
        Action::FreeOpen => send(Target::FreeOpen),
        Action::AllHome => all_in_turn(position, |now| {
            now.view().home_moves().next().ok_or_else(|| Refusal("No card can go home yet.".into()))
        }),
        Action::Deal | Action::Draw => one(position.check(Move::Deal).map(|()| Move::Deal)),
        Action::Suit => one(position.discard(Discard::Single, from)),
        Action::Pair => one(position.discard(Discard::Pair, from)),
        Action::DiscardAll => all_in_turn(position, |now| Ok(now.discard(Discard::Single, None)?)),
        _ => return None,
    })
}

/// One step of every move that `next` finds, or why it finds none to begin with.
fn all_in_turn(start: &Position, next: impl Fn(&Position) -> Result<Move, Refusal>) -> Moves {
    let mut moves = vec![next(start)?];
    let mut position = start.after(moves[0]);
    while let Ok(mv) = next(&position) {
        position.play(mv)?;
        moves.push(mv);
    }
    Ok(moves)
}

/// A game's own entries in the key bar.
pub fn buttons(position: &Position, controls: &Controls, hand: Option<Hand>) -> Vec<Button> {
    use Action::*;
    let view = position.view();
    let is_possible = |action| match action {
        Find => !position.is_won(),
        Shorter | Longer => hand.is_some_and(|hand| {
            let has_a_gap = view.empty(Role::Cascade).next().is_some();
            position.building().has_lengths() && has_a_gap && most_held(position, hand.pile) > 1
        }),
        _ => matches!(shortcut(position, action, hand), Some(Ok(_))),
    };
    let wanted: &[_] = match hand {
        _ if position.kind().has_stacks() => {
            &[(Deal, "deal"), (Suit, "suit"), (Pair, "pair"), (DiscardAll, "all")]
        }
        None if view.deals_onto_cascades() => &[(Draw, "deal"), (Find, "find")],
        None if view.shape().is_some() => &[(Draw, "draw"), (Find, "find")],
        None if view.uses(Role::Stock) => &[(Draw, "draw"), (AllHome, "all home")],
        None => &[(Find, "find"), (AllHome, "all home")],
        // These come and go with the hand, so the ones that are of no use are left out.
        Some(_) => {
            let all =
                [(Home, "home"), (FreeOpen, "free open"), (Shorter, "fewer"), (Longer, "more")];
            let possible = all.into_iter().filter(|&(action, _)| is_possible(action));
            return possible.map(|(action, label)| Button::Does(action, label)).collect();
        }
    };
    let own = wanted.iter().filter(|(action, _)| controls.actions.contains(action));
    own.map(|&(action, label)| Button::when(is_possible(action), action, label)).collect()
}

/// What is said while the cards of a rank are marked.
pub fn about_found(history: &History, rank: Rank) -> String {
    let view = history.position().view();
    if !view.uses(Role::Stock) {
        return format!("Each {} is marked ◄.", rank.name());
    } else if view.has_twins() {
        let hidden = view.unseen().into_iter().filter(|card| card.rank() == rank).count();
        return format!("Each {} that shows is marked ◄. Still hidden: {hidden}.", rank.name());
    }
    // Most cards are out of sight, where no mark would show.
    let places = Suit::ALL.map(|suit| Card::new(rank, suit)).map(|card| {
        let place = match history.where_seen(card).map(|spot| spot.pile.role()) {
            None if view.count_face_down() == 0 => "in stock",
            None if history.has_undrawn_cards() => "not seen",
            None => "face down",
            Some(Role::Stock) => "in stock",
            Some(Role::Waste) => "in waste",
            Some(Role::Foundation) => "home",
            Some(Role::Discards) => "gone",
            Some(Role::Open | Role::Cascade) => "marked ◄",
        };
        format!("{card} {place}")
    });
    places.join(", ") + "."
}
