use cardroom_freecell::FreeCell;

use super::{test_helpers::*, *};
use crate::{
    coach::Dealer,
    games::FREECELL,
    play::{Pick, TableId},
    progress::Statistics,
    testing::{self, Home, games::FREECELL_WIN},
};

impl Home {
    fn wins_and_unaided(&self) -> (usize, usize) {
        let tally = Statistics::of(&self.ledger(), TableId::Standard, &testing::today()).tally;
        (tally.won, tally.won_unaided)
    }
}

fn win_in_two_parts() -> (&'static str, &'static str) {
    FREECELL_WIN.split_once(' ').unwrap()
}

#[test]
fn a_record_that_was_exported_before_the_help_is_helped_when_it_is_loaded() {
    let (first, rest) = win_in_two_parts();
    for is_begun in [true, false] {
        let home = Home::new();
        let mut game = begin(&home.window());
        if is_begun {
            play(&mut game, first);
        }
        let exported = game.session().clone();
        game.take_help(Help::Hint);
        drop(game);
        drop(testing::begin(FREECELL, 2, &home.window()));

        let mut loaded = load(exported, &home.window());
        assert!(loaded.session().help().has(Help::Hint));
        play(&mut loaded, if is_begun { rest } else { FREECELL_WIN });
        assert_eq!(home.wins_and_unaided(), (1, 0));
    }
}

#[test]
fn a_record_that_was_helped_elsewhere_brings_its_help_along() {
    let home = Home::new();
    home.leave_a_game();
    let mut helped = latest(&home.window());
    helped.take_help(Help::Demo);
    drop(load(helped, &home.window()));
    assert!(resume(&home.window()).session().help().has(Help::Demo));
}

#[test]
fn help_in_a_second_window_counts_up_to_the_moment_of_the_win_and_no_later() {
    let (most, last) = FREECELL_WIN.rsplit_once(' ').unwrap();
    for is_before_the_win in [true, false] {
        let home = Home::new();
        let mut game = begin(&home.window());
        let mut copy = resume(&home.window());
        game.restart();
        play(&mut game, most);
        if is_before_the_win {
            copy.take_help(Help::Hint);
            home.flush();
        }
        play(&mut game, last);
        home.flush();
        copy.take_help(Help::Verdict);

        assert_eq!(home.wins_and_unaided(), (1, usize::from(!is_before_the_win)));
        let id = game.session().id();
        let reward = Reward::of(id, &game.session().score(), &home.ledger(), &testing::today());
        assert_eq!(reward.help.has(Help::Hint), is_before_the_win);
        assert_eq!(reward.record.is_some(), !is_before_the_win);
        assert!(!reward.help.has(Help::Verdict));
    }
}

#[test]
fn help_before_the_first_move_outlasts_a_restart_and_later_help_does_not() {
    let (first, _) = win_in_two_parts();
    let home = Home::new();
    let mut game = begin(&home.window());
    game.take_help(Help::Hint);
    game.restart();
    play(&mut game, first);
    game.take_help(Help::Rewind);
    drop(game);

    let mut game = resume(&home.window());
    game.restart();
    assert_eq!(game.kept_help().unwrap(), "This game still counts as played with hints.");
    play(&mut game, FREECELL_WIN);
    game.restart();
    play(&mut game, FREECELL_WIN);
    assert_eq!(home.wins_and_unaided(), (2, 1), "a win is the end of its help");
}

#[test]
fn a_deal_without_a_move_keeps_its_help_and_its_day_however_it_is_dealt_again() {
    let day = testing::today().date;
    let daily = Request::Pick(Pick::Daily(day));
    type Game = ActiveGame<FreeCell>;
    let again: [fn(Game, Request, &Home) -> Game; 3] = [
        |mut game, _, _| {
            game.restart();
            game
        },
        |mut game, request, _| {
            game.switch_to(game.find_next(request, &mut Dealer::seeded(1)).unwrap());
            game
        },
        |game, request, home| {
            drop(game);
            open(request, &home.window())
        },
    ];
    for deal_again in again {
        let home = Home::new();
        testing::DATE.set(day);
        let mut game = open(daily, &home.window());
        game.take_help(Help::Hint);
        testing::DATE.set(day.tomorrow().unwrap());
        let game = deal_again(game, daily, &home);
        assert!(game.session().help().has(Help::Hint));
        assert_eq!(game.session().begun(), Some(day));
    }
}
