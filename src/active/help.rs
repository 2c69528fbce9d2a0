//! The coach's help stays with the deal, in every later game and every window. A peek stays with
//! the copy of the game that took it.

use super::ActiveGame;
use crate::play::{Grade, Help, HelpUsed};

impl ActiveGame {
    /// A game that is already won is not marked.
    pub(super) fn take_help(&mut self, help: Help) {
        if !self.position().is_won() && !self.is_loaded_result() && !self.session.help().has(help) {
            self.session.take_help(help);
            self.grade_try(Grade::Helped);
            self.save_change();
        }
    }

    /// For a way to win that a review plays. A win stands, but the next game on its deal is helped.
    pub fn take_demo(&mut self) {
        self.take_help(Help::Demo);
        if !self.is_practice() {
            self.services.store.add_help(self.deal, Help::Demo.into());
        }
    }

    /// Takes on help that was given elsewhere, unless it may have come after the win.
    pub(super) fn learn_help(&mut self, help: HelpUsed) {
        if !self.session.has_been_won() && !self.is_practice() {
            self.accept_help(help);
        }
    }

    /// Takes on help that the game is known to have had.
    pub(super) fn accept_help(&mut self, help: HelpUsed) {
        if self.session.help().and(help) != self.session.help() {
            self.session.add_help(help);
            self.save_quietly();
        }
    }

    /// Whether an undo would be the first peek of a game that counts.
    pub fn would_undo_peek(&self) -> bool {
        self.session.would_undo_peek() && !self.is_practice()
    }

    /// What to tell a player whose deal is helped before its first move.
    pub fn kept_help(&self) -> Option<String> {
        let help = self.session.help().lasting();
        (!help.is_none() && !self.session.is_begun() && !self.is_practice())
            .then(|| format!("This deal counts as played {}.", help.phrase()))
    }

    /// Tells other games of this one's help, and other copies of the cards that it has turned up.
    pub(super) fn share_help(&mut self) {
        if self.puzzle().is_none() && !self.is_loaded_result() {
            self.services.store.add_help(self.deal, self.session.help());
        }
        let Some(save) = self.activity.save() else { return };
        let turned_up = self.session.history().turned_up_by(self.session.move_count());
        if turned_up.is_any() {
            save.file.turn_up(turned_up);
        }
        if save.file.has_peeked() {
            self.session.take_help(Help::Peek);
        }
    }
}
