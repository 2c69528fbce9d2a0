use std::io::{BufRead, Write};

use super::{Model, Options, Request};
use crate::{Ending, Error, dialogue::Dialogue};

/// The last line of a game that is won.
pub const GAME_OVER: &str = "Game over.";

/// Plays FreeCell with whoever is at the other end of a reader and a writer.
#[derive(Debug)]
#[doc(alias = "FreeCellController", alias = "IFreeCellController")]
pub struct Controller<R, W> {
    dialogue: Dialogue<R, W>,
}

impl<R: BufRead, W: Write> Controller<R, W> {
    /// A controller that reads moves from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Has `model` deal this very deck, then plays the game to its end.
    #[doc(alias = "playGame")]
    pub fn play_game<M: Model>(
        &mut self,
        deck: &[M::Card],
        model: &mut M,
        options: Options,
    ) -> Result<Ending, Error> {
        match model.start(deck, options) {
            Ok(()) => self.play_on(model),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    fn play_on(&mut self, model: &mut impl Model) -> Result<Ending, Error> {
        self.dialogue.say(model.state())?;
        while !model.is_won() {
            let Some(request) = self.hear_request()? else { return Ok(Ending::Quit) };
            match model.play(request) {
                Ok(()) => self.dialogue.say(model.state())?,
                Err(reason) => self.dialogue.refuse_move(reason)?,
            }
        }
        self.dialogue.say(GAME_OVER).map(|()| Ending::Won)
    }

    fn hear_request(&mut self) -> Result<Option<Request>, Error> {
        let Some(from) = self.dialogue.hear_as("source pile", str::parse)? else { return Ok(None) };
        let Some(index) = self.dialogue.hear_as("card index", str::parse)? else { return Ok(None) };
        let Some(to) = self.dialogue.hear_as("destination pile", str::parse)? else {
            return Ok(None);
        };
        Ok(Some(Request { from, index, to }))
    }
}
