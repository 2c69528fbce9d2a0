//! The rules of Klondike, by example and as properties of random play.

use cardroom_cards::{Card, Deck};
use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_table::{
    Game, Hand, IllegalMove, Move, Order, Passes, Pile, Setup, SetupError, Status, Target,
};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

fn cards(words: &str) -> Vec<Card> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn deal(draw: Draw, number: u64) -> Klondike {
    Klondike::deal(draw, Passes::Unlimited, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

fn after(mut game: Klondike, words: &str) -> Klondike {
    for word in words.split_whitespace() {
        game.play(game.read_move(word).unwrap()).unwrap();
    }
    game
}

/// The stock is in drawing order, and each cascade has its face-down cards before a `|`.
fn setup(draw: Draw, home: &str, stock: &str, cascades: &[&str]) -> Result<Klondike, SetupError> {
    let mut setup = Setup::default();
    for (pile, top) in (0..).map(Pile::Foundation).zip(cards(home)) {
        setup.place(pile, top);
    }
    for card in cards(stock).into_iter().rev() {
        setup.place(Pile::Stock, card);
    }
    for (pile, words) in CASCADES.into_iter().zip(cascades) {
        let (down, up) = words.split_once('|').unwrap_or(("", words));
        for card in cards(down) {
            setup.place_face_down(pile, card);
        }
        for card in cards(up) {
            setup.place(pile, card);
        }
    }
    Klondike::set_up(draw, Passes::Unlimited, setup)
}

#[test]
fn deal_1_lies_as_it_does_in_pysolfc() {
    let game = deal(Draw::One, 1);
    let tops = CASCADES.map(|pile| game.view().top(pile).unwrap());
    assert_eq!(tops[..], cards("QH TS 5C 4C 3C AH AS"));
    assert_eq!(CASCADES.map(|pile| game.view().count_hidden(pile)), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(after(game, "D").table().cards(Pile::Waste), cards("4H"));
}

#[test]
fn the_state_hides_the_face_down_cards_and_all_but_the_last_draw() {
    let state = after(deal(Draw::Three, 1), "D D 6h").view().to_string();
    let lines: Vec<_> = state.lines().collect();
    assert_eq!(lines[..2], ["F1: A♥", "F2:"]);
    assert_eq!(lines[4..7], ["W1: 7♠, 3♠, 10♦", "C1: Q♥", "C2: ??, 10♠"]);
    assert_eq!(
        lines[10..],
        ["C6: ??, ??, ??, ??, Q♦", "C7: ??, ??, ??, ??, ??, ??, A♠", "Stock: 18"]
    );
}

#[test]
fn a_draw_takes_what_is_left_and_then_turns_the_waste_over() {
    let start = setup(Draw::Three, "QS QH QD QC", "KS KH KD KC", &[]).unwrap();
    assert_eq!(after(start.clone(), "D D").view().shown(Pile::Waste), cards("KH KD KC"));
    assert_eq!(after(start.clone(), "D D D"), start);
    let cleared = after(start, "D D wh wh wh w1");
    assert_eq!(cleared.read_move("D"), Err(IllegalMove::NothingToDraw));
}

#[test]
fn part_of_a_run_moves_and_a_card_comes_back_from_home() {
    let cascades = ["KS QH JS", "KD | KC QD", "KH", "QC", "QS"];
    let game = setup(Draw::One, "TS JH JD JC", "", &cascades).unwrap();
    let game = after(game, "12 hC1 hH4 26");
    assert_eq!(game.table().cards(Pile::Cascade(0)), cards("KS QH JC"));
    assert_eq!(game.table().cards(Pile::Cascade(5)), cards("KC QD JS"));
    assert_eq!(game.view().shown(Pile::Cascade(1)), cards("KD"));
}

#[test]
fn refusals_name_the_rule() {
    let game = after(deal(Draw::Three, 1), "D");
    let refusal = |word| game.read_move(word).unwrap_err().to_string();
    assert_eq!(refusal("21"), "10♠ can't go on Q♥: it needs a red jack.");
    assert_eq!(refusal("2h"), "10♠ can't go home yet: A♠ must go first.");
    assert_eq!(refusal("hS1"), "No spades are home.");
    assert_eq!(refusal("18"), "There is no such cascade: this table has 7.");
    let carry = |from, count| game.check(Move::Carry { from, to: Pile::Cascade(0), count });
    assert_eq!(carry(Pile::Cascade(6), 2), Err(IllegalMove::FaceDown));
    assert_eq!(carry(Pile::Waste, 2), Err(IllegalMove::RunOffCascades(cards("AC")[0])));
    assert_eq!(carry(Pile::Stock, 1), Err(IllegalMove::NotDrawn));
    assert_eq!(game.infer(Hand::of(Pile::Stock), Target::Home), Err(IllegalMove::NotDrawn));
}

#[test]
fn a_setup_refuses_what_no_game_could_come_to() {
    let tops = "JS JH JD JC";
    let [queen, king] = cards("QS KC")[..] else { unreachable!() };
    let not_a_run = setup(Draw::One, tops, "QH QD QC KS KH KD", &["KC QS"]);
    assert_eq!(not_a_run, Err(SetupError::NotARun(queen, king, Order::AlternatingColors)));
    let all: Vec<_> = Card::all().map(|card| card.to_string()).collect();
    assert_eq!(setup(Draw::One, "", &all.join(" "), &[]), Err(SetupError::TooManyToDraw(52, 24)));
    let turned_up = setup(Draw::One, tops, "QH QD QC KS KH KD", &["KC QS |"]).unwrap();
    assert_eq!(turned_up.view().shown(Pile::Cascade(0)), [queen]);
}

#[test]
fn autoplay_leaves_the_waste_alone_only_with_a_draw_of_three() {
    let after_an_ace_is_drawn = |draw, stock| {
        let game = setup(draw, "KS KH KD", stock, &["KC QC JC TC 9C 8C 7C 6C 5C | 4C"]).unwrap();
        after(game, "D").automatic_move()
    };
    assert!(after_an_ace_is_drawn(Draw::One, "AC 2C 3C").is_some());
    assert_eq!(after_an_ace_is_drawn(Draw::Three, "3C 2C AC"), None);
}

#[test]
fn autoplay_leaves_a_card_from_home_until_it_has_been_built_on() {
    let stock = "KC KD KH KS QC QD QH QS JC JD JH JS TC TD TH TS 9C 9D 9H 9S";
    let cascades = ["6C 5D 6D | 8S", "7C 7D | 8H", "8C | 7S", "8D 6S | 7H"];
    let start = setup(Draw::One, "6H 5S 4D 5C", stock, &cascades).unwrap();
    let sent_home = |moves| match after(start.clone(), moves).automatic_move() {
        Some(Move::Carry { from, .. }) => Some(from),
        _ => None,
    };
    assert_eq!(["hH3", "hH3 D", "hH3 32"].map(sent_home), [None; 3]);
    assert_eq!(sent_home("hH3 hS3 3h"), Some(Pile::Cascade(2)));
}

#[test]
fn the_finish_plays_itself_only_if_that_wins() {
    let played_out = |stock| {
        let mut game = setup(Draw::Three, "KS KH KD 9C", stock, &["KC"]).unwrap();
        std::iter::from_fn(|| game.play(game.automatic_move()?).ok()).count();
        game
    };
    assert!(played_out("QC JC TC").is_won());
    let stuck = played_out("TC JC QC");
    assert_eq!(stuck.table().cards(Pile::Stock).len(), 3);
}

#[test]
fn a_game_is_over_once_only_moves_that_lead_nowhere_are_left() {
    let stuck = setup(Draw::One, "KS KH KD TC", "KC", &["JC | QC"]).unwrap();
    assert_eq!(stuck.status(), Status::Playing, "the king can be played");
    assert_eq!(after(stuck, "D w2").status(), Status::Playing, "a red king can come back");

    let game = setup(Draw::One, "KS JH JD 9C", "", &["TC KH KD QH QD KC QC | JC"]).unwrap();
    assert_eq!(game.status(), Status::OutOfMoves);
    assert!(!game.legal_moves().is_empty());
}

fn limited(draw: Draw, passes: u8) -> Klondike {
    Klondike::deal(draw, Passes::up_to(passes), &Deck::numbered(1_u64.try_into().unwrap())).unwrap()
}

#[test]
fn the_passes_run_out() {
    for (draw, passes, draws) in [(Draw::One, 1, 24), (Draw::One, 2, 49), (Draw::Three, 3, 26)] {
        let game = after(limited(draw, passes), &"D ".repeat(draws));
        assert_eq!(game.check(Move::Deal), Err(IllegalMove::NoPassLeft));
    }
}

#[test]
fn with_a_limit_a_card_of_the_stock_is_hidden_until_it_has_been_drawn() {
    let hidden_after = |draws| {
        after(limited(Draw::Three, 3), &"D ".repeat(draws)).view().count_hidden(Pile::Stock)
    };
    assert_eq!([0, 1, 8, 9].map(hidden_after), [24, 21, 0, 0]);
    assert_eq!(deal(Draw::Three, 1).view().count_hidden(Pile::Stock), 0);
}

fn random_games() -> impl Strategy<Value = Vec<Klondike>> {
    let choices = prop::collection::vec(any::<Index>(), 0..150);
    (any::<bool>(), 1..1_000_000_u64, choices).prop_map(|(is_three, number, choices)| {
        let mut games = vec![deal(if is_three { Draw::Three } else { Draw::One }, number)];
        for choice in choices {
            let mut game = games[games.len() - 1].clone();
            game.play(*choice.get(&game.legal_moves())).unwrap();
            games.push(game);
        }
        games
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_drawable_cards_are_those_that_drawing_brings_up(games in random_games()) {
        for start in &games {
            let mut game = start.clone();
            let mut brought_up: Vec<(Card, usize)> = Vec::new();
            for draws in 0..60 {
                let is_new = |top: &Card| brought_up.iter().all(|(card, _)| card != top);
                brought_up.extend(game.view().top(Pile::Waste).filter(is_new).map(|top| (top, draws)));
                let _ = game.play(Move::Deal);
            }
            prop_assert_eq!(start.view().drawable(), brought_up);
        }
    }
}

#[test]
fn a_table_that_is_laid_open_hides_nothing_and_plays_as_before() {
    let deck = Deck::numbered(1.try_into().unwrap());
    let mut closed = Klondike::deal(Draw::Three, Passes::Unlimited, &deck).unwrap();
    let mut open = closed.clone().laid_open();
    for turn in 0..200 {
        let view = open.view();
        assert!(view.piles().flat_map(|pile| view.cards(pile)).all(|card| card.face.is_some()));
        assert_eq!(view.count_face_down(), closed.view().count_face_down());
        assert_eq!(
            (open.status(), open.automatic_move()),
            (closed.status(), closed.automatic_move())
        );
        let moves = closed.legal_moves();
        assert_eq!(open.legal_moves(), moves);
        let mv = moves[turn % moves.len()];
        (open, closed) = (open.after(mv), closed.after(mv));
    }
    assert!(!open.view().hidden().is_any() && open.view().count_face_down() < 21);
}
