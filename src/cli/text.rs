//! `--text`: a game in its specification's protocol, with no config, saves or statistics.

use std::io::{self, IsTerminal, Write};

use anyhow::bail;
use cardroom_cards::Deck;
use cardroom_protocol::{COULD_NOT_START, Dialogue, Ending};
use cardroom_solver::Cancel;

use super::{
    game::CommandGame,
    notes::{note, open_store},
    start::{Cards, PlayCall},
    stdin::with_input,
};
use crate::{
    active::{PuzzleRequest, PuzzlesShown, Request, next_in_order, read_ledger},
    coach::Dealer,
    files::Text,
    play::{Origin, Pick, Session},
};

/// What the controller is handed.
enum Opening<G> {
    /// Cards that nothing has judged yet, and the file they are from.
    Deck(Deck, Option<Text>),
    /// A board or a record, which the specifications have no way to ask for.
    Position(G),
}

pub fn play<G: CommandGame>(call: &PlayCall<G>) -> anyhow::Result<()> {
    let PlayCall { variant, table, .. } = *call;
    let (opening, origin) = opening(call).inspect_err(|_| {
        // The reason is the error to report, whatever becomes of this line.
        let _ = writeln!(io::stdout(), "{COULD_NOT_START}");
    })?;
    if io::stdin().is_terminal() {
        note(format_args!("{}, {origin}. {}", variant.kind, G::HOW_TO_MOVE));
    }
    let (ending, file) = with_input(|input| {
        let mut dialogue = Dialogue::new(input, io::stdout().lock());
        if call.args.show.ascii {
            dialogue = dialogue.with_suit_letters();
        }
        match opening {
            Opening::Deck(deck, file) => (G::play_game(variant, deck, table, dialogue), file),
            Opening::Position(position) => (position.resume(dialogue), None),
        }
    });
    match (ending?, file) {
        (Ending::NotStarted(reason), Some(file)) => {
            bail!("could not start with {}", file.error(reason))
        }
        (Ending::NotStarted(reason), None) => bail!(reason),
        _ => Ok(()),
    }
}

/// With what it is called.
fn opening<G: CommandGame>(call: &PlayCall<G>) -> anyhow::Result<(Opening<G>, String)> {
    let PlayCall { variant, args, table, .. } = *call;
    // A table that cannot be laid out is for the controller to refuse.
    let likely_table = G::table_from(variant, table).unwrap_or(variant.standard);
    if let Some((deck, file)) = Cards::of(args).given_deck::<G>(likely_table)? {
        return Ok((Opening::Deck(deck.clone(), Some(file)), Origin::Deck(deck).to_string()));
    }
    let numbered = |number, pick| {
        (Opening::Deck(Deck::numbered(number), None), Origin::Deal(number, pick).to_string())
    };
    let dealer = &mut Dealer::random();
    let cancel = &Cancel::default();
    let game = match args.request() {
        Some(Request::Number(number)) => return Ok(numbered(number, Pick::Any)),
        Some(Request::Pick(pick)) => {
            Some(Session::new(variant, dealer.pick(G::table_from(variant, table)?, pick, cancel)?))
        }
        // The protocol has no judge, so this is only the puzzle's position.
        Some(Request::Puzzle(PuzzleRequest::Number(number))) => {
            let (_, position) = variant.puzzle(number)?;
            return Ok((Opening::Position(position), format!("puzzle {number}")));
        }
        Some(Request::Puzzle(which)) => {
            let shown = &PuzzlesShown::default();
            let found = open_store(|store| Ok(which.choose(variant, store, shown, dealer)?))?;
            return Ok((Opening::Position(found.session.start().position), found.puzzle.title()));
        }
        // Which deal is next has to be looked up, but nothing is written.
        Some(_) => {
            let table = G::table_from(variant, table)?;
            let ledger = open_store(|store| {
                Ok(read_ledger(variant, &store.results_or_none(&[variant.kind]), store))
            })?;
            return Ok(numbered(next_in_order(variant, table, &ledger, cancel)?, Pick::Any));
        }
        None => call.given_game()?,
    };
    let Some(game) = game else { return Ok(numbered(dealer.number(), Pick::Any)) };
    Ok(match *game.origin() {
        Origin::Deal(number, pick) if args.load.is_none() => numbered(number, pick),
        ref origin => (Opening::Position(game.position().clone()), origin.to_string()),
    })
}
