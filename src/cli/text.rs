//! `--text`: a game in its specification's protocol, with no config, saves or statistics.

use std::io::{self, IsTerminal, Write};

use anyhow::bail;
use cardroom_protocol::{COULD_NOT_START, Dialogue, Ending};
use cardroom_solver::Cancel;

use super::{
    notes::{note, open_store},
    start::PlayCall,
    stdin::with_input,
};
use crate::{
    active::{PuzzleRequest, PuzzlesShown, Request, next_in_order, read_ledger, today},
    coach::Dealer,
    play::{Position, Start},
};

pub fn play(call: &PlayCall) -> anyhow::Result<()> {
    let (mut position, origin) = opening(call).inspect_err(|_| {
        // The reason is the error to report, whatever becomes of this line.
        let _ = writeln!(io::stdout(), "{COULD_NOT_START}");
    })?;
    if io::stdin().is_terminal() {
        note(format_args!("{}, {origin}. {}", call.kind, call.kind.how_to_move));
    }
    let ending = with_input(|input| {
        let output: &mut dyn Write = &mut io::stdout().lock();
        let mut dialogue = Dialogue::new(input as _, output);
        if call.args.show.ascii {
            dialogue = dialogue.with_suit_letters();
        }
        position.play_text(&mut dialogue)
    })?;
    if let Ending::NotStarted(reason) = ending {
        bail!(reason);
    }
    Ok(())
}

/// With what it is called.
fn opening(call: &PlayCall) -> anyhow::Result<(Position, String)> {
    let kind = call.kind;
    let options = call.table.options(kind)?;
    let dealer = &mut Dealer::random();
    let cancel = &Cancel::default();
    let start = match call.args.request() {
        Some(Request::Number(number)) => Start::numbered(options, number),
        Some(Request::Pick(pick)) => dealer.pick(options, pick, cancel)?,
        // The protocol has no judge, so this is only the puzzle's position.
        Some(Request::Puzzle(PuzzleRequest::FromTheStart(number))) => {
            return Ok((kind.puzzle(number)?.1, format!("puzzle {number}")));
        }
        Some(Request::Puzzle(PuzzleRequest::Daily)) => {
            let number = kind.collection()?.daily(today().date);
            return Ok((kind.puzzle(number)?.1, format!("daily puzzle {number}")));
        }
        Some(Request::Puzzle(which)) => {
            let shown = &PuzzlesShown::default();
            let found =
                open_store(|store| Ok(which.choose(kind, today().date, store, shown, dealer)?))?;
            return Ok((found.session.start().position, found.puzzle.title()));
        }
        // Which deal is next has to be looked up, but nothing is written.
        Some(_) => {
            let ledger =
                open_store(|store| Ok(read_ledger(kind, &store.results_or_none(&[kind]), store)))?;
            Start::numbered(options, next_in_order(options, &ledger, cancel)?)
        }
        None => match call.given_game()? {
            Some(game) => return Ok((game.position().clone(), game.origin().to_string())),
            None => dealer.any(options),
        },
    };
    Ok((start.position, start.origin.to_string()))
}
