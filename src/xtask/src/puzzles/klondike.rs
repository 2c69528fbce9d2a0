//! Endings of Klondike, with every card in view, that the obvious play does not win.

use std::iter;

use cardroom::for_puzzles::{KLONDIKE, Position, Rating, Theme, choices, klondike::puzzles::*};
use cardroom_cards::{Card, Rank};
use cardroom_klondike::{CASCADES, Draw};
use cardroom_table::{Hand, Move, Order, Pile, Target};
use itertools::Itertools;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::{
    Recipe,
    map::{Fork, Map, Way, can_be_won, is_lost},
};

const MOST_CARDS: usize = 32;
/// More would not show whole at 80×24.
const MOST_IN_THE_STOCK: usize = 10;
const TRIES_NEAR_A_LOSS: usize = 30;

pub const OPEN_TABLES: Recipe = Recipe {
    kind: KLONDIKE,
    rounds: 6,
    changes: 400,
    in_each_hundred: 16,
    steps: 3..=8,
    random,
    varied,
    is_a_puzzle,
    has_theme,
    ranks,
    written,
};

/// Tight positions lie one change away from lost ones.
fn random(rating: Rating, dice: &mut StdRng) -> Position {
    let lost = iter::repeat_with(|| shuffled(rating, dice)).flatten().find(is_lost).unwrap();
    let near = iter::repeat_with(|| varied(&lost, dice)).take(TRIES_NEAR_A_LOSS).find(is_a_puzzle);
    near.unwrap_or(lost)
}

/// Uneven foundations, a short stock, and cascades with a few cards face down under short runs.
fn shuffled(rating: Rating, dice: &mut StdRng) -> Option<Position> {
    let level = match rating.0 {
        ..1300 => dice.random_range(8..=10),
        1300..1900 => dice.random_range(8..=9),
        1900.. => dice.random_range(7..=8),
    };
    let mut cards = super::cards_not_home(level, dice);
    let draw = *[Draw::One, Draw::Three].choose(dice).unwrap();
    let in_the_stock = match draw {
        Draw::One => dice.random_range(3..=5),
        Draw::Three => dice.random_range(5..=MOST_IN_THE_STOCK),
    };
    // With few cascades a position is far likelier to be lost, so they are tried less often.
    let filled = *[5, 6, 6, 6, 7, 7, 7].choose(dice).unwrap();
    if cards.len() < in_the_stock + filled {
        return None;
    }
    let stock = cards.drain(..in_the_stock).collect();

    let mut runs = Vec::from_iter(cards.drain(..filled).map(|card| vec![card]));
    let mut under = vec![Vec::new(); filled];
    for card in cards {
        let takes_it =
            |run: &&mut Vec<Card>| Order::AlternatingColors.allows(card, run[run.len() - 1]);
        // A deal leaves no card under the first cascade, one under the second, and so on.
        let has_room = |&index: &usize| under[index].len() < CASCADES.len() - filled + index;
        let deep_enough = Vec::from_iter((0..filled).filter(has_room));
        match (runs.iter_mut().find(takes_it), deep_enough.choose(dice)) {
            (Some(run), _) if dice.random_bool(0.7) => run.push(card),
            (_, Some(&index)) => under[index].push(card),
            (_, None) => return None,
        }
    }
    let mut cascades = vec![(Vec::new(), 0); CASCADES.len() - filled];
    cascades
        .extend(under.iter().zip(runs).map(|(down, up)| ([&down[..], &up].concat(), down.len())));
    Ending { draw, stock, cascades }.position()
}

/// Two cards change places, where that leaves every run in order.
fn varied(game: &Position, dice: &mut StdRng) -> Position {
    let mut ending = ending_of(game);
    let cascades = ending.cascades.iter_mut().flat_map(|(cards, _)| cards);
    let mut cards = Vec::from_iter(cascades.chain(&mut ending.stock));
    let [one, other] = [(); 2].map(|()| dice.random_range(0..cards.len()));
    (*cards[one], *cards[other]) = (*cards[other], *cards[one]);
    ending.position().filter(|next| next != game).unwrap_or_else(|| varied(game, dice))
}

fn ending_of(game: &Position) -> Ending {
    let view = game.view();
    Ending {
        draw: Draw::of_count(view.stock().draw).unwrap(),
        stock: view.known(Pile::Stock).iter().rev().copied().collect(),
        cascades: CASCADES.map(|pile| (view.known(pile).to_vec(), view.count_down(pile))).into(),
    }
}

fn is_a_puzzle(game: &Position) -> bool {
    let is_ready = game.cards_left() <= MOST_CARDS && game.automatic_move().is_none();
    is_ready && !is_lost(game) && !greed_wins(game) && starts_with_a_trap(game) && can_be_won(game)
}

/// The most appealing of three or more choices loses.
fn starts_with_a_trap(game: &Position) -> bool {
    let next = Vec::from_iter(choices(game).into_iter().map(|choice| choice.next));
    let best = next.iter().min_by(|one, other| appeal(other).total_cmp(&appeal(one)));
    next.len() >= 3 && best.is_some_and(is_lost)
}

/// Whether it is won by always making the first of these, from the left: a card home, a move that
/// turns a card up, the waste's card to a cascade, a draw.
fn greed_wins(start: &Position) -> bool {
    let mut game = start.clone();
    let mut idle_draws = 0;
    while idle_draws <= 2 * (MOST_IN_THE_STOCK + 1) {
        let view = game.view();
        let to = |from, target| game.infer(Hand::of(from), target).ok();
        let across =
            |from| CASCADES.into_iter().filter_map(move |pile| to(from, Target::Pile(pile)));
        let turns_up = |mv: &Move| {
            view.count_down(mv.source()) > 0 && mv.carried() == view.shown(mv.source()).len()
        };
        let home = CASCADES.into_iter().chain([Pile::Waste]).filter_map(|it| to(it, Target::Home));
        let turning = CASCADES.into_iter().flat_map(across).filter(turns_up);
        let mv = home.chain(turning).chain(across(Pile::Waste)).next().unwrap_or(Move::Deal);
        idle_draws = if mv == Move::Deal { idle_draws + 1 } else { 0 };
        if game.play(mv).is_err() {
            break;
        }
    }
    game.is_won()
}

fn has_theme(map: &mut Map, theme: &Theme) -> bool {
    map.needs(|fork, way| match *theme {
        BACK_FROM_HOME => comes_from_home(way),
        WHICH_KING => fills_a_gap(fork, way) && has_a_losing_rival(fork, way),
        WHICH_CARD => !fills_a_gap(fork, way) && has_a_losing_rival(fork, way),
        LEAVE_IT => fork.game.view().stock().draw > 1 && passes_a_losing_card(fork, way),
        NOT_HOME_YET => fork.losing.iter().any(|&it| it.mv.goes_home() && it.draws == 0),
        _ => unreachable!("every theme has a proof"),
    })
}

const fn comes_from_home(way: Way) -> bool {
    matches!(way.mv.source(), Pile::Foundation(_))
}

fn fills_a_gap(fork: &Fork, way: Way) -> bool {
    fork.game.view().is_empty(way.mv.destination())
}

/// Whether another card could go to the same cascade, and would lose there.
fn has_a_losing_rival(fork: &Fork, way: Way) -> bool {
    let is_a_rival =
        |&it: &Way| it.mv.destination() == way.mv.destination() && !comes_from_home(it);
    matches!(way.mv.destination(), Pile::Cascade(_)) && fork.losing.iter().any(is_a_rival)
}

/// Whether it draws past a card that plays, and loses wherever it goes.
fn passes_a_losing_card(fork: &Fork, way: Way) -> bool {
    let plays_after = |draws, it: &Way| it.mv.source() == Pile::Waste && it.draws == draws;
    (0..way.draws).any(|draws| {
        fork.losing.iter().any(|it| plays_after(draws, it))
            && !fork.winning.iter().any(|it| plays_after(draws, it))
    })
}

fn ranks(game: &Position) -> Vec<Vec<Rank>> {
    let ranks_in = |pile| Vec::from_iter(game.view().known(pile).iter().map(|card| card.rank()));
    CASCADES.into_iter().chain([Pile::Stock]).map(ranks_in).sorted().collect()
}

fn written(game: &Position) -> String {
    let Ending { draw, stock, cascades } = ending_of(game);
    let names = |cards: &[Card]| cards.iter().copied().map(Card::short_name).join(" ");
    let cascades = cascades.iter().map(|(cards, face_down)| match cards.split_at(*face_down) {
        ([], up) => names(up),
        (down, up) => format!("{}>{}", names(down), names(up)),
    });
    [(draw as usize).to_string(), names(&stock)].into_iter().chain(cascades).join("/")
}
