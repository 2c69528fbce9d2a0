//! Stepping through a game on a timeline. Only "play from here" changes the game.

use ratatui::{
    layout::{Margin, Position, Rect},
    widgets::{Paragraph, Widget},
};

use super::{GameScreen, Mode, ScreenGame};
use crate::{
    coach::PostMortem,
    play::History,
    settings::Action,
    task::Task,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Frame, Message, Timeline, Tone, wrap},
    },
};

/// The rows it takes from the foot of the table.
pub const HEIGHT: u16 = 3;

pub const BUTTONS: [Button; 4] = [
    Button::Does(Action::Cancel, "back"),
    Button::Tells("{left} {right}", "step"),
    Button::Does(Action::Select, "play from here"),
    Button::Tells("{up} {down}", "start, end"),
];

pub struct Review<G: ScreenGame> {
    /// A copy of the game, undone as far as the player is looking.
    pub history: History<G>,
    /// The number of moves in the game under review.
    length: usize,
    search: Option<Task<PostMortem>>,
    findings: Option<PostMortem>,
}

/// Its own rows, and the timeline among them.
fn areas(context: &Context) -> (Rect, Rect) {
    let body = context.body();
    let area = Rect { y: body.bottom() - HEIGHT, height: HEIGHT, ..body };
    (area, Rect { height: 1, ..area }.inner(Margin::new(1, 0)))
}

impl<G: ScreenGame> Review<G> {
    /// Takes in the findings, and turns to the place where the game was lost.
    pub fn take_findings(&mut self) {
        if let Some(findings) = Task::finish(&mut self.search) {
            if let Some(made) =
                findings.way_back(self.length).filter(|_| self.history.made().len() == self.length)
            {
                self.history.go_to(made);
            }
            self.findings = Some(findings);
        }
    }

    pub fn click(&mut self, at: Position, context: &Context) {
        let (_, timeline) = areas(context);
        if timeline.contains(at) {
            let made = Timeline::move_at(at.x, timeline, self.length);
            self.history.go_to(self.length);
            let end = self.history.step_ends().into_iter().min_by_key(|end| end.abs_diff(made));
            self.history.go_to(end.unwrap_or_default());
        }
    }

    pub fn next_move(&self) -> Option<G::Move> {
        let is_in_the_game = self.history.made().len() < self.length;
        self.history.undone().first().filter(|_| is_in_the_game).map(|played| played.mv)
    }

    pub fn message(&self) -> Message {
        let made = self.history.made().len();
        Tone::Plain.says(match self.next_move() {
            Some(next) => format!(
                "Move {} of {}: {}",
                made + 1,
                self.length,
                self.history.position().describe(next)
            ),
            None => "The end of the game.".to_owned(),
        })
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        let (area, timeline) = areas(context);
        let (theme, findings) = (&context.theme, self.findings.as_ref());
        frame.cover(area, theme.surface(Role::Bar));
        let buffer = &mut frame.buffer;
        let inside = area.inner(Margin::new(1, 0));
        let (last_winnable, first_lost) = findings.map_or((None, None), |it| {
            (if it.blames_one_move { it.first_lost } else { it.last_winnable }, it.first_lost)
        });
        Timeline {
            length: self.length,
            at: self.history.made().len(),
            last_winnable,
            first_lost,
            theme,
        }
        .render(timeline, buffer);
        let story = wrap(
            findings.map_or("Thinking...", |it| &it.story),
            inside.width,
            theme.ink(Role::Accent),
            theme,
        );
        Paragraph::new(story)
            .render(Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, buffer);
    }
}

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn start_review(&mut self, context: &Context) {
        let search = Some(context.start(self.game.ask_for_review()));
        self.position_changed();
        let (history, length) = (self.game.history().clone(), self.game.move_count());
        self.mode = Mode::Reviewing(Review { history, length, search, findings: None });
    }

    /// Says whether the action was one of the review's. Any other ends it.
    pub(super) fn steer_review(&mut self, action: Action) -> bool {
        let Mode::Reviewing(Review { history, length, .. }) = &mut self.mode else { return false };
        let made = history.made().len();
        match action {
            Action::Left | Action::Undo => history.go_to(history.before_last_step().unwrap_or(0)),
            Action::Right | Action::Redo => {
                history.go_to(history.after_next_step().unwrap_or(made).min(*length))
            }
            Action::Up => history.go_to(0),
            Action::Down => history.go_to(*length),
            Action::Help => return false,
            _ => {
                self.mode.stop_watching();
                if action == Action::Select {
                    self.game.change(|game| game.go_back_to(made));
                }
                return matches!(action, Action::Select | Action::Cancel | Action::Review);
            }
        }
        true
    }
}
