//! Picking up and putting down in full screen, and what goes beside the cards.

use cardroom_cards::{Card, Game, Rank, Suit};
use cardroom_klondike::{IllegalMove, Klondike, Move, Pile, Target};

use super::{count_face_down, layout, only_shifts};
use crate::{
    play::{Patience, Refusal, wording::count},
    settings::{Action, Controls},
    tui::{
        Context,
        game::{Direction, Hand, Layout, Moves, ScreenGame, Scroll, all_in_turn},
        widgets::{Button, Mark, SidePanel, TableArea},
    },
};

/// The move to a target, which has to take along the card that the player pointed at.
fn carry(game: &Klondike, hand: Hand<Pile>, target: Target) -> Result<Move, IllegalMove> {
    let from = hand.pile;
    match (game.infer(from, target), hand.count, target) {
        (Ok(mv @ Move::Carry { count, .. }), ..) if count >= hand.at_least => Ok(mv),
        (_, Some(count), Target::Pile(to)) => {
            let mv = Move::Carry { from, to, count };
            game.check(mv).map(|()| mv)
        }
        (Err(refusal), ..) if hand.at_least == 1 => Err(refusal),
        _ => Err(IllegalMove::Covered(game.held(hand)[0])),
    }
}

/// Home, or else the longest run that another cascade takes. A king that has a cascade stays on it.
fn obvious(game: &Klondike, hand: Hand<Pile>) -> Result<Move, IllegalMove> {
    let across =
        Pile::CASCADES.into_iter().filter_map(|to| carry(game, hand, Target::Pile(to)).ok());
    let longest = across
        .filter(|&mv| !only_shifts(game, mv))
        .rev()
        .max_by_key(|&mv| game.cards_moved(mv).len());
    let best = carry(game, hand, Target::Home).ok().or(longest);
    best.ok_or_else(|| IllegalMove::NowhereToGo(game.held(hand)[0]))
}

/// The foundations whose top card a cascade would take.
fn returning(game: &Klondike) -> Vec<Pile> {
    Vec::from_iter(Pile::FOUNDATIONS.into_iter().filter(|&pile| {
        Pile::CASCADES.into_iter().any(|to| game.infer(pile, Target::Pile(to)).is_ok())
    }))
}

/// What stands between a card and home, as far as the table shows.
fn way_to(game: &Klondike, card: Card) -> String {
    match game.find(card) {
        _ if game.hidden().contains(card) => "face down".to_owned(),
        (Pile::Stock, _) => "in the stock".to_owned(),
        (_, 1) => "can go now".to_owned(),
        (Pile::Waste, _) => "in the waste".to_owned(),
        (_, depth) => format!("under {}", count(depth - 1, "card")),
    }
}

impl ScreenGame for Klondike {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::Stock;
    const CONTROLS: Controls = {
        use Action::*;
        let actions = &[Draw, Waste, Home, AllHome, Find];
        Controls { actions, piles: Pile::CASCADES.len(), opens: 0 }
    };

    fn tips(&self) -> &'static [&'static str] {
        &[
            "{draw} draws. To pick up a card, press the key above it, use the arrows, or click.",
            "Build down in alternating colours, to turn up the face-down cards.",
            "The goal is every card home, top right, from the aces up. {undo} takes a move back.",
            "The same key twice makes the obvious move. {help} has the rules and all the keys.",
        ]
    }

    fn layout(&self, room: TableArea, scroll: &mut Scroll, cursor: Pile) -> Layout<Pile> {
        layout::lay_out(self, room, scroll, cursor)
    }

    fn panel(&self, context: &Context) -> SidePanel {
        let theme = &context.theme;
        let next = |suit| self.next_for_home(suit);
        let mut panel = SidePanel::with_home(next, |card| way_to(self, card), theme);
        let to_draw = self.pile(Pile::Stock).len() + self.pile(Pile::Waste).len();
        panel.add_heading("Out of play", theme);
        panel.add(format!("{} face down", count_face_down(self)));
        panel.add(format!("{to_draw} in stock and waste"));
        panel
    }

    fn stat(&self) -> (&'static str, String) {
        ("stock ", self.pile(Pile::Stock).len().to_string())
    }

    fn buttons(&self, hand: Option<Hand<Pile>>) -> Vec<Button> {
        match hand {
            Some(hand) if carry(self, hand, Target::Home).is_ok() => {
                vec![Button::Does(Action::Home, "home")]
            }
            Some(_) => Vec::new(),
            None => vec![
                Button::when(self.check(Move::Draw).is_ok(), Action::Draw, "draw"),
                Button::when(self.home_moves().next().is_some(), Action::AllHome, "all home"),
            ],
        }
    }

    fn standing_mark(&self, card: Card, context: &Context) -> Option<Mark> {
        let is_next = self.next_for_home(card.suit()) == Some(card);
        (context.settings.mark_next && is_next).then_some(Mark::NextHome)
    }

    /// Most cards are out of sight, where no mark would show.
    fn about_found(&self, rank: Rank) -> String {
        let places = Suit::ALL.map(|suit| Card::new(rank, suit)).map(|card| {
            let place = match self.find(card).0 {
                _ if self.hidden().contains(card) => "face down",
                Pile::Stock => "in stock",
                Pile::Waste => "in waste",
                Pile::Foundation(_) => "home",
                Pile::Cascade(_) => "marked ◄",
            };
            format!("{card} {place}")
        });
        places.join(", ") + "."
    }

    fn destination(mv: Move) -> Pile {
        match mv {
            // A draw is pointed out by the pile to touch.
            Move::Draw => Pile::Stock,
            Move::Carry { to, .. } => to,
        }
    }

    fn pile_for(action: Action) -> Option<Pile> {
        match action {
            Action::Draw => Some(Pile::Stock),
            Action::Waste => Some(Pile::Waste),
            _ => action.pile().map(Pile::Cascade),
        }
    }

    /// The key for home picks up a card that can come back, and pressed again the next that can.
    fn picked_up_by(&self, action: Action, hand: Option<Hand<Pile>>) -> Option<Pile> {
        let held = hand.map(|hand| hand.pile);
        if action != Action::Home || held.is_some_and(|it| !matches!(it, Pile::Foundation(_))) {
            return None;
        }
        let piles = returning(self);
        let next = piles.iter().position(|&pile| Some(pile) == held).map_or(0, |index| index + 1);
        piles.get(next).or(piles.first()).copied()
    }

    fn neighbour(&self, pile: Pile, direction: Direction) -> Pile {
        layout::neighbour(pile, direction)
    }

    fn touch(&self, pile: Pile) -> Result<Option<Move>, Refusal> {
        Ok(match pile {
            Pile::Stock => self.check(Move::Draw).map(|()| Some(Move::Draw))?,
            _ => self.check_source(pile).map(|_| None)?,
        })
    }

    fn held(&self, hand: Hand<Pile>) -> Vec<Card> {
        let cards = self.face_up(hand.pile);
        let count = hand.count.unwrap_or(self.run_in(hand.pile));
        cards[cards.len().saturating_sub(count)..].to_vec()
    }

    fn run_in(&self, pile: Pile) -> usize {
        if let Pile::Cascade(_) = pile { self.face_up(pile).len() } else { 1 }
    }

    fn put_down(&self, hand: Hand<Pile>, onto: Pile) -> Result<Move, Refusal> {
        Ok(match onto {
            _ if onto == hand.pile => obvious(self, hand)?,
            // Any foundation will do: the card finds its own.
            Pile::Foundation(_) => carry(self, hand, Target::Home)?,
            _ => carry(self, hand, Target::Pile(onto))?,
        })
    }

    fn move_to_target(&self, hand: Hand<Pile>, pile: Pile) -> Option<Move> {
        self.put_down(hand, pile).ok().filter(|&mv| Self::destination(mv) == pile)
    }

    fn shortcut(&self, action: Action, hand: Option<Hand<Pile>>) -> Option<Moves<Move>> {
        let none = || Refusal("No card can go home yet.".into());
        match (action, hand) {
            (Action::Home, Some(hand)) => {
                Some(carry(self, hand, Target::Home).map(|mv| vec![mv]).map_err(Into::into))
            }
            (Action::Home, None) => Some(Err(Refusal("Pick up a card first.".into()))),
            (Action::AllHome, _) => {
                Some(all_in_turn(self, |game| game.home_moves().next().ok_or_else(none)))
            }
            _ => None,
        }
    }
}
