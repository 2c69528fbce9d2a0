use cardroom_cards::{Card, Deck, DeckError, Rank, Suit};

use crate::{
    Facing, Game, Homing, Order, Pile, Role, View,
    home::{follows, is_a_whole_run},
};

/// Cards laid out by hand, not yet known to be a position.
#[derive(Clone, Debug, Default)]
pub struct Setup(Vec<(Pile, Card, Facing)>);

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A card is missing or repeated.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A card lies on a pile that the table lacks, on an open that is taken, or on another suit's
    /// foundation.
    #[error("{0} lies on {1}, and the table has no room there")]
    NoRoom(Card, Pile),
    /// A face-down card lies on a face-up one, or off the cascades.
    #[error("{0} is face down, which only the deepest cards of a cascade can be")]
    FaceDown(Card),
    /// The first card lies on the second, which is face up and does not take it.
    #[error("{0} can't lie on {1}: face-up cards build down in {order}", order = .2.name())]
    NotARun(Card, Card, Order),
    /// The stock and the waste hold the first number of cards, and a deal leaves only the second.
    #[error("the stock and the waste hold {0} cards, and {1} is the most")]
    TooManyToDraw(usize, usize),
    /// The stock holds the first number of cards, and each deal takes the second.
    #[error("the stock holds {0} cards, and each deal takes {1}")]
    PartOfADeal(usize, usize),
    /// This card is on top of a foundation, in a game where only whole runs go there.
    #[error("{0} is home without its king, but only a whole run goes home")]
    PartOfARun(Card),
    /// A whole run from this king has cards on it.
    #[error("the whole run from {0} is covered, but it would have left the table first")]
    CoveredRun(Card),
}

impl Setup {
    /// Lays a card on top of a pile. On a foundation it brings the lower cards of its suit along.
    pub fn place(&mut self, pile: Pile, card: Card) {
        match pile {
            Pile::Foundation(_) => {
                self.0.extend(card.up_from_the_ace().map(|it| (pile, it, Facing::Up)))
            }
            _ => self.0.push((pile, card, Facing::Up)),
        }
    }

    /// Lays a card face down on a cascade. If it is left on top, it turns up.
    pub fn place_face_down(&mut self, pile: Pile, card: Card) {
        self.0.push((pile, card, Facing::Hidden));
    }

    /// Lays out the cards of a game that has just been dealt in this way instead. They must be the
    /// same cards, and each must have room where it lies.
    pub fn lay_out(mut self, game: &mut (impl Game + ?Sized)) -> Result<(), SetupError> {
        let table = game.table_mut();
        let dealt = table.view().piles().flat_map(|pile| table.cards(pile)).copied();
        let dealt = Deck::with_repeats(dealt);
        // With no card in play, it is likelier that they were lost than that the game is won.
        let is_in_play = self.0.iter().any(|(pile, ..)| pile.role() != Role::Foundation);
        if table.homing == Homing::WholeRuns && is_in_play {
            self.add_runs_left_out(&dealt);
        }
        self.deck().check_matches(&dealt)?;
        let most_to_draw = table.cards(Pile::Stock).len() + table.cards(Pile::Waste).len();

        // The cards are numbered as they are laid, which must not depend on how they were written.
        self.0.sort_by_key(|&(pile, ..)| pile);
        table.clear();
        for (pile, card, facing) in self.0 {
            let view = table.view();
            let has_room = match pile.role() {
                Role::Open => view.is_empty(pile),
                Role::Foundation => follows(card, view.top(pile)),
                _ => true,
            };
            if !has_room || view.check_has(pile).is_err() {
                return Err(SetupError::NoRoom(card, pile));
            } else if facing == Facing::Hidden
                && (pile.role() != Role::Cascade || view.top(pile).is_some())
            {
                return Err(SetupError::FaceDown(card));
            }
            table.lay(pile, card, if pile == Pile::Stock { view.stock().facing } else { facing });
        }
        for cascade in table.view().piles_of(Role::Cascade) {
            table.turn_up(cascade);
        }

        let to_draw = table.cards(Pile::Stock).len() + table.cards(Pile::Waste).len();
        if table.homing == Homing::WholeRuns {
            table.send_runs_home();
            check_runs(table.view())?;
        }
        game.check_setup()?;
        if to_draw > most_to_draw {
            return Err(SetupError::TooManyToDraw(to_draw, most_to_draw));
        }
        Ok(())
    }

    fn deck(&self) -> Deck {
        Deck::with_repeats(self.0.iter().map(|&(_, card, _)| card))
    }

    /// A whole run that lies nowhere has gone home.
    fn add_runs_left_out(&mut self, dealt: &Deck) {
        for king in Suit::ALL.map(|suit| Card::new(Rank::King, suit)) {
            while let Err(DeckError::Missing(missing)) = self.deck().check_matches(dealt)
                && king.up_from_the_ace().all(|card| missing.contains(&card))
            {
                let homes = self.0.iter().filter(|(pile, ..)| pile.role() == Role::Foundation);
                let next = homes.map(|(pile, ..)| pile.index() + 1).max().unwrap_or_default();
                self.place(Pile::Foundation(next), king);
            }
        }
    }
}

/// Where only whole runs go home, no part of one is there, and none lies covered on the table.
fn check_runs(view: View) -> Result<(), SetupError> {
    let mut tops = view.piles_of(Role::Foundation).filter_map(|pile| view.top(pile));
    let cascades = view.piles_of(Role::Cascade).map(|pile| view.shown(pile));
    let mut stretches = cascades.flat_map(|cards| cards.windows(Rank::ALL.len()));
    if let Some(top) = tops.find(|top| top.rank() != Rank::King) {
        Err(SetupError::PartOfARun(top))
    } else if let Some(run) = stretches.find(|cards| is_a_whole_run(cards)) {
        Err(SetupError::CoveredRun(run[0]))
    } else {
        Ok(())
    }
}
