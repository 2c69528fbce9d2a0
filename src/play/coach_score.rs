use super::Kind;

/// How following the hints ends, in a game that is scored by the cards left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachScore {
    Won,
    Left(usize),
}

impl CoachScore {
    pub const fn new(cards_left: usize, kind: Kind) -> Self {
        if cards_left == kind.left_by_a_win { Self::Won } else { Self::Left(cards_left) }
    }

    /// To follow a player's result: `the coach left 9`, `the coach won` or `the coach won too`.
    pub fn phrase(self, has_player_won: bool) -> String {
        match self {
            Self::Left(cards) => format!("the coach left {cards}"),
            Self::Won if has_player_won => "the coach won too".to_owned(),
            Self::Won => "the coach won".to_owned(),
        }
    }

    /// The same for a column: `coach 9` or `coach won`.
    pub fn brief(self) -> String {
        match self {
            Self::Left(cards) => format!("coach {cards}"),
            Self::Won => "coach won".to_owned(),
        }
    }
}
