use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Facing, Move, Status};

use super::way_out::shortest_way_out;
use crate::play::{Autoplay, Chance, Effort, Hint, IS_SAFE, Position, Remark};

/// Why there is no move to offer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoLine {
    #[error("no move is left that leads anywhere")]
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
#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(Position, Hint)>);

impl Line {
    /// Hints that follow one another from a position.
    pub fn along(start: &Position, hints: impl IntoIterator<Item = Hint>) -> Self {
        let mut position = start.clone();
        let placed = hints.into_iter().map(|hint| {
            let next = position.after(hint.mv);
            (std::mem::replace(&mut position, next), hint)
        });
        Self(placed.collect())
    }

    /// The moves to offer as hints from a position on.
    pub fn of(position: &Position, autoplay: Autoplay, cancel: &Cancel) -> Result<Self, NoLine> {
        // In a puzzle, a game that usually hides its deck has nothing to guess.
        if position.status() != Status::Playing || position.view().stock().facing == Facing::Up {
            return Self::winning(position, autoplay, cancel);
        }
        match position.unseeing(|coach| coach.hints()) {
            Some(hints) if hints.is_empty() => {
                let is_proved = position.chance().is_some_and(Chance::is_certain);
                Err(if is_proved { NoLine::Lost } else { NoLine::Unknown })
            }
            Some(hints) => Ok(Self::along(position, hints)),
            None => Self::winning(position, autoplay, cancel),
        }
    }

    /// The same, but they keep to the plan for its round for as long as the player
    /// has, whenever they are first asked for, since an easy deal's promise is about those plans.
    pub fn of_hints(
        position: &Position,
        start_of_round: Option<&Position>,
        autoplay: Autoplay,
        cancel: &Cancel,
    ) -> Result<Self, NoLine> {
        let planned = start_of_round.and_then(|start| Self::of(start, autoplay, cancel).ok());
        match planned.filter(|line| line.at(position).is_some()) {
            Some(line) => Ok(line),
            None => Self::of(position, autoplay, cancel),
        }
    }

    /// A proved win, as the steps that a player with this autoplay setting has to make.
    pub fn winning(
        position: &Position,
        autoplay: Autoplay,
        cancel: &Cancel,
    ) -> Result<Self, NoLine> {
        if position.status() != Status::Playing {
            return Err(NoLine::NoMoves);
        }
        let moves = match position.solve(Effort::Line, cancel) {
            Verdict::Winnable(moves) => moves,
            Verdict::Unwinnable => return Err(NoLine::Lost),
            Verdict::Unknown => {
                return Err(position.refusal().map_or(NoLine::Unknown, NoLine::Refused));
            }
        };
        let (Self(mut line), end) = Self::of_steps(position, position.explain(&moves), autoplay)?;
        let (_, last) = line.last_mut().filter(|_| end.is_won()).ok_or(NoLine::Unknown)?;
        *last = Hint::new(last.mv, Remark::plain("wins the game"));
        Ok(Self(line))
    }

    /// The shortest way out of a tight place if that is found, and else a win.
    pub fn out_of_danger(
        position: &Position,
        autoplay: Autoplay,
        cancel: &Cancel,
    ) -> Result<Self, NoLine> {
        let Some(way) = shortest_way_out(position, cancel) else {
            return Self::winning(position, autoplay, cancel);
        };
        let steps = way.iter().zip((1..=way.len()).rev());
        let hints = steps.map(|(&mv, left)| Hint::in_plan(mv, Remark::plain("the way out"), left));
        Ok(Self::of_steps(position, hints.collect(), autoplay)?.0)
    }

    /// Steps that were found with autoplay, for a player with this setting of it, and where they end.
    fn of_steps(
        position: &Position,
        hints: Vec<Hint>,
        autoplay: Autoplay,
    ) -> Result<(Self, Position), NoLine> {
        let mut game = position.clone();
        let mut line = Vec::new();
        for hint in hints {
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
        Ok((Self(line), game))
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.iter().map(|(_, hint)| hint.mv)
    }

    pub fn into_hints(self) -> Vec<Hint> {
        self.0.into_iter().map(|(_, hint)| hint).collect()
    }

    /// The move to make, if this position is on the line.
    pub fn at(&self, position: &Position) -> Option<&Hint> {
        self.0.iter().rev().find(|(on_line, _)| on_line == position).map(|(_, hint)| hint)
    }
}
