//! What the coach says of a move, in cards.

use cardroom_cards::Card;
use cardroom_table::Move;

use super::{Position, wording::count_in_words};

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
pub struct Contrast {
    /// What the bad one does, in sentences, if anything plain can be said of it.
    pub harm: Option<Remark>,
    pub better: Move,
    /// What that achieves, to follow "it": `frees A♣ and 2♣, and keeps an open`.
    pub gain: String,
}

impl Contrast {
    /// All of it but the better move itself, for a player who would rather find that.
    pub fn without_the_answer(&self) -> Remark {
        let gain = Remark::plain(format!("A better move {}.", self.gain));
        self.harm.clone().unwrap_or_default().and(gain)
    }

    /// All of it, with some words to lead up to the better move.
    pub fn with_the_answer(&self, before: &Position, lead: &str) -> Remark {
        let better = before.describe(self.better);
        let answer = Remark::plain(format!("{lead}: {better}. It {}.", self.gain));
        self.harm.clone().unwrap_or_default().and(answer)
    }
}

pub const IS_SAFE: &str = "no card needs it any more";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Remark,
}

impl Hint {
    pub const fn new(mv: Move, reason: Remark) -> Self {
        Self { mv, reason }
    }

    /// The first of so many moves that achieve an aim.
    pub fn in_plan(mv: Move, aim: Remark, moves: usize) -> Self {
        let reason = aim.reworded(|aim| format!("{aim}: {}", count_in_words(moves, "move")));
        Self { mv, reason }
    }
}
