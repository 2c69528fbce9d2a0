//! Which search runs when.
//!
//! Run times are heavy-tailed, so short greedy searches come first, each judging positions a little
//! differently. Then they take turns, in growing rounds, with beam searches and with one complete
//! search, which alone can prove a loss.

use cardroom_freecell::FreeCell;
use cardroom_table::Game;

use super::{
    Fewest,
    beam::Beam,
    complete::Complete,
    position::Position,
    quick::Quick,
    shortcut::shortcut,
    shortest::{Attempt, Shortest},
    tableau::{HOME, Step},
    unpack::unpack,
    weights::{CRAMPED, QUICK, SECOND, SHORT, Weights},
};
use crate::{Verdict, budget::Meter};

/// How many positions the first quick search may try, which is enough for over nine deals in ten.
pub const FIRST_TRY: usize = 200;
/// The same for the second, which has weights of its own.
pub const SECOND_TRY: usize = 400;
/// How many more follow before the rounds begin.
const RETRIES: usize = 2;
/// The beam's width in the first round. It triples each round, and past the widest the extra goes
/// on more beams, as variety finds more wins than width does.
const FIRST_WIDTH: usize = 32;
const WIDEST: usize = 864;
/// A beam that has made this many moves is wandering, and would fill memory if left to.
const LONGEST: usize = 400;
/// The beam's width when looking for a short solution.
const SHORT_WIDTH: usize = 3000;
/// A win with more moves than this, besides those home, is of a deal that led the beam astray.
const SHORT_ENOUGH: usize = 60;
/// Such a deal gets up to this many beams in all, and the later ones are wider.
const SHORT_TRIES: u64 = 16;
const HARD_WIDTH: usize = 8000;
/// What is hard about it is the opening, so most of those keep some of the best win so far.
const KEPT_EIGHTHS: [usize; 8] = [0, 4, 2, 1, 0, 3, 1, 5];
/// A proof counts moves in a byte.
const MOST_DETOURS: usize = 250;

#[derive(Default)]
pub struct Rounds<const IN_SUIT: bool> {
    quick: Quick<IN_SUIT>,
}

impl<const IN_SUIT: bool> Rounds<IN_SUIT> {
    /// How many positions each retry may try. Building in suit, a game that gets this far is
    /// usually lost, so that longer ones would only put off the proof.
    const RETRY: usize = if IN_SUIT { 2000 } else { 4000 };
    /// The complete search's new positions in a round, for each place in its beams. It gets more
    /// once it is large, as the game is then nearly always lost.
    const PROOF_SHARE: usize = Self::RETRY / 20;

    pub fn solve(&mut self, game: &FreeCell, meter: &mut Meter) -> Verdict {
        self.decide(game, meter).map(|steps| unpack::<IN_SUIT>(game, &steps))
    }

    pub fn solve_short(&mut self, game: &FreeCell, meter: &mut Meter) -> Verdict {
        self.shorten(game, meter).map(|steps| unpack::<IN_SUIT>(game, &steps))
    }

    pub fn solve_shortest(&mut self, game: &FreeCell, meter: &mut Meter) -> Fewest {
        let mut at_least = 0;
        let verdict = self.shorten(game, meter).map(|mut steps| {
            let first = start::<IN_SUIT>(game, &QUICK).tableau;
            let to_beat = detours(&steps);

            let mut proof = Shortest::new(meter);
            while at_least < to_beat.min(MOST_DETOURS) {
                match proof.attempt(&first, at_least as u8) {
                    Attempt::TooFew => at_least += 1,
                    Attempt::Won(shorter) => {
                        steps = shorter;
                        break;
                    }
                    Attempt::GaveUp => break,
                }
            }
            unpack::<IN_SUIT>(game, &steps)
        });
        let not_home = game.view().cards_left();
        Fewest { verdict, at_least: not_home + at_least }
    }

    fn shorten(&mut self, game: &FreeCell, meter: &mut Meter) -> Verdict<Step> {
        self.decide(game, meter).map(|mut steps| {
            for seed in 0..SHORT_TRIES {
                let weights = SHORT.varied(seed);
                let kept = steps.len() * KEPT_EIGHTHS[seed as usize % KEPT_EIGHTHS.len()] / 8;
                let mut from = start::<IN_SUIT>(game, &weights);
                for &step in &steps[..kept] {
                    from.advance(step, &weights);
                }
                let wanted = if seed == 0 { SHORT_WIDTH } else { HARD_WIDTH };
                let affordable = (meter.left() / 64).try_into().unwrap_or(usize::MAX);
                let width = wanted.min(affordable).max(1);
                if let Some(rest) = Beam::search(
                    &from,
                    &weights,
                    width,
                    detours(&steps[kept..]).min(LONGEST),
                    meter,
                ) {
                    steps.splice(kept.., rest);
                }
                if detours(&steps) <= SHORT_ENOUGH || meter.is_spent() {
                    break;
                }
            }
            steps
        })
    }

    fn decide(&mut self, game: &FreeCell, meter: &mut Meter) -> Verdict<Step> {
        let first = start(game, &QUICK);
        if first.tableau.is_won() {
            return Verdict::Winnable(Vec::new());
        }
        let mut variations =
            (0..).zip([CRAMPED, SECOND].iter().cycle()).map(|(seed, it)| it.varied(seed));
        let found = self.quick.search(&first, &QUICK, FIRST_TRY, meter);
        let found = found
            .or_else(|| self.retry(game, [SECOND].into_iter(), SECOND_TRY, meter))
            .or_else(|| self.retry(game, variations.by_ref().take(RETRIES), Self::RETRY, meter));
        if let Some(steps) = found {
            return Verdict::Winnable(steps);
        }

        let mut complete = Complete::new(&first.tableau);
        let mut effort = FIRST_WIDTH;
        let mut proof_size = 0_usize;
        while !meter.is_spent() {
            // A search that ran out of steps has all but proved the loss, and more would only repeat it.
            if !self.quick.has_run_dry() {
                let mut beams = variations.by_ref().take(effort.div_ceil(WIDEST));
                let found = beams.find_map(|weights| {
                    let start = start::<IN_SUIT>(game, &weights);
                    Beam::search(&start, &weights, effort.min(WIDEST), LONGEST, meter)
                });
                let retries = variations.by_ref().take(effort / FIRST_WIDTH);
                if let Some(steps) = found.or_else(|| self.retry(game, retries, Self::RETRY, meter))
                {
                    return Verdict::Winnable(steps);
                }
            } else if complete.is_full() {
                break;
            }
            proof_size =
                proof_size.saturating_add((effort * Self::PROOF_SHARE).max(proof_size / 2));
            match complete.search(proof_size, meter) {
                Verdict::Unknown => effort = (effort * 3).min(WIDEST * 9),
                verdict => {
                    drop(complete);
                    return verdict.map(|steps| shortcut(&first, &steps, meter));
                }
            }
        }
        Verdict::Unknown
    }

    fn retry(
        &mut self,
        game: &FreeCell,
        variations: impl Iterator<Item = Weights>,
        most: usize,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        for weights in variations {
            if self.quick.has_run_dry() || meter.is_spent() {
                break;
            } else if let Some(steps) =
                self.quick.search(&start(game, &weights), &weights, most, meter)
            {
                return Some(steps);
            }
        }
        None
    }
}

/// How many of the steps are not home.
pub fn detours(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.to != HOME).count()
}

/// The position once its safe cards have gone home.
pub fn start<const IN_SUIT: bool>(game: &FreeCell, weights: &Weights) -> Position<IN_SUIT> {
    let mut position = Position::of(game, weights);
    position.autoplay(weights);
    position
}
