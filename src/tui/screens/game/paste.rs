use super::{GameScreen, Mode, Prompt, ScreenGame};
use crate::{
    active::ONLY_TO_LOOK,
    files::{Text, replay},
    play::wording::count,
    tui::{screens::Context, widgets::Tone},
};

impl<G: ScreenGame> GameScreen<G> {
    /// Plays pasted moves, all or nothing: from here, or from the deal if only that wins.
    pub(super) fn play_pasted(&mut self, pasted: &str, context: &mut Context) {
        if let Mode::Asking(Prompt::Deal(prompt), _) = &mut self.mode {
            return prompt.paste(pasted);
        }
        self.mode.take_prompt();
        if self.game.is_loaded_result() {
            return context.say(Tone::Bad, ONLY_TO_LOOK);
        } else if self.game.is_practice() {
            let what = if self.game.lesson().is_some() { "lesson" } else { "puzzle" };
            return context.say(Tone::Bad, format!("A {what} takes no pasted moves."));
        }
        let text = match Text::read_from("The pasted text", pasted.as_bytes()) {
            Ok(text) => text,
            Err(error) => return context.say(Tone::Bad, error.to_string()),
        };
        let here = (self.session().move_count(), replay(self.position(), &text));
        let from_the_deal = Some((0, replay(self.session().history().start(), &text)));
        let (made, replay) =
            from_the_deal.filter(|(_, it)| it.wins() && !here.1.wins()).unwrap_or(here);
        match replay.fault {
            Some(fault) => context.say(Tone::Bad, fault.to_string()),
            None if replay.followed == 0 => context.say(Tone::Bad, "The pasted text has no moves."),
            None => {
                self.game.follow_solution(made, replay.history.made());
                self.position_changed();
                if !self.position().is_won() {
                    let moves = count(replay.followed, "pasted move");
                    context.say(Tone::Plain, format!("Played {moves}, which counts as help."));
                }
            }
        }
    }
}
