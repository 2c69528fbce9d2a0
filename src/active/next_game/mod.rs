//! The next game. Finding it may take a search and the disk, and changes no game. Taking it up
//! waits for neither.

mod switching;

use anyhow::Context;
use cardroom_solver::Cancel;
use jiff::Timestamp;

use super::{
    ActiveGame, Activity, PuzzleInHand, Request, Save, Services, loaded::Record, request::Choice,
};
use crate::{
    coach::Dealer,
    play::{
        Help, Kind, Mistake, Options, Origin, Outcome, Pick, SaveName, Session, Start, TableId,
    },
    store::{SaveFile, Store},
};

/// What a new game takes the place of.
#[derive(Clone)]
pub struct Replaces {
    /// The save of this window's game, which is put away when the next is taken up.
    in_hand: Option<SaveFile>,
    /// The table whose unfinished game that is. On any other, a new game takes the place of the one
    /// on disk, and of any that were won since.
    stands_for: Option<TableId>,
}

impl Replaces {
    /// For a window that has no game of the kind.
    pub const SAVED: Self = Self { in_hand: None, stands_for: None };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// A new deal, or a record that was loaded.
    New,
    Reopened,
    /// A save that another window has open.
    Copy,
    /// A game that has been taken back to a mistake, whose answer is on the table.
    BeforeMistake {
        is_a_copy: bool,
    },
}

impl Source {
    /// What to tell a player who has asked for a game, and gets only a copy.
    fn why_a_copy(self, store: &Store) -> Option<&'static str> {
        match self {
            // A save that is waiting for room keeps its lock.
            Self::Copy if store.is_failing() => {
                Some("This game's last moves are not saved yet, so this is a copy from before.")
            }
            Self::Copy => Some("This game is open in another window, so this one plays a copy."),
            Self::BeforeMistake { is_a_copy: true } => {
                Some("That game has gone on without this move, so this is a copy of it.")
            }
            Self::New | Self::Reopened | Self::BeforeMistake { is_a_copy: false } => None,
        }
    }
}

/// A game that has been found, with the locks that it needs.
pub struct NextGame {
    game: ActiveGame,
    source: Source,
    joins_series: bool,
    /// Whether another copy has shown cards that this one has not, and that is news.
    is_behind: bool,
    /// Each with when it was last played.
    replaced: Vec<(ActiveGame, Timestamp)>,
}

impl NextGame {
    pub fn find(
        request: Request,
        table: Options,
        replaces: &Replaces,
        services: &Services,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> anyhow::Result<Self> {
        let kind = table.kind();
        let mut next = match request.choose(table, services, dealer, cancel)? {
            Choice::New(start) => {
                let mut next = Self::dealt(start, services);
                next.game.is_usual =
                    matches!(request, Request::Usual | Request::Resume | Request::ResumeOnTable);
                match replaces.stands_for {
                    Some(table) if next.session().table_id().replaces(table) => next,
                    _ => next.replacing_saved(services),
                }
            }
            Choice::Saved(name) => Self::saved(kind, name, replaces, services)?,
            Choice::Puzzle(found) => {
                let activity = Activity::Puzzle(found.puzzle.into());
                Self::new(found.session, activity, Source::New, services)
            }
            Choice::Lesson(lesson) => {
                let activity = match lesson.theme() {
                    Some(_) => Activity::Puzzle(PuzzleInHand::for_lesson(lesson).into()),
                    None => Activity::Guided(lesson),
                };
                Self::new(Session::new(lesson.start()), activity, Source::New, services)
            }
            Choice::BeforeMistake(mistake) => {
                Self::before_mistake(kind, mistake, replaces, services)?
            }
            Choice::Record(record) => Self::looking(*record, services),
        };
        next.joins_series = request.joins_series();
        let (table, pick) = (next.session().position().options(), next.session().origin().pick());
        services.look_ahead(table, pick, dealer);
        Ok(next)
    }

    /// A game from a file, in place of the unfinished one. If it is that very game, it is resumed.
    /// One that has its result already may be anyone's, so it is only looked through.
    pub fn given(session: Session, services: &Services) -> anyhow::Result<Self> {
        let is_scored = session.kind().scores_losses && session.score().is_over();
        if session.has_been_won() || (is_scored && !services.store.has_saved(&session)) {
            return Ok(Self::looking(Record::load(session, services), services));
        }
        let kind = session.kind();
        let is_same =
            |other: &Session| other.id() == session.id() && other.history() == session.history();
        let help = session.help();
        let mut next = match services.store.current(kind).find(|saved| is_same(&saved.session)) {
            Some(same) => Self::saved(kind, same.name, &Replaces::SAVED, services)?,
            None => {
                let file = services.store.copy(&session);
                Self::stored(session, file, Source::New, services)
            }
        };
        next.game.session.add_help(help);
        Ok(next.replacing_saved(services))
    }

    fn new(session: Session, activity: Activity, source: Source, services: &Services) -> Self {
        let game = ActiveGame::new(session, activity, services);
        Self { game, source, joins_series: false, is_behind: false, replaced: Vec::new() }
    }

    fn looking(record: Record, services: &Services) -> Self {
        Self::new(record.session, Activity::Looking(record.whose), Source::New, services)
    }

    fn with_save(session: Session, file: SaveFile, source: Source, services: &Services) -> Self {
        let logged = match source {
            // A loaded game may be over already, and this machine's log has yet to hear of it.
            Source::New => Outcome::Unfinished,
            Source::Reopened | Source::Copy | Source::BeforeMistake { .. } => {
                session.score().outcome
            }
        };
        let save = Save::new(file, logged, session.has_been_won());
        Self::new(session, Activity::Game(save), source, services)
    }

    /// A game that may have other copies.
    fn stored(session: Session, file: SaveFile, source: Source, services: &Services) -> Self {
        let mut next = Self::with_save(session, file, source, services);
        let game = &mut next.game;
        game.learn_help(services.store.help(game.deal, game.session.id()));
        if !game.session.help().has(Help::Peek) && services.store.is_behind_a_copy(&game.session) {
            game.session.take_help(Help::Peek);
            next.is_behind = true;
        }
        next
    }

    fn dealt(start: Start, services: &Services) -> Self {
        let mut session = Session::new(start);
        session.set_begun(session.score().daily().map(|_| (services.today)().date));
        let file = services.store.begin(&session);
        Self::with_save(session, file, Source::New, services)
    }

    /// Opens a save, or a copy of it if another window has it.
    fn saved(
        kind: Kind,
        name: SaveName,
        replaces: &Replaces,
        services: &Services,
    ) -> anyhow::Result<Self> {
        let store = &services.store;
        let opened = match replaces.in_hand.clone().filter(|file| file.name() == name) {
            Some(file) => Some((file, store.read(kind, name)?)),
            None => store.open(kind, name)?,
        };
        if let Some((file, session)) = opened {
            let place = store.series(kind).0.get(&session.table_id()).copied();
            let is_in_series =
                place.is_some_and(|place| *session.origin() == Origin::Deal(place, Pick::Any));
            let mut next = Self::stored(session, file, Source::Reopened, services);
            next.game.is_in_series = is_in_series;
            return Ok(next);
        }
        let session = store.read(kind, name)?;
        let file = store.copy(&session);
        Ok(Self::stored(session, file, Source::Copy, services))
    }

    /// The game's own save if it still has the mistake in it, and else a new copy.
    fn before_mistake(
        kind: Kind,
        mistake: Mistake,
        replaces: &Replaces,
        services: &Services,
    ) -> anyhow::Result<Self> {
        let store = &services.store;
        let before = store.before_mistake(kind, mistake).context("That game's file is gone.")?;
        let is_unchanged = |saved: &Self| saved.session().has_line_of(&before);
        let own = Self::saved(kind, mistake.game, replaces, services).ok().filter(is_unchanged);
        let is_a_copy = own.as_ref().is_none_or(|it| it.source == Source::Copy);
        let source = Source::BeforeMistake { is_a_copy };
        let copy = || Self::stored(before.clone(), store.copy(&before), source, services);
        let mut next = own.unwrap_or_else(copy);
        next.game.session.go_back_to(mistake.made);
        Ok(Self { source, ..next })
    }

    /// Also opens the saves to put away, other than those that a window has open.
    fn replacing_saved(mut self, services: &Services) -> Self {
        let kind = self.session().kind();
        for saved in services.store.current_at(kind, self.session().table_id()) {
            if Some(saved.name) != self.game.name()
                && let Ok(Some((file, session))) = services.store.open(kind, saved.name)
            {
                let when = if session.is_in_progress() { Timestamp::now() } else { saved.written };
                let old = Self::stored(session, file, Source::Reopened, services);
                self.replaced.push((old.game, when));
            }
            if !saved.session.position().is_won() {
                break;
            }
        }
        self
    }

    pub const fn session(&self) -> &Session {
        self.game.session()
    }

    /// Takes it up, in a window that has no game of its kind.
    pub fn start(self) -> ActiveGame {
        let Self { mut game, source, joins_series, is_behind, replaced } = self;
        for (mut old, when) in replaced {
            old.put_away(when);
        }
        game.learn_help(game.services.store.help_given_here(game.deal));
        let store = &game.services.store;
        if is_behind {
            store.note(
                "Another copy of this game has shown more cards, so this one has had a peek.",
            );
        }
        if let Some(notice) = source.why_a_copy(store) {
            store.note(notice);
        }
        if game.puzzle().is_some() {
            game.note_mistake_set();
            game.note_puzzle_shown();
        } else if source != Source::Copy {
            game.save_change();
        }
        if joins_series {
            game.join_series();
        }
        game
    }
}
