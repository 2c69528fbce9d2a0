//! Decides a game with every card seen.

use cardroom_klondike::Klondike;
use cardroom_table::Game;

use super::{
    position::{Layout, Position},
    search::{Outcome, Search},
    unpack::{Choice, Line},
};
use crate::{Budget, Verdict, budget::Meter};

/// The steps before the search starts again in another order. What it has proved lost stays so.
const ROUND: u64 = 2_000;
/// The steps spent on finding whether a nearer play wins too.
const TRIAL: u64 = 200;

/// Finds a win, or proves that there is none, seeing the face-down cards.
///
/// The win takes the nearest play that is found to keep it, so it has few draws to watch.
pub fn solve(game: &Klondike, budget: &Budget) -> Verdict {
    let mut prover = Prover::new(game, budget);
    match prover.decide(Position::of(game)) {
        Outcome::Won => {
            let line = Line::play(game, Klondike::is_won, |game| {
                prover.nearest_win(game).map_or_else(Vec::new, |choice| choice.moves(game))
            });
            if line.game.is_won() { Verdict::Winnable(line.moves) } else { Verdict::Unknown }
        }
        Outcome::Lost => Verdict::Unwinnable,
        Outcome::Unknown => Verdict::Unknown,
    }
}

/// Whether it is proved that there is no win. That is far quicker than working out a win's moves.
pub fn is_lost(game: &Klondike, budget: &Budget) -> bool {
    Prover::new(game, budget).decide(Position::of(game)) == Outcome::Lost
}

struct Prover<'a> {
    layout: Layout,
    search: Search,
    meter: Meter<'a>,
}

impl<'a> Prover<'a> {
    fn new(game: &Klondike, budget: &'a Budget) -> Self {
        Self { layout: Layout::of(game), search: Search::thorough(), meter: budget.meter() }
    }

    fn decide(&mut self, position: Position) -> Outcome {
        let Self { layout, search, meter } = self;
        let mut is_won_drawing_freely = position.talon.is_free();
        while !meter.is_spent() {
            let outcome = round(search, position, layout, meter);
            if outcome != Outcome::Unknown {
                return outcome;
            } else if !is_won_drawing_freely {
                let other = search.drawing_freely.get_or_insert_with(|| Search::thorough().into());
                match round(other, position.drawing_freely(), layout, meter) {
                    Outcome::Lost => return Outcome::Lost,
                    outcome => is_won_drawing_freely = outcome == Outcome::Won,
                }
            }
        }
        Outcome::Unknown
    }

    /// From a game that can be won.
    fn nearest_win(&mut self, game: &Klondike) -> Option<Choice> {
        let position = Position::of(game);
        let mut choices = Choice::all(game, &self.layout);
        choices.sort_by_key(|it| (it.preparation(), -position.promise(it.step, &self.layout)));
        let next: Vec<_> = choices.iter().map(|it| position.after(it.step, &self.layout)).collect();
        let is_soon_won =
            |&it: &Position| self.search.run(it, &self.layout, TRIAL).0 == Outcome::Won;
        // The win that is known may have had other riders home, and must then be found again.
        let index = (next.iter().position(is_soon_won))
            .or_else(|| next.iter().position(|&it| self.decide(it) == Outcome::Won))?;
        Some(choices.swap_remove(index))
    }
}

fn round(search: &mut Search, position: Position, layout: &Layout, meter: &mut Meter) -> Outcome {
    let growth = search.growth(ROUND);
    if growth > 0 && !meter.may_grow(growth) {
        return Outcome::Unknown;
    }
    let (outcome, steps) = search.run(position, layout, meter.left().min(ROUND));
    meter.used += steps;
    if outcome == Outcome::Unknown {
        search.shuffle();
    }
    outcome
}
