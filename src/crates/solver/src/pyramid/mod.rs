//! Pyramid: a complete search over which pairs go, each as early as it can.

mod search;

use cardroom_cards::Card;
use cardroom_pyramid::Pyramid;
use cardroom_table::{Game, Move, Pile, Role};
use search::{Moment, Pair, Search};

use crate::{
    Budget, Sight, Verdict,
    bits::bit,
    rows::{Cards, Guessing, IN_ROWS, ROWS, strands},
};

/// The steps for one move on one guess. A win that takes more to find counts as none.
const STEPS_FOR_A_GUESS: u64 = 10_000;

fn moment_of(game: &Pyramid, cards: &Cards) -> Moment {
    let turns_left = game.view().stock().passes.turns_left().expect("the passes are limited");
    Moment::new(turns_left, cards.next)
}

/// A card that no line of play removes, as far down the pyramid as one is found. A proof
/// from what is seen holds however the hidden cards lie.
pub fn unremovable(game: &Pyramid, sight: Sight, budget: &Budget) -> Option<Card> {
    let (cards, moment) = if sight == Sight::EveryCard || game.view().hidden().count() <= 1 {
        let cards = game.cards();
        let moment = moment_of(game, &cards);
        (cards, moment)
    } else {
        let mut seen = game.clone();
        seen.table_mut().forget_hidden();
        let cards = seen.cards();
        // With a pass for each card of the pyramid, the order of the stock cannot matter.
        let moment = Moment::new(IN_ROWS, cards.next);
        (cards, moment)
    };
    let mut meter = budget.meter();
    let mut from_the_foot = Vec::from_iter(game.view().sites_left()).into_iter().rev();
    let site = from_the_foot.find(|site| {
        let mut search = Search::new(&cards, bit(site.pile.index() as u8));
        search.run(cards.left, moment, &mut meter) == Verdict::Unwinnable
    })?;
    game.view().top(site.pile)
}

/// The card at each place that [`Cards`] has one.
fn faces(game: &Pyramid) -> Vec<Option<Card>> {
    let table = game.table();
    let rows = game.view().piles_of(Role::Cascade).map(|pile| game.view().top(pile));
    let to_draw = table.cards(Pile::Waste).iter().chain(table.cards(Pile::Stock).iter().rev());
    rows.chain(to_draw.copied().map(Some)).collect()
}

fn free_king(game: &Pyramid) -> Option<Move> {
    game.legal_moves().into_iter().find(|mv| matches!(mv, Move::Remove(_)))
}

/// The moves that take these pairs, with the draws and the kings between them.
fn unpack(start: &Pyramid, pairs: Vec<Pair>) -> Vec<Move> {
    let faces = faces(start);
    let mut pairs = pairs.into_iter().peekable();
    let mut game = start.clone();
    let mut moves = Vec::new();
    while !game.is_won() {
        let pile_of = |place: u8| game.view().pile_under(faces[usize::from(place)]?).ok();
        let pair = pairs.peek().and_then(|&[one, other]| pile_of(one).zip(pile_of(other)));
        let pair = pair.map(|(one, other)| Move::pair(one, other));
        let mv = match pair.filter(|&pair| game.check(pair).is_ok()) {
            Some(pair) => {
                pairs.next();
                pair
            }
            None => free_king(&game).unwrap_or(Move::Deal),
        };
        game.play(mv).expect("the search keeps to the rules");
        moves.push(mv);
    }
    moves
}

impl Guessing for Pyramid {
    const GUESSES: usize = 16;
    const GUESSES_FOR_ODDS: usize = 64;
    const ODDS_FACTOR: f32 = 1.0;

    fn solve(&self, budget: &Budget) -> Verdict {
        let cards = self.cards();
        let moment = moment_of(self, &cards);
        let verdict = Search::new(&cards, ROWS).run(cards.left, moment, &mut budget.meter());
        verdict.map(|pairs| unpack(self, pairs))
    }

    fn is_stranded(&self) -> bool {
        let cards = self.cards();
        !Search::new(&cards, ROWS).has_partners(cards.left)
    }

    /// A king is only ever in the way. Pairs that take more from the pyramid come first.
    fn choices(&self) -> Vec<Move> {
        if let Some(king) = free_king(self) {
            return vec![king];
        }
        let mut moves = self.legal_moves();
        moves.retain(|&mv| mv == Move::Deal || !strands(self, mv));
        moves.sort_by_key(|mv| {
            match mv.discarding().filter(|it| it.role() == Role::Cascade).count() {
                2 => 0,
                1 => 1,
                _ if *mv == Move::Deal => 2,
                _ => 3,
            }
        });
        moves
    }

    fn cards(&self) -> Cards {
        Cards::of(self, self.view().known(Pile::Waste))
    }

    fn try_moves(&self, guess: &Cards, moves: &[Move]) -> Vec<bool> {
        let now = moment_of(self, guess);
        let place = |pile: Pile| match pile {
            Pile::Stock => guess.next,
            Pile::Waste => guess.next - 1,
            _ => pile.index() as u8,
        };
        let budget = Budget::steps(STEPS_FOR_A_GUESS);
        let wins = moves.iter().map(|&mv| {
            let gone: u64 = mv.discarding().map(|pile| bit(place(pile))).sum();
            let moment = if mv == Move::Deal { now.after_a_draw(guess.left) } else { now };
            let verdict =
                Search::new(guess, ROWS).run(guess.left & !gone, moment, &mut budget.meter());
            matches!(verdict, Verdict::Winnable(_))
        });
        wins.collect()
    }
}
