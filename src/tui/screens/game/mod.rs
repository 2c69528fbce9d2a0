//! A game being played, written once for all of them. What differs is behind [`ScreenGame`].

mod animation;
mod bars;
mod celebration;
mod clock;
mod coaching;
mod dealing;
mod demo;
mod draw;
mod ending;
mod gliding;
mod header;
mod layout;
mod lesson;
mod loaded;
mod mode;
mod mouse;
mod paste;
mod pause;
mod playback;
mod prompt;
mod puzzle;
mod review;
mod screen_game;

use std::time::Duration;

use animation::Animation;
use cardroom_cards::Rank;
use coaching::Coaching;
use demo::Demo;
pub use header::Header;
pub use layout::{Columns, Layout, Panel, Scroll};
use mode::Mode;
use mouse::Grip;
use prompt::Prompt;
use ratatui::layout::Rect;
use review::Review;
pub use screen_game::{Direction, Hand, Moves, ScreenGame, all_in_turn};

use super::{Bars, Context, Page, Screen, deal_prompt::DealPrompt};
use crate::{
    active::{ActiveGame, ONLY_TO_LOOK, PuzzleInHand},
    coach::Remark,
    play::{History, Par, Refusal, Session, TableId, wording},
    progress::{DealRecord, Reward},
    settings::{Action, Controls, Key},
    tui::{
        event::{Gesture, Mouse},
        widgets::{PileLayout, Scene, TableArea, Tone},
    },
};

pub struct GameScreen<G: ScreenGame> {
    game: ActiveGame<G>,
    /// Whether the message line teaches the game.
    is_first_game: bool,
    cursor: G::Pile,
    /// The cursor hides from a player who is using pile keys or the mouse.
    shows_cursor: bool,
    mode: Mode<G>,
    notes: Notes<G>,
    scroll: Scroll,
    /// For the position and the window as they are now.
    layout: Layout<G::Pile>,
}

/// All that is about one position, and so is dropped when that changes.
struct Notes<G: ScreenGame> {
    /// How the cards are getting there.
    animation: Option<Animation>,
    /// The cards of a new game are dealt once there is a table to deal them on.
    awaits_deal: bool,
    /// The single click that led here.
    clicked: Option<Grip>,
    found: Option<Rank>,
    /// The box at the end of a game has been put aside, to see the cards.
    hides_ending: bool,
    /// What the game last said of itself. It is asked again after every event.
    played_before: Option<DealRecord>,
    dead_end: Option<Remark>,
    reward: Option<Reward>,
    par: Option<Par>,
    coaching: Coaching<G>,
}

impl<G: ScreenGame> Notes<G> {
    fn none() -> Self {
        Self {
            animation: None,
            awaits_deal: false,
            clicked: None,
            found: None,
            hides_ending: false,
            played_before: None,
            dead_end: None,
            reward: None,
            par: None,
            coaching: Coaching::NONE,
        }
    }
}

impl<G: ScreenGame> GameScreen<G> {
    pub fn new(game: ActiveGame<G>, is_first_game: bool) -> Self {
        let is_fresh = !game.session().is_begun();
        Self {
            is_first_game: is_first_game && !game.is_practice(),
            game,
            cursor: G::FIRST_PILE,
            shows_cursor: true,
            mode: Mode::Choosing,
            notes: Notes { awaits_deal: is_fresh, ..Notes::none() },
            scroll: Scroll::default(),
            layout: Layout::default(),
        }
    }

    pub const fn game(&self) -> &ActiveGame<G> {
        &self.game
    }

    const fn session(&self) -> &Session<G> {
        self.game.session()
    }

    /// The position in view, which in a review is not the game's own.
    fn position(&self) -> &G {
        self.history().position()
    }

    fn history(&self) -> &History<G> {
        self.mode.review().map_or(self.session().history(), Review::history)
    }

    fn lay_out(&self, position: &G, scroll: &mut Scroll, context: &Context) -> Layout<G::Pile> {
        let body = context.body();
        let for_messages = context.rows_for_messages() + self.rows_for_lesson(context);
        let height = body.height - self.mode.review().map_or(for_messages, |it| it.height(context));
        let room =
            TableArea { area: Rect { height, ..body }, resolution: context.theme.resolution() };
        let start = self.has_few_cards().then(|| self.session().history().start());
        let for_a_puzzle = start.and_then(|start| position.puzzle_layout(start, room));
        let layout = for_a_puzzle.unwrap_or_else(|| position.layout(room, scroll, self.cursor));
        Layout { hidden: position.hidden().and(layout.hidden), ..layout }
    }

    /// Picks up from a pile, or puts down on it.
    fn choose(&mut self, pile: G::Pile, context: &mut Context) {
        let chosen = match self.mode.hand() {
            Some(hand) => self.position().put_down(hand, pile).map(Some),
            None => self.game.check_is_open().and_then(|()| self.position().touch(pile)),
        };
        if chosen.is_ok() {
            self.move_cursor_to(pile);
        }
        match chosen.transpose() {
            Some(mv) => self.play(mv.and_then(|mv| self.keep_to_lesson(vec![mv])), context),
            None => self.mode = Mode::Holding(Hand::of(pile), None),
        }
    }

    /// The same, but a pile that is a harmless move in itself, as a stock is, needs no empty hand.
    fn tap(&mut self, pile: G::Pile, context: &mut Context) {
        let position = self.position();
        if matches!(position.touch(pile), Ok(Some(mv)) if !position.reveals(mv)) {
            self.mode.put_back();
        }
        self.choose(pile, context);
    }

    /// Makes a step, or says why not. The hand is empty either way, which keeps two keys a move.
    fn play(&mut self, moves: Moves<G::Move>, context: &mut Context) {
        let made = self.session().move_count();
        let in_hand = self.in_hand(context);
        let autoplay = context.settings.autoplay();
        self.mode.put_back();
        let moves = self.game.check_is_open().and(moves);
        match moves.and_then(|moves| self.game.play(&moves, autoplay)) {
            Ok(()) => self.position_changed(),
            Err(Refusal(reason)) => context.say(Tone::Bad, reason),
        }
        self.glide(made, &in_hand, context);
    }

    fn position_changed(&mut self) {
        self.mode.put_back();
        self.notes = Notes::none();
        self.scroll.fan = 0;
    }

    /// Undoes or redoes.
    fn retrace(
        &mut self,
        verb: &str,
        step: fn(&mut ActiveGame<G>) -> Option<String>,
        context: &mut Context,
    ) {
        let made = self.session().move_count();
        let was_unaided = self.session().help().is_none() && !self.game.is_practice();
        match step(&mut self.game) {
            Some(mut step) => {
                if was_unaided && !self.session().help().is_none() {
                    step += " (a peek, so it counts as help)";
                }
                self.position_changed();
                self.glide(made, &[], context);
                // What a lesson says of the place matters more than how it was reached.
                if self.lesson_message(context).is_none() {
                    context.say(Tone::Plain, format!("{}: {step}", wording::capitalized(verb)));
                }
            }
            None => context.say(Tone::Bad, format!("There is nothing to {verb}.")),
        }
    }

    fn move_cursor_to(&mut self, pile: G::Pile) {
        if std::mem::replace(&mut self.cursor, pile) != pile {
            self.scroll.fan = 0;
        }
    }

    /// Scrolls a pile that is too long to show, and otherwise goes to the next one.
    fn move_cursor(&mut self, direction: Direction) {
        self.shows_cursor = true;
        if !self.scroll_fan(direction) {
            self.move_cursor_to(if self.has_few_cards() {
                self.layout.nearest(self.cursor, direction)
            } else {
                self.position().neighbour(self.cursor, direction)
            });
        }
    }

    fn scroll_fan(&mut self, direction: Direction) -> bool {
        let overflow = self.layout.pile(self.cursor).map_or(0, PileLayout::overflow);
        match direction {
            Direction::Up if self.scroll.fan < overflow => self.scroll.fan += 1,
            Direction::Down if self.scroll.fan > 0 => self.scroll.fan -= 1,
            _ => return false,
        }
        true
    }

    fn resize_hand(&mut self, change: isize, context: &mut Context) {
        let Mode::Holding(hand, _) = &mut self.mode else {
            return context.say(Tone::Bad, "Pick up a run first.");
        };
        let most = self.game.position().most_held(hand.pile);
        hand.count = Some(hand.count.unwrap_or(most).saturating_add_signed(change).clamp(1, most));
        hand.at_least = 1;
    }

    /// Takes back the latest thing that there is to take back.
    fn cancel(&mut self) {
        let notes = &mut self.notes;
        if self.mode.put_back().is_none()
            && !notes.coaching.dismiss()
            && notes.found.take().is_none()
        {
            let has_ended = !self.game.session().is_in_progress() || self.game.is_solved();
            notes.hides_ending = !notes.hides_ending && has_ended;
        }
    }

    /// Does an action that needs no question, or has had its answer.
    fn perform(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Left => self.move_cursor(Direction::Left),
            Action::Right => self.move_cursor(Direction::Right),
            Action::Up => self.move_cursor(Direction::Up),
            Action::Down => self.move_cursor(Direction::Down),
            Action::Select => {
                self.shows_cursor = true;
                self.tap(self.cursor, context);
            }
            Action::Cancel => self.cancel(),
            Action::Undo => self.retrace("undo", ActiveGame::undo, context),
            Action::Redo => self.retrace("redo", ActiveGame::redo, context),
            Action::New => self.deal_another(context),
            Action::Hint | Action::Rewind | Action::Watch if self.game.is_loaded_result() => {
                context.say(Tone::Plain, ONLY_TO_LOOK)
            }
            Action::Hint => self.ask_for_hint(),
            Action::Verdict => self.toggle_verdict(context),
            Action::Rewind => self.notes.coaching.wants_rewind = true,
            // The solver's way is not the lesson's.
            Action::Watch if self.guided_move().is_some() => self.ask_for_hint(),
            Action::Watch => self.start_demo(context),
            Action::Review => self.start_review(),
            Action::Restart => self.start_over(ActiveGame::restart),
            Action::NextDeal => self.visit_neighbour(1, context),
            Action::PreviousDeal => self.visit_neighbour(-1, context),
            Action::Puzzle => self.ask_for(self.game.request_for_a_puzzle(), context),
            Action::Mistake => self.ask_for(self.game.request_for_a_mistake(), context),
            Action::Pause => self.mode = Mode::Paused,
            Action::Copy => {
                context.clipboard = Some(self.game.shared_result());
                context
                    .say(Tone::Good, "The result is copied, if this terminal lets programs copy.");
            }
            Action::GoTo if self.is_at_a_numbered_puzzle() => {
                self.mode.ask(Prompt::Deal(DealPrompt::FOR_A_PUZZLE));
            }
            Action::GoTo => self.mode.ask(Prompt::Deal(DealPrompt::FOR_A_DEAL)),
            Action::Find => self.mode.ask(Prompt::Rank),
            Action::Shorter => self.resize_hand(-1, context),
            Action::Longer => self.resize_hand(1, context),
            _ => {
                if let Some(pile) = self.position().picked_up_by(action, self.mode.hand()) {
                    self.shows_cursor = false;
                    self.mode.put_back();
                    self.choose(pile, context);
                } else if let Some(pile) = G::pile_for(action) {
                    self.shows_cursor = false;
                    self.tap(pile, context);
                } else if let Some(moves) = self.position().shortcut(action, self.mode.hand()) {
                    self.play(moves.and_then(|moves| self.keep_to_lesson(moves)), context);
                }
            }
        }
    }
}

impl<G: ScreenGame> Screen for GameScreen<G> {
    fn controls(&self) -> Controls {
        G::CONTROLS
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        self.stop_animation();
        self.mode.take_grip();
        if self.mode.is_paused() {
            return self.wake(context.settings.keymap.action(key, G::CONTROLS));
        }
        self.answer_prompt(key, context)
    }

    fn is_asking(&self) -> bool {
        matches!(self.mode.prompt(), Some(Prompt::Deal(_)))
    }

    fn is_busy(&self) -> bool {
        self.game.puzzle().is_some_and(PuzzleInHand::is_being_judged)
    }

    fn page_of_records(&self) -> Page {
        if self.is_at_a_numbered_puzzle() { Page::Puzzles } else { Page::Figures }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.stop_animation();
        if self.mode.is_paused() {
            self.wake(Some(action));
        } else if !self.steer_review(action, context)
            && !self.steer_demo(action, context)
            && let Some(action) = self.confirm(action, context)
            && !self.steer_puzzle(action, context)
        {
            self.perform(action, context);
        }
    }

    fn point(&mut self, mouse: Mouse, context: &mut Context) {
        match (&mut self.mode, mouse.gesture) {
            (Mode::Reviewing(review), Gesture::Press | Gesture::Drag) => {
                review.click(mouse.at, context)
            }
            (Mode::Paused, Gesture::Press) => drop(self.wake(None)),
            (Mode::Reviewing(_) | Mode::Paused, _) => {}
            _ => self.use_mouse(mouse, context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.wake(None);
        self.mode.stop_watching();
        self.play_pasted(text, context);
    }

    fn pass_time(&mut self, passed: Duration, context: &mut Context) {
        if self.is_clock_running(context) {
            self.game.pass_time(passed);
        }
        if let Some(grip) = self.mode.grip() {
            grip.follow(passed, context);
        }
        self.notes.animation.take_if(|animation| animation.is_over(context.now));
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.take_findings(&mut self.game);
        }
        self.take_ruling(context);
        self.run_demo(context);
        self.run_way(context);
        self.coach(context);
        self.look_up_results();
        let mut scroll = self.scroll;
        let layout = self.lay_out(self.position(), &mut scroll, context);
        let before = std::mem::replace(&mut self.layout, layout);
        self.scroll = scroll;
        if (before.felt, before.card) != (self.layout.felt, self.layout.card) {
            self.notes.animation = None;
        }
        self.deal_if_due(context);
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let clock = self.next_tick(context);
        let demo = self.mode.demo().and_then(|demo| demo.next_frame(context.now));
        let animation = self.is_moving().then(|| animation::frame(&context.theme));
        let review = self.mode.review().and_then(|review| review.next_frame(context.now));
        [animation, demo, review, clock].into_iter().flatten().min()
    }

    fn table(&self) -> TableId {
        self.session().variant().id_of(self.game.table_for_next())
    }

    fn bars(&self, context: &Context) -> Bars {
        self.make_bars(context)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        if self.mode.is_paused() {
            return self.draw_pause(scene, context);
        }
        self.draw_cards(scene, context);
        if let Some(panel) = self.layout.panel {
            self.draw_panel(panel, scene, context);
        }
        match self.mode.review() {
            Some(review) => review.draw(self.notes.par, scene, context),
            None => self.draw_ending(scene, context),
        }
    }
}
