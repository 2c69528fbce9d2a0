//! A tableau with what the guided searches need besides: its cascades, runs and cost.

use std::hint::select_unpredictable;

use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Role};

use super::{
    card::{self, Id, Set},
    tableau::{BASE, HOME, OPEN, Place, Step, Tableau},
    weights::{Term, Weights},
};
use crate::bits::{bit, bits};

/// Room for the cascades and for [`NO_CASCADE`]. A power of two spares the bounds checks.
pub const SLOTS: usize = 16;
/// Where the cards in opens and at home are said to be, which saves testing for them.
const NO_CASCADE: u8 = SLOTS as u8 - 1;

/// What is known of a card in a cascade. It depends only on the cards beneath, so it holds until
/// the card itself moves. It is aligned so that it is read and written as one word.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub struct Spot {
    cascade: u8,
    /// How many cards there are up to this one.
    pub height: u8,
    /// The lowest rank up to this one.
    pub lowest: u8,
    /// The cost of the cards up to this one.
    pub cost: i16,
    /// Lifting the card changes a score by this much, less the cost of its whole cascade.
    pub parting: i16,
}

impl Spot {
    const NOWHERE: Self = Self { cascade: NO_CASCADE, height: 0, lowest: 13, cost: 0, parting: 0 };

    /// The spot of a card at the bottom of a cascade.
    #[inline(always)]
    fn first(cascade: usize, card: Id, weights: &Weights) -> Self {
        let cost = weights[Term::Card] + weights.base_cost(card);
        Self { cascade: cascade as u8, height: 1, lowest: card::rank(card), cost, parting: 0 }
    }

    /// The spot of a card that lies on this one.
    #[inline(always)]
    fn under(self, card: Id, weights: &Weights) -> Self {
        Self {
            cascade: self.cascade,
            height: self.height + 1,
            lowest: self.lowest.min(card::rank(card)),
            cost: self.cost + weights.run_cost(card, 1, self),
            parting: self.cost,
        }
    }

    /// The same, if this one is its host.
    #[inline(always)]
    fn under_guest(self, card: Id, weights: &Weights) -> Self {
        Self { parting: self.cost + weights[Term::LeavesHost], ..self.under(card, weights) }
    }

    pub const fn cascade(self) -> usize {
        self.cascade as usize % SLOTS
    }
}

/// Which steps to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// The shortest solution may need any of them.
    All,
    /// Not sound, but the others are seldom needed. A run is not split, nor is a card put aside if
    /// it can go to a host, while there is room to spare. An empty cascade is used before an open.
    Likely,
}

#[derive(Clone, Debug)]
pub struct Position<const IN_SUIT: bool> {
    pub tableau: Tableau<IN_SUIT>,
    /// By place. Those that are no card in a cascade are nowhere.
    spots: [Spot; 64],
    tops: [Place; SLOTS],
    /// A bit for each empty cascade.
    empty: u16,
    /// The cards of the run on top of each cascade.
    in_runs: Set,
    /// The card of the last step, unless others went home after it.
    just_moved: Set,
    /// The cascade that the last step was from.
    pub just_left: usize,
    /// The sum of every card's cost.
    pub cost: i16,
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
                spot = spot.under_guest(card, weights);
            } else {
                self.tableau.bury(top, card);
                breaks += 1;
                spot = spot.under(card, weights);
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
    pub const fn cascade_of(&self, to: Place) -> usize {
        if to == BASE {
            self.empty.trailing_zeros() as usize % SLOTS
        } else {
            self.spot(to).cascade()
        }
    }

    /// Plays a step that a search chose, and then autoplays. Says whether that sent any card home.
    #[inline(always)]
    pub fn advance(&mut self, step: Step, weights: &Weights) -> bool {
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
        self.spots[usize::from(card) % 64] = Spot { parting: -cost, ..Spot::NOWHERE };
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
        let mut spot = select_unpredictable(to == BASE, first, under.under_guest(card, weights));
        self.spots[usize::from(card) % 64] = spot;
        // Ranks fall along a run, so its highest bit is its deepest card.
        while let Some(deepest) = rest.checked_ilog2() {
            spot = spot.under_guest(deepest as Id, weights);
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

    /// Visits each step, runs included, but for those of the card that has just moved. That is
    /// not sound, though moving a card twice running is nearly always a detour.
    #[inline(always)]
    pub fn for_each_step(&self, breadth: Breadth, mut visit: impl FnMut(Step)) {
        let tableau = &self.tableau;
        let Tableau { free_opens, empty_cascades, .. } = *tableau;
        let in_opens = tableau.in_opens();
        let is_choosy = breadth == Breadth::Likely;
        let fresh = !self.just_moved;
        let exposed = tableau.exposed();
        let guests = card::guests::<IN_SUIT>(exposed);
        // Where runs cannot move, splitting one is the only way to move it.
        let carried = if tableau.moves_runs { tableau.key.on_hosts() } else { 0 };

        for card in bits(tableau.can_go_home() & fresh) {
            visit(Step { card, to: HOME });
        }

        let mut to_open = if free_opens > 0 { exposed } else { 0 };
        if is_choosy && free_opens + empty_cascades > 1 {
            to_open &= !(guests | carried);
        }
        if is_choosy && empty_cascades > 0 {
            to_open &= !tableau.starters();
        }
        for card in bits(to_open & fresh) {
            visit(Step { card, to: OPEN });
        }

        if empty_cascades > 0 {
            let mut to_base =
                (self.in_runs & !tableau.key.at(BASE) | in_opens) & tableau.starters();
            if is_choosy {
                let can_wait = if free_opens > 0 { in_opens } else { 0 };
                to_base &= !(guests | carried | can_wait);
            }
            let longest = tableau.run_limit(free_opens, empty_cascades - 1);
            for card in bits(to_base & fresh).filter(|&card| self.covers(card) < longest) {
                visit(Step { card, to: BASE });
            }
        }

        let longest = tableau.run_limit(free_opens, empty_cascades);
        // This spares the filter, whose answers are hard to predict, most of its refusals.
        let liftable = select_unpredictable(longest == 1, exposed, self.in_runs);
        let to_host = guests & (liftable | in_opens);
        for card in bits(to_host & fresh).filter(|&card| self.covers(card) < longest) {
            // The `min` changes nothing, but lets the compiler drop what is for other places.
            for to in bits(card::hosts::<IN_SUIT>(card) & exposed) {
                visit(Step { card, to: to.min(51) });
            }
        }
    }
}
