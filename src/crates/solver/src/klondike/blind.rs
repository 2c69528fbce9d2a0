//! Plays without seeing the face-down cards. It guesses many times how they lie, and takes the step
//! after which a brief search wins most of the guesses.

use cardroom_klondike::Klondike;
use cardroom_table::{Game, Move};

use super::{
    plays::{Lister, Step, Which},
    position::{Layout, Position},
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
/// The guesses between one weeding of the choices and the next.
const BATCH: usize = 8;
/// How many standard errors behind the leader a choice is dropped at.
const FAR_BEHIND: f32 = 1.5;
/// The share of the guesses that a point of promise is worth. It offsets the search's hindsight,
/// which favours putting off any move that turns up a card.
const WORTH_OF_PROMISE: f32 = 0.001;

/// Whether the face-up cards and the stock prove that no line turns up a card or wins.
pub fn is_stuck(game: &Klondike) -> bool {
    let view = View::of(game);
    !view.may_go_on_from(view.position)
}

/// The moves to make until a face-down card turns up or the game is won. They depend only on the
/// face-up cards and the stock. There are none once it is proved that neither can happen.
pub fn plan(game: &Klondike) -> Vec<Move> {
    if is_stuck(game) {
        return Vec::new();
    }
    let face_down = Position::of(game).face_down;
    let is_done = |now: &Klondike| now.is_won() || Position::of(now).face_down != face_down;
    Line::play(game, is_done, choose).moves
}

/// The best step, by the shortest way from where the riders now are.
fn choose(game: &Klondike) -> Option<Choice> {
    let view = View::of(game);
    let best = best_step(&view)?;
    let mut lister = Lister::default();
    let mut result = |step| lister.highest(view.position.after(step, &Layout::EMPTY)).key();
    let wanted = result(best);
    let choices = Choice::all(game, &view.any_layout()).into_iter();
    choices.filter(|it| it.step.play == best.play).min_by_key(|it| result(it.step) != wanted)
}

/// Which of the guesses were won, in order.
#[derive(Clone, Default)]
pub struct Wins(Vec<bool>);

impl Wins {
    /// Searches one more guess, and says how many steps that took.
    pub fn add(&mut self, view: &View, next: Position, guess: &Layout, search: &mut Search) -> u64 {
        let (outcome, steps) =
            search.run(next, guess, if view.is_certain() { LONG } else { BRIEF });
        self.0.push(outcome == Outcome::Won);
        steps
    }

    pub fn share(&self) -> f32 {
        self.0.iter().filter(|&&is_won| is_won).count() as f32 / self.0.len().max(1) as f32
    }

    /// The share, but never none or all where that would claim a proof from a sample.
    pub fn chance(&self) -> f32 {
        match self.0.len() {
            ..=1 => self.share(),
            count => self.share().clamp(0.5 / count as f32, 1.0 - 0.5 / count as f32),
        }
    }

    /// The standard error of the difference between two shares of the same guesses.
    pub fn error_beside(&self, other: &Self) -> f32 {
        let differences = self.0.iter().zip(&other.0).filter(|(one, other)| one != other).count();
        (differences as f32 + 1.0).sqrt() / self.0.len() as f32
    }
}

#[derive(Clone)]
struct Runner {
    step: Step,
    head_start: f32,
    wins: Wins,
}

impl Runner {
    fn standing(&self) -> f32 {
        self.head_start + self.wins.share()
    }
}

fn leader(runners: &[Runner]) -> Option<&Runner> {
    runners.iter().max_by(|one, other| one.standing().total_cmp(&other.standing()))
}

/// It does not depend on any move that can be taken back, so the way to it never turns round.
pub fn best_step(view: &View) -> Option<Step> {
    let position = view.position;
    let layout = view.any_layout();
    let mut steps = Vec::new();
    Lister::default().list(&position, &layout, Which::Needed, &mut steps);
    steps.retain(|&step| view.may_go_on_from(position.after(step, &layout)));
    let runners = steps.into_iter().map(|step| {
        let head_start = WORTH_OF_PROMISE * position.promise(step, &layout) as f32;
        Runner { step, head_start, wins: Wins::default() }
    });
    let mut runners: Vec<_> = runners.collect();

    let mut search = Search::default();
    let mut spent = 0;
    let guesses = view.guesses().take(if view.is_certain() { 1 } else { MOST_GUESSES });
    for (count, guess) in (1_usize..).zip(guesses) {
        if runners.len() <= 1 || spent >= MOST_STEPS {
            break;
        }
        search.forget();
        for Runner { step, wins, .. } in &mut runners {
            spent += wins.add(view, position.after(*step, &guess), &guess, &mut search);
        }
        if count.is_multiple_of(BATCH) {
            let best = leader(&runners)?.clone();
            let lag =
                |it: &Runner| (best.standing() - it.standing()) / it.wins.error_beside(&best.wins);
            runners.retain(|runner| lag(runner) <= FAR_BEHIND);
        }
    }
    leader(&runners).map(|runner| runner.step)
}
