//! Searches that finish late, and in any order.

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Status;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::{
    background::Wait,
    coach::Dealer,
    games::{ACES_UP, BAKERS, DELIGHT, FREECELL},
    play::{Effort, Kind},
    testing::{self, Home, Jobs},
};

fn change(game: &mut ActiveGame, random: &mut StdRng) {
    match random.random_range(0..10) {
        0 => drop(game.undo()),
        1 => game.restart(),
        2 => {
            let request = Request::Number(random.random_range(1..9_u64).try_into().unwrap());
            game.switch_to(game.find_next(request, &mut Dealer::seeded(1)).unwrap());
        }
        3 => {
            let verdict = game.position().solve(Effort::Glance, &Cancel::default());
            if let Verdict::Winnable(moves) = verdict {
                assert!(game.play(&moves, Autoplay::Off).is_ok());
            }
        }
        _ => {
            if let Some(&mv) = game.position().legal_moves().choose(random) {
                assert!(game.play(&[mv], Autoplay::On).is_ok());
            }
        }
    }
}

/// Asks one thing without waiting. If an answer has come, checks it and says so.
fn check_answer(game: &mut ActiveGame, question: usize) -> bool {
    let cancel = &Cancel::default();
    let history = game.session().history().clone();
    let position = history.position();
    match question {
        0 => match game.verdict(Wait::No) {
            LiveVerdict::NotKnown => return false,
            verdict => assert_eq!(verdict, LiveVerdict::of(history.start(), position, cancel)),
        },
        1 => match game.hint(Autoplay::On, Wait::No) {
            None => return false,
            Some(Ok(hint)) => assert!(position.check(hint.mv).is_ok()),
            Some(Err(why)) => {
                assert_eq!(Line::of(position, Autoplay::On, cancel).err(), Some(why))
            }
        },
        2 => match game.rewind(Wait::No) {
            None => return false,
            Some(found) => assert_eq!(found.story, Rewind::of(&history, cancel).story),
        },
        _ if position.status() != Status::Won => return false,
        _ => match game.par(Wait::No) {
            None => return false,
            par => assert_eq!(par, history.start().par(cancel)),
        },
    }
    true
}

/// Gives the number of answers that were checked, for each question.
fn play_with_late_answers(kind: Kind) -> [usize; 4] {
    let home = Home::new();
    let (jobs, scheduler) = Jobs::with_scheduler();
    let mut game = testing::begin(kind, 1, &home.window_with(scheduler));
    let random = &mut StdRng::seed_from_u64(1);
    let mut checked = [0; 4];
    for _ in 0..400 {
        if random.random_bool(0.25) {
            change(&mut game, random);
        }
        let question = random.random_range(0..checked.len());
        checked[question] += usize::from(check_answer(&mut game, question));
        if let Some(&place) = jobs.quick().choose(random) {
            jobs.run(place);
        }
    }
    checked
}

#[test]
fn every_answer_is_about_the_game_as_it_stands() {
    for checked in [FREECELL, BAKERS].map(play_with_late_answers) {
        assert!(checked.iter().all(|&answers| answers > 3), "{checked:?}");
    }
    for [others @ .., pars] in [play_with_late_answers(DELIGHT), play_with_late_answers(ACES_UP)] {
        assert!(pars == 0 && others.iter().all(|&answers| answers > 3), "{others:?}");
    }
}
