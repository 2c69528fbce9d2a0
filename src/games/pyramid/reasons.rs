//! What a move is for, and why a card can never go. None of it names a card that has not been seen.

use cardroom_cards::Card;
use cardroom_pyramid::{Pyramid, Stranded};
use cardroom_table::{Game, Move, Pile};

use crate::play::{
    Remark,
    wording::{either, list},
};

/// For the first move of a plan.
pub fn reason(game: &Pyramid, plan: &[Move]) -> Remark {
    if game.legal_moves() == [Move::Deal] && brought_up(game, plan).is_none() {
        Remark::plain("no two cards make 13")
    } else {
        gain(game, plan)
    }
}

/// What that move achieves, to follow "it".
pub fn gain(game: &Pyramid, plan: &[Move]) -> Remark {
    match plan[0] {
        Move::Deal => brought_up(game, plan).unwrap_or_else(|| held_back(game)),
        mv => of_a_discard(game, mv),
    }
}

fn of_a_discard(game: &Pyramid, mv: Move) -> Remark {
    let next = game.after(mv);
    let (view, cards) = (game.view(), game.view().cards_moved(mv));
    let freed = next.view().freed_since(view);
    let covers = |game: &Pyramid, pile| game.view().covers(pile).count();
    let loosened =
        next.view().sites_left().find(|it| covers(&next, it.pile) < covers(game, it.pile));
    let loosened = loosened.and_then(|site| view.top(site.pile));
    let uncovered = next.view().top(Pile::Waste).filter(|&it| view.top(Pile::Waste) != Some(it));
    match (&freed[..], loosened, uncovered) {
        _ if next.is_won() => Remark::plain("wins the game"),
        (&[first, ..], ..) => Remark::about(first, format!("frees {}", list(&freed))),
        (_, Some(card), _) => Remark::about(card, format!("leaves only one card on {card}")),
        (_, _, Some(card)) => Remark::about(card, format!("uncovers {card} in the waste")),
        _ => Remark::plain(format!("gets {} out of the way", list(cards))),
    }
}

/// The pair that a plan's draws lead up to, if both its cards have been seen.
fn brought_up(game: &Pyramid, plan: &[Move]) -> Option<Remark> {
    let draws = plan.iter().position(|mv| matches!(mv, Move::RemovePair(..)))?;
    let then = game.after_all(&plan[..draws]);
    let [drawn, other] = then.view().cards_moved(plan[draws])[..] else { return None };
    let is_seen = |card| game.view().find(card).next().is_some();
    let text = format!("leads to {drawn}, to go with {other}");
    (is_seen(drawn) && is_seen(other) && game.site_of(drawn).is_none())
        .then_some(Remark::about(other, text))
}

/// Why a draw may be better than the first pair that there is.
fn held_back(game: &Pyramid) -> Remark {
    let Some(pair) = game.legal_moves().into_iter().find(|mv| mv.is_discard()) else {
        return Remark::plain("looks for a partner");
    };
    let cards = game.view().cards_moved(pair);
    let in_the_pyramid = |card: Card| {
        let others = game.partners_left(card.rank()).into_iter().filter(|it| !cards.contains(it));
        let others = others.filter(|&it| !game.are_in_line(card, it));
        others.filter_map(|it| Some((game.site_of(it)?.row, it))).max().map(|(_, it)| (card, it))
    };
    match (game.after(pair).stranded(), cards.iter().copied().find_map(in_the_pyramid)) {
        (Some(Stranded { cards: needy, .. }), _) => {
            let text = format!("keeps {}, or {} would lack a partner", list(cards), either(&needy));
            Remark::about(needy[0], text)
        }
        (None, Some((card, other))) => {
            Remark::about(other, format!("keeps {card}, which {other} may need"))
        }
        (None, None) => Remark::plain(format!("keeps {} for later", list(cards))),
    }
}

/// As in `9♦ has no partner left: the last four, 4♠, lies under it`.
pub fn stranded(game: &Pyramid, Stranded { cards, usable, blocked }: &Stranded) -> Remark {
    let row = |card| game.site_of(card).map(|site| site.row);
    let is_under = |&partner: &Card| cards.iter().all(|&card| row(partner) < row(card));
    let is_over = |&partner: &Card| cards.iter().all(|&card| row(partner) > row(card));
    let place = match (blocked.iter().all(is_under), blocked.iter().all(is_over)) {
        (true, _) => "under",
        (_, true) => "on",
        _ => "on or under",
    };
    let lie = if blocked.len() == 1 { "lies" } else { "lie" };
    let text = match (&cards[..], &blocked[..]) {
        ([card], [last]) => {
            let rank = last.rank().name();
            format!("{card} has no partner left: the last {rank}, {last}, lies {place} it")
        }
        ([card], _) => format!("{card} has no partner left: {} lie {place} it", list(blocked)),
        _ => format!(
            "{} have only {} between them: {} {lie} {place} each",
            list(cards),
            list(usable),
            list(blocked)
        ),
    };
    Remark::about(cards[0], text)
}

/// For a card that a search has proved never goes.
pub fn never_goes(game: &Pyramid, card: Card) -> Remark {
    let mut partners = game.partners_left(card.rank());
    partners.retain(|&partner| !game.are_in_line(card, partner));
    let text = if partners.is_empty() {
        format!("{card} can never go: no line of play frees it")
    } else {
        format!("{card} can never go: no line of play brings it together with {}", either(partners))
    };
    Remark::about(card, text)
}
