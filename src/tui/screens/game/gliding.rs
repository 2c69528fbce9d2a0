//! Works out the flights that show a move, an undo or a deal.

use std::time::Duration;

use cardroom_cards::Card;

use super::{
    GameScreen, Layout, Mode, ScreenGame,
    animation::{Animation, Flight},
};
use crate::tui::{
    screens::Context,
    theme::Resolution,
    widgets::{PileKind, Place},
};

const FLIGHT: Duration = Duration::from_millis(220);
/// From one move of a step to the next, at most. A long autoplay speeds up to fit [`WHOLE_STEP`].
const SLOWEST_PACE: Duration = Duration::from_millis(130);
const WHOLE_STEP: Duration = Duration::from_millis(1800);
/// From one card of a deal to the next.
const DEALING_PACE: Duration = Duration::from_millis(14);

impl<G: ScreenGame> GameScreen<G> {
    /// Where the held cards are drawn.
    pub(super) fn in_hand(&self, context: &Context) -> Vec<(Card, Place)> {
        let (right, down) = match self.mode {
            Mode::Holding(_, Some(grip)) if grip.is_dragging() => grip.offset,
            _ => context.theme.lift(self.layout.card),
        };
        let held = self.mode.hand().map(|hand| self.position().held(hand)).unwrap_or_default();
        held.into_iter()
            .filter_map(|card| Some((card, self.layout.find(card)?.1.moved(right, down))))
            .collect()
    }

    /// Shows how the table got here from when `made` moves were made and these cards were in hand.
    pub(super) fn glide(&mut self, made: usize, in_hand: &[(Card, Place)], context: &Context) {
        if !context.settings.animation {
            return;
        }
        let layouts = self.layouts_of(&self.positions_since(made), context);
        let mut flights = flights_through(&layouts);
        let rows = self.layout.card.height.into();
        let mut put_back = Vec::new();
        for &(card, place) in in_hand {
            let from = Place { rows, ..place };
            if let Some(flight) = flights.iter_mut().find(|it| it.card == card) {
                flight.from = from;
            } else if let Some((_, to)) = layouts[0].find(card) {
                put_back.push(flight(card, from, Place { rows, ..to }));
            }
        }
        // In cells, going back is no distance worth showing.
        if context.theme.glides() {
            flights.splice(..0, put_back);
        }
        let celebrates = self.celebrates(context);
        self.notes.animation = Some(Animation { flights, started: context.now, celebrates });
    }

    /// Shows the table going through these positions, a pause after what is in the air has landed.
    pub(super) fn glide_on(&mut self, positions: &[G], pause: Duration, context: &Context) {
        if !context.settings.animation {
            return;
        }
        let more = flights_through(&self.layouts_of(positions, context));
        let celebrates = self.celebrates(context);
        let none = Animation { flights: Vec::new(), started: context.now, celebrates };
        let animation = self.notes.animation.get_or_insert(none);
        let delay = animation.landed().max(context.now) - animation.started + pause;
        animation
            .flights
            .extend(more.into_iter().map(|it| Flight { leaves: it.leaves + delay, ..it }));
        animation.celebrates = celebrates;
    }

    /// Those from when `made` moves were made up to the present one, by moves or by undoing.
    pub(super) fn positions_since(&self, made: usize) -> Vec<G> {
        let now_made = self.session().move_count();
        let mut positions =
            self.session().history().positions(made.min(now_made), made.max(now_made));
        if now_made < made {
            positions.reverse();
        }
        positions
    }

    fn layouts_of(&self, positions: &[G], context: &Context) -> Vec<Layout<G::Pile>> {
        positions.iter().map(|it| self.lay_out(it, &mut self.scroll.clone(), context)).collect()
    }

    fn celebrates(&self, context: &Context) -> bool {
        let is_smooth = context.theme.glides() || context.theme.resolution() == Resolution::Cells;
        self.position().is_won() && !self.game.is_loaded_result() && is_smooth
    }

    /// Only where cards glide: elsewhere a deal would keep the player waiting to read the table.
    pub(super) fn deal_if_due(&mut self, context: &Context) {
        let can_glide = context.theme.glides() && context.settings.animation;
        let has_table = context.window.size.width > 0;
        if !can_glide || !has_table || !std::mem::take(&mut self.notes.awaits_deal) {
            return;
        }
        let Layout { felt, card: size, piles, hidden, .. } = &self.layout;
        let deck = piles.iter().map(|(_, pile)| pile).find(|pile| pile.kind.is_dealt_from());
        let rows = size.height.into();
        let x = f32::from(felt.width.saturating_sub(size.width)) / 2.0;
        let offstage = Place { x, y: f32::from(felt.bottom()) - rows * 0.6, rows };
        let from = deck.map_or(offstage, |deck| Place { rows, ..Place::of(deck.slot) });
        let fans = piles.iter().filter(|(_, pile)| pile.kind == PileKind::Fan);
        let rounds =
            (0..52).map(|depth| fans.clone().filter_map(move |(_, it)| it.cards.get(depth)));
        let flights = (0..).zip(rounds.flatten()).map(|(index, &(card, to))| Flight {
            is_dealt: true,
            is_face_down: hidden.contains(card),
            leaves: DEALING_PACE * index,
            ..flight(card, from, Place { rows, ..to })
        });
        self.notes.animation =
            Some(Animation { flights: flights.collect(), started: context.now, celebrates: false });
    }

    pub(super) fn stop_animation(&mut self) {
        self.notes.animation = None;
        self.notes.awaits_deal = false;
    }

    pub(super) fn is_moving(&self) -> bool {
        self.notes.animation.is_some()
            || matches!(self.mode, Mode::Holding(_, Some(grip)) if grip.is_catching_up())
    }
}

const fn flight(card: Card, from: Place, to: Place) -> Flight {
    Flight {
        card,
        from,
        to,
        is_dealt: false,
        is_face_down: false,
        leaves: Duration::ZERO,
        lasts: FLIGHT,
    }
}

/// Those from each layout to the next, one move after another.
fn flights_through<P: Copy + Eq>(layouts: &[Layout<P>]) -> Vec<Flight> {
    let pace = (WHOLE_STEP / layouts.len() as u32).min(SLOWEST_PACE);
    let mut flights: Vec<Flight> = Vec::new();
    for (index, [before, after]) in (0..).zip(layouts.windows(2).flat_map(<&[_; 2]>::try_from)) {
        for mut flight in flights_between(before, after) {
            // A card that moves twice has to land in between.
            let earlier = flights.iter().rfind(|it| it.card == flight.card);
            flight.leaves =
                earlier.map_or(Duration::ZERO, |it| it.leaves + it.lasts).max(pace * index);
            flights.push(flight);
        }
    }
    flights
}

/// One for each card that is in another pile afterwards.
fn flights_between<P: Copy + Eq>(before: &Layout<P>, after: &Layout<P>) -> Vec<Flight> {
    let rows = after.card.height.into();
    let flights = after.cards().filter_map(|(pile, card, to)| {
        let (_, from) = before.find(card).filter(|&(source, _)| source != pile)?;
        let is_dealt = before.hidden.contains(card);
        let is_face_down = after.hidden.contains(card);
        let flight = flight(card, Place { rows, ..from }, Place { rows, ..to });
        Some(Flight { is_dealt, is_face_down, ..flight })
    });
    flights.collect()
}
