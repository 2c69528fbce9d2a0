//! Draws the piles with their marks, and the cards in the air.

use cardroom_cards::Card;
use cardroom_table::{CardSet, Move, Pile, Role as PileRole, SeenCard, View};

use super::{
    GameScreen, Review,
    celebration::{self, Celebration},
    coaching::cards_of,
    handling,
    mouse::Grip,
};
use crate::{
    settings::Action,
    tui::{
        screens::Context,
        widgets::{Mark, PileKind, PileWidget, Place, Scene, Sprite, SpriteKind},
    },
};

/// The cards and the move that stand out.
struct Highlights {
    held: CardSet,
    pointed_at: CardSet,
    blamed: CardSet,
    last_moved: CardSet,
    named: Option<Card>,
    /// Its destination is marked.
    shown_move: Option<Move>,
}

/// Whether a card shows only because every card does, and cannot come into play as things lie.
fn is_veiled(card: Card, pile: Pile, view: View) -> bool {
    match pile {
        Pile::Stock | Pile::Waste => {
            view.draws_in_view() && view.drawable().iter().all(|&(it, _)| it != card)
        }
        _ => view.shown_through(pile).contains(&card),
    }
}

impl GameScreen {
    /// Whether the game has ended, its last card has landed, and the player has not put that aside.
    pub(super) fn shows_ending(&self, context: &Context) -> bool {
        let is_landing = self.flights.away(context.now).is_any();
        !is_landing && self.mode.review().is_none() && self.ending.is_due(&self.game)
    }

    pub(super) fn draw_cards(&self, scene: &mut Scene, context: &Context) {
        let layout = &self.layout;
        let animation = self.flights.animation();
        let lay = |scene: &mut Scene, kind, place| {
            scene.lay(Sprite { kind, size: layout.card, place }, &context.theme)
        };
        if self.position().is_won() && self.shows_ending(context) && !self.game.is_loaded_result() {
            let since =
                animation.and_then(|it| it.celebrating(context.now)).unwrap_or(celebration::LENGTH);
            let cards =
                Vec::from_iter(layout.cards().filter_map(|it| Some((it.card.face?, it.place))));
            let celebration = Celebration { felt: layout.felt, card: layout.card, since };
            for sprite in celebration.sprites(&cards) {
                scene.lay(sprite, &context.theme);
            }
        } else if let Some(animation) = animation {
            self.draw_piles(animation.away(context.now), scene, context);
            for (face, place) in animation.airborne(context.now) {
                lay(scene, face.map_or(SpriteKind::Back(None), SpriteKind::card), place);
            }
            for spark in animation.sparks(layout.card, context.now) {
                scene.lay(spark, &context.theme);
            }
        } else if self.selection.grip().is_some_and(Grip::is_dragging) {
            let dragged = self.selection.lifted(self.position(), layout, context);
            self.draw_piles(dragged.iter().map(|(card, _)| card.id).collect(), scene, context);
            let faces = dragged.iter().filter_map(|&(card, place)| Some((card.face?, place)));
            for (index, (card, place)) in faces.enumerate() {
                let is_covered = index + 1 < dragged.len();
                let rows = if is_covered { place.rows } else { layout.card.height.into() };
                let kind = SpriteKind::Card { card, mark: Some(Mark::Held), is_covered };
                lay(scene, kind, Place { rows, ..place });
            }
        } else {
            self.draw_piles(CardSet::NONE, scene, context);
        }
    }

    fn highlights(&self) -> Highlights {
        let position = self.position();
        let review = self.mode.review();
        let ids = |cards: Vec<SeenCard>| cards.into_iter().map(|card| card.id).collect();
        let is_current = self.flights.animation().is_none() && review.is_none();
        let hinted = self.coaching.pointed_at(position);

        // Only the coach's own move has the star.
        let demonstrated = self.mode.demo().and_then(|demo| demo.next_move(position));
        let taught = || {
            self.game
                .guided_move()
                .filter(|_| self.game.is_learning_the_rules() && !hinted.is_any())
        };
        let advised = if is_current { demonstrated.or_else(taught) } else { None };
        let advised = review.and_then(Review::better_move).or(advised);
        let played = review.and_then(Review::next_move);
        let played_cards = played.map_or(CardSet::NONE, |mv| cards_of(mv, position));
        let held: CardSet = ids(self.selection.held(position));
        let is_a_mistake = review.is_some_and(Review::is_at_a_mistake);
        let shown_move = advised.or(played).or(self.coaching.hinted_move());
        Highlights {
            held: if is_a_mistake { held } else { held.and(played_cards) },
            pointed_at: advised.map_or(hinted, |mv| cards_of(mv, position)),
            blamed: if is_a_mistake { played_cards } else { self.coaching.blamed },
            last_moved: if is_current { ids(self.session().last_moved()) } else { CardSet::NONE },
            named: review.map_or(self.coaching.named_card(), Review::named_card),
            shown_move: shown_move.filter(|_| self.selection.hand().is_none()),
        }
    }

    /// A card that is face down has none, as that would give it away.
    fn mark(
        &self,
        card: SeenCard,
        pile: Pile,
        lit: &Highlights,
        context: &Context,
    ) -> Option<Mark> {
        let face = card.face?;
        (lit.held.contains(card.id).then_some(Mark::Held))
            .or(lit.pointed_at.contains(card.id).then_some(Mark::Hint))
            .or(lit.blamed.contains(card.id).then_some(Mark::Mistake))
            .or((lit.named == Some(face)).then_some(Mark::Named))
            .or((self.found == Some(face.rank())).then_some(Mark::Found))
            .or(is_veiled(face, pile, self.position().view()).then_some(Mark::Veiled))
            .or_else(|| self.standing_mark(card, pile, context))
            .or(lit.last_moved.contains(card.id).then_some(Mark::LastMoved))
    }

    /// One that a card has whatever the player is doing.
    fn standing_mark(&self, card: SeenCard, pile: Pile, context: &Context) -> Option<Mark> {
        let position = self.position();
        let view = position.view();
        let is_top = view.top_cards(pile, 1) == [card];
        let discard = is_top.then(|| handling::discard_from(position, pile)).flatten();
        let at_a_touch = || handling::touch(position, pile).ok()?.filter(|&mv| mv != Move::Deal);
        match discard.or_else(at_a_touch) {
            // Beside a hand's targets, the symbol would be taken for one.
            Some(mv) if self.coaching.loses(mv) => {
                self.selection.hand().is_none().then_some(Mark::Losing)
            }
            // To spot a card that goes on the waste is the game, so only discards are marked.
            Some(mv) => mv.is_discard().then_some(Mark::CanGo),
            None if matches!(pile, Pile::Foundation(_)) => None,
            None if position.building().has_loose_links() => {
                let run = view.top_cards(pile, position.run_length(pile));
                (!is_top && run.contains(&card)).then_some(Mark::Linked)
            }
            None => (context.settings.mark_next && view.is_next_home(card.face?))
                .then_some(Mark::NextHome),
        }
    }

    /// The mark that a pile has as a place to move to, if it is one.
    fn target(&self, pile: Pile, lit: &Highlights) -> Option<Mark> {
        let stands_for_the_deal = pile == Pile::Stock && !self.position().view().stock().top_plays;
        if let Some(mark) = self.mark_of_the_deal(lit).filter(|_| stands_for_the_deal) {
            return Some(mark);
        }
        let shown = lit.shown_move.filter(|&mv| mv != Move::Deal && mv.destination() == pile);
        let mv = shown.or_else(|| self.selection.move_onto(pile, self.position()))?;
        Some(if self.coaching.loses(mv) { Mark::Losing } else { Mark::Target })
    }

    fn mark_of_the_deal(&self, lit: &Highlights) -> Option<Mark> {
        if self.coaching.loses(Move::Deal) {
            self.selection.hand().is_none().then_some(Mark::Losing)
        } else {
            (lit.shown_move == Some(Move::Deal)).then_some(Mark::Target)
        }
    }

    /// Draws the piles, less the cards that are `away`.
    fn draw_piles(&self, away: CardSet, scene: &mut Scene, context: &Context) {
        let (theme, keymap) = (&context.theme, &context.settings.keymap);
        let lit = &self.highlights();
        let home_key = keymap.name(Action::Home);
        // One key serves every foundation, so they share a caption until one is the target.
        let mut homes = self.layout.piles.iter().filter(|(_, it)| it.kind == PileKind::Foundation);
        if homes.all(|&(pile, _)| self.target(pile, lit).is_none()) {
            self.draw_caption(PileKind::Foundation, &format!("{home_key} home"), scene, context);
        }
        let view = self.position().view();
        if let Some(made) = view.runs_made() {
            let caption = format!("runs: {made} of {}", view.count(PileRole::Foundation));
            self.draw_caption(PileKind::Run, &caption, scene, context);
        }

        self.draw_key_to_draw(self.mark_of_the_deal(lit), scene, context);
        self.draw_tallies(scene, context);

        let cursor = self.selection.cursor();
        let is_in_play = !self.mode.is_watching() && !self.position().is_won() && !away.is_any();
        // In rows the order matters, as cards lie on each other.
        let may_rise = view.shape().is_none() || self.selection.hand().is_some();
        let is_lifted = |pile| pile == cursor && may_rise;
        let piles =
            |at_cursor| self.layout.piles.iter().filter(move |it| is_lifted(it.0) == at_cursor);
        // Drawn last, the cursor and a lifted card stay clear of their neighbours.
        for &(pile, ref layout) in piles(false).chain(piles(true)) {
            let target = self.target(pile, lit);
            let is_keyed_home = layout.kind == PileKind::Foundation
                && if layout.has_label_row { target.is_some() } else { pile.index() == 0 };
            let key = self.key_of(pile, context).unwrap_or_default();
            let named = format!("{key} {}", layout.caption);
            PileWidget {
                layout,
                card: self.layout.card,
                label: if is_keyed_home { &home_key } else { named.trim() },
                away,
                mark: &|card| self.mark(card, pile, lit, context),
                target,
                gaps: self.position().building().gaps,
                has_cursor: self.selection.shows_cursor && is_in_play && pile == cursor,
                theme,
            }
            .draw(scene);
        }
    }
}
