//! `hint`, `verdict` and `rewind`. Nothing else can happen meanwhile, so they just wait for the solver.

use std::io::{BufRead, Write};

use cardroom_protocol::Error;
use cardroom_solver::Cancel;

use super::{Conversation, LineGame};
use crate::{
    coach::{PostMortem, Standing},
    play::Help,
};

impl<G: LineGame, R: BufRead, W: Write> Conversation<'_, G, R, W> {
    pub(super) fn hint(&mut self) -> Result<(), Error> {
        self.game.take_help(Help::Hint);
        let position = self.game.position();
        if self.line.at(position).is_none() {
            match position.hints(self.autoplay, &Cancel::default()) {
                Ok(line) => self.line = line,
                Err(why) => return self.voice.say(format_args!("No hint: {why}.")),
            }
        }
        let hint = self.line.at(position).expect("a line starts where it was asked for");
        // A listener cannot glance at the table to see which cards the piles stand for.
        let cards =
            if self.voice.is_spoken() { position.describe(hint.mv) + ": " } else { String::new() };
        self.voice.say(format_args!("Hint: {} ({cards}{})", position.typed(hint.mv), hint.reason))
    }

    pub(super) fn verdict(&mut self) -> Result<(), Error> {
        self.game.take_help(Help::Verdict);
        let standing =
            Standing::of(self.game.history().start(), self.game.position(), &Cancel::default());
        let basis = if G::PEEKS { ", looking at the deck" } else { "" };
        self.voice.say(format_args!("Verdict{basis}: {}.", standing.words()))
    }

    pub(super) fn rewind(&mut self) -> Result<(), Error> {
        self.game.take_help(Help::Rewind);
        let post_mortem = PostMortem::of(self.game.history(), &Cancel::default());
        self.voice.say(&post_mortem.story)?;
        let Some(made) = post_mortem.way_back(self.game.move_count()) else { return Ok(()) };
        self.game.change(|game| game.go_back_to(made));
        self.voice.say("Rewound to just before.")?;
        self.show_table()
    }
}
