use cardroom_cards::{Card, Rank};

use super::layout::{Layout, Scroll};
use crate::{
    active::Playable,
    play::Refusal,
    settings::{Action, Controls},
    tui::{
        screens::Context,
        widgets::{Button, Mark, SidePanel, TableArea},
    },
};

/// Cards that have been picked up, and not yet put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand<P> {
    pub pile: P,
    /// How many, if the player has said. Otherwise the target decides.
    pub count: Option<usize>,
    /// How deep the card lies that the mouse picked. No move may leave it behind.
    pub at_least: usize,
}

impl<P> Hand<P> {
    pub const fn of(pile: P) -> Self {
        Self { pile, count: None, at_least: 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// The moves of one step, or why there are none.
pub type Moves<M> = Result<Vec<M>, Refusal>;

/// One step of every move that `next` finds, or why it finds none to begin with.
pub fn all_in_turn<G: Playable>(
    game: &G,
    next: impl Fn(&G) -> Result<G::Move, Refusal>,
) -> Moves<G::Move> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    loop {
        match next(&game) {
            Ok(mv) => {
                game.play(mv)?;
                moves.push(mv);
            }
            Err(refusal) if moves.is_empty() => return Err(refusal),
            Err(_) => return Ok(moves),
        }
    }
}

/// How a game is laid out and handled in full screen.
pub trait ScreenGame: Playable {
    type Pile: Copy + Eq + 'static;

    /// Where the cursor starts.
    const FIRST_PILE: Self::Pile;

    /// The keys that it has, on one table or another.
    const CONTROLS: Controls;

    /// Those that are of use on this table.
    fn controls_on(_table: Self::Table) -> Controls {
        Self::CONTROLS
    }

    /// What a first game says before each of its first steps.
    fn tips(&self) -> &'static [&'static str];

    fn layout(
        &self,
        room: TableArea,
        scroll: &mut Scroll,
        cursor: Self::Pile,
    ) -> Layout<Self::Pile>;

    /// A layout for a numbered puzzle or a lesson on strategy, whose few cards can be large.
    /// They keep their size from `start` on.
    fn puzzle_layout(&self, _start: &Self, _room: TableArea) -> Option<Layout<Self::Pile>> {
        None
    }

    /// The side panel, above the recent moves.
    fn panel(&self, context: &Context) -> SidePanel;

    /// The figure that matters most, for the title bar.
    fn stat(&self) -> (&'static str, String);

    /// The game's own entries in the key bar.
    fn buttons(&self, hand: Option<Hand<Self::Pile>>) -> Vec<Button>;

    /// A mark that a card has whatever the player is doing.
    fn standing_mark(&self, card: Card, context: &Context) -> Option<Mark>;

    /// What is said while the cards of a rank are marked.
    fn about_found(&self, rank: Rank) -> String {
        format!("Each {} is marked ◄.", rank.name())
    }

    /// The pile that a move puts its cards on.
    fn destination(mv: Self::Move) -> Self::Pile;

    /// The pile that an action stands for, if it stands for one.
    fn pile_for(action: Action) -> Option<Self::Pile>;

    /// The pile that an action picks up from, in place of any hand, if that is what it now does.
    fn picked_up_by(&self, _action: Action, _hand: Option<Hand<Self::Pile>>) -> Option<Self::Pile> {
        None
    }

    fn neighbour(&self, pile: Self::Pile, direction: Direction) -> Self::Pile;

    /// Checks that a pile can be picked up from. Touching some piles is a move in itself.
    fn touch(&self, pile: Self::Pile) -> Result<Option<Self::Move>, Refusal>;

    /// The cards that a hand holds, deepest first.
    fn held(&self, hand: Hand<Self::Pile>) -> Vec<Card>;

    /// How many cards on top of a pile belong together, and so can be picked up.
    fn run_in(&self, _pile: Self::Pile) -> usize {
        1
    }

    /// The most cards that the player may choose to hold from a pile.
    fn most_held(&self, _pile: Self::Pile) -> usize {
        1
    }

    /// The legal move that putting a hand on a pile means. On its own pile, the obvious one.
    fn put_down(&self, hand: Hand<Self::Pile>, onto: Self::Pile) -> Result<Self::Move, Refusal>;

    /// The move that discards the top of a pile, if there is one.
    fn discard_from(&self, _pile: Self::Pile) -> Option<Self::Move> {
        None
    }

    /// The move for which another pile lights up, if it does.
    fn move_to_target(&self, hand: Hand<Self::Pile>, pile: Self::Pile) -> Option<Self::Move> {
        self.put_down(hand, pile).ok()
    }

    /// The moves, at least one, that an action of this game's own stands for.
    fn shortcut(&self, action: Action, hand: Option<Hand<Self::Pile>>)
    -> Option<Moves<Self::Move>>;
}
