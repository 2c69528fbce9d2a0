//! What a puzzle adds to the table: the judge's word on each step, and the box when it is solved.

use std::time::Duration;

use ratatui::{layout::Rect, text::Line};

use super::{GameScreen, ending};
use crate::{
    active::{
        ActiveGame, JUDGED_ALREADY, NO_HELP_IN_A_STREAK, PuzzleInHand, PuzzleRequest, Request,
        Ruling,
    },
    background::Wait,
    play::{
        self, Goal, Position, Puzzle,
        wording::{capitalized, joined},
    },
    settings::Action,
    tui::{
        screens::Context,
        theme::{Role, Theme},
        widgets::{Button, Dialog, Message, Scene, Tone, width_of, wrap},
    },
};

/// How long a losing move lies on the table.
const LINGER: Duration = Duration::from_millis(450);
const LINGER_AT_THE_END: Duration = Duration::from_millis(1200);
/// Of the text in the box.
const WIDTH: u16 = 38;
const WIDTH_FOR_A_LESSON: u16 = 52;
/// On a lower table the box tells only the first theme.
const ROWS_FOR_THEMES: u16 = 18;

const AFTER_ONE_OF_A_STREAK: &[Button] =
    &[Button::Does(Action::New, "next"), Button::Does(Action::Menu, "menu")];

const AFTER_A_MISTAKE: &[Button] = &[
    Button::Does(Action::Select, "play on"),
    Button::Does(Action::New, "next"),
    Button::Does(Action::Menu, "menu"),
];

const AFTER_A_LESSON: &[Button] = &[
    Button::Does(Action::Puzzle, "practise it"),
    Button::Does(Action::New, "next"),
    Button::Does(Action::Lessons, "lessons"),
];

pub const STANDING_IN_A_LESSON: &[Button] = &[
    Button::Does(Action::Settings, "settings"),
    Button::Does(Action::Restart, "restart"),
    Button::Does(Action::Menu, "menu"),
    Button::Does(Action::Lessons, "lessons"),
];

pub const STANDING: &[Button] = &[
    Button::Does(Action::Settings, "settings"),
    Button::Does(Action::Statistics, "rating"),
    Button::Does(Action::Restart, "restart"),
    Button::Does(Action::Menu, "menu"),
    Button::Does(Action::New, "next"),
];

pub fn standing_in_a_streak(puzzle: &PuzzleInHand) -> &'static [Button] {
    const ALL: &[Button] = &[
        Button::Does(Action::Settings, "settings"),
        Button::Does(Action::Restart, "restart"),
        Button::Does(Action::Menu, "menu"),
        Button::Does(Action::New, "skip"),
    ];
    &ALL[..ALL.len() - usize::from(!puzzle.can_be_skipped())]
}

impl GameScreen {
    /// Shows what the judge has made of the last step, once it is known.
    pub(super) fn take_ruling(&mut self, context: &mut Context) {
        let made = self.session().move_count();
        match self.game.ruling(context.settings.autoplay(), Wait::No) {
            Some(Ruling::TakenBack { why, mv, reached }) => {
                let flights = std::mem::take(&mut self.flights);
                self.position_changed();
                self.flights = flights;
                self.show_dead_end(reached, context);
                self.coaching.blame(mv, why.card, self.game.position());
                context.say(Tone::Bad, why.text);
            }
            Some(Ruling::Solved) => {
                self.mode.stop_watching();
                self.coaching.dismiss();
                let positions = self.session().history().positions_since(made);
                self.glide_on(&positions, Duration::ZERO, context);
            }
            Some(Ruling::GoesOn) | None => {}
        }
        self.game.learn_standing(Wait::No);
    }

    /// Goes through the positions that a losing move leads to, slowly enough to follow, and back.
    fn show_dead_end(&mut self, mut reached: Vec<Position>, context: &Context) {
        for step in reached.windows(2) {
            self.glide_on(step, LINGER, context);
        }
        let pause = if reached.len() > 1 { LINGER_AT_THE_END } else { LINGER };
        reached.reverse();
        reached.push(self.game.position().clone());
        self.glide_on(&reached, pause, context);
    }

    /// Says whether the action is one that means something else in a puzzle.
    pub(super) fn steer_puzzle(&mut self, action: Action, context: &mut Context) -> bool {
        let Some(puzzle) = self.game.puzzle() else { return false };
        let number = puzzle.numbered().filter(|_| puzzle.streak().is_none()).map(|it| it.number);
        match (action, self.game.request_to_play_on()) {
            (Action::Select, Some(request)) => self.ask_for(request, context),
            (Action::Verdict | Action::Rewind | Action::Review, _) => {
                context.say(Tone::Plain, JUDGED_ALREADY)
            }
            (Action::Hint | Action::Watch, _) if puzzle.holds_a_streak() => {
                context.say(Tone::Plain, capitalized(NO_HELP_IN_A_STREAK) + ".")
            }
            (Action::Hint | Action::Watch, _) if puzzle.is_solved() => {
                let state = if self.game.lesson().is_some() { "finished" } else { "solved" };
                let onward = context.with_keys("{new} gives the next.");
                context.say(Tone::Plain, format!("It is {state}. {onward}"))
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
}

/// The rating, or the streak.
pub fn stats(game: &ActiveGame) -> Vec<(&'static str, String)> {
    let Some(puzzle) = game.puzzle() else { return Vec::new() };
    match puzzle.streak() {
        Some(it) => vec![("best ", it.best.to_string()), ("streak ", it.solved.to_string())],
        None => Vec::from_iter(puzzle.standing().map(|it| ("your rating ", it.rating_text()))),
    }
}

/// For when nothing is held.
pub fn message(game: &ActiveGame, puzzle: &PuzzleInHand, context: &Context) -> Message {
    if puzzle.is_solved() {
        let why = if game.position().is_won() { "" } else { puzzle.goal().when_reached() };
        let onward = match game.lesson() {
            Some(_) => "{puzzle} gives puzzles on this idea.",
            None => "{new} gives the next.",
        };
        let sentences = ["Solved!", why, onward].into_iter().filter(|it| !it.is_empty());
        return Tone::Good.says(context.with_keys(&joined(sentences, " ")));
    } else if let Some(news) = puzzle.streak_news().filter(|_| !puzzle.holds_a_streak()) {
        return Tone::Plain.says(news + &context.with_keys(" {new} begins another."));
    }
    let Some(step) = game.session().last_move() else {
        if puzzle.numbered().is_some() && game.session().is_begun() {
            let way_back = context.with_keys("{redo} redoes your moves.");
            return Tone::Question.says(format!("{} {way_back}", puzzle.task()));
        }
        return Tone::Question.says(task(puzzle, context));
    };
    let step = capitalized(&step);
    if puzzle.is_being_judged() {
        Tone::Plain.says(step)
    } else if puzzle.goal() == Goal::WayOut {
        Tone::Plain.says(format!("{step}. It can still be won, but the danger is not past."))
    } else if game.lesson().is_some() {
        let way_back = context.with_keys("{undo} goes back to the lesson's way.");
        Tone::Plain.says(format!("{step}. It can still be won, but {way_back}"))
    } else {
        Tone::Plain.says(format!("{step}. It can still be won."))
    }
}

pub fn draw_solved(
    game: &ActiveGame,
    puzzle: &PuzzleInHand,
    felt: Rect,
    scene: &mut Scene,
    context: &Context,
) {
    let theme = &context.theme;
    let keymap = &context.settings.keymap;
    let star = if puzzle.is_clean() { "★" } else { "" };
    let title = format!("{star} Solved {} {star}", puzzle.manner());
    let rated = [
        Button::Does(Action::New, "next"),
        Button::Does(Action::Statistics, "your rating"),
        ending::away(game),
    ];
    let dialog = |lines, buttons| Dialog {
        title: title.trim(),
        tone: Tone::Question,
        lines,
        buttons,
        keymap,
        theme,
    };
    match (puzzle.numbered(), game.lesson()) {
        (_, Some(lesson)) => {
            let width = felt.width.saturating_sub(10).min(WIDTH_FOR_A_LESSON);
            let title = Line::styled(capitalized(lesson.title()), theme.ink(Role::Text).bold());
            let moral = wrap(&lesson.closing(), width, theme.ink(Role::Text), theme);
            dialog([vec![title], moral, vec![Line::default()]].concat(), AFTER_A_LESSON)
                .draw(felt, scene);
        }
        (Some(Puzzle { themes, .. }), _) => {
            let has_room_for = if felt.height < ROWS_FOR_THEMES { 1 } else { themes.len() };
            let lines = result(puzzle, &themes[..has_room_for], theme);
            let buttons = if puzzle.streak().is_some() { AFTER_ONE_OF_A_STREAK } else { &rated };
            dialog(lines, buttons).draw(felt, scene);
        }
        // The game may go on, so the box keeps out of its way.
        (None, None) => {
            let lines = wrap("The danger is past.", WIDTH, theme.ink(Role::Text), theme);
            dialog(lines, AFTER_A_MISTAKE).draw_at_foot(felt, scene);
        }
    }
}

/// A puzzle may be a newcomer's first sight of the game, so it points to the rules if there is room.
fn task(puzzle: &PuzzleInHand, context: &Context) -> String {
    let is_new = puzzle.standing().is_some_and(|it| it.overall().tried == 0);
    let with_pointer = puzzle.task() + &context.with_keys(" Press {help} for the rules.");
    let fits = width_of(&with_pointer) + 2 <= context.body().width;
    if is_new && fits { with_pointer } else { puzzle.task() }
}

/// What the box says of a numbered puzzle.
fn result(puzzle: &PuzzleInHand, ideas: &[&play::Theme], theme: &Theme) -> Vec<Line<'static>> {
    let gap = || Line::raw(" ".repeat(WIDTH.into()));
    let role = if puzzle.is_clean() { Role::Good } else { Role::Text };
    let mut lines = vec![
        Line::styled(capitalized(&puzzle.title()), theme.ink(Role::Text).bold()),
        Line::styled(puzzle.news().unwrap_or_default(), theme.ink(role).bold()),
        gap(),
    ];
    for play::Theme { name, idea } in ideas {
        lines.push(Line::styled(capitalized(name), theme.ink(Role::Accent)));
        lines.extend(wrap(&(capitalized(idea) + "."), WIDTH, theme.ink(Role::Quiet), theme));
        lines.push(gap());
    }
    lines
}
