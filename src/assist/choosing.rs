use cardroom_cards::Quoted;
use cardroom_protocol::Error;

use super::{Command, Voice};
use crate::play::{Kind, wording::joined};

/// Asks which of these games to play, until the answer is one or a quit.
pub fn ask_which_game(kinds: &[Kind], voice: &mut Voice) -> Result<Option<Kind>, Error> {
    let numbered = || (1_usize..).zip(kinds.iter().copied());
    let choices = numbered().map(|(number, kind)| format!("{number} for {}", kind.usual_name()));
    voice.say(format_args!("Which game? Type {}, or q to quit.", joined(choices, ", ")))?;
    loop {
        let answer = voice.hear("")?;
        if answer.parse() == Ok(Command::Quit) {
            return Ok(None);
        }
        let start = letters(&answer);
        let is_meant = |&(number, kind): &(usize, Kind)| {
            let mut names = kind.names().chain([kind.title]);
            let is_named = !start.is_empty() && names.any(|name| letters(name).starts_with(&start));
            is_named || answer.parse() == Ok(number)
        };
        if let Some((_, kind)) = numbered().find(is_meant) {
            return Ok(Some(kind));
        }
        let numbers = joined(1..=kinds.len(), ", ");
        voice.say(format_args!("{} is not a game. Type {numbers} or q.", Quoted(&answer)))?;
    }
}

/// A name however it is spaced and spelled.
pub(super) fn letters(name: &str) -> String {
    name.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}
