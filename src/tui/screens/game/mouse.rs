//! One click, click and click, drag and drop, and the double or right click.

use std::time::{Duration, Instant};

use cardroom_cards::Card;
use cardroom_table::{Hand, IllegalMove, Move, Pile, Role};
use ratatui::layout::Position;

use super::{Direction, Flights, GameScreen, Prompt, handling};
use crate::{
    settings::{Action, OneClick},
    tui::{
        event::{DOUBLE_CLICK, Gesture, Mouse},
        screens::Context,
        widgets::Tone,
    },
};

/// Dragged cards close most of the way to the pointer in this long.
const FOLLOWING: Duration = Duration::from_millis(25);

/// The press of the button that picked up the hand.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pressed: Instant,
    from: Position,
    /// Where the pointer is, while the button is down and the cards follow it.
    dragged_to: Option<Position>,
    /// Whether it has ever gone further than a hand that only shakes.
    has_strayed: bool,
    /// How far right and down the cards have followed.
    pub offset: (f32, f32),
}

impl Grip {
    const fn new(pressed: Instant, from: Position) -> Self {
        Self { pressed, from, dragged_to: None, has_strayed: false, offset: (0.0, 0.0) }
    }

    fn drag_to(&mut self, at: Position) {
        self.dragged_to = Some(at);
        self.has_strayed |= at.x.abs_diff(self.from.x) > 3 || at.y.abs_diff(self.from.y) > 2;
    }

    pub const fn is_dragging(self) -> bool {
        self.dragged_to.is_some()
    }

    pub fn is_doubled_by(self, press: Position, context: &Context) -> bool {
        press == self.from && context.now - self.pressed < DOUBLE_CLICK
    }

    pub fn is_catching_up(self) -> bool {
        self.is_dragging() && self.offset != self.pointer()
    }

    fn pointer(self) -> (f32, f32) {
        let (from, to) = (self.from, self.dragged_to.unwrap_or(self.from));
        (f32::from(to.x) - f32::from(from.x), f32::from(to.y) - f32::from(from.y))
    }

    /// The pointer is known only to a cell, so cards that can glide ease after it.
    pub fn follow(&mut self, passed: Duration, context: &Context) {
        let is_eased = context.settings.animation && context.theme.glides();
        let left = if is_eased { (-passed.div_duration_f32(FOLLOWING)).exp() } else { 0.0 };
        let closer = |from: f32, to: f32| {
            if (from - to).abs() * left < 0.03 { to } else { to + (from - to) * left }
        };
        self.offset =
            (closer(self.offset.0, self.pointer().0), closer(self.offset.1, self.pointer().1));
    }
}

impl GameScreen {
    pub(super) fn use_mouse(&mut self, Mouse { gesture, at }: Mouse, context: &mut Context) {
        let under = self.layout.pile_at(at).map(|(pile, _)| pile);
        let card = self.layout.card_at(at);
        let is_on_the_backs = card.is_none() && self.is_over_the_backs(at);
        if matches!(gesture, Gesture::Press | Gesture::RightPress) {
            self.flights = Flights::default();
            self.prompt = Prompt::None;
            self.mode.stop_watching();
            self.selection.shows_cursor = false;
        }
        match (gesture, under) {
            // A double click asks for the move that its first click has made.
            (Gesture::Press, _) if self.selection.is_second_click(at, context) => {}
            (Gesture::Press | Gesture::RightPress, Some(Pile::Stock)) if is_on_the_backs => {
                self.use_own_key(Action::Draw, context)
            }
            (Gesture::Press, Some(pile)) => self.press_on(pile, card, at, context),
            (Gesture::RightPress, Some(pile)) => {
                self.selection.put_back();
                self.pick_up(pile, card, None, context);
                if self.selection.hand().is_some() {
                    self.choose(pile, context);
                }
            }
            (Gesture::Press | Gesture::RightPress, None) => {
                self.selection.put_back();
            }
            (Gesture::Drag, _) => {
                if let Some(grip) = self.selection.grip_mut() {
                    grip.drag_to(at);
                    grip.follow(Duration::ZERO, context);
                }
            }
            (Gesture::Release, _) => self.release_at(at, context),
            (Gesture::WheelUp, _) => {
                self.selection.wheel(under, Direction::Up, self.game.position(), &self.layout)
            }
            (Gesture::WheelDown, _) => {
                self.selection.wheel(under, Direction::Down, self.game.position(), &self.layout)
            }
        }
    }

    /// Whether a point is across from the face-down part of a stock whose top card plays. The label
    /// that draws is one column wider than that part.
    fn is_over_the_backs(&self, at: Position) -> bool {
        let view = self.position().view();
        let is_left = self.layout.pile(Pile::Stock).is_some_and(|stock| at.x <= stock.slot.x);
        view.stock().top_plays && (is_left || view.is_empty(Pile::Stock))
    }

    fn press_on(
        &mut self,
        pile: Pile,
        card: Option<(Card, usize)>,
        at: Position,
        context: &mut Context,
    ) {
        let is_double =
            self.selection.let_go().is_some_and(|grip| context.now - grip.pressed < DOUBLE_CLICK);
        if self.selection.hand().is_some_and(|hand| self.starts_afresh(hand, pile, card, context)) {
            self.selection.put_back();
        }
        match self.selection.hand() {
            Some(hand) if hand.pile == pile && !is_double => {
                self.selection.put_back();
            }
            Some(hand) if hand.pile == pile || !self.is_only_picked_up(pile, context) => {
                self.tap(pile, context)
            }
            _ => {
                let grip = Grip::new(context.now, at);
                let made = self.session().move_count();
                self.pick_up(pile, card, Some(grip), context);
                // A double click must not also play the card that its first click uncovers.
                if card.is_some() && self.session().move_count() > made {
                    self.selection.clicked = Some(grip);
                }
            }
        }
    }

    /// Whether a click is a move of its own though cards are held. Where one click moves, a card
    /// that could go nowhere must not swallow the next.
    fn starts_afresh(
        &self,
        held: Hand,
        pile: Pile,
        card: Option<(Card, usize)>,
        context: &Context,
    ) -> bool {
        let position = self.position();
        let clicked = card.map(|(_, depth)| handling::hand_at(pile, Some(depth)));
        let is_a_move =
            pile == Pile::Stock || clicked.is_some_and(|it| self.moves_at_a_click(it, context));
        let is_stuck = position.obvious_move(held).is_err()
            && handling::put_down(position, held, pile).is_err();
        context.settings.one_click.is_on_in(position.kind()) && is_stuck && is_a_move
    }

    /// A card with no obvious move stays in hand, for the next click to place. So does one that is
    /// home, as a slip there would undo the player's work.
    fn moves_at_a_click(&self, hand: Hand, context: &Context) -> bool {
        let position = self.position();
        let is_on_a_card = hand.count.is_some();
        match context.settings.one_click {
            _ if !is_on_a_card => false,
            OneClick::Off => false,
            setting if setting.is_on_in(position.kind()) => {
                hand.pile.role() != Role::Foundation && position.obvious_move(hand).is_ok()
            }
            _ => handling::discard_from(position, hand.pile).is_some(),
        }
    }

    /// Whether a pile has a card that would go at a touch, but for the player's setting.
    fn is_only_picked_up(&self, pile: Pile, context: &Context) -> bool {
        let goes =
            matches!(handling::touch(self.position(), pile), Ok(Some(mv)) if mv != Move::Deal);
        goes && context.settings.one_click == OneClick::Off && self.game.check_is_open().is_ok()
    }

    /// Picks up a card at its depth with those on it, or with no card whatever the pile offers.
    fn pick_up(
        &mut self,
        pile: Pile,
        card: Option<(Card, usize)>,
        grip: Option<Grip>,
        context: &mut Context,
    ) {
        let depth = card.map(|(_, depth)| depth);
        if let Some((card, _)) = card.filter(|&(_, depth)| depth > self.position().run_length(pile))
        {
            return context.say(Tone::Bad, IllegalMove::Covered(card).to_string());
        }
        if self.is_only_picked_up(pile, context) {
            self.selection.move_to(pile);
            self.selection.hold(Hand::of(pile), None);
        } else {
            self.choose(pile, context);
        }
        if self.selection.hand().is_some() {
            self.selection.hold(handling::hand_at(pile, depth), grip);
        }
    }

    /// The pile that dragged cards fall on: their own if they lie mostly on that, and else the one
    /// that they cover most, of those that take them if any does.
    fn landing(&self, hand: Hand, grip: Grip) -> Option<Pile> {
        let place = self.layout.find(handling::held(self.position(), hand).first()?.id)?.place;
        let (right, down) = grip.pointer();
        let mut piles: Vec<_> = self.layout.piles_under(place.moved(right, down)).collect();
        piles.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        // Cards can be dragged by the felt below them, and then the pointer may be all there is.
        let pointed_at = self.layout.pile_at(grip.dragged_to?).map(|(pile, _)| pile);
        let mut piles = piles.into_iter().map(|(pile, _)| pile).chain(pointed_at).peekable();
        let most_covered = *piles.peek()?;
        let takes = |&pile: &Pile| {
            pile != hand.pile && handling::put_down(self.position(), hand, pile).is_ok()
        };
        Some(piles.find(takes).filter(|_| most_covered != hand.pile).unwrap_or(most_covered))
    }

    fn release_at(&mut self, at: Position, context: &mut Context) {
        let Some((hand, grip)) = self.selection.hand().zip(self.selection.grip()) else { return };
        let under = self.landing(hand, Grip { dragged_to: Some(at), ..grip });
        let is_a_click = !grip.is_dragging() || (under == Some(hand.pile) && !grip.has_strayed);
        // Cards that are brought back to their own pile stay where they were.
        match under.filter(|&pile| pile != hand.pile) {
            _ if is_a_click && self.moves_at_a_click(hand, context) => {
                self.choose(hand.pile, context);
                self.selection.clicked = Some(grip);
            }
            _ if is_a_click => self.selection.hold(hand, Some(Grip::new(grip.pressed, grip.from))),
            Some(pile) => self.choose(pile, context),
            None => {
                let lifted = self.selection.lifted(self.position(), &self.layout, context);
                self.selection.put_back();
                self.glide(self.session().move_count(), &lifted, context);
            }
        }
    }
}
