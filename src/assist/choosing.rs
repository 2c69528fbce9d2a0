use cardroom_cards::Quoted;
use cardroom_protocol::Error;

use super::{Command, Phrase, Voice, today};
use crate::{
    play::{Kind, wording::joined},
    progress::{Agenda, Todo},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    Game(Kind),
    Today(Todo),
}

/// Asks which of these games to play, until the answer is one, something of today's, or a quit.
pub fn ask_which_game(
    kinds: &[Kind],
    read_agenda: impl Fn() -> Agenda,
    voice: &mut Voice,
) -> Result<Option<Chosen>, Error> {
    let numbered = || (1_usize..).zip(kinds.iter().copied());
    let choices = numbered().map(|(number, kind)| format!("{number} for {}", kind.usual_name()));
    let choices = joined(choices, ", ");
    voice.say(format_args!(
        "Which game? Type {choices}, today for what is waiting, or q to quit."
    ))?;
    loop {
        let answer = voice.hear("")?;
        if answer.parse() == Ok(Command::Quit) {
            return Ok(None);
        }
        let words = &mut Phrase(&answer);
        if words.takes("today") {
            let agenda = read_agenda();
            match today::read_which(words).map(|which| today::choose(which, &agenda)) {
                Some(Ok(todo)) => return Ok(Some(Chosen::Today(todo))),
                Some(Err(why)) => voice.say(why)?,
                None => voice.say(today::list(&agenda))?,
            }
            continue;
        }
        let start = letters(&answer);
        let is_meant = |&(number, kind): &(usize, Kind)| {
            let mut names = kind.names().chain([kind.title]);
            let is_named = !start.is_empty() && names.any(|name| letters(name).starts_with(&start));
            is_named || answer.parse() == Ok(number)
        };
        if let Some((_, kind)) = numbered().find(is_meant) {
            return Ok(Some(Chosen::Game(kind)));
        }
        let numbers = joined(1..=kinds.len(), ", ");
        voice.say(format_args!("{} is not a game. Type {numbers} or q.", Quoted(&answer)))?;
    }
}

/// A name however it is spaced and spelled.
pub(super) fn letters(name: &str) -> String {
    name.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}
