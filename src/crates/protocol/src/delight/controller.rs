use std::io::{BufRead, Write};

use cardroom_cards::{Deck, Game, Status, Suit};
use cardroom_delight::IdiotsDelight;

use super::Command;
use crate::{Ending, Error, dialogue::Dialogue};

/// The lines that open a game.
pub const WELCOME: &str = "\
Welcome to Idiot's Delight!
The object of the game is to clear all the cards off the table.
Each play you have the option of:
D - deal four more cards.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
R - if there are two cards of the same rank showing, discard both cards.";

/// The two lines that show the table.
pub fn state(game: &IdiotsDelight) -> String {
    let left = game.deck().size();
    format!("The tops of the stacks are: {game}\nThere are {left} cards left in the deck.")
}

/// The line that closes a game, once it is won or lost.
pub fn last_line(game: &IdiotsDelight) -> Option<String> {
    match (game.status(), game.cards_left()) {
        (Status::Playing, _) => None,
        (Status::Won, _) => Some("You win!".to_owned()),
        (Status::OutOfMoves, 1) => Some("No moves left. 1 card is left.".to_owned()),
        (Status::OutOfMoves, left) => Some(format!("No moves left. {left} cards are left.")),
    }
}

/// Plays Idiot's Delight with whoever is at the other end of a reader and a writer.
#[derive(Debug)]
#[doc(alias = "IdiotsDelightGame")]
pub struct Controller<R, W> {
    dialogue: Dialogue<R, W>,
}

impl<R: BufRead, W: Write> Controller<R, W> {
    /// A controller that reads commands from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Deals this deck, in its order, then plays the game to its end.
    pub fn play_game(&mut self, deck: Deck) -> Result<Ending, Error> {
        match IdiotsDelight::new(deck) {
            Ok(mut game) => self.resume(&mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    /// Plays a game that has already started to its end.
    pub fn resume(&mut self, game: &mut IdiotsDelight) -> Result<Ending, Error> {
        self.dialogue.say(format_args!("{WELCOME}\n{}", state(game)))?;
        loop {
            if let Some(line) = last_line(game) {
                self.dialogue.say(line)?;
                return Ok(if game.is_won() { Ending::Won } else { Ending::Lost });
            }
            let Some(word) = self.dialogue.hear()? else { return Ok(Ending::Quit) };
            match Command::read(&word, &mut self.dialogue.words)? {
                Err(fault) => self.dialogue.say(format_args!("{fault} Enter a command again."))?,
                Ok(command) => match command.to_move(game).and_then(|mv| game.play(mv)) {
                    Ok(()) => self.dialogue.say(state(game))?,
                    // This protocol spells suits with letters.
                    Err(reason) => {
                        self.dialogue.refuse_move(Suit::symbols_to_letters(&reason.to_string()))?;
                    }
                },
            }
        }
    }
}
