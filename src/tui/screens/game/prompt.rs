//! Questions on the message line.
//!
//! One that asks for text keeps every key. One that asks for a yes is dropped by any other key,
//! which then does its own job.

use cardroom_cards::Rank;
use cardroom_table::Status;

use crate::{
    active::{ActiveGame, PuzzleInHand, PuzzleRequest, Request},
    settings::{Action, Key},
    tui::{
        screens::{Context, deal_prompt::DealPrompt},
        widgets::{Button, Message, Tone},
    },
};

const COUNTS_AS_HELP: &str = "This deal will count as played with help.";
const RANKS: &str = "Press A, 2 to 9, T, J, Q or K.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    #[default]
    None,
    /// Whether to go ahead with an action.
    Confirm(Action),
    Deal(DealPrompt),
    /// Which rank to find.
    Rank,
    /// A `1` was taken for an ace, but may be the start of `10`.
    AceOrTen,
}

/// What a key or an action comes to, once the prompt has had it.
#[derive(Clone, Copy)]
pub enum Answer {
    Nothing,
    /// Do this, with no more questions.
    Perform(Action),
    GoTo(Request),
    Find(Rank),
}

impl Prompt {
    pub fn for_a_number(game: &ActiveGame) -> Self {
        Self::Deal(if game.is_at_a_numbered_puzzle() {
            DealPrompt::FOR_A_PUZZLE
        } else {
            DealPrompt::FOR_A_DEAL
        })
    }

    /// An action may be the answer to this question, or raise one.
    pub fn take_action(
        &mut self,
        action: Action,
        game: &ActiveGame,
        context: &mut Context,
    ) -> Answer {
        match (std::mem::take(self), action) {
            (Self::Confirm(asked), _) if action == asked || action == Action::Select => {
                Answer::Perform(asked)
            }
            (Self::Deal(prompt), Action::Select) => {
                self.type_number(prompt, Key::Enter, game, context)
            }
            (Self::Confirm(_) | Self::Deal(_) | Self::Rank, Action::Cancel) => Answer::Nothing,
            _ if context.settings.confirm && question_before(action, game, context).is_some() => {
                *self = Self::Confirm(action);
                Answer::Nothing
            }
            _ => Answer::Perform(action),
        }
    }

    /// There is no answer if the key is not for the prompt. One that `has_an_action` then comes
    /// back as that.
    pub fn take_key(
        &mut self,
        key: Key,
        has_an_action: bool,
        game: &ActiveGame,
        context: &mut Context,
    ) -> Option<Answer> {
        let rank = if let Key::Char(it) = key { Rank::from_symbol(&it.to_string()) } else { None };
        Some(match (std::mem::take(self), key, rank) {
            (Self::Confirm(asked), Key::Char('y' | 'Y'), _) => Answer::Perform(asked),
            (Self::Deal(prompt), ..) => self.type_number(prompt, key, game, context),
            (Self::Rank, Key::Esc, _) => Answer::Nothing,
            (Self::Rank, _, Some(rank)) => {
                if key == Key::Char('1') {
                    *self = Self::AceOrTen;
                }
                Answer::Find(rank)
            }
            (Self::Rank, ..) => {
                context.say(Tone::Bad, format!("{key} is not a rank. {RANKS}"));
                *self = Self::Rank;
                Answer::Nothing
            }
            (Self::AceOrTen, Key::Char('0'), _) => Answer::Find(Rank::Ten),
            (prompt, ..) => {
                if has_an_action {
                    *self = prompt;
                }
                return None;
            }
        })
    }

    fn type_number(
        &mut self,
        prompt: DealPrompt,
        key: Key,
        game: &ActiveGame,
        context: &mut Context,
    ) -> Answer {
        let mut slot = Some(prompt);
        let puzzle = |typed: &str| -> anyhow::Result<_> {
            let (puzzle, _) = game.session().kind().puzzle(typed.parse()?)?;
            Ok(Request::Puzzle(PuzzleRequest::Number(puzzle.number)))
        };
        let request = if game.is_at_a_numbered_puzzle() {
            DealPrompt::answer_with(puzzle, &mut slot, key, context)
        } else {
            DealPrompt::answer(&mut slot, key, context).map(Request::Number)
        };
        *self = slot.filter(|_| request.is_none()).map_or(Self::None, Self::Deal);
        request.map_or(Answer::Nothing, Answer::GoTo)
    }

    pub fn question(&self, game: &ActiveGame, context: &Context) -> Option<Message> {
        Some(match self {
            Self::Confirm(action) => {
                context.confirmation(question_before(*action, game, context)?, *action)
            }
            Self::Deal(prompt) => {
                prompt.question(!game.is_at_a_numbered_puzzle() && leaves_a_game(game, context))
            }
            Self::Rank => Tone::Question.says(format!("Find which rank? {RANKS}")),
            Self::None | Self::AceOrTen => return None,
        })
    }

    /// Those that take the place of the key bar.
    pub fn buttons(&self) -> Option<Vec<Button>> {
        match self {
            Self::Deal(_) => Some(DealPrompt::BUTTONS.into()),
            Self::Rank => Some(vec![Button::Does(Action::Cancel, "never mind")]),
            Self::None | Self::Confirm(_) | Self::AceOrTen => None,
        }
    }
}

/// What to ask before an action, if it would cost the player something.
fn question_before(action: Action, game: &ActiveGame, context: &Context) -> Option<&'static str> {
    use Action::*;
    let session = game.session();
    let is_unhelped = session.help().is_none() && !game.position().is_won();
    let is_a_dead_end =
        || game.position().status() == Status::OutOfMoves && !session.kind().hides_cards();
    match action {
        Hint | Watch if game.puzzle().is_some_and(PuzzleInHand::is_at_stake) => {
            Some("With help, this puzzle will count as missed.")
        }
        New | NextDeal | PreviousDeal
            if game.puzzle().is_some_and(PuzzleInHand::can_be_skipped) =>
        {
            Some("Use your one skip?")
        }
        New | NextDeal | PreviousDeal
            if game.is_practice()
                && !game.request_for_another().is_for_practice()
                && leaves_a_game(game, context) =>
        {
            Some("Leave your game in progress for a new one?")
        }
        Select if game.is_loaded_result() && leaves_a_game(game, context) => {
            (!has_a_game_on_its_deal(game, context))
                .then_some("Leave your game in progress for this deal?")
        }
        Review | Verdict if game.would_watching_help() => Some(COUNTS_AS_HELP),
        // Help in a lesson stays with its deal.
        Verdict if is_unhelped && game.is_guided() && has_a_game_on_its_deal(game, context) => {
            Some("Your game is on this deal, and will count as helped.")
        }
        _ if game.is_practice() => None,
        Puzzle | Streak | Mistake if !context.is_saving && session.is_in_progress() => {
            Some("This game is not being saved. Leave it for a puzzle?")
        }
        // Even after a win, as an undo would bring it into play.
        Verdict if session.help().is_none() => Some(COUNTS_AS_HELP),
        Hint | Rewind | Watch | Review if is_unhelped => Some(COUNTS_AS_HELP),
        Mistake if is_unhelped && is_a_dead_end() => Some(COUNTS_AS_HELP),
        // The table has said that it is lost, so there is nothing to give up.
        New | NextDeal | PreviousDeal if game.position().dead_end().is_some() => None,
        New | NextDeal | PreviousDeal if session.is_in_progress() => {
            Some("Leave this game for a new one?")
        }
        Restart if session.is_in_progress() => Some("Start this deal again?"),
        _ => None,
    }
}

/// Whether the player's unfinished game has the same cards as this lesson or record.
fn has_a_game_on_its_deal(game: &ActiveGame, context: &Context) -> bool {
    let session = game.session();
    let own = context.unfinished_at(session.kind(), session.table_id());
    own.is_some_and(|own| own.score.has_deal_of(&session.score()))
}

/// Whether a new deal would take the place of a game in progress: this, or one that is waiting.
fn leaves_a_game(game: &ActiveGame, context: &Context) -> bool {
    if game.is_practice() {
        context.would_abandon(game.session().kind(), game.table_for_next().id())
    } else {
        game.session().is_in_progress()
    }
}
