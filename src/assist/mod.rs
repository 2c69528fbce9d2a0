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
mod results;
#[cfg(test)]
mod row_tests;
mod rows;
mod stopwatch;
mod telling;
#[cfg(test)]
mod tests;
mod today;
#[cfg(test)]
mod today_tests;
#[cfg(test)]
mod twin_tests;
mod voice;

use std::time::Instant;

use cardroom_protocol::{Error, INVALID_MOVE};
use cardroom_table::{Move, Status};
pub use choosing::{Chosen, ask_which_game};
use line::Line;
use news::{Change, news};
use order::{Command, Order};
use phrase::{Phrase, Unclear};
pub use stopwatch::Stopwatch;
pub use voice::{Style, Voice};

use crate::{
    active::{ActiveGame, Services},
    background::Wait,
    play::{Autoplay, Games, Position, Refusal, Session, wording},
    progress::Agenda,
};

/// Up to this many moves, the game is on disk before the next line is read. A longer one is saved
/// in the background, or a script would have it written out whole for every move.
const SAVED_IN_STEP: usize = 400;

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
            game,
            games,
            autoplay,
            services,
            voice,
            unfinished: String::new(),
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

    fn hear(&mut self) -> Result<String, Error> {
        if self.session().history().length() <= SAVED_IN_STEP {
            self.services.finish();
        }
        for notice in self.services.store.take_notices() {
            self.voice.say(notice)?;
        }
        let rest = if self.session().kind().has_boards() { "To" } else { "Which card" };
        self.voice.hear(if self.unfinished.is_empty() { "" } else { rest })
    }

    /// Does all that a line says, or none of it.
    fn take_line(&mut self, typed: &str) -> Result<Then, Error> {
        // A command drops the move that was begun.
        if Command::starting(Phrase(typed)).is_some() {
            self.unfinished.clear();
        }
        let words = format!("{} {typed}", self.unfinished);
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
            let then = match line.next_order(self.game.position()) {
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

    /// A sentence that names the game and says how far it has got.
    fn heading(&self, title: &str) -> String {
        let session = self.session();
        let moves = wording::count(session.move_count(), "move");
        let has_moves = session.move_count() > 0;
        let progress = if has_moves { format!(", after {moves}") } else { String::new() };
        format!("{}, {title}{progress}.", session.kind())
    }

    fn introduce(&mut self) -> Result<(), Error> {
        self.knows_dead_end = false;
        if let Some(lesson) = self.game.lesson() {
            return self.introduce_lesson(lesson);
        } else if self.game.puzzle().is_some() {
            return self.introduce_puzzle();
        }
        let title = self.heading(&self.session().title());
        self.voice.say(format_args!("{title} Type help for the commands."))?;
        if self.game.is_loaded_result() {
            return self.tell_loaded_result();
        }
        self.show_table()?;
        self.tell_record()?;
        self.tell_ending()
    }

    fn show_table(&mut self) -> Result<(), Error> {
        let position = self.game.position();
        let table = if self.voice.is_spoken() {
            telling::spoken_state(position)
        } else {
            telling::state(position)
        };
        self.voice.say(table)?;
        self.tell_tallies()
    }

    fn tell_tallies(&mut self) -> Result<(), Error> {
        match &self.session().history().tallies()[..] {
            [] => Ok(()),
            tallies => self.voice.say(wording::capitalized(&wording::joined(tallies, ", ")) + "."),
        }
    }

    /// In a puzzle or a lesson, the cards under the tops are half of it.
    fn show_every_card(&mut self) -> Result<(), Error> {
        if self.voice.is_spoken() {
            self.voice.say(telling::every_card(self.game.position(), true))
        } else {
            self.show_table()
        }
    }

    fn tell_ending(&mut self) -> Result<(), Error> {
        self.teach()?;
        if self.game.puzzle().is_some() {
            return self.tell_solution();
        }
        self.tell_dead_end()?;
        telling::last_line(self.game.position()).map_or(Ok(()), |line| self.voice.say(line))
    }

    /// It is said once, on the way in.
    fn tell_dead_end(&mut self) -> Result<(), Error> {
        let dead_end = self.game.dead_end();
        let was_known = std::mem::replace(&mut self.knows_dead_end, dead_end.is_some());
        let Some(why) = dead_end.filter(|_| !was_known) else { return Ok(()) };
        let ways_out = "Type undo, rewind, review, restart or new.";
        self.voice.say(format_args!("This game is lost: {}. {ways_out}", why.text))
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

    /// The player knows what they typed, so on a screen only autoplay needs announcing.
    fn report_move(&mut self, before: &Position) -> Result<(), Error> {
        // A person takes long enough over a game for its par to be proved meanwhile.
        if self.voice.is_live() && !self.game.is_practice() {
            self.game.par(Wait::No);
        }
        let automatic = self.session().last_autoplayed();
        let is_played_out = self.game.is_solved() && self.game.position().is_won();
        let happened = if is_played_out && !automatic.is_empty() {
            self.session().last_move().map(|mv| mv + ", and the rest plays itself out")
        } else if self.voice.is_spoken() {
            self.session().last_step()
        } else {
            (!automatic.is_empty()).then(|| format!("Autoplay: {} home", wording::list(automatic)))
        };
        self.report_change(before, Change::Move, happened)
    }

    /// Says what happened, and then what the table now shows.
    fn report_change(
        &mut self,
        before: &Position,
        change: Change,
        happened: Option<String>,
    ) -> Result<(), Error> {
        // A person reads the result best at the end, where a script expects the protocol's last lines.
        if !self.voice.is_live() {
            self.tell_reward()?;
        }
        let happened = happened.map(|it| wording::capitalized(&it) + ".");
        if self.voice.is_spoken() {
            let news = news(before.view(), self.game.position(), change);
            let sentences = happened.into_iter().chain(news);
            self.voice.say(wording::joined(sentences, " "))?;
            self.tell_tallies()?;
        } else {
            if let Some(sentence) = happened {
                self.voice.say(sentence)?;
            }
            self.show_table()?;
        }
        self.tell_ending()?;
        if self.voice.is_live() { self.tell_reward() } else { Ok(()) }
    }
}
