//! Questions on the message line.
//!
//! One that asks for text keeps every key. One that asks for a yes is dropped by any other key,
//! which then does its own job.

use cardroom_cards::{Escaped, Rank};

use super::{GameScreen, ScreenGame};
use crate::{
    settings::{Action, Key},
    tui::{screens::Context, widgets::Tone},
};

/// Longer than any deal's number, so that cutting one short cannot make it another.
pub const LONGEST_ANSWER: usize = 20;

const RANKS: &str = "Press A, 2 to 9, T, J, Q or K.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Whether to go ahead with an action.
    Confirm(Action),
    /// What has been typed of a deal's number.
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
            (Some(Prompt::Deal(typed)), Action::Select) => {
                self.go_to_deal(typed, context);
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
            (Some(Prompt::Deal(_) | Prompt::Rank), Key::Esc) => {}
            (Some(Prompt::Deal(typed)), Key::Enter | Key::Ctrl('j')) => {
                self.go_to_deal(typed, context)
            }
            (Some(Prompt::Deal(mut typed)), _) => {
                match key {
                    Key::Char(sign) if typed.chars().count() < LONGEST_ANSWER => typed.push(sign),
                    Key::Backspace | Key::Ctrl('h') => drop(typed.pop()),
                    Key::Ctrl('u' | 'w') => typed.clear(),
                    _ => {}
                }
                self.mode.ask(Prompt::Deal(typed));
            }
            (Some(Prompt::Rank), Key::Char(sign)) if rank(sign).is_some() => {
                self.notes.found = rank(sign);
                if sign == '1' {
                    self.mode.ask(Prompt::AceOrTen);
                }
            }
            (Some(Prompt::Rank), _) => {
                context.say(Tone::Bad, format!("{key} is not a rank. {RANKS}"));
                self.mode.ask(Prompt::Rank);
            }
            (Some(Prompt::AceOrTen), Key::Char('0')) => self.notes.found = Some(Rank::Ten),
            (prompt, _) => {
                let has_action = context.settings.keymap.is_bound(key, G::controls());
                if let Some(prompt) = prompt.filter(|_| has_action) {
                    self.mode.ask(prompt);
                }
                return false;
            }
        }
        true
    }

    fn go_to_deal(&mut self, typed: String, context: &mut Context) {
        match typed.trim().parse() {
            Ok(number) => self.start_deal(number),
            Err(error) => {
                context.say(Tone::Bad, format!("Go to deal: {typed}_  Not yet: {error}."));
                self.mode.ask(Prompt::Deal(typed));
            }
        }
    }

    pub(super) fn question(&self, context: &Context) -> Option<String> {
        Some(match self.mode.prompt()? {
            Prompt::Confirm(action) => {
                let again = context.settings.keymap.name(*action);
                format!("{} Press {again} again, or y.", self.question_before(*action, context)?)
            }
            Prompt::Deal(typed) if self.game.is_in_progress() => {
                format!("Leave this game and go to deal: {}_", Escaped(typed))
            }
            Prompt::Deal(typed) => format!("Go to deal: {}_", Escaped(typed)),
            Prompt::Rank => format!("Find which rank? {RANKS}"),
            Prompt::AceOrTen => return None,
        })
    }
}
