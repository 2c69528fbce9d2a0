//! The foot of the table in a review: a curve, the timeline, and what the coach has to say.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Text},
    widgets::Widget,
};

use super::{super::layout::LEAST_FOR_ROWS, Review};
use crate::{
    coach::{Course, Turn},
    play::Par,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Curve, Measure, Scene, Timeline, wrap},
    },
};

/// About the most characters that a note has, with the margins of its cards.
const LONGEST_NOTE: u16 = 230;
/// A lower body has no room for a curve, nor for the story above a note.
const ROOMY: u16 = 19;

pub struct Areas {
    whole: Rect,
    pub curve: Rect,
    pub timeline: Rect,
    text: Rect,
}

impl Review {
    /// The rows it takes from the foot of the table.
    pub fn height(&self, context: &Context) -> u16 {
        self.areas(context).whole.height
    }

    pub(super) fn areas(&self, context: &Context) -> Areas {
        let body = context.body();
        let is_roomy = body.height >= ROOMY;
        let for_text = LONGEST_NOTE.div_ceil(body.width - 2) + u16::from(is_roomy);
        let for_curve = if self.has_curve() && is_roomy { (body.height / 6).min(6) } else { 0 };
        let for_the_rest = for_curve + for_text + context.rows_for_messages();
        // The message tells the place too, so the timeline gives way to cards that need its row.
        let for_cards = self.own.position().view().shape().map_or(0, |_| LEAST_FOR_ROWS);
        let for_timeline = u16::from(for_the_rest + for_cards < body.height);
        let height = for_timeline + for_the_rest;
        let whole = Rect { y: body.bottom() - height, height, ..body };
        let curve = Rect { height: for_curve, ..whole.inner(Margin::new(1, 0)) };
        let scale = if for_curve > 0 { Curve::MARGIN } else { 0 };
        let timeline =
            Rect::new(curve.x + scale, curve.bottom(), curve.width - scale, for_timeline);
        let text = Rect { y: timeline.bottom(), height: for_text, ..curve };
        Areas { whole, curve, timeline, text }
    }

    pub fn draw(&self, par: Option<Par>, scene: &mut Scene, context: &Context) {
        let areas = self.areas(context);
        let theme = &context.theme;
        scene.cover(areas.whole, theme.surface(Role::Bar));
        let buffer = &mut scene.buffer;
        let at = self.own.made().len();
        let mut curve = |measure, values: Vec<f64>| {
            Curve { measure, values: &values, at, theme }.render(areas.curve, buffer);
        };
        let course = self.findings.as_ref().map(|it| &it.course);
        match course.filter(|_| !areas.curve.is_empty()) {
            Some(Course::Chances(chances)) => {
                curve(Measure::Chance, chances.iter().map(|it| f64::from(100.0 * it.0)).collect());
            }
            Some(Course::OverPar { over, .. }) => {
                curve(Measure::MovesOverPar, over.iter().map(|&moves| moves as f64).collect());
            }
            Some(Course::Proof { .. }) | None => {}
        }
        let Turn { last_winnable, first_lost } = match course {
            // The cross goes on the move itself.
            Some(Course::Proof { turn, blame: Some(_) }) => {
                Turn { last_winnable: turn.first_lost, ..*turn }
            }
            Some(Course::Proof { turn, .. }) => *turn,
            _ => Turn::default(),
        };
        let noted = self.notes().filter(|_| self.has_curve());
        let noted: Vec<_> = noted.map(|it| (it.made, it.better.is_some())).collect();
        if !areas.timeline.is_empty() {
            Timeline { length: self.length, at, last_winnable, first_lost, noted: &noted, theme }
                .render(areas.timeline, buffer);
        }
        Text::from(self.text(par, areas.text, context)).render(areas.text, buffer);
    }

    /// The story of the game, if there is room for it above the note on this place.
    fn text(&self, par: Option<Par>, area: Rect, context: &Context) -> Vec<Line<'static>> {
        let theme = &context.theme;
        let story = self.findings.as_ref().map_or("Thinking...".to_owned(), |it| it.story(par));
        let story = wrap(&story, area.width, theme.ink(Role::Accent), theme);
        let note = self.remark().filter(|it| !it.text.is_empty());
        let note = note.map(|it| wrap(&it.text, area.width, theme.ink(Role::Text), theme));
        match note {
            Some(note) if story.len() + note.len() > area.height.into() => note,
            note => [story, note.unwrap_or_default()].concat(),
        }
    }
}
