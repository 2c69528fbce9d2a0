//! The solver of FreeCell and its relatives, in CPU time on one core, beside fc-solve if it is installed.

use std::{
    fs,
    time::{Duration, Instant},
};

use cardroom_cards::Deck;
use cardroom_solver::{Budget, Cancel, Verdict, freecell};

use crate::{
    PROGRAM,
    report::{median_and, row},
    run::{Run, median_run, median_solve, run, solve},
};

impl Run {
    fn beside_peer(&self, deals: u32, preset: &str) -> String {
        let args = format!("1 {deals} {deals} -l {preset}");
        match median_run("freecell-solver-range-parallel-solve", &args) {
            Some(peer) => {
                let ratio = self.cpu / peer.cpu;
                format!("{:.2} s, or {ratio:.3} of `-l {preset}`'s {:.2} s", self.cpu, peer.cpu)
            }
            None => format!("{:.2} s (fc-solve is not installed)", self.cpu),
        }
    }
}

pub fn measure() {
    let quick = median_solve("freecell --deal 1..32000 --jobs 1");
    let time = quick.beside_peer(32000, "lg");
    let figures =
        format!("{time}; {:.1} moves; {}", quick.mean_length(), quick.memory_and_unknown());
    row("Deals 1..32000", figures, "0.09 of its time; 95 moves; 55 MB");

    let short = median_solve("freecell --deal 1..100 --jobs 1 --short");
    let time = short.beside_peer(100, "ve");
    let missed = 100 - short.count("winnable");
    let figures = format!("{time}; {:.2} moves; {missed} missed", short.mean_length());
    row("`--short`, deals 1..100", figures, "0.5 of its time; 78 moves");

    let cramped = [0, 1, 2, 3]
        .map(|opens| solve(&format!("freecell --deal 1..500 --jobs 1 --opens {opens}")));
    let cpu = cramped.iter().map(|it| it.cpu).sum::<f64>();
    let unknown = cramped.iter().map(|it| it.count("unknown")).sum::<usize>();
    let megabytes = cramped.iter().map(|it| it.megabytes).fold(0.0, f64::max);
    let figures = format!("{cpu:.1} s; {megabytes:.0} MB; {unknown} unknown");
    row("Deals 1..500 with 0 to 3 opens", figures, "15 s; 1 GB; 0 unknown");

    for (deal, opens) in [(982, 2), (1968, 1), (1568, 1)] {
        let hard = solve(&format!("freecell --deal {deal} --opens {opens}"));
        let figures = format!("{:.0} s; {}", hard.cpu, hard.memory_and_unknown());
        row(&format!("Deal {deal} with `--opens {opens}`"), figures, "1 GB; 0 unknown");
    }

    let proofs = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]
        .map(|deal| solve(&format!("freecell --deal {deal}")));
    let proved = proofs.iter().map(|it| it.count("unwinnable")).sum::<usize>();
    let figures = format!("{proved} proved; 11982 in {:.0} ms", proofs[0].cpu * 1e3);
    row("The eight impossible deals", figures, "20 ms");

    let [one, two] =
        [1, 2].map(|jobs| solve(&format!("freecell --deal 1..100000 --jobs {jobs}")).wall);
    row("Two threads against one", format!("{:.2} times the rate", one / two), "1.8 times");
    row("Cancelling a search", median_and(100, &cancellations()), "a few ms");
}

/// How long a search of a hard deal goes on after it is cancelled, at various points.
fn cancellations() -> Vec<Duration> {
    let table = cardroom_freecell::Variant::STANDARD.resized(8, 1, Default::default()).unwrap();
    let game = cardroom_freecell::FreeCell::deal(table, &Deck::numbered(1568.try_into().unwrap()))
        .unwrap();
    let lags = (1..=20).map(|step| {
        let cancel = Cancel::default();
        let budget = Budget::default().until(cancel.clone());
        std::thread::scope(|scope| {
            let search = scope.spawn(|| freecell::Solver::new().solve(&game, &budget));
            std::thread::sleep(Duration::from_millis(25 * step));
            cancel.cancel();
            let cancelled = Instant::now();
            assert_eq!(search.join().unwrap(), Ok(Verdict::Unknown));
            cancelled.elapsed()
        })
    });
    lags.collect()
}

pub fn measure_shortest() {
    let shortest = solve("freecell --deal 1..100 --jobs 1 --shortest");
    let proved = shortest.games().filter(|game| game["shortest"] == true).count();
    let cost = format!("{:.1} s a deal; {:.0} MB", shortest.cpu / 100.0, shortest.megabytes);
    let figures = format!("{proved} proved; {cost}; {:.2} moves", shortest.mean_length());
    row("`--shortest`, deals 1..100", figures, "97 proved; 2.7 s a deal; 1 GB");

    // The first is a famously hard one. The others are among the hardest of the first million.
    for deal in [94717719, 184425, 928421, 993161, 35254, 687716] {
        let short = solve(&format!("freecell --deal {deal} --short"));
        let figures = format!("{} moves; {:.1} s", short.mean_length(), short.cpu);
        row(&format!("`--short`, deal {deal}"), figures, "130 moves");
    }
}

/// The CPU time of fc-solve's complete search, with a process for each deal.
fn peer_time(game: &str, its_name: &str, deals: u32) -> Option<f64> {
    let board = tempfile::NamedTempFile::new().unwrap();
    let times = (1..=deals).map(|deal| {
        let dealt =
            std::process::Command::new(PROGRAM).args(["deal", game, &deal.to_string()]).output();
        fs::write(&board, dealt.unwrap().stdout).unwrap();
        let path = board.path().display();
        let args = format!("-g {its_name} --method soft-dfs -to 01ABCDE -sp r:tf -sel {path}");
        Some(run("fc-solve", &args)?.cpu)
    });
    times.sum()
}

pub fn measure_relatives() {
    let games = [("bakers", "bakers_game"), ("eight-off", "eight_off"), ("seahaven", "seahaven")];
    for (game, its_name) in games {
        let few = solve(&format!("{game} --deal 1..600 --jobs 1"));
        let ratio = peer_time(game, its_name, 600).map_or_else(
            || "fc-solve is not installed".to_owned(),
            |peer| format!("{:.3} of fc-solve's {peer:.1} s", few.cpu / peer),
        );
        let figures = format!("{:.2} s, {ratio}; {} unknown", few.cpu, few.count("unknown"));
        row(&format!("`{game}`, deals 1..600"), figures, "0.1 of its time; 0 unknown");

        let many = solve(&format!("{game} --deal 1..32000"));
        let winnable = many.count("winnable");
        let figures =
            format!("{winnable} winnable; {:.0} s; {}", many.cpu, many.memory_and_unknown());
        row(&format!("`{game}`, deals 1..32000"), figures, "1 GB");
    }
}
