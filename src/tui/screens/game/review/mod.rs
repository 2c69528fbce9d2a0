//! Stepping through a game on a timeline. Only playing on from a place changes the game.

mod panel;
mod way;

use std::time::{Duration, Instant};

use cardroom_cards::Card;
use cardroom_table::{Move, Status};
use ratatui::layout::{self, Rect};
use way::Way;

use super::{Flights, GameScreen, Mode};
use crate::{
    active::ActiveGame,
    background::{Task, Wait},
    coach::{Course, Findings, Line, NoLine, Note},
    play::{Hint, History, Position, Remark},
    settings::Action,
    tui::{
        screens::Context,
        widgets::{Button, Message, Step, Timeline, Tone},
    },
};

pub struct Review {
    /// A copy of the game, undone as far as the player is looking.
    own: History,
    /// The number of moves in the game under review.
    length: usize,
    is_of_a_win: bool,
    /// Whether watching a way to win would be the first help with the deal.
    warns_of_help: bool,
    /// Whether a losing move of this game can be set as a puzzle.
    sets_puzzles: bool,
    findings: Option<Findings>,
    /// The move that would have saved a lost game is kept back until it is asked for.
    shows_answer: bool,
    /// While it is in view, in place of the game.
    way: Option<Way>,
    search_for_way: Option<Task<Result<Line, NoLine>>>,
}

impl Review {
    pub fn new(game: &ActiveGame) -> Self {
        let session = game.session();
        let is_of_a_win = game.position().is_won();
        Self {
            own: session.history().clone(),
            length: session.move_count(),
            is_of_a_win,
            warns_of_help: is_of_a_win && !game.is_practice() && session.help().lasting().is_none(),
            sets_puzzles: !session.kind().hides_cards(),
            findings: None,
            shows_answer: false,
            way: None,
            search_for_way: None,
        }
    }

    /// What is in view.
    pub fn history(&self) -> &History {
        self.way.as_ref().map_or(&self.own, |way| &way.history)
    }

    /// Takes in the findings, and turns to the moment that matters.
    pub fn take_findings(&mut self, game: &mut ActiveGame) {
        if self.findings.is_some() {
            return;
        }
        let Some(findings) = game.review(Wait::No) else { return };
        if self.own.made().len() == self.length && !self.is_busy_with_a_way() {
            let at_the_end = if self.is_of_a_win { 0 } else { self.length };
            self.own.go_to(findings.notes.first().map_or(at_the_end, |note| note.made));
        }
        self.findings = Some(findings);
    }

    fn notes(&self) -> impl Iterator<Item = &Note> {
        self.findings.iter().flat_map(|it| &it.notes)
    }

    fn note(&self) -> Option<&Note> {
        self.notes().find(|note| note.made == self.own.made().len())
    }

    /// What is said of this place. Why a move lost is said of the place after it too.
    fn remark(&self) -> Option<Remark> {
        let Some((made, contrast)) = self.findings.as_ref()?.losing_move() else {
            return self.note().map(|note| note.remark.clone());
        };
        match self.own.made().len() {
            here if here == made && self.shows_answer => {
                Some(contrast.with_the_answer(self.own.position(), "This still wins"))
            }
            here if here == made || here == self.own.end_of_step(made) => {
                Some(contrast.without_the_answer())
            }
            _ => None,
        }
    }

    /// The card that the coach is speaking of.
    pub fn named_card(&self) -> Option<Card> {
        match &self.way {
            Some(way) => way.next_step()?.reason.card,
            None => self.remark()?.card,
        }
    }

    pub fn better_move(&self) -> Option<Move> {
        match &self.way {
            Some(way) => way.next_step().map(|hint| hint.mv),
            None => {
                self.note()?.better.filter(|_| self.losing_move().is_none() || self.shows_answer)
            }
        }
    }

    /// Whether the move that comes next is one that it calls a mistake.
    pub fn is_at_a_mistake(&self) -> bool {
        self.note().is_some_and(|note| note.better.is_some())
    }

    /// Its place.
    fn losing_move(&self) -> Option<usize> {
        self.findings.as_ref()?.losing_move().map(|(made, _)| made)
    }

    /// Whether the findings will have a curve to draw.
    fn has_curve(&self) -> bool {
        self.is_of_a_win || self.own.hides_cards()
    }

    fn shorter_way(&self) -> Option<&[Hint]> {
        self.note().map(|note| &note.shorter_way[..]).filter(|way| !way.is_empty())
    }

    const fn is_busy_with_a_way(&self) -> bool {
        self.way.is_some() || self.search_for_way.is_some()
    }

    /// As far as the review has told.
    fn may_be_won_from_here(&self) -> bool {
        let first_lost = self.findings.as_ref().and_then(Findings::first_lost);
        self.own.position().status() == Status::Playing
            && first_lost.is_none_or(|lost| self.own.made().len() < lost)
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.way.as_ref()?.playback.next_frame(now)
    }

    pub fn buttons(&self) -> Vec<Button> {
        if let Some(way) = &self.way {
            return way.buttons();
        }
        let back = [Button::Does(Action::Cancel, "back"), Button::Tells("{left} {right}", "step")];
        // A loss has only the one place to jump to, and the answer's key goes there.
        let answer = Button::Does(Action::Hint, "answer");
        let own: &[_] = match self.losing_move() {
            Some(_) if self.sets_puzzles => &[answer, Button::Does(Action::Mistake, "solve it")],
            Some(_) => &[answer],
            None => &[Button::Tells("{up} {down}", "jump")],
        };
        let watch = match (self.shorter_way().is_some(), self.warns_of_help) {
            (true, false) => "shorter way",
            (true, true) => "shorter (help)",
            (false, false) => "watch it won",
            (false, true) => "watch (help)",
        };
        let watch = Button::when(self.may_be_won_from_here(), Action::Watch, watch);
        let onward = [Button::Does(Action::Select, "play on"), watch];
        [&back, own, &onward].concat()
    }

    /// Goes to the next note one way or the other, or else to that end.
    fn jump(&mut self, step: Step) {
        let made = self.own.made().len();
        let places = self.notes().map(|note| note.made);
        let place = match step {
            Step::Back => places.filter(|&place| place < made).max().unwrap_or(0),
            Step::Forward => places.filter(|&place| place > made).min().unwrap_or(self.length),
        };
        self.own.go_to(place);
    }

    pub fn click(&mut self, at: layout::Position, context: &Context) {
        let panel::Areas { curve, timeline, .. } = self.areas(context);
        if timeline.union(Rect { y: curve.y, ..timeline }).contains(at) {
            let made = Timeline::move_at(at.x, timeline, self.length);
            self.drop_way();
            self.own.go_to(self.length);
            let end = self.own.step_ends().into_iter().min_by_key(|end| end.abs_diff(made));
            self.own.go_to(end.unwrap_or_default());
        }
    }

    /// The player's own, while their game is in view.
    pub fn next_move(&self) -> Option<Move> {
        let is_in_the_game = self.own.made().len() < self.length && self.way.is_none();
        self.own.undone().first().filter(|_| is_in_the_game).map(|played| played.mv)
    }

    pub fn message(&self) -> Message {
        if let Some(way) = &self.way {
            return way.message(self.is_of_a_win.then_some(self.length));
        } else if self.search_for_way.is_some() {
            return Tone::Plain.says("Thinking...");
        }
        let made = self.own.made().len();
        let Some(next) = self.next_move() else {
            return Tone::Plain.says(match self.own.position().status() {
                Status::Playing if self.length == 0 => "No move has been made yet.",
                Status::Playing => "The game has come this far.",
                Status::Won | Status::OutOfMoves => "The end of the game.",
            });
        };
        let next = self.own.position().describe(next);
        let told = format!("Move {} of {}: {next}", made + 1, self.length);
        match self.findings.as_ref().map(|it| &it.course) {
            Some(Course::Chances(chances)) => {
                Tone::Plain.says(format!("{told}. Chance before it: {}.", chances[made]))
            }
            _ => Tone::Plain.says(told),
        }
    }
}

impl GameScreen {
    /// Shows the moves of a way to win, in place of any cards that are in the air.
    pub(super) fn show_step(&mut self, positions: &[Position], context: &Context) {
        self.flights = Flights::default();
        if !positions.is_empty() {
            self.glide_on(positions, Duration::ZERO, context);
        }
    }

    /// Says whether the action was one of the review's. Any other ends it.
    pub(super) fn steer_review(&mut self, action: Action, context: &Context) -> bool {
        let Mode::Reviewing(review) = &mut self.mode else { return false };
        if let Some(positions) = review.way.as_mut().and_then(|way| way.steer(action, context.now))
        {
            self.show_step(&positions, context);
            return true;
        }
        if review.is_busy_with_a_way() && action != Action::Help {
            review.drop_way();
            if action == Action::Cancel {
                return true;
            }
        }
        let losing_move = review.losing_move();
        let made = review.own.made().len();
        match action {
            Action::Left | Action::Undo => {
                review.own.go_to(review.own.before_last_step().unwrap_or(0))
            }
            Action::Right | Action::Redo => {
                review.own.go_to(review.own.after_next_step().unwrap_or(made).min(review.length))
            }
            Action::Up => review.jump(Step::Back),
            Action::Down => review.jump(Step::Forward),
            Action::Help => return false,
            Action::Hint if losing_move.is_some() => {
                review.shows_answer = true;
                review.own.go_to(losing_move.unwrap_or(made));
            }
            Action::Watch => review.ask_for_way(&mut self.game, context.now),
            // The cards in view are not the game's own.
            _ if self.controls.actions_and_piles().any(|it| it == action) => {}
            _ => {
                self.mode.stop_watching();
                if action == Action::Select {
                    self.game.go_back_to(made);
                    self.position_changed();
                }
                return matches!(action, Action::Select | Action::Cancel | Action::Review);
            }
        }
        true
    }
}
