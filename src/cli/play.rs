//! Each game's own command: choosing the game and the mode.

use std::io::{self, IsTerminal};

use super::{args::ShowArgs, environment::Environment, start::PlayCall, stdin::with_input, text};
use crate::active::{NextGame, Request};

pub fn game(call: &PlayCall) -> anyhow::Result<()> {
    let PlayCall { kind, args, table, games } = *call;
    if is_text(&args.show) {
        return text::play(call);
    }
    let environment = Environment::prepare(&args.show, games)?;
    let services = &environment.services;
    let dealt_on = table.options(kind)?;
    let next = if let Some(request) = args.request() {
        environment.find(request, dealt_on)?
    } else if let Some(session) = call.given_game()? {
        NextGame::given(session, services)?
    } else if table.is_any() {
        environment.find(Request::ResumeOnTable, dealt_on)?
    } else {
        environment.find(Request::Resume, dealt_on)?
    };
    if environment.is_full_screen() {
        return environment.full_screen(Some(next));
    }
    with_input(|input| {
        environment.converse(environment.conversation(next, environment.voice(input)))
    })
}

pub fn is_text(show: &ShowArgs) -> bool {
    let is_redirected = !io::stdin().is_terminal() || !io::stdout().is_terminal();
    show.text || (is_redirected && show.mode().is_none())
}
