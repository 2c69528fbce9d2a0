//! Picking up and putting down in full screen.

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::{Card, Game, Rank};
use ratatui::text::Line;

use super::obvious_move;
use crate::{
    games::stacks::{
        panel::Panel,
        screen::{self, Pile},
        showing,
    },
    play::{Difficulty, Patience, Pick, Refusal},
    settings::Action,
    tui::{
        Context,
        game::{Direction, Hand, Layout, ScreenGame, Scroll},
        widgets::{Button, Mark, Room},
    },
};

const PANEL: Panel = Panel {
    aim: "Leave only the aces",
    rules: [
        ("{suit}", "Same suit: discard the lower"),
        (" ", "Any top card may fill a gap"),
        ("{deal}", "Then deal four more cards"),
    ],
    lowest: Rank::Two,
};

impl ScreenGame for AcesUp {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::FIRST;
    const ACTIONS: &[Action] = &[Action::Deal, Action::Suit];

    fn tips(&self) -> &'static [&'static str] {
        &[
            "A top marked × can go: press its number twice. If none is, {deal} deals four more.",
            "Aces are high. An empty stack takes any top card: press the two numbers.",
            "An ace never goes, so only a gap can free the cards under it.",
            "{undo} takes a move back. {help} has the rules and all the keys.",
        ]
    }

    fn usual_pick((): ()) -> Pick {
        Pick::Rated(Difficulty::Easy)
    }

    fn layout(&self, room: Room, scroll: &mut Scroll, cursor: Pile) -> Layout<Pile> {
        screen::lay_out(self.as_ref(), room, scroll, cursor)
    }

    fn panel(&self, _width: u16, context: &Context) -> Vec<Line<'static>> {
        PANEL.lines(self, context)
    }

    fn figure(&self) -> (&'static str, String) {
        ("cards left ", self.cards_left().to_string())
    }

    fn buttons(&self, hand: Option<Hand<Pile>>) -> Vec<Button> {
        let is_possible = |action| matches!(self.shortcut(action, hand), Some(Ok(_)));
        [(Action::Deal, "deal"), (Action::Suit, "discard")]
            .map(|(action, label)| Button::when(is_possible(action), action, label))
            .into()
    }

    fn standing_mark(&self, card: Card, _: &Context) -> Option<Mark> {
        self.higher_than(showing(self.as_ref(), card)?).map(|_| Mark::CanGo)
    }

    fn destination(mv: Move) -> Pile {
        match mv {
            Move::Deal => Pile::Deck,
            Move::Discard(_) => Pile::Discards,
            Move::Shift(_, gap) => Pile::Stack(gap),
        }
    }

    fn pile_for_key(key: char) -> Option<Pile> {
        Pile::for_key(key)
    }

    fn neighbour(&self, pile: Pile, direction: Direction) -> Pile {
        screen::neighbour(pile, direction)
    }

    fn touch(&self, pile: Pile) -> Result<Option<Move>, Refusal> {
        match pile {
            Pile::Deck => Ok(self.check(Move::Deal).map(|()| Some(Move::Deal))?),
            Pile::Discards => Err(screen::not_from_discards()),
            Pile::Stack(stack) => Ok(self.check_top(stack).map(|_| None)?),
        }
    }

    fn held(&self, hand: Hand<Pile>) -> Vec<Card> {
        screen::held(self.as_ref(), hand)
    }

    fn put_down(&self, hand: Hand<Pile>, onto: Pile) -> Result<Move, Refusal> {
        let mv = match (hand.pile, onto) {
            (Pile::Stack(from), Pile::Stack(to)) if from == to => obvious_move(self, from)?,
            (Pile::Stack(from), Pile::Stack(to)) => {
                self.lower_of(from, to).map_or(Move::Shift(from, to), Move::Discard)
            }
            (Pile::Stack(from), Pile::Discards) => Move::Discard(from),
            _ => return Err(screen::not_onto_deck()),
        };
        Ok(self.check(mv).map(|()| mv)?)
    }

    fn shortcut(
        &self,
        action: Action,
        hand: Option<Hand<Pile>>,
    ) -> Option<Result<Vec<Move>, Refusal>> {
        let stack = hand.and_then(|hand| hand.pile.stack()).or_else(|| self.first_low_card());
        let mv = match action {
            Action::Deal => Ok(Move::Deal),
            Action::Suit => stack.map(Move::Discard).ok_or(IllegalMove::NoSuitShowing),
            _ => return None,
        };
        Some(mv.and_then(|mv| self.check(mv).map(|()| vec![mv])).map_err(Refusal::from))
    }
}
