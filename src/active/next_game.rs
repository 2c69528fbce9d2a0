//! Leaving one game for another. Finding the next may take a search and the disk, and changes
//! no game. Taking it up waits for neither.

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
    store::SaveFile,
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
        if is_behind {
            let notice =
                "Another copy of this game has shown more cards, so this one has had a peek.";
            game.services.store.note(notice);
        }
        if source == Source::Copy {
            // A save that is waiting for room keeps its lock.
            game.services.store.note(if game.services.store.is_failing() {
                "This game's last moves are not saved yet, so this is a copy from before."
            } else {
                "This game is open in another window, so this one plays a copy."
            });
        } else if game.puzzle().is_some() {
            game.note_mistake_set();
            game.note_puzzle_shown();
        } else {
            game.save_change();
        }
        if source == (Source::BeforeMistake { is_a_copy: true }) {
            game.services
                .store
                .note("That game has gone on without this move, so this is a copy of it.");
        }
        if joins_series {
            game.join_series();
        }
        game
    }
}

impl ActiveGame {
    /// What asking for a new game means after this one.
    pub fn request_for_another(&self) -> Request {
        if let Some(puzzle) = self.puzzle() {
            return self.request_after_lesson().unwrap_or(puzzle.request_for_another());
        } else if self.is_learning_the_rules() {
            return Request::Usual;
        } else if self.is_guided() {
            return self.request_after_lesson().unwrap_or(Request::Usual);
        }
        match self.session.origin().number().filter(|_| self.is_in_series) {
            Some(number) => Request::After(number),
            None => self.request_for_one_like_it(),
        }
    }

    /// For a random deal of the sort that this one was asked for as.
    pub fn request_for_one_like_it(&self) -> Request {
        if self.is_usual {
            Request::Usual
        } else {
            Request::Pick(self.session.origin().pick().again())
        }
    }

    /// For a game that is asked for while this one is on the table.
    pub fn replaced_at_table(&self) -> Replaces {
        let in_hand = self.activity.save().map(|save| save.file.clone());
        let stands_for = (!self.is_practice()).then(|| self.session.table_id());
        Replaces { in_hand, stands_for }
    }

    /// For one that is asked for elsewhere, where the unfinished game may be another than this.
    pub fn replaced_from_menu(&self) -> Replaces {
        let at_table = self.replaced_at_table();
        let stands_for = at_table.stands_for.filter(|_| !self.position().is_won());
        Replaces { stands_for, ..at_table }
    }

    /// Carries on with another game. This one is put away, unless it is in progress and the other
    /// is a saved one or on a table with its own game, or the other is only for practice or of
    /// another kind.
    pub fn switch_to(&mut self, mut next: NextGame) {
        if self.name().is_some() && self.name() == next.game.name() {
            if next.joins_series {
                self.join_series();
            }
            return;
        }
        if matches!(next.source, Source::BeforeMistake { .. })
            && next.game.position() == self.session.history().start()
        {
            let answer = self.session.history().made();
            next.game.session.follow(next.session().move_count(), answer, Help::Review);
        }
        let takes_its_place = next.source == Source::New
            && next.session().table_id().replaces(self.session.table_id());
        let is_interrupted = !takes_its_place && self.session.is_in_progress();
        let is_of_this_kind = next.session().kind() == self.session.kind();
        if is_of_this_kind && !is_interrupted && !next.game.is_practice() {
            self.leave();
        }
        *self = next.start();
    }

    /// The table for a game that is asked for at this one. A puzzle's or a lesson's is only for that.
    pub fn table_for_next(&self) -> Options {
        match self.activity {
            Activity::Puzzle(_) | Activity::Guided(_) => self.session.kind().standard(),
            Activity::Game(_) | Activity::Looking(_) => self.position().options(),
        }
    }

    /// Finds a game to take this one's place.
    pub fn find_next(&self, request: Request, dealer: &mut Dealer) -> anyhow::Result<NextGame> {
        self.find_next_on(self.table_for_next(), request, dealer)
    }

    pub fn find_next_on(
        &self,
        table: Options,
        request: Request,
        dealer: &mut Dealer,
    ) -> anyhow::Result<NextGame> {
        let is_of_this_kind = table.kind() == self.session.kind();
        let replaces = if is_of_this_kind { self.replaced_at_table() } else { Replaces::SAVED };
        let cancel = &Cancel::default();
        NextGame::find(request, table, &replaces, &self.services, dealer, cancel)
    }

    /// The same cards again, as a new game.
    pub fn restart(&mut self) {
        if self.is_loaded_result() {
            return self.go_back_to(0);
        }
        // A puzzle stays the same try, and a lesson the same lesson.
        if self.is_practice() {
            self.session.take_back_for_good(0);
            return self.position_changed();
        }
        if !self.session.is_begun() {
            return;
        }
        let mut next = NextGame::dealt(self.session.start(), &self.services);
        next.joins_series = self.is_in_series;
        self.switch_to(next);
    }

    pub(super) fn name(&self) -> Option<SaveName> {
        self.activity.save().map(|save| save.file.name())
    }

    fn join_series(&mut self) {
        if let Some(number) = self.session.origin().number() {
            let store = &self.services.store;
            store.set_place_in_series(self.session.kind(), self.session.table_id(), number);
            self.is_in_series = true;
        }
    }
}
