use cardroom_cards::Status;
use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort, Remark};
use crate::play::{Autoplay, wording::count_in_words};

pub const IS_SAFE: &str = "no card needs it any more";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<M> {
    pub mv: M,
    pub reason: Remark,
}

impl<M> Hint<M> {
    pub const fn new(mv: M, reason: Remark) -> Self {
        Self { mv, reason }
    }

    /// The first of so many moves that achieve an aim.
    pub fn in_plan(mv: M, aim: Remark, moves: usize) -> Self {
        let reason = aim.reworded(|aim| format!("{aim}: {}", count_in_words(moves, "move")));
        Self { mv, reason }
    }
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
    /// Hints that follow one another from a position.
    pub fn along(start: &G, hints: impl IntoIterator<Item = Hint<G::Move>>) -> Self {
        let mut position = start.clone();
        let placed = hints.into_iter().map(|hint| {
            let next = position.after(hint.mv);
            (std::mem::replace(&mut position, next), hint)
        });
        placed.collect()
    }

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
    pub fn winning(position: &G, autoplay: Autoplay, cancel: &Cancel) -> Result<Self, NoLine> {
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
        let mut game = position.clone();
        let mut line = Vec::new();
        for hint in position.explain(&moves) {
            let before = game.clone();
            game.play(hint.mv).map_err(|_| NoLine::Unknown)?;
            let mut by_hand = Vec::new();
            while let Some(mv) = game.automatic_move() {
                if autoplay == Autoplay::Off {
                    by_hand.push((game.clone(), Hint::new(mv, Remark::plain(IS_SAFE))));
                }
                game.play(mv).map_err(|_| NoLine::Unknown)?;
            }
            line.push((before, hint));
            line.extend(by_hand);
        }
        let (_, last) = line.last_mut().filter(|_| game.is_won()).ok_or(NoLine::Unknown)?;
        *last = Hint::new(last.mv, Remark::plain("wins the game"));
        Ok(Self(line))
    }

    pub fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.0.iter().map(|(_, hint)| hint.mv)
    }

    pub fn into_hints(self) -> Vec<Hint<G::Move>> {
        self.0.into_iter().map(|(_, hint)| hint).collect()
    }

    /// The move to make, if this position is on the line.
    pub fn at(&self, position: &G) -> Option<&Hint<G::Move>> {
        self.0.iter().rev().find(|(on_line, _)| on_line == position).map(|(_, hint)| hint)
    }
}
