//! Questions on the message line.
//!
//! One that asks for text keeps every key. One that asks for a yes is dropped by any other key,
//! which then does its own job.

use cardroom_cards::{Rank, Status};

use super::{GameScreen, ScreenGame};
use crate::{
    active::{PuzzleInHand, PuzzleRequest, Request},
    settings::{Action, Key},
    tui::{
        screens::{Context, Screen, deal_prompt::DealPrompt},
        widgets::{Message, Tone},
    },
};

const COUNTS_AS_HELP: &str = "This deal will count as played with help.";
const RANKS: &str = "Press A, 2 to 9, T, J, Q or K.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Whether to go ahead with an action.
    Confirm(Action),
    Deal(DealPrompt),
    /// Which rank to find.
    Rank,
    /// A `1` was taken for an ace, but may be the start of `10`.
    AceOrTen,
}

impl<G: ScreenGame> GameScreen<G> {
    /// What to ask before an action, if it would cost the player something.
    fn question_before(&self, action: Action, context: &Context) -> Option<&'static str> {
        use Action::*;
        let is_unhelped = self.session().help().is_none() && !self.game.position().is_won();
        let is_a_dead_end = self.game.position().status() == Status::OutOfMoves
            && !self.session().variant().hides_cards();
        match action {
            Hint | Watch if self.game.puzzle().is_some_and(PuzzleInHand::is_at_stake) => {
                Some("With help, this puzzle will count as missed.")
            }
            New | NextDeal | PreviousDeal
                if self.game.puzzle().is_none()
                    && self.game.is_practice()
                    && self.leaves_a_game(context) =>
            {
                Some("Leave your game in progress for a new one?")
            }
            _ if self.game.is_practice() => None,
            Puzzle | Mistake if !context.is_saving && self.session().is_in_progress() => {
                Some("This game is not being saved. Leave it for a puzzle?")
            }
            Verdict if context.settings.verdict => None,
            Hint | Verdict | Rewind | Watch | Review if is_unhelped => Some(COUNTS_AS_HELP),
            Mistake if is_unhelped && is_a_dead_end => Some(COUNTS_AS_HELP),
            New | NextDeal | PreviousDeal if self.session().is_in_progress() => {
                Some("Leave this game for a new one?")
            }
            Restart if self.session().is_in_progress() => Some("Start this deal again?"),
            _ => None,
        }
    }

    /// Whether a new deal would take the place of a game in progress: this, or one that is waiting.
    fn leaves_a_game(&self, context: &Context) -> bool {
        if self.game.is_practice() {
            context.would_abandon(self.session().kind(), self.table())
        } else {
            self.session().is_in_progress()
        }
    }

    /// The action to perform now: this one, one that it says yes to, or none yet.
    pub(super) fn confirm(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        match (self.mode.take_prompt(), action) {
            (Some(Prompt::Confirm(asked)), _) if action == asked || action == Action::Select => {
                Some(asked)
            }
            (Some(Prompt::Deal(prompt)), Action::Select) => {
                self.answer_deal(prompt, Key::Enter, context);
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
        let rank = |character: char| Rank::from_symbol(&character.to_string());
        match (self.mode.take_prompt(), key) {
            (Some(Prompt::Confirm(asked)), Key::Char('y' | 'Y')) => self.perform(asked, context),
            (Some(Prompt::Deal(prompt)), _) => self.answer_deal(prompt, key, context),
            (Some(Prompt::Rank), Key::Esc) => {}
            (Some(Prompt::Rank), Key::Char(character)) if rank(character).is_some() => {
                self.notes.found = rank(character);
                if character == '1' {
                    self.mode.ask(Prompt::AceOrTen);
                }
            }
            (Some(Prompt::Rank), _) => {
                context.say(Tone::Bad, format!("{key} is not a rank. {RANKS}"));
                self.mode.ask(Prompt::Rank);
            }
            (Some(Prompt::AceOrTen), Key::Char('0')) => self.notes.found = Some(Rank::Ten),
            (prompt, _) => {
                let has_action = context.settings.keymap.is_bound(key, G::CONTROLS);
                if let Some(prompt) = prompt.filter(|_| has_action) {
                    self.mode.ask(prompt);
                }
                return false;
            }
        }
        true
    }

    fn answer_deal(&mut self, prompt: DealPrompt, key: Key, context: &mut Context) {
        let mut slot = Some(prompt);
        let variant = self.session().variant();
        let puzzle = |typed: &str| -> anyhow::Result<_> {
            let (puzzle, _) = variant.puzzle(typed.parse()?)?;
            Ok(Request::Puzzle(PuzzleRequest::Number(puzzle.number)))
        };
        let request = if self.is_at_a_numbered_puzzle() {
            DealPrompt::answer_with(puzzle, &mut slot, key, context)
        } else {
            DealPrompt::answer(&mut slot, key, context).map(Request::Number)
        };
        match (request, slot) {
            (Some(request), _) => self.ask_for(request, context),
            (None, Some(prompt)) => self.mode.ask(Prompt::Deal(prompt)),
            (None, None) => {}
        }
    }

    pub(super) fn question(&self, context: &Context) -> Option<Message> {
        Some(match self.mode.prompt()? {
            Prompt::Confirm(action) => {
                let question = self.question_before(*action, context)?;
                let again = context.settings.keymap.name(*action);
                Tone::Question.says(format!("{question} Press {again} again, or y."))
            }
            Prompt::Deal(prompt) => {
                prompt.question(!self.is_at_a_numbered_puzzle() && self.leaves_a_game(context))
            }
            Prompt::Rank => Tone::Question.says(format!("Find which rank? {RANKS}")),
            Prompt::AceOrTen => return None,
        })
    }
}
