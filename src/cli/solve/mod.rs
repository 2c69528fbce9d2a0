//! `cardroom solve`.

mod ordered;

use std::{
    io::{IsTerminal, Write},
    num::NonZero,
    time::Instant,
};

use cardroom_cards::DealNumber;
use cardroom_solver::{Budget, Cancel};
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    answer::{Format, Subject, Totals},
    args::SolveArgs,
    game::CommandGame,
    notes::note,
    start::Cards,
};
use crate::{
    coach::Effort,
    play::{Start, Variant},
};

/// Prints an answer for each game that is named.
pub fn run<G: CommandGame>(variant: Variant<G>, args: &SolveArgs) -> anyhow::Result<()> {
    let cancel = Cancel::default();
    let limit = args.limit.or(args.shortest.then_some(Effort::Proof.steps()));
    let budget = &limit.map_or_else(Budget::default, Budget::steps).until(cancel.clone());
    let solve = |solver: &mut G::Solver, game: G| game.answer(solver, args, budget);
    let format = if args.json { Format::Json } else { Format::People };
    let mut output = std::io::stdout().lock();
    let started = Instant::now();
    let mut totals = Totals::default();
    if let Some(deals) = args.deal {
        let table = G::table_from(variant, &args.table)?;
        let batch = G::batch(table, args);
        let solve_batch =
            |solver: &mut G::Solver, first: u64| -> anyhow::Result<(String, Totals)> {
                let mut text = String::new();
                let mut totals = Totals::default();
                for number in first..=deals.last.get().min(first + batch - 1) {
                    let number = DealNumber::try_from(number)?;
                    let answer = solve(solver, Start::numbered(table, number).position)?;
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
        let start = cards.start(variant, &args.table)?.expect("clap requires a start");
        let answer = solve(&mut G::Solver::default(), start.position)?;
        let subject = args.puzzle.map_or(Subject::Given, Subject::Puzzle);
        output.write_all(answer.text(subject, format).as_bytes())?;
        totals = answer.totals();
    }
    note(format_args!("{totals}, in {:.2} s", started.elapsed().as_secs_f64()));
    Ok(())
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
