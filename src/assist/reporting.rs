//! What is said unasked: at the start of a game, and after each change to the table.

use cardroom_protocol::Error;

use super::{
    Change, Conversation,
    news::{new_pass, news},
    telling,
};
use crate::{
    background::Wait,
    play::{Position, wording},
};

impl Conversation<'_> {
    /// A sentence that names the game and says how far it has got.
    pub(super) fn heading(&self, title: &str) -> String {
        let session = self.session();
        let moves = wording::count(session.move_count(), "move");
        let has_moves = session.move_count() > 0;
        let progress = if has_moves { format!(", after {moves}") } else { String::new() };
        format!("{}, {title}{progress}.", session.kind())
    }

    pub(super) fn introduce(&mut self) -> Result<(), Error> {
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

    pub(super) fn show_table(&mut self) -> Result<(), Error> {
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
    pub(super) fn show_every_card(&mut self) -> Result<(), Error> {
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

    /// The player knows what they typed, so on a screen only autoplay needs announcing.
    pub(super) fn report_move(&mut self, before: &Position) -> Result<(), Error> {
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
    pub(super) fn report_change(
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
            // The state of a game in rows has the pass already.
            let pass = new_pass(before.view(), self.game.position());
            let pass = pass.filter(|_| before.view().shape().is_none());
            for sentence in happened.into_iter().chain(pass) {
                self.voice.say(sentence)?;
            }
            self.show_table()?;
        }
        self.tell_ending()?;
        if self.voice.is_live() { self.tell_reward() } else { Ok(()) }
    }
}
