use cardroom_table::{
    Game, Move, Notation,
    Pile::{Cascade, Foundation, Open},
};

use crate::{deal, laid_out};

#[test]
fn moves_are_written_in_standard_notation() {
    let run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    let game = laid_out(&[run, "", "3C", "", "", "", "", "", "", "", ""], 6);
    for (to, count, word) in [
        (Open(0), 1, "1a"),
        (Open(4), 1, "1e"),
        (Open(5), 1, "1[O6]"),
        (Foundation(0), 1, "1h"),
        (Foundation(2), 1, "1[F3]"),
        (Cascade(1), 1, "12"),
        (Cascade(2), 2, "13"),
        (Cascade(9), 12, "10vc"),
        (Cascade(10), 4, "1[C11]v4"),
    ] {
        let mv = Move::Carry { from: Cascade(0), to, count };
        assert_eq!(Notation::of(&game, mv).to_string(), word);
        assert_eq!(game.read_move(&word.to_uppercase()), Ok(mv));
    }
}

#[test]
fn other_words_are_refused() {
    for word in ["", "1", "h1", "1f", "123", "12v", "12vx", "[C0]1", "[C1", "[X1]a", "♥1", "1♥"]
    {
        assert!(Notation::read(&deal(1), word).is_err(), "{word}");
    }
}
