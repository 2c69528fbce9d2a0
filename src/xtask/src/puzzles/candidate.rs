//! Finds a puzzle, and then improves it by small changes.

use cardroom::for_puzzles::{Goal, Position, Rating, Theme};
use rand::rngs::StdRng;

use super::{
    Recipe,
    map::{Map, Place},
    players,
};

/// What the first traps are worth. More than these would be a slog, and no longer one idea.
const TRAPS: [i32; 3] = [5, 3, 2];

/// What a puzzle is changed towards, so that the collection is even.
#[derive(Clone, Copy)]
pub struct Aim {
    pub rating: Rating,
    pub theme: &'static Theme,
}

pub struct Candidate {
    pub position: Position,
    pub rating: Rating,
    pub interest: i32,
    /// The interest, and how near the rating is to its aim.
    merit: i32,
}

impl Candidate {
    pub fn made_for(recipe: &Recipe, aim: Aim, dice: &mut StdRng) -> Self {
        let mut best = loop {
            if let Some(first) =
                Self::better_than(recipe, i32::MIN, (recipe.random)(aim.rating, dice), aim, dice)
            {
                break first;
            }
        };
        for _ in 0..recipe.changes {
            best = Self::better_than(
                recipe,
                best.merit,
                (recipe.varied)(&best.position, dice),
                aim,
                dice,
            )
            .unwrap_or(best);
        }
        // The rough rating was picked for how it fell, so it is measured afresh.
        let rating = players::rating(&mut recipe.map(&best.position));
        Self { rating, ..best }
    }

    /// Nothing, unless the position makes a puzzle of more merit. The quickest tests come first.
    fn better_than(
        recipe: &Recipe,
        to_beat: i32,
        position: Position,
        aim: Aim,
        dice: &mut StdRng,
    ) -> Option<Self> {
        let map = &mut recipe.map(&position);
        if !(recipe.is_a_puzzle)(&position) || !(recipe.has_theme)(map, aim.theme) {
            return None;
        }
        let line = if recipe.collection().goal == Goal::Safety {
            let win = players::short_win(map, dice)?;
            map.until_safe(&win, recipe.steps.clone())?
        } else {
            map.shortest_way(recipe.steps.clone())?
        };
        let interest = interest(map, &line).filter(|&it| it > to_beat)?;
        let rating = players::rough_rating(map, dice);
        let merit = interest - i32::from(rating.0.abs_diff(aim.rating.0) / 40);
        (merit > to_beat).then_some(Self { position, rating, interest, merit })
    }
}

/// Scores a winning line. A trap is a step where the most appealing move loses, and a line with
/// none has no score. Steps that need no thought count against it, and so do all after the last trap.
pub fn interest(map: &mut Map, line: &[Place]) -> Option<i32> {
    let steps = line.len() - 1;
    let mut traps = TRAPS.into_iter();
    let mut score = 0;
    let mut last_trap = None;
    for step in 0..steps {
        let mut ways = map.next(line[step]);
        ways.retain(|way| !line[..step].contains(way));
        ways.sort_by(|&one, &other| map.appeal(other).total_cmp(&map.appeal(one)));
        let winning = ways.iter().filter(|&&way| map.can_be_won(way)).count();
        if !map.can_be_won(*ways.first()?) {
            score += traps.next().unwrap_or(0);
            last_trap = Some(step);
        } else if 2 * winning > ways.len() {
            score -= 1;
        }
    }
    Some(score - (steps - 1 - last_trap?) as i32)
}
