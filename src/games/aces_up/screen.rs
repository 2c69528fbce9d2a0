use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::Rank;
use cardroom_delight::Stack;

use super::obvious_move;
use crate::{
    games::stacks::{panel::Panel, screen::StackScreen},
    play::Refusal,
    settings::Action,
};

impl StackScreen for AcesUp {
    const PANEL: Panel = Panel {
        aim: "Leave only the aces",
        rules: [
            ("{suit}", "Same suit: discard the lower"),
            (" ", "Any top card may fill a gap"),
            ("{deal}", "Then deal four more cards"),
        ],
        lowest: Rank::Two,
    };
    const TIPS: &[&str] = &[
        "A top marked × can go: press its key twice. If none is, {deal} deals four more.",
        "{discard-all} makes every discard there is, as one step.",
        "Aces are high. An empty stack takes any top card: press the two keys.",
        "An ace never goes, so only a gap can free the cards under it.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ];
    const ACTIONS: &[Action] = &[Action::Deal, Action::Suit, Action::DiscardAll];
    const LABELS: &[&str] = &["deal", "suit", "all"];

    fn discard(&self, stack: Stack) -> Result<Move, Refusal> {
        Ok(Move::Discard(stack))
    }

    fn put_on(&self, from: Stack, to: Stack) -> Result<Move, Refusal> {
        if from == to {
            return Ok(obvious_move(self, from)?);
        }
        Ok(self.lower_of(from, to).map_or(Move::Shift(from, to), Move::Discard))
    }

    fn move_for(&self, _: Action, held: Option<Stack>) -> Result<Move, Refusal> {
        let stack = held.or_else(|| self.first_low_card()).ok_or(IllegalMove::NoSuitShowing)?;
        Ok(Move::Discard(stack))
    }
}
