//! Moves as they are typed or said.

use cardroom_cards::Card;
use cardroom_klondike::{Draw, IllegalMove, Klondike, Move, Pile, Target};
use cardroom_protocol::klondike::{PileName, count_from};

use crate::{
    assist::{Heard, Phrase, check_uncovered},
    play::{Patience, Refusal},
};

/// A draw in words, by how many cards it takes.
pub const DRAWS: [&str; 4] =
    ["turn the waste over", "draw a card", "draw two cards", "draw three cards"];

/// The cards to move: a pile, and how many from its top if the player said.
#[derive(Clone, Copy)]
struct Source {
    pile: Pile,
    count: Option<usize>,
}

fn pile_named(word: &str) -> Option<Pile> {
    word.to_ascii_uppercase().parse().ok().map(|PileName(pile)| pile)
}

/// `c3` or `cascade 3`, and likewise for the other piles.
pub fn pile(words: &mut Phrase) -> Option<Pile> {
    if words.takes_any(&["waste", "w"]) {
        return Some(Pile::Waste);
    }
    words.pile(&["cascade", "foundation"], pile_named)
}

/// Where a card that was named lies. A face-down one gets the same refusal wherever that is.
fn locate(game: &Klondike, card: Card) -> Result<(Pile, usize), Refusal> {
    let whereabouts = match game.find(card) {
        _ if game.hidden().contains(card) => "face down",
        (Pile::Stock, _) => "in the stock",
        (Pile::Waste, 2..) => "covered, in the waste",
        place => return Ok(place),
    };
    Err(Refusal(format!("{card} is {whereabouts}.")))
}

fn source(game: &Klondike, words: &mut Phrase) -> Option<Result<Source, Refusal>> {
    if let Some(pile) = pile(words) {
        let count = words.take(|word| word.parse().ok()).map(|index| count_from(index, pile, game));
        return Some(Ok(Source { pile, count }));
    }
    let place = locate(game, words.card()?);
    words.takes("from home");
    Some(place.map(|(pile, count)| Source { pile, count: Some(count) }))
}

fn target(game: &Klondike, words: &mut Phrase) -> Option<Result<Target, Refusal>> {
    if let Some(pile) = pile(words) {
        return Some(Ok(Target::Pile(pile)));
    } else if words.takes_any(&["home", "h"]) {
        return Some(Ok(Target::Home));
    }
    words.card().map(|card| onto(game, card))
}

fn onto(game: &Klondike, card: Card) -> Result<Target, Refusal> {
    let (pile, _) = locate(game, card)?;
    check_uncovered(card, game.top(pile)).map(|()| Target::Pile(pile))
}

fn resolve(game: &Klondike, source: Source, target: Target) -> Result<Move, IllegalMove> {
    let Source { pile: from, count } = source;
    match (count, target) {
        (Some(count), Target::Pile(to)) => Ok(Move::Carry { from, to, count }),
        (None | Some(1), _) => game.infer(from, target),
        // Only a top card goes home, and any foundation gets the rules to say so.
        (Some(count), Target::Home) => Ok(Move::Carry { from, to: Pile::FOUNDATIONS[0], count }),
    }
}

/// `draw 3`, or `draw three`.
pub fn table(words: &mut Phrase) -> Option<Draw> {
    let names = [(Draw::One, ["1", "one"]), (Draw::Three, ["3", "three"])];
    words.attempt(|words| {
        words.takes("draw").then_some(())?;
        names.into_iter().find(|(_, names)| words.takes_any(names)).map(|(draw, _)| draw)
    })
}

fn takes_a_draw(words: &mut Phrase) -> bool {
    let mut takes_all = |phrase: &str| {
        let is_whole = |words: &mut Phrase| phrase.split(' ').all(|word| words.takes(word));
        words.attempt(|words| is_whole(words).then_some(())).is_some()
    };
    DRAWS.into_iter().chain(["draw", "deal", "d"]).any(&mut takes_all)
}

pub fn read_move(game: &Klondike, words: &mut Phrase) -> Heard<Move> {
    if takes_a_draw(words) {
        return Ok(Ok(Move::Draw));
    }
    words.takes("move");
    let Some(from) = source(game, words) else {
        return Err(words.is_not("a move, a pile, a card or a command. Type help for those."));
    };
    words.takes_lead_to_a_target();
    let Some(to) = target(game, words) else { return Err(words.is_not("a pile, a card or home.")) };
    Ok(from.and_then(|from| Ok(resolve(game, from, to?)?)))
}

/// Whether a word that could be notation is meant so, with no destination after it.
pub fn is_a_move_alone(game: &Klondike, word: &str) -> bool {
    match pile_named(word) {
        // The protocol lets a move run over several lines, and its piles have capitals.
        Some(Pile::Waste) => word.starts_with('w') && game.read_move(word).is_ok(),
        _ => word.parse::<Card>().is_err() || word.starts_with(|key| ('1'..='7').contains(&key)),
    }
}
