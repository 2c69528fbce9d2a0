//! Spells a search's steps as moves between the piles of the real table.

use cardroom_freecell::{FreeCell, Move, Pile};

use super::{
    card::{self, Id},
    position::Position,
    tableau::{HOME, OPEN, Step},
    weights::QUICK,
};

/// The position, and which open or foundation holds what, which it does not know.
struct Speller<const IN_SUIT: bool> {
    position: Position<IN_SUIT>,
    opens: Vec<Option<Id>>,
    /// The suit of each foundation that is started.
    foundations: [Option<usize>; 4],
    moves: Vec<Move>,
}

/// The moves for `steps`, with the safe moves home that the search made before and after each.
pub fn spell<const IN_SUIT: bool>(
    game: &FreeCell,
    position: Position<IN_SUIT>,
    steps: &[Step],
) -> Vec<Move> {
    let mut speller = Speller {
        position,
        opens: game.table().open_piles().map(|pile| game.top(pile).map(card::id)).collect(),
        foundations: Pile::FOUNDATIONS
            .map(|pile| game.top(pile).map(|top| card::suit(card::id(top)))),
        moves: Vec::with_capacity(steps.len() + 52),
    };
    speller.autoplay();
    for &step in steps {
        speller.play(step);
        speller.autoplay();
    }
    speller.moves
}

/// Puts `new` in the first slot that holds `old`, and returns its index.
fn exchange<T: Copy + PartialEq>(
    slots: &mut [Option<T>],
    old: Option<T>,
    new: Option<T>,
) -> Option<usize> {
    slots.iter().position(|&slot| slot == old).inspect(|&index| slots[index] = new)
}

impl<const IN_SUIT: bool> Speller<IN_SUIT> {
    fn autoplay(&mut self) {
        while let Some(step) = self.position.tableau.safe_step() {
            self.play(step);
        }
    }

    #[inline(always)]
    fn play(&mut self, step @ Step { card, to }: Step) {
        let from = match self.position.tableau.place_of(card) {
            OPEN => exchange(&mut self.opens, Some(card), None).map(Pile::Open),
            _ => Some(Pile::Cascade(self.position.spot(card).cascade())),
        };
        let suit = Some(card::suit(card));
        let to = match to {
            HOME => exchange(&mut self.foundations, suit.filter(|_| card::rank(card) > 0), suit)
                .map(Pile::Foundation),
            OPEN => exchange(&mut self.opens, None, Some(card)).map(Pile::Open),
            _ => Some(Pile::Cascade(self.position.cascade_of(to))),
        };
        let (from, to) = from.zip(to).expect("the search makes only legal steps");
        self.moves.push(Move { from, to, count: usize::from(self.position.covers(card)) + 1 });
        self.position.play(step, &QUICK);
    }
}
