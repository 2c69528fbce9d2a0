//! The protocol of FreeCell for any game that builds on cascades. Where there is a stock, `D` in
//! the first place is a whole move.

use std::io::{BufRead, Write};

use cardroom_table::{Game, IllegalMove, Move, Pile, Role, View};

use crate::{
    Dialogue, Ending, Error,
    freecell::{BadWord, CardIndex, GAME_OVER, RulesError, split_pile_name},
    words::from_zero,
};

/// Reads a pile such as `C3` or `W1`. Any number is well formed, so the table may yet lack it.
pub fn read_pile(word: &str, view: View) -> Result<Result<Pile, IllegalMove>, BadWord> {
    let roles = [Role::Cascade, Role::Open, Role::Waste, Role::Foundation];
    let roles = Vec::from_iter(roles.into_iter().filter(|&role| view.uses(role)));
    let (role, number) = split_pile_name(word, &roles)?;
    Ok(role.pile(from_zero(number)).ok_or_else(|| view.no_such_pile(role)))
}

/// Plays a game that has started to its end.
pub fn play(
    dialogue: &mut Dialogue<impl BufRead, impl Write>,
    game: &mut (impl Game + ?Sized),
) -> Result<Ending, Error> {
    if game.view().uses(Role::Open) && game.view().count(Role::Open) == 0 {
        return dialogue.refuse_start(RulesError::NoOpen);
    }
    dialogue.say(game.view())?;
    while !game.is_won() {
        let Some(mv) = hear_move(dialogue, game.view())? else { return Ok(Ending::Quit) };
        match mv.and_then(|mv| game.play(mv)) {
            Ok(()) => dialogue.say(game.view())?,
            Err(reason) => dialogue.refuse_move(reason)?,
        }
    }
    dialogue.say(GAME_OVER).map(|()| Ending::Won)
}

/// There is none if the player quits.
fn hear_move(
    dialogue: &mut Dialogue<impl BufRead, impl Write>,
    view: View,
) -> Result<Option<Result<Move, IllegalMove>>, Error> {
    let pile = |word: &str| read_pile(word, view);
    let source = |word: &str| match word {
        "D" | "d" if view.uses(Role::Stock) => Ok(Ok(Pile::Stock)),
        _ => pile(word),
    };
    let Some(from) = dialogue.hear_as("source pile", source)? else { return Ok(None) };
    if from == Ok(Pile::Stock) {
        return Ok(Some(Ok(Move::Deal)));
    }
    let index = str::parse::<CardIndex>;
    let Some(index) = dialogue.hear_as("card index", index)? else { return Ok(None) };
    let Some(to) = dialogue.hear_as("destination pile", pile)? else { return Ok(None) };
    let carry = |from| Ok(Move::Carry { from, to: to?, count: index.count_in(from, view) });
    Ok(Some(from.and_then(carry)))
}
