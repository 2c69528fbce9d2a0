//! Small, tight endings.

use cardroom::for_puzzles::{
    Choice, FREECELL, Position, Rating, Theme, choices,
    freecell::{
        causes::{builds, look_alike},
        options::{CASCADES, OPENS},
        puzzles::*,
    },
};
use cardroom_cards::{Card, Rank};
use cardroom_table::{Move, Pile, Role};
use itertools::Itertools;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::{
    Recipe,
    map::{Fork, Map, Place, Way, can_be_won, is_lost},
};

const MOST_CARDS: usize = 28;

pub const ENDINGS: Recipe = Recipe {
    kind: FREECELL,
    rounds: 13,
    changes: 400,
    in_each_hundred: 25,
    steps: 4..=14,
    random,
    varied,
    is_a_puzzle,
    has_theme,
    ranks,
    written,
};

/// A shuffled ending, played on for a few moves so that it has runs and full opens as real ones do.
fn random(rating: Rating, dice: &mut StdRng) -> Position {
    let mut game = shuffled(rating, dice).after_autoplay();
    for _ in 0..dice.random_range(0..6) {
        let mut choices = choices(&game);
        choices.sort_by(|one, other| appeal(&other.next).total_cmp(&appeal(&one.next)));
        choices.truncate(3);
        game = choices.choose(dice).map_or(game, |it| it.next.clone());
    }
    game
}

/// Two cards change places.
fn varied(game: &Position, dice: &mut StdRng) -> Position {
    let piles = game.view().piles().filter(|pile| pile.role() != Role::Foundation);
    let mut placed: Vec<_> = piles
        .flat_map(|pile| game.view().shown(pile).iter().map(move |&card| (pile, card)))
        .collect();
    let [one, other] = [(); 2].map(|()| dice.random_range(0..placed.len()));
    (placed[one].1, placed[other].1) = (placed[other].1, placed[one].1);
    with_the_rest_home(game.options(), &placed).unwrap()
}

/// The most appealing move loses, or else it is one that fills no space.
fn is_a_puzzle(game: &Position) -> bool {
    if game.cards_left() > MOST_CARDS || !is_tight(game) {
        return false;
    }
    let by_appeal =
        |one: &Choice, other: &Choice| appeal(&other.next).total_cmp(&appeal(&one.next));
    let best = choices(game).into_iter().min_by(by_appeal);
    best.is_some_and(|it| is_lost(&it.next) || !fills_a_space(game, it.mv))
}

/// It can be won, but by at most a third of its moves.
pub fn is_tight(game: &Position) -> bool {
    let choices = choices(game);
    if game.automatic_move().is_some() || choices.len() < 3 || !can_be_won(game) {
        return false;
    }
    choices.iter().filter(|it| !is_lost(&it.next)).nth(choices.len() / 3).is_none()
}

fn has_theme(map: &mut Map, theme: &Theme) -> bool {
    let Fork { ref game, winning, losing } = map.fork(Place::START);
    let [winning, losing] = [winning, losing].map(|it| Vec::from_iter(it.iter().map(|it| it.mv)));
    let mut needs = |is_of_the_sort: fn(&Position, Move) -> bool| {
        map.needs(|Fork { game, .. }, Way { mv, .. }| is_of_the_sort(game, mv))
    };
    match *theme {
        NOT_HOME_YET => needs(|game, mv| !mv.goes_home() && game.view().home_moves().count() > 0),
        BREAK_A_RUN => needs(|game, mv| !mv.goes_home() && breaks_a_run(game, mv)),
        WAIT_TO_BUILD => needs(|game, mv| {
            let can_build = game.legal_moves().into_iter().any(|it| builds_afresh(game, it));
            can_build && fills_a_space(game, mv)
        }),
        CLEAR_A_CASCADE => {
            game.view().count_empty(Role::Cascade) == 0
                && needs(|game, mv| is_cascade(mv.destination()) && fills_a_space(game, mv))
        }
        KEEP_A_SPACE => {
            let fills = |&mv: &Move| fills_a_space(game, mv);
            // A card that can be built could always go there by way of an open.
            let is_one_card = winning.iter().all(|mv| mv.source() == winning[0].source());
            is_one_card && !winning.iter().all(fills) && losing.iter().any(fills)
        }
        THE_RIGHT_TWIN => {
            let has_a_twin = |&mv: &Move| losing.iter().any(|&it| look_alike(game, mv, it));
            winning.iter().all(has_a_twin)
        }
        WHERE_TO_DIG => matches!(winning[..], [Move::Carry { to: Pile::Open(_), .. }]),
        SPEND_THE_LAST_OPEN => {
            let is_the_last = |game: &Position| game.view().count_empty(Role::Open) == 1;
            is_the_last(game)
                && map.needs(|Fork { game, .. }, Way { mv, .. }| {
                    is_the_last(game) && mv.destination().role() == Role::Open
                })
        }
        _ => unreachable!("every theme has a proof"),
    }
}

fn ranks(game: &Position) -> Vec<Vec<Rank>> {
    let ranks_in = |pile| Vec::from_iter(game.view().shown(pile).iter().map(|card| card.rank()));
    let mut piles: Vec<_> = game.view().piles_of(Role::Cascade).map(ranks_in).collect();
    piles.sort();
    piles
}

fn written(game: &Position) -> String {
    let in_open = |pile| game.view().top(pile).map_or("-".to_owned(), Card::short_name);
    let opens = game.view().piles_of(Role::Open).map(in_open).join(" ");
    let cards_in = |pile| game.view().shown(pile).iter().copied().map(Card::short_name).join(" ");
    [opens].into_iter().chain(game.view().piles_of(Role::Cascade).map(cards_in)).join("/")
}

/// Uneven foundations, and the other cards dealt round a small table.
fn shuffled(rating: Rating, dice: &mut StdRng) -> Position {
    let level = match rating.0 {
        ..900 => dice.random_range(9..=10),
        900..1600 => dice.random_range(8..=9),
        1600.. => dice.random_range(7..=8),
    };
    let cards = super::cards_not_home(level, dice);
    let &(cascades, opens) =
        [(4, 1), (4, 2), (4, 2), (5, 1), (5, 2), (6, 1), (4, 3)].choose(dice).unwrap();
    let table = FREECELL.standard().with(CASCADES, cascades).unwrap().with(OPENS, opens).unwrap();
    let full_opens = (0..dice.random_range(0..opens as usize)).map(Pile::Open);
    let in_turn = (0..cascades as usize).map(Pile::Cascade).cycle();
    let placed: Vec<_> = full_opens.chain(in_turn).zip(cards).collect();
    with_the_rest_home(table, &placed).unwrap()
}

const fn is_cascade(pile: Pile) -> bool {
    matches!(pile, Pile::Cascade(_))
}

fn fills_a_space(game: &Position, mv: Move) -> bool {
    !mv.goes_home() && game.view().top(mv.destination()).is_none()
}

fn breaks_a_run(game: &Position, mv: Move) -> bool {
    mv.carried() < game.run_length(mv.source())
}

fn builds_afresh(game: &Position, mv: Move) -> bool {
    builds(game, mv) && !breaks_a_run(game, mv)
}
