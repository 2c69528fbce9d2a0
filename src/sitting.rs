//! A player at one game, in either front end: what the coach's help costs, and what it changes.
//!
//! Asking marks the game as helped and gives back a [`Search`], to be waited for or run on
//! another thread.

use std::ops::{Deref, DerefMut};

use cardroom_solver::Cancel;

use crate::{
    coach::{Findings, Hint, Line, NoLine, PostMortem, Standing},
    play::{Autoplay, Help},
    progress::{DealRecord, Reward, Today},
    store::{Kept, Storable},
    task::Search,
    wish::Wish,
};

pub struct Sitting<G: Storable> {
    game: Kept<G>,
    /// What the hints are following.
    line: Line<G>,
}

impl<G: Storable> Sitting<G> {
    pub fn new(game: Kept<G>) -> Self {
        Self { game, line: Line::default() }
    }

    /// There is nothing to search for if the position is on the line already.
    pub fn ask_for_hint(
        &mut self,
        autoplay: Autoplay,
    ) -> Option<impl Search<Result<Line<G>, NoLine>> + use<G>> {
        self.take_help(Help::Hint);
        let position = self.position().clone();
        self.hint().is_none().then_some(move |cancel: &Cancel| position.hints(autoplay, cancel))
    }

    pub fn follow_hints(&mut self, line: Line<G>) {
        self.line = line;
    }

    pub fn hint(&self) -> Option<&Hint<G::Move>> {
        self.line.at(self.position())
    }

    pub fn ask_for_demo(
        &mut self,
        autoplay: Autoplay,
    ) -> impl Search<Result<Line<G>, NoLine>> + use<G> {
        self.take_help(Help::Demo);
        let position = self.position().clone();
        move |cancel: &Cancel| Line::winning(&position, autoplay, G::describe, cancel)
    }

    pub fn ask_for_verdict(&mut self) -> impl Search<Standing> + use<G> {
        self.take_help(Help::Verdict);
        let (start, position) = (self.history().start().clone(), self.position().clone());
        move |cancel: &Cancel| Standing::of(&start, &position, cancel)
    }

    pub fn ask_for_review(&mut self) -> impl Search<Findings<G::Move>> + use<G> {
        self.take_help(Help::Review);
        let history = self.history().clone();
        move |cancel: &Cancel| Findings::of(&history, cancel)
    }

    /// How a game that is over compares with the others.
    pub fn ask_for_reward(&self, today: Today) -> impl Search<Reward> + use<G> {
        let (store, variant, id, score) =
            (self.store().clone(), self.variant(), self.id(), self.score());
        move |_: &Cancel| Reward::of(id, &score, &store.ledger(variant), &today)
    }

    /// What came of this deal on this table in other games.
    pub fn ask_for_record(&self) -> impl Search<Option<DealRecord>> + use<G> {
        let (store, variant, id, score) =
            (self.store().clone(), self.variant(), self.id(), self.score());
        move |_: &Cancel| DealRecord::before(id, &score, &store.ledger(variant))
    }

    pub fn promise(&self) -> Option<&'static str> {
        G::promise(self.position().table(), self.origin().pick())
    }

    /// What asking for a new game means after this one.
    pub fn wish_for_another(&self) -> Wish {
        match self.origin().number().filter(|_| self.is_in_series()) {
            Some(number) => Wish::After(number),
            None => Wish::Pick(self.origin().pick().again()),
        }
    }

    pub fn ask_for_rewind(&mut self) -> impl Search<PostMortem<G::Move>> + use<G> {
        self.take_help(Help::Rewind);
        let history = self.history().clone();
        move |cancel: &Cancel| PostMortem::of(&history, cancel)
    }

    /// Goes back to where the game could last be won, and says whether that took any undoing.
    pub fn rewind(&mut self, post_mortem: &PostMortem<G::Move>) -> bool {
        let Some(made) = post_mortem.way_back(self.move_count()) else { return false };
        self.change(|game| game.go_back_to(made));
        // A hint that could not see the deck might offer the losing move again.
        if let Some(mv) = post_mortem.instead.filter(|_| G::PEEKS) {
            let hint =
                Hint { mv, reason: "the rewind has seen the deck, and this still wins".to_owned() };
            self.line = Line::from_iter([(self.position().clone(), hint)]);
        }
        true
    }
}

impl<G: Storable> Deref for Sitting<G> {
    type Target = Kept<G>;

    fn deref(&self) -> &Kept<G> {
        &self.game
    }
}

impl<G: Storable> DerefMut for Sitting<G> {
    fn deref_mut(&mut self) -> &mut Kept<G> {
        &mut self.game
    }
}
