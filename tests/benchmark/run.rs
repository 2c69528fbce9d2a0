//! One run of a program: its CPU time, its memory, and the answers that `solve` gave.

use std::{
    fs::File,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use serde_json::Value;
use wait4::Wait4;

use crate::PROGRAM;

pub struct Run {
    pub cpu: f64,
    pub wall: f64,
    pub megabytes: f64,
    output: tempfile::NamedTempFile,
}

/// Gives nothing if the program is not installed.
pub fn run(program: &str, args: &str) -> Option<Run> {
    let output = tempfile::NamedTempFile::new().unwrap();
    let started = Instant::now();
    let mut command = Command::new(program);
    command
        .args(args.split(' '))
        .stdout(File::create(output.path()).unwrap())
        .stderr(Stdio::null());
    let usage = command.spawn().ok()?.wait4().unwrap().rusage;
    let cpu = (usage.utime + usage.stime).as_secs_f64();
    let wall = started.elapsed().as_secs_f64();
    Some(Run { cpu, wall, megabytes: usage.maxrss as f64 / 1048576.0, output })
}

pub fn solve(args: &str) -> Run {
    run(PROGRAM, &format!("solve {args} --json")).unwrap()
}

/// The middle one of five by CPU time, for work so brief that one run may be a tenth out.
pub fn median_run(program: &str, args: &str) -> Option<Run> {
    let mut runs = (0..5).map(|_| run(program, args)).collect::<Option<Vec<_>>>()?;
    runs.sort_by(|one, other| one.cpu.total_cmp(&other.cpu));
    Some(runs.swap_remove(2))
}

pub fn median_solve(args: &str) -> Run {
    median_run(PROGRAM, &format!("solve {args} --json")).unwrap()
}

impl Run {
    /// Of the file that holds its output.
    pub fn path(&self) -> &Path {
        self.output.path()
    }

    /// Streamed, since this process's own size would show in its children's.
    pub fn games(&self) -> impl Iterator<Item = Value> {
        let reader = std::io::BufReader::new(File::open(self.output.path()).unwrap());
        serde_json::Deserializer::from_reader(reader).into_iter().map(Result::unwrap)
    }

    pub fn count(&self, verdict: &str) -> usize {
        self.games().filter(|game| game["verdict"] == verdict).count()
    }

    pub fn memory_and_unknown(&self) -> String {
        format!("{:.0} MB; {} unknown", self.megabytes, self.count("unknown"))
    }

    pub fn mean_length(&self) -> f64 {
        let lengths =
            self.games().filter_map(|game| Some(game["moves"].as_str()?.split(' ').count()));
        lengths.sum::<usize>() as f64 / self.count("winnable") as f64
    }
}
