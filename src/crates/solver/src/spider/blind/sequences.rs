//! Moving a sequence of several suits, run by run, by way of the empty cascades. The search takes
//! that as one step, since it looks like a loss until it is finished.

use cardroom_spider::Spider;
use cardroom_table::Move;

use crate::spider::{
    board::{Board, Carry, Which},
    cascade::{Cascades, Footing},
};

/// How many of some runs wait in an empty cascade while the others move: as few as will do.
fn parked(runs: usize, gaps: usize) -> usize {
    runs.saturating_sub(1 << (gaps - 1)).max(1)
}

/// How many moves it takes to carry some runs by way of some empty cascades.
fn moves_for(runs: usize, gaps: usize) -> usize {
    if runs == 1 {
        return 1;
    }
    let parked = parked(runs, gaps);
    2 * moves_for(parked, gaps - 1) + moves_for(runs - parked, gaps - 1)
}

/// Each carry of several runs that there is room for, with how many moves it takes.
pub fn list(board: &Board, all: &Cascades) -> Vec<(Carry, usize)> {
    let mut carries = Vec::new();
    let Some(gap) = board.gaps().next() else { return carries };
    let gaps = board.gaps().count();
    for (from, id) in (0..).zip(board.cascades) {
        for (runs, head) in (1..=1 << gaps).zip(all.sequence(id)).skip(1) {
            let count = head.run.needs() - all[id].run.low;
            for (to, onto) in (0..).zip(board.cascades) {
                if all[onto].run.low == head.run.needs() {
                    carries.push((Carry { from, to, count }, moves_for(runs, gaps)));
                }
            }
            if runs <= 1 << (gaps - 1) && head.footing != Footing::Table {
                carries.push((Carry { from, to: gap, count }, moves_for(runs, gaps - 1)));
            }
        }
    }
    carries
}

/// The legal moves that make these, as far as the first that turns up a card.
pub fn spell_out(game: &Spider, carries: &[Carry]) -> Vec<Move> {
    let mut all = Cascades::default();
    let board = Board::blind(game, &mut all);
    let mut line = Line { all, board, boards: vec![board] };
    for &carry in carries {
        let gaps = Vec::from_iter(line.board.gaps().filter(|&gap| gap != carry.to));
        line.carry(carry, &gaps);
    }
    line.moves()
}

struct Line {
    all: Cascades,
    board: Board,
    /// Each that it has passed through, as far as that one.
    boards: Vec<Board>,
}

impl Line {
    /// One sequence may be put together only for the next to take it apart, so each move is the
    /// one that gets the furthest along.
    fn moves(mut self) -> Vec<Move> {
        let (mut moves, mut carries) = (Vec::new(), Vec::new());
        let mut here = self.boards[0];
        while here != self.board {
            here.list(Which::All, &self.all, &mut carries);
            let onward = carries.iter().filter_map(|&carry| {
                let next = here.after(carry, &mut self.all);
                Some((self.boards.iter().rposition(|&it| it == next)?, carry))
            });
            let (place, carry) = onward.max_by_key(|&(place, _)| place).expect("a move was made");
            moves.push(carry.into());
            here = self.boards[place];
        }
        moves
    }

    fn carry(&mut self, carry @ Carry { from, to, count }: Carry, gaps: &[u8]) {
        if self.board.has_turned_up(&self.all) {
            return;
        }
        let id = self.board.cascades[usize::from(from)];
        let low = self.all[id].run.low;
        // For each run but the deepest, how many cards it has with those on it.
        let counts = self.all.sequence(id).map(|it| it.run.needs() - low);
        let counts = Vec::from_iter(counts.take_while(|&it| it < count));
        if counts.is_empty() {
            self.board = self.board.after(carry, &mut self.all);
            return self.boards.push(self.board);
        }
        let waiting = counts[parked(counts.len() + 1, gaps.len()) - 1];
        let (gap, others) = (gaps[0], &gaps[1..]);
        self.carry(Carry { from, to: gap, count: waiting }, others);
        self.carry(Carry { from, to, count: count - waiting }, others);
        self.carry(Carry { from: gap, to, count: waiting }, others);
    }
}
