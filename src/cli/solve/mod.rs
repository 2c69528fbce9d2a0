//! `cardroom solve`.

mod ordered;

use std::{
    io::{IsTerminal, Write},
    num::NonZero,
    time::Instant,
};

use anyhow::{Context, bail};
use cardroom_cards::DealNumber;
use cardroom_solver::{Budget, Cancel, Verdict};
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    answer::{Answer, Format, Subject, Totals},
    args::SolveArgs,
    flags::TableArgs,
    notes::note,
    start::Cards,
};
use crate::play::{Coaching, Effort, Kind, Position, Start};

/// Prints an answer for each game that is named.
pub fn run(kind: Kind, args: &SolveArgs, table: &TableArgs) -> anyhow::Result<()> {
    let cancel = Cancel::default();
    let limit = args.limit.or(args.shortest.then_some(Effort::Proof.steps()));
    let budget = &limit.map_or_else(Budget::default, Budget::steps).until(cancel.clone());
    let solve = |position| answer(position, args, budget);
    let format = if args.json { Format::Json } else { Format::People };
    let mut output = std::io::stdout().lock();
    let started = Instant::now();
    let mut totals = Totals::default();
    if let Some(deals) = args.deal {
        let options = table.options(kind)?;
        let batch = batch(&options.sample(), args);
        let solve_batch = |first: u64| -> anyhow::Result<(String, Totals)> {
            let mut text = String::new();
            let mut totals = Totals::default();
            for number in first..=deals.last.get().min(first + batch - 1) {
                let number = DealNumber::try_from(number)?;
                let answer = solve(Start::numbered(options, number).position)?;
                text += &answer.text(Subject::Deal(number), format);
                totals += answer.totals();
            }
            Ok((text, totals))
        };
        // More threads than cores would only cost memory.
        let cores = std::thread::available_parallelism();
        let jobs = args.jobs.into_iter().chain(cores).min().map_or(1, NonZero::get);
        let bar = progress_bar(deals.last.get() - deals.first.get() + 1);
        let batches = (deals.first.get()..=deals.last.get()).step_by(batch as usize);
        let printed = ordered::for_each(batches, jobs, solve_batch, |solved| {
            let printed = solved.and_then(|(text, more)| {
                totals += more;
                bar.set_position(totals.games());
                let shares_the_screen = output.is_terminal();
                let mut print = || output.write_all(text.as_bytes());
                Ok(if shares_the_screen { bar.suspend(print) } else { print() }?)
            });
            printed.inspect_err(|_| cancel.cancel())
        });
        bar.finish_and_clear();
        printed?;
    } else {
        let cards = Cards { puzzle: args.puzzle, deck: args.deck.as_deref(), ..Cards::default() };
        let start = cards.start(kind, table)?.expect("clap requires a start");
        let answer = solve(start.position)?;
        let subject = args.puzzle.map_or(Subject::Given, Subject::Puzzle);
        output.write_all(answer.text(subject, format).as_bytes())?;
        totals = answer.totals();
    }
    note(format_args!("{totals}, in {:.2} s", started.elapsed().as_secs_f64()));
    Ok(())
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
