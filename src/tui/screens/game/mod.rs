//! A game being played, whichever it is. Each part owns its state, and the screen passes between them.

mod animation;
mod bars;
mod celebration;
mod clock;
mod coaching;
mod dealing;
mod demo;
mod draw;
mod ending;
mod flights;
mod handling;
mod labels;
mod layout;
mod lesson;
mod loaded;
mod marks;
mod mouse;
mod moving;
mod panel;
mod paste;
mod pause;
mod playback;
mod prompt;
mod puzzle;
mod review;
mod selection;

use std::time::Duration;

use cardroom_cards::Rank;
use cardroom_table::Move;
use coaching::{Coaching, HintToPlay};
use demo::Demo;
use ending::Ending;
use flights::Flights;
use layout::{Direction, Layout, Scroll};
use mouse::Grip;
use prompt::{Answer, Prompt};
use ratatui::layout::Rect;
use review::Review;
use selection::Selection;

use super::{Bars, Context, Page, Route, Screen};
use crate::{
    active::{ActiveGame, ONLY_TO_LOOK, PuzzleInHand, PuzzleRequest, Request},
    play::{History, Position, Session, TableId},
    progress::Which,
    settings::{Action, Controls, Key},
    tui::{
        event::{Gesture, Mouse},
        widgets::{Scene, TableArea, Tone},
    },
};

pub struct GameScreen {
    game: ActiveGame,
    controls: Controls,
    /// Whether the message line teaches the game.
    is_first_game: bool,
    mode: Mode,
    prompt: Prompt,
    selection: Selection,
    flights: Flights,
    coaching: Coaching,
    /// Whether the key has turned the verdict on. That is for this deal alone, so that no other
    /// game is helped unasked.
    wants_verdict: bool,
    ending: Ending,
    /// The rank whose cards are marked.
    found: Option<Rank>,
    /// The lines that were just copied. They outlast a click, which may be a try at selecting them.
    copied: Option<String>,
    /// For the position and the window as they are now.
    layout: Layout,
}

enum Mode {
    Playing,
    Watching(Demo),
    Reviewing(Box<Review>),
    Paused,
}

impl Mode {
    const fn demo(&self) -> Option<&Demo> {
        if let Self::Watching(demo) = self { Some(demo) } else { None }
    }

    fn review(&self) -> Option<&Review> {
        if let Self::Reviewing(review) = self { Some(review) } else { None }
    }

    const fn is_paused(&self) -> bool {
        matches!(self, Self::Paused)
    }

    /// Whether the player is only looking on.
    const fn is_watching(&self) -> bool {
        matches!(self, Self::Watching(_) | Self::Reviewing(_))
    }

    fn stop_watching(&mut self) {
        if self.is_watching() {
            *self = Self::Playing;
        }
    }
}

impl GameScreen {
    pub fn new(game: ActiveGame, is_first_game: bool) -> Self {
        Self {
            controls: Controls::of(game.session().kind()),
            is_first_game: is_first_game && !game.is_practice(),
            mode: Mode::Playing,
            prompt: Prompt::None,
            selection: Selection::new(game.position().view()),
            flights: Flights::for_a_game(!game.session().is_begun()),
            coaching: Coaching::default(),
            wants_verdict: false,
            ending: Ending::default(),
            found: None,
            copied: None,
            layout: Layout::default(),
            game,
        }
    }

    pub const fn game(&self) -> &ActiveGame {
        &self.game
    }

    const fn session(&self) -> &Session {
        self.game.session()
    }

    /// The position in view, which in a review is not the game's own.
    fn position(&self) -> &Position {
        self.history().position()
    }

    fn history(&self) -> &History {
        self.mode.review().map_or(self.session().history(), Review::history)
    }

    fn lay_out(&self, position: &Position, scroll: &mut Scroll, context: &Context) -> Layout {
        let body = context.body();
        let for_messages = context.rows_for_messages() + lesson::rows(&self.game, context);
        let for_messages = for_messages.max(self.coaching.rows_for_rewind(position, context));
        let height = body.height - self.mode.review().map_or(for_messages, |it| it.height(context));
        let room =
            TableArea { area: Rect { height, ..body }, resolution: context.theme.resolution() };
        let start = self.game.has_few_cards().then(|| self.session().history().start());
        layout::lay_out(position, start, room, scroll, self.selection.cursor())
    }

    /// Nothing is held or asked in any mode but play.
    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.prompt = Prompt::None;
        self.selection.put_back();
    }

    /// Takes back the latest thing that there is to take back.
    fn cancel(&mut self) {
        if !self.selection.put_back() && !self.coaching.dismiss() && self.found.take().is_none() {
            self.ending.toggle(&self.game);
        }
    }

    fn follow(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Nothing => {}
            Answer::Perform(action) if self.steer_puzzle(action, context) => {}
            Answer::Perform(action) if self.steer_loaded(action, context) => {}
            Answer::Perform(action) => self.perform(action, context),
            Answer::GoTo(request) => self.ask_for(request, context),
            Answer::Find(rank) => self.found = Some(rank),
        }
        if self.prompt != Prompt::None {
            self.selection.let_go();
        }
    }

    /// Does an action that needs no question, or has had its answer.
    fn perform(&mut self, action: Action, context: &mut Context) {
        let position = self.game.position();
        match action {
            Action::Left => self.selection.step(Direction::Left, position, &self.layout),
            Action::Right => self.selection.step(Direction::Right, position, &self.layout),
            Action::Up => self.selection.step(Direction::Up, position, &self.layout),
            Action::Down => self.selection.step(Direction::Down, position, &self.layout),
            Action::Select => {
                self.selection.shows_cursor = true;
                self.tap(self.selection.cursor(), context);
            }
            Action::Cancel => self.cancel(),
            Action::Undo => self.retrace("undo", ActiveGame::undo, context),
            Action::Redo => self.retrace("redo", ActiveGame::redo, context),
            Action::New => self.deal_another(context),
            Action::Hint | Action::Rewind | Action::Watch if self.game.is_loaded_result() => {
                context.say(Tone::Plain, ONLY_TO_LOOK)
            }
            // The solver's way is not the lesson's, so there it is hinted instead.
            Action::Watch if self.game.guided_move().is_none() => {
                self.enter(Mode::Watching(Demo::new(context.now)))
            }
            Action::Hint | Action::Watch => {
                self.selection.put_back();
                self.coaching.ask_for_hint(1);
            }
            Action::Verdict => self.toggle_verdict(context),
            Action::Rewind => self.coaching.wants_rewind = true,
            Action::Review => {
                self.game.prepare_for_review();
                self.position_changed();
                self.enter(Mode::Reviewing(Review::new(&self.game).into()));
            }
            Action::Restart => self.start_over(ActiveGame::restart),
            Action::NextDeal => self.visit_neighbour(1, context),
            Action::PreviousDeal => self.visit_neighbour(-1, context),
            Action::Puzzle => self.ask_for(self.game.request_for_a_puzzle(), context),
            Action::Streak => self.ask_for(Request::Puzzle(PuzzleRequest::Streak), context),
            Action::Mistake => self.ask_for(self.game.request_for_a_mistake(), context),
            Action::Pause => self.enter(Mode::Paused),
            Action::Copy => {
                self.copied = Some(self.game.shared_result());
                context.clipboard.clone_from(&self.copied);
            }
            // From a game that is not finished, it leads to the list.
            Action::Today if self.game.is_ticked_off() => context.go(Route::Today(Which::Next)),
            Action::GoTo => self.prompt = Prompt::for_a_number(&self.game),
            Action::Find => self.prompt = Prompt::Rank,
            Action::Shorter | Action::Longer => {
                if !self.selection.resize(if action == Action::Longer { 1 } else { -1 }, position) {
                    context.say(Tone::Bad, "Pick up a run first.");
                }
            }
            _ => self.use_own_key(action, context),
        }
    }

    /// Asks the coach for what the player wants, and takes in the answers that have come.
    fn coach(&mut self, context: &mut Context) {
        while !self.is_busy()
            && let Some(HintToPlay { mv, presses_left }) =
                self.coaching.follow_hint(&mut self.game, context)
        {
            self.play(Ok(vec![mv]), context);
            if !self.game.position().is_won() {
                self.coaching.ask_for_hint(presses_left);
            }
        }
        if self.coaching.follow_rewind(&mut self.game, context) {
            let coaching = std::mem::take(&mut self.coaching);
            self.position_changed();
            self.coaching = coaching;
        }
        if !self.coaching.is_thinking() && !self.mode.is_watching() {
            self.game.stop_thinking();
        }

        // Those that the table marks: where the hand can go, what goes at a touch, a deal, and the hint.
        let hinted = self.coaching.hinted_move();
        let on_offer = |position: &Position| {
            let piles = || self.layout.piles.iter().map(|&(pile, _)| pile);
            let discards = piles().filter_map(|pile| handling::discard_from(position, pile));
            let touches = piles().filter_map(|pile| handling::touch(position, pile).ok()?);
            let deal = position.check(Move::Deal).ok().map(|()| Move::Deal);
            let of_the_hand = self.selection.moves(position, &self.layout).into_iter();
            let all = of_the_hand.chain(discards).chain(touches).chain(deal).chain(hinted);
            all.filter(|_| !self.mode.is_watching()).collect()
        };
        let is_on = self.shows_verdict(context);
        self.coaching.judge(is_on, &mut self.game, on_offer);
    }
}

impl Screen for GameScreen {
    fn controls(&self) -> Controls {
        self.controls.clone()
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        self.flights = Flights::default();
        self.copied = None;
        self.selection.let_go();
        let action = context.settings.keymap.action(key, &self.controls);
        if self.mode.is_paused() {
            return self.mode.wake(action);
        }
        let answer = self.prompt.take_key(key, action.is_some(), &self.game, context);
        answer.map(|answer| self.follow(answer, context)).is_some()
    }

    fn is_asking(&self) -> bool {
        matches!(self.prompt, Prompt::Deal(_))
    }

    fn keeps_keys(&self) -> bool {
        matches!(self.prompt, Prompt::Deal(_) | Prompt::Rank)
    }

    fn awaits_a_yes(&self) -> bool {
        matches!(self.prompt, Prompt::Confirm(_))
    }

    fn is_busy(&self) -> bool {
        self.game.puzzle().is_some_and(PuzzleInHand::is_being_judged)
    }

    fn page_of_records(&self) -> Page {
        if self.game.is_at_a_numbered_puzzle() { Page::Puzzles } else { Page::Figures }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.flights = Flights::default();
        self.copied = None;
        if self.mode.is_paused() {
            self.mode.wake(Some(action));
        } else if !self.steer_review(action, context) && !self.steer_demo(action, context) {
            let answer = if action == Action::Verdict && self.shows_verdict(context) {
                // Turning it off needs no question.
                self.prompt = Prompt::None;
                Answer::Perform(action)
            } else {
                self.prompt.take_action(action, &self.game, context)
            };
            self.follow(answer, context);
        }
    }

    fn point(&mut self, mouse: Mouse, context: &mut Context) {
        match (&mut self.mode, mouse.gesture) {
            (Mode::Reviewing(review), Gesture::Press | Gesture::Drag) => {
                review.click(mouse.at, context)
            }
            (Mode::Paused, Gesture::Press) => self.mode = Mode::Playing,
            (Mode::Reviewing(_) | Mode::Paused, _) => {}
            _ => self.use_mouse(mouse, context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.mode = Mode::Playing;
        if let Prompt::Deal(prompt) = &mut self.prompt {
            return prompt.paste(text);
        }
        self.prompt = Prompt::None;
        if paste::play(text, &mut self.game, context) {
            self.position_changed();
        }
    }

    fn come_back(&mut self) {
        self.game.forget_bank();
        self.game.note_return();
    }

    fn pass_time(&mut self, passed: Duration, context: &mut Context) {
        if !self.mode.is_paused() && clock::is_running(&self.game, context) {
            self.game.pass_time(passed);
        }
        if let Some(grip) = self.selection.grip_mut() {
            grip.follow(passed, context);
        }
        self.flights.pass_time(context.now);
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.take_findings(&mut self.game);
        }
        self.take_ruling(context);
        self.run_demo(context);
        if let Mode::Reviewing(review) = &mut self.mode
            && let Some(positions) = review.run_way(context)
        {
            self.show_step(&positions, context);
        }
        self.coach(context);
        self.ending.look_up(&mut self.game, context.games);

        self.selection.settle(self.game.position().view());
        let mut scroll = self.selection.scroll;
        let layout = self.lay_out(self.position(), &mut scroll, context);
        let before = std::mem::replace(&mut self.layout, layout);
        self.selection.scroll = scroll;
        if (before.felt, before.card) != (self.layout.felt, self.layout.card) {
            self.flights.land();
        }
        self.flights.deal_if_due(&self.layout, context);
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let clock = clock::next_tick(&self.game, context).filter(|_| !self.mode.is_paused());
        let demo = self.mode.demo().and_then(|demo| demo.next_frame(context.now));
        let is_dragging = self.selection.grip().is_some_and(Grip::is_catching_up);
        let is_moving = self.flights.animation().is_some() || is_dragging;
        let animation = is_moving.then(|| animation::frame(&context.theme));
        let review = self.mode.review().and_then(|review| review.next_frame(context.now));
        [animation, demo, review, clock].into_iter().flatten().min()
    }

    fn table(&self) -> TableId {
        self.game.table_for_next().id()
    }

    fn bars(&self, context: &Context) -> Bars {
        self.make_bars(context)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        if self.mode.is_paused() {
            return pause::draw(&self.layout, scene, context);
        }
        self.draw_cards(scene, context);
        if let Some(area) = self.layout.panel {
            panel::draw(self.history(), &self.controls, area, scene, context);
        }
        if let Some(review) = self.mode.review() {
            review.draw(self.ending.par, scene, context);
        } else if self.shows_ending(context) {
            self.ending.draw(&self.game, self.layout.felt, scene, context);
        }
    }
}
