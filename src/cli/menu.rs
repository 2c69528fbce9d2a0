//! `cardroom` with no command.

use super::{args::ShowArgs, play::Environment, stdin::with_input};
use crate::{active::Request, assist, play::Games};

pub fn run(show: &ShowArgs, games: Games) -> anyhow::Result<()> {
    let environment = Environment::prepare(show, games)?;
    if environment.is_full_screen() {
        return environment.full_screen(None);
    }
    with_input(|input| {
        let mut voice = environment.voice(input);
        let Some(kind) = assist::ask_which_game(games, &mut voice)? else { return Ok(()) };
        environment.converse(environment.find(Request::Resume, kind.standard())?, voice)
    })
}
