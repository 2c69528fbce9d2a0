//! `cardroom` with no command.

use super::{args::ShowArgs, environment::Environment, stdin::with_input};
use crate::{
    active::Request,
    assist::{Chosen, ask_which_game},
    play::Games,
};

pub fn run(show: &ShowArgs, games: Games) -> anyhow::Result<()> {
    let environment = Environment::prepare(show, games)?;
    if environment.is_full_screen() {
        return environment.full_screen(None);
    }
    with_input(|input| {
        let mut voice = environment.voice(input);
        let read_agenda = || environment.services.agenda(games, None);
        let Some(chosen) = ask_which_game(games, read_agenda, &mut voice)? else { return Ok(()) };
        let (request, table) = match chosen {
            Chosen::Game(kind) => (Request::Resume, kind.standard()),
            Chosen::Today(todo) => todo.request(),
        };
        let next = environment.find(request, table)?;
        let conversation = environment.conversation(next, voice);
        environment.converse(conversation.following_today(matches!(chosen, Chosen::Today(_))))
    })
}
