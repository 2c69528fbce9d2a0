//! Which of the actions that only some games have are in force. They follow from a game's piles.

use cardroom_table::{Pile, Role, Shape, View};

use super::{Action, action::Scope};
use crate::play::{Kind, Options, Places};

#[derive(Clone, Debug)]
pub struct Controls {
    pub actions: Vec<Action>,
    /// How many cascades, stacks or lanes it has, and how many opens.
    pub piles: usize,
    pub opens: usize,
}

impl Controls {
    /// Away from every game.
    pub const NONE: Self = Self { actions: Vec::new(), piles: 0, opens: 0 };

    /// The keys that a game has, on one table or another.
    pub fn of(kind: Kind) -> Self {
        let mut controls = Self::on(kind.standard());
        if kind.standard().counting(Role::Open).is_some() {
            controls.opens = Action::OPENS.len();
            controls.actions.extend([Action::Shorter, Action::Longer]);
        }
        if kind.standard().counting(Role::Cascade).is_some() {
            controls.piles = Action::PILES.len();
        }
        controls
    }

    /// Those that are of use on a table.
    pub fn on(table: Options) -> Self {
        use Action::*;
        let deal = table.sample();
        let view = deal.view();
        let has = |role| view.count(role) > 0;
        let actions = match table.kind().places {
            Places::Stacks(crib) => {
                vec![Deal, Suit, if crib.has_pairs { Pair } else { DiscardAll }]
            }
            Places::Rows(_) if view.stock().top_plays => vec![Draw, Stock, Waste, Find],
            Places::Rows(_) => vec![Draw, Find],
            Places::Cascades => {
                let has_lengths = deal.building().has_lengths();
                let all = [
                    (Draw, has(Role::Stock)),
                    (Waste, has(Role::Waste)),
                    (Home, view.is_played_home()),
                    (FreeOpen, has(Role::Open)),
                    (AllHome, view.is_played_home()),
                    (Find, true),
                    (Shorter, has_lengths),
                    (Longer, has_lengths),
                ];
                all.into_iter().filter(|&(_, is_of_use)| is_of_use).map(|it| it.0).collect()
            }
        };
        let piles = view.shape().map_or(view.count(Role::Cascade), Shape::width);
        Self { actions, piles, opens: view.count(Role::Open) }
    }

    /// The actions that stand for its piles, as far as those have one.
    pub fn pile_actions(&self) -> impl Iterator<Item = Action> + use<> {
        Action::PILES.into_iter().take(self.piles).chain(Action::OPENS.into_iter().take(self.opens))
    }

    pub fn actions_and_piles(&self) -> impl Iterator<Item = Action> {
        self.actions.iter().copied().chain(self.pile_actions())
    }

    pub(super) fn has(&self, action: Action) -> bool {
        action.scope() == Scope::Everywhere || self.actions_and_piles().any(|it| it == action)
    }
}

impl Action {
    /// The pile that it stands for on a table, if it stands for one.
    pub fn table_pile(self, view: View) -> Option<Pile> {
        match self {
            // Where the stock's top card plays, that has a key of its own.
            Self::Draw => (!view.stock().top_plays).then_some(Pile::Stock),
            Self::Stock => Some(Pile::Stock),
            Self::Waste => Some(Pile::Waste),
            _ => self.pile().map(|it| view.nearest_in_lane(it)).or(self.open().map(Pile::Open)),
        }
    }
}
