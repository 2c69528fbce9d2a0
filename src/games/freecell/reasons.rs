//! Why a move lost, and why a win was long.

use std::cmp::Reverse;

use cardroom_cards::Card;
use cardroom_freecell::FreeCell;
use cardroom_solver::{Cancel, freecell::buried};
use cardroom_table::{Game, Move, Role};

use super::plans::{Aim, Place, Plan, Step, effect, is_home, locate, plans};
use crate::play::{
    Contrast, Effort, Patience, Remark,
    wording::{count_in_words, joined, list_or_count},
};

/// How many moves ahead a player can be expected to look.
const SIGHT: usize = 8;
/// How many moves are worth spelling out in a row.
const LISTED: usize = 2;

/// Of the cards that can never be uncovered, the one that explains: the lowest that is next to go
/// home, or else the lowest.
pub fn why_lost(game: &FreeCell, cancel: &Cancel) -> Option<Remark> {
    let cards = buried(game, &Effort::Reason.budget(cancel)).ok()?;
    let &card = cards.iter().find(|&&card| game.view().is_next_home(card)).or(cards.first())?;
    Some(Remark::about(card, format!("{card} can never be uncovered")))
}

pub fn contrast(
    game: &FreeCell,
    mv: Move,
    after: &FreeCell,
    win: &[Move],
    cancel: &Cancel,
) -> Contrast {
    let why = why_lost(after, cancel);
    let buried = why.as_ref().and_then(|it| it.card);
    let why = why.map(|it| it.reworded(|why| format!("After this, {why}.")));
    let ahead = plans_ahead(game, win, buried);
    let better = ahead[0].moves[0].1;
    let cost = cost(game, mv, better, buried, &Step::all(game, win));
    let harm = Some(cost.unwrap_or_default().and(why)).filter(|it| !it.text.is_empty());
    Contrast { harm, better, gain: gain(game, &ahead) }
}

/// What a move uses up that the win has a use for.
fn cost(
    game: &FreeCell,
    mv: Move,
    better: Move,
    buried: Option<Card>,
    win: &[Step],
) -> Option<Remark> {
    let Step { card, to } = Step::of(game, mv);
    let soon = win.iter().filter(|step| step.to != Place::Home).take(SIGHT);
    let guest_of = |host| {
        soon.clone().find(|it| it.to == Place::On(host) && it.card != card).map(|it| it.card)
    };
    let spends = |left, place| match left {
        1 if Step::of(game, better).to == to => {
            format!("It gives the last {place} to the wrong card.")
        }
        1 => format!("It fills the last {place}."),
        _ => format!("It leaves only {}.", count_in_words(left - 1, place)),
    };
    Some(Remark::plain(match to {
        Place::Open => spends(free_opens(game), "open"),
        Place::EmptyCascade => spends(empty_cascades(game), "empty cascade"),
        Place::Home => format!("It takes away {card}, which {} could go on.", guest_of(card)?),
        Place::On(host) => match (guest_of(host), buried) {
            (Some(guest), _) => format!("It covers {host}, which {guest} could go on."),
            (_, Some(buried)) if locate(game, buried).pile == mv.destination() => {
                format!("It adds to the cards over {buried}.")
            }
            _ if soon.clone().any(|step| step.card == host) => {
                format!("It ties down {host}, which could move.")
            }
            _ => return None,
        },
    }))
}

/// The plans of a win up to the one that uncovers a card, if that is in sight, and else the first.
fn plans_ahead(game: &FreeCell, win: &[Move], card: Option<Card>) -> Vec<Plan> {
    let mut ahead: Vec<Plan> = Vec::new();
    let mut moves = 0;
    for plan in plans(game, win) {
        moves += plan.moves.len();
        if moves > SIGHT && !ahead.is_empty() {
            break;
        }
        let is_freed = |card| plan.aim == Aim::DigOut(card) || is_home(&plan.end, card);
        let is_enough = card.is_some_and(is_freed);
        ahead.push(plan);
        if is_enough {
            return ahead;
        }
    }
    ahead.truncate(1);
    ahead
}

/// What some plans achieve, and the room that they leave.
fn gain(game: &FreeCell, plans: &[Plan]) -> String {
    let Plan { aim, end, .. } = &plans[plans.len() - 1];
    let is_freed =
        |&card: &Card| *aim == Aim::DigOut(card) || (is_home(end, card) && !is_home(game, card));
    let mut freed: Vec<_> = Card::all().filter(is_freed).collect();
    freed.sort_by_key(|card| card.rank());
    let achieves = match *aim {
        _ if end.is_won() => "wins".to_owned(),
        Aim::Empty(index) if freed.is_empty() => format!("empties cascade {}", index + 1),
        _ => format!("frees {}", list_or_count(&freed)),
    };
    let when = match plans.iter().map(|plan| plan.moves.len()).sum() {
        1 => "at once".to_owned(),
        moves => format!("in {}", count_in_words(moves, "move")),
    };
    let room = match free_opens(end) {
        free if free == 0 || end.is_won() => String::new(),
        1 => ", and keeps an open".to_owned(),
        free => format!(", and keeps {}", count_in_words(free, "open")),
    };
    format!("{achieves} {when}{room}")
}

/// Of the cards that the first few of the player's moves shift, the one that goes furthest out of
/// its way, and then how the shorter win starts.
pub fn waste(game: &FreeCell, played: &[Move], few: usize, win: &[Move]) -> Option<Remark> {
    let own = Step::all(game, played);
    let shorter = Step::all(game, win);
    let stops = |steps: &[Step], card| -> Vec<Place> {
        let its_own = steps.iter().filter(|step| step.card == card && step.to != Place::Home);
        its_own.map(|step| step.to).collect()
    };
    let extra = |card| stops(&own, card).len().saturating_sub(stops(&shorter, card).len());
    let cards = own[..few].iter().map(|step| step.card).filter(|&card| extra(card) > 0);
    let card = cards.min_by_key(|&card| Reverse(extra(card)))?;
    let route = |stops: Vec<Place>| match stops.len() {
        1..=2 => joined(stops, ", then "),
        many => count_in_words(many, "time"),
    };
    let instead = match stops(&shorter, card) {
        none if none.is_empty() => ", which the shorter way does without".to_owned(),
        stops => format!("; the shorter way only moves it {}", route(stops)),
    };
    let own = route(stops(&own, card));
    let opening = opening(&plans(game, win).next()?);
    Some(Remark::about(card, format!("You moved {card} {own}{instead}. It starts with {opening}.")))
}

fn opening(Plan { aim, moves, .. }: &Plan) -> String {
    let told = joined(moves.iter().take(LISTED).map(|(game, mv)| game.describe(*mv)), ", then ");
    let aim = aim.remark().text;
    match &moves[..] {
        [(game, mv)] => format!("{told}, which {}", effect(game, *mv).text),
        few if few.len() <= LISTED => format!("{told}, to {aim}"),
        more => format!("{told}, to {aim} in {}", count_in_words(more.len(), "move")),
    }
}

fn free_opens(game: &FreeCell) -> usize {
    game.view().count_empty(Role::Open)
}

fn empty_cascades(game: &FreeCell) -> usize {
    game.view().count_empty(Role::Cascade)
}
