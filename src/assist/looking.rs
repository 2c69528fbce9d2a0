//! `look` and `find`.

use cardroom_cards::{Card, Quoted, Rank, Suit};
use cardroom_table::{Pile, Role, Spot, View};

use super::{Phrase, Unclear, hearing::pile, rows, telling};
use crate::play::{
    Position,
    wording::{NUMBERS, capitalized, count, joined, list},
};

/// The cards of the pile or piles that these words start by naming, in a sentence.
pub fn look(words: &mut Phrase, position: &Position) -> Result<String, Unclear> {
    words.attempt(|words| look_at(words, position)).ok_or_else(|| {
        Unclear::Wrong(match position.view().shape() {
            Some(shape) if words.takes("row") || words.number().is_some() => {
                format!("The rows are numbered from 1 to {}, as in look row 2.", shape.rows())
            }
            _ => format!("There is no pile {}.", Quoted(words.peek().unwrap_or_default())),
        })
    })
}

fn look_at(words: &mut Phrase, position: &Position) -> Option<String> {
    let view = position.view();
    let cards_in = |pile| view.check_has(pile).ok().map(|()| telling::cards_in(position, pile));
    if let Some(pile) = pile(words, position) {
        return cards_in(pile.ok()?);
    } else if let Some(shape) = view.shape() {
        words.takes("row");
        if let Some(number) = words.number() {
            return rows::row(view, shape, number.wrapping_sub(1));
        } else if words.takes("free") {
            return Some(rows::free(view));
        }
    } else if let Some(number) = words.number() {
        return cards_in(Pile::Cascade(number.wrapping_sub(1)));
    }
    words.takes("free");
    match &*words.word()?.to_ascii_lowercase() {
        "home" | "foundations" | "runs" => telling::home(view),
        "open" | "opens" | "cells" | "freecells" => telling::opens(view),
        "top" | "tops" => Some(telling::tops(position)),
        "stock" | "talon" | "deck" => view.uses(Role::Stock).then(|| stock(position)),
        "discards" | "gone" => cards_in(Pile::Discards),
        _ => None,
    }
}

fn stock(position: &Position) -> String {
    let view = position.view();
    let name = capitalized(&position.kind().pile_name(Pile::Stock));
    let cards = view.known(Pile::Stock);
    let pass = telling::pass(position).map(|pass| format!(" {pass}")).unwrap_or_default();
    if view.deals_onto_cascades() || cards.len() < view.size(Pile::Stock) {
        let unseen =
            if is_all_in_the_stock(view) { by_suit(&view.unseen()) } else { String::new() };
        let size = count(view.size(Pile::Stock), "card");
        let top = view.top(Pile::Stock).filter(|_| view.stock().top_plays);
        let top = top.map(|card| format!(", with {card} on top")).unwrap_or_default();
        format!("{name} has {size}{top}.{pass}{unseen}{}", telling::deals_to_come(view))
    } else if view.stock().draw == 1 || cards.is_empty() {
        telling::cards_in(position, Pile::Stock) + &pass
    } else {
        let in_order = Vec::from_iter(cards.iter().rev().copied());
        format!("{name}: {}.{pass}", telling::in_draws(&in_order, view))
    }
}

/// Whether no other pile hides a card, so that the stock's can be named in an order of their own.
fn is_all_in_the_stock(view: View) -> bool {
    view.count_face_down() == 0
}

fn by_suit(cards: &[Card]) -> String {
    let suits = cards.chunk_by(|one, next| one.suit() == next.suit()).map(|cards| {
        let ranks = list(cards.chunk_by(Card::eq).map(|alike| match alike {
            [card] => card.rank().name().to_owned(),
            _ => format!("{} ({} times)", alike[0].rank().name(), alike.len()),
        }));
        format!("\nIn {}: {ranks}.", cards[0].suit().name())
    });
    suits.collect()
}

/// What a player calls the hidden cards.
pub fn hidden_cards(position: &Position) -> String {
    let view = position.view();
    if is_all_in_the_stock(view) {
        position.kind().pile_name(Pile::Stock)
    } else if view.count_hidden(Pile::Stock) > 0 {
        "the face-down cards and the stock".to_owned()
    } else {
        "the face-down cards".to_owned()
    }
}

/// A line on each card that these words start by naming.
pub fn find(words: &mut Phrase, position: &Position) -> Result<String, Unclear> {
    let cards = match words.card() {
        Some(card) => vec![card],
        None => {
            let advice = "Name a card or a rank, as in find 9h or find 9.";
            let rank = words.take(rank).ok_or_else(|| Unclear::Wrong(advice.to_owned()))?;
            // In "find 9 d", the suit must not be left to deal.
            let by_symbol = words.take(|word| Suit::from_char(word.parse().ok()?));
            let suit = by_symbol.or_else(|| words.named_suit());
            let suits = suit.map_or_else(|| Suit::ALL.into(), |suit| vec![suit]);
            suits.into_iter().map(|suit| Card::new(rank, suit)).collect()
        }
    };
    // Of a rank, only the suits that the game has are worth a line.
    let mut lines = Vec::from_iter(cards.iter().filter_map(|&card| places_of(card, position)));
    if lines.is_empty() {
        lines.extend(cards.iter().map(|card| format!("{card} is not in this game.")));
    }
    Ok(joined(lines, "\n"))
}

/// A sentence on where the cards with this face are, if the game has any.
fn places_of(card: Card, position: &Position) -> Option<String> {
    let view = position.view();
    let known = view.find(card).map(|spot| whereabouts(card, spot, position));
    let hidden = view.unseen().into_iter().filter(|&it| it == card).map(|_| hiding_place(position));
    let places = Vec::from_iter(known.chain(hidden));
    let told = places.chunk_by(String::eq).map(|alike| match alike {
        [place] if places.len() == 1 => format!("{card} is {place}"),
        [place] => format!("one is {place}"),
        _ => format!("{} are {}", NUMBERS[alike.len()], alike[0]),
    });
    match places.len() {
        0 => None,
        1 => Some(joined(told, "") + "."),
        _ => Some(format!("{card}: {}.", joined(told, "; "))),
    }
}

/// `9`, `nine` or `nines`. Here `q` is a queen, not a quit.
fn rank(word: &str) -> Option<Rank> {
    let word = word.to_lowercase();
    let is_named = |rank: &Rank| matches!(word.strip_prefix(rank.name()), Some("" | "s" | "es"));
    Rank::from_symbol(&word).or_else(|| Rank::ALL.into_iter().find(is_named))
}

/// All that is said of a hidden card, to follow "is".
pub fn hiding_place(position: &Position) -> String {
    if is_all_in_the_stock(position.view()) {
        format!("still in {}", position.kind().pile_name(Pile::Stock))
    } else if position.view().count_hidden(Pile::Stock) > 0 {
        "face down or in the stock".to_owned()
    } else {
        "face down".to_owned()
    }
}

/// The same for a card that is known.
fn whereabouts(card: Card, Spot { pile, depth }: Spot, position: &Position) -> String {
    let view = position.view();
    let name = position.kind().pile_name(pile);
    if let Some(site) = view.shape().and_then(|shape| shape.site(pile)) {
        return rows::whereabouts(site, view);
    }
    match (pile.role(), depth - 1) {
        (Role::Stock, 0) if view.stock().top_plays => format!("on top of {name}"),
        (Role::Foundation, _) => "home".to_owned(),
        (Role::Discards, _) => "discarded".to_owned(),
        (Role::Open, _) => format!("in {name}"),
        (Role::Cascade | Role::Waste, 0) => format!("on top of {name}"),
        (Role::Cascade, covers) if view.shown_through(pile).contains(&card) => {
            format!("face down in {name}, under {}", count(covers, "card"))
        }
        (Role::Cascade, covers) => format!("in {name}, under {}", count(covers, "card")),
        (Role::Stock, ahead) if view.deals_onto_cascades() => {
            let cascades = view.count(Role::Cascade);
            let onto = position.kind().pile_name(Pile::Cascade(ahead % cascades));
            format!("coming to {onto} in {}", count(ahead / cascades + 1, "deal"))
        }
        (Role::Stock | Role::Waste, _) => match view.drawable().into_iter().find(|it| it.0 == card)
        {
            Some((_, draws @ 1..)) => format!("in {name}, {} away", count(draws, "draw")),
            _ if !view.stock().passes.has_a_turn_left() => {
                format!("in {name}, under {}", count(depth - 1, "card"))
            }
            _ => format!("in {name}, where no draw brings it up yet"),
        },
    }
}
