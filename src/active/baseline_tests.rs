use std::fs;

use cardroom_solver::Cancel;
use cardroom_table::Status;

use super::{test_helpers::play, *};
use crate::{
    background::{Purpose, Wait},
    games::{ACES_UP, DELIGHT, FREECELL},
    play::{Baseline, Kind},
    testing::{self, Home, Jobs, games::FREECELL_WIN},
};

fn baselines(kind: Kind, home: &Home) -> Vec<Option<Baseline>> {
    home.window().ledger(kind).history().iter().map(|result| result.baseline).collect()
}

#[test]
fn par_is_kept_with_a_win_that_is_left_at_once() {
    let home = Home::new();
    let (jobs, scheduler) = Jobs::with_scheduler();
    let mut game = testing::begin(FREECELL, 1, &home.window_with(scheduler));
    play(&mut game, FREECELL_WIN);
    let par = game.session().history().start().par(&Cancel::default()).unwrap();
    drop(game);
    assert_eq!(baselines(FREECELL, &home), [None]);
    jobs.run_all();
    assert_eq!(baselines(FREECELL, &home), [Some(Baseline::Par(par.moves))]);
}

#[test]
fn par_is_found_during_a_game_that_takes_some_thought() {
    let home = Home::new();
    let (jobs, scheduler) = Jobs::with_scheduler();
    let mut game = testing::begin(FREECELL, 1, &home.window_with(scheduler));
    let (first, rest) = FREECELL_WIN.split_once(' ').unwrap();
    play(&mut game, first);
    game.pass_time(Duration::from_secs(60));
    jobs.run_all();
    assert_eq!(game.baseline(), None, "it is told only after a win");
    play(&mut game, rest);
    drop(game);
    assert!(matches!(baselines(FREECELL, &home)[..], [Some(Baseline::Par(_))]));
}

#[test]
fn a_proof_that_lowers_par_is_kept_though_nobody_has_looked_at_it() {
    let home = Home::new();
    let mut game = testing::begin(FREECELL, 1, &home.window());
    play(&mut game, FREECELL_WIN);
    let proved = Par { moves: 60, at_least: 60 };
    let proof = game.services.start(Purpose::Proof, move |_| Some(proved));
    game.about_deal.proved_par = Some(proof);
    drop(game);
    assert_eq!(baselines(FREECELL, &home), [Some(Baseline::Par(60))]);
}

#[test]
fn following_the_hints_leaves_what_is_kept_as_the_coachs_figure() {
    fn follow(kind: Kind, deal: u64) {
        let home = Home::new();
        let mut game = testing::begin(kind, deal, &home.window());
        while game.position().status() == Status::Playing {
            let hint = game.hint(Autoplay::On, Wait::UntilDone).unwrap().unwrap();
            game.play(&[hint.mv], Autoplay::On).unwrap();
        }
        let left = game.position().cards_left();
        assert_eq!(baselines(kind, &home), [Some(Baseline::Coach(left))]);
    }
    for deal in 1..=4 {
        follow(DELIGHT, deal);
        follow(ACES_UP, deal);
    }
}

#[test]
fn an_old_daily_is_scored_once_and_a_kept_figure_stands() {
    let home = Home::new();
    let log = "cardroom results 1\n\
        2026-03-01T12:00:00Z delight 0000000000000001 lost 2 standard 40 9.000 7 none pick=daily:2026-03-01\n\
        2026-03-02T12:00:00Z delight 0000000000000002 lost 3 standard 40 9.000 7 none pick=daily:2026-03-02 coach=51\n\
        2026-03-03T12:00:00Z delight 0000000000000003 lost 4 standard 40 9.000 7 none pick=any\n";
    fs::write(home.path("results.txt"), log).unwrap();
    let left = testing::start(DELIGHT, 2).position.left_by_hints();
    let expected = [None, Some(51), left].map(|left| left.map(Baseline::Coach));
    for _ in 0..2 {
        assert_eq!(baselines(DELIGHT, &home), expected);
        home.flush();
        assert_eq!(fs::read_to_string(home.path("results.txt")).unwrap().lines().count(), 5);
    }
}
