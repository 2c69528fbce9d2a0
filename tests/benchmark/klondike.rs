//! Klondike with every card seen, beside lonelybot if its `lonecli` is installed, and with none.

use std::{process::Command, time::Instant};

use cardroom_cards::{Card, Deck, Suit};
use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_solver::klondike::{Estimator, plan};
use cardroom_table::{Game, Passes, Pile};
use num_bigint::BigUint;

use crate::{
    report::{Calibration, NO_GOAL, median_and, row},
    run::{Run, solve},
};

const EXACT_DEALS: u64 = 1000;
const BLIND_DEALS: u64 = 2000;
const PEER_SECONDS: &str = "10";

fn deal(draw: Draw, passes: Passes, number: u64) -> Klondike {
    Klondike::deal(draw, passes, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

/// The peer names a deal by the place of its permutation among all of them.
fn peer_seed(game: &Klondike) -> BigUint {
    let suits = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];
    let code = |card: &Card| {
        let suit = suits.iter().position(|&suit| suit == card.suit()).unwrap();
        4 * usize::from(card.rank().value() - 1) + suit
    };
    let cascades = CASCADES.into_iter().flat_map(|pile| game.table().cards(pile));
    let mut codes: Vec<_> =
        cascades.chain(game.table().cards(Pile::Stock).iter().rev()).map(code).collect();
    let mut seed = BigUint::ZERO;
    for code in (1..codes.len()).rev() {
        let place = codes.iter().position(|&it| it == code).unwrap();
        seed = seed * (code + 1) + place;
        codes.swap(place, code);
    }
    seed
}

struct PeerAnswer {
    verdict: &'static str,
    /// Of the search alone, by its own clock.
    seconds: f64,
}

/// Gives nothing if it runs out of time.
fn ask_peer(game: &Klondike) -> Option<PeerAnswer> {
    let output = Command::new("timeout")
        .args(["--signal=KILL", PEER_SECONDS, "lonecli", "solve", "exact"])
        .args([peer_seed(game).to_string(), game.view().stock().draw.to_string()])
        .output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    let millis: f64 = said.split_once("Run in ")?.1.split(' ').next()?.parse().unwrap();
    let verdict = if said.contains("Solvable in") { "winnable" } else { "unwinnable" };
    Some(PeerAnswer { verdict, seconds: millis / 1e3 })
}

fn solve_all(table: &str, goal: &str) -> Run {
    let ours = solve(&format!("klondike {table} --deal 1..{EXACT_DEALS} --jobs 1"));
    let figures = format!(
        "{:.2} s; {} winnable, in {:.0} moves; {}",
        ours.cpu,
        ours.count("winnable"),
        ours.mean_length(),
        ours.memory_and_unknown()
    );
    row(&format!("`{table}`, deals 1..{EXACT_DEALS}"), figures, goal);
    ours
}

fn exact(draw: Draw) {
    let ours = solve_all(&format!("--draw {}", draw as usize), "1 GB; 3 unknown");
    if Command::new("lonecli").arg("--help").output().is_err() {
        return row("Beside lonelybot", "`lonecli` is not installed", "0.5 of its time");
    }

    let mut settled = 0;
    let mut seconds = 0.0;
    for (number, answer) in (1..).zip(ours.games()) {
        let Some(peer) = ask_peer(&deal(draw, Passes::Unlimited, number)) else { continue };
        assert!([peer.verdict, "unknown"].iter().any(|&it| answer["verdict"] == it), "{number}");
        settled += 1;
        seconds += peer.seconds;
    }
    let ratio = ours.cpu / seconds;
    row(
        "Beside lonelybot",
        format!("{ratio:.3} of its {seconds:.1} s on {settled} deals"),
        "0.5 of its time",
    );
}

fn blind(draw: Draw, goal: &str) {
    let table = format!("--draw {}", draw as usize);
    let blind = solve(&format!("klondike {table} --deal 1..{BLIND_DEALS} --blind"));
    let each = blind.cpu * 1e3 / BLIND_DEALS as f64;
    let figures = format!("{} won; {each:.0} ms a game", blind.count("won"));
    row(&format!("`{table} --blind`, deals 1..{BLIND_DEALS}"), figures, goal);
    hints(draw, Passes::Unlimited);
}

/// The peer has no limit on the passes.
fn vegas(draw: Draw, passes: u8) {
    let table = format!("--draw {} --vegas", draw as usize);
    solve_all(&table, "1 GB; 10 unknown");

    let blind = solve(&format!("klondike {table} --deal 1..{BLIND_DEALS} --blind"));
    let winnings = (1..).zip(blind.games()).map(|(number, answer)| {
        let mut game = deal(draw, Passes::up_to(passes), number);
        for word in answer["moves"].as_str().unwrap().split_whitespace() {
            game.play(game.read_move(word).unwrap()).unwrap();
        }
        5.0 * (52 - game.view().cards_left()) as f64 - 52.0
    });
    let winnings = Vec::from_iter(winnings);
    let count = winnings.len() as f64;
    let mean = winnings.iter().sum::<f64>() / count;
    let variance = winnings.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (margin, each) = (1.96 * (variance / count).sqrt(), blind.cpu * 1e3 / count);
    let won = blind.count("won");
    let figures = format!("{won} won; winnings {mean:.1} ± {margin:.1}; {each:.0} ms a game");
    row(&format!("`{table} --blind`, deals 1..{BLIND_DEALS}"), figures, NO_GOAL);
    hints(draw, Passes::up_to(passes));
}

fn hints(draw: Draw, passes: Passes) {
    let mut times = Vec::new();
    let mut calibration = Calibration::default();
    for mut game in (1..=1000).map(|number| deal(draw, passes, number)) {
        let mut chances = Vec::new();
        while !game.is_won() {
            let started = Instant::now();
            let moves = plan(&game);
            times.push(started.elapsed());
            if moves.is_empty() {
                break;
            }
            chances.push(f64::from(Estimator::default().chance(&game)));
            assert!(moves.into_iter().all(|mv| game.play(mv).is_ok()));
        }
        calibration.add(chances, game.is_won());
    }
    row("The search for a hint, in 1,000 games", median_and(99, &times), "median 30 ms; 200 ms");
    row("Mean chance told, and games won, by tenths", calibration, NO_GOAL);
}

pub fn measure() {
    exact(Draw::One);
    exact(Draw::Three);
    blind(Draw::One, NO_GOAL);
    blind(Draw::Three, "42%");
}

pub fn measure_vegas() {
    vegas(Draw::One, 1);
    vegas(Draw::Three, 3);
}
