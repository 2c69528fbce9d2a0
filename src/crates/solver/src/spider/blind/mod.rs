//! A player who sees no face-down card, and not the stock.
//!
//! It searches the moves that the face-up cards allow, for ways to turn up a card or, failing that,
//! to get ready for a deal. A network that has learned from its own games judges where each ends.

mod judge;
mod luck;
mod outline;
mod search;
mod sequences;
mod survey;
mod training;

use std::sync::LazyLock;

use cardroom_spider::{Spider, Suits};
use cardroom_table::{Game, Move, Pile};
use judge::Judge;
pub use luck::share_kept;
use search::Search;
pub use training::Trainer;

use super::{
    beam::{Beam, Outcome},
    board::{Board, Which},
    cascade::Cascades,
    solve_short,
};
use crate::{Budget, Verdict, network::chance_of, odds::scaled};

type Network = crate::network::Network<survey::Survey, i16>;

static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("weights.bin")));

/// How many positions a plan may look at the moves from. Most positions lead to far fewer.
const EFFORT: usize = 4000;
/// The same for a proof that is wanted after every move.
const GLANCE: usize = 200;
/// A beam's steps cost so much less than those, as no network judges them.
const STEPS_PER_POSITION: usize = 25;
/// No estimate is nearer than this to none or all, which would claim a proof.
const LEAST_CHANCE: f32 = 0.0004;
/// The network learned from shallower searches than a plan's. That matters only with four suits,
/// where the true odds were measured to be this many times its own.
const ODDS_FACTOR_FOR_FOUR: f32 = 1.45;

/// What to do until another card is seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The last of them turns up a card, deals or wins. There are none if no such moves were found.
    pub moves: Vec<Move>,
    /// Of winning if they are made. It is 0 or 1 only where that is proved.
    pub chance: f32,
}

impl Plan {
    const LOST: Self = Self { moves: Vec::new(), chance: 0.0 };
    const GIVEN_UP: Self = Self { moves: Vec::new(), chance: LEAST_CHANCE };
}

fn estimate(log_odds: f32) -> f32 {
    chance_of(log_odds).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE)
}

/// It depends only on the cards that show.
pub fn plan(game: &Spider) -> Plan {
    let Plan { moves, chance } = plan_by(game, &TRAINED, EFFORT);
    let factor = if game.suits() == Suits::Four { ODDS_FACTOR_FOR_FOUR } else { 1.0 };
    Plan { moves, chance: scaled(chance, factor) }
}

fn plan_by(game: &Spider, network: &Network, effort: usize) -> Plan {
    let found = Search::run(game, network, effort).plan(0);
    found.unwrap_or_else(|| last_resort(game, network, effort))
}

/// Whether the face-up cards prove that no line turns up a card or wins.
pub fn is_stuck(game: &Spider) -> bool {
    let may_be = game.view().is_empty(Pile::Stock) && !game.is_won();
    may_be && matches!(any_way_on(game, GLANCE), Outcome::Exhausted)
}

/// For a game with nothing left to turn up, or one in which only an odd move would do it.
fn last_resort(game: &Spider, network: &Network, effort: usize) -> Plan {
    if !game.view().hidden().is_any() {
        return match solve_short(game, &budget(effort)) {
            Verdict::Winnable(moves) => Plan { moves, chance: 1.0 },
            Verdict::Unwinnable => Plan::LOST,
            Verdict::Unknown => Plan::GIVEN_UP,
        };
    }
    match any_way_on(game, effort) {
        Outcome::Found(moves) => {
            let mut judge = Judge::new(game, network);
            let start = Board::blind(game, &mut judge.all);
            Plan { moves, chance: estimate(judge.playing_on(&start)) }
        }
        Outcome::Exhausted if game.view().is_empty(Pile::Stock) => Plan::LOST,
        Outcome::Exhausted | Outcome::GaveUp => Plan::GIVEN_UP,
    }
}

const fn budget(effort: usize) -> Budget {
    Budget::steps((STEPS_PER_POSITION * effort) as u64)
}

/// Tries every move but the deal.
fn any_way_on(game: &Spider, effort: usize) -> Outcome {
    let mut all = Cascades::default();
    let start = Board { deals_left: 0, ..Board::blind(game, &mut all) };
    let beam = Beam { which: Which::All, width: effort, most_moves: 100 };
    beam.search(start, &[], all, &mut budget(effort).meter())
}
