//! Plays with limited passes, seeing neither the face-down cards nor the stock before it is drawn.
//! Most such games are lost, so it plays for the most cards home that it can expect.

mod playout;

use cardroom_klondike::Klondike;
use cardroom_table::{Game, Move, Pile};
use playout::{ALL_HOME, Playout};
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::{
    blind::is_proved_lost,
    cards::set_of,
    plays::{Lister, Step, Which},
    position::{Layout, Position},
    race::{Race, Results},
    unpack::{Choice, way_to_highest},
};
use crate::odds::scaled;

/// The positions searched for one choice and one guess, once the stock has been seen.
const BRIEF: u64 = 80;
/// The same, when there is nothing left to guess.
const LONG: u64 = 20_000;
/// The same for a proof that is told unasked, and so must take no time.
const AT_ONCE: u64 = 2_000;
/// The positions that one decision may try.
const MOST_POSITIONS: u64 = 100_000;
const MOST_GUESSES: usize = 1_000;
const GUESSES_FOR_ODDS: usize = 400;
/// The hints use a first pass to prepare the later ones, and a playout does not. So they have this
/// many times its odds, as measured on 600 deals with a draw of three and three passes.
const ODDS_FACTOR: f32 = 1.7;
/// What a card at home adds to a result. The race then drops a choice about as soon as it would
/// for winning less often.
const WORTH_OF_A_CARD: f32 = 0.1;
const WORTH_OF_PROMISE: f32 = 0.0005;
/// To stop is worth a little less than the cards that are home, so a step that gains none comes first.
const COST_OF_STOPPING: f32 = 0.5 * WORTH_OF_A_CARD;

/// What there is to do next.
#[derive(Clone, Copy)]
enum Next {
    Take(Step),
    /// From a stock that has not been seen. Any other draw is part of a step.
    Draw,
    /// Send the riders home, and leave it at that.
    Stop,
}

/// Whether it is proved that no line of play gets more cards home.
pub fn is_stuck(game: &Klondike) -> bool {
    if !is_proved_lost(game) {
        return false;
    }
    // No card turns up, so one guess is as good as another.
    let guess = first_guess(game);
    let position = Position::of(&guess);
    let mut playout = Playout::default();
    let most = playout.most_home(position, &Layout::of(&guess), AT_ONCE);
    most == position.count_home() && !playout.was_cut_short()
}

/// The moves of the best thing to do next.
pub fn choose(game: &Klondike) -> Vec<Move> {
    match best_next(game) {
        Next::Take(step) => {
            let guess = first_guess(game);
            let choice = Choice::of(step, &highest(&guess), &guess, &Layout::of(&guess));
            choice.map_or_else(Vec::new, |choice| choice.moves(&guess))
        }
        Next::Draw => vec![Move::Deal],
        Next::Stop => way_to_highest(game),
    }
}

/// Which guesses are won after the best thing to do next. There are none if it is proved lost.
pub fn wins_by_the_hints(game: &Klondike) -> Results {
    if is_proved_lost(game) {
        return Results::default();
    }
    let next = best_next(game);
    wins(game, |guess, playout| Trial::of(guess).cards_home(next, playout))
}

/// Which of the same guesses are won after a legal move.
pub fn wins_after(game: &Klondike, mv: Move) -> Results {
    wins(game, |guess, playout| {
        let trial = Trial::of(guess);
        trial.play_on(Position::of(&guess.after(mv)), playout)
    })
}

/// The chance that following the hints wins, given the share of the guesses that were won.
pub fn corrected(share: f32, game: &Klondike) -> f32 {
    let view = game.view();
    let is_early = view.count_hidden(Pile::Stock) > 0 && view.stock().passes.has_a_turn_left();
    if is_early { scaled(share, ODDS_FACTOR) } else { share }
}

fn wins(game: &Klondike, cards_home: impl Fn(&Klondike, &mut Playout) -> u32) -> Results {
    let mut playout = Playout::default();
    let guesses = guesses(game).take(if is_certain(game) { 1 } else { GUESSES_FOR_ODDS });
    guesses.map(|guess| f32::from(cards_home(&guess, &mut playout) == ALL_HOME)).collect()
}

/// It does not depend on where the riders are, so the way to it never turns round.
fn best_next(game: &Klondike) -> Next {
    let Trial { position, layout, is_stock_secret, .. } = Trial::of(&first_guess(game));
    let in_view = if is_stock_secret { position.without_draws() } else { position };
    let mut steps = Vec::new();
    Lister::default().list(&in_view, &layout, Which::Needed, &mut steps);
    let head_start = |step| WORTH_OF_PROMISE * position.promise(step, &layout) as f32;
    let steps = steps.into_iter().map(|step| (Next::Take(step), head_start(step)));
    let other = if is_stock_secret { (Next::Draw, 0.0) } else { (Next::Stop, -COST_OF_STOPPING) };
    let mut race = Race::between(steps.chain([other]));

    let mut playout = Playout::default();
    for guess in guesses(game).take(if is_certain(game) { 1 } else { MOST_GUESSES }) {
        if race.is_decided() || playout.spent >= MOST_POSITIONS {
            break;
        }
        let trial = Trial::of(&guess);
        race.run(|next| WORTH_OF_A_CARD * trial.cards_home(next, &mut playout) as f32);
    }
    race.leader().unwrap_or(Next::Stop)
}

/// One guess, ready to be played out.
struct Trial {
    position: Position,
    layout: Layout,
    is_stock_secret: bool,
    positions_to_search: u64,
}

impl Trial {
    fn of(guess: &Klondike) -> Self {
        Self {
            position: highest(guess),
            layout: Layout::of(guess),
            is_stock_secret: guess.view().count_hidden(Pile::Stock) > 0,
            positions_to_search: if is_certain(guess) { LONG } else { BRIEF },
        }
    }

    fn cards_home(&self, next: Next, playout: &mut Playout) -> u32 {
        let mut position = self.position;
        match next {
            Next::Take(step) => position = position.after(step, &self.layout),
            Next::Draw => _ = position.talon.draw_once(),
            Next::Stop if position.is_as_good_as_won() => return ALL_HOME,
            Next::Stop => return position.count_home(),
        }
        self.play_on(position, playout)
    }

    fn play_on(&self, mut position: Position, playout: &mut Playout) -> u32 {
        if self.is_stock_secret {
            position = playout.draw_to_the_end(position, &self.layout);
        }
        playout.most_home(position, &self.layout, self.positions_to_search)
    }
}

fn highest(game: &Klondike) -> Position {
    Lister::default().highest(Position::of(game))
}

/// Whether there is only one way for the hidden cards to lie.
fn is_certain(game: &Klondike) -> bool {
    game.view().hidden().count() <= 1
}

/// The game with its hidden cards in other places. They are the same until one turns up, so that
/// every choice is judged on the same ones.
fn guesses(game: &Klondike) -> impl Iterator<Item = Klondike> {
    let mut unseen = game.view().unseen();
    let mut rng = SmallRng::seed_from_u64(set_of(&unseen));
    std::iter::repeat_with(move || {
        unseen.shuffle(&mut rng);
        let mut guess = game.clone();
        guess.table_mut().guess_hidden(unseen.clone());
        guess
    })
}

/// For what does not depend on where the hidden cards lie.
fn first_guess(game: &Klondike) -> Klondike {
    guesses(game).next().expect("they never end")
}
