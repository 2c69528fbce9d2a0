//! What the player is in the middle of.

use super::{Demo, Grip, Hand, Prompt, Review, ScreenGame};

pub enum Mode<G: ScreenGame> {
    Choosing,
    /// With the press of the mouse that picked the cards up, if that is how it was done.
    Holding(Hand<G::Pile>, Option<Grip>),
    /// Any cards that were held are held again afterwards.
    Asking(Prompt, Option<Hand<G::Pile>>),
    Watching(Demo<G>),
    Reviewing(Box<Review<G>>),
    Paused,
}

impl<G: ScreenGame> Mode<G> {
    pub const fn hand(&self) -> Option<Hand<G::Pile>> {
        match *self {
            Self::Holding(hand, _) => Some(hand),
            Self::Asking(_, hand) => hand,
            _ => None,
        }
    }

    /// Empties the hand, and gives what it held.
    pub fn put_back(&mut self) -> Option<Hand<G::Pile>> {
        let held = self.hand();
        match self {
            Self::Holding(..) => *self = Self::Choosing,
            Self::Asking(_, hand) => *hand = None,
            _ => {}
        }
        held
    }

    pub const fn grip(&mut self) -> Option<&mut Grip> {
        if let Self::Holding(_, grip) = self { grip.as_mut() } else { None }
    }

    /// The mouse lets go of the cards, which are still held.
    pub const fn take_grip(&mut self) -> Option<Grip> {
        if let Self::Holding(_, grip) = self { grip.take() } else { None }
    }

    pub const fn prompt(&self) -> Option<&Prompt> {
        if let Self::Asking(prompt, _) = self { Some(prompt) } else { None }
    }

    pub fn ask(&mut self, prompt: Prompt) {
        *self = Self::Asking(prompt, self.hand());
    }

    /// Drops the question, if there is one, and gives it.
    pub fn take_prompt(&mut self) -> Option<Prompt> {
        let prompt = self.prompt()?.clone();
        *self = self.hand().map_or(Self::Choosing, |hand| Self::Holding(hand, None));
        Some(prompt)
    }

    pub const fn demo(&self) -> Option<&Demo<G>> {
        if let Self::Watching(demo) = self { Some(demo) } else { None }
    }

    pub fn review(&self) -> Option<&Review<G>> {
        if let Self::Reviewing(review) = self { Some(review) } else { None }
    }

    pub const fn is_paused(&self) -> bool {
        matches!(self, Self::Paused)
    }

    /// Whether the player is only looking on.
    pub const fn is_watching(&self) -> bool {
        matches!(self, Self::Watching(_) | Self::Reviewing(_))
    }

    pub fn stop_watching(&mut self) {
        if self.is_watching() {
            *self = Self::Choosing;
        }
    }
}
