//! Everything that is kept on disk. No failure here stops a game: it becomes a notice.

mod choice;
mod config;
mod disk;
mod folders;
mod kept;
mod log;
mod results;
mod scribe;
mod shelf;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use cardroom_cards::DealNumber;
pub use choice::{Choice, Chosen};
pub use config::ConfigFile;
pub use folders::Folders;
use jiff::Timestamp;
pub use kept::Kept;
use log::Log;
use scribe::Scribe;
use shelf::{Claim, Shelf};

use crate::{
    coach::Coached,
    files::Recordable,
    play::{Kind, SaveName, Session, TableId, Variant},
};

/// A game that can be kept: it has a record, and a solver to say whether a loss was the deal's fault.
pub trait Storable: Recordable + Coached {}

impl<G: Recordable + Coached> Storable for G {}

/// The player's saves and results. Clones share one writing thread.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    scribe: Scribe,
}

impl Store {
    pub fn new(folders: &Folders) -> Self {
        Self { folder: folders.data.clone(), scribe: Scribe::new(Log::new(&folders.data)) }
    }

    fn shelf(&self, kind: Kind) -> Shelf {
        Shelf::new(&self.folder, kind)
    }

    /// The games that have not been put away, the one played last first.
    fn current<G: Storable>(
        &self,
        variant: Variant<G>,
    ) -> impl Iterator<Item = (SaveName, Timestamp, Session<G>)> {
        self.flush();
        let saves = self.shelf(variant.kind).current().into_iter();
        saves.filter_map(move |(name, when)| Some((name, when, self.read_or_note(variant, name)?)))
    }

    fn read_or_note<G: Storable>(&self, variant: Variant<G>, name: SaveName) -> Option<Session<G>> {
        let note = |notice: String| self.scribe.note(&notice);
        let shelf = self.shelf(variant.kind);
        // An unplayed deal is deleted when it is left, which may be while another thread looks.
        let read = shelf.has(name).then(|| shelf.read(variant, name, note))?;
        read.map_err(|error| note(format!("{error:#}"))).ok()
    }

    /// The game played last, even if it is won or open in another window.
    pub fn latest<G: Storable>(&self, variant: Variant<G>) -> Option<Session<G>> {
        self.current(variant).next().map(|(.., session)| session)
    }

    /// The game that [`resume`](Self::resume) would open.
    pub fn unfinished<G: Storable>(&self, variant: Variant<G>) -> Option<Session<G>> {
        self.current(variant)
            .map(|(.., session)| session)
            .find(|session| !session.position().is_won())
    }

    /// Opens the last game that is not won.
    pub fn resume<G: Storable>(&self, variant: Variant<G>) -> Option<Kept<G>> {
        let (name, _, session) =
            self.current(variant).find(|(.., session)| !session.position().is_won())?;
        Some(self.open(name, session))
    }

    /// Any game that was ever saved, without opening it.
    pub fn read<G: Storable>(
        &self,
        variant: Variant<G>,
        name: SaveName,
    ) -> anyhow::Result<Session<G>> {
        self.flush();
        self.shelf(variant.kind).read(variant, name, |notice: String| self.scribe.note(&notice))
    }

    /// Opens a saved game, or a copy of it if another window has it.
    pub fn open<G: Storable>(&self, name: SaveName, read: Session<G>) -> Kept<G> {
        self.flush();
        let variant = read.variant();
        match self.shelf(variant.kind).claim(name) {
            Ok(None) if !read.is_begun() => self.keep(Session::new(read.start())),
            Ok(None) => {
                self.scribe.note("This game is open in another window, so this one plays a copy.");
                Kept::copy(self.clone(), self.claim_unused(&read), read)
            }
            claim => {
                // The other window may have moved again, and closed, since it was read.
                let session = self.read_or_note(variant, name).unwrap_or(read);
                Kept::reopened(self.clone(), Claim::or_unlocked(claim, name), session)
            }
        }
    }

    /// Starts a new game or a loaded one, and puts away the game that it replaces.
    pub fn begin<G: Storable>(&self, session: Session<G>) -> Kept<G> {
        let (variant, mut same) = (session.variant(), None);
        for (name, _, old) in self.current(variant).collect::<Vec<_>>() {
            let is_unfinished = !old.position().is_won();
            if old.id() == session.id() && old.history() == session.history() {
                same = Some(name);
            } else {
                self.put_away(name, old);
            }
            if is_unfinished {
                break;
            }
        }
        match same {
            Some(name) => self.open(name, session),
            None => self.keep(session),
        }
    }

    /// Opens a game as [`Kept::switch_to`] would from the save that the player is `leaving`.
    /// With none, a new game replaces the unfinished one.
    pub fn take_up<G: Storable>(&self, choice: Choice<G>, leaving: Option<SaveName>) -> Kept<G> {
        let is_new = matches!(choice.game, Chosen::New(_));
        self.flush();
        if let Some(name) = leaving
            && let Some(old) = self.read_or_note(choice.session().variant(), name)
            && (is_new || !old.is_in_progress())
            && !matches!(choice.game, Chosen::Saved(same, _) if same == name)
        {
            self.put_away(name, old);
        }
        let mut kept = match choice.game {
            Chosen::Saved(name, session) => self.open(name, session),
            Chosen::New(session) if leaving.is_some() => self.keep(session),
            Chosen::New(session) => self.begin(session),
        };
        if choice.is_in_series {
            kept.join_series();
        }
        kept
    }

    /// A game that leaves no trace.
    pub fn practise<G: Storable>(&self, session: Session<G>) -> Kept<G> {
        let name = session.id().save_names().next().expect("a game has a name");
        Kept::practice(self.clone(), Claim::or_unlocked(Ok(None), name), session)
    }

    /// Unless another window has it.
    fn put_away<G: Storable>(&self, name: SaveName, session: Session<G>) {
        let shelf = self.shelf(session.kind());
        let ended = shelf.time_of(name).filter(|_| !session.is_in_progress());
        if let Ok(Some(claim)) = shelf.claim(name) {
            Kept::copy(self.clone(), claim, session).put_away(ended.unwrap_or_else(Timestamp::now));
        }
    }

    fn keep<G: Storable>(&self, session: Session<G>) -> Kept<G> {
        Kept::new(self.clone(), self.claim_unused(&session), session)
    }

    fn claim_unused<G: Storable>(&self, session: &Session<G>) -> Claim {
        let shelf = self.shelf(session.kind());
        let unused = session.id().save_names().filter(|&name| !shelf.has(name));
        let mut claims = unused.map(|name| (name, shelf.claim(name)));
        let (name, claim) =
            claims.find(|(_, claim)| !matches!(claim, Ok(None))).expect("names do not run out");
        Claim::or_unlocked(claim, name)
    }

    /// Whether any game of this kind has been played and put away.
    pub fn has_past(&self, kind: Kind) -> bool {
        self.shelf(kind).has_past()
    }

    /// The last deal that was chosen by its number, or as the next in order, on a table.
    pub fn place_in_series(&self, kind: Kind, table: TableId) -> Option<DealNumber> {
        self.flush();
        self.shelf(kind).series()?.0.get(&table).copied()
    }

    /// Waits until everything asked for so far is on disk, or has failed.
    pub fn flush(&self) {
        self.scribe.flush();
    }

    /// Has `ring` called, on the writing thread, whenever saving starts or stops failing.
    pub fn on_news(&self, ring: impl Fn() + Send + 'static) {
        self.scribe.set_bell(Box::new(ring));
    }

    /// Whether the last attempt to save failed.
    pub fn is_failing(&self) -> bool {
        self.scribe.is_failing()
    }

    /// What the player has not yet been told.
    pub fn take_notices(&self) -> Vec<String> {
        self.scribe.take_notices()
    }
}
