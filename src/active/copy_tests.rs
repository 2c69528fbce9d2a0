//! Records that are loaded, and second windows: what they may and may not count for.

use super::{test_helpers::*, *};
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE},
    play::Kind,
    testing::{
        self, Home,
        games::{DELIGHT_WIN, FREECELL_WIN, KLONDIKE_WINS},
    },
};

/// A deal, and a win whose first move turns up a card.
type Won = (Kind, u64, &'static str);

fn help_of_the_win(kind: Kind, home: &Home) -> HelpUsed {
    let ledger = home.window().ledger(kind);
    ledger.games().find(|game| game.score.is_won()).unwrap().score.help
}

fn second_window(kind: Kind, home: &Home) -> ActiveGame {
    let window = home.window();
    load(window.store.unfinished(kind).unwrap().session, &window)
}

fn an_older_record_has_peeked((kind, deal, win): Won) {
    for is_from_an_earlier_release in [false, true] {
        let home = Home::new();
        let mut game = testing::begin(kind, deal, &home.window());
        let exported = game.session().clone();
        play(&mut game, win.split_once(' ').unwrap().0);
        drop(game);
        let window = home.window();
        if is_from_an_earlier_release {
            std::fs::remove_dir_all(home.path(kind.word).join("seen")).unwrap();
        }
        let mut loaded = load(exported, &window);
        assert!(window.store.take_notices()[0].contains("peek"));
        play(&mut loaded, win);
        assert_eq!(help_of_the_win(kind, &home), Help::Peek.into());
    }
}

#[test]
fn a_record_from_before_a_card_turned_up_has_had_a_peek() {
    an_older_record_has_peeked((KLONDIKE, 1, KLONDIKE_WINS[0]));
    an_older_record_has_peeked((DELIGHT, 4, DELIGHT_WIN));
}

fn only_the_window_behind_has_peeked((kind, deal, win): Won) {
    let (first, rest) = win.split_once(' ').unwrap();
    for (winner, help) in [(0, HelpUsed::default()), (1, Help::Peek.into())] {
        let home = Home::new();
        let mut games = [testing::begin(kind, deal, &home.window()), second_window(kind, &home)];
        for game in &mut games {
            play(game, first);
            home.flush();
        }
        let saved = home.window().store.read(kind, games[winner].name().unwrap()).unwrap();
        assert_eq!(saved.help(), help);
        play(&mut games[winner], rest);
        assert_eq!(help_of_the_win(kind, &home), help);
    }
}

#[test]
fn of_two_windows_only_the_one_that_turns_a_card_up_second_has_had_a_peek() {
    only_the_window_behind_has_peeked((KLONDIKE, 1, KLONDIKE_WINS[0]));
    only_the_window_behind_has_peeked((DELIGHT, 4, DELIGHT_WIN));
}

#[test]
fn going_back_over_what_hid_nothing_is_no_peek_nor_is_a_new_game_on_the_deal() {
    let home = Home::new();
    let mut game = testing::begin(KLONDIKE, 1, &home.window());
    play(&mut game, "6h");
    game.undo();
    game.restart();
    play(&mut game, "6h");
    let exported = game.session().clone();
    play(&mut game, "D D");
    drop(game);
    let mut loaded = load(exported, &home.window());
    play(&mut loaded, KLONDIKE_WINS[0].split_once(' ').unwrap().1);
    loaded.go_back_to(0);
    assert!(help_of_the_win(KLONDIKE, &home).is_none() && loaded.session().help().is_none());
}

#[test]
fn a_win_that_is_undone_and_played_another_way_has_had_a_peek_but_stands_as_it_was_won() {
    let home = Home::new();
    let mut game = testing::begin(KLONDIKE, 1, &home.window());
    play(&mut game, KLONDIKE_WINS[0]);
    game.go_back_to(0);
    play(&mut game, "D");
    assert_eq!(game.session().help(), Help::Peek.into());
    let name = game.name().unwrap();
    drop(game);
    let window = home.window();
    drop(open_on(KLONDIKE.standard(), Request::Reopen(name), &window));
    assert_eq!(window.store.take_notices(), [""; 0], "there is no other copy");
    assert!(help_of_the_win(KLONDIKE, &home).is_none());
}

#[test]
fn a_record_that_was_won_is_looked_through_and_changes_no_game() {
    let theirs = Home::new();
    let mut friends = begin(&theirs.window());
    play(&mut friends, FREECELL_WIN);
    let won = friends.session().clone();
    friends.undo();
    for record in [won, friends.session().clone()] {
        let home = Home::new();
        let mut game = testing::begin(FREECELL, 2, &home.window());
        play(&mut game, "1a");
        let own = home.save_of(&game);
        drop(game);
        home.flush();
        let before = std::fs::read(&own).unwrap();
        let mut loaded = load(record, &home.window());
        assert!(loaded.position().is_won(), "it opens on its result");
        loaded.restart();
        let first_move = loaded.session().history().undone()[0].mv;
        assert_eq!(loaded.play(&[first_move], Autoplay::Off), Err(Refusal(ONLY_TO_LOOK.into())));
        while loaded.redo().is_some() {}
        assert!(loaded.position().is_won());
        go(&mut loaded, Request::Resume);
        assert_eq!((home.played_and_won(), std::fs::read(&own).unwrap()), ((0, 0), before));
    }
}

#[test]
fn a_scored_loss_is_looked_through_unless_it_was_played_here() {
    let (theirs, home) = (Home::new(), Home::new());
    let mut game = testing::begin(DELIGHT, 2, &theirs.window());
    while let Some(&mv) = game.position().legal_moves().first() {
        game.play(&[mv], Autoplay::Off).unwrap();
    }
    let record = game.session().clone();
    drop(game);
    assert!(load(record.clone(), &home.window()).is_loaded_result());
    assert_eq!(home.window().ledger(DELIGHT).games().count(), 0);
    assert!(!load(record, &theirs.window()).is_loaded_result());
}
