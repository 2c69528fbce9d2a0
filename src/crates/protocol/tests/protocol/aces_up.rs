use cardroom_aces_up::AcesUp;
use cardroom_cards::Deck;
use cardroom_protocol::{Dialogue, Ending, stacks};

/// How it ended, and the lines after the welcome but for those that count the deck.
fn play(deck: &str, input: &str) -> (Ending, Vec<String>) {
    let deck = Deck::from_cards(crate::cards(deck)).unwrap();
    let mut output = Vec::new();
    let mut game = AcesUp::new(&deck).unwrap();
    let ending =
        stacks::play(&mut Dialogue::new(input.as_bytes(), &mut output), &mut game).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.starts_with("Welcome to Aces Up!\n"));
    let lines = output.lines().skip(6).filter(|line| !line.starts_with("There are"));
    (ending, lines.map(|line| line.replace("The tops of the stacks are: ", "")).collect())
}

#[test]
fn a_whole_game_is_won_with_the_aces_left() {
    let (ending, lines) = play("2H AC AD 2S AH 4S AS 3S", "m d s4 s2 s m 1 4 s1");
    assert_eq!(ending, Ending::Won);
    assert!(lines[1].starts_with("Invalid move. Try again."), "{lines:?}");
    assert_eq!(lines.last().unwrap(), "You win!");
}

#[test]
fn a_deal_waits_for_the_discards_and_a_pair_is_not_one() {
    let (ending, lines) = play("AH 2H 2C 3D 4S 5S 6S 7S", "d r23 s2 M12 q");
    assert_eq!(ending, Ending::Quit);
    assert!(lines[1..3].iter().all(|line| line.starts_with("Invalid move")), "{lines:?}");
    assert_eq!(lines[3..5], ["AH, --, 2C, 3D,", "--, AH, 2C, 3D,"]);
}
