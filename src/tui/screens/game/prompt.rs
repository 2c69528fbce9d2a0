//! Questions on the message line. A key that is no answer drops the question and does its own job.

use cardroom_cards::{DealNumber, Rank};

use super::{GameScreen, ScreenGame};
use crate::{
    settings::{Action, Key},
    tui::{screens::Context, widgets::Tone},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Whether to go ahead with an action.
    Confirm(Action),
    /// The digits of a deal's number, so far.
    Deal(String),
    /// Which rank to find.
    Rank,
    /// A `1` was taken for an ace, but may be the start of `10`.
    AceOrTen,
}

impl<G: ScreenGame> GameScreen<G> {
    /// What to ask before an action, if it would cost the player something.
    fn question_before(&self, action: Action, context: &Context) -> Option<&'static str> {
        let is_unhelped = self.game.help().is_none() && !self.game.position().is_won();
        match action {
            Action::Verdict if context.settings.verdict => None,
            Action::Hint | Action::Verdict | Action::Rewind | Action::Watch | Action::Review
                if is_unhelped =>
            {
                Some("This game will count as played with help.")
            }
            Action::New if self.game.is_in_progress() => Some("Leave this game for a new one?"),
            Action::Restart if self.game.is_in_progress() => Some("Start this deal again?"),
            _ => None,
        }
    }

    /// The action to perform now: this one, one that it says yes to, or none yet.
    pub(super) fn confirm(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match (self.mode.take_prompt(), action) {
            (Some(Prompt::Confirm(asked)), _) if action == asked || action == Action::Select => {
                Some(asked)
            }
            (Some(Prompt::Deal(digits)), Action::Select) => {
                self.go_to_deal(digits, context);
                None
            }
            (Some(Prompt::Confirm(_) | Prompt::Deal(_) | Prompt::Rank), Action::Cancel) => None,
            _ if context.settings.confirm && self.question_before(action, context).is_some() => {
                self.mode.ask(Prompt::Confirm(action));
                None
            }
            _ => Some(action),
        }
    }

    /// Says whether the key was an answer. One that has an action is left to [`Self::confirm`].
    pub(super) fn answer_prompt(&mut self, key: Key, context: &mut Context) -> bool {
        let rank = |sign: char| Rank::from_sign(&sign.to_string());
        match (self.mode.take_prompt(), key) {
            (Some(Prompt::Confirm(asked)), Key::Char('y' | 'Y')) => self.perform(asked, context),
            (Some(Prompt::Deal(mut digits)), Key::Char('0'..='9') | Key::Backspace) => {
                match key {
                    Key::Char(digit) if digits.len() <= DealNumber::MAX.to_string().len() => {
                        digits.push(digit)
                    }
                    Key::Backspace => drop(digits.pop()),
                    _ => {}
                }
                self.mode.ask(Prompt::Deal(digits));
            }
            (Some(Prompt::Rank), Key::Char(sign)) if rank(sign).is_some() => {
                self.notes.found = rank(sign);
                if sign == '1' {
                    self.mode.ask(Prompt::AceOrTen);
                }
            }
            (Some(Prompt::AceOrTen), Key::Char('0')) => self.notes.found = Some(Rank::Ten),
            (prompt, _) => {
                let has_action = context.settings.keymap.action(key, G::controls()).is_some();
                if let Some(prompt) = prompt.filter(|_| has_action) {
                    self.mode.ask(prompt);
                }
                return false;
            }
        }
        true
    }

    fn go_to_deal(&mut self, digits: String, context: &mut Context) {
        match digits.parse() {
            Ok(number) => self.start_deal(number),
            Err(error) => {
                context.say(Tone::Bad, format!("Go to deal: {digits}_  Not yet: {error}."));
                self.mode.ask(Prompt::Deal(digits));
            }
        }
    }

    pub(super) fn question(&self, context: &Context) -> Option<String> {
        Some(match self.mode.prompt()? {
            Prompt::Confirm(action) => {
                let again = context.settings.keymap.name(*action);
                format!("{} Press {again} again, or y.", self.question_before(*action, context)?)
            }
            Prompt::Deal(digits) if self.game.is_in_progress() => {
                format!("Leave this game and go to deal: {digits}_")
            }
            Prompt::Deal(digits) => format!("Go to deal: {digits}_"),
            Prompt::Rank => "Find which rank? Press A, 2 to 9, T, J, Q or K.".to_owned(),
            Prompt::AceOrTen => return None,
        })
    }
}
