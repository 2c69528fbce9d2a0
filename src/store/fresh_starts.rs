//! Where each game's figures are counted from.

use jiff::Timestamp;

use super::{Effect, SmallFile, Store};
use crate::{
    files::FreshStarts,
    play::{FreshStart, Kind},
};

impl Store {
    fn file_of_fresh_starts(&self, kind: Kind) -> SmallFile<FreshStarts> {
        SmallFile::new(self.path(kind, "fresh-starts.txt"), FreshStarts::read, &self.writer)
    }

    /// Oldest first.
    pub fn fresh_starts(&self, kind: Kind) -> Vec<FreshStart> {
        self.flush();
        let note = |error| self.note(&format!("Every game is counted: {error}."));
        self.file_of_fresh_starts(kind).read().map_err(note).unwrap_or_default().0
    }

    pub fn add_fresh_start(&self, kind: Kind, start: FreshStart) {
        let file = self.file_of_fresh_starts(kind);
        file.change(Effect::Amends, move |FreshStarts(starts)| starts.push(start.clone()));
    }

    /// Another window may have made a later one, so it is found by its time.
    pub fn remove_fresh_start(&self, kind: Kind, when: Timestamp) {
        self.file_of_fresh_starts(kind).change(Effect::Amends, move |FreshStarts(starts)| {
            let is_meant = |it: &FreshStart| it.when.as_second() == when.as_second();
            if let Some(place) = starts.iter().rposition(is_meant) {
                starts.remove(place);
            }
        });
    }
}
