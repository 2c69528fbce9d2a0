//! Spider with every card seen, beside KPatience's solver if `kpat-spider` is installed, and with none.

use std::time::Instant;

use cardroom_solver::spider::plan;
use cardroom_spider::{Spider, Suits};
use cardroom_table::Game;

use crate::{
    PROGRAM,
    report::{Calibration, NO_GOAL, median_and, row},
    run::{run, solve},
};

const DEALS: u64 = 300;
/// Those after them, on which the blind figures are taken again, as 300 leave some to chance.
const MORE_DEALS: u64 = 1000;

struct Goals {
    won: &'static str,
    blind: &'static str,
}

/// The peer's CPU time and its wins. It is given each board in a file, and says `won` if it has.
fn ask_peer(table: &str) -> Option<(f64, usize)> {
    let (mut seconds, mut wins) = (0.0, 0);
    for number in 1..=DEALS {
        let board = run(PROGRAM, &format!("deal spider {number} {table}"))?;
        let peer = run("kpat-spider", board.path().to_str()?)?;
        seconds += peer.cpu;
        wins += usize::from(std::fs::read_to_string(peer.path()).unwrap().starts_with("won"));
    }
    Some((seconds, wins))
}

fn seen(table: &str, goal: &str) {
    let ours = solve(&format!("spider {table} --deal 1..{DEALS} --jobs 1"));
    let figures = format!(
        "{:.2} s; {} winnable, in {:.1} moves; {}",
        ours.cpu,
        ours.count("winnable"),
        ours.mean_length(),
        ours.memory_and_unknown()
    );
    row(&format!("`{table}`, deals 1..{DEALS}"), figures, goal);
    let beside = match ask_peer(table) {
        Some((seconds, wins)) => {
            format!("{:.3} of its {seconds:.0} s, in which it wins {wins}", ours.cpu / seconds)
        }
        None => "`kpat-spider` is not installed".to_owned(),
    };
    row("Beside KPatience", beside, "0.1 of its time");
}

fn blind(suits: Suits, table: &str, goal: &str) {
    let blind = solve(&format!("spider {table} --deal 1..{DEALS} --blind --jobs 1"));
    let each = blind.cpu * 1e3 / DEALS as f64;
    let figures = format!("{} won; {each:.0} ms a game", blind.count("won"));
    row(&format!("`{table} --blind`, deals 1..{DEALS}"), figures, goal);

    let (mut times, mut wins) = (Vec::new(), 0);
    let mut calibration = Calibration::default();
    for number in DEALS + 1..=DEALS + MORE_DEALS {
        let mut game =
            Spider::deal(suits, &suits.numbered_deck(number.try_into().unwrap())).unwrap();
        let mut chances = Vec::new();
        while !game.is_won() {
            let started = Instant::now();
            let plan = plan(&game);
            times.push(started.elapsed());
            if plan.moves.is_empty() {
                break;
            }
            chances.push(f64::from(plan.chance));
            game = game.after_all(&plan.moves);
        }
        wins += usize::from(game.is_won());
        calibration.add(chances, game.is_won());
    }
    row(&format!("The next {MORE_DEALS} deals"), format!("{wins} won"), NO_GOAL);
    row("The search for a hint, in those", median_and(99, &times), "median 50 ms; 500 ms");
    row("Mean chance told, and games won, by tenths", calibration, NO_GOAL);
}

pub fn measure() {
    let tables = [
        (Suits::One, Goals { won: "all, in 97 moves; 500 MB", blind: "93%" }),
        (Suits::Two, Goals { won: "all, in 120 moves; 500 MB", blind: "65%" }),
        (Suits::Four, Goals { won: "98%, in 165 moves; 500 MB", blind: "20%" }),
    ];
    let flag = |suits: Suits| format!("--suits {}", suits as usize);
    // A child's peak memory starts from this process's, which playing blind raises.
    for (suits, goals) in &tables {
        seen(&flag(*suits), goals.won);
    }
    for (suits, goals) in tables {
        blind(suits, &flag(suits), goals.blind);
    }
}
