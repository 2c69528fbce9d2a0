//! Draws the piles with their marks, and the cards in the air.

use cardroom_table::CardSet;

use super::{
    GameScreen,
    animation::Animation,
    celebration::{self, Celebration},
    mouse::Grip,
};
use crate::tui::{
    screens::Context,
    widgets::{Mark, PileWidget, Place, Scene, Sprite, SpriteKind},
};

impl GameScreen {
    /// Whether the game has ended, its last card has landed, and the player has not put that aside.
    pub(super) fn shows_ending(&self, context: &Context) -> bool {
        let is_landing = self.flights.away(context.now).is_any();
        !is_landing && self.mode.review().is_none() && self.ending.is_due(&self.game)
    }

    pub(super) fn draw_cards(&self, scene: &mut Scene, context: &Context) {
        let is_won = self.position().is_won();
        let has_hidden = !is_won && self.position().view().hidden().is_any();
        scene.hidden_cards = has_hidden.then_some(self.layout.card);
        if is_won && self.shows_ending(context) && !self.game.is_loaded_result() {
            self.draw_celebration(scene, context);
        } else if let Some(animation) = self.flights.animation() {
            self.draw_flights(animation, scene, context);
        } else if self.selection.grip().is_some_and(Grip::is_dragging) {
            self.draw_drag(scene, context);
        } else {
            self.draw_piles(CardSet::NONE, scene, context);
        }
    }

    fn draw_celebration(&self, scene: &mut Scene, context: &Context) {
        let layout = &self.layout;
        let since = self.flights.animation().and_then(|it| it.celebrating(context.now));
        let since = since.unwrap_or(celebration::LENGTH);
        let cards = Vec::from_iter(layout.cards().filter_map(|it| Some((it.card.face?, it.place))));
        let celebration = Celebration { felt: layout.felt, card: layout.card, since };
        for sprite in celebration.sprites(&cards) {
            scene.lay(sprite, &context.theme);
        }
    }

    fn draw_flights(&self, animation: &Animation, scene: &mut Scene, context: &Context) {
        let size = self.layout.card;
        self.draw_piles(animation.away(context.now), scene, context);
        for (face, place) in animation.airborne(context.now) {
            let kind = face.map_or(SpriteKind::Back(None), SpriteKind::card);
            scene.lay(Sprite { kind, size, place }, &context.theme);
        }
        for spark in animation.sparks(size, context.now) {
            scene.lay(spark, &context.theme);
        }
    }

    fn draw_drag(&self, scene: &mut Scene, context: &Context) {
        let size = self.layout.card;
        let dragged = self.selection.lifted(self.position(), &self.layout, context);
        self.draw_piles(dragged.iter().map(|(card, _)| card.id).collect(), scene, context);
        let faces = dragged.iter().filter_map(|&(card, place)| Some((card.face?, place)));
        for (index, (card, place)) in faces.enumerate() {
            let is_covered = index + 1 < dragged.len();
            let rows = if is_covered { place.rows } else { size.height.into() };
            let kind = SpriteKind::Card { card, mark: Some(Mark::Held), is_covered };
            scene.lay(Sprite { kind, size, place: Place { rows, ..place } }, &context.theme);
        }
    }

    /// Draws the piles, less the cards that are `away`.
    fn draw_piles(&self, away: CardSet, scene: &mut Scene, context: &Context) {
        let marks = &self.marks(context);
        self.draw_labels(marks, scene, context);

        let view = self.position().view();
        let cursor = self.selection.cursor();
        let is_in_play = !self.mode.is_watching() && !self.position().is_won() && !away.is_any();
        // In rows the order matters, as cards lie on each other.
        let may_rise = view.shape().is_none() || self.selection.hand().is_some();
        let is_lifted = |pile| pile == cursor && may_rise;
        let piles =
            |at_cursor| self.layout.piles.iter().filter(move |it| is_lifted(it.0) == at_cursor);
        // Drawn last, the cursor and a lifted card stay clear of their neighbours.
        for &(pile, ref layout) in piles(false).chain(piles(true)) {
            let target = self.target(pile, marks);
            PileWidget {
                layout,
                card: self.layout.card,
                label: &self.label(pile, layout, target.is_some(), context),
                away,
                mark: &|card| marks.on(card, pile, view),
                target,
                gaps: self.position().building().gaps,
                has_cursor: self.selection.shows_cursor && is_in_play && pile == cursor,
                theme: &context.theme,
            }
            .draw(scene);
        }
    }
}
