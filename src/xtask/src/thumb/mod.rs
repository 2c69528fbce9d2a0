//! Measures the rules of thumb that the lessons teach: what a simple player wins with each, and
//! without it. The player sees only the face-up cards, and looks no further than its next move.

mod klondike;
mod spider;
#[cfg(test)]
mod tests;

use cardroom::for_puzzles::{Kind, Options, Position, Start};
use cardroom_cards::DealNumber;
use cardroom_table::{Move, Pile};
use itertools::Itertools;
pub use klondike::KLONDIKE_PLAYER;
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
pub use spider::SPIDER_PLAYER;

/// The figures in the lessons are of deals 1 to this.
const DEALS: u64 = 5_000;
/// A player who has not finished by now is going round in circles.
const MOST_MOVES: usize = 1_000;

/// What a rule says of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Advice {
    /// Only when a whole pass through the stock has brought nothing else.
    PutOff,
    /// The higher, the sooner. The earlier rules decide first.
    Rank(i32),
}

struct Rule {
    /// That of its lesson.
    title: &'static str,
    advice: fn(&Position, Move) -> Advice,
    /// Whether a move is one that only this rule brings to mind.
    suggests: fn(&Position, Move) -> bool,
}

impl Rule {
    const SILENT: Self = Self { title: "", advice: |_, _| Advice::Rank(0), suggests: |_, _| false };
}

pub struct SimplePlayer {
    kind: Kind,
    rules: &'static [Rule],
    /// Whether a move is plainly progress, so that anyone would think of it.
    is_obvious: fn(&Position, Move) -> bool,
    /// What it does when it has no move that it wants to make.
    last_resort: fn(&Position) -> Vec<Move>,
}

impl SimplePlayer {
    /// All its rules, or all but one.
    fn rules_without(&self, title: Option<&str>) -> Vec<&'static Rule> {
        self.rules.iter().filter(|rule| Some(rule.title) != title).collect()
    }

    /// The moves that some rules like best, of which any will do. None leads back to a position
    /// that has been seen.
    fn best_moves(
        &self,
        rules: &[&Rule],
        game: &Position,
        seen: &FxHashSet<u64>,
        is_stuck: bool,
    ) -> Vec<Move> {
        let mut moves = game.legal_moves();
        moves.retain(|&mv| {
            mv != Move::Deal
                && ((self.is_obvious)(game, mv) || rules.iter().any(|it| (it.suggests)(game, mv)))
        });
        moves.retain(|&mv| !seen.contains(&game.after(mv).fingerprint()));
        let advice = |mv| Vec::from_iter(rules.iter().map(|rule| (rule.advice)(game, mv)));
        let mut advised = Vec::from_iter(moves.into_iter().map(|mv| (advice(mv), mv)));
        advised.retain(|(advice, _)| is_stuck || !advice.contains(&Advice::PutOff));
        let best = advised.into_iter().max_set_by_key(|(advice, _)| advice.clone());
        best.into_iter().map(|(_, mv)| mv).collect()
    }

    fn wins_deal(&self, rules: &[&Rule], table: Options, deal: DealNumber) -> bool {
        let mut dice = StdRng::seed_from_u64(deal.get());
        let mut game = Start::numbered(table, deal).position;
        let (mut made, mut seen) = (Vec::new(), FxHashSet::default());
        while !game.is_won() && made.len() < MOST_MOVES {
            seen.insert(game.fingerprint());
            let passes = idle_passes(&game, &made);
            let chosen =
                || self.best_moves(rules, &game, &seen, passes > 0).choose(&mut dice).copied();
            let moves = match game.automatic_move().or_else(chosen) {
                Some(mv) => vec![mv],
                None => (self.last_resort)(&game),
            };
            if passes > 1 || moves.is_empty() || moves.iter().any(|&mv| game.play(mv).is_err()) {
                break;
            }
            made.extend(moves);
        }
        game.is_won()
    }

    /// For each of the first so many deals, whether it wins.
    fn wins(&self, rules: &[&Rule], table: Options, deals: u64) -> Vec<bool> {
        let numbers = (1..=deals).into_par_iter().filter_map(|it| it.try_into().ok());
        numbers.map(|deal| self.wins_deal(rules, table, deal)).collect()
    }
}

/// How many times the stock has been gone through since a card was last played.
fn idle_passes(game: &Position, made: &[Move]) -> usize {
    let view = game.view();
    let draws = made.iter().rev().take_while(|&&mv| mv == Move::Deal).count();
    let in_a_pass =
        (view.size(Pile::Stock) + view.size(Pile::Waste)).div_ceil(view.stock().draw) + 1;
    if view.deals_onto_cascades() { 0 } else { draws / in_a_pass }
}

/// What a rule is worth, on the same deals.
#[derive(Debug)]
struct Worth {
    /// The shares of them that are won.
    with: f64,
    without: f64,
    /// The standard error of the difference.
    error: f64,
}

impl Worth {
    fn of(with: &[bool], without: &[bool]) -> Self {
        let deals = with.len() as f64;
        let share = |wins: &[bool]| wins.iter().filter(|&&it| it).count() as f64 / deals;
        let differing = with.iter().zip(without).filter(|(one, other)| one != other).count();
        Self {
            with: share(with),
            without: share(without),
            error: (differing as f64).sqrt() / deals,
        }
    }
}

/// Prints a line for each rule, on the game's first two tables. Spider's third is left out, as
/// the player never wins it.
pub fn measure(player: &SimplePlayer, deals: Option<u64>) {
    let deals = deals.unwrap_or(DEALS);
    let tables = player.kind.main_tables().into_iter().filter(|table| !table.is_banked()).take(2);
    for table in tables {
        let with_all = player.wins(&player.rules_without(None), table, deals);
        for rule in player.rules {
            let wins = player.wins(&player.rules_without(Some(rule.title)), table, deals);
            let Worth { with, without, error } = Worth::of(&with_all, &wins);
            let [with, without, margin] = [with, without, 1.96 * error].map(|it| 100.0 * it);
            println!(
                "{}, {}: {with:.1}% with it, {without:.1}% without, ± {margin:.1}",
                table.brief(),
                rule.title
            );
        }
    }
}
