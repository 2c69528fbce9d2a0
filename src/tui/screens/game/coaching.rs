//! Hints, the live verdict and the rewind.

use cardroom_cards::Card;

use super::{GameScreen, ScreenGame};
use crate::{
    background::Wait,
    coach::{Hint, LiveVerdict, NoLine, Remark, Rewind},
    play::wording::capitalized,
    settings::{Change, Switch},
    tui::{
        screens::{Context, Screen},
        widgets::{Message, Tone},
    },
};

/// What the player has asked the coach about one position, and what is being shown.
pub struct Coaching<G: ScreenGame> {
    /// How often the hint key has been pressed. Presses add up while the search runs.
    hint_presses: usize,
    hint: Option<Hint<G::Move>>,
    pub wants_rewind: bool,
    verdict: Option<LiveVerdict>,
    /// The moves on offer that the verdict knows to lose.
    pub losing: Vec<G::Move>,
    /// The cards of the move that a rewind took back.
    pub blamed: Vec<Card>,
    /// The card that it did harm to.
    pub harmed: Option<Card>,
}

impl<G: ScreenGame> Coaching<G> {
    pub const NONE: Self = Self {
        hint_presses: 0,
        hint: None,
        wants_rewind: false,
        verdict: None,
        losing: Vec::new(),
        blamed: Vec::new(),
        harmed: None,
    };

    /// Gives up the hint and the rewind, and says whether there was either.
    pub fn dismiss(&mut self) -> bool {
        let was_busy = self.hint_presses > 0 || self.wants_rewind;
        *self = Self::NONE;
        was_busy
    }

    const fn is_thinking(&self) -> bool {
        self.wants_rewind || (self.hint_presses > 0 && self.hint.is_none())
    }
}

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn ask_for_hint(&mut self) {
        self.mode.put_back();
        self.notes.coaching.blamed.clear();
        self.notes.coaching.harmed = None;
        self.notes.coaching.hint_presses += 1;
    }

    pub(super) fn toggle_verdict(&mut self, context: &mut Context) {
        let is_on = !context.settings.verdict;
        let news = match (is_on, G::refusal(self.position().table())) {
            (false, _) => "The verdict is off.",
            (true, Some(refusal)) => &format!("The verdict is on, but {refusal}."),
            (true, None) if self.session().history().hides_cards() => {
                "The verdict is on, top right. It sees the hidden cards, and counts as help."
            }
            (true, None) => "The verdict is on, top right. It counts as help.",
        };
        context.say(Tone::Plain, news);
        context.change(Change::Switch(Switch::Verdict, is_on));
    }

    /// Asks for what the player wants, and takes in the answers that have come.
    pub(super) fn coach(&mut self, context: &mut Context) {
        self.follow_hints(context);
        if self.notes.coaching.wants_rewind {
            self.rewind(context);
        }
        if !self.notes.coaching.is_thinking() && !self.mode.is_watching() {
            self.game.stop_thinking();
        }
        let is_in_doubt = !self.game.position().is_won() && self.game.puzzle().is_none();
        let shows_verdict = context.settings.verdict && is_in_doubt;
        self.notes.coaching.verdict = shows_verdict.then(|| self.game.verdict(Wait::No));
        let is_judged = shows_verdict && !self.mode.is_watching();
        let mut moves = if is_judged { self.moves_on_offer() } else { Vec::new() };
        moves.retain(|&mv| self.game.loses(mv, Wait::No));
        self.notes.coaching.losing = moves;
    }

    /// Those that the table marks: where the hand can go, the discards, a deal, and the hint.
    fn moves_on_offer(&self) -> Vec<G::Move> {
        let piles = || self.layout.piles.iter().map(|&(pile, _)| pile);
        let discards = piles().filter_map(|pile| self.position().discard_from(pile));
        let deals = piles().filter_map(|pile| self.position().touch(pile).ok()?);
        self.moves_of_hand().chain(discards).chain(deals).chain(self.hinted_move()).collect()
    }

    /// The move that takes the hand to another pile, if that is one to light up.
    pub(super) fn move_onto(&self, pile: G::Pile) -> Option<G::Move> {
        let hand = self.mode.hand().filter(|hand| hand.pile != pile)?;
        self.position().move_to_target(hand, pile)
    }

    /// One for each pile in view that lights up.
    pub(super) fn moves_of_hand(&self) -> impl Iterator<Item = G::Move> {
        self.layout.piles.iter().filter_map(|&(pile, _)| self.move_onto(pile))
    }

    /// A hint first shows only the card, to leave something to find. With hidden cards it is
    /// given whole, and so is a move that a lesson has named.
    fn presses_to_play(&self) -> usize {
        if self.session().variant().hides_cards() || self.guided_move().is_some() { 2 } else { 3 }
    }

    fn follow_hints(&mut self, context: &mut Context) {
        while self.notes.coaching.hint_presses > 0 && !self.is_busy() {
            let hint = match self.game.hint(context.settings.autoplay(), Wait::No) {
                Some(Ok(hint)) => hint,
                Some(Err(why)) => return self.refuse_hint(&why, context),
                None => return,
            };
            let Some(rest) = self.notes.coaching.hint_presses.checked_sub(self.presses_to_play())
            else {
                self.notes.coaching.hint = Some(hint);
                return;
            };
            self.play(Ok(vec![hint.mv]), context);
            self.notes.coaching.hint_presses = if self.game.position().is_won() { 0 } else { rest };
        }
    }

    fn refuse_hint(&mut self, why: &NoLine, context: &mut Context) {
        self.notes.coaching.hint_presses = 0;
        let way_out =
            if *why == NoLine::Lost { " {review} says why, and {rewind} rewinds." } else { "" };
        context.say(Tone::Bad, format!("No hint: {why}.{}", context.with_keys(way_out)));
    }

    fn rewind(&mut self, context: &mut Context) {
        let Some(Rewind { post_mortem, story, .. }) = self.game.rewind(Wait::No) else { return };
        self.notes.coaching.wants_rewind = false;
        if post_mortem.way_back.is_some() {
            self.position_changed();
            context.say(Tone::Question, format!("{} Rewound to just before.", story.text));
        } else {
            context.say(Tone::Plain, story.text);
        }
        if post_mortem.blame.is_some() {
            self.notes.coaching.blamed = self.cards_of(self.session().history().undone()[0].mv);
        }
        self.notes.coaching.harmed = story.card;
    }

    const fn hint(&self) -> Option<&Hint<G::Move>> {
        self.notes.coaching.hint.as_ref()
    }

    /// The hint's move, once more than its card has been asked for.
    pub(super) fn hinted_move(&self) -> Option<G::Move> {
        let hint = self.hint()?;
        let is_shown = self.notes.coaching.hint_presses + 1 >= self.presses_to_play();
        is_shown.then_some(hint.mv)
    }

    /// The cards that the coach is pointing at.
    pub(super) fn pointed_at(&self) -> Vec<Card> {
        self.hint().map(|hint| self.cards_of(hint.mv)).unwrap_or_default()
    }

    /// The card that the coach is speaking of.
    pub(super) fn named_card(&self) -> Option<Card> {
        match self.mode.review() {
            Some(review) => review.named_card(),
            None => self.notes.coaching.harmed.or(self.hint().and_then(|hint| hint.reason.card)),
        }
    }

    /// The cards in view that a move takes.
    pub(super) fn cards_of(&self, mv: G::Move) -> Vec<Card> {
        let hidden = self.position().hidden();
        let mut cards = self.position().cards_moved(mv);
        cards.retain(|&card| !hidden.contains(card));
        cards
    }

    pub(super) fn coach_message(&self, context: &Context) -> Option<Message> {
        if self.notes.coaching.is_thinking() {
            return Some(Tone::Plain.says("Thinking..."));
        }
        let Hint { mv, reason: Remark { text: reason, .. } } = self.hint()?;
        let position = self.game.position();
        if self.notes.coaching.losing.contains(mv) && self.hinted_move().is_some() {
            let mv = capitalized(&position.describe(*mv));
            return Some(
                Tone::Question.says(format!("{mv} - but the verdict knows that it loses.")),
            );
        }
        Some(Tone::Good.says(match self.hinted_move() {
            Some(_) => format!("{} - {reason}", capitalized(&position.describe(*mv))),
            None => {
                let card = position.cards_moved(*mv)[0];
                format!("Try {card} - {reason}. {}", context.with_keys("{hint} again says where."))
            }
        }))
    }

    pub(super) fn verdict_stat(&self) -> Option<(&'static str, String)> {
        let hides_cards = self.session().history().hides_cards();
        let label = if hides_cards { "seeing all cards: " } else { "verdict " };
        Some((label, self.notes.coaching.verdict?.to_string()))
    }

    /// What the hint key would do next. All are one length, so that no other button shifts.
    pub(super) fn hint_label(&self) -> &'static str {
        match (self.hint(), self.hinted_move()) {
            (None, _) => "hint",
            (_, None) => "more",
            _ => "play",
        }
    }
}
