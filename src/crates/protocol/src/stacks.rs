//! The protocol that Idiot's Delight and Aces Up share: a letter, and perhaps some stacks.

use std::{
    fmt::Display,
    io::{BufRead, Write},
};

use cardroom_cards::{Game, Status, Suit};
use cardroom_delight::{Stack, Table};

use crate::{Ending, Error, Words, dialogue::Dialogue, words::whole_number};

/// The two lines that show the table.
pub fn state(table: &Table) -> String {
    let left = table.deck().size();
    format!("The tops of the stacks are: {table}\nThere are {left} cards left in the deck.")
}

/// The line that closes a game, once it is won or lost.
pub fn last_line(game: &(impl Game + AsRef<Table>)) -> Option<String> {
    match (game.status(), game.as_ref().cards_left()) {
        (Status::Playing, _) => None,
        (Status::Won, _) => Some("You win!".to_owned()),
        (Status::OutOfMoves, 1) => Some("No moves left. 1 card is left.".to_owned()),
        (Status::OutOfMoves, left) => Some(format!("No moves left. {left} cards are left.")),
    }
}

/// Words that are no command, or else a move or its refusal.
pub type Reading<G, Bad> = Result<Result<<G as Game>::Move, <G as Game>::IllegalMove>, Bad>;

pub(crate) fn play<G: Game + AsRef<Table>, R: BufRead, Bad: Display>(
    dialogue: &mut Dialogue<R, impl Write>,
    welcome: &str,
    game: &mut G,
    read: impl Fn(&G, &str, &mut Words<R>) -> Result<Reading<G, Bad>, Error>,
) -> Result<Ending, Error> {
    dialogue.say(format_args!("{welcome}\n{}", state(game.as_ref())))?;
    loop {
        if let Some(line) = last_line(game) {
            dialogue.say(line)?;
            return Ok(if game.is_won() { Ending::Won } else { Ending::Lost });
        }
        let Some(word) = dialogue.hear()? else { return Ok(Ending::Quit) };
        match read(game, &word, &mut dialogue.words)?.map(|mv| game.play(mv?)) {
            Err(fault) => dialogue.say(format_args!("{fault} Enter a command again."))?,
            Ok(Ok(())) => dialogue.say(state(game.as_ref()))?,
            // This protocol spells suits with letters.
            Ok(Err(reason)) => {
                dialogue.refuse_move(Suit::symbols_to_letters(&reason.to_string()))?
            }
        }
    }
}

/// A command as it was typed.
pub(crate) struct Typed {
    pub text: String,
    /// As a capital.
    pub letter: Option<char>,
    /// Each is `None` if it is malformed.
    pub numbers: Vec<Option<i64>>,
}

impl Typed {
    /// Reads the command that starts with `word`, and any stack numbers after it on its line.
    /// `S` takes one, and the letters that are `paired` take two.
    pub fn read(
        word: &str,
        words: &mut Words<impl BufRead>,
        paired: &[char],
    ) -> Result<Self, Error> {
        let mut chars = word.chars();
        let letter = chars.next().map(|letter| letter.to_ascii_uppercase());
        let wanted = match letter {
            Some(letter) if paired.contains(&letter) => 2,
            letter => usize::from(letter == Some('S')),
        };
        let mut text = word.to_owned();
        let mut numbers = Vec::new();
        add_numbers(&mut numbers, chars.as_str(), wanted);
        while numbers.len() < wanted && !numbers.contains(&None) {
            let starts_number = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'-' | b'+');
            let Some(more) = words.read_on_line(starts_number)? else { break };
            add_numbers(&mut numbers, &more, wanted);
            text = format!("{text} {more}");
        }
        Ok(Self { text, letter, numbers })
    }
}

/// Adds what `text` holds: nothing, one number (`None` if it is malformed), or a pair's two digits.
fn add_numbers(numbers: &mut Vec<Option<i64>>, text: &str, wanted: usize) {
    let is_two_digits = text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_two_digits && wanted == 2 && numbers.is_empty() {
        numbers.extend([&text[..1], &text[1..]].map(whole_number));
    } else if !text.is_empty() {
        numbers.push(whole_number(text));
    }
}

pub(crate) fn stack(number: i64) -> Option<Stack> {
    (1..).zip(Stack::ALL).find_map(|(its_number, stack)| (its_number == number).then_some(stack))
}
