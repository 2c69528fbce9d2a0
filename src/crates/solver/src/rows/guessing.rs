//! Play that sees no hidden card. Each move is tried on the same guesses at how those lie, and the
//! one that wins most often is made.

use cardroom_table::{Game, Move};
use rand::{SeedableRng, rngs::StdRng};

use super::Cards;
use crate::{Budget, Verdict, odds::scaled};

/// How many times fewer guesses a glance makes than a hint.
const GLANCE: usize = 8;
/// How many standard errors worse than the hint a move must be for that to be believed.
const SURELY_WORSE: f32 = 3.0;

/// A game that is played by guessing.
pub trait Guessing: Game + Clone {
    /// How many guesses a hint rests on.
    const GUESSES: usize;
    /// How many a chance that is told rests on.
    const GUESSES_FOR_ODDS: usize;
    /// The odds of following the hints to a win, as a multiple of those that the guesses give.
    const ODDS_FACTOR: f32;

    /// Its verdict, with every card seen.
    fn solve(&self, budget: &Budget) -> Verdict;

    /// Whether it takes no search to see that it is lost.
    fn is_stranded(&self) -> bool;

    /// The legal moves that a hint chooses among. Of two that do alike, it takes the earlier.
    fn choices(&self) -> Vec<Move>;

    /// Its cards, packed for a search.
    fn cards(&self) -> Cards;

    /// Whether each of some legal moves goes on to a win, if the cards lie so.
    fn try_moves(&self, guess: &Cards, moves: &[Move]) -> Vec<bool>;
}

/// How a move looked to someone who could not see the hidden cards. Each chance is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// With the hint's move.
    pub before: f32,
    /// With this one. It is the same, unless the difference is beyond doubt.
    pub chosen: f32,
    /// The hint's move, if it was better.
    pub better: Option<Move>,
}

/// For each guess, whether each move wins. The same position always gets the same guesses.
fn trials(game: &impl Guessing, moves: &[Move], guesses: usize) -> impl Iterator<Item = Vec<bool>> {
    let guessed = game.cards().guesses(StdRng::seed_from_u64(0)).take(guesses);
    guessed.map(|guess| game.try_moves(&guess, moves))
}

/// A win or a loss, if one is proved that rests on nothing hidden. The last hidden card is no secret.
fn known_verdict(game: &impl Guessing) -> Option<Verdict> {
    if game.view().hidden().count() <= 1 || game.is_won() {
        Some(game.solve(&Budget::default())).filter(|verdict| *verdict != Verdict::Unknown)
    } else {
        (game.is_stranded() || game.legal_moves().is_empty()).then_some(Verdict::Unwinnable)
    }
}

fn best_move(game: &impl Guessing, guesses: usize) -> Move {
    let choices = game.choices();
    let mut totals = vec![0; choices.len()];
    for wins in trials(game, &choices, if choices.len() > 1 { guesses } else { 0 }) {
        for (total, is_a_win) in totals.iter_mut().zip(wins) {
            *total += usize::from(is_a_win);
        }
    }
    let scored = choices.into_iter().zip(totals);
    let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.expect("a game that goes on has a move").0
}

fn plan_by<G: Guessing>(start: &G, guesses: usize) -> Vec<Move> {
    let mut game = start.clone();
    let mut moves = Vec::new();
    while game.view().hidden() == start.view().hidden() {
        let next = match known_verdict(&game) {
            None => vec![best_move(&game, guesses)],
            Some(Verdict::Winnable(win)) => until_a_reveal(&game, win),
            Some(_) => Vec::new(),
        };
        if next.is_empty() {
            break;
        }
        game = game.after_all(&next);
        moves.extend(next);
    }
    moves
}

/// The moves up to the first that turns up a card, and that one.
fn until_a_reveal(game: &impl Guessing, mut moves: Vec<Move>) -> Vec<Move> {
    let reveal = game.with_positions(&moves).iter().position(|(before, mv)| before.reveals(*mv));
    moves.truncate(reveal.map_or(moves.len(), |index| index + 1));
    moves
}

/// What to play until another card is seen. It has no moves once the game is won or known to be lost.
pub fn plan<G: Guessing>(game: &G) -> Vec<Move> {
    plan_by(game, G::GUESSES)
}

/// The same, from far fewer guesses.
pub fn glance<G: Guessing>(game: &G) -> Vec<Move> {
    plan_by(game, G::GUESSES / GLANCE)
}

/// Of winning by the hints. It is 0 or 1 only where that is proved.
pub fn chance<G: Guessing>(game: &G) -> f32 {
    match known_verdict(game) {
        Some(verdict) => f32::from(matches!(verdict, Verdict::Winnable(_))),
        None => {
            let hint = [best_move(game, G::GUESSES)];
            let wins = trials(game, &hint, G::GUESSES_FOR_ODDS).filter(|wins| wins[0]);
            estimate::<G>(wins.count())
        }
    }
}

fn estimate<G: Guessing>(wins: usize) -> f32 {
    scaled((wins as f32 + 0.5) / (G::GUESSES_FOR_ODDS + 1) as f32, G::ODDS_FACTOR)
}

/// Whether a legal move is sure to strand a card, and not by what it turns up in the rows.
pub fn strands(game: &impl Guessing, mv: Move) -> bool {
    let next = game.after(mv);
    next.view().count_face_down() == game.view().count_face_down() && next.is_stranded()
}

/// For a legal move.
pub fn odds<G: Guessing>(game: &G, mv: Move) -> Odds {
    let same = |chance| Odds { before: chance, chosen: chance, better: None };
    let hint = match known_verdict(game) {
        Some(Verdict::Winnable(win)) if chance(&game.after(mv)) == 0.0 => {
            return Odds { before: 1.0, chosen: 0.0, better: Some(win[0]) };
        }
        Some(verdict) => return same(f32::from(matches!(verdict, Verdict::Winnable(_)))),
        None => best_move(game, G::GUESSES),
    };
    let wins = Vec::from_iter(trials(game, &[hint, mv], G::GUESSES_FOR_ODDS));
    let count = |outcome: [bool; 2]| wins.iter().filter(|&it| *it == outcome).count();
    let [both, lost, gained] = [[true, true], [true, false], [false, true]].map(count);
    let before = estimate::<G>(both + lost);
    if mv != hint && strands(game, mv) {
        Odds { before, chosen: 0.0, better: Some(hint) }
    } else if lost as f32 - gained as f32 > SURELY_WORSE * ((lost + gained) as f32).sqrt() {
        Odds { before, chosen: estimate::<G>(both + gained), better: Some(hint) }
    } else {
        same(before)
    }
}
