//! A beam search: move by move, it keeps only the positions that cost the least.
//!
//! There is a beam for each number of deals left, so that dealing never competes with tidying.

use cardroom_table::Move;
use rustc_hash::FxHashSet;

use super::{
    board::{Board, Carry, Deal, Which},
    cascade::Cascades,
    cost::Cost,
};
use crate::budget::Meter;

/// One for each number of deals left.
const BEAMS: usize = 6;
/// About what a position that is kept takes, with its share of the cascades.
const BYTES_PER_POSITION: usize = 128;
/// Memory is first asked for once so many positions are kept.
const FIRST_ROOM: usize = 1 << 15;
/// It gives up past so many, which take about 350 MB.
const MOST_POSITIONS: usize = 3_000_000;

pub enum Outcome {
    /// These moves win or, for a searcher who cannot see it, turn up a card.
    Found(Vec<Move>),
    /// Every position that its moves reach was tried.
    Exhausted,
    GaveUp,
}

/// A move, after the step that is kept at `parent`.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    /// There is none for a deal.
    carry: Option<Carry>,
}

/// A move from the position at `from` among the latest.
#[derive(Clone, Copy)]
struct Candidate {
    cost: Cost,
    from: u16,
    carry: Option<Carry>,
}

#[derive(Clone, Copy)]
pub struct Beam {
    pub which: Which,
    pub width: usize,
    /// It looks for a way of no more moves than this.
    pub most_moves: usize,
}

impl Beam {
    pub fn search(self, start: Board, deals: &[Deal], all: Cascades, meter: &mut Meter) -> Outcome {
        let mut search = Search {
            beam: self,
            deals,
            all,
            latest: vec![(start, 0)],
            candidates: Default::default(),
            steps: vec![Step { parent: 0, carry: None }],
            seen: FxHashSet::from_iter([start.key()]),
            is_complete: true,
        };
        let mut room = FIRST_ROOM;
        for _ in 0..self.most_moves {
            if search.latest.is_empty() && search.is_complete {
                return Outcome::Exhausted;
            } else if search.steps.len() > room {
                room *= 2;
                meter.may_grow(room * BYTES_PER_POSITION);
            }
            let is_too_large = search.steps.len() > MOST_POSITIONS;
            if search.latest.is_empty() || is_too_large || !search.list_candidates(meter) {
                break;
            } else if let Some(moves) = search.keep_the_best() {
                return Outcome::Found(moves);
            }
        }
        Outcome::GaveUp
    }
}

struct Search<'a> {
    beam: Beam,
    deals: &'a [Deal],
    all: Cascades,
    /// The positions after as many moves as it has made, each with where its last step is kept.
    latest: Vec<(Board, u32)>,
    /// The moves from those, by the deals that they leave.
    candidates: [Vec<Candidate>; BEAMS],
    steps: Vec<Step>,
    seen: FxHashSet<Board>,
    /// Whether it has had room for every position so far.
    is_complete: bool,
}

impl Search<'_> {
    /// Says whether the budget lasted.
    fn list_candidates(&mut self, meter: &mut Meter) -> bool {
        let mut carries = Vec::new();
        for (from, (board, _)) in (0..).zip(&self.latest) {
            if !meter.step() {
                return false;
            }
            let (deals_left, cost) = (usize::from(board.deals_left), board.cost(&self.all));
            board.list(self.beam.which, &self.all, &mut carries);
            self.candidates[deals_left].extend(carries.iter().map(|&carry| {
                let cost = board.cost_after(cost, carry, &self.all);
                Candidate { cost, from, carry: Some(carry) }
            }));
            if board.may_deal(&self.all) {
                let cost = board.dealt(self.deals, &mut self.all).cost(&self.all);
                self.candidates[deals_left - 1].push(Candidate { cost, from, carry: None });
            }
        }
        true
    }

    /// Makes the cheapest candidates the latest positions, unless one of them ends the search.
    fn keep_the_best(&mut self) -> Option<Vec<Move>> {
        let parents = std::mem::take(&mut self.latest);
        for candidates in &mut self.candidates {
            let full = self.latest.len() + self.beam.width;
            candidates.sort_by_key(|it| it.cost);
            for Candidate { from, carry, .. } in candidates.drain(..) {
                if self.latest.len() == full {
                    self.is_complete = false;
                    break;
                }
                let (parent_board, parent) = parents[usize::from(from)];
                let board = match carry {
                    Some(carry) => parent_board.after(carry, &mut self.all),
                    None => parent_board.dealt(self.deals, &mut self.all),
                };
                if board.is_won() || board.has_turned_up(&self.all) {
                    return Some(moves_to(Step { parent, carry }, &self.steps));
                } else if self.seen.insert(board.key()) {
                    self.latest.push((board, self.steps.len() as u32));
                    self.steps.push(Step { parent, carry });
                }
            }
        }
        None
    }
}

fn moves_to(last: Step, steps: &[Step]) -> Vec<Move> {
    let before = |step: &Step| (step.parent > 0).then(|| steps[step.parent as usize]);
    let backwards = std::iter::successors(Some(last), before);
    let mut moves = Vec::from_iter(backwards.map(|it| it.carry.map_or(Move::Deal, Move::from)));
    moves.reverse();
    moves
}
