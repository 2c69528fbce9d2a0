//! Where the player is on the table, and what they hold.

use cardroom_table::{Hand, Move, Pile, Role, SeenCard, View};
use ratatui::layout::Position as Point;

use super::{
    handling,
    layout::{self, Direction, Layout, Scroll},
    mouse::Grip,
};
use crate::{
    play::Position,
    tui::{screens::Context, widgets::Place},
};

pub struct Selection {
    cursor: Pile,
    /// The cursor hides from a player who is using pile keys or the mouse.
    pub shows_cursor: bool,
    pub scroll: Scroll,
    /// With the press of the mouse that picked the cards up, if that is how it was done.
    holding: Option<(Hand, Option<Grip>)>,
    /// The single click that led to this position.
    pub clicked: Option<Grip>,
}

impl Selection {
    /// For a game that has just come to the table.
    pub const fn new(view: View) -> Self {
        Self {
            cursor: if view.uses(Role::Waste) { Pile::Stock } else { Pile::Cascade(0) },
            shows_cursor: true,
            scroll: Scroll::START,
            holding: None,
            clicked: None,
        }
    }

    pub const fn cursor(&self) -> Pile {
        self.cursor
    }

    pub fn hand(&self) -> Option<Hand> {
        self.holding.map(|(hand, _)| hand)
    }

    pub fn grip(&self) -> Option<Grip> {
        self.holding?.1
    }

    pub fn grip_mut(&mut self) -> Option<&mut Grip> {
        self.holding.as_mut()?.1.as_mut()
    }

    pub const fn hold(&mut self, hand: Hand, grip: Option<Grip>) {
        self.holding = Some((hand, grip));
    }

    /// Empties the hand, and says whether it held anything.
    pub const fn put_back(&mut self) -> bool {
        self.holding.take().is_some()
    }

    /// The mouse lets go of the cards, which are still held.
    pub fn let_go(&mut self) -> Option<Grip> {
        self.holding.as_mut()?.1.take()
    }

    /// Whether a press doubles the click that has just made a move.
    pub fn is_second_click(&mut self, at: Point, context: &Context) -> bool {
        self.clicked.take().is_some_and(|click| click.is_doubled_by(at, context))
    }

    pub const fn forget_position(&mut self) {
        self.holding = None;
        self.clicked = None;
        self.scroll.fan = 0;
    }

    /// Holds more cards of a run, or fewer, and says whether there was a hand to change.
    pub fn resize(&mut self, change: isize, position: &Position) -> bool {
        let Some((hand, _)) = &mut self.holding else { return false };
        let most = handling::most_held(position, hand.pile);
        hand.count = Some(hand.count.unwrap_or(most).saturating_add_signed(change).clamp(1, most));
        hand.at_least = 1;
        true
    }

    /// The cards in hand, deepest first.
    pub fn held(&self, position: &Position) -> Vec<SeenCard> {
        self.hand().map(|hand| handling::held(position, hand)).unwrap_or_default()
    }

    /// Where they are drawn.
    pub fn lifted(
        &self,
        position: &Position,
        layout: &Layout,
        context: &Context,
    ) -> Vec<(SeenCard, Place)> {
        let (right, down) = match self.grip() {
            Some(grip) if grip.is_dragging() => grip.offset,
            _ => context.theme.lift(layout.card),
        };
        let lift = |card: SeenCard| Some((card, layout.find(card.id)?.place.moved(right, down)));
        self.held(position).into_iter().filter_map(lift).collect()
    }

    /// The move that takes the hand to another pile, if that is one to light up.
    pub fn move_onto(&self, pile: Pile, position: &Position) -> Option<Move> {
        handling::move_to_target(position, self.hand()?, pile)
    }

    /// One for each pile in view that lights up.
    pub fn moves(&self, position: &Position, layout: &Layout) -> Vec<Move> {
        layout.piles.iter().filter_map(|&(pile, _)| self.move_onto(pile, position)).collect()
    }

    pub fn move_to(&mut self, pile: Pile) {
        if std::mem::replace(&mut self.cursor, pile) != pile {
            self.scroll.fan = 0;
        }
    }

    /// In rows, takes the cursor off a card that has gone or is covered again.
    pub fn settle(&mut self, view: View) {
        if self.cursor.role() == Role::Cascade {
            self.cursor = layout::nearest_free(self.cursor, view).unwrap_or(self.cursor);
        }
    }

    /// Scrolls a pile that is too long to show, and otherwise goes to the next one.
    pub fn step(&mut self, direction: Direction, position: &Position, layout: &Layout) {
        self.shows_cursor = true;
        if !self.scroll_fan(direction, layout) {
            self.move_to(layout::neighbour(self.cursor, direction, position, layout));
        }
    }

    /// Scrolls the pile under the pointer if it is too long, or else a table that is too wide.
    pub fn wheel(
        &mut self,
        under: Option<Pile>,
        direction: Direction,
        position: &Position,
        layout: &Layout,
    ) {
        match under.filter(|&pile| layout.pile(pile).is_some_and(|it| it.scroll_steps > 0)) {
            Some(pile) => {
                self.move_to(pile);
                self.scroll_fan(direction, layout);
            }
            None if layout.out_of_view.is_some() => {
                let is_up = direction == Direction::Up;
                self.step(if is_up { Direction::Left } else { Direction::Right }, position, layout);
            }
            None => {}
        }
    }

    fn scroll_fan(&mut self, direction: Direction, layout: &Layout) -> bool {
        let steps = layout.pile(self.cursor).map_or(0, |it| it.scroll_steps);
        match direction {
            Direction::Up if self.scroll.fan < steps => self.scroll.fan += 1,
            Direction::Down if self.scroll.fan > 0 => self.scroll.fan -= 1,
            _ => return false,
        }
        true
    }
}
