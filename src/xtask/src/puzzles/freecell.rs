//! Small, tight endings.

use std::ops::RangeInclusive;

use cardroom::for_puzzles::{
    Appeal, FREECELL, Patience, Rating, Theme, Variant, after_autoplay, choices, freecell::*,
    short_name,
};
use cardroom_cards::{Card, Game, Rank, Suit};
use cardroom_freecell::{FreeCell, Move, MoveRule, Pile, Table};
use itertools::Itertools;
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Recipe,
    map::{can_be_won, needs},
};

const MOST_CARDS: usize = 28;

impl Recipe for FreeCell {
    const VARIANT: Variant<Self> = FREECELL;
    const ROUNDS: usize = 13;
    const IN_EACH_HUNDRED: usize = 25;
    const STEPS: RangeInclusive<usize> = 4..=14;

    /// A shuffled ending, played on for a few moves so that it has runs and full opens as real ones do.
    fn random(rating: Rating, dice: &mut StdRng) -> Self {
        let mut game = after_autoplay(shuffled(rating, dice));
        for _ in 0..dice.random_range(0..6) {
            let mut choices = choices(&game);
            choices.sort_by(|(_, one), (_, other)| other.appeal().total_cmp(&one.appeal()));
            choices.truncate(3);
            game = choices.choose(dice).map_or(game, |(_, next)| next.clone());
        }
        game
    }

    /// Two cards change places.
    fn varied(&self, dice: &mut StdRng) -> Self {
        let piles = self.table().open_piles().chain(self.table().cascade_piles());
        let mut placed: Vec<_> =
            piles.flat_map(|pile| self.pile(pile).iter().map(move |&card| (pile, card))).collect();
        let [one, other] = [(); 2].map(|()| dice.random_range(0..placed.len()));
        (placed[one].1, placed[other].1) = (placed[other].1, placed[one].1);
        with_the_rest_home(self.table(), &placed).unwrap()
    }

    /// The most appealing move loses, or else it is one that fills no space.
    fn is_a_puzzle(&self) -> bool {
        let mut choices = choices(self);
        let is_ready = self.cards_left() <= MOST_CARDS && self.automatic_move().is_none();
        if !is_ready || choices.len() < 3 || !can_be_won(self) {
            return false;
        }
        choices.sort_by(|(_, one), (_, other)| other.appeal().total_cmp(&one.appeal()));
        let most = choices.len() / 3;
        let winning = choices.iter().filter(|(_, next)| can_be_won(next)).map(|&(mv, _)| mv);
        let winning: Vec<_> = winning.take(most + 1).collect();
        let is_a_trap = winning[0] != choices[0].0;
        winning.len() <= most && (is_a_trap || !fills_a_space(self, winning[0]))
    }

    fn has_theme(&self, theme: &Theme) -> bool {
        let (winning, losing): (Vec<_>, Vec<_>) =
            choices(self).into_iter().partition(|(_, next)| can_be_won(next));
        let [winning, losing] =
            [winning, losing].map(|it| Vec::from_iter(it.iter().map(|it| it.0)));
        match *theme {
            NOT_HOME_YET => needs(self, |game, mv| !goes_home(mv) && game.home_moves().count() > 0),
            BREAK_A_RUN => needs(self, |game, mv| !goes_home(mv) && breaks_a_run(game, mv)),
            WAIT_TO_BUILD => needs(self, |game, mv| {
                let can_build = game.legal_moves().into_iter().any(|it| builds_afresh(game, it));
                can_build && fills_a_space(game, mv)
            }),
            CLEAR_A_CASCADE => {
                self.table().cascade_piles().all(|pile| self.top(pile).is_some())
                    && needs(self, |game, mv| is_cascade(mv.to) && fills_a_space(game, mv))
            }
            KEEP_A_SPACE => {
                let fills = |&mv: &Move| fills_a_space(self, mv);
                // A card that can be built could always go there by way of an open.
                let is_one_card = winning.iter().all(|mv| mv.from == winning[0].from);
                is_one_card && !winning.iter().all(fills) && losing.iter().any(fills)
            }
            THE_RIGHT_TWIN => {
                let has_a_twin = |&mv: &Move| losing.iter().any(|&it| look_alike(self, mv, it));
                winning.iter().all(has_a_twin)
            }
            WHERE_TO_DIG => matches!(winning[..], [Move { to: Pile::Open(_), .. }]),
            _ => unreachable!("every theme has a proof"),
        }
    }

    fn ranks(&self) -> Vec<Vec<Rank>> {
        let ranks_in = |pile| Vec::from_iter(self.pile(pile).iter().map(|card| card.rank()));
        let mut piles: Vec<_> = self.table().cascade_piles().map(ranks_in).collect();
        piles.sort();
        piles
    }

    fn written(&self) -> String {
        let in_open = |pile| self.top(pile).map_or("-".to_owned(), short_name);
        let opens = self.table().open_piles().map(in_open).join(" ");
        let cards_in = |pile| self.pile(pile).iter().copied().map(short_name).join(" ");
        [opens].into_iter().chain(self.table().cascade_piles().map(cards_in)).join("/")
    }
}

/// Uneven foundations, and the other cards dealt round a small table.
fn shuffled(rating: Rating, dice: &mut StdRng) -> FreeCell {
    let level = match rating.0 {
        ..900 => dice.random_range(9..=10),
        900..1600 => dice.random_range(8..=9),
        1600.. => dice.random_range(7..=8),
    };
    let mut cards = Vec::new();
    for suit in Suit::ALL {
        let home = dice.random_range(level - 2..=level + 1);
        cards.extend(Rank::ALL[home..].iter().map(|&rank| Card::new(rank, suit)));
    }
    cards.shuffle(dice);
    let &(cascades, opens) =
        [(4, 1), (4, 2), (4, 2), (5, 1), (5, 2), (6, 1), (4, 3)].choose(dice).unwrap();
    let table = Table::STANDARD.resized(cascades, opens, MoveRule::Runs).unwrap();
    let full_opens = table.open_piles().take(dice.random_range(0..opens));
    let placed: Vec<_> = full_opens.chain(table.cascade_piles().cycle()).zip(cards).collect();
    with_the_rest_home(table, &placed).unwrap()
}

const fn is_cascade(pile: Pile) -> bool {
    matches!(pile, Pile::Cascade(_))
}

const fn goes_home(mv: Move) -> bool {
    matches!(mv.to, Pile::Foundation(_))
}

fn fills_a_space(game: &FreeCell, mv: Move) -> bool {
    !goes_home(mv) && game.top(mv.to).is_none()
}

fn builds(game: &FreeCell, mv: Move) -> bool {
    is_cascade(mv.to) && game.top(mv.to).is_some()
}

fn breaks_a_run(game: &FreeCell, mv: Move) -> bool {
    mv.count < game.run_length(mv.from)
}

fn builds_afresh(game: &FreeCell, mv: Move) -> bool {
    builds(game, mv) && !breaks_a_run(game, mv)
}

/// Whether both are builds, of one card on twins or of twins on one card.
fn look_alike(game: &FreeCell, one: Move, other: Move) -> bool {
    let shares_a_card = one.to == other.to || (one.from, one.count) == (other.from, other.count);
    builds(game, one) && builds(game, other) && shares_a_card
}
