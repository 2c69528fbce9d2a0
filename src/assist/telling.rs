//! The table in words: as a whole, in parts, and the moves that it offers.

use cardroom_cards::Card;
use cardroom_protocol::{freecell::GAME_OVER, stacks};
use cardroom_table::{Gaps, Hand, Move, Pile, Role, Status, Target, View};

use super::rows;
use crate::play::{
    Position,
    wording::{capitalized, count, joined, list},
};

/// What `help` says about the rules and about typing a move.
pub fn help(position: &Position) -> String {
    let typing = position.kind().typing;
    if !position.view().is_played_home() {
        return typing.to_owned();
    }
    let building = position.building();
    let order = building.order.name();
    let starter = if building.gaps == Gaps::KingsOnly { "Only a king" } else { "Any card" };
    let goal = "Send every card home, from ace to king in each suit.";
    format!("{goal}\nCascades build down in {order}. {starter} may start an empty one.\n{typing}")
}

/// The table as the protocol sends it.
pub fn state(position: &Position) -> String {
    let view = position.view();
    if position.kind().has_stacks() {
        stacks::state(view) + &deals_to_come(view)
    } else {
        view.to_string() + &draws_to_come(view)
    }
}

/// The top cards, which is as much of the table as is worth hearing unasked.
pub fn spoken_state(position: &Position) -> String {
    let view = position.view();
    if position.kind().has_stacks() {
        return tops(position);
    }
    let drawn = view.uses(Role::Waste).then(|| spoken_drawing(position));
    let parts = [home(view), opens(view), drawn, Some(tops(position))];
    format!("{} Type look for every card.", joined(parts.into_iter().flatten(), " "))
}

/// The waste, the stock, and the pass if they are counted.
fn spoken_drawing(position: &Position) -> String {
    let stock = position.view().stock();
    let top = stock.top_plays.then(|| now_showing(position, Pile::Stock));
    let parts = [Some(waste(position)), top, Some(in_the_stock(position)), pass(position)];
    joined(parts.into_iter().flatten(), " ")
}

pub fn pass(position: &Position) -> Option<String> {
    position.pass().map(|pass| format!("Pass {pass}."))
}

/// Every card on the table.
pub fn every_card(position: &Position, is_spoken: bool) -> String {
    let view = position.view();
    // The protocol for stacks sends only their tops.
    if !is_spoken && !position.kind().has_stacks() {
        return state(position);
    } else if let Some(shape) = view.shape() {
        let rows = (0..).map_while(|index| rows::row(view, shape, index));
        return joined(rows.chain([spoken_drawing(position)]), "\n");
    }
    let lead = [home(view), opens(view), view.uses(Role::Stock).then(|| in_the_stock(position))];
    let mut lines = vec![joined(lead.into_iter().flatten(), " ") + " Top cards come first."];
    lines.extend(view.piles_of(Role::Waste).map(|pile| recite(position, pile, view.shown(pile))));
    lines.extend(view.piles_of(Role::Cascade).map(|pile| cards_in(position, pile)));
    lines.join("\n") + &deals_to_come(view) + &draws_to_come(view)
}

/// The line that says the game is won or lost, once it is.
pub fn last_line(position: &Position) -> Option<String> {
    let line = match position.status() {
        status if !position.kind().has_boards() => {
            return cardroom_protocol::last_line(status, position.view());
        }
        Status::Playing => return None,
        Status::Won => GAME_OVER,
        Status::OutOfMoves if position.kind().hides_cards() => {
            "No moves left that lead anywhere. Type undo, rewind, review, restart or new."
        }
        Status::OutOfMoves => {
            "No moves left. Type undo, restart, new, or mistake to retry the move that lost."
        }
    };
    Some(line.to_owned())
}

/// The shortest way to type a legal move.
pub fn typed(position: &Position, mv: Move) -> String {
    let from = mv.source();
    let is_meant_by = |target| position.infer(Hand::of(from), target) == Ok(mv);
    match mv {
        _ if !position.kind().has_boards() => position.notation(mv),
        Move::Carry { .. } if is_meant_by(Target::Home) => format!("{from} home"),
        Move::Carry { to, .. } if is_meant_by(Target::Pile(to)) => format!("{from} {to}"),
        Move::Carry { to, count, .. } => {
            format!("{from} {} {to}", position.view().count_listed(from) + 1 - count)
        }
        _ => position.notation(mv),
    }
}

/// The legal moves that are worth listing one by one, and a sentence for any others.
pub fn distinct_moves(position: &Position) -> (Vec<Move>, Option<&'static str>) {
    let view = position.view();
    let mut moves = position.legal_moves();
    // One empty pile is as good as another, unless a deal will tell them apart.
    moves.retain(|&mv| match mv {
        Move::Carry { to: Pile::Cascade(_), .. } if view.deals_onto_cascades() => true,
        Move::Carry { to, .. } if view.is_empty(to) => {
            view.empty(to.role()).next() == Some(to) && !view.only_shifts(mv)
        }
        _ => true,
    });
    let to_opens = moves.extract_if(.., |mv| mv.destination().role() == Role::Open).count();
    moves.sort_by_key(|mv| mv.destination().role() != Role::Foundation);
    (moves, (to_opens > 0).then_some("Any top card can go to an open."))
}

pub fn name(position: &Position, pile: Pile) -> String {
    capitalized(&position.kind().pile_name(pile))
}

/// Some of a pile's cards in a sentence, from the top card down, since that is the one that matters.
fn recite(position: &Position, pile: Pile, cards: &[Card]) -> String {
    match cards {
        [] => format!("{} is empty.", name(position, pile)),
        _ => format!("{}: {}.", name(position, pile), joined(cards.iter().rev(), ", ")),
    }
}

/// All that may be known of a pile.
pub fn cards_in(position: &Position, pile: Pile) -> String {
    let view = position.view();
    let (face_down, face_up) = view.known(pile).split_at(view.shown_through(pile).len());
    let known = recite(position, pile, face_up);
    let under = match (view.count_hidden(pile), face_down) {
        (0, []) => return known,
        (0, _) => format!("face-down {}", joined(face_down.iter().rev(), ", ")),
        (hidden, _) => count(hidden, "face-down card"),
    };
    format!("{}, on {under}.", known.trim_end_matches('.'))
}

pub fn now_showing(position: &Position, pile: Pile) -> String {
    match position.view().top(pile) {
        Some(top) => format!("{} shows {top}.", name(position, pile)),
        None => recite(position, pile, &[]),
    }
}

/// Its top card, and then any others that show.
pub fn waste(position: &Position) -> String {
    let top = now_showing(position, Pile::Waste);
    match position.view().shown(Pile::Waste) {
        [under @ .., _] if !under.is_empty() => {
            format!("{}, on {}.", top.trim_end_matches('.'), list(under.iter().rev()))
        }
        _ => top,
    }
}

fn in_the_stock(position: &Position) -> String {
    format!("{} in {}.", position.view().size(Pile::Stock), position.kind().pile_name(Pile::Stock))
}

/// The cascades' top cards, and the size of a stock that is dealt onto them.
pub fn tops(position: &Position) -> String {
    let view = position.view();
    if view.shape().is_some() {
        return rows::free(view);
    }
    let name = |pile| view.top(pile).map_or("empty".into(), |top| top.to_string());
    let tops = format!("Tops: {}.", list(view.piles_of(Role::Cascade).map(name)));
    if view.deals_onto_cascades() { format!("{tops} {}", in_the_stock(position)) } else { tops }
}

pub fn home(view: View) -> Option<String> {
    if let Some(made) = view.runs_made() {
        return Some(format!("Runs: {made} of {}.", view.count(Role::Foundation)));
    }
    let tops = list(view.piles_of(Role::Foundation).filter_map(|pile| view.top(pile)));
    let tops = if tops.is_empty() { "nothing" } else { &tops };
    view.uses(Role::Foundation).then(|| format!("Home: {tops}."))
}

pub fn opens(view: View) -> Option<String> {
    let held = view.piles_of(Role::Open).filter_map(|pile| Some(view.top(pile)?.to_string()));
    let free = format!("{} free", view.count_empty(Role::Open));
    view.uses(Role::Open).then(|| format!("Opens: {}.", list(held.chain([free]))))
}

/// A line for each deal to come, if the stock lies face up.
pub fn deals_to_come(view: View) -> String {
    let deals = view.deals_to_come().into_iter().enumerate().map(|(later, cards)| {
        format!("\n{}: {}.", if later == 0 { "Next deal" } else { "Then" }, joined(cards, ", "))
    });
    deals.collect()
}

/// Cards as they are drawn, so many at a time. It matters which come up together.
pub fn in_draws(cards: &[Card], view: View) -> String {
    let between = if view.stock().draw == 1 { ", " } else { "; then " };
    joined(cards.chunks(view.stock().draw).map(list), between)
}

/// A line for the rest of this pass and one for the next, if the stock lies face up.
fn draws_to_come(view: View) -> String {
    let stock = Vec::from_iter(view.known(Pile::Stock).iter().rev().copied());
    let waste = view.known(Pile::Waste);
    let next_pass = if waste.is_empty() { Vec::new() } else { [waste, &stock].concat() };
    let passes = [("To draw", stock), ("Next pass", next_pass)].into_iter();
    let told = passes.filter(|(_, cards)| view.draws_in_view() && !cards.is_empty());
    told.map(|(name, cards)| format!("\n{name}: {}.", in_draws(&cards, view))).collect()
}
