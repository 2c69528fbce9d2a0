//! Help belongs to a game's id, and so to every copy of it, in whatever window.

use super::{ActiveGame, Playable};
use crate::play::{Grade, Help, HelpUsed, SharedHelp};

impl<G: Playable> ActiveGame<G> {
    /// A game that is already won is not marked.
    pub(super) fn take_help(&mut self, help: Help) {
        if !self.position().is_won() && !self.session.help().has(help) {
            self.session.take_help(help);
            self.grade_try(Grade::Helped);
            self.save_change();
        }
    }

    /// Takes on what the other copies have had so far. This waits for the disk.
    pub(super) fn learn_shared_help(&mut self) {
        self.shared_help = self.services.store.help(self.session.kind(), self.session.id());
        // For all that is known, that help came after the win.
        if !self.position().is_won() {
            self.session.add_help(self.shared_help.all);
        }
    }

    /// Takes on the help that a win was logged with.
    pub(super) fn accept_help(&mut self, help: HelpUsed) {
        if self.session.help().and(help) != self.session.help() {
            self.session.add_help(help);
            self.save_quietly();
        }
    }

    /// What was taken before the first move.
    pub(super) fn opening_help(&self) -> HelpUsed {
        if self.session.is_begun() { self.shared_help.opening } else { self.session.help() }
    }

    /// What to tell a player who has restarted, if that has not cleared the help.
    pub fn kept_help(&self) -> Option<String> {
        let help = self.session.help();
        (!help.is_none() && !self.is_practice())
            .then(|| format!("This game still counts as played {}.", help.phrase()))
    }

    /// Tells the other copies of any help that they may not know of.
    pub(super) fn share_help(&mut self) {
        let own = SharedHelp { all: self.session.help(), opening: self.opening_help() };
        if self.shared_help.and(own) != self.shared_help {
            self.shared_help = self.shared_help.and(own);
            self.services.store.add_help(self.session.kind(), self.session.id(), own);
        }
    }
}
