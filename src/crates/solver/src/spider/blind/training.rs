//! Makes `weights.bin` from nothing, by seeded self-play on random shuffles.
//!
//! The best end of each round and a few others are tried against the same cards, and each is taught
//! the chance that it then has. So the network learns above all the differences between them.

use cardroom_cards::Deck;
use cardroom_spider::{Spider, Suits};
use cardroom_table::{Game, Move};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{Network, Plan, Search, last_resort, luck::try_plan, survey::Survey};
use crate::network::{self, Learner};

type Lesson = network::Lesson<Survey>;
type Dice = Xoshiro256PlusPlus;

/// The games of a batch. The harder tables have more to teach.
const GAMES: [(Suits, usize); 3] = [(Suits::One, 6), (Suits::Two, 18), (Suits::Four, 40)];
/// How many positions a search looks at, at the start and at the end. A deep search is wasted on a
/// poor network, and a shallow one never shows what an empty cascade is worth.
const EFFORT: [f32; 2] = [30.0, 350.0];
/// How many other ends are tried, and among how many of the best.
const OTHERS: usize = 2;
const AMONG: usize = 100;
/// How much of a later surprise a round's lesson takes in.
const HINDSIGHT: f32 = 0.4;
const LESSONS_PER_STEP: usize = 256;
/// The rate of learning at the start. It falls to nothing.
const RATE: f32 = 0.004;

/// A position, and the ways on from it that are to be tried.
struct Round {
    game: Spider,
    best: Plan,
    /// The best is the first. There are none if the network had no say.
    ends: Vec<(Vec<Move>, Survey)>,
}

struct Player<'a> {
    network: Network,
    effort: usize,
    dice: &'a mut Dice,
}

impl Player<'_> {
    fn consider(&mut self, game: Spider) -> Round {
        let search = Search::run(&game, &self.network, self.effort);
        let best = search.plan(0).unwrap_or_else(|| last_resort(&game, &self.network, self.effort));
        // The nearer an end is to the best, the likelier it is to be tried.
        let among = search.count_ends().min(AMONG) as f32;
        let mut chosen = vec![0];
        chosen.extend((0..OTHERS).map(|_| among.powf(self.dice.random()) as usize));
        chosen.sort_unstable();
        chosen.dedup();
        let end = |index| Some((search.plan(index)?.moves, search.survey(index)));
        let ends = chosen.into_iter().filter_map(end).collect();
        Round { game, best, ends }
    }

    /// Plays a game, and gives a lesson for each round and whether it was won.
    fn play(&mut self, suits: Suits) -> (Vec<Lesson>, bool) {
        let mut cards = Vec::from_iter(suits.deck().cards());
        cards.shuffle(self.dice);
        let game = Spider::deal(suits, &Deck::with_repeats(cards)).expect("the deck is whole");
        let mut round = self.consider(game);
        let mut lessons = Vec::new();
        while !round.best.moves.is_empty() {
            let Round { game, best, ends } = round;
            let lucky = self.dice.random_range(0..game.view().hidden().count().max(1));
            round = self.consider(try_plan(&game, &best.moves, lucky));
            let tried = ends.into_iter().enumerate().map(|(index, (moves, survey))| match index {
                0 => (survey, round.best.chance),
                _ => (survey, self.consider(try_plan(&game, &moves, lucky)).best.chance),
            });
            lessons.push(Lesson::from_iter(tried));
        }
        lessons.retain(|lesson| !lesson.is_empty());

        let mut outcome = f32::from(round.game.is_won());
        for lesson in lessons.iter_mut().rev() {
            let surprise = outcome - lesson[0].1;
            for (_, chance) in lesson.iter_mut() {
                *chance += HINDSIGHT * surprise;
            }
            outcome = lesson[0].1;
        }
        (lessons, round.game.is_won())
    }
}

/// Learns Spider's network.
pub struct Trainer {
    learner: Learner<Survey>,
    dice: Dice,
    /// One game's lessons are much alike, so most are kept back to be mixed with later ones.
    waiting: Vec<Lesson>,
}

impl Default for Trainer {
    fn default() -> Self {
        let mut dice = Dice::seed_from_u64(1);
        Self { learner: Learner::new(&mut dice), dice, waiting: Vec::new() }
    }
}

impl network::Training for Trainer {
    fn train_batch(&mut self, progress: f32) -> f32 {
        let Self { learner, dice, waiting } = self;
        let effort = (EFFORT[0] + progress * (EFFORT[1] - EFFORT[0])) as usize;
        let mut player = Player { network: Network::read(&learner.file()), effort, dice };
        let tables = GAMES.into_iter().flat_map(|(suits, games)| vec![suits; games]);
        let (lessons, wins): (Vec<_>, Vec<_>) = tables.map(|suits| player.play(suits)).unzip();

        waiting.extend(lessons.into_iter().flatten());
        waiting.shuffle(dice);
        let steps = waiting.len() / 4 / LESSONS_PER_STEP;
        let due = waiting.split_off(waiting.len() - steps * LESSONS_PER_STEP);
        for lessons in due.chunks(LESSONS_PER_STEP) {
            learner.learn(lessons, RATE * (1.0 - progress));
        }
        wins.iter().filter(|&&is_won| is_won).count() as f32 / wins.len() as f32
    }

    fn weights(&mut self) -> Vec<u8> {
        self.learner.file()
    }
}
