//! The protocol that Idiot's Delight and Aces Up share: a letter, and perhaps some stacks.

use std::io::{BufRead, Write};

use cardroom_cards::{Quoted, Suit};
use cardroom_delight::stacks::tops;
use cardroom_table::{Game, IllegalMove, Move, Pile, View};

use crate::{
    Dialogue, Ending, Error, Words,
    words::{from_zero, whole_number},
};

/// The two lines that show the table.
pub fn state(view: View) -> String {
    let left = view.size(Pile::Stock);
    format!("The tops of the stacks are: {}\nThere are {left} cards left in the deck.", tops(view))
}

/// Words that are no command, and the letter that the game has besides `D` and `S`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a command: those are D, S, {own} and Q, or S3 and {own}13 to choose.", Quoted(.text))]
pub struct BadCommand {
    pub(crate) text: String,
    pub(crate) own: char,
}

/// Words that are no command, or else a move or its refusal.
pub type Reading = Result<Result<Move, IllegalMove>, BadCommand>;

/// A game that is played in this protocol.
pub trait Commands: Game + Sized {
    /// The lines that open it.
    const WELCOME: &str;

    /// Reads the command that starts with `word`, and any stack numbers after it on its line.
    fn read_command(&self, word: &str, words: &mut Words<impl BufRead>) -> Result<Reading, Error>;
}

/// Plays a game that has started to its end.
pub fn play<G: Commands>(
    dialogue: &mut Dialogue<impl BufRead, impl Write>,
    game: &mut G,
) -> Result<Ending, Error> {
    dialogue.say(format_args!("{}\n{}", G::WELCOME, state(game.view())))?;
    loop {
        if let Some(ending) = dialogue.end_if_over(game)? {
            return Ok(ending);
        }
        let Some(word) = dialogue.hear()? else { return Ok(Ending::Quit) };
        match game.read_command(&word, &mut dialogue.words)?.map(|mv| game.play(mv?)) {
            Err(fault) => dialogue.say(format_args!("{fault} Enter a command again."))?,
            Ok(Ok(())) => dialogue.say(state(game.view()))?,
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

/// The stack with a number, which is for the rules to refuse if there is none.
pub(crate) fn stack(number: i64) -> Pile {
    Pile::Cascade(from_zero(number))
}
