//! `cardroom` with no command.

use super::{
    args::ShowArgs,
    list::{Games, any_games},
    play::Environment,
    stdin::with_input,
};
use crate::{assist, tui::kinds};

pub fn run(show: &ShowArgs, games: Games) -> anyhow::Result<()> {
    let any_games = any_games(games);
    let environment = Environment::prepare(show, &any_games)?;
    if environment.is_full_screen() {
        return environment.full_screen(|_| None);
    }
    with_input(|input| {
        let mut voice = environment.voice(input);
        let chosen = assist::ask_which_game(&kinds(&any_games), &mut voice)?;
        let game = games.iter().find(|game| Some(game.kind()) == chosen);
        game.map_or(Ok(()), |game| game.converse(&environment, voice))
    })
}
