//! Moves as they are typed or said.
//!
//! A line is checked before its moves are made, so which words fit never depends on the cards.

use cardroom_cards::Card;
use cardroom_protocol::{cascades::read_pile, freecell::CardIndex};
use cardroom_table::{Hand, IllegalMove, Move, Notation, Pile, Role, Spot, Target, View};

use super::{Phrase, Unclear, looking::hiding_place, rows, twins::Twins};
use crate::play::{DRAWS, Position, Refusal};

/// A move, unless it cannot even be put to the rules, or is not understood.
pub type Heard = Result<Result<Move, NoMove>, Unclear>;

/// Why words that are understood come to no move.
pub enum NoMove {
    Refused(Refusal),
    Twins(Twins),
}

impl<T: Into<Refusal>> From<T> for NoMove {
    fn from(why: T) -> Self {
        Self::Refused(why.into())
    }
}

/// The cards to move: a pile, and how many from its top if the player said.
#[derive(Clone, Copy)]
struct Source {
    pile: Pile,
    count: Option<usize>,
}

/// Reads the move that these words start with, or stops at the first that does not fit.
pub fn read_move(words: &mut Phrase, position: &Position) -> Heard {
    if position.kind().has_stacks() {
        if words.takes("deal") {
            words.takes("four cards");
            return Ok(Ok(Move::Deal));
        }
        words.takes_any(&["discard", "move"]);
        let heard = words.attempt(|words| read_on_stacks(words, position));
        return heard
            .map(|mv| Ok(mv?))
            .ok_or_else(|| words.is_not("a whole move or a command. Type help for those."));
    } else if takes_a_deal(words, position.view()) {
        return Ok(Ok(Move::Deal));
    } else if position.view().shape().is_some() {
        return rows::read_move(words, position);
    }
    words.takes("move");
    let Some(from) = source(words, position) else {
        return Err(words.is_not("a move, a pile, a card or a command. Type help for those."));
    };
    words.takes_lead_to_a_target();
    let Some(to) = target(words, position) else {
        return Err(words.is_not(match position.view() {
            view if view.uses(Role::Open) => "a pile, a card, home or open.",
            view if view.is_played_home() => "a pile, a card or home.",
            _ => "a pile or a card.",
        }));
    };
    Ok(from.and_then(|from| Ok(resolve(position, from, to?)?)))
}

/// As it is described, or as `draw`, `deal` or `d`.
fn takes_a_deal(words: &mut Phrase, view: View) -> bool {
    let mut takes_all = |phrase: &str| {
        let is_whole = |words: &mut Phrase| phrase.split(' ').all(|word| words.takes(word));
        words.attempt(|words| is_whole(words).then_some(())).is_some()
    };
    if !view.uses(Role::Stock)
        || !DRAWS.into_iter().chain(["draw", "deal", "d"]).any(&mut takes_all)
    {
        return false;
    }
    words.attempt(|words| words.number().filter(|_| words.takes_any(&["card", "cards"])));
    true
}

/// `c3` or `cascade 3`, and likewise for the other piles.
pub fn pile(words: &mut Phrase, position: &Position) -> Option<Result<Pile, IllegalMove>> {
    let view = position.view();
    let numbered = |role, number: usize| Role::pile(role, number.wrapping_sub(1)).map(Ok);
    if view.uses(Role::Waste) && words.takes_any(&["waste", "w"]) {
        return Some(Ok(Pile::Waste));
    } else if view.shape().is_some() {
        return None;
    }
    let by_letter = |word: &str| match word.strip_prefix(['s', 'S']) {
        _ if !position.kind().has_stacks() => read_pile(&word.to_ascii_uppercase(), view).ok(),
        number => numbered(Role::Cascade, number?.parse().ok()?),
    };
    words.take(by_letter).or_else(|| {
        words.attempt(|words| {
            let mut roles = Role::ALL.into_iter().filter(|&it| it.is_numbered() && view.uses(it));
            let role = roles.find(|&role| words.takes(position.kind().role_name(role)))?;
            numbered(role, words.number()?)
        })
    })
}

/// Where a card that was named lies. A hidden one gets the same refusal wherever that is.
fn locate(card: Card, after: Phrase, position: &Position) -> Result<Spot, NoMove> {
    let is_in_play = |spot: &Spot| match spot.pile {
        Pile::Stock => false,
        Pile::Waste => spot.depth == 1,
        _ => true,
    };
    let nearest = position.view().find(card).min_by_key(|it| it.pile.role() == Role::Foundation);
    // Of two cards with one face, only one that could move is likely to be meant.
    let whereabouts = match (&position.movable(card)[..], nearest) {
        (twins @ [_, _, ..], _) => {
            return Err(ask_which(card, twins.iter().map(|it| it.pile), after));
        }
        (&[spot], _) => return Ok(spot),
        (_, Some(spot)) if is_in_play(&spot) => return Ok(spot),
        (_, Some(Spot { pile: Pile::Stock, .. })) => "in the stock".to_owned(),
        (_, Some(_)) => "covered, in the waste".to_owned(),
        (_, None) => hiding_place(position),
    };
    Err(Refusal(format!("{card} is {whereabouts}.")).into())
}

/// For a face that several piles offer, with the words that come `after` it.
fn ask_which(card: Card, piles: impl Iterator<Item = Pile>, after: Phrase) -> NoMove {
    NoMove::Twins(Twins { card, piles: piles.collect(), bytes_after: after.0.len() })
}

/// The pile that is named to tell a card from its twin, as in `from cascade 3`.
fn its_pile(words: &mut Phrase, position: &Position) -> Option<Result<Pile, IllegalMove>> {
    words.attempt(|words| words.takes_any(&["from", "in"]).then(|| pile(words, position))?)
}

/// The uppermost card with this face in a pile.
fn locate_in(card: Card, pile: Pile, position: &Position) -> Result<Spot, Refusal> {
    position.view().check_has(pile)?;
    let spot = position.view().find(card).find(|spot| spot.pile == pile);
    spot.ok_or_else(|| Refusal(format!("No {card} shows in {}.", position.kind().pile_name(pile))))
}

fn source(words: &mut Phrase, position: &Position) -> Option<Result<Source, NoMove>> {
    if let Some(pile) = pile(words, position) {
        let index = words.take(|word| word.parse::<CardIndex>().ok());
        let count_in = |pile| index.map(|index| index.count_in(pile, position.view()));
        return Some(pile.map(|pile| Source { pile, count: count_in(pile) }).map_err(Into::into));
    }
    let card = words.card()?;
    words.takes_those_on_it();
    let spot = match its_pile(words, position) {
        Some(pile) => {
            pile.map_err(Into::into).and_then(|pile| Ok(locate_in(card, pile, position)?))
        }
        None => {
            let spot = locate(card, *words, position);
            words.takes("from home");
            spot
        }
    };
    Some(spot.map(|Spot { pile, depth }| Source { pile, count: Some(depth) }))
}

fn target(words: &mut Phrase, position: &Position) -> Option<Result<Target, NoMove>> {
    let has_opens = position.view().uses(Role::Open);
    if let Some(pile) = pile(words, position) {
        Some(pile.map(Target::Pile).map_err(Into::into))
    } else if words.takes_any(&["home", "h"]) {
        Some(Ok(Target::Home))
    } else if has_opens && words.takes("free") {
        words.takes_any(&["open", "cell"]);
        Some(Ok(Target::FreeOpen))
    } else if has_opens && words.takes_any(&["open", "o", "cell", "freecell"]) {
        Some(Ok(Target::FreeOpen))
    } else {
        let card = words.card()?;
        let named = its_pile(words, position).transpose().map_err(Into::into);
        Some(named.and_then(|named| onto(card, named, *words, position)))
    }
}

/// A destination that is named by a card stands for that card, not for the pile it is buried in.
fn onto(
    card: Card,
    named: Option<Pile>,
    after: Phrase,
    position: &Position,
) -> Result<Target, NoMove> {
    let view = position.view();
    let pile = match (named, &Vec::from_iter(view.all_showing(card))[..]) {
        (Some(pile), _) => locate_in(card, pile, position)?.pile,
        (None, &[only]) => only,
        (None, []) => match position.movable(card).first() {
            Some(spot) => spot.pile,
            None => locate(card, after, position)?.pile,
        },
        (None, twins) => return Err(ask_which(card, twins.iter().copied(), after)),
    };
    match view.top(pile) {
        Some(top) if top != card => {
            Err(Refusal(format!("Nothing can go on {card}: it is under {top}.")).into())
        }
        _ => Ok(Target::Pile(pile)),
    }
}

fn resolve(position: &Position, source: Source, target: Target) -> Result<Move, IllegalMove> {
    let Source { pile: from, count } = source;
    match (count, target) {
        (Some(count), Target::Pile(to)) => Ok(Move::Carry { from, to, count }),
        (None | Some(1), _) => position.infer(Hand::of(from), target),
        // Only a top card goes home or to an open, and any such pile gets the rules to say so.
        (Some(count), _) => Ok(Move::Carry { from, to: Pile::Foundation(0), count }),
    }
}

/// A top card goes in the way that the words after it say, or else makes the obvious move.
fn read_on_stacks(words: &mut Phrase, position: &Position) -> Option<Result<Move, Refusal>> {
    let Some(card) = words.card() else {
        let command = words.protocol_command(|word, rest| position.read_command(word, rest))?;
        return Some(command.map_err(Into::into));
    };
    let view = position.view();
    let stack_of = |card| {
        view.showing(card).ok_or_else(|| Refusal(format!("{card} is not on top of a stack.")))
    };
    let from = stack_of(card);
    Some(if words.takes("and") {
        let partner = words.card()?;
        words.takes("as a pair");
        from.and_then(|from| Ok(Move::RemovePair(from, stack_of(partner)?)))
    } else if words.takes("to") {
        let to = if words.takes("a gap") {
            view.empty(Role::Cascade).next().ok_or_else(|| Refusal("No stack is empty.".to_owned()))
        } else {
            words.takes("stack");
            Ok(Pile::Cascade(words.number()?.wrapping_sub(1)))
        };
        from.and_then(|from| Ok(Move::single(from, to?)))
    } else if words
        .attempt(|words| words.takes_any(&["as", "under"]).then(|| words.card())?)
        .is_some()
    {
        words.takes("is higher");
        from.map(Move::Remove)
    } else {
        from.and_then(|from| Ok(position.obvious_move(Hand::of(from))?))
    })
}

/// Whether a word that could be notation is meant so, with no destination after it.
pub fn is_a_move_alone(word: &str, position: &Position) -> bool {
    let view = position.view();
    let key = word.chars().next().unwrap_or_default();
    if let Ok(Ok(_)) = read_pile(&word.to_ascii_uppercase(), view) {
        // The protocol lets a move run over several lines, and its piles have capitals.
        return key.is_lowercase() && position.read_move(word).is_ok();
    }
    let from = Notation::pile_of_key(key.to_ascii_lowercase(), view);
    word.parse::<Card>().is_err() || from.is_some_and(|pile| view.check_has(pile).is_ok())
}

/// Takes `A♣ home`, `A♣, 2♣ and A♠ home`, `A♣, 2♣ and three more cards home` or `5 cards home`, as
/// those are told after a move.
pub fn read_cards_home(words: &mut Phrase, view: View) -> Result<(), Refusal> {
    let is_home = |card| view.find(card).any(|spot| spot.pile.role() == Role::Foundation);
    let cards = words.attempt(|words| {
        let mut cards = Vec::from_iter(std::iter::from_fn(|| words.card()));
        let is_told = match cards[..] {
            [] => words.number().is_some() && words.takes("cards"),
            [_, ..] if words.takes("and") => match words.card() {
                Some(last) => {
                    cards.push(last);
                    true
                }
                None => words.word().is_some() && words.takes("more cards"),
            },
            // One card that is not home yet is the next move.
            [card] => is_home(card),
            _ => false,
        };
        (is_told && words.takes("home")).then_some(cards)
    });
    match cards.into_iter().flatten().find(|&card| !is_home(card)) {
        Some(card) => Err(Refusal(format!("{card} has not gone home: send one card at a time."))),
        None => Ok(()),
    }
}
