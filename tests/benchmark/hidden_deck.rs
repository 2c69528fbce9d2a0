//! Idiot's Delight and Aces Up, with the deck seen and without.

use std::time::{Duration, Instant};

use cardroom_aces_up::AcesUp;
use cardroom_cards::Deck;
use cardroom_delight::IdiotsDelight;
use cardroom_solver::{BlindRules, Budget, Outlook, delight};
use cardroom_table::Status;

use crate::{
    report::{Calibration, median_and, millis, row},
    run::{Run, solve},
};

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

pub fn decks(last: u64) -> impl Iterator<Item = Deck> {
    (1..=last).map(|number| Deck::numbered(number.try_into().unwrap()))
}

fn exact(game: &str, deals: u32) {
    let exact = solve(&format!("{game} --deal 1..{deals}"));
    let winnable = exact.count("winnable");
    let each = exact.cpu * 1e3 / f64::from(deals);
    let figures =
        format!("{winnable} winnable; {each:.2} ms a deal; {}", exact.memory_and_unknown());
    row(&format!("Exact, deals 1..{deals}"), figures, "1 ms a deal; 100 MB; 0 unknown");
}

fn blind<G: BlindRules>(game: &str, deals: u32, goal: &str, new: fn(Deck) -> G) {
    let blind = solve(&format!("{game} --deal 1..{deals} --blind"));
    let figures =
        format!("{} won; {:.1} ms a game", blind.count("won"), blind.cpu * 1e3 / f64::from(deals));
    row(&format!("Blind, deals 1..{deals}"), figures, goal);
    row("Mean chance told, and games won, by tenths", calibration(&blind), "within 4 points");

    let mut times = Vec::new();
    for mut game in decks(1000).map(new) {
        while game.status() == Status::Playing {
            let plan = timed(&mut times, || Outlook::<G>::of(game.view()).plan());
            assert!(plan.into_iter().all(|mv| game.play(mv).is_ok()));
        }
    }
    row("Blind, a move", median_and(100, &times), "100 ms");
}

fn calibration(blind: &Run) -> Calibration {
    let mut calibration = Calibration::default();
    for game in blind.games() {
        let chances = game["chances"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap());
        calibration.add(chances, game["verdict"] == "won");
    }
    calibration
}

pub fn measure_delight() {
    let new = |deck| IdiotsDelight::new(deck).unwrap();
    let mut times = Vec::new();
    exact("delight", 10_000);
    for deck in decks(1000) {
        drop(timed(&mut times, || delight::solve(&new(deck), &Budget::default())))
    }
    row("Exact, the slowest of deals 1..1000", millis(times.into_iter().max().unwrap()), "500 ms");
    blind("delight", 20_000, "19%", new);
}

pub fn measure_aces_up() {
    exact("aces-up", 100_000);
    blind("aces-up", 100_000, "3%", |deck| AcesUp::new(&deck).unwrap());
}
