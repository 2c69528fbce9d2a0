//! What a puzzle adds to the table: the judge's word on each step, and the box when it is solved.

use std::time::Duration;

use ratatui::{layout::Rect, text::Line};

use super::{GameScreen, ScreenGame};
use crate::{
    active::{JUDGED_ALREADY, PuzzleInHand, PuzzleRequest, Request, Ruling},
    background::Wait,
    play::wording::capitalized,
    progress::Standing,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Dialog, Frame, Message, Tone, wrap},
    },
};

/// How long a losing move lies on the table.
const LINGER: Duration = Duration::from_millis(450);
/// Of the text in the box.
const WIDTH: u16 = 38;

pub const STANDING: &[Button] = &[
    Button::Does(Action::Settings, "settings"),
    Button::Does(Action::Statistics, "rating"),
    Button::Does(Action::Restart, "restart"),
    Button::Does(Action::Menu, "menu"),
    Button::Does(Action::New, "next"),
];

impl<G: ScreenGame> GameScreen<G> {
    /// Shows what the judge has made of the last step, once it is known.
    pub(super) fn take_ruling(&mut self, context: &mut Context) {
        let made = self.session().move_count();
        match self.game.ruling(self.autoplay(context), Wait::No) {
            Some(Ruling::TakenBack { why, mv, reached }) => {
                let animation = self.notes.animation.take();
                self.position_changed();
                self.notes.animation = animation;
                self.glide_on(&[reached, self.game.position().clone()], LINGER, context);
                self.notes.coaching.blamed = self.cards_of(mv);
                context.say(Tone::Bad, why);
            }
            Some(Ruling::Solved) => {
                self.mode.stop_watching();
                self.notes.coaching.dismiss();
                self.glide_on(&self.positions_since(made), Duration::ZERO, context);
            }
            Some(Ruling::GoesOn) | None => {}
        }
        self.game.learn_standing(Wait::No);
    }

    /// Says whether the action is one that means something else in a puzzle.
    pub(super) fn steer_puzzle(&mut self, action: Action, context: &mut Context) -> bool {
        let Some(puzzle) = self.game.puzzle() else { return false };
        let number = puzzle.numbered().map(|it| it.number);
        match (action, self.game.request_to_play_on()) {
            (Action::Select, Some(request)) => self.ask_for(request, context),
            (Action::Verdict | Action::Rewind | Action::Review, _) => {
                context.say(Tone::Plain, JUDGED_ALREADY)
            }
            (Action::Hint | Action::Watch, _) if puzzle.is_solved() => {
                context.say(Tone::Plain, context.with_keys("It is solved. {new} gives the next."))
            }
            (Action::NextDeal | Action::PreviousDeal, _) if number.is_none() => {
                self.deal_another(context)
            }
            (Action::NextDeal | Action::PreviousDeal, _) => {
                let by = if action == Action::NextDeal { 1 } else { -1 };
                match number.and_then(|number| number.moved(by)) {
                    Some(it) => self.ask_for(Request::Puzzle(PuzzleRequest::Number(it)), context),
                    None => context.say(Tone::Bad, "This is the first puzzle."),
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_at_a_numbered_puzzle(&self) -> bool {
        self.game.puzzle().is_some_and(|it| it.numbered().is_some())
    }

    pub(super) fn rating_figure(&self) -> Option<(&'static str, String)> {
        self.game.puzzle()?.standing().map(|it| ("your rating ", Standing::figure(it)))
    }

    /// For when nothing is held.
    pub(super) fn puzzle_message(&self, puzzle: &PuzzleInHand<G>, context: &Context) -> Message {
        let step = self.session().last_move().map(|step| capitalized(&step));
        let is_new = puzzle.standing().is_some_and(|it| it.overall().tried == 0);
        let is_left_to_finish = puzzle.numbered().is_some() && !self.position().is_won();
        match step {
            _ if puzzle.is_solved() && is_left_to_finish => Tone::Good.says(
                context.with_keys("Solved! No move can lose from here. {new} gives the next."),
            ),
            _ if puzzle.is_solved() => {
                Tone::Good.says(context.with_keys("Solved! {new} gives the next."))
            }
            None if is_new => Tone::Question
                .says(puzzle.task() + &context.with_keys(" Press {help} for the rules.")),
            None => Tone::Question.says(puzzle.task()),
            Some(step) if puzzle.is_being_judged() => Tone::Plain.says(step),
            Some(step) if puzzle.mistake().is_some() => {
                Tone::Question.says(format!("{step} changes nothing. Find a move that still wins."))
            }
            Some(step) => Tone::Plain.says(format!("{step}. It can still be won.")),
        }
    }

    /// In the middle once the cards are gone, and else at the foot, where it hides the fewest.
    pub(super) fn draw_solved(
        &self,
        puzzle: &PuzzleInHand<G>,
        frame: &mut Frame,
        context: &Context,
    ) {
        let theme = &context.theme;
        let keymap = &context.settings.keymap;
        let mut felt = self.layout.felt;
        let text = |text: &str, role| wrap(text, WIDTH, theme.ink(role), theme);
        let gap = || Line::raw(" ".repeat(WIDTH.into()));
        let mut lines = Vec::new();
        let mut buttons = vec![Button::Does(Action::New, "next")];
        if let Some(numbered) = puzzle.numbered() {
            let title = capitalized(&puzzle.title());
            let news = puzzle.rating_news().unwrap_or_default();
            let role = if puzzle.is_clean() { Role::Good } else { Role::Text };
            lines.push(Line::styled(title, theme.ink(Role::Text).bold()));
            lines.push(Line::styled(news, theme.ink(role).bold()));
            let has_room_for = if felt.height < 18 { 1 } else { numbered.themes.len() };
            for idea in numbered.themes.iter().take(has_room_for) {
                lines.push(gap());
                lines.push(Line::styled(capitalized(idea.name), theme.ink(Role::Accent)));
                lines.extend(text(&(capitalized(idea.idea) + "."), Role::Quiet));
            }
            lines.push(gap());
            buttons.push(Button::Does(Action::Statistics, "your rating"));
        } else {
            let answer = self.session().last_move().unwrap_or_default();
            lines.extend(text(&format!("{} still wins.", capitalized(&answer)), Role::Text));
            buttons.insert(0, Button::Does(Action::Select, "play on"));
        }
        buttons.push(Button::Does(Action::Menu, "menu"));
        let star = if puzzle.is_clean() { "★" } else { "" };
        let title = format!("{star} Solved {} {star}", puzzle.manner());
        let dialog = Dialog {
            title: title.trim(),
            tone: Tone::Question,
            lines,
            buttons: &buttons,
            keymap,
            theme,
        };
        if puzzle.mistake().is_some() {
            let height = dialog.size().height;
            felt = Rect { y: felt.bottom() - height, height, ..felt };
        }
        dialog.draw(felt, frame);
    }
}
