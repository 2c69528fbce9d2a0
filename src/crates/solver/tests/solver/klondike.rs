use std::collections::HashSet;

use cardroom_cards::{Card, Deck, Rank, Suit};
use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_solver::{
    Budget, Cancel, Verdict,
    klondike::{Estimator, is_stuck, plan, solve},
};
use cardroom_table::{Game, Passes, Pile, Setup, Status};
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::is_a_win;

/// Cards come back from home in so many ways that some endings have more positions than this.
const MOST_POSITIONS: usize = 4_000;

/// Both draws, with no limit on the passes and as in Vegas.
const TABLES: [(Draw, Passes); 4] = [
    (Draw::One, Passes::Unlimited),
    (Draw::Three, Passes::Unlimited),
    (Draw::One, Passes::up_to(1)),
    (Draw::Three, Passes::up_to(3)),
];

fn deal((draw, passes): (Draw, Passes), number: u64) -> Klondike {
    Klondike::deal(draw, passes, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

/// Uneven foundations, the other cards at random, and a few random moves to build some runs.
fn ending(rng: &mut StdRng) -> Klondike {
    let draw = *[Draw::One, Draw::Three].choose(rng).unwrap();
    let passes = rng.random_bool(0.5).then(|| Passes::up_to(rng.random_range(1..=3)));
    let mut setup = Setup::default();
    let mut cards = Vec::new();
    let lowest = rng.random_range(3..9);
    for (pile, suit) in (0..4).map(Pile::Foundation).zip(Suit::ALL) {
        let top = Card::new(Rank::ALL[rng.random_range(lowest..lowest + 4)], suit);
        setup.place(pile, top);
        cards.extend(Card::all().filter(|&card| card.suit() == suit && card > top));
    }
    cards.shuffle(rng);
    for card in cards.split_off(cards.len().saturating_sub(rng.random_range(0..12))) {
        setup.place(Pile::Stock, card);
    }
    let cascades = &CASCADES[..rng.random_range(2..=7)];
    for card in cards {
        setup.place_face_down(*cascades.choose(rng).unwrap(), card);
    }

    let mut game = Klondike::set_up(draw, passes.unwrap_or(Passes::Unlimited), setup).unwrap();
    for _ in 0..rng.random_range(0..12) {
        let Some(&mv) = game.legal_moves().choose(rng) else { break };
        game.play(mv).unwrap();
    }
    game
}

fn endings(count: usize) -> impl Iterator<Item = Klondike> {
    let mut rng = StdRng::seed_from_u64(1);
    std::iter::repeat_with(move || ending(&mut rng)).take(count)
}

/// Tries every legal move, with no pruning, unless there are too many positions. Only the order of
/// the cascades and of the foundations is ignored.
fn can_reach(start: &Klondike, is_goal: impl Fn(&Klondike) -> bool) -> Option<bool> {
    let key = |game: &Klondike| {
        let mut cascades =
            CASCADES.map(|it| (game.table().cards(it).to_vec(), game.view().count_hidden(it)));
        cascades.sort();
        let talon = [Pile::Stock, Pile::Waste].map(|pile| game.table().cards(pile).to_vec());
        (cascades, talon, game.view().stock().passes)
    };
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    while let Some(game) = waiting.pop() {
        if is_goal(&game) {
            return Some(true);
        } else if seen.len() > MOST_POSITIONS {
            return None;
        }
        let mut next: Vec<_> = game.legal_moves().into_iter().map(|mv| game.after(mv)).collect();
        next.retain(|next| seen.insert(key(next)));
        next.sort_by_key(count_home);
        waiting.extend(next);
    }
    Some(false)
}

fn count_home(game: &Klondike) -> usize {
    (0..4).map(Pile::Foundation).map(|pile| game.table().cards(pile).len()).sum()
}

#[test]
fn verdicts_agree_with_exhaustive_search_and_autoplay_keeps_them() {
    let mut lost = 0;
    for game in endings(3000) {
        let is_won = is_a_win(&game, &solve(&game, &Budget::default()));
        if !is_won {
            let exhaustive = can_reach(&game, Klondike::is_won);
            assert_ne!(exhaustive, Some(true), "{game:?}");
            lost += usize::from(exhaustive.is_some());
        } else if let Some(mv) = game.automatic_move() {
            let next = game.after(mv);
            assert!(is_a_win(&next, &solve(&next, &Budget::default())), "{game:?}");
        }
    }
    assert!(lost > 300, "only {lost} losses were confirmed");
}

#[test]
fn a_dead_end_is_called_exactly_when_no_line_makes_progress() {
    let left_to_move = |game: &Klondike| {
        let is_unmoved = |&pile: &Pile| {
            game.table().cards(pile).first().is_some_and(|it| it.rank() < Rank::King)
        };
        let in_talon =
            game.table().cards(Pile::Stock).len() + game.table().cards(Pile::Waste).len();
        game.view().hidden().count() + in_talon + CASCADES.into_iter().filter(is_unmoved).count()
    };
    let mut dead_ends = 0;
    for game in endings(3000).filter(|game| !game.is_won()) {
        let is_ahead = |next: &Klondike| {
            left_to_move(next) < left_to_move(&game) || count_home(next) > count_home(&game)
        };
        let Some(makes_progress) = can_reach(&game, is_ahead) else { continue };
        assert_eq!(game.status() == Status::Playing, makes_progress, "{game:?}");
        dead_ends += usize::from(!makes_progress);
    }
    assert!(dead_ends > 40, "only {dead_ends} dead ends were tried");
}

#[test]
fn a_game_is_stuck_only_when_no_card_turns_up_and_with_limited_passes_none_goes_home() {
    let mut given_up = 0;
    for game in endings(3000).filter(|game| !game.is_won() && is_stuck(game)) {
        assert_eq!(plan(&game), []);
        let goes_on = |next: &Klondike| {
            let has_gained = game.has_limited_passes() && count_home(next) > count_home(&game);
            has_gained
                || next.is_won()
                || next.view().count_face_down() < game.view().count_face_down()
        };
        assert_ne!(can_reach(&game, goes_on), Some(true), "{game:?}");
        given_up += 1;
    }
    assert!(given_up > 100, "they gave up only {given_up} times");
}

#[test]
fn known_deals_have_their_verdicts() {
    let lost = |table| {
        let is_lost = |&number: &u64| {
            let game = deal(table, number);
            !is_a_win(&game, &solve(&game, &Budget::default()))
        };
        Vec::from_iter((1..=50).filter(is_lost))
    };
    // lonelybot's verdicts.
    assert_eq!(lost(TABLES[0]), [12, 29, 31, 36]);
    assert_eq!(lost(TABLES[1]), [7, 10, 12, 14, 23, 29, 30, 31, 35, 36, 38, 41, 49]);
}

#[test]
fn a_spent_or_cancelled_search_proves_nothing() {
    let game = deal(TABLES[1], 54);
    assert_eq!(solve(&game, &Budget::steps(5_000)), Verdict::Unknown);
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(solve(&game, &Budget::default().until(cancel)), Verdict::Unknown);
}

/// The same position with its hidden cards in other places.
fn reshuffled(game: &Klondike, rng: &mut StdRng) -> Klondike {
    let mut secrets = game.view().unseen();
    secrets.shuffle(rng);
    let mut twin = game.clone();
    twin.table_mut().guess_hidden(secrets);
    twin
}

#[test]
fn plans_and_chances_do_not_depend_on_where_the_hidden_cards_lie() {
    let mut rng = StdRng::seed_from_u64(1);
    for (number, table) in (1..=8).zip(TABLES.into_iter().cycle()) {
        let mut game = deal(table, number);
        while let moves @ [_, ..] = &plan(&game)[..] {
            let twin = reshuffled(&game, &mut rng);
            assert_eq!(plan(&twin), moves);
            assert_eq!(Estimator::default().chance(&twin), Estimator::default().chance(&game));
            let next = moves.iter().fold(game.clone(), |game, &mv| game.after(mv));
            let (_, before_the_last) = moves.split_last().unwrap();
            assert_eq!(game.after_all(before_the_last).view().hidden(), game.view().hidden());
            assert!(next.view().hidden() != game.view().hidden() || plan(&next).is_empty());
            game = next;
        }
    }
}

/// A player who asks afresh before each move gets no plan to keep to.
#[test]
fn the_first_moves_of_the_plans_never_go_round_in_circles() {
    for (number, table) in (11..=22).zip(TABLES.into_iter().cycle()) {
        let mut game = deal(table, number);
        let mut seen = HashSet::new();
        while let Some(&mv) = plan(&game).first() {
            game.play(mv).unwrap();
            assert!(seen.insert(game.clone()), "deal {number}: {game:?}");
        }
    }
}

#[test]
fn with_limited_passes_the_hints_leave_no_card_that_could_go_home() {
    for (number, table) in (1..=20).zip(TABLES[2..].iter().copied().cycle()) {
        let mut game = deal(table, number);
        while let moves @ [_, ..] = &plan(&game)[..] {
            game = game.after_all(moves);
        }
        assert_eq!(game.view().home_moves().next(), None, "deal {number}");
    }
}
