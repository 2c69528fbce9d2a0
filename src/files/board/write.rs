use cardroom_cards::Card;
use cardroom_table::{Pile, Role};

use super::lines::UNKNOWN;
use crate::{
    files::is_dealt_round,
    play::{Position, wording::joined},
};

/// A position's lines for a player to read, which give away no hidden card.
pub fn write_board(position: &Position) -> Vec<String> {
    let view = position.view();
    write(position, |pile| vec![format!("<{UNKNOWN}>"); view.count_hidden(pile)])
}

/// The lines of a game's start, with every card. A game that has no boards has none.
#[expect(clippy::disallowed_methods, reason = "a start has to be dealt again from them")]
pub fn write_start(position: &Position) -> Vec<String> {
    if !position.kind().has_boards() {
        return Vec::new();
    }
    write(position, |pile| {
        let hidden = &position.peek().cards(pile)[..position.view().count_hidden(pile)];
        let name = |card: &Card| match pile {
            Pile::Stock => card.short_name(),
            _ => face_down(*card),
        };
        hidden.iter().map(name).collect()
    })
}

/// The foundations, the opens and the waste are left out while they are empty.
fn write(position: &Position, hidden_in: impl Fn(Pile) -> Vec<String>) -> Vec<String> {
    let view = position.view();
    let words_for = |pile| {
        let known = view.known(pile).iter().map(|card| {
            if view.shown_through(pile).contains(card) {
                face_down(*card)
            } else {
                card.short_name()
            }
        });
        Vec::from_iter(hidden_in(pile).into_iter().chain(known))
    };
    let has_cards = |role| view.count_empty(role) < view.count(role);

    let mut lines = Vec::new();
    if has_cards(Role::Foundation) {
        let tops = view.piles_of(Role::Foundation).filter_map(|pile| view.top(pile));
        lines.push(labelled("Foundations", tops.map(foundation_name)));
    }
    if has_cards(Role::Open) {
        let opens = view.piles_of(Role::Open).map(|pile| view.top(pile));
        lines.push(labelled(
            "Freecells",
            opens.map(|card| card.map_or("-".into(), Card::short_name)),
        ));
    }
    if view.uses(Role::Stock) {
        lines.push(labelled("Talon", words_for(Pile::Stock).into_iter().rev()));
    }
    if has_cards(Role::Waste) {
        lines.push(labelled("Waste", words_for(Pile::Waste)));
    }

    let sizes: Vec<_> = view.piles_of(Role::Cascade).map(|pile| view.size(pile)).collect();
    let usual = position.options().counting(Role::Cascade).map(|it| usize::from(it.standard()));
    // Without a colon, these could be taken for rows.
    let is_in_doubt = sizes.is_sorted_by(|one, next| one >= next && *next > 0)
        && usual.is_some_and(|usual| sizes.len() != usual)
        && !(lines.is_empty() && is_dealt_round(&sizes));
    for pile in view.piles_of(Role::Cascade) {
        let words = words_for(pile);
        lines.push(if is_in_doubt || words.is_empty() {
            labelled("", words)
        } else {
            words.join(" ")
        });
    }
    lines
}

fn face_down(card: Card) -> String {
    format!("<{}>", card.short_name())
}

fn labelled(label: &str, words: impl IntoIterator<Item = String>) -> String {
    format!("{label}: {}", joined(words, " ")).trim_end().to_owned()
}

/// As in `H-5`.
fn foundation_name(top: Card) -> String {
    format!("{:#}-{}", top.suit(), &top.short_name()[..1])
}
