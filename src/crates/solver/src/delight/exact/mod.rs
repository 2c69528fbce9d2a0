//! Solves a deal by choosing how each card goes, instead of which move comes next.

mod order;
mod puzzle;

use cardroom_delight::IdiotsDelight;
use cardroom_table::Move;
use order::{Order, Stuck};
use puzzle::{Events, Id, Puzzle};

use crate::{
    Budget, Verdict,
    bits::{bit, bits},
    budget::Meter,
};

/// How many dead ends the first attempt may meet. Each later one gets half as many again.
const FIRST_PATIENCE: u64 = 30;

/// Finds a win, or proves that there is none, knowing the order of the deck.
pub fn solve(game: &IdiotsDelight, budget: &Budget) -> Verdict {
    let puzzle = &Puzzle::of(game);
    let Ok(mut order) = Order::new(puzzle) else { return Verdict::Unwinnable };
    let mut search =
        Search { puzzle, meter: budget.meter(), blame: [1; _], suspect: None, patience: 0 };
    // Starting again lets the cards that cause the trouble be chosen first.
    let longer = |patience: &u64| patience.checked_add(patience / 2);
    for patience in std::iter::successors(Some(FIRST_PATIENCE), longer) {
        search.patience = patience;
        for blame in &mut search.blame {
            *blame = blame.div_ceil(2);
        }
        match search.complete(&mut order) {
            Attempt::Solved(order) => return Verdict::Winnable(moves(puzzle, &order)),
            Attempt::Impossible => return Verdict::Unwinnable,
            Attempt::GaveUp if search.meter.is_spent() => break,
            Attempt::GaveUp => {}
        }
    }
    Verdict::Unknown
}

enum Attempt {
    Solved(Box<Order>),
    Impossible,
    GaveUp,
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    meter: Meter<'a>,
    /// By card: how many dead ends it has had a part in. Each fresh start halves it.
    blame: [u64; 52],
    /// A card whose choice has just failed. It goes first until it finds a helper, which soon backs
    /// the search up to the earlier choice that was really at fault.
    suspect: Option<Id>,
    /// How many more dead ends before starting again.
    patience: u64,
}

impl Search<'_> {
    /// Chooses the remaining helpers. Those that it rules out on the way stay ruled out in `order`.
    fn complete(&mut self, order: &mut Order) -> Attempt {
        loop {
            if self.patience == 0 || !self.meter.step() {
                return Attempt::GaveUp;
            } else if let Err(stuck) = order.deduce(self.puzzle) {
                return self.dead_end(&stuck);
            }
            let Some((card, helper)) = self.next_choice(order) else {
                return Attempt::Solved(Box::new(order.clone()));
            };
            self.suspect.take_if(|suspect| *suspect != card);
            let mut trial = order.clone();
            let attempt = match trial.choose(self.puzzle, card, helper) {
                Ok(()) => self.complete(&mut trial),
                Err(stuck) => self.dead_end(&stuck),
            };
            if !matches!(attempt, Attempt::Impossible) {
                return attempt;
            }
            self.suspect.get_or_insert(card);
            self.blame[usize::from(card)] += 1;
            order.helpers[usize::from(card)] ^= bit(helper);
        }
    }

    fn dead_end(&mut self, &Stuck(card): &Stuck) -> Attempt {
        self.blame[usize::from(card)] += 1;
        self.patience -= 1;
        Attempt::Impossible
    }

    /// The suspect, or else the card with the fewest helpers for its blame; and the helper that asks least.
    fn next_choice(&self, order: &Order) -> Option<(Id, Id)> {
        let helpers = |card: Id| order.helpers[usize::from(card)];
        let urgency = |&card: &Id| {
            (self.blame[usize::from(card)] << 8) / u64::from(helpers(card).count_ones().pow(2))
        };
        let suspect = self.suspect.filter(|&card| order.open & bit(card) != 0);
        let card = suspect.or_else(|| bits(order.open).max_by_key(urgency))?;
        let demands =
            |&helper: &Id| order.preview(self.puzzle, card, helper).map_or(0, Events::count_ones);
        Some((card, bits(helpers(card)).min_by_key(demands)?))
    }
}

/// Makes each discard as soon as all that must come before it has.
fn moves(puzzle: &Puzzle, order: &Order) -> Vec<Move> {
    let mut done = 0;
    let mut deals = 52..;
    let mut moves = Vec::new();
    while puzzle.all_cards() & !done != 0 {
        let ready = bits(puzzle.all_cards() & !done)
            .find(|&card| order.before[usize::from(card)] & !done == 0);
        let going = ready.map_or(0, |card| order.together[usize::from(card)]);
        let mut stacks = bits(going).map(|card| puzzle.stack[usize::from(card)]);
        moves.push(match (stacks.next(), stacks.next()) {
            (Some(one), Some(other)) => Move::RemovePair(one.min(other), one.max(other)),
            (Some(stack), None) => Move::Remove(stack),
            (None, _) => Move::Deal,
        });
        done |= if going == 0 { deals.next().map_or(0, bit) } else { going };
    }
    moves
}
