//! Draws the table: piles, panel, cards in the air, and the box at the end of a game.

use std::time::Duration;

use cardroom_cards::{Card, Status};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Offset, Position, Rect},
    text::Line,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{GameScreen, Layout, Mode, Review, ScreenGame, animation::Moment, celebration};
use crate::{
    play::{
        Help,
        wording::{capitalized, clock, count, list},
    },
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{
            Button, CardFace, Dialog, Hits, Mark, Pile, PileKind, Showing, Tone, fill, heading,
            listed, put, wrap,
        },
    },
};

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn draw_cards(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        context: &Context,
        hits: &mut Hits,
    ) {
        if let Some(panel) = self.layout.panel {
            self.draw_panel(panel, buffer, context);
        }
        let moment =
            self.notes.animation.as_ref().and_then(|animation| animation.moment(context.now));
        match (moment, self.position().status()) {
            _ if self.mode.review().is_some() => self.draw_at_rest(buffer, context),
            (Some(Moment::Flight { before, mv, progress }), _) => {
                self.draw_flight(before, mv, progress, area, buffer, context);
            }
            (Some(Moment::Celebration(since)), _) => {
                self.draw_win(Some(since), buffer, context, hits)
            }
            (None, Status::Won) => self.draw_win(None, buffer, context, hits),
            (None, Status::OutOfMoves) => {
                self.draw_at_rest(buffer, context);
                self.draw_dead_end(buffer, context, hits);
            }
            (None, Status::Playing) => self.draw_at_rest(buffer, context),
        }
    }

    /// Draws the piles of `position`, less the cards that are `away`.
    fn draw_piles(
        &self,
        position: &G,
        layout: &Layout<G::Pile>,
        away: &[Card],
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let held = self.mode.hand().map(|hand| position.held(hand)).unwrap_or_default();
        let is_current = self.notes.animation.is_none() && self.mode.review().is_none();
        let last_moved = if is_current { self.game.last_moved() } else { Vec::new() };
        // A review and a demo point at the cards that move next.
        let next = (self.mode.review().and_then(Review::next_move))
            .or_else(|| self.mode.demo().filter(|_| is_current)?.next_move(position));
        let pointed_at = next.map_or_else(|| self.pointed_at(), |mv| position.cards_moved(mv));
        let destination =
            next.or(self.hinted_move()).filter(|_| self.mode.hand().is_none()).map(G::destination);
        let mark = |card: Card| {
            (held.contains(&card).then_some(Mark::Held))
                .or(pointed_at.contains(&card).then_some(Mark::Hint))
                .or((self.notes.found == Some(card.rank())).then_some(Mark::Found))
                .or_else(|| position.standing_mark(card, context))
                .or(last_moved.contains(&card).then_some(Mark::LastMoved))
        };
        let (home_key, theme) = (context.settings.keymap.name(Action::Home), &context.theme);
        // After a win the empty slots would only clutter the celebration.
        let mut piles: Vec<_> = layout
            .piles
            .iter()
            .filter(|(_, it)| !position.is_won() || !it.cards.is_empty())
            .collect();
        // Drawn last, the cursor and a lifted card stay clear of their neighbours.
        piles.sort_by_key(|(pile, _)| *pile == self.cursor);
        for &(pile, ref layout) in piles {
            let label = if layout.kind == PileKind::Foundation { &home_key } else { &layout.label };
            let is_target = destination == Some(pile)
                || self
                    .mode
                    .hand()
                    .is_some_and(|hand| hand.pile != pile && position.is_target(hand, pile));
            let has_cursor = self.shows_cursor
                && !self.mode.is_watching()
                && pile == self.cursor
                && !position.is_won();
            Pile { layout, label, away, mark: &mark, is_target, has_cursor, theme }.draw(buffer);
        }
    }

    fn draw_at_rest(&self, buffer: &mut Buffer, context: &Context) {
        let drag = match self.mode {
            Mode::Holding(_, Some(grip)) => grip.dragged_to.map(|to| (grip.from, to)),
            _ => None,
        };
        let dragged = self
            .mode
            .hand()
            .filter(|_| drag.is_some())
            .map(|hand| self.position().held(hand))
            .unwrap_or_default();
        self.draw_piles(self.position(), &self.layout, &dragged, buffer, context);
        if let Some((from, to)) = drag {
            let by = Offset {
                x: i32::from(to.x) - i32::from(from.x),
                y: i32::from(to.y) - i32::from(from.y),
            };
            let places = dragged
                .iter()
                .filter_map(|&card| Some((card, self.layout.place_of(card)?.offset(by))));
            self.draw_loose(&places.collect::<Vec<_>>(), Some(Mark::Held), buffer, context);
        }
    }

    fn draw_flight(
        &self,
        before: &G,
        mv: G::Move,
        progress: f32,
        area: Rect,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        let mut after = before.clone();
        let flying = if after.play(mv).is_ok() { before.cards_moved(mv) } else { Vec::new() };
        let [from, to] =
            [before, &after].map(|it| it.layout(area, &mut self.scroll.clone(), self.cursor));
        self.draw_piles(&after, &to, &flying, buffer, context);

        let eased = progress * progress * (3.0 - 2.0 * progress);
        let between = |from: u16, to: u16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16
        };
        let places = flying.iter().filter_map(|&card| {
            let (from, to) = (from.place_of(card)?, to.place_of(card)?);
            Some((card, Position::new(between(from.x, to.x), between(from.y, to.y))))
        });
        self.draw_loose(&places.collect::<Vec<_>>(), None, buffer, context);
    }

    /// Draws cards that are on no pile, each with its top left corner at its position.
    fn draw_loose(
        &self,
        cards: &[(Card, Position)],
        mark: Option<Mark>,
        buffer: &mut Buffer,
        context: &Context,
    ) {
        for (index, &(card, at)) in cards.iter().enumerate() {
            let mut area = Rect::from((at, self.layout.card));
            let mut showing = Showing::Whole;
            if let Some((_, next)) =
                cards.get(index + 1).filter(|(_, next)| next.x == at.x && next.y > at.y)
            {
                area.height = next.y - at.y;
                showing = Showing::Strip { shaded: false };
            }
            let area = area.intersection(buffer.area);
            CardFace { card, showing, mark, theme: &context.theme }.render(area, buffer);
        }
    }

    fn draw_panel(&self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = &context.theme;
        fill(buffer, area, theme.surface(Role::Panel));
        if theme[Role::Panel] == theme[Role::Felt] {
            area.rows().for_each(|row| put(buffer, row.x, row.y, "│", theme.ink(Role::Slot)));
        }
        let inside = area.inner(Margin::new(2, 1));
        let mut lines = self.position().panel(inside.width, context);
        let room = usize::from(inside.height).saturating_sub(lines.len() + 2);
        let made = self.history().made().len();
        if room > 0 && made > 0 {
            let first = made.saturating_sub(room.min(12));
            let recent =
                self.history().map_moves(first..made, |before, played| before.describe(played.mv));
            lines.extend([Line::default(), heading("Recent moves", theme)]);
            lines.extend(recent.iter().rev().map(|told| listed(told, theme)));
        }
        Paragraph::new(lines).render(inside, buffer);
    }

    fn draw_win(
        &self,
        celebrating: Option<Duration>,
        buffer: &mut Buffer,
        context: &Context,
        hits: &mut Hits,
    ) {
        let (layout, theme) = (&self.layout, &context.theme);
        celebration::draw_confetti(
            celebrating.unwrap_or(celebration::LENGTH),
            layout.felt,
            buffer,
            theme,
        );
        self.draw_piles(self.position(), layout, &[], buffer, context);
        if let Some(since) = celebrating {
            // From the top of each pile down, taking the piles in turn.
            let piles = || layout.piles.iter().map(|(_, pile)| &pile.cards);
            let layers = (1..=52).flat_map(|depth| {
                piles().filter_map(move |cards| cards.iter().nth_back(depth - 1))
            });
            celebration::draw_leaps(
                &layers.copied().collect::<Vec<_>>(),
                layout.card,
                since,
                layout.felt,
                buffer,
                theme,
            );
        }
        if self.notes.hides_ending {
            return;
        }
        let session = &self.game;
        let score = format!("{} in {}", count(session.move_count(), "move"), clock(session.time()));
        let help = match session.help() {
            none if none.is_none() => "Without help".to_owned(),
            some => format!("With {}", list(some.kinds().map(Help::name))),
        };
        let told = ["", &capitalized(&session.title()), &score, &help, ""];
        let lines =
            told.iter().flat_map(|line| wrap(line, 36, theme.ink(Role::Text), theme)).collect();
        let buttons = &[
            Button::Does(Action::New, "new game"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Menu, "menu"),
        ];
        let keymap = &context.settings.keymap;
        Dialog { title: "★ You win! ★", tone: Tone::Question, lines, buttons, keymap, theme }
            .render(layout.felt, buffer, hits);
    }

    /// At the foot of the table, where it hides the fewest cards.
    fn draw_dead_end(&self, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
        if self.notes.hides_ending {
            return;
        }
        let buttons = &[
            Button::Does(Action::Undo, "undo"),
            Button::Does(Action::Rewind, "rewind"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::New, "new"),
        ];
        let (keymap, theme, felt) = (&context.settings.keymap, &context.theme, self.layout.felt);
        let dialog = Dialog {
            title: "No moves left",
            tone: Tone::Bad,
            lines: Vec::new(),
            buttons,
            keymap,
            theme,
        };
        let height = dialog.size().height;
        dialog.render(Rect { y: felt.bottom() - height, height, ..felt }, buffer, hits);
    }
}
