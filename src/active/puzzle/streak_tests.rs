use super::tests::{go, slip, solve, step_well};
use crate::{
    active::*,
    games::FREECELL,
    play::{Puzzle, Rating},
    testing::{Home, puzzles},
};

fn waiting(home: &Home) -> ActiveGame {
    puzzles::find(FREECELL, PuzzleRequest::Streak, &home.window()).start()
}

fn puzzle_of(game: &ActiveGame) -> Puzzle {
    game.puzzle().unwrap().numbered().unwrap().clone()
}

fn solved_and_best(home: &Home) -> (usize, usize) {
    let streak = home.ledger().standing().unwrap().streak;
    (streak.solved, streak.best)
}

#[test]
fn it_rises_until_a_slip_and_the_next_starts_again_with_other_puzzles() {
    let home = Home::new();
    let mut met = Vec::new();
    for _ in 0..6 {
        let mut game = waiting(&home);
        met.push(puzzle_of(&game));
        solve(&mut game, Autoplay::On);
    }
    assert!(met.is_sorted_by(|one, next| one.rating < next.rating && one.goal != next.goal));
    assert!(met[0].rating < Rating(700));

    let mut game = waiting(&home);
    slip(&mut game);
    solve(&mut game, Autoplay::On);
    assert_eq!(solved_and_best(&home), (0, 6), "solving it after the slip adds nothing");
    let again = puzzle_of(&waiting(&home));
    assert!(again.rating < Rating(700) && !met.contains(&again));
    let standing = home.ledger().standing().unwrap();
    assert_eq!((standing.overall().tried, standing.rating()), (0, Rating(900)));
}

#[test]
fn its_puzzle_waits_with_its_moves_whatever_is_played_meanwhile() {
    let home = Home::new();
    let mut game = waiting(&home);
    step_well(&mut game, Autoplay::On);
    let (puzzle, left) = (puzzle_of(&game), game.position().clone());
    assert_eq!(home.ledger().puzzle_left, None, "it is no try for the rating");

    go(&mut game, Request::Puzzle(PuzzleRequest::Number(puzzle.number))).unwrap();
    slip(&mut game);
    let game = waiting(&home);
    assert_eq!((puzzle_of(&game), game.position()), (puzzle, &left));
}

#[test]
fn each_streak_has_one_skip_which_keeps_the_level() {
    let home = Home::new();
    let mut game = waiting(&home);
    let skipped = puzzle_of(&game);
    game.pass_over().unwrap();

    let mut game = waiting(&home);
    assert!(puzzle_of(&game) != skipped && puzzle_of(&game).rating < Rating(700));
    assert!(game.pass_over().is_err());
    slip(&mut game);
    assert!(waiting(&home).pass_over().is_ok());
}

#[test]
fn a_puzzle_that_two_windows_solve_counts_once() {
    let home = Home::new();
    for mut game in [waiting(&home), waiting(&home)] {
        solve(&mut game, Autoplay::On);
    }
    assert_eq!(solved_and_best(&home), (1, 1));
}

#[test]
fn the_rating_is_not_put_on_a_puzzle_that_a_streak_has_shown() {
    let home = Home::new();
    let mut met = Vec::new();
    for _ in 0..5 {
        let mut game = waiting(&home);
        met.push(puzzle_of(&game));
        solve(&mut game, Autoplay::On);
    }
    let standing = home.ledger().standing().unwrap();
    for theme in met.iter().flat_map(|it| &it.themes) {
        assert!(standing.next_puzzles(Some(theme), None, &[]).iter().all(|it| !met.contains(it)));
    }
}
