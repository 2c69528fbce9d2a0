//! `--assist` and `--speak`: the text protocols made comfortable, with saves and undo.

mod choosing;
mod coaching;
mod commands;
mod hearing;
#[cfg(test)]
mod hearing_tests;
#[cfg(test)]
mod leaving_tests;
#[cfg(test)]
mod lesson_tests;
mod lessons;
mod line;
mod looking;
mod news;
mod order;
mod phrase;
#[cfg(test)]
mod puzzle_tests;
mod puzzles;
#[cfg(test)]
mod reading_tests;
mod reporting;
mod results;
#[cfg(test)]
mod row_tests;
mod rows;
mod stopwatch;
mod telling;
#[cfg(test)]
mod test_helpers;
#[cfg(test)]
mod tests;
mod today;
#[cfg(test)]
mod today_tests;
#[cfg(test)]
mod twin_tests;
mod twins;
mod voice;

use std::time::Instant;

use cardroom_protocol::{Error, INVALID_MOVE};
use cardroom_table::{Move, Status};
pub use choosing::{Chosen, ask_which_game};
use line::Line;
use news::Change;
use order::{Command, Order};
use phrase::{Phrase, Unclear};
pub use stopwatch::Stopwatch;
use twins::Question;
pub use voice::{Style, Voice};

use crate::{
    active::{ActiveGame, Services},
    play::{Autoplay, Games, Kind, Refusal, Session},
    progress::Agenda,
};

/// Up to this many moves, the game is on disk before the next line is read. A longer one is saved
/// in the background, or a script would have it written out whole for every move.
const SAVED_IN_STEP: usize = 400;

const WITHOUT_AUTOPLAY: &str = "To type in a solver's moves, start with --no-autoplay.";

/// What comes after an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Then {
    GoOn,
    /// The rest of the line was meant for a game that has not come.
    DropTheLine,
    Quit,
}

/// A game in a line mode.
pub struct Conversation<'a> {
    game: ActiveGame,
    games: Games,
    autoplay: Autoplay,
    services: &'a Services,
    voice: Voice<'a>,
    /// The start of a move that the last line did not finish.
    unfinished: String,
    /// What was asked about the last move, which the next line may answer.
    question: Option<Question>,
    /// The game that `resume` goes back to, from a puzzle that may be another game's.
    own_kind: Kind,
    /// Whether the player has been told that the game is lost, though moves remain.
    knows_dead_end: bool,
    /// Today's list as it was last told, until something is chosen from it.
    agenda_told: Option<Agenda>,
    /// Whether the player is going through that list, so that a win is not the end.
    follows_today: bool,
}

impl<'a> Conversation<'a> {
    pub fn new(
        game: ActiveGame,
        games: Games,
        autoplay: Autoplay,
        services: &'a Services,
        voice: Voice<'a>,
    ) -> Self {
        Self {
            own_kind: game.session().kind(),
            game,
            games,
            autoplay,
            services,
            voice,
            unfinished: String::new(),
            question: None,
            knows_dead_end: false,
            agenda_told: None,
            follows_today: false,
        }
    }

    /// For a game that may have been chosen from today's list.
    pub fn following_today(self, follows_today: bool) -> Self {
        Self { follows_today, ..self }
    }

    const fn session(&self) -> &Session {
        self.game.session()
    }

    /// Plays until the game is won or the player quits.
    pub fn run(mut self, stopwatch: &Stopwatch) -> Result<(), Error> {
        self.introduce()?;
        self.offer_lessons()?;
        let mut clock = Instant::now();
        while !self.is_over() {
            stopwatch.start(self.game.running_clock(), clock);
            let heard = self.hear();
            self.game.pass_time(std::mem::replace(&mut clock, Instant::now()).elapsed());
            let is_decided = self.game.position().status() != Status::Playing
                || self.game.check_is_open().is_err();
            match heard {
                Ok(line) => {
                    stopwatch.stop();
                    if self.take_line(&line)? == Then::Quit {
                        break;
                    }
                }
                // A game that is over or a solved puzzle may stay open, but nothing more is owed to it.
                Err(Error::InputEnded) if is_decided => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// A script's last line is the solution of its puzzle. A person may want another.
    fn is_over(&self) -> bool {
        match self.game.puzzle() {
            _ if self.follows_today => false,
            Some(it) => it.is_solved() && it.numbered().is_some() && !self.voice.is_live(),
            None => self.game.position().is_won() && !self.game.is_practice(),
        }
    }

    fn hear(&mut self) -> Result<String, Error> {
        if self.session().history().length() <= SAVED_IN_STEP {
            self.services.finish();
        }
        for notice in self.services.store.take_notices() {
            self.voice.say(notice)?;
        }
        self.voice.hear(match self.question {
            Some(_) => "Which pile",
            None if self.unfinished.is_empty() => "",
            None if self.session().kind().has_boards() => "To",
            None => "Which card",
        })
    }

    /// Does all that a line says, or none of it.
    fn take_line(&mut self, typed: &str) -> Result<Then, Error> {
        // A command drops the move that was begun.
        if Command::starting(Phrase(typed)).is_some() {
            self.unfinished.clear();
        }
        let question = self.question.take();
        let answered = question.and_then(|it| it.answered(Phrase(typed), self.game.position()));
        let words = answered.unwrap_or_else(|| format!("{} {typed}", self.unfinished));
        let words = Phrase(words.trim_start());
        match Line::understand(words, self.game.position(), self.services.today) {
            Ok(line) => self.follow(line),
            Err(why) => {
                let outcome = match typed.contains(' ') {
                    _ if !self.unfinished.is_empty() => " Enter the rest of the move again.",
                    true => " Nothing on that line was done.",
                    false => "",
                };
                self.voice.end_answer();
                self.voice.say(why + outcome).map(|()| Then::GoOn)
            }
        }
    }

    fn follow(&mut self, mut line: Line) -> Result<Then, Error> {
        self.unfinished.clear();
        while !self.is_over() {
            self.voice.end_answer();
            let may_be_home_already = line.goes_on_home(self.game.position())
                && !self.session().last_autoplayed().is_empty();
            let then = match line.next_order(self.game.position()) {
                Ok(Some(Order::Move(Err(Refusal(why))))) if may_be_home_already => {
                    self.obey(Order::Move(Err(Refusal(format!("{why} {WITHOUT_AUTOPLAY}")))))?
                }
                Ok(Some(order)) => self.obey(order)?,
                Ok(None) => {
                    self.unfinished = line.unfinished().to_owned();
                    break;
                }
                // The line has led to a table that lacks a pile that it names.
                Err(why) => self.voice.say(why).map(|()| Then::DropTheLine)?,
            };
            if then != Then::GoOn {
                return Ok(then);
            }
        }
        Ok(Then::GoOn)
    }

    fn ask(&mut self, question: Question) -> Result<(), Error> {
        if let Err(refusal) = self.game.check_is_open() {
            return self.play(Err(refusal));
        }
        self.voice.say(question.in_words(self.game.position()))?;
        self.question = Some(question);
        Ok(())
    }

    fn play(&mut self, mv: Result<Move, Refusal>) -> Result<(), Error> {
        let before = self.game.position().clone();
        let mv = self.game.check_is_open().and(mv);
        let mv = mv.and_then(|mv| self.game.keep_to_lesson(mv).map(|()| mv));
        match mv.and_then(|mv| self.game.play(&[mv], self.autoplay)) {
            Ok(()) if self.stands()? => self.report_move(&before),
            Ok(()) => Ok(()),
            Err(Refusal(reason)) => self.voice.say(format_args!("{INVALID_MOVE} {reason}")),
        }
    }
}
