//! The chance of winning without seeing the face-down cards, and what a move does to it.

use cardroom_klondike::Klondike;
use cardroom_table::{Game, Move, Pile};
use rustc_hash::FxHashMap;

use super::{
    blind::{Wins, best_step},
    cards::id,
    plays::Step,
    position::{Layout, Play, Position},
    search::Search,
    view::View,
};
use crate::bits::bit;

const GUESSES: usize = 200;
/// How many standard errors worse than the best a move must be for that to be believed.
const SURELY_WORSE: f32 = 3.0;

/// How a move looked to someone who could not see the face-down cards. Each chance is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// With the best move.
    pub before: f32,
    /// With this one. It is the same, unless the difference is beyond doubt.
    pub chosen: f32,
}

/// Estimates the odds along one game. It remembers its work, as most moves are draws that change nothing.
#[derive(Default)]
pub struct Estimator {
    /// By the key of a position, how the best step from it does.
    best: FxHashMap<u64, Wins>,
}

impl Estimator {
    /// The chance that following the hints wins.
    pub fn chance(&mut self, game: &Klondike) -> f32 {
        let view = View::of(game);
        if view.position.is_as_good_as_won() { 1.0 } else { self.best(&view).chance() }
    }

    /// For a legal move.
    pub fn odds(&mut self, game: &Klondike, mv: Move) -> Odds {
        let before = self.chance(game);
        let same = Odds { before, chosen: before };
        let view = View::of(game);
        let wins = match step_of(game, mv) {
            _ if view.position.is_as_good_as_won() => return same,
            Some(step) => wins_from(&view, |guess| view.position.after(step, guess)),
            None => {
                let mut next = game.clone();
                let next = next.play(mv).map_or(view.position, |()| Position::of(&next));
                // Any other move can be taken back, but a draw may pass a card that will not come again.
                if next.talon.drawable() == view.position.talon.drawable() {
                    return same;
                }
                wins_from(&view, |_| next)
            }
        };
        let best = self.best(&view);
        let doubt = if view.is_certain() { 0.0 } else { SURELY_WORSE * wins.error_beside(best) };
        if best.share() - wins.share() > doubt {
            Odds { before, chosen: wins.chance() }
        } else {
            same
        }
    }

    fn best(&mut self, view: &View) -> &Wins {
        self.best.entry(view.position.key()).or_insert_with(|| match best_step(view) {
            Some(step) => wins_from(view, |guess| view.position.after(step, guess)),
            None => Wins::default(),
        })
    }
}

/// Unless the move is a draw, or a rider's.
fn step_of(game: &Klondike, mv: Move) -> Option<Step> {
    let Move::Carry { from, to, count } = mv else { return None };
    let card = id(*game.table().cards(from).iter().nth_back(count.checked_sub(1)?)?);
    let position = Position::of(game);
    let play = Play { card, goes_home: matches!(to, Pile::Foundation(_)) };
    let is_a_play = (position.bases | position.talon.cards) & bit(card) != 0;
    is_a_play.then_some(Step { home: position.home, play, rank: 0 })
}

fn wins_from(view: &View, next: impl Fn(&Layout) -> Position) -> Wins {
    let mut search = Search::default();
    let mut wins = Wins::default();
    for guess in view.guesses().take(if view.is_certain() { 1 } else { GUESSES }) {
        search.forget();
        wins.add(view, next(&guess), &guess, &mut search);
    }
    wins
}
