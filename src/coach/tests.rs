use std::collections::HashSet;

use cardroom_cards::DealNumber;
use cardroom_solver::{Cancel, Verdict};
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{dealer::choose_deal, *};
use crate::{
    games::{
        ACES_UP, ALL, BAKERS, DELIGHT, EIGHT_OFF, FREECELL, KLONDIKE, PYRAMID, SEAHAVEN, SPIDER,
        TRIPEAKS,
    },
    play::{Autoplay, Chance, Contrast, Effort, History, Kind, Options, Pick, Position, Start},
    testing::{
        self,
        games::{FREECELL_LOSS, FREECELL_WIN},
        klondike::drawing,
        sized,
        spider::suits,
    },
};

fn played(kind: Kind, deal: u64, moves: &str) -> History {
    testing::played(testing::start(kind, deal).position, moves, Autoplay::Off)
}

#[test]
fn one_line_of_hints_wins_without_a_repeat() {
    for (deal, autoplay) in (1..=30).zip([Autoplay::On, Autoplay::Off].into_iter().cycle()) {
        let mut history = played(FREECELL, deal, "1a");
        let mut seen = HashSet::new();
        let line = Line::of(history.position(), autoplay, &Cancel::default()).unwrap();
        while let Some(hint) = line.at(history.position()) {
            assert!(seen.insert(history.position().view().to_string()));
            history.play(&[hint.mv], autoplay).unwrap();
            assert_eq!(hint.reason.text == "wins the game", history.position().is_won());
        }
        assert!(history.position().is_won(), "deal {deal}");
    }
}

#[test]
fn with_no_proof_of_a_win_there_is_no_hint() {
    let why = |game: Position, cancel: &Cancel| Line::of(&game, Autoplay::On, cancel).unwrap_err();
    let cancel = Cancel::default();
    let wide = sized(FREECELL, 14, 4);
    assert_eq!(why(testing::start(FREECELL, 11982).position, &cancel), NoLine::Lost);
    let too_wide = Start::numbered(wide, DealNumber::MIN).position;
    assert!(matches!(why(too_wide, &cancel), NoLine::Refused(_)));
    cancel.cancel();
    assert_eq!(why(testing::start(FREECELL, 11982).position, &cancel), NoLine::Unknown);
}

#[test]
fn the_verdict_tells_a_lost_game_from_an_impossible_deal() {
    let verdict = |deal, moves| {
        let history = played(FREECELL, deal, moves);
        LiveVerdict::of(history.start(), history.position(), &Cancel::default())
    };
    assert_eq!(verdict(1, "1a"), LiveVerdict::Winnable);
    assert_eq!(verdict(1, FREECELL_LOSS), LiveVerdict::NoLonger);
    assert_eq!(verdict(11982, "1a"), LiveVerdict::NeverWas);
}

#[test]
fn the_post_mortem_finds_what_solving_every_position_would() {
    let cancel = &Cancel::default();
    for deal in 1..=20 {
        let mut history = played(DELIGHT, deal, "");
        while let Some(&mv) = history.position().legal_moves().first() {
            history.play(&[mv], Autoplay::Off).unwrap();
        }
        let is_lost = |&made: &usize| {
            history.position_at(made).solve(Effort::Verdict, cancel) == Verdict::Unwinnable
        };
        let first_lost = history.step_ends().into_iter().find(is_lost);
        let found = Turn::find(&history, Effort::Verdict, cancel);
        assert_eq!(found.first_lost, first_lost);
        assert_eq!(found.last_winnable, first_lost.unwrap().checked_sub(1));
    }
}

#[test]
fn one_move_is_blamed_only_when_both_sides_of_it_are_proved() {
    let history = played(FREECELL, 1, "1a 2b 3c 4d");
    for (last_winnable, first_lost, story) in [
        (Some(1), Some(2), "Move 2 lost the game: 9♣ to an open."),
        (Some(1), Some(3), "The game was lost somewhere from move 2 to move 3."),
        (Some(1), None, "It could be won before move 2. Nothing is proved after that."),
        (None, Some(3), "It was lost by move 3. Nothing is proved before that."),
        (None, None, "The solver could prove nothing about this game."),
    ] {
        assert_eq!(Turn { last_winnable, first_lost }.tell(&history), story);
    }
}

fn first_deal(table: Options, pick: Pick, from: u64) -> Result<u64, NoDeal> {
    let candidates = (from..).map(|number| number.try_into().unwrap());
    choose_deal(table, pick, candidates, &Cancel::default()).map(DealNumber::get)
}

#[test]
fn a_picked_deal_is_what_was_asked_for() {
    assert_eq!(first_deal(FREECELL.standard(), Pick::Winnable, 11982), Ok(11983));
    assert_eq!(first_deal(DELIGHT.standard(), Pick::Winnable, 2), Ok(3));
    let expected = [[true, true], [false, true], [false, false]];
    for (pick, wins_with_one_and_two) in Pick::RATED.into_iter().zip(expected) {
        let number = first_deal(FREECELL.standard(), pick, 1).unwrap().try_into().unwrap();
        let wins_with = |opens| {
            let game: Position = Start::numbered(sized(FREECELL, 8, opens), number).position;
            game.solve(Effort::Verdict, &Cancel::default()) != Verdict::Unwinnable
        };
        assert_eq!([1, 2].map(wins_with), wins_with_one_and_two);
    }
    let cramped = sized(FREECELL, 8, 2);
    let hard = Pick::RATED[2];
    assert_eq!(first_deal(cramped, hard, 1), Err(NoDeal::NoneFound(hard)));
}

/// In each game, one of these days passes over an impossible deal, but for FreeCell with its eight.
#[test]
fn daily_deals_never_change() {
    fn daily(kind: Kind, day: Date) -> u64 {
        first_deal(kind.standard(), Pick::Daily(day), 1).unwrap()
    }
    let days = [(2020, 7, 22), (2026, 1, 1), (2026, 2, 11), (2026, 2, 12), (2026, 12, 25)];
    let released: [_; ALL.len()] = [
        (FREECELL, [672848, 831227, 112346, 544207, 711751]),
        (DELIGHT, [672848, 373895, 112346, 171521, 711751]),
        (BAKERS, [672848, 831227, 197315, 171521, 711751]),
        (EIGHT_OFF, [688905, 831227, 112346, 544207, 711751]),
        (SEAHAVEN, [735668, 831227, 300151, 171521, 711751]),
        (ACES_UP, [688905, 373895, 112346, 393893, 663524]),
        (KLONDIKE, [672848, 831227, 112346, 544207, 711751]),
        (SPIDER, [672848, 831227, 112346, 544207, 711751]),
        (PYRAMID, [672848, 831227, 197315, 544207, 711751]),
        (TRIPEAKS, [672848, 831227, 112346, 544207, 711751]),
    ];
    for (kind, deals) in released {
        assert_eq!(days.map(|(y, m, d)| daily(kind, date(y, m, d))), deals, "{kind}");
    }
    let later = [date(2028, 2, 29), date(2040, 7, 4)];
    assert_eq!(later.map(|day| daily(FREECELL, day)), [949383, 360527]);
    assert_eq!(later.map(|day| daily(DELIGHT, day)), [949383, 360527]);
    assert_eq!(daily(KLONDIKE, date(2026, 3, 5)), 631221);
}

/// On each of these days, some of the tables pass over a deal that the solver does not win.
#[test]
fn each_draw_and_each_number_of_suits_has_a_winnable_daily_that_never_changes() {
    let cases = [
        (drawing(1), date(2026, 3, 1), 216051),
        (drawing(3), date(2026, 3, 1), 230901),
        (suits(2), date(2026, 1, 10), 627378),
        (suits(4), date(2026, 1, 10), 832535),
        (suits(1), date(2027, 9, 16), 704132),
        (suits(2), date(2027, 9, 16), 855665),
        (suits(4), date(2027, 9, 16), 855665),
    ];
    for (table, day, number) in cases {
        assert_eq!(first_deal(table, Pick::Daily(day), 1), Ok(number), "{table:?}");
        let deal = Start::numbered(table, number.try_into().unwrap()).position;
        assert!(deal.is_proved_winnable(Effort::Verdict, &Cancel::default()), "{table:?}");
    }
}

#[test]
fn daily_puzzles_never_change_and_each_has_its_turn() {
    for (kind, numbers) in [(FREECELL, [550, 378]), (KLONDIKE, [224, 175]), (DELIGHT, [224, 175])] {
        let puzzles = kind.puzzles.unwrap();
        let days = [date(2026, 3, 31), date(2027, 1, 2)];
        assert_eq!(days.map(|day| puzzles.daily(day).get()), numbers, "{kind}");
        let a_round = days[0].series(1.day()).take(puzzles.dailies.into());
        let set = HashSet::<_>::from_iter(a_round.map(|day| puzzles.daily(day)));
        assert_eq!(set.len(), usize::from(puzzles.dailies));
        assert!(set.into_iter().all(|number| puzzles.get(number).is_some()));
    }
}

#[test]
fn a_win_that_the_rules_do_not_replay_is_not_believed() {
    let history = played(FREECELL, 1, FREECELL_WIN);
    let moves: Vec<_> = history.made().iter().map(|played| played.mv).collect();
    let claim = |moves: &[_]| history.start().checked(Verdict::Winnable(moves.to_vec()));
    assert_eq!(claim(&moves), Verdict::Winnable(moves.clone()));
    assert_eq!(claim(&moves[1..]), Verdict::Unknown);
    assert_eq!(claim(&moves[..9]), Verdict::Unknown);
}

#[test]
fn the_move_offered_in_place_of_a_losing_one_still_wins() {
    let cancel = &Cancel::default();
    for deal in 1..=12 {
        let history = played(FREECELL, deal, "1a 2b 3c 4d");
        let found = PostMortem::of(&history, cancel);
        assert_eq!(found.blame.is_some(), found.turn.first_lost.is_some());
        if let Some((made, Contrast { better: mv, .. })) = found.blame {
            let mut position = history.position_at(made);
            position.play(mv).unwrap();
            assert!(!position.is_proved_lost(cancel) && mv != history.made()[made].mv);
        }
    }
}

#[test]
fn a_detour_is_where_a_win_spent_its_moves() {
    let (first, rest) = FREECELL_WIN.split_once(' ').unwrap();
    let history = played(FREECELL, 1, &format!("{first} {}{rest}", "ab ba ".repeat(10)));
    let Course::OverPar { over, .. } = Findings::of(&history, &Cancel::default()).course else {
        panic!("it is won")
    };
    assert!(over.is_sorted() && over[0] == 0 && over[21] >= 18, "{over:?}");
}

#[test]
fn following_the_hints_is_no_mistake_and_wins_an_easy_deal() {
    fn check(kind: Kind) {
        let cancel = &Cancel::default();
        for (pick, wins) in Pick::RATED.into_iter().zip([true, false, false]) {
            let mut history = played(kind, first_deal(kind.standard(), pick, 1).unwrap(), "");
            while let Ok(line) = Line::of(history.position(), Autoplay::On, cancel) {
                while let Some(hint) = line.at(history.position()) {
                    assert!(history.play(&[hint.mv], Autoplay::On).is_ok());
                }
            }
            assert_eq!(history.position().is_won(), wins, "{pick}");
            assert!(!history.start().is_proved_lost(cancel));
            let story = Findings::of(&history, cancel).story(None);
            assert!(story.starts_with("No choice of yours cost much."));
        }
    }
    check(DELIGHT);
    check(ACES_UP);
}

#[test]
fn an_easy_deal_is_won_by_hints_that_are_asked_for_afresh_at_every_move() {
    fn check(kind: Kind, deal: u64) {
        assert_eq!(first_deal(kind.standard(), Pick::RATED[0], deal), Ok(deal));
        let mut history = played(kind, deal, "");
        let cancel = &Cancel::default();
        while let Ok(line) = Line::of_hints(
            history.position(),
            history.start_of_round().as_ref(),
            Autoplay::On,
            cancel,
        ) {
            let hint = line.at(history.position()).unwrap();
            let odds: Vec<_> =
                hint.reason.text.split([' ', ',']).filter(|it| it.ends_with('%')).collect();
            assert_eq!(odds.is_empty(), !history.position().hidden().is_any());
            assert!(odds.len() < 2 || odds[0] != odds[1], "{}", hint.reason.text);
            assert!(history.play(&[hint.mv], Autoplay::On).is_ok());
        }
        assert!(history.position().is_won());
    }
    // In these, a plan that is made in the middle of a round differs, and loses.
    check(DELIGHT, 25);
    check(ACES_UP, 654);
}

#[test]
fn chances_that_are_told_alike_are_not_set_against_each_other() {
    let is_below = |(one, other)| Chance(one).is_visibly_below(Chance(other));
    let pairs = [(0.0588, 0.0592), (0.251, 0.254), (0.059, 0.058), (0.058, 0.059)];
    assert_eq!(pairs.map(is_below), [false, false, false, true]);
}

#[test]
fn a_chance_is_never_rounded_to_certainty() {
    let told = [0.0, 0.0001, 0.034, 0.3, 0.999, 1.0].map(|chance| Chance(chance).to_string());
    assert_eq!(told, ["0%", "under 0.1%", "3.4%", "30%", "99%", "100%"]);
}
