//! Leaving one game for another. Finding the next may take a search and the disk, and changes
//! no game. Taking it up waits for neither.

use anyhow::Context;
use cardroom_solver::Cancel;
use jiff::Timestamp;

use super::{ActiveGame, Playable, PuzzleInHand, Request, Save, Services, request::Choice};
use crate::{
    coach::Dealer,
    play::{Help, Mistake, Origin, Outcome, Pick, SaveName, Session, Start, TableId, Variant},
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
pub struct NextGame<G: Playable> {
    game: ActiveGame<G>,
    source: Source,
    joins_series: bool,
    /// Whether another copy has shown cards that this one has not, and that is news.
    is_behind: bool,
    /// Each with when it was last played.
    replaced: Vec<(ActiveGame<G>, Timestamp)>,
}

impl<G: Playable> NextGame<G> {
    pub fn find(
        request: Request,
        variant: Variant<G>,
        table: G::Table,
        replaces: &Replaces,
        services: &Services,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> anyhow::Result<Self> {
        let mut next = match request.choose(variant, table, services, dealer, cancel)? {
            Choice::New(start) => {
                let next = Self::dealt(variant, start, services);
                match replaces.stands_for {
                    Some(table) if next.session().table_id().replaces(table) => next,
                    _ => next.replacing_saved(services),
                }
            }
            Choice::Saved(name) => Self::saved(variant, name, replaces, services)?,
            Choice::Puzzle(found) => {
                let mut next = Self::new(found.session, None, Source::New, services);
                next.game.puzzle = Some(found.puzzle);
                next
            }
            Choice::Lesson(lesson) => {
                let session = Session::new(variant, lesson.start(variant));
                let mut next = Self::new(session, None, Source::New, services);
                next.game.lesson = Some(lesson);
                next.game.puzzle = PuzzleInHand::for_lesson(lesson);
                next
            }
            Choice::BeforeMistake(mistake) => {
                Self::before_mistake(variant, mistake, replaces, services)?
            }
        };
        next.joins_series = request.joins_series();
        Ok(next)
    }

    /// A game from a file, in place of the unfinished one. If it is that very game, it is resumed.
    /// One that has its result already may be anyone's, so it is only looked through.
    pub fn given(session: Session<G>, services: &Services) -> anyhow::Result<Self> {
        let is_scored = session.kind().scores_losses && session.score().is_over();
        if session.has_been_won() || (is_scored && !services.store.has_saved(&session)) {
            return Ok(Self::new(session, None, Source::New, services));
        }
        let variant = session.variant();
        let is_same =
            |other: &Session<G>| other.id() == session.id() && other.history() == session.history();
        let help = session.help();
        let mut next = match services.store.current(variant).find(|saved| is_same(&saved.session)) {
            Some(same) => Self::saved(variant, same.name, &Replaces::SAVED, services)?,
            None => {
                let file = services.store.copy(&session);
                Self::stored(session, file, Source::New, services)
            }
        };
        next.game.session.add_help(help);
        Ok(next.replacing_saved(services))
    }

    fn new(
        session: Session<G>,
        file: Option<SaveFile>,
        source: Source,
        services: &Services,
    ) -> Self {
        let logged = match source {
            // A loaded game may be over already, and this machine's log has yet to hear of it.
            Source::New => Outcome::Unfinished,
            Source::Reopened | Source::Copy | Source::BeforeMistake { .. } => {
                session.score().outcome
            }
        };
        let save = file.map(|file| Save::new(file, logged, session.has_been_won()));
        let game = ActiveGame::new(session, save, services);
        Self { game, source, joins_series: false, is_behind: false, replaced: Vec::new() }
    }

    /// A game that may have other copies.
    fn stored(session: Session<G>, file: SaveFile, source: Source, services: &Services) -> Self {
        let mut next = Self::new(session, Some(file), source, services);
        let game = &mut next.game;
        game.learn_help(services.store.help(game.deal, game.session.id()));
        if !game.session.help().has(Help::Peek) && services.store.is_behind_a_copy(&game.session) {
            game.session.take_help(Help::Peek);
            next.is_behind = true;
        }
        next
    }

    fn dealt(variant: Variant<G>, start: Start<G>, services: &Services) -> Self {
        let mut session = Session::new(variant, start);
        session.set_begun(session.score().daily().map(|_| (services.today)().date));
        let file = services.store.begin(&session);
        Self::new(session, Some(file), Source::New, services)
    }

    /// Opens a save, or a copy of it if another window has it.
    fn saved(
        variant: Variant<G>,
        name: SaveName,
        replaces: &Replaces,
        services: &Services,
    ) -> anyhow::Result<Self> {
        let store = &services.store;
        let opened = match replaces.in_hand.clone().filter(|file| file.name() == name) {
            Some(file) => Some((file, store.read(variant, name)?)),
            None => store.open(variant, name)?,
        };
        if let Some((file, session)) = opened {
            let place = store.series(variant.kind).0.get(&session.table_id()).copied();
            let is_in_series =
                place.is_some_and(|place| *session.origin() == Origin::Deal(place, Pick::Any));
            let mut next = Self::stored(session, file, Source::Reopened, services);
            next.game.is_in_series = is_in_series;
            return Ok(next);
        }
        let session = store.read(variant, name)?;
        let file = store.copy(&session);
        Ok(Self::stored(session, file, Source::Copy, services))
    }

    /// The game's own save if it still has the mistake in it, and else a new copy.
    fn before_mistake(
        variant: Variant<G>,
        mistake: Mistake,
        replaces: &Replaces,
        services: &Services,
    ) -> anyhow::Result<Self> {
        let store = &services.store;
        let before = store.before_mistake(variant, mistake).context("That game's file is gone.")?;
        let moves = |game: &Session<G>| {
            let played = game.history().made().iter().chain(game.history().undone());
            Vec::from_iter(played.map(|played| played.mv))
        };
        let is_unchanged = |saved: &Self| moves(saved.session()) == moves(&before);
        let own = Self::saved(variant, mistake.game, replaces, services).ok().filter(is_unchanged);
        let is_a_copy = own.as_ref().is_none_or(|it| it.source == Source::Copy);
        let source = Source::BeforeMistake { is_a_copy };
        let copy = || Self::stored(before.clone(), store.copy(&before), source, services);
        let mut next = own.unwrap_or_else(copy);
        next.game.session.go_back_to(mistake.made);
        Ok(Self { source, ..next })
    }

    /// Also opens the saves to put away, other than those that a window has open.
    fn replacing_saved(mut self, services: &Services) -> Self {
        let variant = self.session().variant();
        for saved in services.store.current_at(variant, self.session().table_id()) {
            if Some(saved.name) != self.game.name()
                && let Ok(Some((file, session))) = services.store.open(variant, saved.name)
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

    pub const fn session(&self) -> &Session<G> {
        self.game.session()
    }

    /// Takes it up, in a window that has no game of its kind.
    pub fn start(self) -> ActiveGame<G> {
        let Self { mut game, source, joins_series, is_behind, replaced } = self;
        for (mut old, when) in replaced {
            game.carry_on_from(&old);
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
        } else if game.puzzle.is_some() {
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

impl<G: Playable> ActiveGame<G> {
    /// What asking for a new game means after this one.
    pub fn request_for_another(&self) -> Request {
        if let Some(puzzle) = self.puzzle() {
            return self.request_after_lesson().unwrap_or(puzzle.request_for_another());
        } else if self.is_guided() {
            return Request::Pick(G::usual_pick(self.session.variant().standard));
        }
        let origin = self.session.origin();
        match origin.number().filter(|_| self.is_in_series) {
            Some(number) => Request::After(number),
            None => Request::Pick(origin.pick().again()),
        }
    }

    /// For a game that is asked for while this one is on the table.
    pub fn replaced_at_table(&self) -> Replaces {
        let in_hand = self.save.as_ref().map(|save| save.file.clone());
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
    /// is a saved one or on a table with its own game, or the other is only for practice.
    pub fn switch_to(&mut self, mut next: NextGame<G>) {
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
        if !is_interrupted && !next.game.is_practice() {
            next.game.carry_on_from(self);
            self.leave();
        }
        *self = next.start();
    }

    /// The table for a game that is asked for at this one. A puzzle's is only for the puzzle.
    pub fn table_for_next(&self) -> G::Table {
        match self.puzzle {
            Some(_) => self.session.variant().standard,
            None => self.position().table(),
        }
    }

    /// Finds a game to take this one's place.
    pub fn find_next(&self, request: Request, dealer: &mut Dealer) -> anyhow::Result<NextGame<G>> {
        self.find_next_on(self.table_for_next(), request, dealer)
    }

    pub fn find_next_on(
        &self,
        table: G::Table,
        request: Request,
        dealer: &mut Dealer,
    ) -> anyhow::Result<NextGame<G>> {
        let variant = self.session.variant();
        let replaces = self.replaced_at_table();
        let cancel = &Cancel::default();
        NextGame::find(request, variant, table, &replaces, &self.services, dealer, cancel)
    }

    /// A game that is left without a move is never logged, so dealing its cards again only
    /// carries it on.
    fn carry_on_from(&mut self, old: &Self) {
        let is_dealt_again = !old.is_practice()
            && !old.session.is_begun()
            && !self.session.is_begun()
            && old.position() == self.position();
        if is_dealt_again && self.session.origin() == old.session.origin() {
            self.session.set_begun(old.session.begun().or(self.session.begun()));
        }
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
        let mut next =
            NextGame::dealt(self.session.variant(), self.session.start(), &self.services);
        next.joins_series = self.is_in_series;
        self.switch_to(next);
    }

    pub(super) fn name(&self) -> Option<SaveName> {
        self.save.as_ref().map(|save| save.file.name())
    }

    fn join_series(&mut self) {
        if let Some(number) = self.session.origin().number() {
            let store = &self.services.store;
            store.set_place_in_series(self.session.kind(), self.session.table_id(), number);
            self.is_in_series = true;
        }
    }
}
