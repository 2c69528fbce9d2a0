//! The four stacks in full screen.

use cardroom_cards::{Card, Game, Rank};
use cardroom_delight::{IdiotsDelight, Move, Stack};
use ratatui::text::Line;

use super::no_gaps;
use crate::{
    games::stacks::{
        panel::Panel,
        screen::{self, Pile},
        showing,
    },
    play::{Difficulty, Pick, Refusal},
    settings::Action,
    tui::{
        Context,
        game::{Direction, Hand, Layout, ScreenGame, Scroll},
        widgets::{Button, Mark, Room},
    },
};

const PANEL: Panel = Panel {
    aim: "Clear the table",
    rules: [
        ("{pair}", "Same rank: discard both"),
        ("{suit}", "Same suit: discard the lower"),
        ("{deal}", "Or deal four more cards"),
    ],
    lowest: Rank::Ace,
};

impl ScreenGame for IdiotsDelight {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::FIRST;

    fn tips(&self) -> &'static [&'static str] {
        &[
            "A top marked × can go: press its number twice. Or press {deal} to deal four more.",
            "Two stack numbers discard what those tops allow. The mouse and arrows work too.",
            "The highest card left in a suit needs a partner, so don't rush to discard.",
            "{undo} takes a move back. {help} has the rules and all the keys.",
        ]
    }

    const ACTIONS: &[Action] = &[Action::Deal, Action::Suit, Action::Pair];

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
        let choices = [(Action::Deal, "deal"), (Action::Suit, "suit"), (Action::Pair, "pair")];
        let is_possible = |action| matches!(self.shortcut(action, hand), Some(Ok(_)));
        choices.map(|(action, label)| Button::when(is_possible(action), action, label)).into()
    }

    fn standing_mark(&self, card: Card, _: &Context) -> Option<Mark> {
        let stack = showing(self.as_ref(), card)?;
        self.obvious_move(stack).is_ok().then_some(Mark::CanGo)
    }

    /// A deal is pointed out by its source, as it has four destinations.
    fn destination(mv: Move) -> Pile {
        if mv == Move::Deal { Pile::Deck } else { Pile::Discards }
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
        match (hand.pile, onto) {
            (_, Pile::Stack(gap)) if self.top(gap).is_none() => Err(no_gaps()),
            (Pile::Stack(one), Pile::Stack(other)) if one != other => {
                Ok(self.discard_between(one, other)?)
            }
            (Pile::Stack(stack), Pile::Stack(_) | Pile::Discards) => Ok(self.obvious_move(stack)?),
            _ => Err(screen::not_onto_deck()),
        }
    }

    fn shortcut(
        &self,
        action: Action,
        hand: Option<Hand<Pile>>,
    ) -> Option<Result<Vec<Move>, Refusal>> {
        let held = hand.and_then(|hand| hand.pile.stack());
        let pair_of = |stack| {
            let pairs = Stack::ALL.map(|other| Move::RemovePair(stack, other));
            pairs.into_iter().find(|&pair| self.check(pair).is_ok())
        };
        let mv = match (action, held) {
            (Action::Deal, _) => Ok(Move::Deal),
            (Action::Suit, Some(stack)) => Ok(Move::RemoveLow(stack)),
            (Action::Suit, None) => self.first_low_card(),
            (Action::Pair, Some(stack)) => match pair_of(stack) {
                Some(pair) => Ok(pair),
                None => return Some(Err(Refusal("That card has no partner showing.".into()))),
            },
            (Action::Pair, None) => self.first_pair(),
            _ => return None,
        };
        Some(mv.and_then(|mv| self.check(mv).map(|()| vec![mv])).map_err(Refusal::from))
    }
}
