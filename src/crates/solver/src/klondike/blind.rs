//! Plays without seeing the face-down cards. It guesses many times how they lie, and takes the step
//! after which a brief search wins most of the guesses.

use cardroom_klondike::Klondike;
use cardroom_table::{Game, Move, Pile};

use super::{
    limited,
    plays::{Lister, Step, Which},
    position::{Layout, Position},
    race::Race,
    search::{Outcome, Search},
    unpack::{Choice, Line},
    view::View,
};

/// The steps of search for one choice and one guess. More would find wins that need the cards seen.
const BRIEF: u64 = 100;
/// The same, when there is nothing left to guess.
const LONG: u64 = 20_000;
/// The steps of search that one decision may take.
const MOST_STEPS: u64 = 30_000;
const MOST_GUESSES: usize = 400;
/// The share of the guesses that a point of promise is worth. It offsets the search's hindsight,
/// which favours putting off any move that turns up a card.
const WORTH_OF_PROMISE: f32 = 0.001;

/// Whether the cards that have been seen prove that no line turns up a card or wins. With limited
/// passes, no more cards can go home either.
pub fn is_stuck(game: &Klondike) -> bool {
    if game.has_limited_passes() { limited::is_stuck(game) } else { is_proved_lost(game) }
}

/// Whether the cards that have been seen prove that no line turns up a card or wins. More cards
/// may still go home.
pub fn is_proved_lost(game: &Klondike) -> bool {
    let view = View::of(game);
    game.view().count_hidden(Pile::Stock) == 0 && !view.may_go_on_from(view.position)
}

/// The moves to make until a hidden card turns up or the game is won. They do not depend on where
/// the hidden cards lie. There are none once it [is stuck](is_stuck).
pub fn plan(game: &Klondike) -> Vec<Move> {
    if is_stuck(game) {
        return Vec::new();
    }
    let unturned = |game: &Klondike| (game.view().hidden(), game.view().count_face_down());
    let at_first = unturned(game);
    let is_done = |now: &Klondike| now.is_won() || unturned(now) != at_first;
    Line::play(game, is_done, if game.has_limited_passes() { limited::choose } else { choose })
        .moves
}

fn choose(game: &Klondike) -> Vec<Move> {
    let view = View::of(game);
    let best = best_step(&view);
    let choice = best.and_then(|step| Choice::of(step, &view.position, game, &view.any_layout()));
    choice.map_or_else(Vec::new, |choice| choice.moves(game))
}

/// Whether a search wins one guess, as 1 or 0, and how many steps that took.
pub fn try_guess(view: &View, next: Position, guess: &Layout, search: &mut Search) -> (f32, u64) {
    let (outcome, steps) = search.run(next, guess, if view.is_certain() { LONG } else { BRIEF });
    (f32::from(outcome == Outcome::Won), steps)
}

/// It does not depend on any move that can be taken back, so the way to it never turns round.
pub fn best_step(view: &View) -> Option<Step> {
    let position = view.position;
    let layout = view.any_layout();
    let mut steps = Vec::new();
    Lister::default().list(&position, &layout, Which::Needed, &mut steps);
    steps.retain(|&step| view.may_go_on_from(position.after(step, &layout)));
    let head_start = |step| WORTH_OF_PROMISE * position.promise(step, &layout) as f32;
    let mut race = Race::between(steps.into_iter().map(|step| (step, head_start(step))));

    let mut search = Search::default();
    let mut spent = 0;
    for guess in view.guesses().take(if view.is_certain() { 1 } else { MOST_GUESSES }) {
        if race.is_decided() || spent >= MOST_STEPS {
            break;
        }
        search.forget();
        race.run(|step| {
            let (result, steps) =
                try_guess(view, position.after(step, &guess), &guess, &mut search);
            spent += steps;
            result
        });
    }
    race.leader()
}
