use std::collections::HashSet;

use cardroom_cards::{Card, Deck, Rank, Suit};
use cardroom_freecell::{Family, FreeCell, MoveRule, Variant};
use cardroom_solver::{
    Budget, Cancel, Verdict,
    freecell::{Solver, buried},
};
use cardroom_table::{Game, Move, Pile, Setup};
use proptest::{prelude::*, sample::Index};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{can_be_won, is_a_win, search_everything, seeded};

fn deal(number: u64, cascades: usize, opens: usize, rule: MoveRule) -> FreeCell {
    let table = Variant::STANDARD.resized(cascades, opens, rule).unwrap();
    FreeCell::deal(table, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

const FAMILIES: [Family; 4] =
    [Family::FreeCell, Family::Bakers, Family::EightOff, Family::Seahaven];

fn standard(number: u64) -> FreeCell {
    deal(number, 8, 4, MoveRule::Runs)
}

fn solve(game: &FreeCell) -> Verdict {
    Solver::new().solve(game, &Budget::default()).unwrap()
}

#[test]
fn solutions_replay_and_do_not_depend_on_earlier_deals() {
    let mut solver = Solver::new();
    for game in (1..=500).map(standard) {
        let verdict = solver.solve(&game, &Budget::default()).unwrap();
        assert!(is_a_win(&game, &verdict) && verdict == solve(&game));
    }
}

#[test]
fn the_eight_impossible_deals_are_proved() {
    for number in [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948] {
        assert_eq!(solve(&standard(number)), Verdict::Unwinnable, "{number}");
    }
}

#[test]
fn with_no_opens_69_of_the_first_32000_deals_can_be_won() {
    // Theodore Pringle's count.
    let games = (1..=32000).map(|number| deal(number, 8, 0, MoveRule::Runs));
    let mut solver = Solver::new();
    let won = games.filter(|game| is_a_win(game, &solver.solve(game, &Budget::default()).unwrap()));
    assert_eq!(won.count(), 69);
}

#[test]
fn giving_up_is_never_called_unwinnable() {
    let cancel = Cancel::default();
    cancel.cancel();
    let small = [0, 10, 5000, 20_000].map(Budget::steps);
    for budget in small.into_iter().chain([Budget::default().until(cancel)]) {
        assert_eq!(Solver::new().solve(&standard(11982), &budget), Ok(Verdict::Unknown));
    }
}

#[test]
fn the_short_search_beats_the_quick_one() {
    let length =
        |verdict| if let Verdict::Winnable(moves) = verdict { Vec::len(&moves) } else { 0 };
    for game in (1..=5).map(standard) {
        let short = Solver::new().solve_short(&game, &Budget::default()).unwrap();
        assert!(is_a_win(&game, &short) && length(short) < length(solve(&game)));
    }
}

#[test]
fn a_deal_with_a_very_hard_opening_gets_a_short_win_too() {
    let game = standard(94_717_719);
    let short = Solver::new().solve_short(&game, &Budget::default()).unwrap();
    assert!(is_a_win(&game, &short));
    assert!(matches!(short, Verdict::Winnable(moves) if moves.len() <= 130));
}

#[test]
fn a_table_too_large_is_refused_and_any_number_of_opens_is_not() {
    assert!(Solver::new().solve(&deal(1, 14, 4, MoveRule::Runs), &Budget::default()).is_err());
    let roomy = deal(1, 13, 1000, MoveRule::Runs);
    assert!(is_a_win(&roomy, &solve(&roomy)));
}

/// A few ranks of each suit, shuffled onto a cramped table, with the rest at home.
fn small_position(family: Family, random: &mut Xoshiro256PlusPlus) -> FreeCell {
    let rule = if random.random() { MoveRule::Runs } else { MoveRule::SingleCard };
    let opens = random.random_range(0..2) + family.dealt_opens().len();
    let variant = Variant::usual(family).resized(4, opens, rule).unwrap();
    let mut setup = Setup::default();
    let mut cards = Vec::new();
    for (suit, foundation) in Suit::ALL.into_iter().zip((0..).map(Pile::Foundation)) {
        let (home, out) = Rank::ALL.split_at(random.random_range(7..12) - opens.max(1) + 1);
        setup.place(foundation, Card::new(home[home.len() - 1], suit));
        cards.extend(out.iter().map(|&rank| Card::new(rank, suit)));
    }
    cards.shuffle(random);
    for open in 0..opens {
        if open > 0 || random.random() {
            setup.place(Pile::Open(open), cards.remove(0));
        }
    }
    for card in cards {
        setup.place(Pile::Cascade(random.random_range(0..4)), card);
    }
    FreeCell::set_up(variant, setup).unwrap()
}

#[test]
fn small_positions_get_the_verdict_of_an_exhaustive_search() {
    for family in FAMILIES {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut wins = 0;
        for game in (0..200).map(|_| small_position(family, &mut random)) {
            let is_winnable = can_be_won(&game, without_order);
            assert_eq!(is_a_win(&game, &solve(&game)), is_winnable, "{family:?}\n{}", game.view());
            wins += usize::from(is_winnable);
        }
        assert!((20..180).contains(&wins), "both verdicts should be common, but {wins} were wins");
    }
}

#[test]
fn the_cards_called_buried_are_just_those_that_exhaustive_search_never_uncovers() {
    for family in FAMILIES {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut named = 0;
        for game in (0..200).map(|_| small_position(family, &mut random)) {
            let mut covered: HashSet<_> = Card::all().collect();
            search_everything(&game, without_order, |game| {
                let piles = game.variant().cascade_piles().map(|pile| game.pile(pile));
                let beneath = piles.flat_map(|cards| cards.iter().rev().skip(1).copied());
                covered = &covered & &beneath.collect();
                covered.is_empty()
            });
            let cards = buried(&game, &Budget::default()).unwrap();
            assert_eq!(
                HashSet::from_iter(cards.iter().copied()),
                covered,
                "{family:?}\n{}",
                game.view()
            );
            assert!(cards.is_sorted_by_key(|card| card.rank()));
            named += usize::from(!cards.is_empty());
        }
        assert!(named >= 20, "{named}");
    }
}

#[test]
fn a_search_that_is_cut_short_calls_no_card_buried() {
    let buried = |budget| buried(&standard(11982), &budget).unwrap();
    assert_eq!(buried(Budget::steps(100)), []);
    assert_ne!(buried(Budget::default()), []);
}

/// A position whose opens and cascades may be in any order.
fn without_order(game: &FreeCell) -> [Vec<Vec<Card>>; 2] {
    let sorted = |piles: Vec<Pile>| {
        let mut piles: Vec<_> = piles.iter().map(|&pile| game.pile(pile).to_vec()).collect();
        piles.sort();
        piles
    };
    [game.variant().open_piles().collect(), game.variant().cascade_piles().collect()].map(sorted)
}

#[test]
fn the_relatives_get_the_verdicts_that_fast_searches_miss() {
    use Family::{Bakers, EightOff, Seahaven};
    for (family, number, is_winnable) in [
        (Bakers, 276, true),
        (Bakers, 278, true),
        (EightOff, 465, false),
        (Seahaven, 34, false),
        (Seahaven, 91, false),
        (Seahaven, 135, false),
    ] {
        let game =
            FreeCell::deal(Variant::usual(family), &Deck::numbered(number.try_into().unwrap()))
                .unwrap();
        assert_eq!(is_a_win(&game, &solve(&game)), is_winnable, "{family:?} {number}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_win_from_the_middle_of_a_game_replays_on_any_table(
        (number, cascades, opens) in (1..1_u64 << 33, 4..=13_usize, 0..=8_usize),
        family in prop::sample::select(&FAMILIES[..]),
        rule in prop_oneof![Just(MoveRule::Runs), Just(MoveRule::SingleCard)],
        choices in prop::collection::vec(any::<Index>(), 0..30),
    ) {
        let opens = opens.max(family.dealt_opens().len());
        let table = Variant::usual(family).resized(cascades, opens, rule).unwrap();
        let mut game = FreeCell::deal(table, &Deck::numbered(number.try_into().unwrap())).unwrap();
        for choice in choices {
            let moves = game.legal_moves();
            if !moves.is_empty() {
                game.play(*choice.get(&moves)).unwrap();
            }
        }
        let mut solver = Solver::new();
        let budget = Budget::steps(10_000);
        let [quick, short] = [Solver::solve, Solver::solve_short].map(|solve| solve(&mut solver, &game, &budget).unwrap());
        if quick != Verdict::Unknown {
            prop_assert_eq!(is_a_win(&game, &quick), is_a_win(&game, &short));
        }
    }
}

/// Whether any win has so few moves that are not home. It tries every legal move.
fn wins_within(
    game: &FreeCell,
    detours: usize,
    seen: &mut HashSet<([Vec<Vec<Card>>; 2], usize)>,
) -> bool {
    let wins_after = |mv: Move, seen: &mut _| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        detours
            .checked_sub(usize::from(is_a_detour(mv)))
            .is_some_and(|left| wins_within(&next, left, seen))
    };
    game.is_won()
        || (seen.insert((without_order(game), detours))
            && game.legal_moves().into_iter().any(|mv| wins_after(mv, seen)))
}

const fn is_a_detour(mv: Move) -> bool {
    !mv.goes_home()
}

#[test]
fn the_fewest_moves_are_those_of_an_exhaustive_search_and_no_budget_overstates_them() {
    let mut with_runs = 0;
    let mut bettered = 0;
    for family in FAMILIES {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        for game in (0..80).map(|_| small_position(family, &mut random)) {
            let solve = |budget| Solver::new().solve_shortest(&game, &budget).unwrap();
            let proved = solve(Budget::default());
            let Verdict::Winnable(moves) = &proved.verdict else { continue };
            let fewest = moves.len();
            let detours = moves.iter().filter(|&&mv| is_a_detour(mv)).count();
            assert!(is_a_win(&game, &proved.verdict) && proved.at_least == fewest);
            let is_fewest = detours == 0 || !wins_within(&game, detours - 1, &mut HashSet::new());
            assert!(is_fewest, "{family:?}\n{}", game.view());
            with_runs += usize::from(moves.iter().any(|mv| mv.carried() > 1));
            for steps in [20, 60, 200] {
                let hurried = solve(Budget::steps(steps));
                assert!(hurried.at_least <= fewest, "{family:?}\n{}", game.view());
                bettered += usize::from(
                    matches!(hurried.verdict, Verdict::Winnable(moves) if moves.len() > fewest),
                );
            }
        }
    }
    assert!(with_runs > 10, "only {with_runs} moved runs");
    assert!(bettered > 10, "only {bettered} were hard");
}

#[test]
fn a_loss_with_too_many_positions_to_visit_is_proved_all_the_same() {
    assert_eq!(solve(&deal(982, 8, 2, MoveRule::Runs)), Verdict::Unwinnable);
}
