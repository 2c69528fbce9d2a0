//! A tableau with what the guided searches need besides: its cascades, runs and cost.

use std::hint::select_unpredictable;

use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Role};

use super::{
    card::{self, Id, Set},
    spot::{NO_CASCADE, SLOTS, Spot},
    tableau::{BASE, HOME, OPEN, Place, Step, Tableau},
    weights::Weights,
};
use crate::bits::bit;

/// It is aligned so that copying it, which a search does at every step, splits no cache line.
#[derive(Clone, Debug)]
#[repr(align(32))]
pub struct Position<const IN_SUIT: bool> {
    pub tableau: Tableau<IN_SUIT>,
    /// By place. Those that are no card in a cascade are nowhere.
    spots: [Spot; 64],
    tops: [Place; SLOTS],
    /// A bit for each empty cascade.
    empty: u16,
    /// The cards of the run on top of each cascade.
    pub in_runs: Set,
    /// The card of the last step, unless others went home after it.
    pub just_moved: Set,
    /// The cascade that the last step was from.
    pub just_left: usize,
    /// The sum of every card's cost.
    pub cost: i16,
    /// How many steps a search chose on the way here.
    pub depth: u16,
}

impl<const IN_SUIT: bool> Position<IN_SUIT> {
    pub fn of(game: &FreeCell, weights: &Weights) -> Self {
        let table = game.variant();
        let mut position = Self {
            tableau: Tableau::bare(table),
            spots: [Spot::NOWHERE; _],
            tops: [BASE; _],
            empty: 0,
            in_runs: 0,
            just_moved: 0,
            just_left: SLOTS,
            cost: 0,
            depth: 0,
        };
        let cards_of = |pile| game.pile(pile).iter().copied().map(card::id);
        for (role, to) in [(Role::Foundation, HOME), (Role::Open, OPEN)] {
            for card in game.view().piles_of(role).flat_map(cards_of) {
                position.play(Step { card, to }, weights);
            }
        }
        for pile in table.cascade_piles() {
            position.lay_out(pile.index(), cards_of(pile), weights);
        }
        position
    }

    fn lay_out(&mut self, cascade: usize, cards: impl Iterator<Item = Id>, weights: &Weights) {
        let mut top = BASE;
        let mut spot = Spot::NOWHERE;
        let mut beneath = 0;
        let mut breaks = 0;
        for card in cards {
            if top == BASE {
                self.tableau.shift(Step { card, to: BASE });
                spot = Spot::first(cascade, card, weights);
            } else if card::hosts::<IN_SUIT>(card) & bit(top) != 0 {
                self.tableau.shift(Step { card, to: top });
                spot = spot.with_guest(card, weights);
            } else {
                self.tableau.bury(top, card);
                breaks += 1;
                spot = spot.with_card(card, weights);
                spot.cost += weights.break_cost::<IN_SUIT>(card, beneath, breaks);
            }
            self.spots[usize::from(card) % 64] = spot;
            beneath |= bit(card);
            top = card;
        }
        self.tops[cascade] = top;
        self.empty |= u16::from(top == BASE) << cascade;
        self.cost += spot.cost;
        self.note_run_under(top);
    }

    pub const fn spot(&self, place: Place) -> Spot {
        self.spots[place as usize % 64]
    }

    /// The top of a card's cascade, or [`BASE`] if it is in none.
    pub const fn top_over(&self, card: Id) -> Place {
        self.tops[self.spot(card).cascade()]
    }

    /// How many cards lie on this one.
    pub const fn covers(&self, card: Id) -> u8 {
        self.spot(self.top_over(card)).height - self.spot(card).height
    }

    /// The cascade that a step to a card or to [`BASE`] ends in.
    const fn cascade_of(&self, to: Place) -> usize {
        if to == BASE {
            self.empty.trailing_zeros() as usize % SLOTS
        } else {
            self.spot(to).cascade()
        }
    }

    /// Plays a step that a search chose, and then autoplays. Says whether that sent any card home.
    #[inline(always)]
    pub fn advance(&mut self, step: Step, weights: &Weights) -> bool {
        self.depth += 1;
        self.just_left = self.spot(step.card).cascade();
        self.play(step, weights);
        let sent_any_home = self.autoplay(weights);
        self.just_moved = u64::from(!sent_any_home) << step.card;
        sent_any_home
    }

    #[inline(always)]
    pub fn play(&mut self, Step { card, to }: Step, weights: &Weights) {
        // Saying again where each goes lets the compiler drop what is for the other places.
        match to {
            HOME => self.set_aside(Step { card, to: HOME }, 0, weights),
            OPEN => self.set_aside(Step { card, to: OPEN }, weights.open_cost(card), weights),
            _ => self.carry(Step { card, to: to.min(BASE) }, weights),
        }
    }

    /// Makes a step, and notes what it leaves behind. `top` is the last card that it carries.
    #[inline(always)]
    fn lift(&mut self, step @ Step { card, .. }: Step, top: Id, weights: &Weights) {
        let source = self.spot(card).cascade();
        let from = self.tableau.shift(step).to;
        self.cost -= self.spot(top).cost - self.spot(from).cost
            + i16::from(from == OPEN) * weights.open_cost(card);
        // Writing and then mending spares a test for cards that were in an open.
        self.tops[source] = from;
        self.tops[usize::from(NO_CASCADE)] = BASE;
        self.empty |= u16::from(from == BASE) << source;
        self.note_run_under(from);
    }

    /// Notes the run that ends in a cascade's top card. Few are longer than that card, as only
    /// the deal buries a run.
    #[inline(always)]
    fn note_run_under(&mut self, mut top: Place) {
        let unnoted = self.tableau.key.on_hosts() & !self.in_runs;
        self.in_runs |= bit(top) & card::ALL;
        while unnoted & bit(top) != 0 {
            top = self.tableau.place_of(top);
            self.in_runs |= bit(top);
        }
    }

    /// Plays a step to an open or home, where the card has this cost.
    #[inline(always)]
    fn set_aside(&mut self, step @ Step { card, .. }: Step, cost: i16, weights: &Weights) {
        self.lift(step, card, weights);
        self.spots[usize::from(card) % 64] = Spot::aside(cost);
        self.in_runs &= !bit(card);
        self.cost += cost;
    }

    /// Plays a step to a cascade.
    #[inline(always)]
    fn carry(&mut self, step @ Step { card, to }: Step, weights: &Weights) {
        let target = self.cascade_of(to);
        let top = select_unpredictable(self.in_runs & bit(card) == 0, card, self.top_over(card));
        self.lift(step, top, weights);
        self.in_runs |= bit(card);
        let mut rest = 0;
        let mut above = top;
        while above != card {
            rest |= bit(above);
            above = self.tableau.place_of(above);
        }
        let under = self.spot(to);
        let first = Spot::first(target, card, weights);
        let mut spot = select_unpredictable(to == BASE, first, under.with_guest(card, weights));
        self.spots[usize::from(card) % 64] = spot;
        // Ranks fall along a run, so its highest bit is its deepest card.
        while let Some(deepest) = rest.checked_ilog2() {
            spot = spot.with_guest(deepest as Id, weights);
            self.spots[deepest as usize] = spot;
            rest ^= 1 << deepest;
        }
        self.tops[target] = top;
        self.empty &= !(1 << target);
        self.cost += spot.cost - under.cost;
    }

    /// Sends home all that is safe to, and says whether there was any.
    #[inline(always)]
    pub fn autoplay(&mut self, weights: &Weights) -> bool {
        let is_any_safe = self.tableau.safe_cards() != 0;
        if is_any_safe {
            self.send_safe_cards_home(weights);
        }
        is_any_safe
    }

    fn send_safe_cards_home(&mut self, weights: &Weights) {
        while let Some(step) = self.tableau.safe_step() {
            self.play(step, weights);
        }
    }
}
