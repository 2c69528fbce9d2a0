use crate::{
    active::{ActiveGame, ONLY_TO_LOOK},
    files::{Text, replay},
    play::{Refusal, wording::count},
    tui::{screens::Context, widgets::Tone},
};

/// Plays pasted moves, all or nothing: from here, or from the deal if only that wins. Says whether
/// it played any.
pub fn play(pasted: &str, game: &mut ActiveGame, context: &mut Context) -> bool {
    match follow(pasted, game) {
        Ok(_) if game.position().is_won() => {}
        Ok(moves) => {
            let moves = count(moves, "pasted move");
            context.say(Tone::Plain, format!("Played {moves}, which counts as help."));
        }
        Err(Refusal(why)) => {
            context.say(Tone::Bad, why);
            return false;
        }
    }
    true
}

/// Gives the number of moves that were written.
fn follow(pasted: &str, game: &mut ActiveGame) -> Result<usize, Refusal> {
    if game.is_loaded_result() {
        return Err(Refusal(ONLY_TO_LOOK.to_owned()));
    } else if game.is_practice() {
        let what = if game.lesson().is_some() { "lesson" } else { "puzzle" };
        return Err(Refusal(format!("A {what} takes no pasted moves.")));
    }
    let text = Text::read_from("The pasted text", pasted.as_bytes())?;
    let here = (game.session().move_count(), replay(game.position(), &text));
    let from_the_deal = Some((0, replay(game.session().history().start(), &text)));
    let (made, replay) =
        from_the_deal.filter(|(_, it)| it.wins() && !here.1.wins()).unwrap_or(here);
    match replay.fault {
        Some(fault) => Err(fault.into()),
        None if replay.followed == 0 => Err(Refusal("The pasted text has no moves.".to_owned())),
        None => {
            game.follow_solution(made, replay.history.made());
            Ok(replay.followed)
        }
    }
}
