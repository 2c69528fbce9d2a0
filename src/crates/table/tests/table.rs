//! What the table can hold beyond the games that are played on it, and what its view keeps back.

use cardroom_cards::{Card, Deck};
use cardroom_table::{
    Building, Carrying, Facing, Game, Gaps, IllegalMove, Move, Order, Passes,
    Pile::{self, Cascade, Foundation},
    Role, Shape, Stock, Table,
};

/// A game with no rules of its own.
#[derive(Clone)]
struct Plain(Table);

impl Game for Plain {
    fn table(&self) -> &Table {
        &self.0
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.0
    }

    fn building(&self) -> Building {
        Building {
            order: Order::AnySuit,
            gaps: Gaps::AnyCard,
            carrying: Carrying::Runs(Order::InSuit),
            returns_from_home: true,
        }
    }
}

fn cards(words: &str) -> Vec<Card> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Each cascade has its hidden cards before a `|`.
fn with_cascades(others: &[(Role, usize)], cascades: &[&str]) -> Plain {
    let mut table = Table::new(&[others, &[(Role::Cascade, cascades.len())]].concat());
    for (pile, words) in (0..).map(Cascade).zip(cascades) {
        let (hidden, shown) = words.split_once('|').unwrap_or(("", words));
        for (words, facing) in [(hidden, Facing::Hidden), (shown, Facing::Up)] {
            for card in cards(words) {
                table.lay(pile, card, facing);
            }
        }
    }
    Plain(table)
}

fn play(game: &mut Plain, moves: &str) -> Result<(), IllegalMove> {
    for word in moves.split(' ') {
        game.play(game.read_move(word)?)?;
    }
    Ok(())
}

#[test]
fn two_cards_with_one_face_keep_their_identities() {
    let mut game = with_cascades(&[], &["9H", "9H", "TS", "TC"]);
    let id_on = |game: &Plain, index| game.view().top_cards(Cascade(index), 1)[0].id;
    let before = [0, 1].map(|index| id_on(&game, index));
    assert_ne!(before[0], before[1]);

    play(&mut game, "14 23").unwrap();
    assert_eq!([3, 2].map(|index| id_on(&game, index)), before);
    let found = game.view().find(cards("9H")[0]).map(|spot| spot.pile);
    assert_eq!(Vec::from_iter(found), [Cascade(2), Cascade(3)]);
}

#[test]
fn two_decks_go_home_on_eight_foundations() {
    let mut game = with_cascades(&[(Role::Foundation, 8)], &[""]);
    for card in Card::all().chain(Card::all()).collect::<Vec<_>>().into_iter().rev() {
        game.0.lay(Cascade(0), card, Facing::Up);
    }
    assert_eq!(game.view().cards_left(), 104);
    while !game.is_won() {
        let top = game.view().top(Cascade(0)).unwrap();
        assert!(game.view().is_next_home(top));
        play(&mut game, "1h").unwrap();
    }
    assert!(game.view().piles_of(Role::Foundation).all(|pile| game.view().size(pile) == 13));
}

#[test]
fn with_two_decks_every_move_reads_back_from_its_notation() {
    let mut game = with_cascades(&[(Role::Foundation, 8)], &["2S AS", "3H AS", "2H"]);
    play(&mut game, "1h 2h").unwrap();
    let moves = game.legal_moves();
    assert!(moves.contains(&Move::single(Cascade(0), Foundation(1))));
    assert!(moves.contains(&Move::single(Foundation(1), Cascade(2))));
    for mv in moves {
        let mut word = String::new();
        game.write_move(mv, &mut word);
        assert_eq!(game.read_move(&word), Ok(mv), "{word}");
    }
}

#[test]
fn cards_may_build_in_any_suit_and_move_together_only_in_one() {
    let mut game = with_cascades(&[], &["9S 8H 7H", "9C", "TD"]);
    assert_eq!(game.run_length(Cascade(0)), 2);
    assert!(matches!(play(&mut game, "13"), Err(IllegalMove::DoesNotBuild { .. })));
    play(&mut game, "12").unwrap();
    assert_eq!(game.view().shown(Cascade(1)), cards("9C 8H 7H"));
}

#[test]
fn with_no_waste_a_deal_puts_a_card_on_each_cascade_while_the_stock_lasts() {
    let mut game = with_cascades(&[(Role::Stock, 1)], &["KS", "KH"]);
    game.0.lay_stock(cards("2C 3C 4C").into_iter());
    play(&mut game, "D D").unwrap();
    assert_eq!(game.view().to_string(), "C1: K♠, 2♣, 4♣\nC2: K♥, 3♣\nStock: 0");
    assert_eq!(play(&mut game, "D"), Err(IllegalMove::EmptyPile(Role::Stock)));
}

/// Two cards on a hidden one, and a stock of three.
fn in_rows(stock: Stock) -> Plain {
    let piles = [(Role::Stock, 1), (Role::Waste, 1), (Role::Cascade, 3), (Role::Discards, 1)];
    let mut table = Table::new(&piles).with_stock(stock);
    let deck = Deck::from_cards(cards("KS 10H 7D 2C 3C 4C")).unwrap();
    table.deal_rows(Shape(&[&[1], &[0, 2]]), Facing::Hidden, &deck);
    Plain(table)
}

#[test]
fn a_card_is_free_and_turns_up_only_when_all_that_lie_on_it_have_gone() {
    let mut game = in_rows(Stock::HIDDEN);
    game.make(game.read_move("7d").unwrap());
    assert_eq!(game.view().to_string(), "   ??\n10♥  --\nStock: 3\nWaste: 0");
    assert_eq!(game.check_source(Cascade(0)), Err(IllegalMove::FaceDown));
    assert_eq!(game.check_source(Cascade(2)), Err(IllegalMove::NoCardLeft));

    game.make(game.read_move("TH").unwrap());
    assert_eq!((game.view().free_cards(), game.view().cards_left()), (cards("KS"), 1));
}

#[test]
fn a_stock_whose_top_plays_shows_it_after_every_draw_discard_and_turn() {
    let mut game = in_rows(Stock { top_plays: true, passes: Passes::up_to(2), ..Stock::HIDDEN });
    let mut tops = vec![game.view().top(Pile::Stock)];
    for word in ["D", "3C+7D", "D", "D"] {
        game.make(game.read_move(word).unwrap());
        tops.push(game.view().top(Pile::Stock));
    }
    let [two, three, four] = cards("2C 3C 4C")[..] else { unreachable!() };
    assert_eq!(tops, [Some(two), Some(three), Some(four), None, Some(two)]);
    assert_eq!(game.view().drawable(), [(two, 0), (four, 1)]);
    assert!(game.view().to_string().ends_with("Stock: 2, with 2♣ on top\nWaste: 0\nPass: 2 of 2"));
    assert_eq!(game.read_move("4C"), Err(IllegalMove::Inside(four, Role::Stock)));
    assert_eq!(game.read_move("3C"), Err(IllegalMove::Gone(three)));
}

#[test]
fn the_passes_run_out_and_a_stock_is_secret_until_it_has_been_drawn() {
    let piles = [(Role::Stock, 1), (Role::Waste, 1)];
    let mut game =
        Plain(Table::new(&piles).with_stock(Stock { passes: Passes::up_to(2), ..Stock::HIDDEN }));
    let [first, second] = cards("4H QC")[..] else { unreachable!() };
    game.0.lay_stock([first, second].into_iter());
    assert_eq!((game.view().drawable(), game.view().find(first).count()), (vec![], 0));

    play(&mut game, "D D D").unwrap();
    assert_eq!(game.view().drawable(), [(first, 1), (second, 2)]);
    assert!(game.view().cards(Pile::Stock).iter().all(|card| card.face.is_none()));

    play(&mut game, "D D").unwrap();
    assert_eq!(game.view().drawable(), [(second, 0)]);
    assert_eq!(play(&mut game, "D"), Err(IllegalMove::NoPassLeft));
}

#[test]
fn tables_that_differ_only_in_their_hidden_cards_look_alike_and_forget_alike() {
    let [mut one, mut other] = [["2C 3D | 9H", "KS | TS"], ["KS 2C | 9H", "3D | TS"]]
        .map(|cascades| with_cascades(&[], &cascades).0);
    let all_that_is_seen = |table: &Table| {
        let view = table.view();
        let piles = view.piles().map(|pile| (view.cards(pile), view.known(pile).to_vec()));
        let found = Card::all().flat_map(|card| view.find(card));
        (
            view.to_string(),
            view.hidden(),
            view.unseen(),
            Vec::from_iter(piles),
            Vec::from_iter(found),
        )
    };
    let seen = all_that_is_seen(&one);
    assert_eq!(seen, all_that_is_seen(&other));
    assert_ne!(one, other);

    one.forget_hidden();
    other.forget_hidden();
    assert_eq!((&one, all_that_is_seen(&one)), (&other, seen));
}
