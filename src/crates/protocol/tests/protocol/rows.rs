use cardroom_cards::Deck;
use cardroom_protocol::{Dialogue, Ending, rows};
use cardroom_pyramid::Pyramid;

fn play(input: &str) -> (Ending, String) {
    let mut game = Pyramid::deal(&Deck::numbered(1.try_into().unwrap())).unwrap();
    let mut output = Vec::new();
    let ending = rows::play(&mut Dialogue::new(input.as_bytes(), &mut output), &mut game).unwrap();
    (ending, String::from_utf8(output).unwrap())
}

#[test]
fn the_state_is_the_rows_as_they_lie_and_then_the_stock() {
    let (ending, output) = play("as+qh d q");
    let last = "\
             J♦
           2♦  9♥
         J♣  5♦  7♥
       7♣  5♥  K♦  K♣
     9♠  5♠  A♦  Q♣  K♥
   3♥  2♠  K♠  9♦  Q♦  J♠
 --  A♥  3♣  4♣  5♣ 10♠  --
Stock: 23, with A♣ on top
Waste: 1, with 4♥ on top
Pass: 1 of 3
Game quit prematurely.
";
    assert_eq!((ending, output.lines().count()), (Ending::Quit, 31));
    assert!(output.ends_with(last), "{output}");
}

#[test]
fn a_card_that_cannot_go_is_refused_and_another_word_is_asked_for_again() {
    let (_, output) = play("5c 5c+ q");
    let lines = Vec::from_iter(output.lines().skip(10));
    assert!(lines[0].starts_with("Invalid move. Try again. 5♣ can't go alone"), "{output}");
    assert!(lines[1].starts_with("\"5c+\" is not a move") && lines.len() == 3, "{output}");
}

#[test]
fn a_loss_counts_the_cards_of_the_pyramid() {
    let (ending, output) = play(&format!("AS+QH 3C+TS {}", "D ".repeat(74)));
    assert_eq!(ending, Ending::Lost);
    assert!(output.ends_with("No moves left. 24 cards are left.\n"), "{output}");
}
