//! `hint`, `verdict`, `rewind` and `review`. Nothing else can happen meanwhile, so they just wait.

use std::io::{BufRead, Write};

use cardroom_protocol::Error;
use cardroom_solver::Cancel;

use super::{Conversation, LineGame};
use crate::coach::Course;

impl<G: LineGame, R: BufRead, W: Write> Conversation<'_, G, R, W> {
    pub(super) fn hint(&mut self) -> Result<(), Error> {
        if let Some(search) = self.game.ask_for_hint(self.autoplay) {
            match search(&Cancel::default()) {
                Ok(line) => self.game.follow_hints(line),
                Err(why) => return self.voice.say(format_args!("No hint: {why}.")),
            }
        }
        let position = self.game.position();
        let hint = self.game.hint().expect("a line starts where it was asked for");
        // A listener cannot glance at the table to see which cards the piles stand for.
        let cards =
            if self.voice.is_spoken() { position.describe(hint.mv) + ": " } else { String::new() };
        self.voice.say(format_args!("Hint: {} ({cards}{})", position.typed(hint.mv), hint.reason))
    }

    pub(super) fn verdict(&mut self) -> Result<(), Error> {
        let standing = self.game.ask_for_verdict()(&Cancel::default());
        let basis = if G::PEEKS { ", looking at the deck" } else { "" };
        self.voice.say(format_args!("Verdict{basis}: {}.", standing.words()))
    }

    pub(super) fn review(&mut self) -> Result<(), Error> {
        let findings = self.game.ask_for_review()(&Cancel::default());
        self.voice.say(findings.sentences(self.game.history()).join("\n"))?;
        match (&findings.course, &findings.notes[..]) {
            (Course::Proof { .. }, [_]) => self
                .voice
                .say("Type rewind to go back there. From there, hint follows a line that wins."),
            _ => Ok(()),
        }
    }

    pub(super) fn rewind(&mut self) -> Result<(), Error> {
        let post_mortem = self.game.ask_for_rewind()(&Cancel::default());
        self.voice.say(&post_mortem.story)?;
        if !self.game.rewind(&post_mortem) {
            return Ok(());
        }
        self.voice.say("Rewound to just before.")?;
        self.show_table()
    }
}
