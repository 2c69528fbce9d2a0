//! The help that outlasts a save: what the coach gave with a deal, and the cards that a game has shown.

use std::sync::{Arc, Mutex};

use cardroom_table::CardSet;

use super::{Effect, SmallFile, Store, disk};
use crate::{
    background::lock,
    files::{DealHelp, DealId, SeenCards, read_help_of_copies},
    play::{GameId, HelpUsed, Kind, Session},
};

/// What one window has given, which it knows even while the disk takes nothing.
#[derive(Clone, Default)]
pub(super) struct HelpGiven(Arc<Mutex<Vec<(DealId, HelpUsed)>>>);

impl Store {
    fn file_of_help(&self, deal: DealId) -> SmallFile<DealHelp> {
        let path = self.path(deal.kind, "coached").join(format!("{deal}.txt"));
        SmallFile::new(path, DealHelp::read, &self.writer).among_many()
    }

    pub(super) fn file_of_seen_cards(&self, kind: Kind, id: GameId) -> SmallFile<SeenCards> {
        let path = self.path(kind, "seen").join(format!("{id}.txt"));
        SmallFile::new(path, SeenCards::read, &self.writer).among_many()
    }

    /// Keeps the part of some help that stays with its deal.
    pub fn add_help(&self, deal: DealId, help: HelpUsed) {
        let known = self.help_given_here(deal);
        let help = known.and(help.lasting());
        if help != known {
            lock(&self.help_given.0).push((deal, help));
            let add = move |DealHelp(all): &mut _| *all = all.and(help);
            self.file_of_help(deal).change(Effect::Amends, add);
        }
    }

    /// The help that this window has given with a deal. This does not touch the disk.
    pub fn help_given_here(&self, deal: DealId) -> HelpUsed {
        let all = lock(&self.help_given.0);
        all.iter().rfind(|&&(it, _)| it == deal).map(|&(_, help)| help).unwrap_or_default()
    }

    /// The help that a game has from its deal, whichever window gave it.
    pub fn help(&self, deal: DealId, id: GameId) -> HelpUsed {
        self.flush();
        self.help_on_disk(deal, id)
    }

    pub(super) fn help_on_disk(&self, deal: DealId, id: GameId) -> HelpUsed {
        let DealHelp(of_the_deal) = self.file_of_help(deal).read().unwrap_or_default();
        let of_copies = disk::read(&self.path(deal.kind, "help").join(format!("{id}.txt")));
        of_the_deal.and(of_copies.map(|text| read_help_of_copies(&text)).unwrap_or_default())
    }

    /// Whether another copy of a game has turned up a card that this one never has.
    pub fn is_behind_a_copy(&self, game: &Session) -> bool {
        let history = game.history();
        let unseen = history.position_at(history.length()).hidden();
        unseen.is_any() && self.seen_in_any_copy(game).overlaps(unseen)
    }

    /// The saves are read too, as those of release 1.2.0 and before are all there is to go by.
    fn seen_in_any_copy(&self, game: &Session) -> CardSet {
        self.flush();
        let noted = self.file_of_seen_cards(game.kind(), game.id()).read().unwrap_or_default();
        self.copies(game).fold(noted.0, |seen, save| seen.and(save.seen_cards()))
    }
}
