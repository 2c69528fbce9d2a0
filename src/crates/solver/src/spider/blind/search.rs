//! Finds the ways to end a round, trying the most promising position first.
//!
//! A round ends by turning up a card if any way to is found, and else by a deal.

use std::{cmp::Reverse, collections::BinaryHeap};

use cardroom_spider::Spider;
use cardroom_table::{Game, Move};
use rustc_hash::FxHashSet;

use super::{
    Judge, Network, Plan, estimate, sequences,
    survey::{Stage, Survey},
};
use crate::spider::{
    board::{Board, Carry, Which},
    cascade::Footing,
};

/// What a move must add to the logarithm of the odds, so that none is made for next to nothing.
const MOVE_COST: f32 = 0.02;
/// How many of the best positions with empty cascades have those filled for a deal.
const FILLED: usize = 3;

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    /// The node that it came from, and how.
    from: Option<(usize, Carry)>,
    moves: usize,
    log_odds: f32,
}

impl Node {
    /// A whole number, so that it can be sorted by.
    fn worth(&self) -> i32 {
        (1e5 * (self.log_odds - MOVE_COST * self.moves as f32)) as i32
    }
}

pub struct Search<'a> {
    game: &'a Spider,
    judge: Judge<'a>,
    nodes: Vec<Node>,
    /// The best first.
    ends: Vec<Node>,
    /// What follows each of them.
    stage: Stage,
}

impl<'a> Search<'a> {
    /// Looks at the moves from so many positions. It finds no end if no card is hidden.
    pub fn run(game: &'a Spider, network: &'a Network, effort: usize) -> Self {
        let judge = Judge::new(game, network);
        let stage = Stage::PlayingOn;
        let mut search = Self { game, judge, nodes: Vec::new(), ends: Vec::new(), stage };
        if game.view().hidden().is_any() {
            let tried = search.explore(effort);
            if search.ends.is_empty() && search.nodes[0].board.deals_left > 0 {
                search.prepare_deals(tried);
            }
        }
        search.ends.sort_by_key(|end| Reverse(end.worth()));
        search
    }

    pub const fn count_ends(&self) -> usize {
        self.ends.len()
    }

    /// The way to an end, counted from the best.
    pub fn plan(&self, end: usize) -> Option<Plan> {
        let end = self.ends.get(end)?;
        let backwards = std::iter::successors(end.from, |&(index, _)| self.nodes[index].from);
        let mut carries = Vec::from_iter(backwards.map(|(_, carry)| carry));
        carries.reverse();
        let mut moves = sequences::spell_out(self.game, &carries);
        moves.extend((self.stage == Stage::Dealing).then_some(Move::Deal));
        Some(Plan { moves, chance: estimate(end.log_odds) })
    }

    /// What that end was judged by.
    pub fn survey(&self, end: usize) -> Survey {
        self.judge.survey(&self.ends[end].board, self.stage)
    }

    /// Finds the ends that turn up a card, and gives the nodes whose moves it tried.
    fn explore(&mut self, effort: usize) -> Vec<usize> {
        let board = Board::blind(self.game, &mut self.judge.all);
        let log_odds = self.judge.playing_on(&board);
        self.nodes.push(Node { board, from: None, moves: 0, log_odds });
        let mut seen = FxHashSet::from_iter([board.in_any_order()]);
        let mut queue = BinaryHeap::from([(0, 0)]);
        let mut tried = Vec::new();
        let mut carries = Vec::new();
        while tried.len() < effort
            && let Some((_, index)) = queue.pop()
        {
            tried.push(index);
            let node = self.nodes[index];
            node.board.list(Which::Useful, &self.judge.all, &mut carries);
            let single = carries.iter().map(|&carry| (carry, 1));
            for (carry, moves) in single.chain(sequences::list(&node.board, &self.judge.all)) {
                let board = node.board.after(carry, &mut self.judge.all);
                if !seen.insert(board.in_any_order()) {
                    continue;
                }
                let (from, moves) = (Some((index, carry)), node.moves + moves);
                let next = Node { board, from, moves, log_odds: self.judge.playing_on(&board) };
                if board.has_turned_up(&self.judge.all) {
                    self.ends.push(next);
                } else {
                    queue.push((next.worth(), self.nodes.len()));
                    self.nodes.push(next);
                }
            }
        }
        tried
    }

    fn prepare_deals(&mut self, tried: Vec<usize>) {
        self.stage = Stage::Dealing;
        let (mut ready, mut with_gaps): (Vec<_>, Vec<_>) =
            tried.into_iter().partition(|&it| self.nodes[it].board.may_deal(&self.judge.all));
        with_gaps.sort_by_key(|&index| Reverse(self.nodes[index].worth()));
        ready.extend(with_gaps.into_iter().take(FILLED).filter_map(|index| self.fill_gaps(index)));
        for index in ready {
            let node = self.nodes[index];
            self.ends.push(Node { log_odds: self.judge.dealing(&node.board), ..node });
        }
    }

    /// Fills one empty cascade after another, each in the way that looks best, until it may deal.
    fn fill_gaps(&mut self, mut index: usize) -> Option<usize> {
        while !self.nodes[index].board.may_deal(&self.judge.all) {
            let node = self.nodes[index];
            let to = node.board.gaps().next()?;
            let mut fillings = Vec::new();
            for (from, id) in (0..).zip(node.board.cascades) {
                let top = self.judge.all[id];
                let must_stay = u8::from(matches!(top.footing, Footing::Table | Footing::FaceDown));
                for count in 1..=top.run.len.saturating_sub(must_stay) {
                    let carry = Carry { from, to, count };
                    let board = node.board.after(carry, &mut self.judge.all);
                    let (from, moves) = (Some((index, carry)), node.moves + 1);
                    fillings.push(Node {
                        board,
                        from,
                        moves,
                        log_odds: self.judge.dealing(&board),
                    });
                }
            }
            index = self.nodes.len();
            self.nodes.push(fillings.into_iter().max_by_key(Node::worth)?);
        }
        Some(index)
    }
}
