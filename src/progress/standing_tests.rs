use std::collections::BTreeSet;

use jiff::Timestamp;

use super::*;
use crate::{
    games::{FREECELL, KLONDIKE},
    play::{Attempt, Grade, Grade::*, Puzzle, PuzzleId, PuzzleNumber, Rating},
};

fn at(puzzle: &Puzzle, grade: Grade) -> Attempt {
    let puzzle = PuzzleId::Numbered(puzzle.number, puzzle.rating);
    Attempt { when: Timestamp::UNIX_EPOCH, puzzle, grade }
}

fn after(attempts: &[Attempt]) -> Standing {
    Standing::of(FREECELL.collection().unwrap(), attempts)
}

fn puzzles() -> Vec<Puzzle> {
    FREECELL.collection().unwrap().all().collect()
}

#[test]
fn a_first_win_moves_the_rating_as_glicko_2_does() {
    let even = Puzzle { rating: Rating(900), ..puzzles().remove(0) };
    // By hand: g = 0.9345 and v = 4.581, so the deviation becomes 1.467 and the rating gains 174.7.
    assert_eq!(after(&[at(&even, Solved)]).rating(), Rating(1075));
    assert_eq!(after(&[at(&even, Helped)]).rating(), Rating(725));
}

#[test]
fn even_the_most_expected_result_moves_the_rating() {
    let hardest = puzzles().into_iter().max_by_key(|it| it.rating).unwrap();
    assert_eq!(after(&[at(&hardest, Missed)]).rating(), Rating(899));
}

#[test]
fn only_a_first_try_counts() {
    let all = puzzles();
    let firsts = [at(&all[0], Missed), at(&all[1], Solved)];
    let standing = after(&[firsts[0], firsts[1], at(&all[0], Solved), at(&all[1], Missed)]);
    assert_eq!(standing.overall(), Solving { tried: 2, solved: 1 });
    assert_eq!(standing.curve(), after(&firsts).curve());
    assert_eq!(standing.change_by(at(&all[0], Solved)), None);
    let solved: usize = standing.by_theme().iter().map(|(_, it)| it.solved).sum();
    assert_eq!(solved, all[1].themes.len());
}

#[test]
fn the_rating_finds_a_players_strength_and_the_puzzles_follow_it() {
    for strength in [800, 1500, 2100] {
        let mut attempts = Vec::new();
        for turn in 0..80 {
            let standing = after(&attempts);
            let offered = standing.next_puzzles(None, None, &[]);
            let next = &offered[turn % offered.len()];
            let is_near = next.rating.0.abs_diff(standing.rating().0) < 200;
            assert!(is_near || standing.has_tried(next.number) || turn < 5, "{next:?}");
            attempts.push(at(next, if next.rating.0 < strength { Solved } else { Missed }));
        }
        let standing = after(&attempts);
        assert!(standing.rating().0.abs_diff(strength) < 100 && !standing.is_provisional());
    }
}

#[test]
fn a_missed_puzzle_comes_back_after_eight_others_until_it_is_solved() {
    let missed = puzzles().remove(100);
    let mut attempts = vec![at(&missed, Missed)];
    let mut returns = Vec::new();
    for turn in 1..40 {
        let next = after(&attempts).next_puzzles(None, None, &[]).remove(0);
        let passed_over = after(&attempts).next_puzzles(None, Some(puzzles()[0].number), &[]);
        assert!(!passed_over.contains(&missed));
        if next == missed {
            returns.push(turn);
        }
        attempts.push(at(&next, if turn == 9 { Helped } else { Solved }));
    }
    assert_eq!(returns, [9, 18]);
}

#[test]
fn the_rating_stops_at_400() {
    let attempts: Vec<_> = puzzles().iter().map(|it| at(it, Missed)).collect();
    let standing = after(&attempts);
    assert_eq!(standing.curve().into_iter().min(), Some(Rating(400)));
    let last_change = standing.change_by(attempts[attempts.len() - 1]).unwrap();
    assert_eq!(last_change.to_string(), "400, as it was");
}

/// The puzzles that come up for a player who passes over each.
fn passed_over(standing: &Standing, how_many: usize) -> Vec<PuzzleNumber> {
    let mut shown = Vec::new();
    for _ in 0..how_many {
        shown.push(standing.next_puzzles(None, shown.last().copied(), &shown)[0].number);
    }
    shown
}

#[test]
fn once_all_are_tried_the_missed_come_first_and_then_the_longest_unseen() {
    let all = puzzles();
    let grade = |place| if place == 40 || place == 20 { Missed } else { Solved };
    let attempts: Vec<_> =
        all.iter().enumerate().rev().map(|(place, it)| at(it, grade(place))).collect();
    let standing = after(&attempts);
    assert!(standing.has_tried_all(None));
    let last = all.len() - 1;
    assert_eq!(passed_over(&standing, 4), [40, 20, last, last - 1].map(|place| all[place].number));
}

#[test]
fn passing_over_puzzles_goes_round_none_however_few_are_untried() {
    let all = puzzles();
    for untried in [0, 2, all.len()] {
        let attempts: Vec<_> = all[untried..].iter().map(|it| at(it, Solved)).collect();
        let shown = BTreeSet::from_iter(passed_over(&after(&attempts), 9));
        assert_eq!(shown.len(), 9, "{untried} untried");
    }
}

#[test]
fn successive_puzzles_differ_in_kind_and_theme() {
    let mut attempts = Vec::new();
    let mut last: Option<Puzzle> = None;
    for turn in 0..60 {
        let offered = after(&attempts).next_puzzles(None, None, &[]);
        let next = offered[turn % offered.len()].clone();
        let is_a_retry = offered.len() == 1;
        assert!(is_a_retry || last.is_none_or(|last| next.likeness_to(&last) == 0), "{next:?}");
        attempts.push(at(&next, if next.rating.0 < 1000 { Solved } else { Missed }));
        last = Some(next);
    }
}

#[test]
fn streaks_start_with_different_puzzles_though_few_are_of_the_easiest_hundred() {
    let mut attempts = Vec::new();
    let mut openings = BTreeSet::new();
    for _ in 0..8 {
        let first = PuzzleStreak::of(KLONDIKE.collection().unwrap(), &attempts).next_puzzle();
        assert!(first.rating < Rating(900) && openings.insert(first.number), "{first:?}");
        let puzzle = PuzzleId::InStreak { number: first.number, solved_before: 0 };
        attempts.push(Attempt { puzzle, ..at(&first, Missed) });
    }
}
