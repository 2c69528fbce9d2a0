use std::fmt::Display;

use cardroom_cards::{DealNumber, Escaped};

use super::Context;
use crate::{
    settings::{Action, Key},
    tui::widgets::{Button, Message, Tone},
};

/// Longer than any deal's number, so that cutting one short cannot make it another.
const LONGEST: usize = 20;

/// What has been typed of a deal's number, or a puzzle's. It keeps every key until Enter or Esc.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealPrompt {
    /// What is being numbered.
    noun: &'static str,
    typed: String,
}

impl DealPrompt {
    pub const FOR_A_DEAL: Self = Self { noun: "deal", typed: String::new() };
    pub const FOR_A_PUZZLE: Self = Self { noun: "puzzle", typed: String::new() };

    pub const BUTTONS: [Button; 2] =
        [Button::Does(Action::Select, "go"), Button::Does(Action::Cancel, "stay")];

    /// Gives a key to the prompt in `slot`, and empties that once it is dropped or has its number.
    pub fn answer(slot: &mut Option<Self>, key: Key, context: &mut Context) -> Option<DealNumber> {
        Self::answer_with(str::parse, slot, key, context)
    }

    /// The same, for whatever `read` makes of the number.
    pub fn answer_with<N, E: Display>(
        read: impl Fn(&str) -> Result<N, E>,
        slot: &mut Option<Self>,
        key: Key,
        context: &mut Context,
    ) -> Option<N> {
        let Self { noun, typed } = slot.as_mut()?;
        match key {
            Key::Esc => *slot = None,
            Key::Enter | Key::Ctrl('j') => match read(typed.trim()) {
                Ok(number) => return slot.take().map(|_| number),
                Err(error) => {
                    context.say(Tone::Bad, format!("Go to {noun}: {typed}_  Not yet: {error}."))
                }
            },
            Key::Char(character) if typed.chars().count() < LONGEST => typed.push(character),
            Key::Backspace | Key::Ctrl('h') => drop(typed.pop()),
            Key::Ctrl('u' | 'w') => typed.clear(),
            _ => {}
        }
        None
    }

    /// The key that a click on a button stands for. Any but its own drops the prompt.
    pub fn key_for(action: Action) -> Key {
        if action == Action::Select { Key::Enter } else { Key::Esc }
    }

    pub fn paste(&mut self, text: &str) {
        self.typed = self.typed.chars().chain(text.trim().chars()).take(LONGEST).collect();
    }

    pub fn question(&self, leaves_a_game: bool) -> Message {
        let ask = if leaves_a_game { "Leave this game and go to" } else { "Go to" };
        Tone::Question.says(format!("{ask} {}: {}_", self.noun, Escaped(&self.typed)))
    }
}
