//! Cards that lie in rows, in words. They have no piles to speak of, so all goes by their names.

use cardroom_cards::Card;
use cardroom_table::{Hand, IllegalMove, Move, Pile, Shape, Site, View};

use super::{Phrase, hearing::Heard};
use crate::play::{
    Position,
    wording::{count_in_words, joined, list},
};

/// A card and any partner, or a card and where it goes.
pub fn read_move(words: &mut Phrase, position: &Position) -> Heard {
    let view = position.view();
    let is_a_pair = |word: &str| word.contains('+') && word.split('+').all(is_a_card);
    if let Some(pair) = words.take(|word| is_a_pair(word).then(|| position.read_move(word))) {
        return Ok(pair.map_err(Into::into));
    }
    words.takes_any(&["discard", "remove", "move"]);
    let Some(card) = words.card() else {
        return Err(words.is_not("a card, a pair or a command. Type help for those."));
    };
    let from = view.pile_under(card);
    let mv = if words.takes_any(&["on", "onto", "to"]) {
        let onto = destination(words, view).ok_or_else(|| words.is_not("a card or the waste."))?;
        from.and_then(|from| Ok(Move::single(from, onto?)))
    } else if words.takes_any(&["+", "and", "with"]) {
        let partner = words.card().ok_or_else(|| words.is_not("a card."))?;
        view.pairing(card, partner)
    } else if let Some(partner) =
        words.attempt(|it| it.card().filter(|_| !position.goes_alone(card)))
    {
        view.pairing(card, partner)
    } else {
        from.and_then(|from| obvious_move(from, position))
    };
    Ok(mv.map_err(Into::into))
}

fn is_a_card(word: &str) -> bool {
    word.parse::<Card>().is_ok()
}

fn destination(words: &mut Phrase, view: View) -> Option<Result<Pile, IllegalMove>> {
    words.takes("the");
    if words.takes("waste") { Some(Ok(Pile::Waste)) } else { Some(view.pile_under(words.card()?)) }
}

/// To name a card is to ask for it to go, and never for a draw.
fn obvious_move(from: Pile, position: &Position) -> Result<Move, IllegalMove> {
    match position.obvious_move(Hand::of(from))? {
        Move::Deal => Ok(position.view().taking(from)),
        mv => Ok(mv),
    }
}

/// The cards of the rows that can be played, from the left.
pub fn free(view: View) -> String {
    match &view.free_cards()[..] {
        [] => "The rows are clear.".to_owned(),
        cards => format!("Free: {}.", list(cards)),
    }
}

/// One row from the left, if there is one with this index. A gap is named, as places matter.
pub fn row(view: View, shape: Shape, index: usize) -> Option<String> {
    let name = |site: Site| match view.top(site.pile) {
        Some(card) => card.to_string(),
        None if view.is_empty(site.pile) => "gone".to_owned(),
        None => "face down".to_owned(),
    };
    let names = Vec::from_iter(shape.sites().filter(|site| site.row == index).map(name));
    let told = names.chunk_by(String::eq).map(|alike| match alike {
        [name] => name.clone(),
        _ => format!("{} {}", count_in_words(alike.len(), "card"), alike[0]),
    });
    (index < shape.rows()).then(|| format!("Row {}: {}.", index + 1, joined(told, ", ")))
}

/// Where a card of the rows is, to follow "is".
pub fn whereabouts(site: Site, view: View) -> String {
    let covers = view.covers(site.pile).filter_map(|cover| view.top(cover.pile));
    match list(covers) {
        covers if covers.is_empty() => format!("in row {}, and free", site.row + 1),
        covers => format!("in row {}, under {covers}", site.row + 1),
    }
}

/// A sentence on the cards that have come free since an earlier position, if any have.
pub fn newly_free(before: View, view: View) -> Option<String> {
    let freed = view.freed_since(before);
    (!freed.is_empty()).then(|| format!("Now free: {}.", list(freed)))
}
