//! Spider's rules, by example.

use cardroom_cards::{Card, Deck};
use cardroom_spider::{Spider, Suits};
use cardroom_table::{Game, Hand, Pile, Setup, SetupError, Status};

const KING_TO_TWO: &str = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

fn deal(suits: Suits) -> Spider {
    Spider::deal(suits, &suits.numbered_deck("1".parse().unwrap())).unwrap()
}

fn cards(words: &str) -> Vec<Card> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The cascades are parted by bars, and `<` stands before a face-down card.
fn setup(stock: &str, cascades: &str) -> Setup {
    let mut setup = Setup::default();
    for card in cards(stock).into_iter().rev() {
        setup.place(Pile::Stock, card);
    }
    for (pile, words) in (0..).map(Pile::Cascade).zip(cascades.split('|')) {
        for word in words.split_whitespace() {
            match word.strip_prefix('<') {
                Some(name) => setup.place_face_down(pile, name.parse().unwrap()),
                None => setup.place(pile, word.parse().unwrap()),
            }
        }
    }
    setup
}

fn laid(stock: &str, cascades: &str) -> Spider {
    Spider::set_up(Suits::Two, setup(stock, cascades)).unwrap()
}

fn play(game: &mut Spider, word: &str) -> Result<(), String> {
    game.read_move(word).and_then(|mv| game.play(mv)).map_err(|why| why.to_string())
}

/// A run of spades and one of hearts, in pieces.
fn pieces() -> Spider {
    laid(
        "",
        "KS QS JS TS 9S | KH QH JH TH 9H | 8S 7S 6H | 8H 7H | 6S 5S 4S 3S 2S AS | 5H 4H 3H 2H AH",
    )
}

#[test]
fn deal_one_is_as_in_pysolfc() {
    let game = deal(Suits::Four);
    let cascades = || (0..10).map(Pile::Cascade);
    let tops = Vec::from_iter(cascades().filter_map(|pile| game.view().top(pile)));
    assert_eq!(tops, cards("8H TH AH JC 4H 7H QS QC 7C 3S"));
    let hidden = Vec::from_iter(cascades().map(|pile| game.view().count_hidden(pile)));
    assert_eq!(hidden, [5, 4, 4, 5, 4, 4, 5, 4, 4, 5]);
    assert!(game.table().cards(Pile::Stock).ends_with(&cards("2S 9S QH")));
    assert_eq!(game.view().count_hidden(Pile::Stock), 50);
}

#[test]
fn a_deck_of_other_suits_is_refused() {
    let refusal = |deck: &Deck| Spider::deal(Suits::Two, deck).unwrap_err().to_string();
    assert_eq!(refusal(&Suits::One.deck()), "A♠ is there too often: this game has 4");
    assert!(refusal(&Suits::Four.deck()).contains("A♦ is not a card of this game"));
}

#[test]
fn any_suit_is_built_on_but_only_one_suit_moves_together() {
    let mut game = pieces();
    assert_eq!(play(&mut game, "41"), Ok(()));
    assert_eq!(game.run_length(Pile::Cascade(0)), 2);
    assert_eq!(play(&mut game, "17v3").unwrap_err(), "9♠ is covered: 8♥ doesn't continue its run.");
    assert_eq!(play(&mut game, "32").unwrap_err(), "6♥ can't go on 9♥: it needs any 7.");
    assert_eq!(play(&mut game, "17"), Ok(()));
    assert_eq!(game.table().cards(Pile::Cascade(6)), cards("7H"));
}

#[test]
fn a_whole_run_leaves_and_turns_up_the_card_under_it() {
    let hearts = "QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH";
    let mut game = laid("", &format!("<KH {KING_TO_TWO} | AS | {hearts}"));
    assert_eq!(game.view().runs_made(), Some(6));
    assert!(play(&mut game, "2h").unwrap_err().contains("goes by itself"));
    play(&mut game, "21").unwrap();
    assert!(game.view().to_string().starts_with("C1: K♥\nC2:\n"));
    assert!(game.view().to_string().ends_with("C10:\nStock: 0\nRuns: 7"));
    play(&mut game, "31").unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_deal_needs_every_cascade_filled_unless_there_are_too_few_cards() {
    let mut few = laid("AS 2S 3S 4S 5S 6S 7S 8S 9S TS", "KS QS JS");
    assert_eq!(play(&mut few, "D"), Ok(()));
    assert_eq!(play(&mut few, "D").unwrap_err(), "The stock is empty.");

    let stock = "AS 2H 3H 4H 5H 6H 7H 8H 9H TH";
    let refusal = play(&mut laid(stock, &format!("{KING_TO_TWO} | KH QH JH AH")), "D").unwrap_err();
    assert_eq!(refusal, "Cascade 3 is empty: every cascade needs a card before you deal.");
}

#[test]
fn a_deal_can_complete_a_run() {
    let stock = "AS AH 2H 3H 4H 5H 6H 7H 8H 9H";
    let others = "KH | QH | JH | TH | KS QS JS | TS 9S 8S | 7S 6S 5S | 4S 3S | 2S AS";
    let mut game = laid(stock, &format!("{KING_TO_TWO} | {others}"));
    play(&mut game, "D").unwrap();
    assert_eq!((game.view().runs_made(), game.view().top(Pile::Cascade(0))), (Some(6), None));
}

#[test]
fn the_obvious_move_keeps_to_a_suit_and_takes_an_empty_cascade_last() {
    let target = |game: &Spider, from| {
        let mv = game.obvious_move(Hand::of(Pile::Cascade(from))).map_err(|why| why.to_string())?;
        Ok::<_, String>((mv.destination().number(), mv.carried()))
    };
    let mut game = pieces();
    assert_eq!(target(&game, 3), Ok((2, 2)));
    assert_eq!(target(&game, 4), Ok((4, 6)));
    assert_eq!(target(&game, 0), Err("K♠ has nowhere to go.".to_owned()));
    play(&mut game, "42").unwrap();
    play(&mut game, "52").unwrap();
    assert_eq!(target(&game, 2), Ok((4, 1)));
}

#[test]
fn cards_that_no_game_could_leave_so_are_refused() {
    let refusal = |setup| Spider::set_up(Suits::Two, setup).unwrap_err();
    assert_eq!(refusal(setup("AS", KING_TO_TWO)), SetupError::PartOfADeal(1, 10));
    let covered = setup("", &format!("{KING_TO_TWO} AS AS | {KING_TO_TWO}"));
    assert_eq!(refusal(covered), SetupError::CoveredRun(cards("KS")[0]));
    let mut begun = setup("", KING_TO_TWO);
    begun.place(Pile::Foundation(0), cards("AS")[0]);
    assert_eq!(refusal(begun), SetupError::PartOfARun(cards("AS")[0]));
    assert_eq!(refusal(setup("", KING_TO_TWO)).to_string(), "A♠ is missing");
    assert!(refusal(Setup::default()).to_string().ends_with("96 more are missing"));
}
