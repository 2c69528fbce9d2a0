//! Tight places in the middle of whole games of FreeCell, as a careless player comes to them.

use std::{cmp::Reverse, collections::BTreeMap, iter, ops::RangeInclusive};

use cardroom::for_puzzles::{
    Choice, DeadEnd, Effort, FREECELL, Goal, Position, Rating, Start, Theme, choices,
    freecell::puzzles::appeal,
};
use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;
use cardroom_table::{Move, Role};
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{
    ENDINGS, HUNDREDS,
    candidate::interest,
    freecell::is_tight,
    map::{Fork, Map, Place, Way, can_be_won},
    players, themes_of,
};

/// How many deals are played, and how many puzzles are kept of those that they give.
const DEALS: usize = 100_000;
const KEPT: usize = 360;
const FEWEST_CARDS: usize = 32;
/// A longer cascade would not show whole at 80×24.
const LONGEST_CASCADE: usize = 11;
/// The steps that the player has made by then.
const STEPS_IN: RangeInclusive<usize> = 8..=45;
/// Those of the shortest way out.
const STEPS_OUT: RangeInclusive<usize> = 2..=8;
/// How many positions a person can be expected to think through, and how many moves deep.
const POSITIONS_IN_SIGHT: usize = 10;
const MOVES_IN_SIGHT: usize = 4;
/// Of those steps and the first moves together. With fewer, it could too easily be guessed.
const LEAST_TO_CHOOSE: usize = 6;
/// How many of the best-looking moves a player might make.
const PLAUSIBLE: usize = 4;

struct Middle {
    /// As the collection has it.
    written: String,
    rating: Rating,
    themes: Vec<&'static Theme>,
    interest: i32,
    has_a_free_open: bool,
}

pub fn map_of(position: &Position) -> Map {
    Map::new(position.clone(), Goal::WayOut, appeal)
}

/// The shortest way out, if the position makes a puzzle. Along that way, each move that loses meets
/// a dead end that a person can see. A step off it, the dead ends are still small enough to show.
pub fn way_out(map: &mut Map) -> Option<Vec<Place>> {
    if !looks_tight(map.position(Place::START)) || !is_tight(map.position(Place::START)) {
        return None;
    }
    let line = map.shortest_way(STEPS_OUT)?;
    for &place in &line[..line.len() - 1] {
        let Fork { winning, losing, .. } = map.fork(place);
        if !losing.iter().all(|way| can_be_seen(map.position(way.to))) {
            return None;
        }
        for aside in winning {
            let losing = map.fork(aside.to).losing;
            let is_shown = |way: &Way| DeadEnd::in_sight(map.position(way.to)).is_some();
            if !can_be_won(map.position(aside.to)) || !losing.iter().all(is_shown) {
                return None;
            }
        }
    }
    Some(line)
}

fn can_be_seen(lost: &Position) -> bool {
    DeadEnd::within(POSITIONS_IN_SIGHT, lost).is_some_and(|it| it.line.len() <= MOVES_IN_SIGHT)
}

/// It takes no solver, and rules out nearly every position.
fn looks_tight(game: &Position) -> bool {
    let view = game.view();
    let fits = view.piles_of(Role::Cascade).all(|pile| view.size(pile) <= LONGEST_CASCADE);
    let is_cramped = view.count_empty(Role::Open) <= 1 && view.count_empty(Role::Cascade) == 0;
    if game.cards_left() < FEWEST_CARDS || !fits || !is_cramped {
        return false;
    }
    let first = choices(game);
    let most_open = first.len() / 3;
    first.iter().filter(|it| !can_be_seen(&it.next)).nth(most_open).is_none()
}

/// Plays a deal by the look of each move. It gives the positions after each of the few best-looking
/// moves along the way, with the moves that lead there. The player has the luck never to lose.
fn played(deal: DealNumber) -> Vec<(Position, Vec<Move>)> {
    let mut dice = StdRng::seed_from_u64(deal.get());
    let mut game = Start::numbered(FREECELL.standard(), deal).position;
    let mut seen = FxHashSet::from_iter([game.fingerprint()]);
    let mut moves = Vec::new();
    let mut positions = Vec::new();
    for step in 1..=*STEPS_IN.end() {
        let mut fresh = choices(&game);
        fresh.retain(|it| !seen.contains(&it.next.fingerprint()));
        let mut taste =
            |it: &Choice| appeal(&it.next) + dice.random_range(-players::WHIM..players::WHIM);
        fresh.sort_by_cached_key(|it| Reverse((1000.0 * taste(it)) as i32));
        for choice in fresh.iter().take(PLAUSIBLE).filter(|_| STEPS_IN.contains(&step)) {
            positions.push((
                choice.next.clone(),
                [moves.clone(), with_autoplay(&game, choice.mv)].concat(),
            ));
        }
        let wins = |it: &Choice| it.next.is_proved_winnable(Effort::Glance, &Cancel::default());
        match fresh.into_iter().find(wins) {
            Some(choice) if choice.next.cards_left() >= FEWEST_CARDS => {
                moves.extend(with_autoplay(&game, choice.mv));
                game = choice.next;
                seen.insert(game.fingerprint());
            }
            _ => break,
        }
    }
    positions
}

fn with_autoplay(game: &Position, mv: Move) -> Vec<Move> {
    let first = (mv, game.after(mv));
    let automatic =
        |(_, game): &(Move, Position)| game.automatic_move().map(|mv| (mv, game.after(mv)));
    iter::successors(Some(first), automatic).map(|(mv, _)| mv).collect()
}

/// The most interesting place in a deal, if any makes a puzzle with a theme.
fn best_of(deal: DealNumber) -> Option<Middle> {
    let places = played(deal);
    let puzzles = places.into_iter().filter_map(|(position, moves)| {
        let mut map = map_of(&position);
        let line = way_out(&mut map)?;
        let (steps, first_moves) = (line.len() - 1, map.next(Place::START).len());
        // A wide choice makes up for the want of a trap.
        let interest = interest(&mut map, &line).unwrap_or(-(steps as i32)) + first_moves as i32;
        (steps + first_moves >= LEAST_TO_CHOOSE).then_some((interest, steps, map, moves))
    });
    let (interest, steps, mut map, moves) = puzzles.max_by_key(|&(interest, ..)| interest)?;
    let themes = themes_of(&ENDINGS, &mut map);
    let rating = players::rating(&mut map);
    eprintln!("Deal {deal}: rated {rating}, interest {interest}, {steps} steps");
    let mut game = Start::numbered(FREECELL.standard(), deal).position;
    let mut words = moves.into_iter().map(|mv| {
        let word = game.notation(mv);
        game = game.after(mv);
        word
    });
    let written = format!("deal {deal}: {}", words.join(" "));
    let has_a_free_open = game.view().count_empty(Role::Open) > 0;
    let is_of_use = !themes.is_empty() && HUNDREDS.contains(&(rating.0 / 100));
    is_of_use.then_some(Middle { written, rating, themes, interest, has_a_free_open })
}

/// Takes the most interesting of each sort in turn, so that the rare sorts are all kept.
fn select(mut found: Vec<Middle>) -> Vec<Middle> {
    found.sort_by_key(|it| Reverse(it.interest));
    let mut sizes = BTreeMap::<_, usize>::new();
    let mut turn = |it: &Middle| {
        let size =
            sizes.entry((it.rating.0 / 100, it.themes[0].name, it.has_a_free_open)).or_default();
        *size += 1;
        *size
    };
    let in_turn = found.into_iter().map(|it| (turn(&it), it)).sorted_by_key(|&(turn, _)| turn);
    in_turn.map(|(_, it)| it).take(KEPT).sorted_by_key(|it| it.rating).collect()
}

/// Prints the lines that follow the endings.
pub fn make(deals: Option<usize>) {
    let numbers = (1..=deals.unwrap_or(DEALS) as u64).into_par_iter();
    let found = numbers.filter_map(|number| best_of(number.try_into().ok()?)).collect();
    let endings = ENDINGS.collection().all().filter(|it| it.deal().is_none()).count();
    for (number, Middle { written, rating, themes, .. }) in (endings + 1..).zip(select(found)) {
        println!(
            "{number} | {rating} | {} | {written}",
            themes.iter().map(|it| it.name).join("; ")
        );
    }
}
