//! The cards in the air, and the flights that show a move, an undo or a deal.

use std::time::{Duration, Instant};

use cardroom_cards::Rank;
use cardroom_table::{CardId, CardSet, Role, SeenCard};

use super::{
    animation::{Animation, Flight},
    layout::Layout,
};
use crate::tui::{
    screens::Context,
    widgets::{PileKind, Place},
};

const FLIGHT: Duration = Duration::from_millis(220);
/// From one move of a step to the next, at most. A long autoplay speeds up to fit [`WHOLE_STEP`].
const SLOWEST_PACE: Duration = Duration::from_millis(130);
const WHOLE_STEP: Duration = Duration::from_millis(1800);
/// From one card of a deal to the next.
const DEALING_PACE: Duration = Duration::from_millis(14);
/// The same for a row that is dealt during the game, and for a run that leaves.
const ROW_PACE: Duration = Duration::from_millis(25);
const RUN_PACE: Duration = Duration::from_millis(45);
/// The cards of such a run are slow enough to make a ribbon in the air.
const RUN_FLIGHT: Duration = Duration::from_millis(380);

#[derive(Default)]
pub struct Flights {
    animation: Option<Animation>,
    /// The cards of a new game are dealt once there is a table to deal them on.
    awaits_deal: bool,
}

impl Flights {
    pub const fn for_a_game(is_fresh: bool) -> Self {
        Self { animation: None, awaits_deal: is_fresh }
    }

    pub const fn animation(&self) -> Option<&Animation> {
        self.animation.as_ref()
    }

    /// The cards that are not yet to be drawn in their piles.
    pub fn away(&self, now: Instant) -> CardSet {
        self.animation().map_or(CardSet::NONE, |animation| animation.away(now))
    }

    pub fn land(&mut self) {
        self.animation = None;
    }

    pub fn pass_time(&mut self, now: Instant) {
        self.animation.take_if(|animation| animation.is_over(now));
    }

    /// Shows the table going through these layouts, from the first of which some cards were lifted.
    pub fn start(
        &mut self,
        layouts: &[Layout],
        lifted: &[(SeenCard, Place)],
        celebrates: bool,
        context: &Context,
    ) {
        let mut flights = flights_through(layouts);
        let rows = layouts[0].card.height.into();
        let mut put_back = Vec::new();
        for &(card, place) in lifted {
            let from = Place { rows, ..place };
            if let Some(flight) = flights.iter_mut().find(|it| it.card.id == card.id) {
                flight.from = from;
            } else if let Some(home) = layouts[0].find(card.id) {
                put_back.push(flight(card, from, Place { rows, ..home.place }));
            }
        }
        // In cells, going back is no distance worth showing.
        if context.theme.glides() {
            flights.splice(..0, put_back);
        }
        self.animation = Some(Animation { flights, started: context.now, celebrates });
    }

    /// The same, a pause after what is in the air has landed.
    pub fn add(&mut self, layouts: &[Layout], pause: Duration, celebrates: bool, now: Instant) {
        let none = Animation { flights: Vec::new(), started: now, celebrates };
        let animation = self.animation.get_or_insert(none);
        let delay = animation.landed().max(now) - animation.started + pause;
        let more = flights_through(layouts).into_iter();
        animation.flights.extend(more.map(|it| Flight { leaves: it.leaves + delay, ..it }));
        animation.celebrates = celebrates;
    }

    /// Only where cards glide: elsewhere a deal would keep the player waiting to read the table.
    pub fn deal_if_due(&mut self, layout: &Layout, context: &Context) {
        let can_glide = context.theme.glides() && context.settings.animation;
        let has_table = context.window.size.width > 0;
        if !can_glide || !has_table || !std::mem::take(&mut self.awaits_deal) {
            return;
        }
        let Layout { felt, card: size, piles, .. } = layout;
        let deck = piles.iter().map(|(_, pile)| pile).find(|pile| pile.kind.is_dealt_from());
        let rows = size.height.into();
        let x = f32::from(felt.width.saturating_sub(size.width)) / 2.0;
        let offstage = Place { x, y: f32::from(felt.bottom()) - rows * 0.6, rows };
        let from = deck.map_or(offstage, |deck| Place { rows, ..Place::of(deck.slot) });
        let fans = piles.iter().filter(|(pile, _)| pile.role() == Role::Cascade);
        let rounds = (0..CardId::COUNT)
            .map(|depth| fans.clone().filter_map(move |(_, it)| it.cards.get(depth)));
        let flights = (0..).zip(rounds.flatten()).map(|(index, &(card, to))| Flight {
            face_before: None,
            leaves: DEALING_PACE * index,
            ..flight(card, from, Place { rows, ..to })
        });
        self.animation =
            Some(Animation { flights: flights.collect(), started: context.now, celebrates: false });
    }
}

const fn flight(card: SeenCard, from: Place, to: Place) -> Flight {
    let face_before = card.face;
    Flight { card, face_before, from, to, leaves: Duration::ZERO, lasts: FLIGHT, sparkles: false }
}

/// Those from each layout to the next, one move after another.
fn flights_through(layouts: &[Layout]) -> Vec<Flight> {
    let pace = (WHOLE_STEP / layouts.len() as u32).min(SLOWEST_PACE);
    let mut flights: Vec<Flight> = Vec::new();
    for (index, [before, after]) in (0..).zip(layouts.windows(2).flat_map(<&[_; 2]>::try_from)) {
        let step = flights_between(before, after);
        // A card that moves twice has to land in between, and those that go with it wait.
        let is_in_step = |earlier: &&Flight| step.iter().any(|it| it.card.id == earlier.card.id);
        let landings = flights.iter().filter(is_in_step).map(|it| it.leaves + it.lasts);
        let start = landings.max().unwrap_or_default().max(pace * index);
        flights.extend(step.into_iter().map(|it| Flight { leaves: start + it.leaves, ..it }));
    }
    flights
}

/// One for each card that is in another pile afterwards. Most leave together, but a row is dealt
/// and a whole run goes home card by card.
fn flights_between(before: &Layout, after: &Layout) -> Vec<Flight> {
    let rows = after.card.height.into();
    let kind_of = |layout: &Layout, pile| layout.pile(pile).map(|it| it.kind);
    let moved = after
        .cards()
        .filter_map(|to| Some((before.find(to.card.id).filter(|from| from.pile != to.pile)?, to)));
    let flights = (0..).zip(moved).map(|(index, (from, to))| {
        let flight = flight(to.card, Place { rows, ..from.place }, Place { rows, ..to.place });
        let flight = Flight { face_before: from.card.face, ..flight };
        match (kind_of(before, from.pile), kind_of(after, to.pile)) {
            (_, Some(PileKind::Run)) => {
                let sparkles = to.card.face.is_some_and(|card| card.rank() == Rank::King);
                Flight { leaves: RUN_PACE * index, lasts: RUN_FLIGHT, sparkles, ..flight }
            }
            (Some(PileKind::Deck), _) => Flight { leaves: ROW_PACE * index, ..flight },
            _ => flight,
        }
    });
    flights.collect()
}
