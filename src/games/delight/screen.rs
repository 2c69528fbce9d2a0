use cardroom_cards::{Game, Rank};
use cardroom_delight::{IdiotsDelight, Move, Stack};

use super::no_gaps;
use crate::{
    games::stacks::{panel::Panel, screen::StackScreen},
    play::Refusal,
    settings::Action,
};

impl StackScreen for IdiotsDelight {
    const PANEL: Panel = Panel {
        aim: "Clear the table",
        rules: [
            ("{pair}", "Same rank: discard both"),
            ("{suit}", "Same suit: discard the lower"),
            ("{deal}", "Or deal four more cards"),
        ],
        lowest: Rank::Ace,
    };
    const TIPS: &[&str] = &[
        "A top marked × can go: press its key twice. Or press {deal} to deal four more.",
        "Two stacks' keys discard what those tops allow. The mouse and arrows work too.",
        "The highest card left in a suit needs a partner, so don't rush to discard.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ];
    const ACTIONS: &[Action] = &[Action::Deal, Action::Suit, Action::Pair];
    const LABELS: &[&str] = &["deal", "suit", "pair"];

    fn discard(&self, stack: Stack) -> Result<Move, Refusal> {
        Ok(self.obvious_move(stack)?)
    }

    fn put_on(&self, from: Stack, to: Stack) -> Result<Move, Refusal> {
        match self.top(to) {
            None => Err(no_gaps()),
            Some(_) if from == to => self.discard(from),
            Some(_) => Ok(self.discard_between(from, to)?),
        }
    }

    fn move_for(&self, action: Action, held: Option<Stack>) -> Result<Move, Refusal> {
        match (action, held) {
            (Action::Pair, Some(stack)) => {
                let pairs = Stack::ALL.map(|other| Move::RemovePair(stack, other));
                let pair = pairs.into_iter().find(|&pair| self.check(pair).is_ok());
                pair.ok_or_else(|| Refusal("That card has no partner showing.".into()))
            }
            (Action::Pair, None) => Ok(self.first_pair()?),
            (_, Some(stack)) => Ok(Move::RemoveLow(stack)),
            (_, None) => Ok(self.first_low_card()?),
        }
    }
}
