use cardroom_table::{
    Game, Hand, IllegalMove, Move,
    Pile::{Cascade, Foundation, Open},
    Target,
};

use crate::{laid_out, play};

#[test]
fn a_run_is_as_long_as_its_target_needs() {
    let game = laid_out(&["9S 8H 7S 6H", "8D", ""], 2);
    let count = |to, count| {
        let hand = Hand { count, ..Hand::of(Cascade(0)) };
        game.infer(hand, Target::Pile(Cascade(to))).map(Move::carried)
    };
    assert_eq!(count(1, None), Ok(2));
    assert_eq!(count(1, Some(1)), Ok(2));
    assert_eq!(count(2, None), Ok(3));
    assert_eq!(count(2, Some(2)), Ok(2));
    assert!(matches!(count(2, Some(4)), Err(IllegalMove::RunTooLong { limit: 3, .. })));
}

#[test]
fn the_obvious_move_is_home_then_a_card_then_an_open_then_an_empty_cascade() {
    let mut game = laid_out(&["9D 5S 4S AS", "2H", "5H", ""], 1);
    for to in [Foundation(0), Cascade(2), Open(0), Cascade(3)] {
        let obvious = game.obvious_move(Hand::of(Cascade(0)));
        assert_eq!(obvious, Ok(Move::single(Cascade(0), to)));
        play(&mut game, &format!("1[{to}]")).unwrap();
    }
}

#[test]
fn a_card_in_an_open_is_not_sent_to_another() {
    let mut game = laid_out(&["2C 9D", "2H", "5H"], 2);
    play(&mut game, "1a").unwrap();
    let refusal = game.obvious_move(Hand::of(Open(0))).unwrap_err();
    assert_eq!(refusal.to_string(), "9♦ has nowhere to go.");
}
