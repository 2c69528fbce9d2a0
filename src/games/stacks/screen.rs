//! Picking up and putting down in full screen.

use cardroom_cards::Card;
use cardroom_delight::{IllegalMove, Stack};

use super::{
    Effect, StackGame,
    layout::{self, Pile},
    panel::Panel,
    puzzle_layout, showing,
};
use crate::{
    play::Refusal,
    settings::{Action, Controls},
    tui::{
        Context,
        game::{Direction, Hand, Layout, Moves, ScreenGame, Scroll, all_in_turn},
        widgets::{Button, Mark, SidePanel, TableArea},
    },
};

/// The moves that these give need not be legal: the rules have the last word.
pub trait StackScreen: StackGame {
    const PANEL: Panel;
    const TIPS: &[&str];
    /// Its actions, dealing among them, and their words in the key bar.
    const ACTIONS: &[Action];
    const LABELS: &[&str];

    /// How to discard a stack's top.
    fn discard(&self, stack: Stack) -> Result<Self::Move, Refusal>;

    /// What putting a stack's top on a stack means. On its own, that is the obvious move.
    fn put_on(&self, from: Stack, to: Stack) -> Result<Self::Move, Refusal>;

    /// What one of its actions means, other than dealing, for the stack in hand or else for any.
    fn move_for(&self, action: Action, held: Option<Stack>) -> Result<Self::Move, Refusal>;
}

fn legal<G: StackGame>(game: &G, mv: G::Move) -> Result<G::Move, Refusal> {
    game.check(mv)?;
    Ok(mv)
}

/// Every discard by suit, and those that they uncover.
fn all_discards<G: StackScreen>(game: &G) -> Moves<G::Move> {
    all_in_turn(game, |game| game.move_for(Action::Suit, None))
}

impl<G: StackScreen> ScreenGame for G {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::Stack(Stack::ALL[0]);
    const CONTROLS: Controls = Controls { actions: G::ACTIONS, piles: Stack::ALL.len(), opens: 0 };

    fn tips(&self) -> &'static [&'static str] {
        G::TIPS
    }

    fn layout(&self, room: TableArea, scroll: &mut Scroll, cursor: Pile) -> Layout<Pile> {
        layout::lay_out(self.as_ref(), room, scroll, cursor)
    }

    fn puzzle_layout(&self, start: &Self, room: TableArea) -> Option<Layout<Pile>> {
        Some(puzzle_layout::lay_out(self.as_ref(), start.as_ref(), room))
    }

    fn panel(&self, context: &Context) -> SidePanel {
        G::PANEL.of(self, context)
    }

    fn stat(&self) -> (&'static str, String) {
        ("cards left ", self.as_ref().cards_left().to_string())
    }

    fn buttons(&self, hand: Option<Hand<Pile>>) -> Vec<Button> {
        let is_possible = |action| matches!(self.shortcut(action, hand), Some(Ok(_)));
        let labelled = G::ACTIONS.iter().zip(G::LABELS);
        labelled.map(|(&action, label)| Button::when(is_possible(action), action, label)).collect()
    }

    fn standing_mark(&self, card: Card, _: &Context) -> Option<Mark> {
        self.discard_from(Pile::Stack(showing(self.as_ref(), card)?)).map(|_| Mark::CanGo)
    }

    fn discard_from(&self, pile: Pile) -> Option<G::Move> {
        self.put_down(Hand::of(pile), Pile::Discards).ok()
    }

    fn destination(mv: G::Move) -> Pile {
        match G::effect(mv) {
            // A deal is pointed out by its source, as it has four destinations.
            Effect::Deal => Pile::Deck,
            Effect::DiscardLower(_) | Effect::DiscardPair(..) => Pile::Discards,
            Effect::Shift { to, .. } => Pile::Stack(to),
        }
    }

    fn pile_for(action: Action) -> Option<Pile> {
        Stack::ALL.get(action.pile()?).copied().map(Pile::Stack)
    }

    fn neighbour(&self, pile: Pile, direction: Direction) -> Pile {
        layout::neighbour(pile, direction)
    }

    fn touch(&self, pile: Pile) -> Result<Option<G::Move>, Refusal> {
        match pile {
            Pile::Deck => legal(self, G::DEAL).map(Some),
            Pile::Stack(stack) if self.as_ref().top(stack).is_some() => Ok(None),
            Pile::Stack(stack) => Err(IllegalMove::EmptyStack(stack).into()),
            Pile::Discards => {
                Err(Refusal("Discarded cards don't come back, except by undo.".into()))
            }
        }
    }

    fn held(&self, hand: Hand<Pile>) -> Vec<Card> {
        Vec::from_iter(hand.pile.stack().and_then(|stack| self.as_ref().top(stack)))
    }

    fn put_down(&self, hand: Hand<Pile>, onto: Pile) -> Result<G::Move, Refusal> {
        match (hand.pile, onto) {
            (Pile::Stack(from), Pile::Stack(to)) => legal(self, self.put_on(from, to)?),
            (Pile::Stack(from), Pile::Discards) => legal(self, self.discard(from)?),
            _ => Err(Refusal("A card can't go back on the deck.".into())),
        }
    }

    fn shortcut(&self, action: Action, hand: Option<Hand<Pile>>) -> Option<Moves<G::Move>> {
        let mv = match action {
            Action::Deal => Ok(G::DEAL),
            _ if !G::ACTIONS.contains(&action) => return None,
            Action::DiscardAll => return Some(all_discards(self)),
            _ => self.move_for(action, hand.and_then(|hand| hand.pile.stack())),
        };
        Some(mv.and_then(|mv| Ok(vec![legal(self, mv)?])))
    }
}
