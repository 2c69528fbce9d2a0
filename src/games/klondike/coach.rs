//! The verdict sees every card. The hints and the odds see none that is face down.

use std::ops::Range;

use cardroom_cards::{Game, Status};
use cardroom_klondike::{Draw, Klondike, Move};
use cardroom_solver::{
    Budget, Cancel, Verdict,
    klondike::{Estimator, is_stuck, plan, solve},
};

use super::{count_face_down, reasons};
use crate::{
    coach::{Chance, Coached, Contrast, Effort, Hint, Line, NoLine, Odds, Remark},
    play::{Autoplay, Difficulty, History, Patience, Pick},
};

/// A deal is hard if following the hints leaves more cards than this face down.
const NEAR_MISS: usize = 8;

const DIFFICULTIES: &[(Difficulty, &str)] = &[
    (Difficulty::Easy, "Following the hints wins this deal, though they see no face-down card."),
    (
        Difficulty::Medium,
        "It can be won, but the hints get stuck, with at most eight cards face down.",
    ),
    (
        Difficulty::Hard,
        "It can be won, but the hints get stuck with more than eight cards face down.",
    ),
];

impl Coached for Klondike {
    fn difficulties(_: Draw) -> &'static [(Difficulty, &'static str)] {
        DIFFICULTIES
    }

    fn usual_pick(_: Draw) -> Pick {
        Pick::Rated(Difficulty::Easy)
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Move> {
        // Any win is as good to watch as another, so finding one is all the work there is.
        let effort = if effort == Effort::Line { Effort::Verdict } else { effort };
        solve(self, &Budget::steps(effort.steps()).until(cancel.clone()))
    }

    /// Until a card turns up. The moves of autoplay are among them, for a player who has it off.
    fn hints(&self, _: Autoplay, _: &Cancel) -> Result<Line<Self>, NoLine> {
        if self.status() != Status::Playing {
            return Err(NoLine::NoMoves);
        }
        match &plan(self)[..] {
            [] => Err(NoLine::Lost),
            moves => Ok(Line::along(self, reasons::hints(self, moves))),
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint<Move>> {
        let mut game = self.clone();
        let mut hints = reasons::hints(self, win);
        hints.retain(|hint| {
            let is_automatic = game != *self && game.automatic_move().is_some();
            game = game.after(hint.mv);
            !is_automatic
        });
        hints
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.dead_end()
    }

    fn dead_end(&self) -> Option<Remark> {
        if !is_stuck(self) {
            return None;
        }
        Some(Remark::plain(if self.hidden().is_any() {
            "no line of play turns up another card"
        } else {
            "no line of play gets every card out of the stock"
        }))
    }

    fn contrast(&self, _: Move, reached: &Self, better: &[Move], _: &Cancel) -> Contrast<Move> {
        reasons::contrast(self, reached, better)
    }

    fn chance(&self) -> Option<Chance> {
        Some(Chance(Estimator::default().chance(self)))
    }

    fn odds(history: &History<Self>, moves: Range<usize>) -> Vec<Odds<Move>> {
        let mut estimator = Estimator::default();
        history.map_moves(moves, |game, played| {
            let odds = estimator.odds(game, played.mv);
            // A proof stands, however small the chance that it takes away.
            let ends_the_game = !game.reveals(played.mv) && is_stuck(&game.after(played.mv));
            let before = Chance(odds.before);
            let chosen = Chance(if ends_the_game { 0.0 } else { odds.chosen });
            let hinted = (chosen < before).then(|| plan(game).first().copied()).flatten();
            match hinted.filter(|&mv| mv != played.mv) {
                Some(better) => Odds { before, chosen, better: Some(better) },
                None => Odds { before, chosen: before, better: None },
            }
        })
    }

    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        let rating = match follow_hints(self, cancel) {
            (_, end) if end.is_won() => Difficulty::Easy,
            (_, end) if count_face_down(&end) <= NEAR_MISS => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        rating == difficulty && !cancel.is_cancelled()
    }
}

/// The moves of the hints for as long as they have one, and where they lead.
pub fn follow_hints(start: &Klondike, cancel: &Cancel) -> (Vec<Move>, Klondike) {
    let mut game = start.clone();
    let mut moves = Vec::new();
    while let round @ [_, ..] = &plan(&game)[..]
        && !cancel.is_cancelled()
    {
        game = round.iter().fold(game, |game, &mv| game.after(mv));
        moves.extend(round);
    }
    (moves, game)
}
