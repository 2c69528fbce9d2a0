//! A friend's record: what watching it costs, and the player's own game on its deal.

use cardroom_cards::Deck;
use cardroom_solver::Cancel;

use super::{test_helpers::*, *};
use crate::{
    background::Wait,
    coach::Dealer,
    games::{DELIGHT, FREECELL},
    play::{Origin, Pick, Start},
    testing::{self, Home, games::FREECELL_WIN, puzzles::winning_moves, won},
};

fn friends_win() -> Session {
    won(testing::start(FREECELL, 1))
}

fn is_a_later_win_helped(home: &Home) -> bool {
    play(&mut begin(&home.window()), FREECELL_WIN);
    home.ledger().games().last().unwrap().score.help.has(Help::Solution)
}

#[test]
fn any_move_that_is_seen_is_help_with_the_deal_but_the_result_and_the_deal_are_not() {
    let is_help = |look: fn(&mut ActiveGame)| {
        let home = Home::new();
        look(&mut load(friends_win(), &home.window()));
        is_a_later_win_helped(&home)
    };
    assert!(!is_help(|game| assert!(game.side_by_side(Wait::No).is_some())));
    assert!(!is_help(ActiveGame::restart));
    assert!(is_help(|game| drop(game.undo())));
    assert!(is_help(|game| drop(game.review(Wait::No))));
    assert!(is_help(|game| {
        game.restart();
        game.redo();
    }));
}

#[test]
fn the_verdict_on_a_friends_loss_is_help_with_the_deal_and_on_their_win_is_not() {
    let mut loss = Session::new(testing::start(DELIGHT, 2));
    while let Some(&mv) = loss.position().legal_moves().first() {
        loss.play(&[mv], Autoplay::Off).unwrap();
    }
    for (record, help) in [(loss, Help::Verdict.into()), (friends_win(), HelpUsed::default())] {
        let home = Home::new();
        let mut game = load(record, &home.window());
        game.restart();
        game.verdict(Wait::UntilDone);
        go(&mut game, Request::DealOfRecord);
        assert_eq!(game.session().help(), help);
    }
}

#[test]
fn the_players_own_win_is_no_help_but_their_game_that_a_friend_finished_is() {
    let home = Home::new();
    let mut own = begin(&home.window());
    play(&mut own, "1a");
    let mut finished = own.session().clone();
    finished.play(&winning_moves(finished.position()), Autoplay::Off).unwrap();
    own.undo();
    play(&mut own, FREECELL_WIN);
    let record = own.session().clone();
    drop(own);
    load(record, &home.window()).undo();
    assert!(!is_a_later_win_helped(&home));
    load(finished, &home.window()).undo();
    assert!(is_a_later_win_helped(&home));
}

#[test]
fn it_is_set_beside_the_players_best_on_those_cards_whether_they_have_a_number_or_not() {
    let deck = Deck::numbered(1.try_into().unwrap());
    let given = Start::from_deck(FREECELL.standard(), deck).unwrap();
    for start in [testing::start(FREECELL, 1), given] {
        let home = Home::new();
        let yours = || {
            let both = load(won(start.clone()), &home.window()).side_by_side(Wait::UntilDone);
            both.unwrap().your_best.map(|best| best.moves)
        };
        play(&mut testing::begin(FREECELL, 2, &home.window()), "1a");
        assert_eq!(yours(), None);
        let mut game = load(won(start.clone()), &home.window());
        go(&mut game, Request::DealOfRecord);
        play(&mut game, FREECELL_WIN);
        assert!(game.session().help().is_none() && game.friends_result().is_some());
        assert_eq!(yours(), Some(FREECELL_WIN.split(' ').count()));
    }
}

#[test]
fn a_game_that_is_in_hand_on_its_deal_is_carried_on_with() {
    let home = Home::new();
    home.leave_a_game();
    let mut game = load(friends_win(), &home.window());
    go(&mut game, Request::DealOfRecord);
    assert_eq!((game.is_practice(), game.session().move_count()), (false, 2));
}

#[test]
fn its_deal_is_a_daily_only_if_the_day_has_come_and_has_that_deal() {
    let table = FREECELL.standard();
    let daily = |pick| Dealer::seeded(1).pick(table, pick, &Cancel::default()).unwrap();
    let dealt = |start: Start| {
        let home = Home::new();
        let mut game = load(won(start.clone()), &home.window());
        go(&mut game, Request::DealOfRecord);
        assert_eq!(*game.position(), start.position);
        let Origin::Deal(_, pick) = *game.session().origin() else { panic!("it has a number") };
        pick
    };
    let today = testing::today().date;
    let [todays, tomorrows] = [today, today.tomorrow().unwrap()].map(Pick::Daily);
    assert_eq!(dealt(daily(todays)), todays);
    assert_eq!(dealt(daily(tomorrows)), Pick::Any);
    assert_eq!(dealt(Start::picked(table, 1.try_into().unwrap(), todays)), Pick::Any);
}

#[test]
fn a_win_in_a_second_window_is_the_players_own_though_the_first_made_no_move() {
    let home = Home::new();
    let mut first = begin(&home.window());
    home.flush();
    let mut second = resume(&home.window());
    play(&mut second, FREECELL_WIN);
    go(&mut first, Request::Number(2.try_into().unwrap()));
    home.flush();
    assert_eq!(load(second.session().clone(), &home.window()).loaded(), Some(Whose::Own));
}
