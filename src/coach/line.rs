use cardroom_cards::Status;
use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort};
use crate::play::{Autoplay, History};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<M> {
    pub mv: M,
    pub reason: String,
}

/// Why there is no move to offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoLine {
    #[error("no move is left")]
    NoMoves,
    #[error("this position cannot be won")]
    Lost,
    #[error("the solver found no win, though it did not prove that there is none")]
    Unknown,
    #[error("{0}")]
    Refused(String),
}

/// Positions, each with the move to make from it. Hints keep to one line for as long as the
/// player does, so they never go round in circles.
#[derive(Clone, Debug)]
pub struct Line<G: Coached>(Vec<(G, Hint<G::Move>)>);

impl<G: Coached> Default for Line<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Coached> FromIterator<(G, Hint<G::Move>)> for Line<G> {
    fn from_iter<I: IntoIterator<Item = (G, Hint<G::Move>)>>(hints: I) -> Self {
        Self(hints.into_iter().collect())
    }
}

impl<G: Coached> Line<G> {
    /// The hints from a position. They keep to the plan for its round for as long as the player
    /// has, whenever they are first asked for, since an easy deal's promise is about those plans.
    pub fn of_hints(
        position: &G,
        start_of_round: Option<&G>,
        autoplay: Autoplay,
        cancel: &Cancel,
    ) -> Result<Self, NoLine> {
        let planned = start_of_round.and_then(|start| start.hints(autoplay, cancel).ok());
        match planned.filter(|line| line.at(position).is_some()) {
            Some(line) => Ok(line),
            None => position.hints(autoplay, cancel),
        }
    }

    /// A proved win, as the steps that a player with this autoplay setting has to make.
    pub fn winning(
        position: &G,
        autoplay: Autoplay,
        explain: fn(&G, G::Move) -> String,
        cancel: &Cancel,
    ) -> Result<Self, NoLine> {
        if position.status() != Status::Playing {
            return Err(NoLine::NoMoves);
        }
        let moves = match position.solve(Effort::Line, cancel) {
            Verdict::Winnable(moves) => moves,
            Verdict::Unwinnable => return Err(NoLine::Lost),
            Verdict::Unknown => {
                return Err(G::refusal(position.table()).map_or(NoLine::Unknown, NoLine::Refused));
            }
        };
        let mut planned = position.clone();
        let mut played = History::new(position.clone());
        let mut line = Vec::new();
        for mv in moves {
            let before = played.position().clone();
            if let Some(mv) = before.catch_up(&planned, mv) {
                played.play(&[mv], autoplay).map_err(|_| NoLine::Unknown)?;
                let wins = played.position().is_won();
                let reason = if wins { "wins the game".to_owned() } else { explain(&before, mv) };
                line.push((before, Hint { mv, reason }));
            }
            planned.play(mv).map_err(|_| NoLine::Unknown)?;
        }
        if played.position().is_won() { Ok(Self(line)) } else { Err(NoLine::Unknown) }
    }

    /// The move to make, if this position is on the line.
    pub fn at(&self, position: &G) -> Option<&Hint<G::Move>> {
        self.0.iter().rev().find(|(on_line, _)| on_line == position).map(|(_, hint)| hint)
    }
}
