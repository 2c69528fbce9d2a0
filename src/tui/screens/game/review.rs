//! Stepping through a game on a timeline. Only playing or watching from a place changes the game.

use ratatui::{
    layout::{Margin, Position, Rect},
    widgets::{Paragraph, Widget},
};

use super::{GameScreen, Mode, ScreenGame};
use crate::{
    active::ActiveGame,
    background::Wait,
    coach::{Course, Findings, Note},
    play::{History, Par},
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Curve, Frame, Message, Step, Timeline, Tone, wrap},
    },
};

const BUTTONS: [Button; 5] = [
    Button::Does(Action::Cancel, "back"),
    Button::Tells("{left} {right}", "step"),
    Button::Tells("{up} {down}", "jump"),
    Button::Does(Action::Select, "play on"),
    Button::Does(Action::Watch, "watch it won"),
];

const STORY_ROWS: u16 = 2;

pub struct Review<G: ScreenGame> {
    /// A copy of the game, undone as far as the player is looking.
    pub history: History<G>,
    /// The number of moves in the game under review.
    length: usize,
    /// Whether the findings will have a curve to draw.
    has_curve: bool,
    findings: Option<Findings<G::Move>>,
    /// The move that would have saved a lost game is kept back until it is asked for.
    shows_answer: bool,
}

impl<G: ScreenGame> Review<G> {
    /// The rows it takes from the foot of the table.
    pub fn height(&self, context: &Context) -> u16 {
        STORY_ROWS + 1 + if self.has_curve { (context.body().height / 5).min(6) } else { 0 }
    }

    /// Its own rows, and those of the curve and the timeline among them.
    fn areas(&self, context: &Context) -> [Rect; 3] {
        let body = context.body();
        let height = self.height(context);
        let area = Rect { y: body.bottom() - height, height, ..body };
        let curve = Rect { height: height - STORY_ROWS - 1, ..area }.inner(Margin::new(1, 0));
        let scale = if self.has_curve { Curve::SCALE } else { 0 };
        [area, curve, Rect::new(curve.x + scale, curve.bottom(), curve.width - scale, 1)]
    }

    /// Takes in the findings, and turns to the moment that matters.
    pub fn take_findings(&mut self, game: &mut ActiveGame<G>) {
        if self.findings.is_some() {
            return;
        }
        let Some(findings) = game.review(Wait::No) else { return };
        if self.history.made().len() == self.length {
            let at_the_end = if self.history.position().is_won() { 0 } else { self.length };
            self.history.go_to(findings.notes.first().map_or(at_the_end, |note| note.made));
        }
        self.findings = Some(findings);
    }

    fn notes(&self) -> impl Iterator<Item = &Note<G::Move>> {
        self.findings.iter().flat_map(|it| &it.notes)
    }

    fn note(&self) -> Option<&Note<G::Move>> {
        self.notes().find(|note| note.made == self.history.made().len())
    }

    pub fn better_move(&self) -> Option<G::Move> {
        self.note()?.better.filter(|_| !self.keeps_an_answer())
    }

    /// Whether the move that comes next is one that it calls a mistake.
    pub fn is_at_a_mistake(&self) -> bool {
        self.note().is_some_and(|note| note.better.is_some())
    }

    fn losing_move(&self) -> Option<(usize, G::Move)> {
        self.findings.as_ref()?.losing_move()
    }

    fn keeps_an_answer(&self) -> bool {
        self.losing_move().is_some() && !self.shows_answer
    }

    pub fn buttons(&self) -> Vec<Button> {
        let mut buttons = Vec::from(BUTTONS);
        if self.losing_move().is_some() {
            let own =
                [Button::Does(Action::Mistake, "solve it"), Button::Does(Action::Hint, "answer")];
            // There is only the one place to jump to, and the answer's key goes there.
            buttons.splice(2..3, own);
        }
        buttons
    }

    /// What is said under the timeline.
    fn story(&self, par: Option<Par>, context: &Context) -> String {
        let Some(findings) = &self.findings else { return "Thinking...".to_owned() };
        let more = match self.losing_move() {
            Some((made, mv)) if self.shows_answer => {
                format!(" This still wins: {}.", self.history.position_at(made).describe(mv))
            }
            Some(_) => {
                context.with_keys(" {mistake} sets it as a puzzle; {hint} shows the answer.")
            }
            None => String::new(),
        };
        findings.story(par) + &more
    }

    /// Goes to the next note one way or the other, or else to that end.
    fn jump(&mut self, step: Step) {
        let made = self.history.made().len();
        let places = self.notes().map(|note| note.made);
        let place = match step {
            Step::Back => places.filter(|&place| place < made).max().unwrap_or(0),
            Step::Forward => places.filter(|&place| place > made).min().unwrap_or(self.length),
        };
        self.history.go_to(place);
    }

    pub fn click(&mut self, at: Position, context: &Context) {
        let [_, curve, timeline] = self.areas(context);
        if timeline.union(Rect { y: curve.y, ..timeline }).contains(at) {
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
        let Some(next) = self.next_move() else { return Tone::Plain.says("The end of the game.") };
        let next = self.history.position().describe(next);
        let told = format!("Move {} of {}: {next}", made + 1, self.length);
        match self.findings.as_ref().map(|it| &it.course) {
            Some(Course::Chances(chances)) => {
                Tone::Plain.says(format!("{told}. The chance before it: {}.", chances[made]))
            }
            _ => Tone::Plain.says(told),
        }
    }

    pub fn draw(&self, par: Option<Par>, frame: &mut Frame, context: &Context) {
        let [area, above, line] = self.areas(context);
        let theme = &context.theme;
        frame.cover(area, theme.surface(Role::Bar));
        let buffer = &mut frame.buffer;
        let at = self.history.made().len();
        let course = self.findings.as_ref().map(|it| &it.course);
        let noted: Vec<_> = self.notes().map(|it| (it.made, it.better.is_some())).collect();
        let mut curve = |name, values: Vec<_>, label, color| {
            Curve { values: &values, at, name, label, round: 5, color, theme }.render(above, buffer)
        };
        match course {
            Some(Course::Chances(chances)) => {
                let percents = chances.iter().map(|it| 100.0 * it.0).collect();
                curve("chance", percents, |percent| format!("{}%", percent.min(100)), Role::Good)
            }
            Some(Course::OverPar { over, .. }) => {
                let over = over.iter().map(|&it| it as f32).collect();
                curve("over par", over, |moves| format!("+{moves}"), Role::Accent)
            }
            Some(Course::Proof { .. }) | None => {}
        }
        let (last_winnable, first_lost) = match course {
            Some(&Course::Proof { last_winnable, first_lost }) => (last_winnable, first_lost),
            _ => (None, None),
        };
        let noted = if self.has_curve { &noted[..] } else { &[] };
        let length = self.length;
        Timeline { length, at, last_winnable, first_lost, noted, theme }.render(line, buffer);

        let mut lines =
            wrap(&self.story(par, context), above.width, theme.ink(Role::Accent), theme);
        if let Some(note) = self.note().filter(|_| self.has_curve) {
            let note = wrap(&note.text, above.width, theme.ink(Role::Text), theme);
            lines.truncate(usize::from(STORY_ROWS).saturating_sub(note.len()));
            lines.extend(note);
        }
        Paragraph::new(lines).render(Rect { y: line.y + 1, height: STORY_ROWS, ..above }, buffer);
    }
}

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn start_review(&mut self) {
        self.position_changed();
        let history = self.session().history().clone();
        let length = self.session().move_count();
        let has_curve = history.hides_cards() || history.position().is_won();
        self.mode = Mode::Reviewing(Review {
            history,
            length,
            has_curve,
            findings: None,
            shows_answer: false,
        });
    }

    /// Says whether the action was one of the review's. Any other ends it.
    pub(super) fn steer_review(&mut self, action: Action) -> bool {
        let Mode::Reviewing(review) = &mut self.mode else { return false };
        let losing_move = review.losing_move().map(|(made, _)| made);
        let Review { history, length, .. } = review;
        let made = history.made().len();
        match action {
            Action::Left | Action::Undo => history.go_to(history.before_last_step().unwrap_or(0)),
            Action::Right | Action::Redo => {
                history.go_to(history.after_next_step().unwrap_or(made).min(*length))
            }
            Action::Up => review.jump(Step::Back),
            Action::Down => review.jump(Step::Forward),
            Action::Help => return false,
            Action::Hint if losing_move.is_some() => {
                review.shows_answer = true;
                review.history.go_to(losing_move.unwrap_or(made));
            }
            // The cards in view are not the game's own.
            _ if G::pile_for(action).is_some() => {}
            _ => {
                self.mode.stop_watching();
                if matches!(action, Action::Select | Action::Watch) {
                    self.game.go_back_to(made);
                    self.position_changed();
                }
                return matches!(action, Action::Select | Action::Cancel | Action::Review);
            }
        }
        true
    }
}
