//! Where each game's figures are counted from.

use std::{io, path::PathBuf};

use jiff::Timestamp;

use super::{Store, disk};
use crate::{
    files::FreshStarts,
    play::{FreshStart, Kind},
};

impl Store {
    fn path_of_fresh_starts(&self, kind: Kind) -> PathBuf {
        self.path(kind, "fresh-starts.txt")
    }

    /// Oldest first.
    pub fn fresh_starts(&self, kind: Kind) -> Vec<FreshStart> {
        self.flush();
        let note = |too_new| self.note(&format!("Every game is counted: {too_new}."));
        let starts = disk::read_or_default(&self.path_of_fresh_starts(kind), FreshStarts::read);
        starts.map_err(note).unwrap_or_default().0
    }

    pub fn add_fresh_start(&self, kind: Kind, start: FreshStart) {
        self.change_fresh_starts(kind, |starts| starts.push(start));
    }

    /// Another window may have made a later one, so it is found by its time.
    pub fn remove_fresh_start(&self, kind: Kind, when: Timestamp) {
        self.change_fresh_starts(kind, move |starts| {
            let is_meant = |it: &FreshStart| it.when.as_second() == when.as_second();
            if let Some(place) = starts.iter().rposition(is_meant) {
                starts.remove(place);
            }
        });
    }

    fn change_fresh_starts(
        &self,
        kind: Kind,
        change: impl FnOnce(&mut Vec<FreshStart>) + Send + 'static,
    ) {
        let path = self.path_of_fresh_starts(kind);
        self.writer.write(move || {
            let _turn = disk::take_turn(&path)?;
            let mut starts =
                disk::read_or_default(&path, FreshStarts::read).map_err(io::Error::other)?;
            let understood = starts.to_string();
            change(&mut starts.0);
            disk::update(&path, |old| old.content() == understood, &starts.to_string())
        });
    }
}
