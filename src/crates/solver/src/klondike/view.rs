//! What a player can know: the face-up cards and the talon, and so which cards are face down, but
//! not where. With no limit on the passes, the hints and the odds read nothing else.

use cardroom_klondike::{CASCADES, Klondike};
use cardroom_table::Game;
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::{
    cards::{Id, id},
    plays::{Lister, Which},
    position::{Layout, Position},
    positions::Positions,
};
use crate::bits::bits;

/// After so many positions with no card turned up, one is assumed to come.
const MOST_POSITIONS: usize = 5_000;

pub struct View {
    /// With as many riders home as can be.
    pub position: Position,
    /// The first face-up card of each cascade, and how many lie under it.
    cascades: Vec<(Id, usize)>,
}

impl View {
    pub fn of(game: &Klondike) -> Self {
        let cascades = CASCADES.into_iter().filter_map(|pile| {
            Some((id(*game.view().shown(pile).first()?), game.view().count_down(pile)))
        });
        Self {
            position: Lister::default().highest(Position::of(game)),
            cascades: cascades.collect(),
        }
    }

    /// Ways that the face-down cards might lie. They are the same until one turns up, so that every
    /// choice is judged on the same ones.
    pub fn guesses(&self) -> impl Iterator<Item = Layout> {
        let mut rng = SmallRng::seed_from_u64(self.position.face_down);
        let mut cards: Vec<_> = bits(self.position.face_down).collect();
        std::iter::repeat_with(move || {
            cards.shuffle(&mut rng);
            let mut cards = cards.iter().copied();
            let mut layout = Layout::EMPTY;
            for &(first, under) in &self.cascades {
                layout.stack(cards.by_ref().take(under).chain([first]));
            }
            layout
        })
    }

    /// For what does not depend on the face-down cards, only on how many there are.
    pub fn any_layout(&self) -> Layout {
        self.guesses().next().expect("they never end")
    }

    /// Whether there is only one way for the cards to lie.
    pub const fn is_certain(&self) -> bool {
        self.position.face_down.count_ones() <= 1
    }

    /// Unless it is proved that no line from a later position turns up a card, or wins.
    pub fn may_go_on_from(&self, start: Position) -> bool {
        let layout = self.any_layout();
        let mut lister = Lister::default();
        let mut steps = Vec::new();
        let mut seen = Positions::default();
        let mut waiting = vec![start];
        while let Some(mut position) = waiting.pop() {
            position.tidy(&layout);
            if position.face_down != self.position.face_down
                || position.is_as_good_as_won()
                || seen.len() == MOST_POSITIONS
            {
                return true;
            } else if seen.insert(&position) {
                lister.list(&position, &layout, Which::Needed, &mut steps);
                steps.sort_by_key(|&step| position.promise(step, &layout));
                waiting.extend(steps.drain(..).map(|step| position.after(step, &layout)));
            }
        }
        false
    }
}
