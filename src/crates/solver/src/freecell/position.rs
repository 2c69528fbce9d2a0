//! A tableau with what the guided searches need besides: its cascades, runs and cost.

use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Pile};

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

    pub const fn cascade(self) -> usize {
        self.cascade as usize % SLOTS
    }
}

/// Which steps to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// The shortest solution may need any of them.
    All,
    /// Not sound, but the others are seldom needed: an empty cascade gets the longest run that can
    /// go, and while there is room to spare, no card goes to an open if it has or can have a host.
    Likely,
}

struct Runs {
    cards: Set,
    /// The deepest card of each.
    ends: Set,
}

#[derive(Clone, Debug)]
pub struct Position<const IN_SUIT: bool> {
    pub tableau: Tableau<IN_SUIT>,
    /// By place. Those that are no card in a cascade are nowhere.
    spots: [Spot; 64],
    tops: [Place; SLOTS],
    /// A bit for each empty cascade.
    empty: u16,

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
            empty: (1 << table.cascades()) - 1,

            just_moved: 0,
            just_left: SLOTS,
            cost: 0,
        };
        for pile in game.view().piles() {
            let cards = game.pile(pile).iter().copied().map(card::id);
            match pile {
                Pile::Foundation(_) => {
                    for card in cards {
                        position.play(Step { card, to: HOME }, weights);
                    }
                }
                Pile::Open(_) => {
                    for card in cards {
                        position.play(Step { card, to: OPEN }, weights);
                    }
                }
                Pile::Cascade(cascade) => position.lay_out(cascade, cards, weights),
                Pile::Stock | Pile::Waste | Pile::Discards => {}
            }
        }
        position
    }

    fn lay_out(&mut self, cascade: usize, cards: impl Iterator<Item = Id>, weights: &Weights) {
        let mut beneath = 0;
        let mut runs = 0;
        for card in cards {
            let top = self.tops[cascade];
            self.tableau.shift(Step { card, to: top });
            self.stack(cascade, card, weights);
            if top != BASE && card::hosts::<IN_SUIT>(card) & bit(top) == 0 {
                runs += 1;
                let extra = weights.break_cost::<IN_SUIT>(card, beneath, runs);
                let spot = &mut self.spots[usize::from(card)];
                spot.parting -= weights[Term::LeavesHost];
                spot.cost += extra;
                self.cost += extra;
            }
            beneath |= bit(card);
        }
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
    pub fn play(&mut self, step @ Step { card, to }: Step, weights: &Weights) {
        let source = self.spot(card).cascade();
        let top = self.top_over(card);
        let target = self.cascade_of(to);
        let from = self.tableau.shift(step).to;
        self.cost -= self.spot(top).cost - self.spot(from).cost
            + i16::from(from == OPEN) * weights.open_cost(card);
        // Writing and then mending spares a test for cards that were in an open.
        self.tops[source] = from;
        self.tops[usize::from(NO_CASCADE)] = BASE;
        self.empty |= u16::from(from == BASE) << source;
        if to >= OPEN {
            let cost = i16::from(to == OPEN) * weights.open_cost(card);
            self.spots[usize::from(card) % 64] = Spot { parting: -cost, ..Spot::NOWHERE };
            self.cost += cost;
            return;
        }
        let mut run = bit(card);
        let mut above = if from == OPEN { card } else { top };
        while above != card {
            run |= bit(above);
            above = self.tableau.place_of(above);
        }
        // Ranks fall along a run, so its highest bit is its deepest card.
        while let Some(deepest) = run.checked_ilog2() {
            self.stack(target, deepest as Id, weights);
            run ^= 1 << deepest;
        }
    }

    /// Notes a card as the next of a cascade's top run.
    #[inline(always)]
    fn stack(&mut self, cascade: usize, card: Id, weights: &Weights) {
        let under = self.spot(self.tops[cascade]);
        self.tops[cascade] = card;
        let cost = weights.run_cost(card, 1, under)
            + i16::from(under.height == 0) * weights.base_cost(card);
        self.spots[usize::from(card) % 64] = Spot {
            cascade: cascade as u8,
            height: under.height + 1,
            lowest: under.lowest.min(card::rank(card)),
            cost: under.cost + cost,
            parting: under.cost + weights.when(under.height > 0, Term::LeavesHost),
        };
        self.empty &= !(1 << cascade);
        self.cost += cost;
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
    #[inline]
    pub fn for_each_step(&self, breadth: Breadth, mut visit: impl FnMut(Step)) {
        let tableau = &self.tableau;
        let fresh = !self.just_moved;
        let exposed = tableau.exposed();
        let longest = tableau.run_limit(tableau.free_opens, tableau.empty_cascades);
        for card in bits(tableau.can_go_home() & fresh) {
            visit(Step { card, to: HOME });
        }
        let guests = card::guests::<IN_SUIT>(exposed) & fresh;
        if tableau.free_opens > 0 {
            let is_choosy =
                breadth == Breadth::Likely && tableau.free_opens + tableau.empty_cascades > 1;
            let hosted = if is_choosy { guests | tableau.key.on_hosts() } else { 0 };
            for card in bits(exposed & fresh & !hosted) {
                visit(Step { card, to: OPEN });
            }
        }
        if tableau.empty_cascades > 0 {
            let longest = tableau.run_limit(tableau.free_opens, tableau.empty_cascades - 1);
            let Runs { cards, ends } = self.runs(longest);
            let lifted = if breadth == Breadth::All { cards } else { ends };
            let starters = (lifted & !tableau.key.at(BASE) | tableau.in_opens) & tableau.starters();
            for card in bits(starters & fresh) {
                visit(Step { card, to: BASE });
            }
        }
        let movable = self.runs(longest).cards | tableau.in_opens;
        for card in bits(guests & movable) {
            // The `min` changes nothing, but lets the compiler drop what is for other places.
            for to in bits(card::hosts::<IN_SUIT>(card) & exposed) {
                visit(Step { card, to: to.min(51) });
            }
        }
    }

    /// The run on top of each cascade, up to so many cards of it.
    #[inline(always)]
    fn runs(&self, longest: u8) -> Runs {
        let key = self.tableau.key;
        let mut layer = self.tableau.exposed();
        let mut cards = layer;
        for _ in 1..longest {
            layer = key.hosts_under::<IN_SUIT>(layer);
            if layer == 0 {
                break;
            }
            cards |= layer;
        }
        Runs { cards, ends: cards & !key.on_hosts() | layer }
    }
}
