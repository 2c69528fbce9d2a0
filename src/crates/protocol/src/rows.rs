//! The protocol of games whose cards lie in rows. Each word is a move, as it is written.

use std::io::{BufRead, Write};

use cardroom_table::{Game, IllegalMove};

use crate::{Dialogue, Ending, Error};

/// Plays a game that has started to its end.
pub fn play(
    dialogue: &mut Dialogue<impl BufRead, impl Write>,
    game: &mut (impl Game + ?Sized),
) -> Result<Ending, Error> {
    dialogue.say(game.view())?;
    loop {
        if let Some(ending) = dialogue.end_if_over(game)? {
            return Ok(ending);
        }
        let Some(word) = dialogue.hear()? else { return Ok(Ending::Quit) };
        match game.read_move(&word).and_then(|mv| game.play(mv)) {
            Ok(()) => dialogue.say(game.view())?,
            Err(fault @ IllegalMove::NotAMove { .. }) => {
                dialogue.say(format_args!("{fault}. Enter a move again."))?
            }
            Err(reason) => dialogue.refuse_move(reason)?,
        }
    }
}
