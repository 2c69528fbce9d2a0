//! Makes a game's `weights.bin` from nothing, by seeded self-play on random shuffles.
//!
//! It learns from the values of its own search: the best few endings of a round are tried against
//! the same deals, and each is taught the chance that it then has.

use std::thread;

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Evaluator, Id, Judge, Position, Rules, judge::best_chance};
use crate::network::{self, Learner};

/// In each batch, two threads begin this many games each while a third learns from earlier batches.
const GAMES: usize = 56;
/// The games branch by this much in each round, as the late rounds are the hard ones to judge.
const GROWTH: f32 = 1.16;
/// A game with less of a chance than this is the less likely to go on, as it has little to teach.
const FAIR_CHANCE: f32 = 0.1;
/// A lesson has this many endings at most, and none with less than half the chance of the best.
const ENDINGS: usize = 3;
/// How many deals they are tried against.
const TRIALS: usize = 2;
const LESSONS_PER_STEP: usize = 256;
/// The rate of learning at the start. It falls to nothing.
const RATE: f32 = 0.005;

/// Some endings of one round, each with what its chance should have been.
type Lesson = Vec<(Position, f32)>;

/// Leaves out the endings that are plainly lost.
fn surveyed<G: Rules>(lesson: &Lesson) -> network::Lesson<G::Survey> {
    lesson.iter().filter_map(|(ending, chance)| Some((G::survey(ending)?, *chance))).collect()
}

/// The deck, shuffled and cut into deals.
fn imagined_deals(position: &Position, random: &mut Xoshiro256PlusPlus) -> Vec<[Id; 4]> {
    let mut unseen = position.unseen_cards();
    unseen.shuffle(random);
    unseen.as_chunks().0.to_vec()
}

/// Makes a lesson of a round. Also gives where its best ending led, with the chance there.
fn try_round(
    player: &impl Judge,
    position: &Position,
    random: &mut Xoshiro256PlusPlus,
) -> (Lesson, Vec<(f32, Position)>) {
    let mut endings = player.endings(position);
    endings.sort_by(|one, other| other.0.total_cmp(&one.0));
    let best = endings[0].0;
    let deals: Vec<_> = imagined_deals(position, random).into_iter().take(TRIALS).collect();
    let mut lesson = Lesson::new();
    let mut outcomes = Vec::new();
    for (_, ending) in endings.iter().take(ENDINGS).filter(|it| it.0 >= best / 2.0) {
        let dealt = deals.iter().map(|&cards| ending.dealt(cards));
        let tried: Vec<_> = dealt.map(|it| (best_chance(&player.endings(&it)), it)).collect();
        lesson.push((*ending, tried.iter().map(|it| it.0).sum::<f32>() / tried.len() as f32));
        if outcomes.is_empty() {
            outcomes = tried;
        }
    }
    (lesson, outcomes)
}

/// Plays some games side by side, and makes a lesson of each round of each.
fn play(player: &impl Judge, random: &mut Xoshiro256PlusPlus) -> Vec<Lesson> {
    let deck: Vec<Id> = (0..64).filter(|card| card % 16 < 13).collect();
    let undealt = Position::undealt(&deck);
    let mut games: Vec<_> =
        (0..GAMES).map(|_| undealt.dealt(imagined_deals(&undealt, random)[0])).collect();
    let mut lessons = Vec::new();
    while games.first().is_some_and(|game| game.unseen != 0) {
        let (more, outcomes): (Vec<_>, Vec<_>) =
            games.iter().map(|game| try_round(player, game, random)).unzip();
        lessons.extend(more);
        let count = (games.len() as f32 * GROWTH) as usize;
        let outcomes = outcomes.concat();
        let kept = outcomes.sample_weighted(random, count, |it| it.0.min(FAIR_CHANCE));
        games = kept.unwrap().map(|&(_, game)| game).collect();
    }
    lessons
}

/// Learns the network of a four-stack game.
pub struct Trainer<G: Rules> {
    learner: Learner<G::Survey>,
    /// For the learner, and for each thread that plays.
    dice: [Xoshiro256PlusPlus; 3],
    /// Lessons cost more to make than to learn, so those of each batch are learned twice.
    older: Vec<Lesson>,
    newer: Vec<Lesson>,
}

impl<G: Rules> Default for Trainer<G> {
    fn default() -> Self {
        let mut dice = [1, 2, 3].map(Xoshiro256PlusPlus::seed_from_u64);
        Self { learner: Learner::new(&mut dice[0]), dice, older: Vec::new(), newer: Vec::new() }
    }
}

impl<G: Rules> network::Training for Trainer<G> {
    fn train_batch(&mut self, progress: f32) -> f32 {
        let Self { learner, dice: [random, one, other], older, newer } = self;
        let player = &Evaluator::<G>::read(&learner.file());
        let played = thread::scope(|scope| {
            let games = [one, other].map(|random| scope.spawn(|| play(player, random)));
            let mut lessons: Vec<_> = older.iter().chain(&*newer).collect();
            lessons.shuffle(random);
            for lessons in lessons.chunks(LESSONS_PER_STEP) {
                let lessons: Vec<_> = lessons.iter().map(|it| surveyed::<G>(it)).collect();
                learner.learn(&lessons, RATE * (1.0 - progress));
            }
            games.map(|games| games.join().expect("playing does not panic"))
        });
        *older = std::mem::replace(newer, played.concat());
        newer[..GAMES].iter().map(|first_round| first_round[0].1).sum::<f32>() / GAMES as f32
    }

    fn weights(&mut self) -> Vec<u8> {
        self.learner.file()
    }
}
