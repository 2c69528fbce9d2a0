//! Draws the piles, the cards in the air and the panel.

use cardroom_cards::{Card, Status};
use ratatui::{
    layout::{Margin, Rect},
    text::Line,
    widgets::{Block, Borders, Widget},
};

use super::{
    GameScreen, Mode, Review, ScreenGame,
    animation::Airborne,
    celebration::{self, Celebration},
};
use crate::{
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Mark, Pile, PileKind, Place, Scene, Sprite, SpriteKind, listed},
    },
};

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn draw_cards(&self, scene: &mut Scene, context: &Context) {
        let layout = &self.layout;
        let animation = self.notes.animation.as_ref();
        let lay = |scene: &mut Scene, kind, place| {
            scene.lay(Sprite { kind, size: layout.card, place }, &context.theme)
        };
        if self.ending(context) == Some(Status::Won) && !self.game.is_loaded_result() {
            let since =
                animation.and_then(|it| it.celebrating(context.now)).unwrap_or(celebration::LENGTH);
            let cards: Vec<_> = layout.cards().map(|(_, card, place)| (card, place)).collect();
            let sprites =
                Celebration { felt: layout.felt, card: layout.card, since }.sprites(&cards);
            for sprite in sprites {
                scene.lay(sprite, &context.theme);
            }
        } else if let Some(animation) = animation {
            self.draw_piles(&animation.away(context.now), scene, context);
            for Airborne { card, place, is_face_down } in animation.airborne(context.now) {
                lay(
                    scene,
                    if is_face_down { SpriteKind::Back(None) } else { SpriteKind::card(card) },
                    place,
                );
            }
        } else if matches!(self.mode, Mode::Holding(_, Some(grip)) if grip.is_dragging()) {
            let dragged = self.in_hand(context);
            self.draw_piles(&Vec::from_iter(dragged.iter().map(|&(card, _)| card)), scene, context);
            for (index, &(card, place)) in dragged.iter().enumerate() {
                let is_covered = index + 1 < dragged.len();
                let rows = if is_covered { place.rows } else { layout.card.height.into() };
                let kind = SpriteKind::Card { card, mark: Some(Mark::Held), is_covered };
                lay(scene, kind, Place { rows, ..place });
            }
        } else {
            self.draw_piles(&[], scene, context);
        }
    }

    /// Draws the piles, less the cards that are `away`.
    fn draw_piles(&self, away: &[Card], scene: &mut Scene, context: &Context) {
        let position = self.position();
        let hand = self.mode.hand();
        let theme = &context.theme;
        let held = hand.map(|hand| position.held(hand)).unwrap_or_default();
        let is_current = self.notes.animation.is_none() && self.mode.review().is_none();
        let last_moved = if is_current { self.session().last_moved() } else { Vec::new() };
        // Only the coach's own move has the star.
        let (played, better) =
            self.mode.review().map_or((None, None), |it| (it.next_move(), it.better_move()));
        let demonstrated =
            self.mode.demo().filter(|_| is_current).and_then(|demo| demo.next_move(position));
        let advised = better
            .or(demonstrated)
            .or_else(|| self.guided_move().filter(|_| is_current && self.pointed_at().is_empty()));
        let pointed_at = advised.map_or_else(|| self.pointed_at(), |mv| self.cards_of(mv));
        let shown_move = advised.or(played).or(self.hinted_move());
        let shown_move = shown_move.filter(|_| hand.is_none());
        let loses = |mv: &G::Move| self.notes.coaching.losing.contains(mv);
        let is_doomed = |card| {
            let discard = self.layout.find(card).and_then(|(pile, _)| position.discard_from(pile));
            discard.is_some_and(|mv| loses(&mv))
        };
        let standing = |card| match position.standing_mark(card, context)? {
            // Beside a hand's targets, the symbol would be taken for one.
            Mark::CanGo if is_doomed(card) => hand.is_none().then_some(Mark::Losing),
            mark => Some(mark),
        };
        let played = played.map(|mv| self.cards_of(mv)).unwrap_or_default();
        let (held, blamed) = if self.mode.review().is_some_and(Review::is_at_a_mistake) {
            (held, played)
        } else {
            ([held, played].concat(), self.notes.coaching.blamed.clone())
        };
        let named = self.named_card().filter(|&card| !self.layout.hidden.contains(card));
        let mark = |card: Card| {
            (held.contains(&card).then_some(Mark::Held))
                .or(pointed_at.contains(&card).then_some(Mark::Hint))
                .or(blamed.contains(&card).then_some(Mark::Mistake))
                .or((named == Some(card)).then_some(Mark::Named))
                .or((self.notes.found == Some(card.rank())).then_some(Mark::Found))
                .or_else(|| standing(card))
                .or(last_moved.contains(&card).then_some(Mark::LastMoved))
        };
        let target = |pile| {
            if position.touch(pile).is_ok_and(|deal| deal.is_some_and(|mv| loses(&mv))) {
                return hand.is_none().then_some(Mark::Losing);
            }
            let mv = shown_move.filter(|&mv| G::destination(mv) == pile).or(self.move_onto(pile))?;
            Some(if loses(&mv) { Mark::Losing } else { Mark::Target })
        };
        let home_key = context.settings.keymap.name(Action::Home);
        let homes = || self.layout.piles.iter().filter(|(_, it)| it.kind == PileKind::Foundation);
        // One key serves every foundation, so they share a caption until one is the target.
        let is_shared = homes().all(|(pile, it)| it.has_label_row && target(*pile).is_none());
        let shared = homes().map(|(_, it)| it.slot).reduce(Rect::union).filter(|_| is_shared);
        if let Some(homes) = shared {
            let row = Rect { y: homes.y - 1, height: 1, ..homes };
            Line::styled(format!("{home_key} home"), theme.ink(Role::Label))
                .centered()
                .render(row, &mut scene.buffer);
        }
        let shows_cursor =
            self.shows_cursor && !self.mode.is_watching() && !position.is_won() && away.is_empty();
        let piles = |at_cursor| {
            self.layout.piles.iter().filter(move |it| (it.0 == self.cursor) == at_cursor)
        };
        // Drawn last, the cursor and a lifted card stay clear of their neighbours.
        for &(pile, ref layout) in piles(false).chain(piles(true)) {
            let target = target(pile);
            let has_cursor = shows_cursor && pile == self.cursor;
            let is_first_home = homes().next().is_some_and(|(first, _)| *first == pile);
            let is_keyed_home = layout.kind == PileKind::Foundation
                && if layout.has_label_row { target.is_some() } else { is_first_home };
            let action = G::CONTROLS.actions_and_piles().find(|&it| G::pile_for(it) == Some(pile));
            let key = action.map(|action| context.settings.keymap.name(action)).unwrap_or_default();
            let named = format!("{key} {}", layout.caption);
            let label = if is_keyed_home { &home_key } else { named.trim() };
            Pile {
                layout,
                card: self.layout.card,
                label,
                away,
                hidden: self.layout.hidden,
                mark: &mark,
                target,
                has_cursor,
                theme,
            }
            .draw(scene);
        }
    }

    pub(super) fn draw_panel(&self, area: Rect, scene: &mut Scene, context: &Context) {
        let theme = &context.theme;
        scene.cover(area, theme.surface(Role::Panel));
        if theme[Role::Panel] == theme[Role::Felt] {
            let edge = Block::new().borders(Borders::LEFT).border_style(theme.ink(Role::Slot));
            edge.render(area, &mut scene.buffer);
        }
        let inside = area.inner(Margin::new(2, 1));
        let mut panel = self.position().panel(context);
        let room = usize::from(inside.height).saturating_sub(panel.height() + 2);
        let made = self.history().made().len();
        if room > 0 && made > 0 {
            let first = made.saturating_sub(room.min(8));
            let recent =
                self.history().map_moves(first..made, |before, played| before.describe(played.mv));
            panel.add_heading("Recent moves", theme);
            for told in recent.iter().rev() {
                panel.add(listed(told, theme));
            }
        }
        panel.render(inside, &mut scene.buffer);
    }
}
