//! The chance of winning without seeing the face-down cards, and what a move does to it.

use cardroom_klondike::Klondike;
use cardroom_table::{Game, Move, Pile};
use rustc_hash::FxHashMap;

use super::{
    blind::{best_step, try_guess},
    cards::id,
    limited,
    plays::Step,
    position::{Layout, Play, Position},
    race::Results,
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

impl Odds {
    /// From which of the same guesses the best move wins, and which another does.
    fn of(best: &Results, other: &Results) -> Self {
        let doubt = if other.is_certain() { 0.0 } else { SURELY_WORSE * other.error_beside(best) };
        let is_worse = best.mean() - other.mean() > doubt;
        Self {
            before: best.chance(),
            chosen: if is_worse { other.chance() } else { best.chance() },
        }
    }
}

/// Estimates the odds along one game. It remembers its work, as most moves are draws that change nothing.
#[derive(Default)]
pub struct Estimator {
    /// By the key of a position, how the best step from it does.
    best: FxHashMap<u64, Results>,
}

impl Estimator {
    /// The chance that following the hints wins.
    pub fn chance(&mut self, game: &Klondike) -> f32 {
        if game.has_limited_passes() {
            return limited::corrected(limited::wins_by_the_hints(game).chance(), game);
        }
        let view = View::of(game);
        if view.position.is_as_good_as_won() { 1.0 } else { self.best(&view).chance() }
    }

    /// For a legal move.
    pub fn odds(&mut self, game: &Klondike, mv: Move) -> Odds {
        if game.has_limited_passes() {
            let odds = Odds::of(&limited::wins_by_the_hints(game), &limited::wins_after(game, mv));
            let [before, chosen] =
                [odds.before, odds.chosen].map(|it| limited::corrected(it, game));
            return Odds { before, chosen };
        }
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
        Odds::of(self.best(&view), &wins)
    }

    fn best(&mut self, view: &View) -> &Results {
        self.best.entry(view.position.key()).or_insert_with(|| match best_step(view) {
            Some(step) => wins_from(view, |guess| view.position.after(step, guess)),
            None => Results::default(),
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

fn wins_from(view: &View, next: impl Fn(&Layout) -> Position) -> Results {
    let mut search = Search::default();
    let guesses = view.guesses().take(if view.is_certain() { 1 } else { GUESSES });
    let wins = guesses.map(|guess| {
        search.forget();
        try_guess(view, next(&guess), &guess, &mut search).0
    });
    wins.collect()
}
