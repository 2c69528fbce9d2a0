use super::{test_helpers::*, *};
use crate::{
    background::Wait,
    coach::Dealer,
    games::FREECELL,
    play::{Pick, Start, TableId},
    progress::Statistics,
    testing::{self, Home, games::FREECELL_WIN, sized},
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
fn help_stays_with_the_deal_however_its_cards_come_again() {
    type Game = ActiveGame;
    let again: [fn(Game, &Home) -> Game; 4] = [
        |mut game, _| {
            game.restart();
            game
        },
        |mut game, _| {
            for deal in [9, 1] {
                go(&mut game, Request::Number(deal.try_into().unwrap()));
            }
            game
        },
        |game, home| {
            drop(game);
            open(Request::Number(1.try_into().unwrap()), &home.window())
        },
        |game, home| {
            let board = Start::from_board(game.session().history().start().clone());
            drop(game);
            load(Session::new(board), &home.window())
        },
    ];
    for deal_again in again {
        let home = Home::new();
        let mut game = begin(&home.window());
        play(&mut game, "1a");
        game.take_help(Help::Hint);
        let mut game = deal_again(game, &home);
        game.played_before(Wait::UntilDone);
        assert_eq!(game.kept_help().unwrap(), "This deal counts as played with hints.");
        for _ in 0..2 {
            play(&mut game, FREECELL_WIN);
            game.restart();
        }
        let ledger = home.ledger();
        let wins = Vec::from_iter(ledger.games().filter(|it| it.score.is_won()));
        assert!(wins.len() == 2 && wins.iter().all(|it| it.score.help.has(Help::Hint)));
    }
}

#[test]
fn help_stays_off_another_deal_another_table_and_an_earlier_win() {
    let home = Home::new();
    let window = home.window();
    let three_opens = sized(FREECELL, 8, 3);
    for (table, deal) in [(three_opens, 1), (FREECELL.standard(), 2)] {
        let start = Start::numbered(table, deal.try_into().unwrap());
        load(Session::new(start), &window).take_help(Help::Hint);
    }
    let mut game = begin(&window);
    play(&mut game, FREECELL_WIN);
    game.review(Wait::No);
    game.restart();
    play(&mut game, FREECELL_WIN);
    assert_eq!(home.wins_and_unaided(), (2, 2), "reviewing a win is no help");

    game.take_demo();
    game.restart();
    play(&mut game, FREECELL_WIN);
    assert_eq!(home.wins_and_unaided(), (3, 2), "watching a way to win is");
}

#[test]
fn stored_results_keep_their_help_and_pass_it_on_to_new_wins() {
    let home = Home::new();
    let log = "cardroom results 1\n\
        2026-03-01T12:00:00Z freecell 0000000000000001 unfinished 1 standard 9 9.000 50 hint\n\
        2026-03-02T12:00:00Z freecell 0000000000000002 won 1 standard 99 99.000 0 none\n";
    std::fs::write(home.path("results.txt"), log).unwrap();
    assert_eq!(home.wins_and_unaided(), (1, 1));
    play(&mut begin(&home.window()), FREECELL_WIN);
    assert_eq!(home.wins_and_unaided(), (2, 1));
}

#[test]
fn help_that_the_disk_would_not_take_still_stays_with_the_deal() {
    let home = Home::new();
    std::fs::write(home.path("freecell"), "").unwrap();
    let mut game = begin(&home.window());
    game.take_help(Help::Hint);
    for deal in [9, 1] {
        go(&mut game, Request::Number(deal.try_into().unwrap()));
    }
    play(&mut game, FREECELL_WIN);
    assert_eq!(home.wins_and_unaided(), (1, 0));
}

#[test]
fn a_deal_without_a_move_keeps_its_help_and_its_day_however_it_is_dealt_again() {
    let day = testing::today().date;
    let daily = Request::Pick(Pick::Daily(day));
    type Game = ActiveGame;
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
