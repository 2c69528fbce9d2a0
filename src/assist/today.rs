//! `today`: what is waiting, as a numbered list to choose from.

use cardroom_protocol::Error;

use super::{Conversation, Phrase, Then};
use crate::{
    background::Wait,
    progress::{Agenda, AgendaItem, Todo, Urgency, Which},
};

/// What may follow the word. The list is numbered from 1.
pub fn read_which(words: &mut Phrase) -> Option<Which> {
    if words.takes("next") {
        return Some(Which::Next);
    }
    words.number().map(|number| Which::Place(number.wrapping_sub(1)))
}

/// Or else a sentence on why there is none.
pub fn choose(which: Which, agenda: &Agenda) -> Result<Todo, &'static str> {
    agenda.get(which).map(|item| item.todo).ok_or(match which {
        Which::Next => "Nothing is waiting today.",
        Which::Place(_) => "Today has nothing with that number. Type today for the list.",
    })
}

pub fn list(agenda: &Agenda) -> String {
    let tell = |(number, AgendaItem { name, note, urgency, .. }): (usize, &AgendaItem)| {
        let tick = if *urgency == Urgency::Done { "done, " } else { "" };
        format!("{number}. {name}: {tick}{note}.\n")
    };
    let last = match agenda.next() {
        Some(_) => "Type today and a number, or today next.",
        None if agenda.items.is_empty() => "Play a game, and its dailies will be listed here.",
        None => "All is done for today.",
    };
    format!("{}.\n{}{last}", agenda.title(), String::from_iter((1..).zip(&agenda.items).map(tell)))
}

impl Conversation<'_> {
    fn read_agenda(&self) -> Agenda {
        let at = Some(self.game.position().options()).filter(|_| !self.game.is_practice());
        self.services.agenda(self.games, at)
    }

    pub(super) fn tell_today(&mut self) -> Result<(), Error> {
        let agenda = self.read_agenda();
        self.voice.say(list(&agenda))?;
        self.agenda_told = Some(agenda);
        Ok(())
    }

    pub(super) fn go_to_todo(&mut self, which: Which) -> Result<Then, Error> {
        // A number means what it did in the list that the player heard.
        let told = self.agenda_told.take().filter(|_| which != Which::Next);
        let told = told.filter(|agenda| agenda.date == (self.services.today)().date);
        match choose(which, &told.unwrap_or_else(|| self.read_agenda())) {
            Ok(todo) => {
                self.follows_today = true;
                let (request, table) = todo.request();
                self.go_to_on(table, request)
            }
            Err(why) => self.voice.say(why).map(|()| Then::DropTheLine),
        }
    }

    /// For something of today's that has just been finished.
    pub(super) fn offer_of_next(&mut self) -> Option<String> {
        let Some(next) = self.game.next_today(self.games, Wait::UntilDone) else {
            return self.game.is_ticked_off().then(|| "All is done for today.".to_owned());
        };
        let again = format!("Start cardroom {} again, and type", self.voice.flag());
        let how = if self.is_over() { &again } else { "Type" };
        Some(format!("Next today: {}. {how} today next.", next.name))
    }
}
