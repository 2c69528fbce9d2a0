//! The solvers, in CPU time on one core, beside fc-solve if it is installed.

use std::{
    fs::File,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use cardroom_cards::{Deck, Game};
use cardroom_delight::{IdiotsDelight, View};
use cardroom_solver::{Budget, Cancel, Verdict, delight, freecell};
use serde_json::Value;
use wait4::Wait4;

use crate::{
    PROGRAM,
    report::{median_and, millis, row},
};

struct Run {
    cpu: f64,
    wall: f64,
    megabytes: f64,
    output: tempfile::NamedTempFile,
}

/// Gives nothing if the program is not installed.
fn run(program: &str, args: &str) -> Option<Run> {
    let (output, started) = (tempfile::NamedTempFile::new().unwrap(), Instant::now());
    let mut command = Command::new(program);
    command
        .args(args.split(' '))
        .stdout(File::create(output.path()).unwrap())
        .stderr(Stdio::null());
    let usage = command.spawn().ok()?.wait4().unwrap().rusage;
    let (cpu, wall) = ((usage.utime + usage.stime).as_secs_f64(), started.elapsed().as_secs_f64());
    Some(Run { cpu, wall, megabytes: usage.maxrss as f64 / 1048576.0, output })
}

fn solve(args: &str) -> Run {
    run(PROGRAM, &format!("solve {args} --json")).unwrap()
}

impl Run {
    /// Streamed, since this process's own size would show in its children's.
    fn games(&self) -> impl Iterator<Item = Value> {
        let reader = std::io::BufReader::new(File::open(self.output.path()).unwrap());
        serde_json::Deserializer::from_reader(reader).into_iter().map(Result::unwrap)
    }

    fn count(&self, verdict: &str) -> usize {
        self.games().filter(|game| game["verdict"] == verdict).count()
    }

    fn mean_length(&self) -> f64 {
        let lengths =
            self.games().filter_map(|game| Some(game["moves"].as_str()?.split(' ').count()));
        lengths.sum::<usize>() as f64 / self.count("winnable") as f64
    }

    fn beside_peer(&self, deals: u32, preset: &str) -> String {
        match run("freecell-solver-range-parallel-solve", &format!("1 {deals} {deals} -l {preset}"))
        {
            Some(peer) => format!(
                "{:.2} s, or {:.2} of `-l {preset}`'s {:.2} s",
                self.cpu,
                self.cpu / peer.cpu,
                peer.cpu
            ),
            None => format!("{:.2} s (fc-solve is not installed)", self.cpu),
        }
    }
}

pub fn measure_freecell() {
    let quick = solve("freecell --deal 1..32000 --jobs 1");
    let figures = format!(
        "{}; {:.1} moves; {:.0} MB; {} unknown",
        quick.beside_peer(32000, "lg"),
        quick.mean_length(),
        quick.megabytes,
        quick.count("unknown")
    );
    row("Deals 1..32000", figures, "0.10; 117 moves; 55 MB");

    let short = solve("freecell --deal 1..100 --jobs 1 --short");
    let figures = format!(
        "{}; {:.2} moves; {} missed",
        short.beside_peer(100, "ve"),
        short.mean_length(),
        100 - short.count("winnable")
    );
    row("`--short`, deals 1..100", figures, "0.50; 78 moves");

    let cramped = [0, 1, 2, 3]
        .map(|opens| solve(&format!("freecell --deal 1..500 --jobs 1 --opens {opens}")));
    let (cpu, unknown) = (
        cramped.iter().map(|it| it.cpu).sum::<f64>(),
        cramped.iter().map(|it| it.count("unknown")).sum::<usize>(),
    );
    let megabytes = cramped.iter().map(|it| it.megabytes).fold(0.0, f64::max);
    row(
        "Deals 1..500 with 0 to 3 opens",
        format!("{cpu:.1} s; {megabytes:.0} MB; {unknown} unknown"),
        "15 s; 1 GB; none",
    );

    let hardest = solve("freecell --deal 982 --opens 2");
    row(
        "Deal 982 with 2 opens, which outlasts the budget",
        format!(
            "{:.0} s; {:.0} MB; {} unknown",
            hardest.cpu,
            hardest.megabytes,
            hardest.count("unknown")
        ),
        "1 GB",
    );

    let proofs = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]
        .map(|deal| solve(&format!("freecell --deal {deal}")));
    let proved = proofs.iter().map(|it| it.count("unwinnable")).sum::<usize>();
    row(
        "The eight impossible deals",
        format!("{proved} proved; 11982 in {:.0} ms", proofs[0].cpu * 1e3),
        "20 ms",
    );

    let [one, two] =
        [1, 2].map(|jobs| solve(&format!("freecell --deal 100001..200000 --jobs {jobs}")).wall);
    row("Two threads against one", format!("{:.2} times the rate", one / two), "1.8");
    row("Cancelling a search", median_and(100, &cancellations()), "a few ms");
}

/// How long a search of a hard deal goes on after it is cancelled, at various points.
fn cancellations() -> Vec<Duration> {
    let table = cardroom_freecell::Table::new(8, 1, Default::default()).unwrap();
    let game =
        cardroom_freecell::FreeCell::deal(table, &Deck::numbered(607.try_into().unwrap())).unwrap();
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

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times.push(started.elapsed());
    result
}

pub fn measure_delight() {
    let deals = |last: u64| {
        (1..=last)
            .map(|number| IdiotsDelight::new(Deck::numbered(number.try_into().unwrap())).unwrap())
    };
    let exact = solve("delight --deal 1..1000 --jobs 1");
    let mut times = Vec::new();
    deals(1000)
        .for_each(|game| drop(timed(&mut times, || delight::solve(&game, &Budget::default()))));
    let slowest = millis(times.into_iter().max().unwrap());
    let figures = format!(
        "mean {:.2} ms, slowest {slowest}; {:.0} MB; {} unknown",
        exact.cpu,
        exact.megabytes,
        exact.count("unknown")
    );
    row("Exact, deals 1..1000", figures, "1 ms; 500 ms; 100 MB");

    let blind = solve("delight --deal 1..10000 --jobs 1 --blind");
    row(
        "Blind, deals 1..10000",
        format!("{:.2}% won; {:.1} ms a game", blind.count("won") as f64 / 100.0, blind.cpu / 10.0),
        "15%; 20 ms",
    );
    let mut times = Vec::new();
    for mut game in deals(1000) {
        while let Some(advice) = timed(&mut times, || delight::advise(&View::of(&game))) {
            game.play(advice.mv).unwrap();
        }
    }
    row("Blind, a move", median_and(100, &times), "100 ms");
}
