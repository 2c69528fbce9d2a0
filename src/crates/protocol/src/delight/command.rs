use std::io::BufRead;

use cardroom_cards::Quoted;
use cardroom_delight::{IdiotsDelight, IllegalMove, Move, Stack};

use crate::{Error, Words, words::whole_number};

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `D`, or `S` or `R` with stacks.
    Named(Move),
    /// A bare `S`.
    FirstLowCard,
    /// A bare `R`.
    FirstPair,
    /// `S` or `R` with a number that no stack has. It is well formed, and the game refuses it.
    NoSuchStack,
}

/// Words that are no command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a command: those are D, S, R and Q, or S3 and R13 to choose.", Quoted(.0))]
pub struct BadCommand(String);

impl Command {
    /// Reads the command that starts with `word`, and any stack numbers after it on its line.
    /// The outer error ends the game; the inner one is the player's to put right.
    pub fn read(
        word: &str,
        words: &mut Words<impl BufRead>,
    ) -> Result<Result<Self, BadCommand>, Error> {
        let mut signs = word.chars();
        let letter = signs.next().map(|letter| letter.to_ascii_uppercase());
        let wanted = match letter {
            Some('S') => 1,
            Some('R') => 2,
            _ => 0,
        };
        let (mut typed, mut numbers) = (word.to_owned(), Vec::new());
        add_numbers(&mut numbers, signs.as_str(), wanted);
        while numbers.len() < wanted && !numbers.contains(&None) {
            let starts_number = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'-' | b'+');
            let Some(more) = words.read_on_line(starts_number)? else { break };
            add_numbers(&mut numbers, &more, wanted);
            typed = format!("{typed} {more}");
        }
        let named = |mv: Option<Move>| mv.map_or(Self::NoSuchStack, Self::Named);
        Ok(Ok(match (letter, &numbers[..]) {
            (Some('D'), []) => Self::Named(Move::Deal),
            (Some('S'), []) => Self::FirstLowCard,
            (Some('R'), []) => Self::FirstPair,
            (Some('S'), &[Some(number)]) => named(stack(number).map(Move::RemoveLow)),
            (Some('R'), &[Some(one), Some(other)]) => {
                named(stack(one).zip(stack(other)).map(|(one, other)| Move::RemovePair(one, other)))
            }
            _ => return Ok(Err(BadCommand(typed))),
        }))
    }

    /// The move that this asks for in `game`, which may still refuse it.
    pub fn to_move(self, game: &IdiotsDelight) -> Result<Move, IllegalMove> {
        match self {
            Self::Named(mv) => Ok(mv),
            Self::FirstLowCard => game.first_low_card(),
            Self::FirstPair => game.first_pair(),
            Self::NoSuchStack => Err(IllegalMove::NoSuchStack),
        }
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

fn stack(number: i64) -> Option<Stack> {
    (1..).zip(Stack::ALL).find_map(|(its_number, stack)| (its_number == number).then_some(stack))
}
