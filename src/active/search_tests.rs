//! Searches that finish late, and in any order, on every table. `SEEDS` makes a run longer.

use cardroom_solver::Cancel;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{test_helpers::change_at_random, *};
use crate::{
    background::Wait,
    play::{Options, Start},
    testing::{self, Home, Jobs},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Verdict,
    Hint,
    Rewind,
    Par,
    Bank,
}

impl Question {
    const ALL: [Self; 5] = [Self::Verdict, Self::Hint, Self::Rewind, Self::Par, Self::Bank];

    /// Whether some game on a table has an answer.
    fn is_for(self, table: Options) -> bool {
        match self {
            Self::Verdict | Self::Hint | Self::Rewind => true,
            Self::Par => table.kind().has_par,
            Self::Bank => table.is_banked(),
        }
    }

    /// Asks it without waiting. If an answer has come, checks that and says so.
    fn check(self, game: &mut ActiveGame) -> bool {
        let cancel = &Cancel::default();
        let history = game.session().history().clone();
        let (start, position) = (history.start(), history.position());
        match self {
            Self::Verdict => match game.verdict(Wait::No) {
                LiveVerdict::NotKnown => return false,
                verdict => assert_eq!(verdict, LiveVerdict::of(start, position, cancel)),
            },
            Self::Hint => match game.hint(Autoplay::On, Wait::No) {
                None => return false,
                Some(Ok(hint)) => assert!(position.check(hint.mv).is_ok()),
                Some(Err(why)) => {
                    assert_eq!(Line::of(position, Autoplay::On, cancel).err(), Some(why));
                }
            },
            Self::Rewind => match game.rewind(Wait::No) {
                None => return false,
                Some(found) => assert_eq!(found.story, Rewind::of(&history, cancel).story),
            },
            Self::Par => match game.par(Wait::No) {
                None => return false,
                par => assert_eq!(par, start.par(cancel)),
            },
            Self::Bank => {
                let Some(bank) = game.bank(Wait::No) else { return false };
                let ledger = game.services.ledger(position.kind());
                let others = ledger.bank_beside(game.session().id()).others;
                let own = history.points().filter(|_| game.session().is_begun());
                assert_eq!(bank, others + own.unwrap_or_default());
            }
        }
        true
    }
}

/// Gives the questions whose answers were checked.
fn play_with_late_answers(table: Options, seed: u64) -> Vec<Question> {
    let home = Home::new();
    let (jobs, scheduler) = Jobs::with_scheduler();
    let start = Start::numbered(table, seed.try_into().unwrap());
    let mut game = testing::begin_at(start, &home.window_with(scheduler));
    let random = &mut StdRng::seed_from_u64(seed);
    let mut checked = Vec::new();
    for _ in 0..100 {
        if random.random_bool(0.25) {
            change_at_random(&mut game, random);
        }
        let question = *Question::ALL.choose(random).unwrap();
        if question.check(&mut game) {
            checked.push(question);
        }
        if let Some(&place) = jobs.quick().choose(random) {
            jobs.run(place);
        }
    }
    checked
}

#[test]
fn every_answer_is_about_the_game_as_it_stands() {
    for table in testing::tables() {
        let mut checked = Vec::new();
        for seed in testing::seeds(1) {
            println!("{table:?}, seed {seed}");
            checked.extend(play_with_late_answers(table, seed));
        }
        for question in Question::ALL {
            assert_eq!(checked.contains(&question), question.is_for(table), "{question:?}");
        }
    }
}
