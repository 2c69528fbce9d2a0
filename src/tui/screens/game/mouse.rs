//! Click and click, drag and drop, and the double or right click.

use std::time::Instant;

use ratatui::layout::Position;

use super::{Direction, GameScreen, Hand, Mode, ScreenGame};
use crate::tui::{
    event::{DOUBLE_CLICK, Gesture, Mouse},
    screens::Context,
    widgets::Tone,
};

/// The press of the button that picked up the hand.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pressed: Instant,
    pub from: Position,
    /// Where the pointer is, while the button is down and the cards follow it.
    pub dragged_to: Option<Position>,
}

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn use_mouse(&mut self, Mouse { gesture, at }: Mouse, context: &mut Context) {
        let under = self.layout.pile_at(at).map(|(pile, layout)| (pile, layout.depth_at(at)));
        if matches!(gesture, Gesture::Press | Gesture::RightPress) {
            self.notes.animation = None;
            self.mode.take_prompt();
            self.mode.stop_watching();
            self.shows_cursor = false;
        }
        match (gesture, under) {
            (Gesture::Press, Some((pile, depth))) => self.press_on(pile, depth, at, context),
            (Gesture::RightPress, Some((pile, depth))) => {
                self.mode.put_back();
                self.pick_up(pile, depth, None, context);
                if self.mode.hand().is_some() {
                    self.choose(pile, context);
                }
            }
            (Gesture::Press | Gesture::RightPress, None) => self.mode = Mode::Choosing,
            (Gesture::Drag, _) => {
                self.mode.grip().into_iter().for_each(|grip| grip.dragged_to = Some(at))
            }
            (Gesture::Release, _) => self.release_on(under.map(|(pile, _)| pile), context),
            (Gesture::WheelUp, _) => self.wheel(under.map(|(pile, _)| pile), Direction::Up),
            (Gesture::WheelDown, _) => self.wheel(under.map(|(pile, _)| pile), Direction::Down),
        }
    }

    fn press_on(
        &mut self,
        pile: G::Pile,
        depth: Option<usize>,
        at: Position,
        context: &mut Context,
    ) {
        let is_double =
            self.mode.take_grip().is_some_and(|grip| context.now - grip.pressed < DOUBLE_CLICK);
        match self.mode.hand() {
            Some(hand) if hand.pile == pile && !is_double => self.mode = Mode::Choosing,
            Some(_) => self.choose(pile, context),
            None => {
                let grip = Grip { pressed: context.now, from: at, dragged_to: None };
                self.pick_up(pile, depth, Some(grip), context);
            }
        }
    }

    /// Picks up the card at a depth with those on it, or with no depth whatever the pile offers.
    fn pick_up(
        &mut self,
        pile: G::Pile,
        depth: Option<usize>,
        grip: Option<Grip>,
        context: &mut Context,
    ) {
        let buried = depth.filter(|&depth| depth > self.position().run_in(pile).max(1));
        if let Some(card) = buried.and_then(|depth| self.layout.pile(pile)?.card_at(depth)) {
            return context
                .say(Tone::Bad, format!("{card} is covered: the cards on it must go first."));
        }
        self.choose(pile, context);
        if self.mode.hand().is_some() {
            self.mode =
                Mode::Holding(Hand { pile, count: depth, at_least: depth.unwrap_or(1) }, grip);
        }
    }

    fn release_on(&mut self, under: Option<G::Pile>, context: &mut Context) {
        let Mode::Holding(hand, Some(grip)) = &mut self.mode else { return };
        match (grip.dragged_to.take(), under) {
            // A click with an unsteady hand is still a click.
            (None, _) => {}
            (_, Some(pile)) if pile == hand.pile => {}
            (_, Some(pile)) => {
                self.choose(pile, context);
                // The player has carried the cards there already.
                self.notes.animation.iter_mut().for_each(super::Animation::skip_first_move);
            }
            (_, None) => self.mode = Mode::Choosing,
        }
    }

    /// Scrolls the pile under the pointer if it is too long, or else a table that is too wide.
    fn wheel(&mut self, under: Option<G::Pile>, direction: Direction) {
        match under.filter(|&pile| self.layout.pile(pile).is_some_and(|it| it.overflow() > 0)) {
            Some(pile) => {
                self.move_cursor_to(pile);
                self.scroll_fan(direction);
            }
            None if self.layout.out_of_view.is_some() => {
                self.move_cursor(if direction == Direction::Up {
                    Direction::Left
                } else {
                    Direction::Right
                });
            }
            None => {}
        }
    }
}
