//! What the coach says of a move, in cards.

use cardroom_cards::Card;
use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort};
use crate::play::History;

/// Some words, and the card that they are about, which the table marks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub card: Option<Card>,
}

impl Remark {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), card: None }
    }

    pub const fn about(card: Card, text: String) -> Self {
        Self { text, card: Some(card) }
    }

    /// This and then another. The later card is the one that is marked.
    #[must_use]
    pub fn and(self, next: impl Into<Option<Self>>) -> Self {
        let Some(next) = next.into().filter(|it| !it.text.is_empty()) else { return self };
        let text = format!("{} {}", self.text, next.text).trim_start().to_owned();
        Self { text, card: next.card.or(self.card) }
    }

    /// The same card, in other words.
    #[must_use]
    pub fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { text: reword(&self.text), ..self }
    }
}

/// A bad move set beside a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast<M> {
    /// What the bad one does, in sentences, if anything plain can be said of it.
    pub harm: Option<Remark>,
    pub better: M,
    /// What that achieves, to follow "it": `frees A♣ and 2♣, and keeps an open`.
    pub gain: String,
}

impl<M: Copy> Contrast<M> {
    /// For the move from this place, which is proved to lose.
    pub fn of_loss<G: Coached<Move = M>>(
        history: &History<G>,
        made: usize,
        cancel: &Cancel,
    ) -> Option<Self> {
        Self::with_its_win(history, made, cancel).map(|(contrast, _)| contrast)
    }

    /// The same, and the win that the better move begins.
    pub(super) fn with_its_win<G: Coached<Move = M>>(
        history: &History<G>,
        made: usize,
        cancel: &Cancel,
    ) -> Option<(Self, Vec<M>)> {
        let before = history.position_at(made);
        let Verdict::Winnable(win) = before.solve(Effort::Line, cancel) else { return None };
        let after = history.position_at(history.end_of_choice(made));
        Some((before.contrast(history.made()[made].mv, &after, &win, cancel), win))
    }

    /// All of it but the better move itself, for a player who would rather find that.
    pub fn without_the_answer(&self) -> Remark {
        let gain = Remark::plain(format!("A better move {}.", self.gain));
        self.harm.clone().unwrap_or_default().and(gain)
    }

    /// All of it, with some words to lead up to the better move.
    pub fn with_the_answer<G: Coached<Move = M>>(&self, before: &G, lead: &str) -> Remark {
        let better = before.describe(self.better);
        let answer = Remark::plain(format!("{lead}: {better}. It {}.", self.gain));
        self.harm.clone().unwrap_or_default().and(answer)
    }
}
