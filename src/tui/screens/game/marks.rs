//! Which cards and piles stand out, and why.

use cardroom_cards::{Card, Rank};
use cardroom_table::{CardSet, Move, Pile, Role, SeenCard, View};

use super::{GameScreen, Review, coaching::cards_of, handling};
use crate::tui::{screens::Context, widgets::Mark};

/// Those of one frame.
pub struct Marks {
    held: CardSet,
    pointed_at: CardSet,
    blamed: CardSet,
    named: Option<Card>,
    found: Option<Rank>,
    /// Those that cards have whatever the player is doing.
    standing: Vec<(SeenCard, Mark)>,
    last_moved: CardSet,
    /// Its destination is marked.
    shown_move: Option<Move>,
}

impl Marks {
    /// The most pressing one. A card that is face down has none, as that would give it away.
    pub fn on(&self, card: SeenCard, pile: Pile, view: View) -> Option<Mark> {
        let face = card.face?;
        (self.held.contains(card.id).then_some(Mark::Held))
            .or(self.pointed_at.contains(card.id).then_some(Mark::Hint))
            .or(self.blamed.contains(card.id).then_some(Mark::Mistake))
            .or((self.named == Some(face)).then_some(Mark::Named))
            .or((self.found == Some(face.rank())).then_some(Mark::Found))
            .or(is_veiled(face, pile, view).then_some(Mark::Veiled))
            .or(self.standing.iter().find(|&&(it, _)| it == card).map(|&(_, mark)| mark))
            .or(self.last_moved.contains(card.id).then_some(Mark::LastMoved))
    }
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
    pub(super) fn marks(&self, context: &Context) -> Marks {
        let position = self.position();
        let review = self.mode.review();
        let ids = |cards: Vec<SeenCard>| cards.into_iter().map(|card| card.id).collect();
        let is_current = self.flights.animation().is_none() && review.is_none();
        let hinted = self.coaching.pointed_at(position);

        // Only the coach's own move has the star.
        let demonstrated = self.mode.demo().and_then(|demo| demo.next_move(position));
        let is_taught = self.game.is_learning_the_rules() && !hinted.is_any();
        let taught = || self.game.guided_move().filter(|_| is_taught);
        let advised = if is_current { demonstrated.or_else(taught) } else { None };
        let advised = review.and_then(Review::better_move).or(advised);
        let played = review.and_then(Review::next_move);
        let played_cards = played.map_or(CardSet::NONE, |mv| cards_of(mv, position));
        let held: CardSet = ids(self.selection.held(position));
        let is_a_mistake = review.is_some_and(Review::is_at_a_mistake);
        let shown_move = advised.or(played).or(self.coaching.hinted_move());
        Marks {
            held: if is_a_mistake { held } else { held.and(played_cards) },
            pointed_at: advised.map_or(hinted, |mv| cards_of(mv, position)),
            blamed: if is_a_mistake { played_cards } else { self.coaching.blamed },
            named: review.map_or(self.coaching.named_card(), Review::named_card),
            found: self.found,
            standing: self.standing_marks(context),
            last_moved: if is_current { ids(self.session().last_moved()) } else { CardSet::NONE },
            shown_move: shown_move.filter(|_| self.selection.hand().is_none()),
        }
    }

    fn standing_marks(&self, context: &Context) -> Vec<(SeenCard, Mark)> {
        let position = self.position();
        let view = position.view();
        let is_next_home = |card: &SeenCard| card.face.is_some_and(|it| view.is_next_home(it));
        let piles = self.layout.piles.iter().map(|&(pile, _)| pile);
        let mut marks = Vec::new();
        for pile in piles.filter(|pile| pile.role() != Role::Foundation) {
            let cards = view.cards(pile);
            let Some((&top, covered)) = cards.split_last() else { continue };
            marks.extend(self.mark_of_the_top(pile).map(|mark| (top, mark)));
            if position.building().has_loose_links() {
                let linked = position.run_length(pile).saturating_sub(1);
                marks.extend(covered.iter().rev().take(linked).map(|&card| (card, Mark::Linked)));
            } else if context.settings.mark_next {
                let next = cards.into_iter().filter(is_next_home);
                marks.extend(next.map(|card| (card, Mark::NextHome)));
            }
        }
        marks
    }

    /// For a top card that can be discarded, or that goes at a touch.
    fn mark_of_the_top(&self, pile: Pile) -> Option<Mark> {
        let position = self.position();
        let at_a_touch = || handling::touch(position, pile).ok()?.filter(|&mv| mv != Move::Deal);
        let mv = handling::discard_from(position, pile).or_else(at_a_touch)?;
        if self.coaching.loses(mv) {
            self.mark_of_a_loss()
        } else {
            // To spot a card that goes on the waste is the game, so only discards are marked.
            mv.is_discard().then_some(Mark::CanGo)
        }
    }

    /// Beside a hand's targets, the symbol would be taken for one.
    fn mark_of_a_loss(&self) -> Option<Mark> {
        self.selection.hand().is_none().then_some(Mark::Losing)
    }

    pub(super) fn mark_of_the_deal(&self, marks: &Marks) -> Option<Mark> {
        if self.coaching.loses(Move::Deal) {
            self.mark_of_a_loss()
        } else {
            (marks.shown_move == Some(Move::Deal)).then_some(Mark::Target)
        }
    }

    /// The mark that a pile has as a place to move to, if it is one.
    pub(super) fn target(&self, pile: Pile, marks: &Marks) -> Option<Mark> {
        let stands_for_the_deal = pile == Pile::Stock && !self.position().view().stock().top_plays;
        if let Some(mark) = self.mark_of_the_deal(marks).filter(|_| stands_for_the_deal) {
            return Some(mark);
        }
        let shown = marks.shown_move.filter(|&mv| mv != Move::Deal && mv.destination() == pile);
        let mv = shown.or_else(|| self.selection.move_onto(pile, self.position()))?;
        Some(if self.coaching.loses(mv) { Mark::Losing } else { Mark::Target })
    }
}
