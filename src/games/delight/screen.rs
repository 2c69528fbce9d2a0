//! The four stacks in full screen.

use cardroom_cards::{Card, Game};
use cardroom_delight::{IdiotsDelight, Move, Stack};
use ratatui::{
    layout::{Rect, Size},
    text::Line,
};

use super::panel;
use crate::{
    play::{Pick, Refusal},
    settings::Action,
    tui::{
        Context,
        game::{Columns, Direction, Hand, Layout, Panel, ScreenGame, Scroll},
        widgets::{Button, Mark, PileKind, PileLayout, Room, Step},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Deck,
    Stack(Stack),
    Discards,
}

impl Pile {
    const fn stack(self) -> Option<Stack> {
        match self {
            Self::Stack(stack) => Some(stack),
            Self::Deck | Self::Discards => None,
        }
    }
}

impl ScreenGame for IdiotsDelight {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::Stack(Stack::ALL[0]);

    const TIPS: &[&str] = &[
        "A top marked × can go: press its number twice. Or press {deal} to deal four more.",
        "Two stack numbers discard what those tops allow. The mouse and arrows work too.",
        "The highest card left in a suit needs a partner, so don't rush to discard.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ];

    const ACTIONS: &[Action] = &[Action::Deal, Action::Suit, Action::Pair];

    fn usual_pick((): ()) -> Pick {
        Pick::Winnable
    }

    fn layout(&self, room: Room, scroll: &mut Scroll, cursor: Pile) -> Layout<Pile> {
        // Room for the deck above the discards, and for a stack of 13, or of ten at its best.
        let rows_for = |card: Size| {
            (2 * card.height + 4)
                .max(card.height + 1 + (9.0 * room.grain.strip(card)) as u16)
                .max(card.height + 13)
        };
        let columns =
            Columns::fit(room, 5, Panel { width: panel::WIDTH, is_needed: true }, rows_for);
        let (card, area) = (columns.card, room.area);
        let margin = area.height.saturating_sub(rows_for(card));
        let y = area.y + 1 + (margin / 8).max(margin.min(1));
        let slot = |column: u16, y| {
            Rect::new(columns.left(5) + column * columns.pitch, y, card.width, card.height)
        };

        let mut undealt: Vec<_> = self.deck().cards().collect();
        undealt.reverse();
        let deck = PileLayout::squared(
            PileKind::Deck,
            format!("deck {}", undealt.len()),
            slot(0, y),
            &undealt,
        );
        let (gone, below) = (self.discards(), slot(0, y + card.height + 2));
        let discards =
            PileLayout::squared(PileKind::Squared, format!("gone {}", gone.len()), below, gone);
        let stacks = (1..).zip(Stack::ALL).map(|(column, stack)| {
            let (label, cards) = (stack.to_string(), self.stack(stack));
            let scrolled = if cursor == Pile::Stack(stack) { scroll.fan } else { 0 };
            (Pile::Stack(stack), PileLayout::fanned(label, slot(column, y), cards, room, scrolled))
        });
        columns.layout(
            [(Pile::Deck, deck), (Pile::Discards, discards)].into_iter().chain(stacks).collect(),
        )
    }

    fn panel(&self, _width: u16, context: &Context) -> Vec<Line<'static>> {
        panel::lines(self, context)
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
        let stack = Stack::ALL.into_iter().find(|&stack| self.top(stack) == Some(card))?;
        self.obvious_move(stack).is_ok().then_some(Mark::CanGo)
    }

    /// A deal is pointed out by its source, as it has four destinations.
    fn destination(mv: Move) -> Pile {
        if mv == Move::Deal { Pile::Deck } else { Pile::Discards }
    }

    fn pile_for_key(key: char) -> Option<Pile> {
        Stack::from_digit(key).map(Pile::Stack)
    }

    fn neighbour(&self, pile: Pile, direction: Direction) -> Pile {
        let row: Vec<_> = [Pile::Deck].into_iter().chain(Stack::ALL.map(Pile::Stack)).collect();
        match (direction, pile) {
            (Direction::Left, _) => Step::Back.among(&row, pile),
            (Direction::Right, _) => Step::Forward.among(&row, pile),
            (Direction::Down, Pile::Deck) => Pile::Discards,
            (Direction::Up, Pile::Discards) => Pile::Deck,
            _ => pile,
        }
    }

    fn touch(&self, pile: Pile) -> Result<Option<Move>, Refusal> {
        match pile {
            Pile::Deck => Ok(self.check(Move::Deal).map(|()| Some(Move::Deal))?),
            Pile::Discards => {
                Err(Refusal("Discarded cards don't come back, except by undo.".into()))
            }
            Pile::Stack(stack) => Ok(self.check_top(stack).map(|_| None)?),
        }
    }

    fn held(&self, hand: Hand<Pile>) -> Vec<Card> {
        Vec::from_iter(hand.pile.stack().and_then(|stack| self.top(stack)))
    }

    fn put_down(&self, hand: Hand<Pile>, onto: Pile) -> Result<Move, Refusal> {
        match (hand.pile, onto) {
            (Pile::Stack(one), Pile::Stack(other)) if one != other => {
                Ok(self.discard_between(one, other)?)
            }
            (Pile::Stack(stack), Pile::Stack(_) | Pile::Discards) => Ok(self.obvious_move(stack)?),
            _ => Err(Refusal("A card can't go back on the deck.".into())),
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
