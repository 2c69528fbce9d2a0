//! The collection of endings with every card in view, and how one is written in it.

use cardroom_cards::{Card, Suit};
use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_table::{Passes, Pile, Role, Setup};

use super::{DRAW, KLONDIKE};
use crate::play::{Collection, Goal, Position, Theme};

pub const WHICH_CARD: Theme =
    Theme { name: "which card", idea: "two cards want one place, and only one of them wins" };
pub const WHICH_KING: Theme =
    Theme { name: "which king", idea: "two kings want the empty cascade, and only one wins" };
pub const LEAVE_IT: Theme =
    Theme { name: "leave it in the waste", idea: "a card that plays must wait for a later pass" };
pub const BACK_FROM_HOME: Theme =
    Theme { name: "back from home", idea: "a card has to come back down, to be built on" };
pub const NOT_HOME_YET: Theme =
    Theme { name: "not home yet", idea: "a card that could go home is still needed on the table" };

pub const PUZZLES: Collection = Collection {
    lines: include_str!("../../../assets/puzzles/klondike.txt"),
    dailies: 250,
    themes: &[&BACK_FROM_HOME, &WHICH_KING, &LEAVE_IT, &WHICH_CARD, &NOT_HOME_YET],
    goal: Goal::PlainSailing,
    task: "Send every card home. The face-down cards and the stock are in view.",
    position: read,
    appeal,
};

/// The cards that are not home.
#[derive(Clone, Debug)]
pub struct Ending {
    pub draw: Draw,
    /// In the order of drawing.
    pub stock: Vec<Card>,
    /// Each with its deepest card first, and how many lie face down.
    pub cascades: Vec<(Vec<Card>, usize)>,
}

impl Ending {
    pub fn position(&self) -> Option<Position> {
        let mut setup = Setup::default();
        let cascades = self.cascades.iter().flat_map(|(cards, _)| cards);
        let out = Vec::from_iter(cascades.chain(&self.stock).copied());
        let top_of = |suit| Card::all().filter(|it| it.suit() == suit && !out.contains(it)).max();
        for (home, top) in (0..).map(Pile::Foundation).zip(Suit::ALL.into_iter().flat_map(top_of)) {
            setup.place(home, top);
        }
        for &card in self.stock.iter().rev() {
            setup.place(Pile::Stock, card);
        }
        for (pile, (cards, face_down)) in CASCADES.into_iter().zip(&self.cascades) {
            let (down, up) = cards.split_at(*face_down);
            for &card in down {
                setup.place_face_down(pile, card);
            }
            for &card in up {
                setup.place(pile, card);
            }
        }
        let game = Klondike::set_up(self.draw, Passes::Unlimited, setup).ok()?;
        Some(Position::new(
            KLONDIKE.standard().with(&DRAW, self.draw as i64).ok()?,
            game.laid_open(),
        ))
    }
}

/// The draw, the stock and then each cascade, parted by `/`. The face-down cards of a cascade end
/// at a `>`. All other cards are home.
fn read(written: &str) -> Option<Position> {
    let cards = |words: &str| -> Option<Vec<Card>> {
        words.split_whitespace().map(|word| word.parse().ok()).collect()
    };
    let cascade = |words: &str| {
        let (down, up) = words.split_once('>').unwrap_or(("", words));
        let (down, up) = (cards(down)?, cards(up)?);
        Some(([&down[..], &up].concat(), down.len()))
    };
    let mut piles = written.split('/');
    let draw = Draw::of_count(piles.next()?.parse().ok()?)?;
    let stock = cards(piles.next()?)?;
    Ending { draw, stock, cascades: piles.map(cascade).collect::<Option<_>>()? }.position()
}

/// A card that turns up looks better than one that goes home, and so does one out of the stock.
pub fn appeal(game: &Position) -> f32 {
    let view = game.view();
    let undrawn = view.size(Pile::Stock) + view.size(Pile::Waste);
    let is_a_gap = view.count_empty(Role::Cascade) > 0;
    -(view.cards_left() as f32) - 3.0 * view.count_face_down() as f32 - undrawn as f32
        + 0.5 * f32::from(is_a_gap)
}
