use std::fmt;

use cardroom_cards::Card;
use cardroom_delight::{STACKS, stacks::in_the_deck};
use cardroom_table::{Move, Pile, View};

use super::discards::{for_each_discard, id, partners};
use crate::{
    bits::bit,
    blind::{Position, higher},
};

/// A fact about the table that speaks for a move. It displays as a clause with no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(Fact);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fact {
    ClearsTheTable,
    NeedsAPair(Card),
    Uncovers(Card),
    Empties(Pile),
    NothingCanGo,
    OnlyHelper { keep: Card, of: Card },
    Helps { keep: Card, others: usize },
    Wait,
}

impl Reason {
    /// Why to make the first move of a [plan](crate::Outlook::plan), if it has one.
    pub fn for_plan(view: View, plan: &[Move]) -> Option<Self> {
        let on_table = || STACKS.into_iter().flat_map(|stack| view.shown(stack).iter().copied());
        let left: Vec<_> = on_table().chain(in_the_deck(view)).collect();
        let discarded = plan.iter().flat_map(|mv| mv.discarding()).count();
        Some(Self(match *plan.first()? {
            Move::Deal => for_dealing(view, &left),
            _ if discarded == left.len() => Fact::ClearsTheTable,
            discard => for_discarding(view, discard, &left),
        }))
    }
}

fn for_discarding(view: View, discard: Move, left: &[Card]) -> Fact {
    let is_highest =
        |card: &Card| !left.iter().any(|other| other.suit() == card.suit() && other > card);
    let from_top = |depth| {
        let card_in = move |stack| view.shown(stack).iter().nth_back(depth).copied();
        discard.discarding().filter_map(card_in)
    };
    (from_top(0).find(is_highest).map(Fact::NeedsAPair))
        .or_else(|| from_top(1).next().map(Fact::Uncovers))
        .or_else(|| discard.discarding().next().map(Fact::Empties))
        .unwrap_or(Fact::Wait)
}

/// Why to keep the cards that could go.
fn for_dealing(view: View, left: &[Card]) -> Fact {
    let mut kept = Vec::new();
    for_each_discard(&Position::of(view, id), |discard| {
        kept.extend(discard.discarding().filter_map(|stack| view.shown(stack).last().copied()))
    });
    // Two cards of one stack can never be showing together.
    let piles = STACKS.map(|stack| view.shown(stack));
    let share_a_stack =
        |one, other| piles.iter().any(|it| it.contains(&one) && it.contains(&other));
    let helps = |helper: Card, card: Card| {
        (higher(id(card)) | partners(id(card))) & bit(id(helper)) != 0
            && !share_a_stack(helper, card)
    };
    let helped = |keep| left.iter().copied().filter(move |&card| helps(keep, card));
    let only_helper = kept.iter().find_map(|&keep| {
        let depends = |&card: &Card| {
            !kept.contains(&card) && left.iter().filter(|&&helper| helps(helper, card)).count() == 1
        };
        helped(keep).find(depends).map(|of| Fact::OnlyHelper { keep, of })
    });
    let most_helpful = kept.iter().map(|&keep| (helped(keep).count(), keep)).max();
    only_helper.unwrap_or(match most_helpful {
        None => Fact::NothingCanGo,
        Some((0, _)) => Fact::Wait,
        Some((others, keep)) => Fact::Helps { keep, others },
    })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fact::ClearsTheTable => f.write_str("the table can be cleared from here"),
            Fact::NeedsAPair(card) => {
                write!(f, "{card} is the highest of its suit left, so it needs a pair")
            }
            Fact::Uncovers(card) => write!(f, "uncovers {card}"),
            Fact::Empties(stack) => write!(f, "empties stack {}", stack.number()),
            Fact::NothingCanGo => f.write_str("nothing can be discarded"),
            Fact::OnlyHelper { keep, of } => {
                write!(f, "keep {keep}: it is the only card left that can remove {of}")
            }
            Fact::Helps { keep, others: 1 } => {
                write!(f, "keep {keep}: it can still remove another card")
            }
            Fact::Helps { keep, others } => {
                write!(f, "keep {keep}: it can still remove {others} other cards")
            }
            Fact::Wait => f.write_str("no discard looks better than waiting"),
        }
    }
}
