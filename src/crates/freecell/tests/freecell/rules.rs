use cardroom_cards::{Card, Deck};
use cardroom_freecell::{FreeCell, MoveRule, SizeError, Variant};
use cardroom_table::{
    Game, IllegalMove, Move,
    Pile::{Cascade, Foundation, Open},
    Setup, Status,
};

use crate::{deal, laid_out, play};

#[test]
fn the_state_text_lists_every_pile() {
    let mut game = deal(1);
    play(&mut game, "6a 6b 6h").unwrap();
    let state = "F1: A♣\nF2:\nF3:\nF4:\nO1: 3♦\nO2: 2♣\nO3:\nO4:\n\
        C1: J♦, K♦, 2♠, 4♣, 3♠, 6♦, 6♠\nC2: 2♦, K♣, K♠, 5♣, 10♦, 8♠, 9♣\n\
        C3: 9♥, 9♠, 9♦, 10♠, 4♠, 8♦, 2♥\nC4: J♣, 5♠, Q♦, Q♥, 10♥, Q♠, 6♥\n\
        C5: 5♦, A♦, J♠, 4♥, 8♥, 6♣\nC6: 7♥, Q♣, A♠\n\
        C7: 7♣, K♥, A♥, 4♦, J♥, 8♣\nC8: 5♥, 3♥, 3♣, 7♠, 7♦, 10♣";
    assert_eq!(game.view().to_string(), state);
}

#[test]
fn tables_are_limited() {
    let table =
        |cascades: i64, opens| Variant::STANDARD.resized(cascades, opens, MoveRule::Runs).err();
    assert_eq!([table(4, 0), table(1000, 1000)], [None; 2]);
    assert_eq!([table(3, 4), table(1001, 4), table(-8, 4)], [Some(SizeError::Cascades); 3]);
    assert_eq!([table(8, -1), table(8, 1001)], [Some(SizeError::Opens); 2]);
}

#[test]
fn a_short_deck_is_refused() {
    let deck = Deck::from_cards(Card::all().skip(1)).unwrap();
    assert_eq!(FreeCell::deal(Variant::STANDARD, &deck).unwrap_err().to_string(), "A♠ is missing");
}

#[test]
fn each_refusal_names_its_rule_and_cards() {
    for (moves, reason) in [
        ("12", "8♠ can't go on 9♣: it needs a red 9."),
        ("42", "10♥ can't go on 9♣: it needs a black jack."),
        ("52", "K♦ can't go on 9♣: a king needs an empty cascade."),
        ("11", "8♠ is already there."),
        ("1a 2a", "9♣ can't go there: that open holds 8♠."),
        ("a1", "That open is empty."),
        ("1b", "There is no such open: this table has 1."),
        ("91", "There is no such cascade: this table has 6."),
        ("1h", "8♠ can't go home yet: A♠ must go first."),
        ("1[F2]", "8♠ can't start a foundation: only an ace can."),
        ("3h 1[F1]", "8♠ can't go on A♠: a foundation builds up in suit."),
        ("3h [F1]a", "A♠ is home: cards never leave a foundation."),
        ("3h 43v2", "2♥ is covered: 10♥ doesn't continue its run."),
        ("4av2", "2♥ is covered: only a run moves whole, from cascade to cascade."),
        ("3h 43v3", "There is no such card: C4 holds 2, counted from 1."),
    ] {
        let mut game = laid_out(&["8S", "9C", "AS", "2H TH", "KD"], 1);
        assert_eq!(play(&mut game, moves).unwrap_err(), reason, "{moves}");
    }
}

fn run_limit(game: &FreeCell) -> usize {
    game.building().run_limit(game.view(), None)
}

#[test]
fn the_run_limit_is_exact_and_spares_the_destination() {
    let run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    let cases = [(0, 1, 1), (1, 1, 2), (4, 1, 5), (0, 2, 2), (2, 2, 6), (2, 3, 12)];
    for (opens, empties, limit) in cases {
        let mut cascades = vec![""; empties];
        cascades.extend([run, "2C", "3C"]);
        let game = laid_out(&cascades, opens);
        let carry =
            |count| game.check(Move::Carry { from: Cascade(empties), to: Cascade(0), count });
        assert_eq!(carry(limit), Ok(()));
        assert!(matches!(carry(limit + 1), Err(IllegalMove::RunTooLong { .. })));
        assert_eq!(run_limit(&game), (limit * 2).min(13));
    }
}

#[test]
fn the_largest_table_does_not_overflow_the_limit() {
    let table = Variant::STANDARD.resized(1000, 1000, MoveRule::Runs).unwrap();
    assert_eq!(run_limit(&FreeCell::deal(table, &Deck::new()).unwrap()), 13);
}

#[test]
fn the_single_card_rule_refuses_runs() {
    let table = Variant::STANDARD.resized(52, 4, MoveRule::SingleCard).unwrap();
    let mut game = FreeCell::deal(table, &Deck::new()).unwrap();
    let refusal = play(&mut game, "1[C15] [C15]3").unwrap_err();
    assert_eq!(refusal, "2♥ is covered: this table moves one card at a time.");
}

#[test]
fn any_ace_may_start_any_foundation() {
    let mut game = laid_out(&["2D AD", "AS", ""], 1);
    play(&mut game, "1[F3] 1h 2h").unwrap();
    assert_eq!([0, 1, 2].map(|index| game.pile(Foundation(index)).len()), [1, 0, 2]);
}

#[test]
fn autoplay_leaves_a_card_that_is_still_needed() {
    let mut game = laid_out(&["3S 2S AS", "2H AH", "2D KH AD"], 1);
    game.autoplay();
    assert_eq!(game.top(Cascade(0)), "3S".parse().ok(), "2♦ may need it");
    play(&mut game, "3a").unwrap();
    game.autoplay();
    assert_eq!(game.top(Cascade(0)), None);
}

#[test]
fn a_game_is_out_of_moves_only_when_none_is_legal() {
    let mut game = laid_out(&["5S 9S", "5C", "JS"], 1);
    assert_eq!(game.status(), Status::Playing);
    play(&mut game, "1a").unwrap();
    assert_eq!(game.status(), Status::OutOfMoves);
}

#[test]
fn a_game_is_won_with_its_last_card() {
    let table = Variant::STANDARD.resized(52, 1, MoveRule::Runs).unwrap();
    let mut game = FreeCell::deal(table, &Deck::new()).unwrap();
    for cascade in 1..=52 {
        assert_eq!(game.status(), Status::Playing);
        play(&mut game, &format!("[C{cascade}]h")).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_setup_must_fit_its_table() {
    let finish = |piles: [_; 2]| {
        let mut setup = Setup::default();
        let piles = piles.into_iter().chain(std::iter::repeat(Cascade(0)));
        for (pile, card) in piles.zip(Card::all()) {
            setup.place(pile, card);
        }
        FreeCell::set_up(Variant::STANDARD, setup).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(finish([Foundation(0), Open(3)]), Ok(()));
    let crowded = finish([Open(0), Open(0)]).unwrap_err();
    assert_eq!(crowded, "2♠ lies on O1, and the table has no room there");
    let missing = finish([Open(0), Open(4)]).unwrap_err();
    assert_eq!(missing, "2♠ lies on O5, and the table has no room there");
    assert_eq!(finish([Open(0), Foundation(0)]).unwrap_err(), "A♠ is there twice");
}
