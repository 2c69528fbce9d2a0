//! Pyramid and TriPeaks with every card seen, beside `solitaire-player` if that is installed, and
//! with none.

use std::{io::Write, time::Instant};

use cardroom_cards::{Card, Deck};
use cardroom_pyramid::Pyramid;
use cardroom_solver::rows::{Guessing, chance, plan};
use cardroom_tripeaks::TriPeaks;

use crate::{
    hidden_deck::decks,
    report::{Calibration, NO_GOAL, median_and, row},
    run::{Run, run, solve},
};

const SEEN: u64 = 1500;
const BLIND: u64 = 2000;
/// The chances are told in the first so many of those.
const WITH_CHANCES: u64 = 500;

/// The peer is given the game and a file with a deck on each line, and says `won` or `lost` of each.
fn ask_peer(game: &str) -> Option<Run> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    for deck in decks(SEEN) {
        writeln!(file, "{}", Vec::from_iter(deck.cards().map(Card::short_name)).join(" ")).unwrap();
    }
    run("solitaire-player", &format!("{game} {}", file.path().display()))
}

fn seen(game: &str) {
    let ours = solve(&format!("{game} --deal 1..{SEEN} --jobs 1"));
    let wins = ours.count("winnable");
    let figures = format!("{:.2} s; {wins} winnable; {}", ours.cpu, ours.memory_and_unknown());
    row(&format!("`{game}`, deals 1..{SEEN}"), figures, "300 MB; 0 unknown");
    let beside = ask_peer(game).map(|peer| {
        let verdicts = std::fs::read_to_string(peer.path()).unwrap();
        let both = ours.games().zip(verdicts.lines());
        let agreed = both.filter(|(it, its)| (it["verdict"] == "winnable") == (*its == "won"));
        let ratio = ours.cpu / peer.cpu;
        format!("{ratio:.4} of its {:.0} s; it agrees on {}", peer.cpu, agreed.count())
    });
    let beside = beside.unwrap_or("`solitaire-player` is not installed".to_owned());
    row("Beside solitaire-player", beside, "0.1 of its time");
}

fn wins_by_first_moves(mut game: impl Guessing) -> bool {
    while let Some(&mv) = game.legal_moves().first() {
        game.make(mv);
    }
    game.is_won()
}

fn blind<G: Guessing>(name: &str, deal: fn(&Deck) -> G) {
    let blind = solve(&format!("{name} --deal 1..{BLIND} --blind --jobs 1"));
    let each = blind.cpu * 1e3 / BLIND as f64;
    let figures = format!("{} won; {each:.0} ms a game", blind.count("won"));
    row(&format!("`{name} --blind`, deals 1..{BLIND}"), figures, NO_GOAL);
    let plain = decks(BLIND).filter(|deck| wins_by_first_moves(deal(deck))).count();
    row("The same deals, always taking the first legal move", format!("{plain} won"), NO_GOAL);

    let mut times = Vec::new();
    let mut calibration = Calibration::default();
    for deck in decks(WITH_CHANCES) {
        let (mut game, mut chances) = (deal(&deck), Vec::new());
        loop {
            let started = Instant::now();
            let moves = plan(&game);
            // With no choice there is no search, and those would flatter the median.
            if game.choices().len() > 1 {
                times.push(started.elapsed());
            }
            if moves.is_empty() {
                break;
            }
            chances.push(f64::from(chance(&game)));
            game = game.after_all(&moves);
        }
        calibration.add(chances, game.is_won());
    }
    row("The search for a hint, where there is a choice", median_and(99, &times), "30 ms");
    row("Mean chance told, and games won, by tenths", calibration, NO_GOAL);
}

pub fn measure_pyramid() {
    seen("pyramid");
    blind("pyramid", |deck| Pyramid::deal(deck).unwrap());
}

pub fn measure_tripeaks() {
    seen("tripeaks");
    blind("tripeaks", |deck| TriPeaks::deal(deck).unwrap());
}
