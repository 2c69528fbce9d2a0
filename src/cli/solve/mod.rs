//! `cardroom solve`.

mod answer;
mod ordered;

use std::{
    io::{self, IsTerminal, Write},
    num::NonZero,
    time::Instant,
};

use answer::{Answer, Format, Subject, Totals};
use anyhow::{Context, bail};
use cardroom_cards::DealNumber;
use cardroom_solver::{Budget, Cancel, Verdict};
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    args::{DealRange, SolveArgs},
    flags::TableArgs,
    notes::{note, print},
    start::Cards,
};
use crate::play::{Coaching, Kind, Options, Position, Start};

/// Enough to prove the fewest moves for nearly every deal, in a minute at most.
const SHORTEST_STEPS: u64 = 60_000_000;

/// Prints an answer for each game that is named.
pub fn run(kind: Kind, args: &SolveArgs, table: &TableArgs) -> anyhow::Result<()> {
    let started = Instant::now();
    let totals = match args.deal {
        Some(deals) => solve_range(deals, table.options(kind)?, args)?,
        None => solve_given(kind, args, table)?,
    };
    note(format_args!("{totals}, in {:.2} s", started.elapsed().as_secs_f64()));
    Ok(())
}

impl SolveArgs {
    fn budget(&self) -> Budget {
        let limit = self.limit.or(self.shortest.then_some(SHORTEST_STEPS));
        limit.map_or_else(Budget::default, Budget::steps)
    }

    const fn format(&self) -> Format {
        if self.json { Format::Json } else { Format::People }
    }

    /// More threads than cores would only cost memory.
    fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism();
        self.jobs.into_iter().chain(cores).min().map_or(1, NonZero::get)
    }
}

/// A puzzle, or the cards in a file.
fn solve_given(kind: Kind, args: &SolveArgs, table: &TableArgs) -> anyhow::Result<Totals> {
    let cards = Cards { puzzle: args.puzzle, deck: args.deck.as_deref(), ..Cards::default() };
    let start = cards.start(kind, table)?.expect("clap requires a start");
    let answer = answer(start.position, args, &args.budget())?;
    let subject = args.puzzle.map_or(Subject::Given, Subject::Puzzle);
    print(answer.text(subject, args.format()))?;
    Ok(answer.totals())
}

fn solve_range(deals: DealRange, options: Options, args: &SolveArgs) -> anyhow::Result<Totals> {
    let cancel = Cancel::default();
    let budget = &args.budget().until(cancel.clone());
    let batch = batch(&options.sample(), args);
    let solve_batch = |first: u64| -> anyhow::Result<(String, Totals)> {
        let mut text = String::new();
        let mut totals = Totals::default();
        for number in first..=deals.last.get().min(first + batch - 1) {
            let number = DealNumber::try_from(number)?;
            let answer = answer(Start::numbered(options, number).position, args, budget)?;
            text += &answer.text(Subject::Deal(number), args.format());
            totals += answer.totals();
        }
        Ok((text, totals))
    };
    let mut output = io::stdout().lock();
    let mut totals = Totals::default();
    let bar = progress_bar(deals.last.get() - deals.first.get() + 1);
    let batches = (deals.first.get()..=deals.last.get()).step_by(batch as usize);
    let printed = ordered::for_each(batches, args.threads(), solve_batch, |solved| {
        let printed = solved.and_then(|(text, more)| {
            totals += more;
            bar.set_position(totals.games());
            let shares_the_screen = output.is_terminal();
            let mut write = || output.write_all(text.as_bytes());
            Ok(if shares_the_screen { bar.suspend(write) } else { write() }?)
        });
        printed.inspect_err(|_| cancel.cancel())
    });
    bar.finish_and_clear();
    printed.map(|()| totals)
}

/// How many deals a thread takes at once. Handing them over must cost little beside solving them.
fn batch(sample: &Position, args: &SolveArgs) -> u64 {
    let usual = sample.coach().map_or(1, |coach| coach.solver().batch());
    match args {
        _ if args.short || args.shortest => 1,
        _ if args.blind => usual.min(4),
        _ => usual,
    }
}

fn answer(position: Position, args: &SolveArgs, budget: &Budget) -> anyhow::Result<Answer> {
    if let Some(refusal) = position.refusal() {
        bail!(refusal);
    }
    if let Some(play) = args.blind.then(|| position.follow_hints(&Cancel::default())).flatten() {
        return Answer::of_blind_play(position, &play);
    }
    let (verdict, at_least) = match position.coach().context("there is no solver")? {
        Coaching::Open(coach) if args.shortest => {
            let (verdict, at_least) = coach.shortest_win(budget);
            (verdict, Some(at_least))
        }
        Coaching::Open(coach) if args.short => (coach.short_win(budget), None),
        coach => (coach.solver().verdict(budget), None),
    };
    match position.open_coach() {
        Some(coach) if args.why && verdict == Verdict::Unwinnable => {
            Ok(Answer::of_loss(coach.buried(budget)))
        }
        _ => Ok(Answer::of_verdict(position, verdict)?.with_bound(at_least)),
    }
}

/// It shows on standard error, and only if that is a terminal.
fn progress_bar(deals: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{wide_bar}] {human_pos} of {human_len} deals, {eta} left");
    match style {
        Ok(style) if deals > 1 => ProgressBar::new(deals).with_style(style.progress_chars("=> ")),
        _ => ProgressBar::hidden(),
    }
}
