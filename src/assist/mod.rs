//! `--assist` and `--speak`: the text protocols made comfortable, with saves and undo.

mod coaching;
mod commands;
mod dealing;
mod game;
mod results;
#[cfg(test)]
mod tests;
mod voice;

use std::time::Instant;

use cardroom_cards::Status;
use cardroom_protocol::{Error, INVALID_MOVE, QUIT};
pub use commands::Command;
pub use game::{Heard, LineGame, now_showing, place_in, recite};
pub use voice::{Style, Voice};

use crate::{
    active::{ActiveGame, Services},
    background::Wait,
    play::{Autoplay, Kind, Refusal, Session, wording},
};

/// Up to this many moves, each is on disk before the next is read. A longer game is saved in the
/// background, or a script would have it written out whole for every move.
const SAVED_IN_STEP: usize = 400;

/// Asks which of these games to play, until the answer is one or a quit.
pub fn ask_which_game(kinds: &[Kind], voice: &mut Voice) -> Result<Option<Kind>, Error> {
    let numbered = || (1_usize..).zip(kinds.iter().copied());
    let choices = numbered().map(|(number, kind)| format!("{number} for {kind}"));
    voice
        .say(format_args!("Which game? Type {}, or q to quit.", wording::joined(choices, ", ")))?;
    loop {
        let word = voice.hear("")?;
        voice.skip_line()?;
        if word.parse() == Ok(Command::Quit) {
            return Ok(None);
        }
        let start = word.to_lowercase();
        let is_meant = |&(number, kind): &(usize, Kind)| {
            let mut names = kind.names().chain([kind.title]);
            word.parse() == Ok(number) || names.any(|name| name.to_lowercase().starts_with(&start))
        };
        if let Some((_, kind)) = numbered().find(is_meant) {
            return Ok(Some(kind));
        }
        let numbers = wording::joined(1..=kinds.len(), ", ");
        voice.refuse(&word, &format!("a game. Type {numbers} or q."))?;
    }
}

/// A game in a line mode.
pub struct Conversation<'a, G: LineGame> {
    game: ActiveGame<G>,
    autoplay: Autoplay,
    services: &'a Services,
    voice: Voice<'a>,
}

impl<'a, G: LineGame> Conversation<'a, G> {
    pub fn new(
        game: ActiveGame<G>,
        autoplay: Autoplay,
        services: &'a Services,
        voice: Voice<'a>,
    ) -> Self {
        Self { game, autoplay, services, voice }
    }

    const fn session(&self) -> &Session<G> {
        self.game.session()
    }

    /// Plays until the game is won or the player quits.
    pub fn run(mut self) -> Result<(), Error> {
        self.introduce()?;
        let mut clock = Instant::now();
        while !self.game.position().is_won() {
            let heard = self.hear();
            self.game.pass_time(std::mem::replace(&mut clock, Instant::now()).elapsed());
            match heard {
                Ok(Heard::Move(mv)) => self.play(mv)?,
                Ok(Heard::Command(Command::Quit)) => return self.voice.say(QUIT),
                Ok(Heard::Command(command)) => self.obey(command)?,
                // A lost game stays open for undo, but nothing more is owed to it.
                Err(Error::InputEnded) if self.game.position().status() == Status::OutOfMoves => {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn hear(&mut self) -> Result<Heard<G>, Error> {
        if self.session().history().length() <= SAVED_IN_STEP {
            self.services.finish();
        }
        self.services.store.take_notices().iter().try_for_each(|notice| self.voice.say(notice))?;
        self.game.position().hear(&mut self.voice)
    }

    fn introduce(&mut self) -> Result<(), Error> {
        let session = self.session();
        let mut title = format!("{}, {}", session.kind(), session.title());
        if session.is_begun() {
            title += &format!(", after {}", wording::count(session.move_count(), "move"));
        }
        self.voice.say(format_args!("{title}. Type help for the commands."))?;
        self.show_table()?;
        self.tell_record()?;
        self.tell_ending()
    }

    fn show_table(&mut self) -> Result<(), Error> {
        let position = self.game.position();
        let table = if self.voice.is_spoken() { position.spoken_state() } else { position.state() };
        self.voice.say(table)
    }

    fn tell_ending(&mut self) -> Result<(), Error> {
        self.game.position().last_line().map_or(Ok(()), |line| self.voice.say(line))
    }

    fn play(&mut self, mv: Result<G::Move, Refusal>) -> Result<(), Error> {
        let before = self.game.position().clone();
        match mv.and_then(|mv| Ok(self.game.play(&[mv], self.autoplay)?)) {
            Ok(()) => self.report_move(&before),
            Err(Refusal(reason)) => self.voice.say(format_args!("{INVALID_MOVE} {reason}")),
        }
    }

    /// The player knows what they typed, so on a screen only autoplay needs announcing.
    fn report_move(&mut self, before: &G) -> Result<(), Error> {
        // A person takes long enough over a game for its par to be proved meanwhile.
        if self.voice.is_live() {
            self.game.par(Wait::No);
        }
        let automatic = self.session().last_autoplayed();
        // A move may be typed as it is said, with the cards that then went home by themselves.
        if !automatic.is_empty() && self.voice.takes("then")? {
            let goes_on = |word: String| !word.eq_ignore_ascii_case("home");
            while self.voice.hear_on_line()?.is_some_and(goes_on) {}
        }
        let happened = if self.voice.is_spoken() {
            self.session().last_step()
        } else {
            (!automatic.is_empty()).then(|| format!("Autoplay: {} home", wording::list(automatic)))
        };
        self.report_change(before, happened)
    }

    /// Says what happened, and then what the table now shows.
    fn report_change(&mut self, before: &G, happened: Option<String>) -> Result<(), Error> {
        // A person reads the result best at the end, where a script expects the protocol's last lines.
        if !self.voice.is_live() {
            self.tell_reward()?;
        }
        let happened = happened.map(|it| wording::capitalized(&it) + ".");
        if self.voice.is_spoken() {
            let sentences = happened.into_iter().chain(self.game.position().news_since(before));
            self.voice.say(wording::joined(sentences, " "))?;
        } else {
            happened.iter().try_for_each(|sentence| self.voice.say(sentence))?;
            self.show_table()?;
        }
        self.tell_ending()?;
        if self.voice.is_live() { self.tell_reward() } else { Ok(()) }
    }
}
