//! What a round's moves are for, and why one move is worse than another. Nothing here looks at a
//! card that the player cannot see.

use cardroom_cards::Card;
use cardroom_delight::STACKS;
use cardroom_table::{Move, Pile};
use rustc_hash::FxHashSet;

use super::StackGame;
use crate::play::{
    Contrast, Hint, Patience, Remark,
    wording::{list, list_or_count},
};

/// How many positions may be visited to prove that a card cannot be discarded.
const MOST_POSITIONS: usize = 3000;

/// The first of these moves, with what it and the next few are for.
pub fn hint<G: StackGame>(game: &G, moves: &[Move]) -> Hint {
    let round = round(game, moves);
    let is_covered = |card: &Card| game.view().showing(*card).is_none();
    let digs_out = |(before, mv): &(G, Move)| {
        let cards = before.view().cards_moved(*mv);
        let card = cards.iter().copied().find(is_covered)?;
        match *mv {
            Move::RemovePair(..) => Some(Remark::about(card, format!("pair off {}", list(cards)))),
            Move::Remove(_) => Some(Remark::about(card, format!("get rid of {card}"))),
            Move::Carry { .. } | Move::Deal => None,
        }
    };
    let cleared = discarded(&round);
    // The deepest card to go is the one that the other moves lead up to.
    let deepest =
        (1..=round.len()).rev().find_map(|made| Some((digs_out(&round[made - 1])?, made)));
    let (aim, length) = match (&round[..], deepest) {
        ([_, .., (last, mv)], _) if last.after(*mv).is_won() => {
            (Remark::plain("clear the table"), round.len())
        }
        (_, Some(deepest)) => deepest,
        ([_, _, ..], None) if cleared.len() > 1 => {
            (Remark::plain(format!("clear {}", list(cleared))), round.len())
        }
        _ => {
            let up_to_the_deal = &moves[..moves.len().min(round.len() + 1)];
            return Hint::new(moves[0], Remark::plain(game.reason(up_to_the_deal)));
        }
    };
    Hint::in_plan(moves[0], aim, length)
}

/// The moves before the next deal, each with the position that it is made in.
fn round<G: StackGame>(game: &G, moves: &[Move]) -> Vec<(G, Move)> {
    game.with_positions(before_the_deal(moves))
}

fn before_the_deal(moves: &[Move]) -> &[Move] {
    moves.split(|&mv| mv == Move::Deal).next().unwrap_or_default()
}

fn discarded<G: StackGame>(moves: &[(G, Move)]) -> Vec<Card> {
    let discards = moves.iter().filter(|(_, mv)| mv.is_discard());
    discards.flat_map(|(before, mv)| before.view().cards_moved(*mv)).collect()
}

pub fn contrast<G: StackGame>(game: &G, mv: Move, reached: &G, better: &[Move]) -> Contrast {
    let round = round(game, better);
    let cleared = discarded(&round);
    let mut kept = discarded(&[(game.clone(), mv)]);
    kept.retain(|card| !cleared.contains(card));
    let turns_up_cards = reached.view().hidden() != game.view().hidden();
    let consequence = (!turns_up_cards).then(|| consequence(game, reached, better)).flatten();
    let harm = consequence.map(|it| it.reworded(|it| format!("After this, {it}.")));
    let harm = harm.or_else(|| cost(game, mv, &round, &kept));
    Contrast { harm, better: better[0], gain: gain(&round, &kept) }
}

/// What can be done in the one position and not in the other.
fn consequence<G: StackGame>(game: &G, reached: &G, better: &[Move]) -> Option<Remark> {
    if let Some(stranded) = reached.stranded().filter(|_| game.stranded().is_none()) {
        return Some(stranded);
    }
    let sees_all = !game.view().hidden().is_any();
    let in_sight = if sees_all { better } else { before_the_deal(better) };
    let can_go = can_be_discarded(reached)?;
    let mut wanted = discarded(&game.with_positions(in_sight)).into_iter();
    let card = wanted.find(|card| !can_go.contains(card))?;
    let when = if sees_all { "never go" } else { "no longer go before the deal" };
    Some(Remark::about(card, format!("{card} can {when}")))
}

/// The cards that are gone, or go in some line of play that turns up none.
fn can_be_discarded<G: StackGame>(start: &G) -> Option<FxHashSet<Card>> {
    let mut cards = FxHashSet::default();
    let mut seen = FxHashSet::default();
    let mut unexplored = vec![start.clone()];
    while let Some(game) = unexplored.pop() {
        if seen.len() > MOST_POSITIONS {
            return None;
        }
        cards.extend(game.view().known(Pile::Discards));
        let next = game.legal_moves().into_iter().map(|mv| game.after(mv));
        unexplored.extend(next.filter(|next| {
            next.view().hidden() == game.view().hidden() && seen.insert(next.fingerprint())
        }));
    }
    Some(cards)
}

/// What a move gives up, where nothing follows from it for certain.
fn cost<G: StackGame>(game: &G, mv: Move, better: &[(G, Move)], kept: &[Card]) -> Option<Remark> {
    match mv {
        Move::Deal => {
            let (before, first) = better.first()?;
            let card = before.view().cards_moved(*first)[0];
            let could = if first.is_discard() { "gone" } else { "moved to a gap" };
            Some(Remark::about(card, format!("It covers {card}, which could have {could} first.")))
        }
        Move::Carry { .. } => {
            Some(Remark::plain(format!("It spends a gap on {}.", game.view().cards_moved(mv)[0])))
        }
        Move::Remove(_) | Move::RemovePair(..) => game.worth_of(kept),
    }
}

/// What a round achieves, given the cards that it keeps and the worse move does not.
fn gain<G: StackGame>(round: &[(G, Move)], kept: &[Card]) -> String {
    let cleared = discarded(round);
    let uncovered = round.iter().filter_map(|(before, mv)| {
        let Move::Carry { from, .. } = *mv else { return None };
        let [.., under, top] = *before.view().shown(from) else { return None };
        let both_stay = !cleared.contains(&top) && !cleared.contains(&under);
        both_stay.then(|| format!("gets {top} off {under}"))
    });
    let clears = match round {
        _ if cleared.is_empty() => None,
        // To name the cards of a lone discard would only repeat the move.
        [(before, _)] => Some(lays_bare(before, &cleared)),
        _ => Some(format!("clears {}", list_or_count(&cleared))),
    };
    let keeps = (!kept.is_empty()).then(|| format!("keeps {} for later", list(kept)));
    let parts: Vec<_> = clears.into_iter().chain(uncovered.take(1)).chain(keeps).collect();
    if parts.is_empty() { "leaves the stacks as they are".to_owned() } else { parts.join(", and ") }
}

/// What discarding these cards from the tops of their stacks does.
fn lays_bare<G: StackGame>(game: &G, discards: &[Card]) -> String {
    let under = STACKS.into_iter().filter_map(|stack| {
        let [.., under, top] = *game.view().shown(stack) else { return None };
        discards.contains(&top).then_some(under)
    });
    match (&Vec::from_iter(under)[..], discards) {
        ([], [_]) => "empties a stack".to_owned(),
        ([], _) => "empties two stacks".to_owned(),
        (under, _) => format!("uncovers {}", list(under)),
    }
}
