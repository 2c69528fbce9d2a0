//! A player at one game, in either front end: what the coach's help costs, and what it changes.
//!
//! Asking marks the game as helped and gives back a [`Search`], to be waited for or run on
//! another thread.

use std::ops::{Deref, DerefMut};

use cardroom_solver::Cancel;

use crate::{
    coach::{Coached, Hint, Line, NoLine, PostMortem, Standing},
    files::Recordable,
    play::{Autoplay, Help},
    store::Kept,
};

/// Work for a solver, which has its own copy of what it needs.
pub trait Search<T>: FnOnce(&Cancel) -> T + Send + 'static {}

impl<T, F: FnOnce(&Cancel) -> T + Send + 'static> Search<T> for F {}

pub struct Sitting<G: Recordable + Coached> {
    game: Kept<G>,
    /// What the hints are following.
    line: Line<G>,
}

impl<G: Recordable + Coached> Sitting<G> {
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

    pub fn ask_for_review(&mut self) -> impl Search<PostMortem> + use<G> {
        self.take_help(Help::Review);
        let history = self.history().clone();
        move |cancel: &Cancel| PostMortem::with_par(&history, cancel)
    }

    pub fn ask_for_rewind(&mut self) -> impl Search<PostMortem> + use<G> {
        self.take_help(Help::Rewind);
        let history = self.history().clone();
        move |cancel: &Cancel| PostMortem::of(&history, cancel)
    }

    /// Goes back to where the game could last be won, and says whether that took any undoing.
    pub fn rewind(&mut self, post_mortem: &PostMortem) -> bool {
        let Some(made) = post_mortem.way_back(self.move_count()) else { return false };
        self.change(|game| game.go_back_to(made));
        true
    }
}

impl<G: Recordable + Coached> Deref for Sitting<G> {
    type Target = Kept<G>;

    fn deref(&self) -> &Kept<G> {
        &self.game
    }
}

impl<G: Recordable + Coached> DerefMut for Sitting<G> {
    fn deref_mut(&mut self) -> &mut Kept<G> {
        &mut self.game
    }
}
