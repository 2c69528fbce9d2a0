//! Moves as they are typed or said.

use cardroom_cards::Card;
use cardroom_freecell::{FreeCell, IllegalMove, Length, Move, Pile, Target};
use cardroom_protocol::freecell::{CardIndex, PileName};

use crate::{
    assist::{Heard, Phrase, check_uncovered},
    play::{Patience, Refusal},
};

/// The cards to move: a pile, and how many from its top if the player said.
#[derive(Clone, Copy)]
struct Source {
    pile: Pile,
    count: Option<usize>,
}

/// The pile that a card is in, and how many cards there are from it to the top.
pub fn locate(game: &FreeCell, card: Card) -> (Pile, usize) {
    let holds = |pile| {
        let covers = game.pile(pile).iter().rev().position(|&it| it == card)?;
        Some((pile, covers + 1))
    };
    game.table().piles().find_map(holds).expect("a position holds every card")
}

fn pile_named(word: &str) -> Option<Pile> {
    word.to_ascii_uppercase().parse::<PileName>().ok().map(Pile::from)
}

/// `c3` or `cascade 3`, and likewise for the other piles.
pub fn pile(words: &mut Phrase) -> Option<Pile> {
    words.pile(&["cascade", "open", "foundation"], pile_named)
}

fn source(game: &FreeCell, words: &mut Phrase) -> Option<Source> {
    if let Some(pile) = pile(words) {
        let index = words.take(|word| word.parse::<CardIndex>().ok());
        return Some(Source { pile, count: index.map(|index| index.count_in(game.pile(pile))) });
    }
    let (pile, count) = locate(game, words.card()?);
    Some(Source { pile, count: Some(count) })
}

fn target(game: &FreeCell, words: &mut Phrase) -> Option<Result<Target, Refusal>> {
    if let Some(pile) = pile(words) {
        Some(Ok(Target::Pile(pile)))
    } else if words.takes_any(&["home", "h"]) {
        Some(Ok(Target::Home))
    } else if words.takes("free") {
        words.takes_any(&["open", "cell"]);
        Some(Ok(Target::FreeOpen))
    } else if words.takes_any(&["open", "o", "cell", "freecell"]) {
        Some(Ok(Target::FreeOpen))
    } else {
        words.card().map(|card| onto(game, card))
    }
}

fn onto(game: &FreeCell, card: Card) -> Result<Target, Refusal> {
    let (pile, _) = locate(game, card);
    check_uncovered(card, game.top(pile)).map(|()| Target::Pile(pile))
}

fn resolve(game: &FreeCell, source: Source, target: Target) -> Result<Move, IllegalMove> {
    let Source { pile: from, count } = source;
    let inferred = || game.infer(from, target, Length::Longest);
    match (count, target) {
        (Some(count), Target::Pile(to)) => Ok(Move { from, to, count }),
        (None | Some(1), _) => inferred(),
        // Only a top card goes home or to an open, and any such pile gets the rules to say so.
        (Some(count), _) => Ok(Move { from, to: Pile::FOUNDATIONS[0], count }),
    }
}

pub fn read_move(game: &FreeCell, words: &mut Phrase) -> Heard<Move> {
    words.takes("move");
    let Some(from) = source(game, words) else {
        return Err(words.is_not("a move, a pile, a card or a command. Type help for those."));
    };
    words.takes_lead_to_a_target();
    let Some(to) = target(game, words) else {
        return Err(words.is_not("a pile, a card, home or open."));
    };
    Ok(to.and_then(|to| Ok(resolve(game, from, to)?)))
}

/// Whether a word that could be notation is meant so, with no destination after it.
pub fn is_a_move_alone(game: &FreeCell, word: &str) -> bool {
    if pile_named(word).is_some() {
        // The protocol lets a move run over several lines, and its piles have capitals.
        return word.starts_with('c') && game.read_move(word).is_ok();
    }
    let from = word.chars().next().and_then(|key| Pile::from_key(key.to_ascii_lowercase()));
    word.parse::<Card>().is_err() || game.table().piles().any(|pile| Some(pile) == from)
}
