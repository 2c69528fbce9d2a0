//! The cards in the air, and the flights that show a move, an undo or a deal.

use std::time::{Duration, Instant};

use cardroom_table::{CardId, CardSet, SeenCard};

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
        let fans = piles.iter().filter(|(_, pile)| pile.kind == PileKind::Fan);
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
    Flight { card, face_before: card.face, from, to, leaves: Duration::ZERO, lasts: FLIGHT }
}

/// Those from each layout to the next, one move after another.
fn flights_through(layouts: &[Layout]) -> Vec<Flight> {
    let pace = (WHOLE_STEP / layouts.len() as u32).min(SLOWEST_PACE);
    let mut flights: Vec<Flight> = Vec::new();
    for (index, [before, after]) in (0..).zip(layouts.windows(2).flat_map(<&[_; 2]>::try_from)) {
        for mut flight in flights_between(before, after) {
            // A card that moves twice has to land in between.
            let earlier = flights.iter().rfind(|it| it.card.id == flight.card.id);
            flight.leaves =
                earlier.map_or(Duration::ZERO, |it| it.leaves + it.lasts).max(pace * index);
            flights.push(flight);
        }
    }
    flights
}

/// One for each card that is in another pile afterwards.
fn flights_between(before: &Layout, after: &Layout) -> Vec<Flight> {
    let rows = after.card.height.into();
    let flights = after.cards().filter_map(|to| {
        let from = before.find(to.card.id).filter(|from| from.pile != to.pile)?;
        let flight = flight(to.card, Place { rows, ..from.place }, Place { rows, ..to.place });
        Some(Flight { face_before: from.card.face, ..flight })
    });
    flights.collect()
}
