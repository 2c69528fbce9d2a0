//! What a listener is told after a move or an undo: only what has changed.

use cardroom_table::{CardId, Pile, Role, SeenCard, View};

use super::{
    rows,
    telling::{home, name, now_showing, pass, tops, waste},
};
use crate::play::Position;

/// How the table came to be different.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move,
    Undo,
}

/// Sentences on what has come into view since an earlier position.
pub fn news(before: View, position: &Position, change: Change) -> Vec<String> {
    let view = position.view();
    let runs = view.piles_of(Role::Foundation).filter(|&pile| before.is_empty(pile));
    let runs = runs.filter_map(|pile| view.top(pile)).filter(|_| view.runs_made().is_some());
    let runs = runs.map(|king| format!("A run of {} leaves the table.", king.suit().name()));
    let made = home(view).filter(|_| view.runs_made() != before.runs_made());
    runs.chain(made).chain(news_of_piles(before, position, change)).collect()
}

fn news_of_piles(before: View, position: &Position, change: Change) -> Vec<String> {
    let view = position.view();
    if view.deals_onto_cascades() && view.size(Pile::Stock) != before.size(Pile::Stock) {
        return vec![tops(position)];
    } else if position.is_won() {
        return Vec::new();
    } else if view.shape().is_some() {
        return news_of_rows(before, position, change);
    }
    // The words for a move have said which card its cards went on, but those for an undo have not.
    let is_news = |&pile: &Pile| match change {
        _ if pile == Pile::Waste || position.kind().has_stacks() => {
            view.top(pile) != before.top(pile)
        }
        Change::Move => view.size(pile) < before.size(pile),
        Change::Undo => ids(view, pile) != ids(before, pile),
    };
    let changed = view.piles_of(Role::Cascade).chain(view.piles_of(Role::Waste)).filter(is_news);
    let news = changed.map(|pile| match view.cards(pile).pop() {
        Some(SeenCard { id, face: Some(top) })
            if pile != Pile::Waste && before.hidden().contains(id) =>
        {
            format!("{} turns up {top}.", name(position, pile))
        }
        _ if pile == Pile::Waste => waste(position),
        _ => now_showing(position, pile),
    });
    let has_run_out = view.is_empty(Pile::Stock) && !before.is_empty(Pile::Stock);
    let stock = has_run_out.then(|| now_showing(position, Pile::Stock));
    new_pass(before, position).into_iter().chain(news).chain(stock).collect()
}

/// An undo covers cards again, so all that are still free are named.
fn news_of_rows(before: View, position: &Position, change: Change) -> Vec<String> {
    let view = position.view();
    let free = match change {
        Change::Move => rows::newly_free(before, view),
        Change::Undo => (view.cards_left() != before.cards_left()).then(|| rows::free(view)),
    };
    // The words for a move have named any card that it put on the waste.
    let is_played_there = |pile| {
        pile == Pile::Waste
            && view.size(pile) > before.size(pile)
            && view.cards_left() < before.cards_left()
    };
    let has_run_out = |pile| view.is_empty(pile) && !before.is_empty(pile);
    let has_a_new_top = |pile| view.top(pile) != before.top(pile) && !is_played_there(pile);
    let is_news = |&pile: &Pile| has_run_out(pile) || has_a_new_top(pile);
    let tops = [Pile::Stock, Pile::Waste].into_iter().filter(is_news);
    let pass = new_pass(before, position);
    free.into_iter().chain(pass).chain(tops.map(|pile| now_showing(position, pile))).collect()
}

pub fn new_pass(before: View, position: &Position) -> Option<String> {
    pass(position).filter(|_| position.view().stock().passes != before.stock().passes)
}

fn ids(view: View, pile: Pile) -> Vec<CardId> {
    view.cards(pile).iter().map(|card| card.id).collect()
}
