//! Everything that is kept on disk. No failure here stops a game: it becomes a notice.
//!
//! What writes returns at once, and is done by another thread. What reads waits for that thread
//! and for the disk, so full screen does it in the background. A write that fails is tried again
//! with each later one, and before each read.

mod config;
mod disk;
mod folders;
mod fresh_starts;
mod help;
mod log;
mod puzzles;
mod ready;
mod results;
mod save_file;
mod save_folder;
mod small_file;
mod writer;

use std::path::PathBuf;

use cardroom_cards::DealNumber;
use config::ConfigFile;
pub use folders::Folders;
use help::HelpGiven;
use jiff::Timestamp;
pub use puzzles::Shelf;
pub use save_file::SaveFile;
use save_folder::SaveFolder;
use small_file::SmallFile;
use writer::{Effect, Writer};

use crate::{
    files::{Order, Series, write_record},
    play::{Kind, SaveName, Session, TableId},
    settings::{Change, Controls, Mistakes, Settings},
};

/// A save as it was read.
pub struct Saved {
    pub name: SaveName,
    pub written: Timestamp,
    pub session: Session,
}

/// The player's settings, saves and results. Clones share one writing thread.
#[derive(Clone)]
pub struct Store {
    data: PathBuf,
    config: ConfigFile,
    writer: Writer,
    help_given: HelpGiven,
}

impl Store {
    pub fn new(folders: &Folders) -> Self {
        let writer = Writer::new(results::log_in(&folders.data));
        let config = ConfigFile::new(folders);
        Self { data: folders.data.clone(), config, writer, help_given: HelpGiven::default() }
    }

    fn folder(&self, kind: Kind) -> SaveFolder {
        SaveFolder::new(&self.data, kind)
    }

    fn path(&self, kind: Kind, name: &str) -> PathBuf {
        self.data.join(kind.word).join(name)
    }

    fn file_of_order(&self, kind: Kind) -> SmallFile<Order> {
        SmallFile::new(self.path(kind, "order.txt"), Order::read, &self.writer)
    }

    fn file_of_series(&self, kind: Kind) -> SmallFile<Series> {
        SmallFile::new(
            self.path(kind, "series.txt"),
            move |text| Series::read(text, kind),
            &self.writer,
        )
    }

    /// A save for a game that has just been dealt. This does not touch the disk.
    pub fn begin(&self, session: &Session) -> SaveFile {
        SaveFile::new(session.id().first_name(), None, session, self)
    }

    /// A further save for a game that may have one already, under a name that is free.
    pub fn copy(&self, session: &Session) -> SaveFile {
        let folder = self.folder(session.kind());
        let mut unused = session.id().save_names().filter(|&name| folder.path_of(name).is_none());
        let file = unused.find_map(|name| match folder.lock(name) {
            Ok(None) => None,
            lock => Some(SaveFile::new(name, lock.ok().flatten(), session, self)),
        });
        file.expect("names do not run out")
    }

    /// Opens a save, unless another window has it.
    pub fn open(&self, kind: Kind, name: SaveName) -> anyhow::Result<Option<(SaveFile, Session)>> {
        self.flush();
        let folder = self.folder(kind);
        let lock = match folder.lock(name) {
            Ok(None) => return Ok(None),
            // In a folder that cannot be written, the game is still played.
            lock => lock.ok().flatten(),
        };
        let session = folder.read(kind, name, lock.as_ref(), &|notice| self.note(notice))?;
        // Without this, a game that is put away would leave the moves in its journal behind.
        if lock.is_some() && folder.has_journal(name) {
            let _ = folder.write(name, &write_record(&session));
        }
        Ok(Some((SaveFile::new(name, lock, &session, self), session)))
    }

    /// Any game that was ever saved, without opening it.
    pub fn read(&self, kind: Kind, name: SaveName) -> anyhow::Result<Session> {
        self.flush();
        self.folder(kind).read(kind, name, None, &|notice| self.note(notice))
    }

    /// The same, but a save that cannot be read is only a notice.
    fn read_or_note(&self, kind: Kind, name: SaveName) -> Option<Saved> {
        // An unplayed deal is deleted when it is left, which may be while another thread looks.
        let written = self.folder(kind).time_of(name)?;
        let read = self.read(kind, name).inspect_err(|error| self.note(&format!("{error:#}")));
        Some(Saved { name, written, session: read.ok()? })
    }

    /// The games that have not been put away, the one played last first.
    pub fn current(&self, kind: Kind) -> impl Iterator<Item = Saved> {
        self.flush();
        let order = self.file_of_order(kind).read().unwrap_or_default();
        let names = self.folder(kind).current(&order).into_iter();
        names.filter_map(move |name| self.read_or_note(kind, name))
    }

    /// Those of them that a new game on this table could take the place of.
    pub fn current_at(&self, kind: Kind, table: TableId) -> impl Iterator<Item = Saved> {
        self.current(kind).filter(move |it| it.session.table_id().replaces(table))
    }

    /// The last game in hand that is not won.
    pub fn unfinished(&self, kind: Kind) -> Option<Saved> {
        self.current(kind).find(|saved| !saved.session.position().is_won())
    }

    /// Whether any game of this kind has been played and put away.
    pub fn has_past(&self, kind: Kind) -> bool {
        self.folder(kind).has_past()
    }

    /// Whether a game has ever been saved here.
    pub fn has_saved(&self, game: &Session) -> bool {
        self.flush();
        self.folder(game.kind()).path_of(game.id().first_name()).is_some()
    }

    /// Every save of one game.
    pub fn copies(&self, game: &Session) -> impl Iterator<Item = Session> {
        // A copy that is left without a move is deleted, so the names may have gaps. Listing the
        // folders instead would take longer with every game that is played.
        const WIDEST_GAP: usize = 8;
        let mut names = game.id().save_names();
        let read = |name| self.read(game.kind(), name).ok();
        std::iter::from_fn(move || names.by_ref().take(WIDEST_GAP + 1).find_map(read))
    }

    pub fn series(&self, kind: Kind) -> Series {
        self.flush();
        self.file_of_series(kind).read().unwrap_or_default()
    }

    pub fn set_place_in_series(&self, kind: Kind, table: TableId, number: DealNumber) {
        self.file_of_series(kind).change(Effect::Amends, move |Series(places)| {
            places.insert(table, number);
        });
    }

    pub fn settings(&self, games: &[Controls]) -> (Settings, Mistakes) {
        self.config.load(games)
    }

    pub fn save_setting(&self, change: Change) {
        let store = self.clone();
        self.writer.in_turn(move || {
            if let Err(error) = store.config.save(change) {
                store.note(&format!("The setting is not saved: {error:#}"));
            }
        });
    }

    /// Waits until everything asked for so far is on disk, or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Has `wake` called whenever there is a notice, or saving stops failing.
    pub fn on_news(&self, wake: impl Fn() + Send + 'static) {
        self.writer.on_news(Box::new(wake));
    }

    /// Whether anything is waiting to be written, after a failure.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// Keeps something to tell the player.
    pub fn note(&self, notice: &str) {
        self.writer.note(notice);
    }

    /// What the player has not yet been told.
    pub fn take_notices(&self) -> Vec<String> {
        self.writer.take_notices()
    }
}
