//! Wins with every card seen, by ever wider beams.

use cardroom_spider::Spider;
use cardroom_table::{Game, Move, Pile};

use super::{
    beam::{Beam, Outcome},
    board::{Board, Which},
    cascade::Cascades,
};
use crate::{Budget, Verdict, budget::Meter};

/// The first width for any win, and for a short one.
const NARROWEST: usize = 8;
const FOR_A_SHORT_WIN: usize = 32;
/// While there are deals to come, and after. The last is mostly for proofs.
const WIDEST: usize = 2048;
const WIDEST_AT_THE_END: usize = 32_768;
/// The width that shortens a win, with one suit. More suits take longer to win, so they get less.
const SHORTENING: usize = 256;
/// A beam that has gone on for so many moves is only shuffling cards about.
const MOST_MOVES: usize = 300;

/// Finds a win, however long. It proves a loss only by trying every position.
pub fn solve(game: &Spider, budget: &Budget) -> Verdict {
    widening(game, NARROWEST, &mut budget.meter())
}

/// The same, with a win that is short enough to watch.
pub fn solve_short(game: &Spider, budget: &Budget) -> Verdict {
    let meter = &mut budget.meter();
    widening(game, FOR_A_SHORT_WIN, meter).map(|win| shortened(game, win, meter))
}

fn search(game: &Spider, beam: Beam, meter: &mut Meter) -> Outcome {
    let mut all = Cascades::default();
    let (start, deals) = Board::seeing(game, &mut all);
    beam.search(start, &deals, all, meter)
}

fn widening(game: &Spider, width: usize, meter: &mut Meter) -> Verdict {
    if game.is_won() {
        return Verdict::Winnable(Vec::new());
    }
    let mut beam = Beam { which: Which::Useful, width, most_moves: MOST_MOVES };
    let is_dealt = game.view().is_empty(Pile::Stock);
    let (growth, widest) = if is_dealt { (4, WIDEST_AT_THE_END) } else { (2, WIDEST) };
    while beam.width <= widest && !meter.is_spent() {
        match (search(game, beam, meter), beam.which) {
            (Outcome::Found(moves), _) => return Verdict::Winnable(moves),
            (Outcome::Exhausted, Which::All) => return Verdict::Unwinnable,
            (Outcome::Exhausted, Which::Useful) => beam.which = Which::All,
            (Outcome::GaveUp, _) => beam.width *= growth,
        }
    }
    Verdict::Unknown
}

/// Tries to end a win sooner, from a third of the way along it and then from two thirds.
fn shortened(game: &Spider, mut win: Vec<Move>, meter: &mut Meter) -> Vec<Move> {
    let width = SHORTENING / game.suits() as usize;
    for thirds in [1, 2] {
        let kept = win.len() * thirds / 3;
        let most_moves = (win.len() - kept).saturating_sub(1);
        let beam = Beam { which: Which::Useful, width, most_moves };
        if let Outcome::Found(rest) = search(&game.after_all(&win[..kept]), beam, meter) {
            win.splice(kept.., rest);
        }
    }
    win
}
