//! `hint`, `verdict`, `rewind` and `review`. Nothing else can happen meanwhile, so they just wait.

use cardroom_protocol::Error;

use super::{Conversation, looking::hidden_cards, telling};
use crate::{background::Wait, coach::Course, play::Refusal};

impl Conversation<'_> {
    pub(super) fn hint(&mut self) -> Result<(), Error> {
        if let Err(Refusal(why)) = self.game.check_is_open() {
            return self.voice.say(format_args!("No hint: {}", why.to_lowercase()));
        }
        let hint = match self.game.hint(self.autoplay, Wait::UntilDone) {
            Some(Ok(hint)) => hint,
            Some(Err(why)) => return self.voice.say(format_args!("No hint: {why}.")),
            None => return Ok(()),
        };
        let position = self.game.position();
        // A listener cannot glance at the table to see which cards the piles stand for.
        let cards =
            if self.voice.is_spoken() { position.describe(hint.mv) + ": " } else { String::new() };
        let typed = telling::typed(position, hint.mv);
        self.voice.say(format_args!("Hint: {typed} ({cards}{})", hint.reason.text))
    }

    pub(super) fn verdict(&mut self) -> Result<(), Error> {
        let verdict = self.game.verdict(Wait::UntilDone);
        let basis = if self.session().history().hides_cards() {
            format!(", looking at {}", hidden_cards(self.session().history().start()))
        } else {
            String::new()
        };
        self.voice.say(format_args!("Verdict{basis}: {verdict}."))
    }

    pub(super) fn review(&mut self) -> Result<(), Error> {
        let made = self.session().move_count();
        self.game.prepare_for_review();
        let Some(findings) = self.game.review(Wait::UntilDone) else { return Ok(()) };
        self.voice.say(findings.sentences(self.session().history()).join("\n"))?;
        if self.game.is_loaded_result() {
            self.game.go_back_to(made);
            return Ok(());
        }
        let sets_a_puzzle =
            findings.losing_move().is_some() && !self.session().kind().hides_cards();
        match (&findings.course, &findings.notes[..]) {
            _ if sets_a_puzzle => self.voice.say(
                "Type mistake to look for a move that still wins, or rewind to go back and be told one.",
            ),
            (Course::Proof { turn, .. }, [_]) if turn.last_winnable.is_some() => self
                .voice
                .say("Type rewind to go back there. From there, hint follows a line that wins."),
            _ => Ok(()),
        }
    }

    pub(super) fn rewind(&mut self) -> Result<(), Error> {
        let Some(rewind) = self.game.rewind(Wait::UntilDone) else { return Ok(()) };
        self.voice.say(&rewind.story.text)?;
        if rewind.post_mortem.way_back.is_none() {
            return Ok(());
        }
        self.voice.say("Rewound to just before.")?;
        self.knows_dead_end = false;
        self.show_table()
    }
}
