//! The card table, written once for both games. What differs is behind [`TableGame`].

mod animation;
mod bars;
mod celebration;
mod coaching;
mod delight;
mod demo;
mod draw;
mod freecell;
mod game;
mod layout;
mod mouse;
mod paste;
mod prompt;
mod review;

use std::time::Duration;

use animation::Animation;
use cardroom_cards::{DealNumber, Rank};
use coaching::Coaching;
use demo::Demo;
pub use game::TableGame;
use game::{Direction, Hand, Refusal};
use layout::{Layout, Scroll};
use mouse::Grip;
use prompt::Prompt;
use ratatui::{buffer::Buffer, layout::Rect};
use review::Review;

use super::{Bars, Context, Screen};
use crate::{
    coach::Line,
    play::{History, Pick, Session, Start, Summary, wording},
    settings::{Action, Key},
    store::Kept,
    tui::{
        event::{Gesture, Mouse},
        widgets::{Hits, PileLayout, Tone},
    },
};

pub struct TableScreen<G: TableGame> {
    session: Kept<G>,
    /// Whether the message line teaches the game.
    is_first_game: bool,
    cursor: G::Pile,
    /// The cursor hides from a player who is using pile keys or the mouse.
    shows_cursor: bool,
    hand: Option<Hand<G::Pile>>,
    grip: Option<Grip<G::Pile>>,
    prompt: Option<Prompt>,
    found: Option<Rank>,
    animation: Option<Animation<G>>,
    /// The box at the end of a game has been put aside, to see the cards.
    hides_ending: bool,
    coaching: Coaching<G>,
    /// What the hints are following.
    line: Line<G>,
    demo: Option<Demo<G>>,
    review: Option<Review<G>>,
    scroll: Scroll,
    /// As last drawn.
    layout: Layout<G::Pile>,
}

impl<G: TableGame> TableScreen<G> {
    pub fn new(session: Kept<G>, is_first_game: bool) -> Self {
        Self {
            session,
            is_first_game,
            cursor: G::FIRST_PILE,
            shows_cursor: true,
            hand: None,
            grip: None,
            prompt: None,
            found: None,
            animation: None,
            hides_ending: false,
            coaching: Coaching::default(),
            line: Line::default(),
            demo: None,
            review: None,
            scroll: Scroll::default(),
            layout: Layout::default(),
        }
    }

    /// The position on the table, which in a review is not the game's own.
    fn position(&self) -> &G {
        self.history().position()
    }

    fn history(&self) -> &History<G> {
        self.review.as_ref().map_or(self.session.history(), |review| &review.history)
    }

    const fn is_watching(&self) -> bool {
        self.demo.is_some() || self.review.is_some()
    }

    /// Picks up from a pile, or puts down on it.
    fn choose(&mut self, pile: G::Pile, context: &mut Context) {
        let chosen = match self.hand.take() {
            Some(hand) => self.position().put_down(hand, pile).map(Some),
            None => self.position().touch(pile),
        };
        if chosen.is_ok() {
            self.move_cursor_to(pile);
        }
        match chosen.transpose() {
            Some(mv) => self.play(mv.map(|mv| vec![mv]), context),
            None => self.hand = Some(Hand::of(pile)),
        }
    }

    /// Makes a step, or says why not. The hand is empty either way, which keeps two keys a move.
    fn play(&mut self, moves: Result<Vec<G::Move>, Refusal>, context: &mut Context) {
        let before = self.session.move_count();
        self.hand = None;
        match moves.and_then(|moves| {
            Ok(self.session.change(|game| game.play(&moves, context.settings.autoplay()))?)
        }) {
            Ok(()) => {
                self.position_changed();
                if context.settings.animation {
                    self.animation =
                        Some(Animation::since(before, self.session.history(), context.now));
                }
            }
            Err(Refusal(reason)) => context.say(Tone::Bad, reason),
        }
    }

    fn position_changed(&mut self) {
        (self.hand, self.grip, self.found, self.animation) = (None, None, None, None);
        (self.hides_ending, self.scroll.fan, self.coaching) = (false, 0, Coaching::default());
    }

    fn report_step(&mut self, verb: &str, step: Option<String>, context: &mut Context) {
        match step {
            Some(step) => {
                self.position_changed();
                context.say(Tone::Plain, format!("{}: {step}", wording::capitalized(verb)));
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
            self.move_cursor_to(self.position().neighbour(self.cursor, direction));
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
        let Some(hand) = &mut self.hand else {
            return context.say(Tone::Bad, "Pick up a run first.");
        };
        let most = self.session.position().most_held(hand.pile);
        hand.count = Some(hand.count.unwrap_or(most).saturating_add_signed(change).clamp(1, most));
    }

    fn cancel(&mut self) {
        if self.hand.take().is_none() && !self.coaching.dismiss() && self.found.take().is_none() {
            self.hides_ending = !self.hides_ending && !self.session.is_in_progress();
        }
        self.grip = None;
    }

    fn start_over(&mut self, start: Start<G>) {
        self.is_first_game &= !self.session.is_begun();
        self.session.replace(Session::new(start));
        (self.cursor, self.scroll) = (G::FIRST_PILE, Scroll::default());
        self.position_changed();
    }

    fn start_deal(&mut self, number: DealNumber) {
        self.start_over(Start::numbered(self.position().table(), number));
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
                self.choose(self.cursor, context);
            }
            Action::Cancel => self.cancel(),
            Action::Undo => {
                let step = self.session.change(Session::undo);
                self.report_step("undo", step, context);
            }
            Action::Redo => {
                let step = self.session.change(Session::redo);
                self.report_step("redo", step, context);
            }
            Action::New => match self.session.origin().pick().again() {
                Pick::Any => self.start_over(context.dealer.any(self.position().table())),
                pick => context.go(self.position().new_game(pick)),
            },
            Action::Hint => self.ask_for_hint(),
            Action::Verdict => self.toggle_verdict(context),
            Action::Rewind => self.ask_for_rewind(),
            Action::Watch => self.start_demo(context),
            Action::Review => self.start_review(),
            Action::Restart => self.start_over(self.session.start()),
            Action::GoTo => self.prompt = Some(Prompt::Deal(String::new())),
            Action::Find => self.prompt = Some(Prompt::Rank),
            Action::Shorter => self.resize_hand(-1, context),
            Action::Longer => self.resize_hand(1, context),
            _ => {
                if let Some(moves) = self.position().shortcut(action, self.hand) {
                    self.play(moves, context);
                }
            }
        }
    }
}

impl<G: TableGame> Screen for TableScreen<G> {
    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        self.animation = None;
        self.grip = None;
        if self.answer_prompt(key, context) {
            return true;
        }
        let Key::Char(sign) = key else { return false };
        let Some(pile) = G::pile_for_key(sign) else { return false };
        (self.shows_cursor, self.demo) = (false, None);
        if self.review.is_none() {
            self.choose(pile, context);
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.animation = None;
        if !self.steer_review(action)
            && !self.steer_demo(action, context)
            && let Some(action) = self.confirm(action, context)
        {
            self.perform(action, context);
        }
    }

    fn point(&mut self, mouse: Mouse, context: &mut Context) {
        match (&mut self.review, mouse.gesture) {
            (Some(review), Gesture::Press | Gesture::Drag) => review.click(mouse.at),
            (Some(_), _) => {}
            (None, _) => self.use_mouse(mouse, context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        (self.demo, self.review) = (None, None);
        self.play_pasted(text, context);
    }

    fn pass_time(&mut self, passed: Duration, context: &mut Context) {
        self.session.pass_time(passed);
        self.animation.take_if(|animation| animation.is_over(context.now));
    }

    fn refresh(&mut self, context: &mut Context) {
        self.review.iter_mut().for_each(Review::poll);
        self.run_demo(context);
        self.coach(context);
    }

    fn is_searching(&self) -> bool {
        self.coaching.is_searching()
            || self.demo.as_ref().is_some_and(Demo::is_searching)
            || self.review.as_ref().is_some_and(Review::is_searching)
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        let to_next_second =
            Duration::from_secs(1) - Duration::new(0, self.session.time().subsec_nanos());
        let clock = self.session.is_in_progress().then_some(to_next_second);
        let demo = self.demo.as_ref().and_then(|demo| demo.next_frame(context.now));
        [self.animation.as_ref().map(|_| animation::FRAME), demo, clock].into_iter().flatten().min()
    }

    fn unfinished(&self) -> Option<Summary> {
        self.session.summary()
    }

    fn bars(&self, context: &Context) -> Bars {
        self.make_bars(context)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
        let mut table = area;
        if let Some(review) = &mut self.review {
            table.height -= review::HEIGHT;
            review.draw(
                Rect { y: table.bottom(), height: review::HEIGHT, ..area },
                buffer,
                context,
            );
        }
        let mut scroll = self.scroll;
        (self.layout, self.scroll) =
            (self.position().layout(table, &mut scroll, self.cursor), scroll);
        self.draw_table(table, buffer, context, hits);
    }
}
