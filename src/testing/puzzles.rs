//! Puzzles, and moves that win or lose them.

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Move, Pile};
use rustc_hash::FxHashSet;

use crate::{
    active::{NextGame, PuzzleRequest, Replaces, Request, Services},
    coach::{Dealer, Line},
    play::{Autoplay, Effort, Goal, Kind, Position},
};

pub const FIRST_MIDDLE_GAME: usize = 438;

pub fn numbered(number: usize) -> PuzzleRequest {
    PuzzleRequest::Number(number.to_string().parse().unwrap())
}

pub fn find(kind: Kind, which: PuzzleRequest, window: &Services) -> NextGame {
    let (request, table) = (Request::Puzzle(which), kind.standard());
    let (dealer, cancel) = (&mut Dealer::seeded(1), &Cancel::default());
    NextGame::find(request, table, &Replaces::SAVED, window, dealer, cancel).unwrap()
}

pub fn start_of(kind: Kind, number: usize) -> Position {
    kind.puzzle(number.to_string().parse().unwrap()).unwrap().1
}

/// With every move home.
pub fn winning_moves(position: &Position) -> Vec<Move> {
    match position.solve(Effort::Line, &Cancel::default()) {
        Verdict::Winnable(moves) => moves,
        _ => panic!("{position:?} has no win"),
    }
}

/// Those that the hints give in a tight place, without autoplay, until it is passed.
pub fn way_out(position: &Position) -> Vec<Move> {
    let cancel = &Cancel::default();
    let mut here = position.clone();
    let is_in_danger = |&mv: &Move| {
        let next = here.after(mv);
        !Goal::WayOut.is_reached(&std::mem::replace(&mut here, next), cancel)
    };
    let line = Line::out_of_danger(position, Autoplay::Off, cancel).unwrap();
    line.moves().take_while(is_in_danger).collect()
}

pub fn losing_move(position: &Position) -> Move {
    let loses = |&mv: &Move| position.after(mv).is_proved_lost(&Cancel::default());
    position.legal_moves().into_iter().find(loses).unwrap()
}

/// Moves that are made one after another, in notation.
pub fn written(position: &Position, moves: &[Move]) -> String {
    let mut position = position.clone();
    let words = moves.iter().map(|&mv| {
        let word = position.notation(mv);
        position.play(mv).unwrap();
        word
    });
    Vec::from_iter(words).join(" ")
}

/// Whether something is true of any position that can be reached, unless there are too many.
pub fn can_happen(
    start: &Position,
    most: usize,
    is_so: impl Fn(&Position) -> bool,
) -> Option<bool> {
    // A fingerprint leaves out a place in the stock that drawing comes back to.
    let key = |it: &Position| (it.fingerprint(), it.view().size(Pile::Stock));
    let mut seen = FxHashSet::from_iter([key(start)]);
    let mut unexplored = vec![start.clone()];
    while let Some(position) = unexplored.pop() {
        if is_so(&position) {
            return Some(true);
        } else if seen.len() > most {
            return None;
        }
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv));
        unexplored.extend(next.filter(|next| seen.insert(key(next))));
    }
    Some(false)
}
