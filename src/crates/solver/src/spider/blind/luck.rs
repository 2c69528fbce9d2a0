//! Trying different plans against the same luck, so that what is left is the difference in skill.

use cardroom_spider::Spider;
use cardroom_table::{Game, Move};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{TRAINED, plan_by};

/// How many ways the hidden cards are guessed to lie, and how far each is looked into.
const GUESSES: usize = 26;
const EFFORT: usize = 60;

/// The game after a plan, in which any one card that it turns up is the `lucky` one of the hidden.
pub fn try_plan(game: &Spider, moves: &[Move], lucky: usize) -> Spider {
    let (view, end) = (game.view(), game.after_all(moves));
    let turns_up = |&pile: &_| end.view().count_hidden(pile) < view.count_hidden(pile);
    let turned = view.piles().find(turns_up).filter(|_| !moves.contains(&Move::Deal));
    let Some(turned) = turned else { return end };

    let hidden_in = |pile| &game.table().cards(pile)[..view.count_hidden(pile)];
    let mut faces = Vec::from_iter(view.piles().flat_map(hidden_in).copied());
    let up_to_it = view.piles().take_while(|&pile| pile <= turned).flat_map(hidden_in).count();
    faces.swap(up_to_it - 1, lucky);
    let mut next = game.clone();
    next.table_mut().guess_hidden(faces);
    next.after_all(moves)
}

/// The share of a plan's chance that is kept by another move, which turns up a card or deals. It
/// depends only on the cards that show.
pub fn share_kept(game: &Spider, planned: &[Move], other: Move) -> f32 {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut unseen = game.view().unseen();
    unseen.sort_by_key(|card| card.rank());
    let mut totals = [0.0; 2];
    for guess in 0..GUESSES {
        // Each rank turns up about as often as it should.
        let card = unseen[(2 * guess + 1) * unseen.len() / (2 * GUESSES)];
        let mut faces = unseen.clone();
        faces.shuffle(dice);
        let lucky = faces.iter().position(|&it| it == card).expect("they are the same cards");
        let mut guessed = game.clone();
        guessed.table_mut().guess_hidden(faces);
        for (total, moves) in totals.iter_mut().zip([planned, &[other]]) {
            *total += plan_by(&try_plan(&guessed, moves, lucky), &TRAINED, EFFORT).chance;
        }
    }
    let [of_the_plan, of_the_other] = totals;
    if of_the_other < of_the_plan { of_the_other / of_the_plan } else { 1.0 }
}
