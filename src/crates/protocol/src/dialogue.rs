//! What every protocol says, and how a game ends.

use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

use cardroom_cards::Suit;
use cardroom_table::{Game, Status, View};

use crate::{Words, freecell::BadWord, words::LONGEST_WORD};

/// The whole output when the deck or the table is refused.
pub const COULD_NOT_START: &str = "Could not start game.";
/// The start of the line that reports a refused move. The reason follows.
pub const INVALID_MOVE: &str = "Invalid move. Try again.";
/// The last line when the player quits.
pub const QUIT: &str = "Game quit prematurely.";

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The table was cleared.
    Won,
    /// No move was left. The protocol of the games on cascades never ends this way.
    Lost,
    /// The player quit.
    Quit,
    /// The model refused the deck or the table, for this reason.
    NotStarted(String),
}

/// Why a game broke off. A model's errors are never among them: the player hears those.
#[derive(Debug, thiserror::Error)]
#[doc(alias = "IllegalStateException", alias = "IllegalArgumentException")]
pub enum Error {
    /// The input ended while a word was due.
    #[error("the input ended before the game did")]
    InputEnded,
    /// A word was longer than 4 KiB.
    #[error("a word in the input is longer than the limit of {LONGEST_WORD} bytes")]
    WordTooLong,
    /// The reader failed.
    #[error("could not read the input")]
    Read(#[source] io::Error),
    /// The writer failed.
    #[error("could not write the output")]
    Write(#[source] io::Error),
}

/// The line that closes a game on stacks or in rows, once it is won or lost.
pub fn last_line(status: Status, view: View) -> Option<String> {
    match (status, view.cards_left()) {
        (Status::Playing, _) => None,
        (Status::Won, _) => Some("You win!".to_owned()),
        (Status::OutOfMoves, 1) => Some("No moves left. 1 card is left.".to_owned()),
        (Status::OutOfMoves, left) => Some(format!("No moves left. {left} cards are left.")),
    }
}

/// Words in, whole lines out.
#[doc(alias = "Readable", alias = "Appendable")]
#[derive(Debug)]
pub struct Dialogue<R, W> {
    pub(crate) words: Words<R>,
    output: W,
    has_suit_letters: bool,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// One that reads from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { words: Words::new(input), output, has_suit_letters: false }
    }

    /// The same, writing `S`, `H`, `D` and `C` in place of the suits' symbols.
    #[must_use]
    pub fn with_suit_letters(self) -> Self {
        Self { has_suit_letters: true, ..self }
    }

    /// Sends lines, flushed so that a program on the other end of a pipe can answer them.
    pub(crate) fn say(&mut self, text: impl Display) -> Result<(), Error> {
        let mut lines = text.to_string();
        if self.has_suit_letters {
            lines = Suit::symbols_to_letters(&lines);
        }
        if !lines.ends_with('\n') {
            lines.push('\n');
        }
        let sent = self.output.write_all(lines.as_bytes()).and_then(|()| self.output.flush());
        sent.map_err(Error::Write)
    }

    /// The next word, or `None` once the player has quit and been told so.
    pub(crate) fn hear(&mut self) -> Result<Option<String>, Error> {
        let word = self.words.read()?.ok_or(Error::InputEnded)?;
        if word.eq_ignore_ascii_case("q") {
            return self.say(QUIT).map(|()| None);
        }
        Ok(Some(word))
    }

    /// Asks until a word fits its place, or the player quits.
    pub(crate) fn hear_as<T>(
        &mut self,
        place: &str,
        read: impl Fn(&str) -> Result<T, BadWord>,
    ) -> Result<Option<T>, Error> {
        while let Some(word) = self.hear()? {
            match read(&word) {
                Ok(value) => return Ok(Some(value)),
                Err(fault) => self.say(format_args!("{fault} Enter the {place} again."))?,
            }
        }
        Ok(None)
    }

    pub(crate) fn refuse_move(&mut self, reason: impl Display) -> Result<(), Error> {
        let reason = reason.to_string();
        self.say(format_args!("{INVALID_MOVE} {}", reason.lines().collect::<Vec<_>>().join(" ")))
    }

    /// If a game is over, says its last line and gives its ending.
    pub(crate) fn end_if_over(
        &mut self,
        game: &(impl Game + ?Sized),
    ) -> Result<Option<Ending>, Error> {
        let Some(line) = last_line(game.status(), game.view()) else { return Ok(None) };
        self.say(line)?;
        Ok(Some(if game.is_won() { Ending::Won } else { Ending::Lost }))
    }

    /// Says that the game could not start, and gives the ending that holds the reason.
    pub(crate) fn refuse_start(&mut self, reason: impl Display) -> Result<Ending, Error> {
        self.say(COULD_NOT_START).map(|()| Ending::NotStarted(reason.to_string()))
    }
}
