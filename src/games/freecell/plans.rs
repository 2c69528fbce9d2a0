//! A win as a player would think of it: a few moves at a time, each few with one aim.

use std::fmt;

use cardroom_cards::Card;
use cardroom_freecell::FreeCell;
use cardroom_table::{Game, Hand, Move, Pile, Spot, Target};

use crate::play::{Hint, Patience, Remark};

/// Where a card goes, whichever pile that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Home,
    Open,
    EmptyCascade,
    On(Card),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("home"),
            Self::Open => f.write_str("to an open"),
            Self::EmptyCascade => f.write_str("to an empty cascade"),
            Self::On(card) => write!(f, "onto {card}"),
        }
    }
}

/// A move by its cards, so that it means the same after other moves have been put before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The deepest of those that move.
    pub card: Card,
    pub to: Place,
}

impl Step {
    pub fn of(game: &FreeCell, mv: Move) -> Self {
        let to = match (mv.destination(), game.top(mv.destination())) {
            (Pile::Foundation(_), _) => Place::Home,
            (Pile::Open(_), _) => Place::Open,
            (_, None) => Place::EmptyCascade,
            (_, Some(top)) => Place::On(top),
        };
        Self { card: game.view().cards_moved(mv)[0], to }
    }

    /// Of legal moves, made one after another.
    pub fn all(game: &FreeCell, moves: &[Move]) -> Vec<Self> {
        game.with_positions(moves).into_iter().map(|(game, mv)| Self::of(&game, mv)).collect()
    }

    /// The move that it is on this table, if that is legal.
    fn to_move(self, game: &FreeCell) -> Option<Move> {
        let Spot { pile: from, depth: count } = locate(game, self.card);
        let topped_by = |top| game.variant().cascade_piles().find(|&pile| game.top(pile) == top);
        let inferred = |target| game.infer(Hand::of(from), target).ok().map(Move::destination);
        let to = match self.to {
            Place::Home => inferred(Target::Home),
            Place::Open => inferred(Target::FreeOpen),
            Place::EmptyCascade => topped_by(None),
            Place::On(card) => topped_by(Some(card)),
        };
        Some(Move::Carry { from, to: to?, count }).filter(|&mv| game.check(mv).is_ok())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A card that is next to go home.
    DigOut(Card),
    /// A cascade, by its index.
    Empty(usize),
    SendHome(Card),
}

impl Aim {
    /// What a move achieves, if it is anything that a player would set out to do.
    fn of(game: &FreeCell, mv: Move) -> Option<Self> {
        let beneath = game.pile(mv.source()).iter().nth_back(mv.carried()).copied();
        match (mv.source(), beneath, Step::of(game, mv)) {
            (.., Step { card, to: Place::Home }) => Some(Self::SendHome(card)),
            (_, Some(card), _) if game.view().is_next_home(card) => Some(Self::DigOut(card)),
            (Pile::Cascade(index), None, _) => Some(Self::Empty(index)),
            _ => None,
        }
    }

    pub fn remark(self) -> Remark {
        match self {
            Self::DigOut(card) => Remark::about(card, format!("dig out {card}")),
            Self::Empty(index) => Remark::plain(format!("empty cascade {}", index + 1)),
            Self::SendHome(card) => Remark::about(card, format!("get {card} home")),
        }
    }
}

pub struct Plan {
    pub aim: Aim,
    /// Each with the position that it is made in. Autoplay follows each.
    pub moves: Vec<(FreeCell, Move)>,
    pub end: FreeCell,
}

impl Plan {
    /// Makes steps until one achieves something, and says how many that took.
    fn first_in(game: &FreeCell, steps: &[Step]) -> Option<(Self, usize)> {
        let mut end = game.clone();
        let mut moves = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if is_home(&end, step.card) {
                continue;
            }
            let mv = step.to_move(&end)?;
            let aim = Aim::of(&end, mv);
            let next = after_with_autoplay(&end, mv);
            moves.push((std::mem::replace(&mut end, next), mv));
            if let Some(aim) = aim {
                return Some((Self { aim, moves, end }, index + 1));
            }
        }
        None
    }

    /// The same, once each step that the aim can do without has been put off until after it.
    /// The solver takes turns at several aims, which nobody could follow.
    fn brought_forward(game: &FreeCell, steps: &mut [Step]) -> Option<(Self, usize)> {
        let (mut plan, window) = Self::first_in(game, steps)?;
        let outcome = plan.end.fingerprint();
        let mut length = window;
        for index in (0..window - 1).rev() {
            let mut trial = steps[..window].to_vec();
            trial[index..length].rotate_left(1);
            if let Some((shorter, used)) = Self::first_in(game, &trial)
                && (shorter.aim, used) == (plan.aim, length - 1)
                && after_all(game, &trial).is_some_and(|end| end.fingerprint() == outcome)
            {
                steps[..window].copy_from_slice(&trial);
                plan = shorter;
                length = used;
            }
        }
        Some((plan, length))
    }
}

/// The plans that a win is made of.
pub fn plans(game: &FreeCell, win: &[Move]) -> impl Iterator<Item = Plan> + use<> {
    let mut steps = Step::all(game, win);
    let mut game = game.clone();
    std::iter::from_fn(move || {
        let (plan, length) = Plan::brought_forward(&game, &mut steps)?;
        steps.drain(..length);
        game = plan.end.clone();
        Some(plan)
    })
}

/// Each move of a plan tells its aim, but for the last, which tells what it does.
pub fn hints(plan: Plan) -> impl Iterator<Item = Hint> {
    let moves_left = (1..=plan.moves.len()).rev();
    plan.moves.into_iter().zip(moves_left).map(move |((game, mv), left)| match left {
        1 => Hint::new(mv, effect(&game, mv)),
        _ => Hint::in_plan(mv, plan.aim.remark(), left),
    })
}

/// Something true that speaks for the last move of a plan.
pub fn effect(game: &FreeCell, mv: Move) -> Remark {
    let next = game.after(mv);
    match (mv.source(), next.top(mv.source())) {
        (Pile::Cascade(index), None) => Remark::plain(format!("empties cascade {}", index + 1)),
        (_, None) => Remark::plain("frees an open"),
        (_, Some(top)) if next.view().is_next_home(top) => {
            Remark::about(top, format!("frees {top}"))
        }
        (_, Some(top)) => Remark::plain(format!("uncovers {top}")),
    }
}

pub fn locate(game: &FreeCell, card: Card) -> Spot {
    game.view().find(card).next().expect("a position holds every card")
}

pub fn is_home(game: &FreeCell, card: Card) -> bool {
    game.view().next_for_home(card.suit()).is_none_or(|next| card.rank() < next.rank())
}

/// Passes over the steps of cards that autoplay has sent home already.
fn after_all(game: &FreeCell, steps: &[Step]) -> Option<FreeCell> {
    steps.iter().try_fold(game.clone(), |game, step| {
        if is_home(&game, step.card) {
            Some(game)
        } else {
            Some(after_with_autoplay(&game, step.to_move(&game)?))
        }
    })
}

fn after_with_autoplay(game: &FreeCell, mv: Move) -> FreeCell {
    let mut next = game.after(mv);
    next.autoplay();
    next
}
