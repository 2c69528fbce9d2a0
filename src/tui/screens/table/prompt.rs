//! Questions on the message line. A key that is no answer drops the question and does its own job.

use cardroom_cards::{DealNumber, Rank};

use super::{TableGame, TableScreen};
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

impl<G: TableGame> TableScreen<G> {
    /// What to ask before an action, if it would cost the player something.
    fn question_before(&self, action: Action, context: &Context) -> Option<&'static str> {
        let is_unhelped = self.session.help().is_none() && !self.session.position().is_won();
        match action {
            Action::Verdict if context.settings.verdict => None,
            Action::Hint | Action::Verdict | Action::Rewind | Action::Watch | Action::Review
                if is_unhelped =>
            {
                Some("This game will count as played with help.")
            }
            Action::New if self.session.is_in_progress() => Some("Leave this game for a new one?"),
            Action::Restart if self.session.is_in_progress() => Some("Start this deal again?"),
            _ => None,
        }
    }

    /// The action to perform now: this one, one that it says yes to, or none yet.
    pub(super) fn confirm(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match (self.prompt.take(), action) {
            (Some(Prompt::Confirm(asked)), _) if action == asked || action == Action::Select => {
                Some(asked)
            }
            (Some(Prompt::Deal(digits)), Action::Select) => {
                self.go_to_deal(digits, context);
                None
            }
            (Some(Prompt::Confirm(_) | Prompt::Deal(_) | Prompt::Rank), Action::Cancel) => None,
            _ if context.settings.confirm && self.question_before(action, context).is_some() => {
                self.prompt = Some(Prompt::Confirm(action));
                None
            }
            _ => Some(action),
        }
    }

    /// Says whether the key was an answer. One that has an action is left to [`Self::confirm`].
    pub(super) fn answer_prompt(&mut self, key: Key, context: &mut Context) -> bool {
        let rank = |sign: char| Rank::from_sign(&sign.to_string());
        match (self.prompt.take(), key) {
            (Some(Prompt::Confirm(asked)), Key::Char('y' | 'Y')) => self.perform(asked, context),
            (Some(Prompt::Deal(mut digits)), Key::Char('0'..='9') | Key::Backspace) => {
                match key {
                    Key::Char(digit) if digits.len() <= DealNumber::MAX.to_string().len() => {
                        digits.push(digit)
                    }
                    Key::Backspace => drop(digits.pop()),
                    _ => {}
                }
                self.prompt = Some(Prompt::Deal(digits));
            }
            (Some(Prompt::Rank), Key::Char(sign)) if rank(sign).is_some() => {
                self.found = rank(sign);
                self.prompt = (sign == '1').then_some(Prompt::AceOrTen);
            }
            (Some(Prompt::AceOrTen), Key::Char('0')) => self.found = Some(Rank::Ten),
            (prompt, _) => {
                let has_action = context.settings.keymap.action(key, Some(G::KIND)).is_some();
                self.prompt = prompt.filter(|_| has_action);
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
                self.prompt = Some(Prompt::Deal(digits));
            }
        }
    }

    pub(super) fn question(&self, context: &Context) -> Option<String> {
        Some(match self.prompt.as_ref()? {
            Prompt::Confirm(action) => {
                let again = context.settings.keymap.name(*action);
                format!("{} Press {again} again, or y.", self.question_before(*action, context)?)
            }
            Prompt::Deal(digits) if self.session.is_in_progress() => {
                format!("Leave this game and go to deal: {digits}_")
            }
            Prompt::Deal(digits) => format!("Go to deal: {digits}_"),
            Prompt::Rank => "Find which rank? Press A, 2 to 9, T, J, Q or K.".to_owned(),
            Prompt::AceOrTen => return None,
        })
    }
}
