//! Picking up and putting down in full screen, and what goes beside the cards.

use cardroom_cards::{Card, Game};
use cardroom_freecell::{FreeCell, IllegalMove, Length, Move, MoveRule, Pile, Table, Target};
use ratatui::text::Line;

use super::heard::locate;
use super::{layout, plans::is_next_home, puzzle_layout};
use crate::{
    play::{Refusal, wording::count},
    settings::{Action, Controls},
    tui::{
        Context,
        game::{Direction, Hand, Layout, Moves, ScreenGame, Scroll, all_in_turn},
        theme::Role,
        widgets::{Button, Mark, SidePanel, Step, TableArea},
    },
};

fn length(hand: Hand<Pile>) -> Length {
    hand.count.map_or(Length::Longest, Length::Exactly)
}

/// The move to a target, which has to take along the card that the player pointed at.
fn carry(game: &FreeCell, hand: Hand<Pile>, target: Target) -> Result<Move, Refusal> {
    let from = hand.pile;
    let count = hand.at_least;
    match (game.infer(from, target, length(hand)), target) {
        (Ok(mv), _) if mv.count >= count => Ok(mv),
        (Err(refusal), _) if count == 1 => Err(refusal.into()),
        (_, Target::Pile(to)) => {
            Ok(game.check(Move { from, to, count }).map(|()| Move { from, to, count })?)
        }
        _ => Err(IllegalMove::RunOffCascades(game.held(hand)[0]).into()),
    }
}

fn obvious(game: &FreeCell, hand: Hand<Pile>) -> Result<Move, Refusal> {
    if hand.at_least == 1 {
        return Ok(game.obvious_move(hand.pile, length(hand))?);
    }
    let moves =
        game.table().cascade_piles().filter_map(|to| carry(game, hand, Target::Pile(to)).ok());
    let best = moves.min_by_key(|mv| game.top(mv.to).is_none());
    Ok(best.ok_or(IllegalMove::NowhereToGo(game.held(hand)[0]))?)
}

/// What stands between a card and home.
fn way_to(game: &FreeCell, card: Card) -> String {
    let (_, depth) = locate(game, card);
    match depth - 1 {
        0 => "can go now".to_owned(),
        covers => format!("under {}", count(covers, "card")),
    }
}

fn empty_cascade(game: &FreeCell) -> Option<Pile> {
    game.table().cascade_piles().find(|&pile| game.top(pile).is_none())
}

/// Every card that can go home, and those that they uncover.
fn all_home(game: &FreeCell) -> Moves<Move> {
    let none = || Refusal("No card can go home yet.".into());
    all_in_turn(game, |game| game.home_moves().next().ok_or_else(none))
}

impl ScreenGame for FreeCell {
    type Pile = Pile;

    const FIRST_PILE: Pile = Pile::Cascade(0);

    const CONTROLS: Controls = {
        use Action::*;
        let actions = &[Home, FreeOpen, AllHome, Find, Shorter, Longer];
        Controls { actions, piles: Action::PILES.len(), opens: Action::OPENS.len() }
    };

    fn controls_on(table: Table) -> Controls {
        use Action::*;
        // A run's length is a choice only where any part of it may start a cascade.
        let has_lengths = table.rule() == MoveRule::Runs && !table.family().needs_kings();
        let actions: &[_] = match (table.opens() > 0, has_lengths) {
            (true, true) => Self::CONTROLS.actions,
            (true, false) => &[Home, FreeOpen, AllHome, Find],
            (false, true) => &[Home, AllHome, Find, Shorter, Longer],
            (false, false) => &[Home, AllHome, Find],
        };
        Controls { actions, piles: table.cascades(), opens: table.opens() }
    }

    fn tips(&self) -> &'static [&'static str] {
        const PICK_UP: &str =
            "Pick up a card: press the key above it, use the arrows and {select}, or click.";
        const BY_COLOR: &str =
            "Build down in alternating colours. The opens, top left, hold one card each.";
        const BY_SUIT: &str = "Build down in suit. The opens, top left, hold one card each.";
        const GOAL: &str =
            "The goal is every card home, top right, from the aces up. {undo} takes a move back.";
        const TWICE: &str =
            "The same key twice makes the obvious move. {help} has the rules and all the keys.";
        if self.table().family().builds_in_suit() {
            &[PICK_UP, BY_SUIT, GOAL, TWICE]
        } else {
            &[PICK_UP, BY_COLOR, GOAL, TWICE]
        }
    }

    fn layout(&self, room: TableArea, scroll: &mut Scroll, cursor: Pile) -> Layout<Pile> {
        layout::lay_out(self, room, scroll, cursor)
    }

    fn puzzle_layout(&self, start: &Self, room: TableArea) -> Option<Layout<Pile>> {
        puzzle_layout::lay_out(self, start, room)
    }

    fn panel(&self, context: &Context) -> SidePanel {
        let theme = &context.theme;
        let next = |suit| self.next_for_home(suit);
        let mut panel = SidePanel::with_home(next, |card| way_to(self, card), theme);
        let takes_any = !self.table().family().needs_kings();
        let to_empty = empty_cascade(self)
            .filter(|_| takes_any)
            .map(|pile| format!("{} to an empty cascade", self.run_limit_to(pile)));
        panel.add_heading("Room to move", theme);
        panel.add(format!("{} at once", count(self.run_limit(), "card")));
        panel.add(Line::styled(to_empty.unwrap_or_default(), theme.ink(Role::Quiet)));
        panel
    }

    fn stat(&self) -> (&'static str, String) {
        ("can move ", self.run_limit().to_string())
    }

    fn buttons(&self, hand: Option<Hand<Pile>>) -> Vec<Button> {
        let Some(hand) = hand else {
            let all_home =
                Button::when(self.home_moves().next().is_some(), Action::AllHome, "all home");
            return vec![Button::when(!self.is_won(), Action::Find, "find"), all_home];
        };
        let can_reach = |target| carry(self, hand, target).is_ok();
        let can_shorten = !self.table().family().needs_kings()
            && empty_cascade(self).is_some()
            && self.most_held(hand.pile) > 1;
        let buttons = [
            can_reach(Target::Home).then_some(Button::Does(Action::Home, "home")),
            can_reach(Target::FreeOpen).then_some(Button::Does(Action::FreeOpen, "free open")),
            can_shorten.then_some(Button::Does(Action::Shorter, "fewer")),
            can_shorten.then_some(Button::Does(Action::Longer, "more")),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn standing_mark(&self, card: Card, context: &Context) -> Option<Mark> {
        (context.settings.mark_next && is_next_home(self, card)).then_some(Mark::NextHome)
    }

    fn destination(mv: Move) -> Pile {
        mv.to
    }

    fn pile_for(action: Action) -> Option<Pile> {
        action.pile().map(Pile::Cascade).or(action.open().map(Pile::Open))
    }

    fn neighbour(&self, pile: Pile, direction: Direction) -> Pile {
        let upper: Vec<_> = self.table().open_piles().chain(Pile::FOUNDATIONS).collect();
        let lower: Vec<_> = self.table().cascade_piles().collect();
        let (row, other) =
            if matches!(pile, Pile::Cascade(_)) { (lower, upper) } else { (upper, lower) };
        match direction {
            Direction::Left => Step::Back.among(&row, pile),
            Direction::Right => Step::Forward.among(&row, pile),
            Direction::Up | Direction::Down => {
                let column = row.iter().position(|&it| it == pile).unwrap_or_default();
                other[(2 * column + 1) * other.len() / (2 * row.len())]
            }
        }
    }

    fn touch(&self, pile: Pile) -> Result<Option<Move>, Refusal> {
        self.check_source(pile)?;
        Ok(None)
    }

    fn held(&self, hand: Hand<Pile>) -> Vec<Card> {
        let cards = self.pile(hand.pile);
        let count = hand.count.unwrap_or(self.run_length(hand.pile).min(self.run_limit()));
        cards[cards.len().saturating_sub(count)..].to_vec()
    }

    fn most_held(&self, pile: Pile) -> usize {
        let limit = empty_cascade(self).map_or(self.run_limit(), |to| self.run_limit_to(to));
        self.run_length(pile).min(limit)
    }

    fn run_in(&self, pile: Pile) -> usize {
        self.run_length(pile)
    }

    fn put_down(&self, hand: Hand<Pile>, onto: Pile) -> Result<Move, Refusal> {
        match onto {
            _ if onto == hand.pile => obvious(self, hand),
            // Any foundation will do: the card finds its own.
            Pile::Foundation(_) => carry(self, hand, Target::Home),
            _ => carry(self, hand, Target::Pile(onto)),
        }
    }

    fn move_to_target(&self, hand: Hand<Pile>, pile: Pile) -> Option<Move> {
        self.put_down(hand, pile).ok().filter(|mv| mv.to == pile)
    }

    fn shortcut(&self, action: Action, hand: Option<Hand<Pile>>) -> Option<Moves<Move>> {
        let send = |target| {
            let hand = hand.ok_or_else(|| Refusal("Pick up a card first.".into()))?;
            Ok(vec![carry(self, hand, target)?])
        };
        match action {
            Action::Home => Some(send(Target::Home)),
            Action::FreeOpen => Some(send(Target::FreeOpen)),
            Action::AllHome => Some(all_home(self)),
            _ => None,
        }
    }
}
