use crate::tui::theme::Role;

/// Why a card stands out. Each has its own symbol, so that none relies on colour.
/// It displays as the name of its drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Held,
    Target,
    Losing,
    Hint,
    Mistake,
    Named,
    Found,
    CanGo,
    NextHome,
    Linked,
    Folded,
    Veiled,
    LastMoved,
}

impl Mark {
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Held => "▲",
            Self::Target => "▼",
            Self::Losing => "▽",
            Self::Hint => "★",
            Self::Mistake => "!",
            Self::Named => "◆",
            Self::Found => "◄",
            Self::CanGo => "×",
            Self::NextHome => "⌂",
            Self::Linked => "│",
            Self::Folded => "┊",
            Self::Veiled => "░",
            Self::LastMoved => "•",
        }
    }

    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Held => "the cards you are holding, or that move next in a review",
            Self::Target => "where they can go",
            Self::Losing => "a legal move that the live verdict knows to lose",
            Self::Hint => "the card that the coach would move",
            Self::Mistake => "the card that it was a mistake to move",
            Self::Named => "the card that a hint is after, or that a mistake harms",
            Self::Found => "a card of the rank you looked for",
            Self::CanGo => "a top card that can be discarded",
            Self::NextHome => "the next card of its suit to go home",
            Self::Linked => "a card that can move, with those on it",
            Self::Folded => "a run that is closed up to its first and last cards",
            Self::Veiled => "in a puzzle: face down, or not brought up by any draw",
            Self::LastMoved => "the card that moved last",
        }
    }

    /// The colour of its glow in a picture, if it is one of the loud ones.
    pub const fn glow(self) -> Option<Role> {
        match self.tint() {
            Some(Role::Held) => Some(Role::HeldGlow),
            Some(Role::Target) => Some(Role::TargetGlow),
            Some(Role::Mistake) => Some(Role::MistakeGlow),
            Some(_) => Some(Role::HintGlow),
            None => None,
        }
    }

    /// The colour behind its symbol, if it is one of those that stand for a move.
    pub const fn badge(self) -> Option<Role> {
        match self {
            Self::CanGo => Some(Role::Leaf),
            Self::Losing => Some(Role::Mark),
            _ => None,
        }
    }

    /// The colour it gives the whole card, if it is one of the loud ones.
    pub const fn tint(self) -> Option<Role> {
        match self {
            Self::Held => Some(Role::Held),
            Self::Target => Some(Role::Target),
            Self::Hint | Self::Named | Self::Found => Some(Role::Hint),
            Self::Mistake => Some(Role::Mistake),
            Self::Losing | Self::CanGo | Self::NextHome => None,
            Self::Linked | Self::Folded | Self::Veiled | Self::LastMoved => None,
        }
    }
}
