//! What a move is for. Each reason looks no further than the next card that turns up, so it never
//! names one that is hidden.

use cardroom_cards::Card;
use cardroom_klondike::{CASCADES, Klondike};
use cardroom_table::{Game, Move, Pile};

use crate::play::{Contrast, Hint, IS_SAFE, Remark, wording::count_in_words};

/// A move of cards, as it is made.
#[derive(Clone, Copy)]
struct Carry {
    card: Card,
    from: Pile,
    to: Pile,
    onto: Option<Card>,
    turns_up_a_card: bool,
}

impl Carry {
    fn of(mv: Move, game: &Klondike) -> Option<Self> {
        let Move::Carry { from, to, .. } = mv else { return None };
        let turns_up_a_card = game.after(mv).view().count_down(from) < game.view().count_down(from);
        Some(Self {
            card: game.view().cards_moved(mv)[0],
            from,
            to,
            onto: game.view().top(to),
            turns_up_a_card,
        })
    }

    const fn goes_home(self) -> bool {
        matches!(self.to, Pile::Foundation(_))
    }

    /// Such as `go home` or `go on 10♠`.
    fn errand(self) -> String {
        match self.onto {
            _ if self.goes_home() => "go home".to_owned(),
            Some(onto) => format!("go on {onto}"),
            None => "start a cascade".to_owned(),
        }
    }

    /// What follows the card's name, where another move has made way for it.
    const fn outcome(self) -> &'static str {
        if self.turns_up_a_card { ", which turns up a card" } else { "" }
    }
}

/// Each of these moves, with the position before it. A draw is no carry.
fn carries(start: &Klondike, moves: &[Move]) -> (Vec<Klondike>, Vec<Option<Carry>>) {
    let each = start.with_positions(moves).into_iter().map(|(game, mv)| {
        let carry = Carry::of(mv, &game);
        (game, carry)
    });
    each.unzip()
}

/// The moves up to the first that turns up a card, each of which is made in one of the `games`.
fn round<'a>(games: &[Klondike], carries: &'a [Option<Carry>]) -> &'a [Option<Carry>] {
    let unturned = |game: &Klondike| (game.view().hidden(), game.view().count_face_down());
    &carries[..games.partition_point(|game| unturned(game) == unturned(&games[0]))]
}

pub fn hints(start: &Klondike, moves: &[Move]) -> Vec<Hint> {
    let (games, carries) = carries(start, moves);
    let hints = moves.iter().zip(&games).enumerate().map(|(index, (&mv, game))| {
        let reason = match game.automatic_move() == Some(mv) {
            true if game.view().count_face_down() == 0 && !game.view().hidden().is_any() => {
                Remark::plain("every card can now go home")
            }
            true => Remark::plain(IS_SAFE),
            false => purpose(game, mv, round(&games[index..], &carries[index..])),
        };
        Hint::new(mv, reason)
    });
    hints.collect()
}

/// What the first move of a round does, to follow "it".
fn purpose(game: &Klondike, mv: Move, round: &[Option<Carry>]) -> Remark {
    let later = || round[1..].iter().flatten().copied();
    let Some(carry) = round[0] else {
        let draws = round.iter().take_while(|it| it.is_none()).count();
        let Some(wanted) = later().find(|it| it.from == Pile::Waste) else {
            let is_secret = game.view().count_hidden(Pile::Stock) > 0;
            let purpose =
                if is_secret { "shows more of the stock" } else { "looks through the stock" };
            return Remark::plain(purpose);
        };
        let when = if draws == 1 {
            String::new()
        } else {
            format!(" in {}", count_in_words(draws, "draw"))
        };
        return Remark::plain(format!("brings up {}{when}, to {}", wanted.card, wanted.errand()));
    };
    let after = game.after(mv);
    let about = |next: Carry, text: String| Remark::about(next.card, text + next.outcome());
    let uncovered = after.view().top(carry.from).filter(|_| matches!(carry.from, Pile::Cascade(_)));

    if carry.turns_up_a_card {
        Remark::plain(match game.view().count_down(carry.from) {
            1 => "turns up the last face-down card under it".to_owned(),
            under => {
                format!("turns up one of the {} under it", count_in_words(under, "face-down card"))
            }
        })
    } else if let Some(next) = later().find(|it| it.onto == Some(carry.card)) {
        if next.goes_home() {
            about(next, format!("clears the way home for {}", next.card))
        } else {
            about(next, format!("makes a place for {}", next.card))
        }
    } else if let Some(next) = later().find(|it| it.to == carry.from && it.onto == uncovered) {
        about(next, format!("leaves room for {}", next.card))
    } else if let Some(next) = later().find(|it| Some(it.card) == uncovered) {
        about(next, format!("frees {}", next.card))
    } else if let Some(next) = later().find(|it| comes_within_reach(it.card, game, &after)) {
        about(next, format!("brings {} within reach in the stock", next.card))
    } else {
        Remark::plain(match carry.from {
            _ if carry.goes_home() => "gets one more card home",
            Pile::Waste => "gets a card out of the stock and into play",
            Pile::Foundation(_) => "brings a card back, to build on",
            _ if uncovered.is_none() => "empties a cascade for a king",
            _ => "uncovers another card to build on",
        })
    }
}

fn is_within_reach(card: Card, game: &Klondike) -> bool {
    game.view().drawable().iter().any(|&(it, _)| it == card)
}

fn comes_within_reach(card: Card, before: &Klondike, after: &Klondike) -> bool {
    is_within_reach(card, after) && !is_within_reach(card, before)
}

/// The harm of the move that `reached` another position is what it denies the better ones.
pub fn contrast(game: &Klondike, reached: &Klondike, better: &[Move]) -> Contrast {
    let (games, carries) = carries(game, better);
    let round = round(&games, &carries);
    let pile_of = |card, game: &Klondike| game.find(card).map(|spot| spot.pile);
    let is_still_there = |it: &&Carry| pile_of(it.card, reached) == pile_of(it.card, game);
    let is_in_the_stock = |card| matches!(pile_of(card, reached), Some(Pile::Stock | Pile::Waste));
    let harm = round.iter().flatten().find_map(|carry @ &Carry { card, .. }| {
        let has_not_moved = is_still_there(&carry) || is_in_the_stock(card);
        let has_a_place = |game: &Klondike| {
            let takes = |pile| game.building().check_landing(game.view(), card, pile).is_ok();
            CASCADES.into_iter().any(takes) || game.view().is_next_home(card)
        };
        let text = if is_in_the_stock(card) && comes_within_reach(card, reached, game) {
            format!("It puts {card} out of reach in the stock.")
        } else if has_not_moved && has_a_place(game) && !has_a_place(reached) {
            format!("It leaves no place for {card}.")
        } else {
            return None;
        };
        Some(Remark::about(card, text))
    });
    Contrast { harm, better: better[0], gain: purpose(game, better[0], round).text }
}
