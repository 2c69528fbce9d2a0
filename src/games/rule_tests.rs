//! What is true of every game's rules, some random moves into a random deal.

use cardroom_cards::DealNumber;
use cardroom_table::{Move, Pile, Role, View};
use proptest::{prelude::*, sample::Index};
use rustc_hash::FxHashSet;

use super::{FREECELL, freecell::options::SINGLE_CARD};
use crate::{
    play::{Options, Position, Start},
    testing::{self, sized},
};

fn tables() -> impl Strategy<Value = Options> {
    let of_any_size = (4..20_i64, 0..7_i64, 0..2_i64).prop_map(|(cascades, opens, is_single)| {
        sized(FREECELL, cascades, opens).with(SINGLE_CARD, is_single).unwrap()
    });
    prop_oneof![3 => prop::sample::select(testing::tables()), 1 => of_any_size]
}

fn positions() -> impl Strategy<Value = Position> {
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    (tables(), 1..1_u64 << 33, choices).prop_map(|(table, deal, choices)| {
        let mut position = Start::numbered(table, deal.try_into().unwrap()).position;
        for choice in choices {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position = position.after(*choice.get(&moves));
            }
        }
        position
    })
}

/// Every move there is a way to ask for, with piles and counts past those that exist.
fn expressible_moves(view: View) -> Vec<Move> {
    let absent = Role::ALL.into_iter().filter_map(|role| role.pile(view.count(role)));
    let piles = view.piles().chain(absent).chain([Pile::Cascade(usize::MAX)]);
    let mut moves = vec![Move::Deal];
    for from in piles.clone() {
        moves.push(Move::Remove(from));
        for to in piles.clone() {
            moves.push(Move::RemovePair(from, to));
            moves.extend((0..=view.size(from) + 1).map(|count| Move::Carry { from, to, count }));
        }
    }
    moves
}

proptest! {
    #![proptest_config(testing::seeded(600))]

    #[test]
    fn no_card_is_lost_or_doubled(position in positions()) {
        let view = position.view();
        let mut cards = view.unseen();
        cards.extend(view.piles().flat_map(|pile| view.known(pile)));
        cards.sort();
        let mut dealt = Vec::from_iter((position.kind().deck)(position.options(), DealNumber::MIN).cards());
        dealt.sort();
        prop_assert_eq!(cards, dealt);
    }

    /// A pair is listed with its left pile first.
    #[test]
    fn the_legal_moves_are_those_that_pass_the_check_each_once(position in positions()) {
        let listed = position.legal_moves();
        let passed = expressible_moves(position.view()).into_iter().filter(|&mv| position.check(mv).is_ok());
        let passed = FxHashSet::from_iter(passed.map(|mv| match mv {
            Move::RemovePair(one, other) => Move::RemovePair(one.min(other), one.max(other)),
            _ => mv,
        }));
        prop_assert_eq!(listed.len(), passed.len());
        prop_assert_eq!(FxHashSet::from_iter(listed), passed);
    }

    #[test]
    fn a_refusal_changes_nothing_and_is_the_same_wherever_the_hidden_cards_lie(position in positions()) {
        let (mut tried, as_seen) = (position.clone(), position.as_seen());
        for mv in expressible_moves(position.view()).into_iter().filter(|&mv| position.check(mv).is_err()) {
            prop_assert_eq!(tried.play(mv), as_seen.check(mv));
        }
        prop_assert_eq!(tried, position);
    }

    #[test]
    fn every_legal_move_reads_back_from_its_notation(position in positions()) {
        for mv in position.legal_moves() {
            prop_assert_eq!(position.read_move(&position.notation(mv)), Ok(mv));
        }
    }
}
